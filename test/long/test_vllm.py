"""Every role on a real vLLM server, which `dybbt serve` starts. A small model stands in for Qwen3."""

import json
import socket
import time

import psutil
import pytest
import yaml
from cpu_vllm import vllm_program
from helpers import DYBBT, dybbt
from ros_helpers import Children, probing

from dybbt_ros import backends
from dybbt_ros.bench.policy import agreement
from dybbt_ros.core.settings import Settings
from dybbt_ros.language.resource import ENGLISH
from dybbt_ros.models.served import ServedAdapter
from dybbt_ros.models.vllm import listening

pytestmark = pytest.mark.long
BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    own = {"server_port": port, "server_model": BASE, "vllm": vllm_program(), "server_memory": 0.15}
    own["vllm_arguments"] = "--enforce-eager"
    with Children(tmp_path_factory.mktemp("vllm")) as children:

        def start():
            child = children.run(*DYBBT, "serve", *(f"--set={name}={value}" for name, value in own.items()))
            while not listening(port):
                assert child.process.poll() is None, child.log.read_text()
                time.sleep(0.5)
            return child

        used = {"server": f"http://127.0.0.1:{port}", "server_model": BASE, "server_deadline_s": 60}
        yield used, [start()], start


@pytest.fixture
def few_claims(tmp_path):
    """A language file whose judge is calibrated on a handful of claims, as a CPU would take long over all."""
    groups = yaml.load(ENGLISH.with_name("english_claims.yaml").read_text(), yaml.BaseLoader)[:1]
    groups[0] |= {key: groups[0][key][:3] for key in ("follows", "does_not_follow")}
    (tmp_path / "english_claims.yaml").write_text(yaml.safe_dump(groups))
    (tmp_path / "english.yaml").write_text(ENGLISH.read_text())
    return tmp_path / "english.yaml"


def test_it_listens_on_loopback_alone(server):
    top = psutil.Process(server[1][0].process.pid)
    sockets = [one for process in (top, *top.children(recursive=True)) for one in process.net_connections()]
    assert {one.laddr.ip.removeprefix("::ffff:") for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}


def test_the_constraints_hold_and_the_answers_follow_the_question(server):
    model = backends.served(Settings(**server[0]))
    questions = [f"Repeat this word: {word}" for word in ("apple", "hammer")]
    fruit, tool = model.log_chances(questions, ["apple", "hammer"])
    assert fruit[0] > tool[0]
    assert all(answer.replace(" ", "").isalnum() for answer in model.write(["What colour is the sky?", "Say {}!"]))


def test_system_1_through_its_adapter_picks_the_plain_paths_acts(server):
    settings = Settings(**server[0])
    assert isinstance(backends.adapted(settings, backends.adapter(settings)), ServedAdapter)
    [figure] = agreement(settings, seed=0, count=200)
    assert figure.value >= 98.5


def test_the_nodes_use_it_and_outlive_it(server, few_claims, tmp_path):
    used, running, start = server
    patient = {f"{name}_deadline_s": 120 for name in ("policy", "verifier", "advice")}
    with Children(tmp_path) as children, probing() as probe:
        children.node("policy", **used, tau=1e6)
        children.node("verifier", **used, language=few_claims)
        children.node("manager", **patient, startup_wait_s=600, timeout_s=600)
        probe.wait_until_active("policy", "verifier", "manager")
        assert probe.ask("bring me something to dry myself with, to the gym").understood_by == "model"
        decision = probe.ask("goodbye", "I use a wheelchair", "take me to the gym")
        assert (decision.decided_by, probe.health["manager"]) == ("system2", "Ready.")
        probe.ask("goodbye", "I need a taxi", "I am Jane Smith")
        running[0].kill()
        killed = time.monotonic()
        probe.wait_for(lambda: "cannot be reached" in probe.health["policy"], "diagnostics")
        assert time.monotonic() - killed < 2
        decision = probe.ask("room 204")
        assert (decision.decided_by, decision.say) == ("fallback", "You are Jane Smith, in room 204. Is that right?")
        running[0] = start()
        probe.wait_for(lambda: probe.health["policy"] == "Ready.", "diagnostics to clear")
        assert probe.ask("no, room 205").decided_by == "system2"


def test_the_gpu_profile_starts_its_own_and_leaves_no_child(few_claims):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    own = {"profile": "gpu", "server_port": port, "server_model": BASE, "vllm": vllm_program(), "server_memory": 0.15}
    own |= {"vllm_arguments": "--enforce-eager", "language": few_claims, "server_deadline_s": 60}
    settings = (f"--set={name}={value}" for name, value in own.items())
    status, out, err = dybbt("chat", "hotel", "--json", *settings, stdin=b'{"text": "bring a towel to the gym"}\n')
    assert (status, json.loads(out)["decided_by"][:6]) == (0, "system"), err
    assert not listening(port)
