import stat

import pytest
from helpers import PORTER, RELEASED, Desk, dybbt

from dybbt_ros.core.errors import InputError
from dybbt_ros.dialog.exchange import Event
from dybbt_ros.dialog.traces import read_trace


@pytest.fixture
def trace(tmp_path):
    desk = Desk(PORTER, trace=str(tmp_path / "traces"))
    desk("go to the kitchen", "yes", "go to the garden", "yes", "afterwards", speaker="a")
    desk.finish()
    desk.finish(succeeded=False)
    desk.exchange.handle(Event("ask", task="order"))
    desk("juice\u2028", "large", "yes", "goodbye")
    return desk.tracer.file


def test_a_trace_is_private_and_replays_alike_until_the_domain_changes(trace, tmp_path):
    assert stat.S_IMODE(trace.stat().st_mode) == 0o600
    assert dybbt("replay", trace, "--policy", "rules")[:2] == (0, "0 of 2 conversations would go differently.\n")
    (changed := tmp_path / "changed.yaml").write_text(PORTER.read_text().replace("[small, large]", "[small, tall]"))
    status, out, _ = dybbt("replay", trace, "--policy", "rules", "--domain", changed)
    assert (status, "heard  large" in out, "1 of 2 conversations" in out) == (1, True, True)


def test_a_trace_of_format_1_opens_whole():
    header, entries = read_trace(RELEASED / "trace-1.jsonl")
    assert (header.format, len(entries)) == (1, 12)
    assert [entry.event.outcome.succeeded for entry in entries if entry.event.outcome] == [True, False]
    assert entries[1].decided.commands == [("go", {"place": "kitchen"})]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-20], r":13: .* cut short"),
        (lambda text: text.replace('"format":2', '"format":3'), "later release"),
        (lambda text: "tasks: {}", "is no trace"),
    ],
)
def test_a_damaged_trace_is_explained(trace, damage, message):
    trace.write_text(damage(trace.read_text()))
    with pytest.raises(InputError, match=message):
        read_trace(trace)


def test_a_trace_that_cannot_be_written_stops_no_dialog(tmp_path):
    (tmp_path / "file").touch()
    desk = Desk(PORTER, trace=str(tmp_path / "file"))
    assert (desk("a tea").say, "No trace is kept" in desk.tracer.problem) == ("Which size?", True)


def test_a_trace_of_stops_that_fail_and_succeed_replays_alike(tmp_path):
    desk = Desk(PORTER, trace=str(tmp_path))
    desk.robot.answer = "unstopped"
    desk("go to the kitchen", "yes", "stop")
    desk.robot.answer = None
    desk("stop")
    desk.finish(instead="unstopped")
    desk("stop", "go on")
    desk.finish(instead="stopped")
    desk.robot.answer = "stopped"
    desk("stop", "go on")
    desk.finish(instead="lost")
    assert dybbt("replay", desk.tracer.file, "--policy", "rules")[:2] == (
        0,
        "0 of 1 conversations would go differently.\n",
    )
