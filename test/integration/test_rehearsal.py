"""`--hold` and `finish`, through the commands."""

import json

from helpers import HOUSE, dybbt

SCENARIOS = """
- name: it halts and goes on
  hold: true
  turns: [go to the attic, "wait!", go on, {finish: {ok: true, result: {time: {seconds: 012}}}}]
  commands: [go, go]
  cancelled: [go]
  says: ["012 seconds"]
- name: it fails
  hold: true
  turns: [go to the attic, {finish: {ok: false}}]
  says: [could not]
- name: nothing is held
  turns: [go to the attic, {finish: {}}]
  cancelled: [go]
"""


def test_chat_holds_commands_until_they_are_finished_or_stopped():
    said = [{"finish": {"ok": True}}, {"text": "go to the attic"}, {"text": "stop"}, {"text": "go on"}]
    said += [{"finish": {"ok": True, "result": {"time": {"seconds": 4}}}}, {"text": "switch the lamp on"}]
    said += [{"text": "stop"}, {"reset": True}, {"text": "stop"}]
    lines = "\n".join(map(json.dumps, said)).encode()
    _, out, _ = dybbt("chat", HOUSE, "--json", "--hold", "--policy", "rules", stdin=lines)
    early, started, stopped, resumed, done, _, service, _, idle = map(json.loads, out.splitlines())
    assert early == {"error": "No command is under way."}
    assert (
        started["commands"]
        == stopped["cancelled"]
        == resumed["commands"]
        == [{"task": "go", "slots": {"room": "attic"}}]
    )
    assert (done["say"], service["say"]) == ("I got there in 4 seconds.", "Sorry, I can't stop that now.")
    assert (service["cancelled"], idle["say"]) == ([], "There is nothing that I can stop.")


def test_the_terminal_fails_a_held_command():
    _, out, _ = dybbt("chat", HOUSE, "--hold", "--policy", "rules", stdin=b"go to the attic\n/fail\n")
    assert "Sorry, I could not go to a room." in out


def test_scenarios_hold_finish_and_expect_cancels(tmp_path):
    (file := tmp_path / "scenarios.yaml").write_text(SCENARIOS)
    status, out, _ = dybbt("test", HOUSE, file, "--policy", "rules")
    assert (status, "add 'hold: true'" in out, "it cancelled [], not [go]" in out) == (1, True, True)
    assert out.endswith("2 of 3\n")
