from random import Random

import pytest
from helpers import Talk

from dybbt_ros import assemble
from dybbt_ros.core.events import CognitiveState
from dybbt_ros.core.settings import Settings
from dybbt_ros.core.view import Choice, SlotView, TaskView, legal_plans
from dybbt_ros.evaluation.dialogs import measure
from dybbt_ros.policies.dybbt.cognition import Cooccurrence, Visits, cognitive_state
from dybbt_ros.policies.dybbt.meta import trigger
from dybbt_ros.policies.dybbt.outlook import score
from dybbt_ros.policies.dybbt.system1 import encode


def view(*beliefs, **more):
    return TaskView("fetch", tuple(SlotView(f"slot{n}", True, b) for n, b in enumerate(beliefs)), **more)


@pytest.fixture(scope="module")
def system1():
    return assemble.decider(Settings(policy="system1"))


@pytest.fixture(scope="module")
def system2():
    return assemble.decider(Settings(policy="system2"))


@pytest.mark.parametrize(
    ("visits", "confidence", "why"),
    [(4, 0.7, ""), (3, 0.9, "exploration"), (4, 0.69, "confidence"), (0, 0.1, "exploration+confidence")],
)
def test_equation_3(visits, confidence, why):
    assert trigger(visits, 10_000, confidence, tau=1.0, kappa=0.7) == why  # sqrt(log 10000) is 3.03


def test_the_cognitive_state_of_appendix_a1(library):
    matrix = Cooccurrence()
    for filled in (["area"], ["area", "seats"], ["area", "seats"], ["area", "seats", "start"]):
        matrix.record("reserve_desk", filled)
    slots = [
        SlotView("area", True, 0.99),
        SlotView("seats", True, 0.6),
        SlotView("start", True),
        SlotView("lamp", False),
    ]
    state = cognitive_state(library.tasks["reserve_desk"], 3, slots, matrix)
    assert state == pytest.approx((0.3, 2 / 3, (1 / 4 + 1 / 3) / 2))


def test_visits_are_counted_on_five_bins():
    visits = Visits()
    visits.visit(CognitiveState(0.6, 1.0, 0.0))
    assert [visits.count(CognitiveState(d, 0.8, 0.19)) for d in (0.59, 0.6, 0.79, 0.8)] == [0, 1, 1, 0]


def test_the_prompt_names_no_slot():
    assert "slot" not in encode(view(0.5, 0.0), ())


def test_the_scorer_checks_a_doubt_and_wastes_no_turn_on_a_certainty():
    doubtful, certain = view(0.6, confirm="never", reliability=0.8), view(0.999, confirm="never", reliability=0.8)
    assert score(doubtful, ("check",)) > score(doubtful, ("book",))
    assert score(certain, ("check",)) < score(certain, ("book",))


@pytest.mark.parametrize("missing", range(1, 9))
def test_the_scorer_never_prefers_to_put_things_off(missing):
    state = view(0.999, *[0.0] * missing, confirm="unsure", reliability=0.85)
    assert score(state, ("ask",)) > score(state, ("check",))


@pytest.mark.parametrize("filled", range(1, 7))
def test_the_shipped_adapter_takes_clear_typed_text_straight_on(system1, filled):
    assert system1.decide(view(*[0.999] * filled)).moves == ("read_back",)
    assert system1.decide(view(*[0.999] * filled, 0.0)).moves == ("ask",)
    assert system1.decide(view(*[0.999] * filled, confirm="never")).moves == ("book",)


def test_the_shipped_adapter_checks_a_doubtful_value_before_it_acts(system1):
    assert system1.decide(view(0.999, 0.6, confirm="never", reliability=0.8)).moves[0] in ("check", "reask")


def test_system_1_beats_random_legal_moves_on_a_domain_that_it_never_saw(system1, library):
    class Aimless:
        rng = Random(0)

        def decide(self, view):
            return Choice(self.rng.choice(list(legal_plans(view))), "random")

    learnt, aimless = (measure(assemble.conversation(library, d), 100, 0.2, 0) for d in (system1, Aimless()))
    assert learnt["decided_by"].keys() == {"system1", "guard"}
    assert learnt["success"][0] >= 0.95
    assert learnt["turns"][0] < 0.75 * aimless["turns"][0]


def test_system_2_scores_three_distinct_plans_and_takes_the_best(system2):
    state = view(0.55, 0.9, 0.0, reliability=0.7)
    choice = system2.decide(state)
    assert [plan.strategy for plan in choice.plans] == ["conservative", "proactive", "hybrid"]
    assert {plan.moves for plan in choice.plans} <= set(legal_plans(state))
    assert choice.moves == max(choice.plans, key=lambda plan: plan.score).moves


def test_system_2_decides_in_an_unvisited_state_until_it_is_familiar(library, system1, system2):
    from dybbt_ros.policies.dybbt.meta import MetaController

    talk = Talk(library, MetaController(system1, system2, Visits(), tau=1.0, kappa=0.0))
    turns = []
    for _ in range(4):
        talk.conversation.reset()
        turns.append(talk("I need a desk in the attic"))
    assert (turns[0].decided_by, turns[0].trigger) == ("system2", "exploration")
    assert (turns[-1].decided_by, turns[-1].trigger) == ("system1", "")
    assert turns[0].acts == turns[-1].acts
