import pytest
from helpers import LIBRARY, Talk, understander
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dybbt_ros.core.acts import Act
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.language.context import Context

DESK = "I need a desk in the attic, two seats, at 3pm"


@pytest.mark.parametrize(
    ("turns", "task", "values"),
    [
        ([DESK], "reserve_desk", {"area": "attic", "seats": "2", "start": "15:00"}),
        (["  A DESK IN THE LOFT!! "], "reserve_desk", {"area": "attic"}),
        (["a desk in the gardn wing"], "reserve_desk", {"area": "Garden wing"}),
        (["a desk in the swimming pool"], "reserve_desk", {}),
        (["I need a desk", "Quiet"], "reserve_desk", {"area": "Quiet wing"}),
        (["I need a desk", "anywhere but the attic"], "reserve_desk", {}),
        (["a desk, not in the attic, in the Quiet wing"], "reserve_desk", {"area": "Quiet wing"}),
        (["a desk in the attic, sorry, the Garden wing"], "reserve_desk", {"area": "Garden wing"}),
        (["a desk without a lamp"], "reserve_desk", {"lamp": "no"}),
        (["a desk with a lamp"], "reserve_desk", {"lamp": "yes"}),
        (["a desk for me and three friends"], "reserve_desk", {"seats": "4"}),
        (["a desk at a quarter to ten in the morning"], "reserve_desk", {"start": "09:45"}),
        (["a desk at two thirty"], "reserve_desk", {"start": "14:30"}),
        (["a desk, two seats at 13.00."], "reserve_desk", {"seats": "2", "start": "13:00"}),
        (
            ["a desk in the attic, two seats", "At 1545."],
            "reserve_desk",
            {"area": "attic", "seats": "2", "start": "15:45"},
        ),
        (["a desk by 2030"], "reserve_desk", {}),
        (["a desk at noon on Friday"], "reserve_desk", {"start": "12:00", "day": "2030-01-04"}),
        (["a desk in half an hour"], "reserve_desk", {"start": "10:30"}),
        (["a desk on Monday the 21st of June 2032"], "reserve_desk", {"day": "2032-06-21"}),
        (["a desk tomorrow evening at eight"], "reserve_desk", {"day": "2030-01-03", "start": "20:00"}),
        (["a desk for my wife and I"], "reserve_desk", {"seats": "2"}),
        (["a desk for 2 people and I do n't need a lamp"], "reserve_desk", {"seats": "2", "lamp": "no"}),
        (["a desk in the attic no the garden wing"], "reserve_desk", {"area": "Garden wing"}),
        (["I need a desk", "the last one"], "reserve_desk", {"area": "attic"}),
        (["hi i'm sam please sign me up"], "join", {"member": "Sam"}),
        (["hi i'm new please sign me up"], "join", {}),
        (["leave a note saying the lamp is broken"], "leave_note", {"message": "the lamp is broken"}),
        (["a desk for the 3rd of March"], "reserve_desk", {"day": "2030-03-03"}),
        (["a desk the day after tomorrow"], "reserve_desk", {"day": "2030-01-04"}),
        ([DESK, "make it forty seats"], "reserve_desk", {"area": "attic", "seats": "2", "start": "15:00"}),
        ([DESK, "no, the seats", "five"], "reserve_desk", {"area": "attic", "seats": "5", "start": "15:00"}),
        (["a desk at 7pm", "no, at eight"], "reserve_desk", {"start": "20:00"}),
        ([DESK, "yes, but at 4 pm"], "reserve_desk", {"area": "attic", "seats": "2", "start": "16:00"}),
        (["sign me up, my name is ana de souza"], "join", {"member": "Ana De Souza"}),
        (["sign me up", "Jane"], "join", {"member": "Jane"}),
        (["sign me up", "um, it's Will"], "join", {"member": "Will"}),
        (["sign me up", "Jo Bloggs from Morgan Stanley"], "join", {"member": "Jo Bloggs"}),
        (["I work for Morgan Stanley, sign me up"], "join", {}),
        (["sign me up", "li wei"], "join", {"member": "Li Wei"}),
        (["sign me up", "I'm meeting Rosa"], "join", {}),
        (["sign me up", "I don't know"], "join", {}),
        (["I'm Jean, sign me up", "No, Joan"], "join", {"member": "Joan"}),
        (["I'm Jean, sign me up", "Joan"], "join", {"member": "Joan"}),
        (["do you have anything by emile zola?"], "find_book", {"author": "Émile Zola"}),
        (
            ["move the trolley to the attic from the basement"],
            "move_trolley",
            {"origin": "basement", "destination": "attic"},
        ),
    ],
)
def test_what_is_understood(talk, turns, task, values):
    talk(*turns)
    assert talk.state == ({task: values} if values else {})
    assert task in talk.conversation.tracker.frames


@pytest.mark.parametrize("text", ["do you have anything by Hilda Grant?", "where can I find Hilda Grant's book?"])
def test_a_person_whom_no_table_lists_is_named_as_unknown(talk, text):
    assert 'know "Hilda Grant"' in talk(text).say
    assert talk.state == {}


@pytest.mark.parametrize("answer", ["yes", "Yeah, go ahead.", "that's right, thanks", "sure", "yes, book it"])
def test_a_clear_yes_accepts(talk, answer):
    talk(DESK, answer)
    assert len(talk.commands) == 1


@pytest.mark.parametrize(
    "answer",
    ["", "no", "not sure", "yes but", "yes?", "that's not right", "yes, no", "okay wait", "I think so",
     "yes, cancel it", "right, that is all wrong", "yes if it has a window", "don't do it", "thanks"],
)  # fmt: skip
def test_nothing_else_does(talk, answer):
    talk(DESK, answer)
    assert not talk.commands


def test_a_yes_that_was_barely_heard_does_not_accept(talk):
    talk(DESK)
    talk("yes", confidence=0.4)
    assert not talk.commands


def test_two_tasks_in_a_sentence_are_served_in_turn(talk):
    talk("sign me up, and move the trolley from the attic to the basement", "Ines", "yes")
    assert [task for task, _ in talk.commands] == ["join", "move_trolley"]


def test_table_questions_and_follow_ups(talk):
    assert talk("which shelf is Dune on?").say == "For Dune, the shelf is 04."
    assert talk("and who wrote it?").say == "For Dune, the author is Frank Herbert."
    assert talk("do you have anything by Austen?").say.endswith("I found 2. There are Emma and Persuasion.")
    assert "Persuasion" in talk("under 300 pages").say
    assert "Cosmos" in talk("what counts as science?").say  # a new question, not a narrower one
    assert talk("find a science book by Zola").acts[0] == Act("nooffer", "find_book")
    assert not talk.commands


def test_a_question_of_plain_words_asks_about_the_match(load):
    talk = Talk(load(LIBRARY.read_text().replace("shelf", "price")))
    assert talk("do you have Dune?", "how much is it?").say == "For Dune, the price is 04."


def test_any_with_a_slots_name_lifts_that_filter(talk):
    talk("do you have any science books?", "any genre is fine")
    assert talk.state["find_book"] == {"genre": "dontcare"}


@pytest.mark.parametrize("text", ["do you have anything by Jane Eyre?", "do you have anything by Frank Zappa?"])
def test_a_name_that_only_begins_like_a_known_one_is_refused(talk, text):
    assert Act("reject", "find_book", "author") in talk(text).acts
    assert talk.state == {}


def test_off_topic_talk_starts_nothing(talk):
    assert talk("will it rain in Paris this weekend").policy == "top"
    assert not talk.conversation.tracker.frames


def test_users_words_never_become_a_template(talk):
    assert talk("I want to leave a message", "Ines", "yes", "{join.member} {0}", "yes").say.endswith(
        "{join.member} {0}"
    )


def test_a_task_may_be_named_like_a_command(load):
    talk = Talk(load("tasks: {refund: {description: Cancel an order., examples: [cancel my order]}}"))
    assert talk("please cancel my order").acts == (Act("confirm", "refund"),)
    assert talk("cancel").acts == (Act("cancelled", "refund"),)


def test_an_n_best_list_becomes_rival_values(library):
    texts = [Hypothesis("a desk in the attic", 0.5), Hypothesis("a desk in the Quiet wing", 0.3)]
    heard = {act.value: confidence for act, confidence in understander(library).understand(texts, Context()).heard}
    assert heard == pytest.approx({"": 0.8, "attic": 0.5, "Quiet wing": 0.3}, abs=0.01)


WORDS = "desk attic lamp no not yes the at to 7 99:99 1,000 -3 half past pm may 31 friday I'm Ines "
WORDS += "colour is of what it ? , ."
PIECES = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=5), max_size=8).map(" ".join)


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(PIECES, min_size=1, max_size=4))
def test_any_text_leaves_only_valid_values_in_the_state(library, texts):
    talk = Talk(library)
    talk("I need a desk", *texts)
    for task, values in talk.state.items():
        assert all(library.tasks[task].slots[slot].canonical(value) == value for slot, value in values.items())


def test_an_overlong_utterance_is_refused(library):
    with pytest.raises(InputError, match="at most 1000"):
        understander(library).understand([Hypothesis("a" * 1001)], Context())
