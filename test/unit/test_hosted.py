"""The examples of docs/policies.md."""

import re

import pytest
from helpers import ROOT, Talk

from dybbt_ros.core.errors import DomainError, InputError

PAGE = (ROOT / "docs/policies.md").read_text()
SURVEY = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
MEAL = "  meal: {description: Bring a meal., examples: [I want food], slots: {dish: {values: [soup, pasta]}}}\n"
PARROT = "tasks: {parrot: {description: Play the parrot game., examples: [let's play the parrot game], policy: echo}}"


def test_the_controller_talks_as_shown_and_its_words_open_no_task(load):
    talk, turns = Talk(load(SURVEY + MEAL)), re.findall(r"you  (.*)\n  robot  (.*)", PAGE)
    assert [(said, talk(said).say) for said, _ in turns] == turns != []
    assert [activation.policy for activation in talk.conversation.manager.activations()] == ["top"]


@pytest.mark.parametrize("ending", ["never mind", "stop", "start over"])
def test_a_controller_can_be_left(load, ending):
    talk = Talk(load(SURVEY + MEAL))
    assert talk("I'd like to give some feedback", ending, "yes").say == "How may I help you?"


def test_a_task_that_it_interrupted_resumes(load):
    said = Talk(load(SURVEY + MEAL))("I want food", "can I rate my stay first?", "yes").say
    assert said == "I'm glad to hear it. Which dish would you like: soup or pasta?"


def test_an_edge_must_lead_to_a_state(load):
    with pytest.raises(DomainError, match=r"no state 'gald'. Fix: write 'glad'"):
        load(SURVEY.replace("affirm: glad", "affirm: gald"))


def test_a_class_is_found_through_its_entry_point(load, tmp_path, monkeypatch):
    with pytest.raises(InputError, match="'echo', which is not installed"):
        Talk(load(PARROT))
    (tmp_path / "my_package.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    (metadata := tmp_path / "my_package-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: my_package\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text("[dybbt_ros.policies]\necho = my_package:Echo\n")
    monkeypatch.syspath_prepend(tmp_path)
    talk = Talk(load(PARROT))
    assert talk("let's play the parrot game").say == "Say something."
    assert ((said := talk("Pieces of {eight}")).say, said.decided_by) == ("Pieces of {eight}", "echo")
