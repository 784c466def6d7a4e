from statistics import fmean

import pytest
from helpers import Talk

from dybbt_ros import assemble
from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.dialog.trust import Trust
from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.dialogs import play
from dybbt_ros.simulation.domains import generate_domain
from dybbt_ros.simulation.user import User


def hear(tracker, task, confidence=0.7, spoken=False, **values):
    tracker.observe([Heard(Act("inform", task, *pair), confidence) for pair in values.items()], spoken)
    return {slot: belief.ranked()[0] for slot, belief in tracker.frames[task].beliefs.items() if belief.value}


def check(tracker, task, *slots):
    tracker.said = tuple(Act("confirm", task, slot, tracker.frames[task].beliefs[slot].value) for slot in slots)


def practise(domain, channel, dialogs=60):
    conversation = assemble.conversation(domain, Rules(), trust=(trust := Trust()))
    for number in range(dialogs):
        list(play(conversation, User.draw(domain, str(number)), channel))
    return trust


def test_values_that_fit_one_row_gain_and_those_that_fit_none_lose(hotel):
    fitting = hear(Tracker(hotel, Trust()), "dine", cuisine="Thai", price="moderate")
    clashing = hear(Tracker(hotel, Trust()), "dine", cuisine="Thai", price="cheap")
    assert clashing["price"][1] < 0.7 < fitting["price"][1]


def test_the_table_settles_a_tie_but_never_overrules_typed_text(hotel):
    tracker = Tracker(hotel, Trust())
    hear(tracker, "dine", 0.999, cuisine="Thai")
    tracker.observe([Heard(Act("inform", "dine", "price", v), c) for v, c in (("cheap", 0.5), ("moderate", 0.4))])
    assert tracker.values()["dine"]["price"] == "moderate"
    typed = hear(Tracker(hotel, Trust()), "dine", 0.999, cuisine="Thai", price="cheap")
    assert typed["price"] == ("cheap", pytest.approx(0.999))


def test_one_odd_value_is_a_correction_alone_but_doubtful_in_a_repetition(library):
    def after(**again):
        tracker = Tracker(library, Trust())
        for _ in range(2):
            hear(tracker, "reserve_desk", area="attic", seats="2", start="15:00")
        check(tracker, "reserve_desk", "seats")
        hear(tracker, "reserve_desk", **again)
        return tracker.frames["reserve_desk"].beliefs["seats"].probabilities["3"]

    assert after(seats="3") > 1.5 * after(seats="3", area="attic", start="15:00")


def test_a_value_that_is_said_back_and_let_stand_gains(hotel):
    tracker = Tracker(hotel, Trust())
    hear(tracker, "deliver", item="tea")
    check(tracker, "deliver", "item")
    assert hear(tracker, "deliver", place="gym")["item"][1] > 0.95


def test_a_recogniser_is_not_believed_outright_but_typed_text_is(hotel):
    assert hear(Tracker(hotel, Trust()), "deliver", 1.0, spoken=True, item="tea")["item"][1] == pytest.approx(0.95)
    assert hear(Tracker(hotel, Trust()), "deliver", 1.0, item="tea")["item"][1] == pytest.approx(0.999)


@pytest.mark.parametrize(("noise", "least", "most"), [(0.0, 0.96, 1.0), (0.3, 0.6, 0.8)])
def test_it_learns_what_a_flat_confidence_is_worth(hotel, noise, least, most):
    assert least < practise(hotel, Channel(noise, flat=True)).chance(1.0) < most


def test_it_sees_through_a_boastful_recogniser(hotel):
    assert practise(hotel, Channel(0.3, boast=4), 150).chance(0.85) == pytest.approx(0.85**4, abs=0.12)


def test_beliefs_are_calibrated_against_what_users_really_want():
    seen, trust = [], Trust()
    for domain in (generate_domain(f"calibration {n}") for n in range(10)):
        conversation = assemble.conversation(domain, Rules(), trust=trust)
        for user in (User.draw(domain, f"{domain.name} {n}") for n in range(30)):
            for _ in play(conversation, user, Channel(0.3, flat=True)):
                wanted = {(p.wish.task.name, slot): v for p in user.pursuits for slot, v in p.values.items()}
                held = conversation.tracker.state().values
                seen += [(v.probability, v.value == wanted[v[:2]]) for v in held if v[:2] in wanted]
    for least, most in ((0.4, 0.85), (0.85, 1.0)):
        band = [pair for pair in seen if least < pair[0] <= most]
        assert fmean(p for p, _ in band) == pytest.approx(fmean(right for _, right in band), abs=0.07)


def test_a_value_may_point_at_another_task(hotel):
    talk = Talk(hotel)
    talk.hear(["inform", "deliver", "place", "gym"], ["inform", "deliver", "item", "tea"])
    talk.hear(["affirm"])
    talk.hear(["same", "guide", "place", "deliver"])
    assert talk.state["guide"] == {"place": "gym"}
    assert Act("reject", "dine", "people") in talk.hear(["same", "dine", "people", ""]).acts


def test_a_filter_that_gets_a_bare_no_is_asked_for_and_not_dropped(hotel):
    tracker = Tracker(hotel, Trust())
    hear(tracker, "dine", cuisine="Thai")
    check(tracker, "dine", "cuisine")
    tracker.observe([Heard(Act("negate"))])
    assert tracker.frames["dine"].needed(hotel.tasks["dine"].slots["cuisine"])


def test_what_was_told_of_one_match_is_told_again_of_the_next(hotel):
    talk = Talk(hotel)
    assert Act("inform", "dine", "phone", "0171") in talk("an Italian restaurant", "what is the phone number?").acts
    assert Act("inform", "dine", "phone", "0174") in talk("book it for six people at 7pm").acts
