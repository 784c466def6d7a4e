import pytest
from helpers import Talk, thing

from dybbt_ros.core.events import Scene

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
    assert "I don't know." in [talk("mumble").say for _ in range(5)]


def test_ten_objects(library):
    scene = Scene(tuple(thing(n / 10, colour="pink" if n == 8 else "red", kind="cup") for n in range(10)))
    assert Talk(library, sight=lambda: scene)("what colour is the ninth cup?").say == "It is pink."
