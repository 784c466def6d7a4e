from types import SimpleNamespace

import numpy as np
import pomdp_py
import pytest
from helpers import Talk, thing

from dybbt_ros import assemble, assemble_learning
from dybbt_ros.core.events import Scene
from dybbt_ros.core.settings import Settings
from dybbt_ros.policies.visual.model import Question
from dybbt_ros.policies.visual.solver import solve

TABLE = Scene(
    (
        thing(0.1, colour="red", shape="round", kind="ball"),
        thing(0.4, colour="green", shape="square", kind="box"),
        thing(0.7, colour="blue", shape="round", kind="ball"),
    )
)


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["what colour is the cube?"], "It is green."),
        (["what colour's the cube"], "It is green."),
        (["what color is the ball on the right"], "It is blue."),
        (["what shape is the green one?"], "It is square."),
        (["can you tell me the colour of the second ball?"], "It is blue."),
        (["what colour is the object in the middle?", "and the last one?"], "It is blue."),
        (["what colour is the box?", "what shape is it?"], "It is square."),
        (["what colour is it?"], "Which object do you mean?"),
        (["what colour is it?", "the one on the left"], "It is red."),
        (["what colour is the ball?", "no"], "It is blue."),
        (["what colour is the banana?"], "I don't see that."),
        (["what colour is the giraffe?"], "I don't see that."),
        (["what colour is the fifth object?"], "I don't see that."),
        (["what is the second object?"], "It is a box."),
        (["what colour is the box?", "correct", "what about the third?"], "It is blue."),
        (["how many balls are there?"], "I can see 2."),
        (["how many objects can you see?"], "I can see 3."),
        (["is there a blue ball?"], "Yes, I can see a blue ball."),
        (["is there a blue box?"], "I don't see that."),
        (["can you see a giraffe?"], "I don't see that."),
        (["is there a box?", "what colour is it?"], "It is green."),
        (["where is the red ball?"], "It is on the left."),
        (["what shape is the ball?"], "It is round."),  # whichever is meant
        (["what do you see?"], "I can see a red ball, a green box and a blue ball."),
        (["what colour is the box?", "no, it's not green, it's yellow", "what colour is the box?"], "It is yellow."),
    ],
)
def test_questions_about_a_scene(library, turns, reply):
    decision = Talk(library, sight=lambda: TABLE)(*turns)
    assert (decision.say, decision.decided_by) == (reply, "pomdp")


def test_with_no_camera_it_says_that_it_cannot_see(talk):
    assert talk("what colour is the ball?").say == "I can't see right now."


def test_it_stops_asking_in_the_end(library):
    talk = Talk(library, sight=lambda: TABLE)
    talk("what colour is it?")
    said = [talk("mumble").acts[0].intent for _ in range(3)]
    assert said[-1] in ("dont_know", "struggling")


def test_a_heap_has_the_colour_of_most_of_it(library):
    scene = Scene(tuple(thing(n / 10, colour="green" if n % 4 else "yellow", kind="lime") for n in range(10)))
    for question in ("what colour are the limes?", "what is the main colour?"):
        assert Talk(library, sight=lambda: scene)(question).say == "It is green."


def test_ten_objects(library):
    scene = Scene(tuple(thing(n / 10, colour="pink" if n == 8 else "red", kind="cup") for n in range(10)))
    assert Talk(library, sight=lambda: scene)("what colour is the ninth cup?").say == "It is pink."


def tracked(*things):
    return Scene(tuple(one._replace(id=number) for number, one in things))


def test_a_correction_follows_its_object_into_the_next_conversation(library):
    ball, box = TABLE.objects[:2]
    scenes = [tracked((7, ball), (8, box))]
    talk = Talk(library, sight=lambda: scenes[-1])
    talk("what colour is the ball?", "no, it's pink", "goodbye")
    scenes.append(tracked((8, box._replace(box=ball.box)), (7, ball._replace(box=box.box))))
    assert talk("what colour is the second object?").say == "It is pink."
    assert talk("what colour is the first object?").say == "It is green."


def test_objects_may_come_and_go_in_the_middle_of_a_question(library):
    cups = [(n + 1, thing(n / 10, colour=colour, kind="cup")) for n, colour in enumerate(["red", "blue"] * 5)]
    scenes = [tracked(*cups[:9])]
    talk = Talk(library, sight=lambda: scenes[-1])
    question = {"what colour is the fourth cup?": 0.72, "what colour is the fifth cup?": 0.27}
    assert talk(question).say == "Do you mean the fourth object?"
    scenes.append(tracked(*cups[1:]))
    assert talk("yes").say == "It is blue."
    talk("goodbye", question)
    scenes.append(tracked(*cups[:4]))
    assert talk("yes").say == "I can't see it any more."


@pytest.mark.parametrize(
    ("text", "item", "reply"),
    [
        ("can I have the green one?", "green box", "green box"),
        ("keep the one on the right for me", "blue ball", "blue ball"),
        ("can I have the yellow one?", None, "I don't see that."),
    ],
)
def test_what_is_seen_fills_a_slot(text, item, reply):
    talk = Talk(assemble.domain(Settings(domain="lobby")), sight=lambda: TABLE)
    assert reply in talk(text).say
    assert talk.state.get("set_aside", {}).get("item") == item


@pytest.mark.parametrize("belief", [[0.5, 0.5], [0.7, 0.3], [0.9, 0.1], [0.99, 0.01]])
def test_point_based_value_iteration_finds_pomdp_py_s_exact_value(belief):
    question = Question([thing(0.1, colour="red"), thing(0.5, colour={"blue": 0.9, "green": 0.1})], 0.8)
    endings, inquiries, over = question.endings(), question.inquiries(), 2

    def reward(state, move, _):
        return 0.0 if state == over else (endings[move] if move in endings else inquiries[move][0])[state, 0]

    def hearing(heard, state, move):
        return 0.5 if state == over or move in endings else inquiries[move][1][heard, state, 0]

    def exact(chances, inquiries_left):
        """pomdp-py stops at its horizon, so a question that is still open there is made to cost dearly."""
        timed = [(state, left) for state in (0, 1) for left in range(inquiries_left + 1)] + [(over, 0)]
        following = lambda s, move: (over, 0) if move in endings or s[0] == over or not s[1] else (s[0], s[1] - 1)  # noqa: E731
        return pomdp_py.value(
            {s: chances[s[0]] * (s[1] == inquiries_left) if s[0] != over else 0.0 for s in timed},
            timed,
            [*endings, *inquiries],
            [0, 1],
            SimpleNamespace(probability=lambda after, s, move: float(after == following(s, move))),
            SimpleNamespace(probability=lambda heard, s, move: hearing(heard, s[0], move)),
            SimpleNamespace(
                sample=lambda s, move, _: (
                    -1e3 if s[0] != over and not s[1] and move in inquiries else reward(s[0], move, _)
                )
            ),
            1.0,
            horizon=inquiries_left + 1,
        )

    assert solve(question, np.array(belief)[:, None], 2)[1] == pytest.approx(exact(belief, 2), abs=1e-6)


def test_under_noise_activation_values_beat_strict_control_and_the_pomdp_beats_greed():
    soft, strict, greedy = (
        np.mean([visit(0.35, str(run)) for run in range(150)]) for visit in assemble_learning.controllers().values()
    )
    assert soft > strict > greedy
