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
