"""`dybbt train`, `distill` and `evaluate`, at toy sizes on the real model."""

import json
import socket
import subprocess
import sys
import time

import pytest
from helpers import DYBBT, LIBRARY, dybbt
from safetensors.torch import load_file

from dybbt_ros import assemble, backends
from dybbt_ros.core.settings import Settings
from dybbt_ros.evaluation.variants import VARIANTS
from dybbt_ros.policies.dybbt.memory import Memory
from dybbt_ros.policies.dybbt.system2 import System2
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.world import World

pytestmark = pytest.mark.long
TOY = ["--domains", "4", "--updates", "3", "--epochs", "3", "--sittings", "1"]


def weights(folder):
    return load_file(folder / "adapter_model.safetensors")


def test_a_killed_run_resumes_to_the_adapter_that_an_unbroken_one_makes(tmp_path):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    assert dybbt("train", LIBRARY, "--out", whole, *TOY)[0] == 0
    state, stamps = broken / "checkpoint" / "state.safetensors", set()
    with subprocess.Popen([*DYBBT, "train", LIBRARY, "--out", broken, *TOY], stderr=subprocess.DEVNULL) as run:
        while len(stamps) < 2 and run.poll() is None:  # the supervised stage's checkpoint, then the first epoch's
            stamps |= {state.stat().st_mtime_ns} if state.exists() else set()
            time.sleep(0.05)
        run.kill()
    assert not (broken / "dybbt.json").exists()
    status, _, err = dybbt("train", LIBRARY, "--out", broken, *TOY, "--seed", 1)
    assert (status, "holds a run with seed=0" in err) == (2, True)
    assert dybbt("train", LIBRARY, "--out", broken, *TOY)[0] == 0
    assert max(float((weight - weights(broken)[name]).abs().max()) for name, weight in weights(whole).items()) < 1e-4
    cards = [json.loads((folder / "dybbt.json").read_text()) for folder in (whole, broken)]
    assert cards[0]["visits"] == cards[1]["visits"] != {}
    assert list((whole / "tensorboard").glob("events.*"))
    status, _, err = dybbt("train", LIBRARY, "--out", whole, *TOY)
    assert (status, "is in use" in err) == (2, True)


def test_two_processes_train_one_adapter_that_decides(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    train = ["-m", "dybbt_ros", "train", "--out", tmp_path / "a", *TOY, "--epochs", "1", "--sittings", "2"]
    subprocess.run([*launch, f"--master-port={port}", *train, "--set", "device=cpu"], check=True, timeout=600)
    options = ["--policy", "system1", "--dialogs", 5, "--json", "--set", f"adapter={tmp_path / 'a'}"]
    status, out, _ = dybbt("evaluate", "hotel", *options)
    assert status == 0
    assert json.loads(out)["decided_by"]["system1"] > 0


def test_distilling_promotes_only_what_scores_no_worse_and_rolls_back(tmp_path, hotel):
    slow, scoring = System2(lambda view, strategy, choices: choices[0]), ["--dialogs", 30]
    steps = [s for e in World([hotel], assemble.conversation).play(slow, Channel(0.3), 60, "") for s in e.steps]
    sound, poisoned = Memory(str(tmp_path / "sound")), Memory(str(tmp_path / "poisoned"))
    status, _, err = dybbt("distill", "hotel", "--set", f"memory={sound.folder}")
    assert (status, "holds 0 of System 2's decisions" in err) == (2, True)
    for view, choice, *_ in steps[:30]:
        sound.witness(view, choice)
    for view, choice, *_ in steps * 3:
        poisoned.witness(view, choice._replace(plans=tuple(plan._replace(score=-plan.score) for plan in choice.plans)))
    _, out, _ = dybbt("distill", "hotel", *scoring, "--set", f"memory={poisoned.folder}")
    assert "was dropped" in out
    assert [file.name for file in poisoned.folder.iterdir()] == ["learned.db"]
    _, out, _ = dybbt("distill", "hotel", *scoring, "--noise", 0, "--set", f"memory={sound.folder}")
    assert f"Promoted {backends.adapter(Settings(), sound)}" in out
    assert assemble.decider(Settings(), sound).decide(steps[0].view).moves
    assert [dybbt("rollback", "--set", f"memory={sound.folder}")[0] for _ in range(2)] == [0, 2]
    assert backends.adapter(Settings(), sound) == backends.adapter(Settings())


def test_every_variant_runs_and_the_report_has_them(tmp_path):
    names = [name for name in VARIANTS if name != "small-network"]
    options = [part for name in names for part in ("--variant", name)]
    options += [
        "--undistilled",
        backends.adapter(Settings()),
        "--noise",
        0.3,
        "--dialogs",
        6,
        "--report",
        tmp_path / "r",
    ]
    status, out, err = dybbt("evaluate", LIBRARY, *options)
    assert status == 0, err
    assert out.strip() in (tmp_path / "r" / "report.md").read_text()
    assert [row["variant"] for row in json.loads((tmp_path / "r" / "figures.json").read_text())["rows"]] == names
    assert (tmp_path / "r" / "plots.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("method", ["ppo", "dqn", "reinforce"])
def test_the_small_network_learns_from_reward_alone(hotel, method):
    from dybbt_ros.evaluation.dialogs import measure
    from dybbt_ros.evaluation.variants import RandomMoves
    from dybbt_ros.learning.small_policy import train_small_policy

    world = World([hotel], assemble.conversation)
    policies = train_small_policy(world, 0, epochs=10, method=method), RandomMoves(0)
    learnt, aimless = (measure(world.play(policy, Channel(0.3), 300, "test")) for policy in policies)
    assert learnt.gain_over(aimless).mean > learnt.gain_over(aimless).half_width
