import os
import threading
import time

import pytest
from helpers import PORTER, Desk, understander

from dybbt_ros import assemble
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.exchange import Exchange
from dybbt_ros.policies.rules import Rules

DOMAIN = """
tables: {staff: staff.csv}
tasks:
  visit:
    description: Sign a visitor in.
    examples: [I am here to see someone]
    slots: {host: {values_from: staff.name}}
  look_up:
    description: Look up a colleague.
    examples: [what is her extension]
    search: staff
    answers: [extension]
    slots: {name: {values_from: staff.name, optional: true}}
"""


@pytest.fixture
def office(tmp_path):
    (tmp_path / "domain.yaml").write_text(DOMAIN)
    (table := tmp_path / "staff.csv").write_text("name,extension\nAda Byron,01\nAlan Kay,02\n")
    watch = assemble.watch(Settings(domain=str(tmp_path / "domain.yaml")))
    exchange = Exchange(watch, assemble.conversation(watch.domain, Rules()), understander)
    return lambda text: exchange.hear([Hypothesis(text)]), table, watch


def test_a_changed_table_is_used_in_the_next_turn_and_the_task_goes_on(office):
    say, table, _ = office
    say("I am here to see Ada Byron")
    table.write_text("name,extension\nAda Byron,01\nGrace Hopper,03\n")
    assert "03" in say("what is Grace Hopper's extension?").say
    assert say("yes").commands[0].slots[0].value == "Ada Byron"


def test_a_value_that_has_left_the_table_does_not_run(office):
    say, table, _ = office
    say("I am here to see Alan Kay")
    table.write_text("name,extension\nAda Byron,01\n")
    answer = say("yes")
    assert (answer.commands, 'I don\'t know "Alan Kay"' in answer.say) == ((), True)


@pytest.mark.parametrize("damage", [lambda file: file.unlink(), lambda file: file.write_text('name,extension\n"Ada')])
def test_a_broken_table_leaves_the_last_good_one(office, damage):
    say, table, watch = office
    damage(table)
    assert "02" in say("what is Alan Kay's extension?").say
    assert "staff.csv" in watch.problem
    table.write_text("name,extension\nAlan Kay,07\n")
    assert ("07" in say("what is Alan Kay's extension?").say, watch.problem) == (True, "")


WHOLE = "name,extension,desk\nAda Byron,01,12.5\nAlan Kay,02,13.5\nGrace Hopper,03,14.5\n"


@pytest.fixture
def staff(office):
    _, table, watch = office
    table.write_text(WHOLE)
    assert watch.changed()
    return table, watch


def desks(watch):
    watch.changed()
    return [row["desk"] for row in watch.domain.tasks["look_up"].search.rows]


def age(file, seconds):
    os.utime(file, (time.time() - seconds,) * 2)


@pytest.mark.parametrize("cut", ["", "name,ext", "desk\n", "12.5\n", "Alan K", "Alan Kay,02,", "13.", "03,1"])
def test_a_table_that_is_cut_short_is_not_adopted_and_the_finished_one_is(staff, cut):
    table, watch = staff
    table.write_text(WHOLE[: WHOLE.index(cut) + len(cut)])
    assert (desks(watch), "last good version" in watch.problem) == (["12.5", "13.5", "14.5"], True)
    table.write_text(WHOLE.replace("14.5", "15.5"))
    assert (desks(watch), watch.problem) == (["12.5", "13.5", "15.5"], "")


def test_a_row_that_stays_cut_is_never_adopted(staff):
    table, watch = staff
    table.write_text(WHOLE[:-3])
    age(table, 3600)
    assert (desks(watch), watch.stale()) == (["12.5", "13.5", "14.5"], False)


def test_a_table_is_adopted_once_its_writer_has_closed_it(staff):
    table, watch = staff
    with table.open("w") as writer:
        writer.write(WHOLE.replace(".5", ".7"))
        writer.flush()
        assert (desks(watch), watch.stale()) == (["12.5", "13.5", "14.5"], True)
    assert (desks(watch), watch.stale()) == (["12.7", "13.7", "14.7"], False)


def test_a_writer_that_goes_on_after_a_line_is_waited_for(staff):
    table, watch = staff
    table.write_text(WHOLE[: WHOLE.index("Grace")])
    (writer := threading.Timer(0.05, table.write_text, [WHOLE])).start()
    assert len(desks(watch)) == 3
    writer.join()


def test_a_table_that_has_lost_its_last_rows_is_adopted_once_it_has_stood(staff):
    table, watch = staff
    table.write_text(WHOLE[: WHOLE.index("Alan")])
    age(table, 10)
    assert desks(watch) == ["12.5"]


@pytest.mark.parametrize("last", ["14.5", "16"])
def test_a_whole_table_needs_no_final_line_break(staff, last):
    table, watch = staff
    table.write_text(WHOLE.replace("12.5", "9").replace("14.5\n", last))
    assert desks(watch) == ["9", "13.5", last]


@pytest.fixture
def porter(tmp_path):
    file = tmp_path / "porter.yaml"
    file.write_text(PORTER.read_text())
    return Desk(file), lambda old, new: file.write_text(PORTER.read_text().replace(old, new))


def test_a_changed_domain_file_is_taken_up_and_the_task_goes_on(porter):
    desk, edit = porter
    desk("a small tea")
    edit("juice]", "juice, cocoa]")
    assert desk("no, cocoa", "yes").say == "Your cocoa is ordered."


def test_a_task_whose_slots_have_changed_is_forgotten_and_does_not_run(porter):
    desk, edit = porter
    desk("a small tea")
    edit("size:", "cup:")
    assert (desk("yes").commands, desk.exchange.conversation.tracker.frames) == ((), {})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("tasks:", "tasks: ["),
        ("places.name", "nowhere.name"),
        ("slots: {place: {values_from: places.name}}", "policy: nobody"),
    ],
)
def test_a_bad_domain_file_leaves_the_old_one_running(porter, old, new):
    desk, edit = porter
    edit(old, new)
    assert desk("a small tea", "yes").say == "Your tea is ordered."
    assert "last good version" in desk.watch.problem
    edit("is ordered", "is coming")
    assert (desk("a small tea", "yes").say, desk.watch.problem) == ("Your tea is coming.", "")


def test_a_command_under_way_is_seen_through_by_its_own_domain_file(porter):
    desk, edit = porter
    desk("go to the garden", "yes")
    edit("  go:", "  drive:")
    assert desk.finish().say == "Here is the garden."
    assert desk("go to the cellar", "yes").commands[0].task == "drive"
