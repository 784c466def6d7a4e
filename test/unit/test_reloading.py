import pytest
from helpers import understander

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
