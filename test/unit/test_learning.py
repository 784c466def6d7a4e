from random import Random

import pytest
import torch
from helpers import view

from dybbt_ros import assemble, backends
from dybbt_ros.core.options import Option, options
from dybbt_ros.core.settings import Settings
from dybbt_ros.evaluation.dialogs import Result
from dybbt_ros.evaluation.promotion import no_worse
from dybbt_ros.learning import ppo, supervised
from dybbt_ros.learning.actor import NUMBERS
from dybbt_ros.learning.descent import join
from dybbt_ros.learning.language_actor import LanguageActor
from dybbt_ros.learning.networks import NetworkActor
from dybbt_ros.policies.dybbt.audit import audit
from dybbt_ros.policies.dybbt.lessons import Lesson
from dybbt_ros.policies.dybbt.system1 import System1
from dybbt_ros.simulation.world import Step

FIRST, MIDDLE, LAST = view(0.99, 0.0, 0.0, confirm="never"), view(1.0, 1.0, 0.0), view(1.0, 1.0, 1.0)
ECHO, PLAIN = Option(False, 1, True), Option(False, 0, True)


@pytest.fixture(scope="module")
def shipped():
    return LanguageActor.load(backends.adapter(Settings()), join("cpu").device)


@pytest.fixture
def actor(shipped):
    weights, temperature = {name: w.detach().clone() for name, w in shipped.trained().items()}, shipped.temperature
    yield shipped
    shipped.load_state_dict(weights, strict=False)
    shipped.temperature = temperature
    shipped.changed()


def chance(actor, state, option):
    return float(actor.all_log_chances([state])[0, NUMBERS[option]].exp())


def practise(actor, rate, wanted, decided_by="system1"):
    """Three turns, of which only the first has a choice and only the last a reward."""
    join("cpu")
    rng, learner = Random(0), ppo.PPO(actor, rate, passes=2, batch=64)
    for _ in range(4):
        dialogs = []
        for _ in range(40):
            first, middle, last = (System1(actor.read, rng).decide(state) for state in (FIRST, MIDDLE, LAST))
            reward = 40 if first.moves == options(FIRST)[wanted] else -20
            first = first._replace(decided_by=decided_by)
            dialogs.append([Step(FIRST, first, 0, 1), Step(MIDDLE, middle, 0, 1), Step(LAST, last, reward, 1)])
        learner.improve(dialogs, rng)


def test_gae_by_hand():
    assert ppo.advantages([0, 0, 10], [1, 2, 3]) == pytest.approx([1 + 0.95 * (1 + 0.95 * 7), 1 + 0.95 * 7, 7])


@pytest.mark.parametrize("wanted", [ECHO, PLAIN])
def test_a_reward_on_the_last_turn_changes_the_language_model_on_the_first(actor, wanted):
    actor.temperature = 20  # so that it tries both
    actor.changed()
    before = chance(actor, FIRST, wanted)
    practise(actor, 1e-3, wanted)
    assert chance(actor, FIRST, wanted) > before + 0.15


def test_ppo_learns_nothing_from_the_turns_that_system_2_decided():
    torch.manual_seed(0)
    actor = NetworkActor()
    before = chance(actor, FIRST, ECHO)
    practise(actor, 1e-2, ECHO, "system2")
    assert chance(actor, FIRST, ECHO) == pytest.approx(before)
    practise(actor, 1e-2, ECHO)
    assert chance(actor, FIRST, ECHO) > 0.9


def test_the_actor_in_two_parts_is_the_policy_that_the_robot_runs(actor):
    deployed = assemble.decider(Settings(policy="system1", device="cpu"))
    for state in (FIRST, view(0.5, 0.9, reliability=0.7), view(0.93, confirm="never", reliability=0.8)):
        trained, running = System1(actor.read).decide(state), deployed.decide(state)
        assert (trained.moves, trained.confidence) == (running.moves, pytest.approx(running.confidence, abs=0.01))
        assert float(actor.all_log_chances([state]).max().exp()) == pytest.approx(trained.confidence, abs=1e-4)


def test_distillation_moves_the_taught_state_and_spares_the_others(actor):
    other = view(0.5, 0.5, reliability=0.7, confirm="never")
    kept, unusual = System1(actor.read).decide(other).moves, min((ECHO, PLAIN), key=lambda o: chance(actor, FIRST, o))
    supervised.distil(actor, [Lesson(FIRST, ((unusual, 0.0),))], [other], 30, Random(0))
    assert chance(actor, FIRST, unusual) > 0.7
    assert System1(actor.read).decide(other).moves == kept


def test_calibration_finds_how_often_the_choice_is_right(actor):
    chosen = max((ECHO, PLAIN), key=lambda option: chance(actor, FIRST, option))
    lessons = [Lesson(FIRST, tuple((o, float((o == chosen) != (n < 9))) for o in options(FIRST))) for n in range(10)]
    supervised.calibrate(actor, lessons)
    found = audit((lesson, System1(actor.read).decide(FIRST)) for lesson in lessons)
    assert (found.accuracy, found.calibration_error) == (0.9, pytest.approx(0, abs=0.03))


def test_a_candidate_must_match_both_success_and_reward():
    def scored(success, reward):
        return Result({"success": [success], "reward": [reward]})

    pairs = [(0.9, 30), (0.95, 31), (0.89, 35), (0.99, 29)]
    assert [no_worse(scored(*pair), scored(0.9, 30)) for pair in pairs] == [True, True, False, False]
