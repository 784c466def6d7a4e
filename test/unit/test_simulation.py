from collections import Counter
from random import Random
from statistics import fmean

import pytest

from dybbt_ros import assemble
from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import Command, SlotValue
from dybbt_ros.core.options import options
from dybbt_ros.core.view import Choice
from dybbt_ros.evaluation.dialogs import interval, measure
from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.dice import Dice
from dybbt_ros.simulation.goals import Wish, draw_goal
from dybbt_ros.simulation.pursuit import Manner, Pursuit
from dybbt_ros.simulation.world import World, generated


class Fixed:
    def __init__(self, pick):
        self.pick = pick

    def decide(self, view):
        return Choice(self.pick(list(options(view).values())), "rules")


def run(domains, decider, channel, dialogs):
    return list(World(domains, assemble.conversation).play(decider, channel, dialogs, "test"))


def test_with_no_noise_every_user_is_served(hotel, library):
    episodes = run([hotel, library, *generated("test", 18)], Rules(), Channel(), 600)
    assert [episode.user.pursuits[0].wish for episode in episodes if not episode.user.succeeded] == []
    heard = Counter(act.intent for e in episodes for decision in e.decisions for act in decision.understood)
    assert all(heard[intent] for intent in ("same", "negate", "request", "book", "affirm"))
    assert any(act.intent == "nooffer" for e in episodes for decision in e.decisions for act in decision.acts)


def test_goals_fit_the_table_and_follow_what_they_need(hotel):
    for goal in (draw_goal(hotel, Random(seed)) for seed in range(200)):
        names = [wish.task.name for wish in goal]
        assert "taxi" not in names or "identify" in names[: names.index("taxi")]
        for wish in (wish for wish in goal if wish.task.search):
            assert wish.task.matches(wish.values, {})
            assert not (wish.hoped and wish.task.matches({**wish.values, **wish.hoped}, {}))


def test_believing_every_hearing_fails_under_noise_and_dithering_wears_patience_out():
    def success(decider):
        return fmean(episode.user.succeeded for episode in run(generated("test", 10), decider, Channel(0.3), 150))

    assert success(Fixed(lambda plans: ("check",) if ("check",) in plans else plans[0])) < 0.75
    assert success(Fixed(lambda plans: plans[0])) < 0.75 < 0.92 < success(Rules())


def test_the_same_seed_repeats_and_rewards_add_up(hotel):
    first, second = (run([hotel], Rules(), Channel(0.3, 0.1), 30) for _ in range(2))
    assert [[d.acts for d in e.decisions] for e in first] == [[d.acts for d in e.decisions] for e in second]
    assert measure(first).figures() == measure(second).figures()
    assert all(e.reward <= (40 if e.user.succeeded else -20) - len(e.decisions) + 1e-9 for e in first)


@pytest.mark.parametrize("flat", [False, True])
def test_the_channel_substitutes_and_deletes_at_its_rates(hotel, flat):
    said, dice = Act("inform", "deliver", "item", "tea"), Dice("test")
    heard = [h for _ in range(3000) for h in Channel(0.3, 0.2, flat).hear([said], hotel, dice)]
    right, wrong = ([confidence for act, confidence in heard if (act == said) is kind] for kind in (True, False))
    assert (len(heard) / 3000, len(wrong) / len(heard)) == pytest.approx((0.8, 0.3), abs=0.03)
    assert set(right + wrong) == {1.0} if flat else fmean(right) > fmean(wrong) + 0.1


@pytest.mark.parametrize(
    ("name", "phone", "right"), [("Lantern", "0162", True), ("Lantern", "0999", False), ("Banyan", "0188", False)]
)
def test_answers_are_checked_against_the_table(hotel, name, phone, right):
    pursuit = Pursuit(Wish(hotel.tasks["dine"], {"cuisine": "Thai"}, ("phone",), False), Manner(), Dice("test"))
    acts = pursuit.open()
    while acts:
        acts = pursuit.answer([Act("recommend", "dine", "name", name), Act("inform", "dine", "phone", phone)], None)
    assert pursuit.succeeded is right


@pytest.mark.parametrize("item", ["tea", "coffee"])
def test_a_command_is_checked_against_the_goal(hotel, item):
    pursuit = Pursuit(Wish(hotel.tasks["deliver"], {"item": "tea"}), Manner(), Dice("test"))
    pursuit.answer([], Command("", 1, "deliver", (SlotValue("deliver", "item", item),), {}))
    assert pursuit.succeeded is (item == "tea")


def test_a_perfect_rate_still_has_an_interval():
    assert interval([True] * 100) == pytest.approx((1.0, 0.037), abs=0.001)
