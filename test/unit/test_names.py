import pytest
from helpers import Talk

from dybbt_ros import assemble
from dybbt_ros.core.settings import Settings

SALON = """
tables: {stylists: [{name: Nadia Rossi}, {name: Owen Blake}]}
tasks:
  enrol:
    description: Enrol a customer.
    examples: [enrol me, I am a new customer]
    slots: {customer: {type: name}}
  appoint:
    description: Make an appointment.
    examples: [I need a haircut]
    slots: {customer: {type: name}, stylist: {values_from: stylists.name}, day: {type: date}}
  serve:
    description: Serve a drink.
    examples: [bring me a drink, I need some water]
    slots: {drink: {values: [water, ginger, green tea]}}
  lights:
    description: Dim the lights.
    examples: [dim the lights]
"""
NAMES = [
    *(
        (name, name)
        for name in ("Will", "June", "Hope Green", "Will Young", "May Lee", "Nadia", "Owen Blake", "Ginger")
    ),
    *(
        (name, name)
        for name in ("Piet van den Broek", "Inés de la Peña", "Omar al-Farsi", "Siobhán O'Neill", "Tom Good")
    ),
    *((name, name) for name in ("Anne-Sophie Müller", "Kim Do-yeon", "J. R. Hartley", "de Vries", "Jan 't Hart")),
    *((name, name.title()) for name in ("will", "may", "hope", "will turner", "jan van der meer", "o'neill", "MAY")),
    ("it's Raj, thank you", "Raj"),
    ("it's will thanks", "Will"),
    ("my name is may", "May"),
    ("her name is Joy", "Joy"),
    ("she is called Faith", "Faith"),
    ("Hannah with an H", "Hannah"),
    ("Cate with a K", "Kate"),
    ("S E A N", "Sean"),
    ("l-e-i-g-h", "Leigh"),
    ("S. U. E.", "Sue"),
    ("Jon, that's J O N", "Jon"),
    ("Shawn Price, spelt S E A N", "Sean Price"),
    ("a double n e", "Anne"),
    ("B as in bravo, E, A", "Bea"),
    ("j-o l-e-e", "Jo Lee"),
    ("Philippa, p-h-i-l", "Philippa"),
]


@pytest.fixture(scope="module")
def salon(tmp_path_factory):
    (file := tmp_path_factory.mktemp("salon") / "salon.yaml").write_text(SALON)
    return assemble.domain(Settings(domain=str(file)))


@pytest.mark.parametrize(("said", "name"), NAMES)
def test_any_name_answers_the_question(salon, said, name):
    talk = Talk(salon)
    talk("enrol me", said, "yes")
    assert talk.commands == [("enrol", {"customer": name})]


@pytest.mark.parametrize(("said", "name"), NAMES)
def test_any_name_corrects_the_read_back(salon, said, name):
    talk = Talk(salon)
    talk("enrol me", "Bob", f"no, {said}", "yes")
    assert talk.commands == [("enrol", {"customer": name})]


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("no, S T E V E N", "Steven Clark"),
        ("it's spelled c-l-a-r-k-e", "Stephen Clarke"),
        ("no, Steven, S T E V E N", "Steven Clark"),
        ("no S T E V E N C L A R K E", "Steven Clarke"),
    ],
)
def test_spelling_mends_only_the_part_that_was_spelt(salon, said, name):
    talk = Talk(salon)
    talk("enrol me", "Stephen Clark", said)
    assert (talk.state, talk.commands) == ({"enrol": {"customer": name}}, [])


@pytest.mark.parametrize("opening", [["enrol me"], ["enrol me", "Bob"]])
@pytest.mark.parametrize(
    "said",
    ["cancel", "Never mind", "stop", "no, forget it", "what?", "why?", "Why do you ask", "will you wait", "may I sit",
     "dim the lights", "Dim lights", "bring water", "I need some water", "hold on", "one moment", "um", "yes", "no",
     "thanks", "help", "no, later", "no, that's wrong", "no, the customer", "not telling", "I'm tired", "Goodbye"],
)  # fmt: skip
def test_what_is_no_name(salon, opening, said):
    talk = Talk(salon)
    talk(*opening, said)
    assert talk.state.get("enrol", {}).get("customer", "Bob") == "Bob"


@pytest.mark.parametrize(
    ("said", "changed"), [("no, Owen", "stylist"), ("no, Friday", "day"), ("no, Will", "customer")]
)
def test_a_correction_goes_to_the_slot_that_lists_it(salon, said, changed):
    talk = Talk(salon)
    talk("I need a haircut with Nadia tomorrow", "Bob")
    before = talk.state["appoint"]
    talk(said)
    assert [slot for slot, value in talk.state["appoint"].items() if value != before[slot]] == [changed]


def test_one_letter_mends_a_name(salon):
    talk = Talk(salon)
    talk("enrol me", "Cathy Baker", "no, with a K")
    assert talk.state == {"enrol": {"customer": "Kathy Baker"}}


def test_particles_stay_in_a_name_that_was_not_asked_for(salon):
    talk = Talk(salon)
    talk("I'm Piet van den Broek and I am a new customer")
    assert talk.state == {"enrol": {"customer": "Piet van den Broek"}}
