import json
import subprocess
import sys

import pytest
from helpers import DEMO, LIBRARY, dybbt

KEYS = {"say", "acts", "state", "commands", "policy", "decided_by", "latency_ms"}
BAD_LINES = [
    b"{not json",
    b"",
    b"[1, 2]",
    b"\xff\xfe",
    b"[" * 100_000,
    b"x" * 2_500_000,
    b'{"text": 5}',
    b'{"txt": "yes"}',
    b'{"text": "\\ud800"}',
    b'{"text": "yes", "reset": true}',
    b'{"reset": false}',
    b'{"text": "' + b"yes " * 300 + b'"}',
    b'{"acts": [["affirm"]]}',
    b'{"acts": [["affirm", "", "", ""], ["inform", "fly", "", ""]]}',
    b'{"acts": [["affirm", "", "", ""]], "confidences": [2]}',
    b'{"acts": [["affirm", "", "", ""]], "confidences": []}',
    b'{"audio": "/no/such/file.wav"}',
    json.dumps({"audio": str(LIBRARY)}).encode(),
    json.dumps({"image": str(LIBRARY)}).encode(),
]


def chat(lines, *options, **more):
    stdin = b"".join((line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n" for line in lines)
    status, out, err = dybbt("chat", "hotel", "--json", *options, stdin=stdin, **more)
    assert (status, "Traceback" in err) == (0, False), err
    replies = [json.loads(line) for line in out.splitlines()]
    assert len(replies) == len(lines)
    return replies


def test_every_kind_of_line_and_bad_lines_change_nothing():
    look = [{"image": str(DEMO / "table.png")}, {"text": "what colour is the ball?"}]
    order = [
        {"audio": str(DEMO / "request.wav")},
        {"acts": [["negate", "", "", ""], ["inform", "deliver", "item", "tea"]]},
    ]
    replies = chat([*look, *order, *BAD_LINES, {"text": "yes"}, {"reset": True}, look[1]])
    (_, colour, spoken, corrected), errors, (accepted, reset, blind) = replies[:4], replies[4:-3], replies[-3:]
    assert all(list(error) == ["error"] and len(error["error"]) < 300 for error in errors)
    assert all(reply.keys() >= KEYS for reply in replies if reply not in errors)
    assert (colour["say"], colour["policy"], colour["decided_by"]) == ("It is red.", "visual", "pomdp")
    assert spoken["state"] == {"deliver": {"item": "towel", "place": "gym"}}
    assert corrected["decided_by"] in ("system1", "system2")
    assert accepted["commands"] == [{"task": "deliver", "slots": {"item": "tea", "place": "gym"}}]
    assert (reset["state"], blind["say"]) == ({}, "I can't see right now.")


def test_a_missing_extra_is_named_and_typed_dialog_goes_on():
    hidden = "import sys; sys.modules['soundfile'] = None; from dybbt_ros.cli.main import main; main()"
    lines = f'{{"audio": "{DEMO}/request.wav"}}\n{{"text": "take me to the bar"}}\n'
    command = [sys.executable, "-c", hidden, "chat", "hotel", "--json", "--policy", "rules"]
    done = subprocess.run(command, input=lines, capture_output=True, text=True, timeout=300)
    refused, typed = map(json.loads, done.stdout.splitlines())
    assert 'pip install ".[speech]"' in refused["error"]
    assert typed["state"] == {"guide": {"place": "bar"}}


@pytest.mark.parametrize("verb", ["chat", "up"])
def test_a_broken_domain_file_gets_one_message(tmp_path, verb):
    (tmp_path / "d.yaml").write_text("tasks:\n  fetch:\n    descripton: Fetch.\n")
    status, out, err = dybbt(verb, tmp_path / "d.yaml")
    assert (status, out) == (2, "")
    assert err == f"{tmp_path}/d.yaml:3: tasks.fetch.descripton: unknown key. Fix: write 'description'.\n"


@pytest.mark.parametrize("verb", ["chat", "up"])
def test_a_missing_model_gets_one_message(verb, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    status, _, err = dybbt(verb, "hotel", "--set", "system2_model=nobody/nothing")
    [message] = err.splitlines()
    assert status == 2
    assert "Cannot load the model 'nobody/nothing'" in message


def test_help_loads_no_model_library():
    check = "import sys, dybbt_ros.cli.main; sys.exit(bool({'torch', 'transformers', 'rclpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
