"""Text that YAML would take for a Boolean or a number, in a domain file and in a node's parameters."""

import json

import pytest
from faulty_server import FaultyServer
from helpers import dybbt
from rcl_interfaces.srv import GetParameters
from ros_helpers import Children, probing

from dybbt_ros.core.settings import Settings

MODEL = Settings().verifier_model  # a server that has this name needs no calibration of the judge
SCALARS = ("no", "19:30", "0123", "1.10")
DOMAIN = """
tables:
  rooms:
    - {name: attic, smoking: no, closes: 19:30, phone: 0123, price: 1.10}
tasks:
  pick:
    description: Pick a label.
    examples: [pick a label]
    slots:
      label: {values: [no, 19:30, 0123, 1.10]}
      room: {values_from: rooms.name, default: attic}
    done: It has {room.smoking} {room.closes} {room.phone} {room.price}.
"""


def test_a_domain_file_s_scalars_reach_commands_and_replies_as_typed(tmp_path, monkeypatch):
    monkeypatch.setattr("faulty_server.MODEL", MODEL)
    (file := tmp_path / "d.yaml").write_text(DOMAIN)
    yes = {"acts": [["affirm", "", "", ""]]}
    lines = [line for text in SCALARS for line in ({"acts": [["inform", "pick", "label", text]]}, yes, {"reset": True})]
    with FaultyServer() as server:  # which spares loading a model
        options = "--json", "--policy", "rules", f"--set=server={server.url}", f"--set=server_model={MODEL}"
        status, out, err = dybbt("chat", file, *options, stdin="\n".join(map(json.dumps, lines)).encode())
    assert status == 0, err
    done = [json.loads(line) for line in out.splitlines()][1::3]
    assert [reply["commands"][0]["slots"]["label"] for reply in done] == list(SCALARS)
    assert "It has no 19:30 0123 1.10." in done[0]["say"]


@pytest.mark.parametrize("text", SCALARS)
def test_a_parameter_is_kept_as_typed_or_refused_with_its_name_and_the_fix(tmp_path, text):
    (file := tmp_path / "params.yaml").write_text(f"/**:\n  ros__parameters:\n    memory: {text}\n")
    with Children(tmp_path) as children, probing() as probe:
        node = children.node("policy", "--params-file", file, policy="rules", learn=False)
        probe.wait_for(lambda: node.process.poll() is not None or "policy" in probe.active, "the node")
        if node.process.poll() is None:
            client = probe.create_client(GetParameters, "policy/get_parameters")
            assert client.wait_for_service(60)
            assert client.call(GetParameters.Request(names=["memory"])).values[0].string_value == text
        else:
            [message] = node.log.read_text().splitlines()
            assert (node.process.returncode, "memory" in message) == (2, True)
            assert "quot" in message.lower(), message
