import pytest
from helpers import Talk

from dybbt_ros import assemble
from dybbt_ros.core.acts import Act
from dybbt_ros.core.settings import Settings

DESK = "I need a desk in the attic, two seats, at 3pm"
HELPED = """
human_help: call_staff
tasks:
  fetch: {description: Fetch a drink., examples: [I am thirsty], slots: {drink: {values: [tea, coffee, milk]}}}
  call_staff: {description: Ring the front desk., examples: [ring the desk], confirm: never, done: Someone is coming.}
"""


@pytest.fixture(scope="module")
def adviser():
    return assemble.adviser(Settings())


def intents(decision):
    return [act.intent for act in decision.acts]


@pytest.mark.parametrize(("answer", "name"), [("No, James", "James"), ("James", "James"), ("", "Jane")])
def test_after_a_name_is_read_back(talk, answer, name):
    question = talk("sign me up", "Jane")
    again = talk(answer)
    assert talk.state == {"join": {"member": name}}
    assert again.say == question.say.replace("Jane", name)
    assert not talk.commands


@pytest.mark.parametrize(
    ("change", "allowed"),
    [("make it nine seats", "1 to 6"), ("no, in the basement", "Quiet wing, Garden wing or attic")],
)
def test_an_invalid_change_keeps_the_value_and_says_what_is_allowed(talk, change, allowed):
    talk(DESK)
    assert allowed in talk(change).say
    assert talk.state == {"reserve_desk": {"area": "attic", "seats": "2", "start": "15:00"}}


def test_negation_and_exclusion(load):
    talk = Talk(load(HELPED))
    talk("not coffee, tea")
    assert talk.state == {"fetch": {"drink": "tea"}}
    assert talk("start over", "I am thirsty", "anything but milk").acts == (Act("request", "fetch", "drink"),)
    assert talk.conversation.tracker.frames["fetch"].beliefs["drink"].excluded == {"milk"}


def test_two_values_for_one_slot_are_a_question_not_a_correction(load):
    assert Talk(load(HELPED))("fetch a tea and a coffee").acts == (Act("request", "fetch", "drink"),)


def test_a_user_who_does_not_mind_is_told_what_was_chosen_for_them(talk):
    assert "I assume the area is Garden wing" in talk("a desk for 2 at 3pm, not in the Quiet wing", "I don't mind").say


def test_a_needed_slot_cannot_be_skipped_and_an_optional_one_can(talk, hotel):
    assert intents(talk("I need a desk", "skip")) == ["needed", "request"]
    guest = Talk(hotel)
    guest("where can I eat", "skip")
    assert guest.state == {"dine": {"cuisine": "dontcare"}}


def test_help_leaves_the_read_back_standing(talk):
    assert "Is that right?" in talk(DESK, "what can you do?").say
    assert talk("yes").commands


def test_a_cancel_and_a_new_request_in_one_breath(talk):
    talk(DESK, "forget that, sign me up")
    assert list(talk.conversation.tracker.frames) == ["join"]


def test_after_three_failures_a_person_is_offered_and_called_on_a_yes(load):
    talk = Talk(load(HELPED))
    assert intents(talk("I am thirsty", "", "")) == ["request"]
    assert intents(talk("")) == ["struggling", "offerhuman"]
    assert talk("").say == ""
    assert talk("yes").say.startswith("Someone is coming.")
    assert talk.commands == [("call_staff", {})]


def test_with_nobody_to_call_none_is_promised_and_a_yes_runs_nothing(talk):
    assert intents(talk(DESK, "zork", "fnord", "xyzzy")) == ["struggling", "handover"]
    assert not talk("yes").commands
    assert intents(talk("I want to speak to a human")) == ["handover"]


def test_one_of_a_list_is_picked_and_another_can_be_asked_for(talk, hotel):
    assert "Persuasion" in talk("do you have anything by Austen?", "which shelf is the second one on?").say
    guest = Talk(hotel)
    assert "Fornello" in guest("is there an Italian restaurant?", "is there another one?").say
    assert intents(guest("any others?")) == ["nomore"]


def test_the_nearest_alternative_is_offered_and_can_be_taken(hotel):
    guest = Talk(hotel)
    assert "The nearest is Lantern, with price moderate" in guest("is there a cheap Thai restaurant?").say
    assert Act("recommend", "dine", "name", "Lantern") in guest("yes").acts


def test_a_question_about_an_unknown_row_gets_nobody_elses_answer(talk):
    said = talk("which shelf is Dune on?", "do you have anything by Norman Tibbs?")
    assert intents(said) == ["unknown", "reject", "request"]


def test_the_model_takes_a_paraphrase_and_never_snaps_an_unknown_value(hotel, adviser):
    guest = Talk(hotel, adviser=adviser)
    guest("could you bring me something to dry myself with")
    assert (guest.state, guest.by) == ({"deliver": {"item": "towel"}}, "model")
    assert 'I don\'t know "lemonade"' in guest("start over", "bring me a lemonade").say
    assert guest.state == {}


def test_a_word_that_asks_about_a_column_is_no_paraphrase_of_a_value(hotel, adviser):
    guest = Talk(hotel, adviser=adviser)
    assert "the price is cheap" in guest("is there an Italian restaurant?", "what does it cost?").say
    assert guest.state == {"dine": {"cuisine": "Italian"}}


def test_an_ordinary_turn_never_reaches_the_model(library):
    class Absent:
        def agreement(self, questions):
            return []

    talk = Talk(library, adviser=Absent())
    for text in (DESK, "yes", "which shelf is Dune on?", "help", "stop"):
        talk(text)
        assert talk.by == "fast"
    talk("I need a desk in the cellar")
    assert (talk.by, talk.state.get("reserve_desk")) == ("fallback", None)


def test_a_domain_overrides_a_reply_and_a_language_file_everything(load, tmp_path):
    assert Talk(load(HELPED + "replies: {greet: Ahoy.}"))("hello").say.startswith("Ahoy.")
    from dybbt_ros.language.resource import ENGLISH

    (tmp_path / "pirate.yaml").write_text(ENGLISH.read_text().replace("greet: Hi!", "greet: Arr!"))
    words = assemble.language(Settings(language=str(tmp_path / "pirate.yaml")))
    assert Talk(load(HELPED), words=words)("hello").say.startswith("Arr!")
