from statistics import fmean

import pytest
from helpers import RELEASED, Talk, view
from hypothesis import given
from hypothesis import strategies as st

from dybbt_ros import assemble
from dybbt_ros.core.events import CognitiveState
from dybbt_ros.core.options import Option, options
from dybbt_ros.core.settings import Settings
from dybbt_ros.core.view import SlotView, TaskView, is_legal
from dybbt_ros.evaluation.dialogs import measure
from dybbt_ros.evaluation.variants import RandomMoves
from dybbt_ros.policies.dybbt.cognition import Cooccurrence, Visits, cognitive_state
from dybbt_ros.policies.dybbt.meta import MetaController, Trigger
from dybbt_ros.policies.dybbt.rollouts import play_out
from dybbt_ros.policies.dybbt.system1 import encode
from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.world import World

CHECK, GO = Option(False, 1, False), Option(False, 0, True)


@st.composite
def views(draw):
    beliefs = draw(st.lists(st.sampled_from([0.0, 0.001, 0.3, 0.7, 0.95, 0.999, 1.0]), max_size=15))
    matches = draw(st.sampled_from([-1, 0, 1, 9]))
    acting = matches < 0 or draw(st.booleans())
    due = matches == 0 or (matches > 0 and (draw(st.booleans()) or not (acting or 0.0 in beliefs)))
    slots = tuple(SlotView(str(n), True, b, draw(st.sampled_from([0, b / 3]))) for n, b in enumerate(beliefs))
    narrowing = "x" * (due and matches > 3 and draw(st.booleans()))
    confirm, line = draw(st.sampled_from(["always", "unsure", "never"])), draw(st.floats(0.01, 0.999))
    return TaskView("fetch", slots, acting, confirm, matches, due, narrowing, line, draw(st.integers(1, 3)))


def played(domain, decider, dialogs):
    return measure(World([domain], assemble.conversation).play(decider, Channel(0.3), dialogs, "test"))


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
    assert Trigger(tau=1.0, kappa=0.7)(visits, 10_000, confidence) == why  # sqrt(log 10000) is 3.03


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
    visits.visit(view(cognitive=CognitiveState(0.6, 1.0, 0.0)))
    assert [visits.count(view(cognitive=CognitiveState(d, 0.8, 0.19))) for d in (0.59, 0.6, 0.79, 0.8)] == [0, 1, 1, 0]


def test_the_prompt_names_no_slot():
    assert "slot" not in encode(view(0.5, 0.0))


@given(views())
def test_every_state_has_options_that_are_legal_distinct_and_can_be_scored(state):
    plans = options(state)
    assert len(set(plans.values())) == len(plans) > 0
    assert all(is_legal(state, plan) for plan in plans.values())
    assert Rules().plan(state) in plans.values()
    assert all(0 <= outlook.filled <= 1 <= outlook.turns for outlook in play_out(state, list(plans)))


def test_rollouts_check_a_doubt_and_waste_no_turn_on_a_certainty():
    check, book = play_out(view(0.6, confirm="never", reliability=0.8), [CHECK, GO])
    assert (book.filled, book.turns) == pytest.approx((0.6, 1))
    assert check.filled > 0.95
    assert check.score > book.score
    check, book = play_out(view(0.999, confirm="never", reliability=0.8), [CHECK, GO])
    assert check.score < book.score


@pytest.mark.parametrize("missing", range(1, 12))
def test_rollouts_never_prefer_to_put_things_off(missing):
    check, ask = play_out(view(0.999, *[0.0] * missing, confirm="unsure", reliability=0.85), [CHECK, GO])
    assert ask.score > check.score


@pytest.mark.parametrize("filled", range(1, 7))
def test_the_shipped_adapter_takes_clear_typed_text_straight_on(system1, filled):
    assert system1.decide(view(*[0.999] * filled)).moves == ("read_back",)
    assert system1.decide(view(*[0.999] * filled, 0.0)).moves == ("ask",)
    assert system1.decide(view(*[0.999] * filled, confirm="never")).moves == ("book",)


def test_the_shipped_adapter_checks_a_doubtful_value_before_it_acts(system1):
    assert system1.decide(view(0.999, 0.6, confirm="never", reliability=0.8)).moves[0] in ("check", "reask")


def test_system_1_beats_random_legal_moves_on_a_domain_that_it_never_saw(system1, library):
    learnt, aimless = (played(library, decider, 60) for decider in (system1, RandomMoves(0)))
    assert "fallback" not in learnt.decided_by
    assert fmean(learnt.scores["success"]) >= 0.95
    assert learnt.gain_over(aimless).mean > learnt.gain_over(aimless).half_width


def test_an_adapter_of_encoding_1_still_decides(library):
    result = played(library, assemble.decider(Settings(policy="dual", adapter=str(RELEASED / "adapter-1"))), 20)
    assert "fallback" not in result.decided_by
    assert result.decided_by["system1"] > result.decided_by["system2"] > 0
    assert fmean(result.scores["success"]) >= 0.85


def test_system_2_scores_three_distinct_plans_and_takes_the_best(system2):
    state = view(0.55, 0.9, 0.0, reliability=0.7)
    choice = system2.decide(state)
    assert [plan.strategy for plan in choice.plans[:3]] == ["conservative", "proactive", "hybrid"]
    assert len({plan.moves for plan in choice.plans} & set(options(state).values())) == len(choice.plans)
    assert choice.moves == max(choice.plans, key=lambda plan: plan.score).moves


def test_system_2_decides_in_an_unvisited_state_until_it_is_familiar(library, system1, system2):
    talk = Talk(library, MetaController(system1, system2, Visits(), Trigger(kappa=0.0)))
    turns = []
    for _ in range(4):
        talk.conversation.reset()
        turns.append(talk("I need a desk in the attic"))
    assert (turns[0].decided_by, turns[0].trigger) == ("system2", "exploration")
    assert (turns[-1].decided_by, turns[-1].trigger) == ("system1", "")
    assert turns[0].acts == turns[-1].acts
