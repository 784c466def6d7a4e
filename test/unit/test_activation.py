import pytest
from helpers import Talk, thing

from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import Scene

BLUE_AND_UNKNOWN = Scene(
    (
        thing(0.1, colour="blue", shape="round", kind="ball"),
        thing(0.6, colour={"red": 0.35, "green": 0.33, "grey": 0.32}, shape="square", kind="box"),
    )
)


def activations(talk):
    return {(a.subject or a.policy): a for a in talk.conversation.manager.activations()}


def test_transcript_a1_of_lisons_paper(library):
    """The numbers in the comments are the transcript's lines. Lines 4 and 9 are the noisy ones."""
    talk = Talk(library, sight=lambda: BLUE_AND_UNKNOWN)

    assert talk("Hi robot!").say == "Hi! How may I help you?"  # 1 to 3
    assert {name: a.value for name, a in activations(talk).items()} == {"top": 1.0}

    decision = talk("Could you tell me the colour of the first object?", confidence=0.15)  # 4
    assert (decision.say, decision.decided_by) == ("Sorry, could you repeat?", "pomdp")  # 5
    forked = activations(talk)
    assert forked["visual"].value >= 0.9
    assert forked["top"].value == pytest.approx(1 - forked["visual"].value)

    assert talk("What colour is the first object?").say == "It is blue."  # 6, 7
    answered = activations(talk)
    assert answered["visual"].process == forked["visual"].process
    assert answered["visual"].value > answered["top"].value

    assert talk("That's right").say == ""  # 8
    satisfied = activations(talk)
    assert 0 < satisfied["visual"].value < answered["visual"].value
    assert satisfied["visual"].value < satisfied["top"].value < 1

    question = "Now, could you tell me the colour of the {} object?"
    decision = talk({question.format("second"): 0.7, question.format("first"): 0.28})  # 9
    assert decision.say == "Do you mean the second object?"  # 10
    assert [a.policy for a in talk.conversation.manager.activations()] == ["top", "visual"]
    assert activations(talk)["visual"].process != forked["visual"].process
    assert activations(talk)["visual"].value >= 0.9

    assert talk("Yes").say == "I don't know."  # 11, 12
    assert talk("It is green").say == "Thanks."  # 13, 14
    assert {name: a.value for name, a in activations(talk).items()} == {"top": 1.0}

    decision = talk("Ok I'm done. Goodbye!")  # 15
    assert (decision.say, decision.decided_by) == ("Goodbye!", "finite_state")  # 16


def test_a_visual_question_interrupts_a_task_which_then_resumes(library):
    talk = Talk(library, sight=lambda: BLUE_AND_UNKNOWN)
    talk("I need a desk in the attic")
    before = activations(talk)["reserve_desk"]

    assert talk("what colour is the ball?").policy == "visual"
    during = activations(talk)
    assert during["visual"].value > during["reserve_desk"].value > during["top"].value
    assert sum(a.value for a in during.values()) == pytest.approx(1)

    assert talk("that's right").acts == (Act("request", "reserve_desk", "seats"),)
    assert activations(talk)["reserve_desk"] == before
    assert "visual" not in activations(talk)


def test_a_yes_to_a_visual_answer_does_not_accept_the_read_back_before_it(library):
    talk = Talk(library, sight=lambda: BLUE_AND_UNKNOWN)
    talk("a desk in the attic, two seats, at 3pm", "what colour is the ball?")
    assert Act("confirm", "reserve_desk") in talk("yes").acts
    assert not talk.commands
    talk("yes")
    assert [task for task, _ in talk.commands] == ["reserve_desk"]


def test_a_task_forks_the_task_that_it_needs(talk):
    assert Act("request", "join", "member") in talk("I want to leave a message").acts
    now = activations(talk)
    assert now["leave_note"].value == pytest.approx((1 - now["join"].value) * 0.9)
    assert now["top"].value == pytest.approx(1 - now["join"].value - now["leave_note"].value)
    assert talk("Ines", "yes").acts[-1] == Act("request", "leave_note", "message")
    assert "join" not in activations(talk)


def test_cancelling_a_needed_task_cancels_the_task_that_needs_it(talk):
    talk("I want to leave a message", "never mind")
    assert list(activations(talk)) == ["top"]


def test_a_time_out_closes_and_clears(talk):
    talk("a desk in the attic, two seats, at 3pm")
    assert talk.hear(["timeout"]).acts == (Act("bye"),)
    talk("yes")
    assert (talk.state, talk.commands) == ({}, [])
