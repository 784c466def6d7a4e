import pytest
from helpers import Talk, view

from dybbt_ros import assemble
from dybbt_ros.core.settings import Settings
from dybbt_ros.core.text import fill
from dybbt_ros.core.view import BOOK, SlotView, legal_moves
from dybbt_ros.language.pitfalls import pitfalls
from dybbt_ros.language.resource import read_language

DRIVE = """
tables: {places: places.csv}
tasks:
  drive:
    description: Drive to a place.
    examples: [drive to the lobby, go to the pantry]
    confirm: never
    slots: {place: {values_from: places.name}}
    run: {action: /go, type: dybbt_ros/action/GoTo, fields: {x: "{place.x}", label: "{place}"}}
"""
FLOORS = (
    "id,name,floor,x\n1,lobby,0,1.5\n2,pantry,2,2.5\n3,Pantry,0,3.5\n4,pantry,1,4.5\n5,studio,1,6\n6,studio,1,6.0\n"
)
WINGS = "name,floor,wing,x\nstore,1,east,1.5\nstore,1,west,2.5\nstore,2,east,3.5\nstore,2,west,4.5\nlobby,0,west,9\n"


def goal(decision):
    return [command.facts["place.x"] for command in decision.commands]


def warnings(domain):
    return " ".join(pitfalls(domain, read_language(), assemble.language_models(Settings())))


@pytest.fixture
def floors(load):
    return Talk(load(DRIVE, places_csv=FLOORS))


def test_the_robot_asks_which_by_the_column_that_can_be_said(floors):
    answer = floors("go to the pantry")
    assert (answer.commands, "pantry (floor 2), pantry (floor 0) or pantry (floor 1)" in answer.say) == ((), True)
    assert floors.domain.tasks["drive"].slots["place"].row("pantry") is None
    assert "3 rows are named 'pantry'" in warnings(floors.domain)


@pytest.mark.parametrize(
    ("answer", "x"),
    [
        *(
            (said, "2.5")
            for said in ("the one on the second floor", "floor 2", "two", "second", "the second floor one")
        ),
        *((said, "2.5") for said in ("pantry (floor 2)", "the first one", "not floor 1, floor 2")),
        *((said, "4.5") for said in ("the first floor", "floor one", "one", "the last one", "the one on floor one")),
        *((said, "3.5") for said in ("the ground floor please", "the one on floor 0", "the second one")),
        ("no, the lobby", "1.5"),
    ],
)
def test_the_command_uses_the_row_that_was_chosen(floors, answer, x):
    assert goal(floors("go to the pantry", answer)) == [x]


@pytest.mark.parametrize(
    "said",
    ["go to the pantry on the first floor", "go to the first floor pantry",
     "go to the pantry, floor one", "go to the pantry that is on floor number 1"],
)  # fmt: skip
def test_one_sentence_may_say_both(floors, said):
    assert goal(floors(said)) == ["4.5"]


@pytest.mark.parametrize("answer", ["yes", "the pantry", "floor 7", "the third floor", "that one", "", "not floor 2"])
def test_nothing_runs_until_a_row_is_chosen(floors, answer):
    floors("go to the pantry", answer)
    assert not floors.commands
    assert goal(floors("floor 1")) == ["4.5"]


def test_a_doubtfully_heard_answer_still_outweighs_the_bare_name(floors):
    floors("go to the pantry")
    floors("floor 2", confidence=0.7)
    assert goal(floors("yes")) == ["2.5"]


def test_rows_that_the_task_cannot_tell_apart_are_one(floors):
    assert goal(floors("go to the studio")) == ["6"]


def test_a_field_gets_the_name_as_the_table_has_it(floors):
    facts = floors("go to the pantry on floor 2").commands[0].facts
    assert fill(floors.domain.tasks["drive"].run.fields["label"], facts) == "pantry"


def test_two_columns_are_settled_one_by_one(load):
    talk = Talk(load(DRIVE, places_csv=WINGS))
    assert "floor 1" not in talk("go to the store", "the second floor").say
    assert goal(talk("west")) == ["4.5"]
    assert goal(talk("go to the store in the east wing on floor 2")) == ["3.5"]


def test_a_read_back_is_corrected_by_the_cell_alone(load):
    talk = Talk(load(DRIVE.replace("never", "always"), places_csv=FLOORS))
    assert goal(talk("go to the pantry on floor 2", "no, the first floor", "yes")) == ["4.5"]


def test_a_default_that_names_several_rows_is_asked_about(load):
    talk = Talk(load(DRIVE.replace("places.name}", "places.name, default: pantry}"), places_csv=FLOORS))
    assert (goal(talk("please drive somewhere")), goal(talk("floor 2"))) == ([], ["2.5"])


def test_each_of_two_places_keeps_its_own_floor(load):
    slots = "slots: {origin: {values_from: places.name}, place: {values_from: places.name, cues: [to]}}"
    text = DRIVE.replace("slots: {place: {values_from: places.name}}", slots).replace(
        'label: "{place}"', 'y: "{origin.x}"'
    )
    facts = (
        Talk(load(text, places_csv=FLOORS))("drive from the pantry on floor 2 to the first floor pantry")
        .commands[0]
        .facts
    )
    assert (facts["origin.x"], facts["place.x"]) == ("2.5", "4.5")


def test_a_search_books_the_row_that_was_chosen(load):
    talk = Talk(load(DRIVE.replace("place.x", "x") + "    search: places\n", places_csv=FLOORS))
    assert not talk("go to the pantry").commands
    assert [command.facts["x"] for text in ("floor 1", "yes") for command in talk(text).commands] == ["4.5"]


def test_no_task_runs_on_an_even_guess():
    tied = view(confirm="never")._replace(slots=(SlotView("host", True, 0.5, 0.5),))
    assert BOOK not in legal_moves(tied)


@pytest.mark.parametrize("row", ["Total,,12", "TOTAL:,4,12", "Total (3 rooms),,", "Seats total,,12", "Gesamt,,12"])
def test_a_summary_row_is_no_value(load, row):
    domain = load(DRIVE, places_csv=f"name,floor,x\nlobby,1,2\npantry,1,4\nstudio,2,6\n{row}\n")
    assert domain.tasks["drive"].slots["place"].values == ("lobby", "pantry", "studio")
    assert "taken for a summary" in warnings(domain)


@pytest.mark.parametrize("row", ["Total Fitness,3,9", "attic,3,12", "Summit room,,1"])
def test_a_row_that_only_looks_like_one_stays(load, row):
    domain = load(DRIVE, places_csv=f"name,floor,x\nlobby,1,2\npantry,1,4\nstudio,2,6\n{row}\n")
    assert (len(domain.tasks["drive"].slots["place"].values), domain.warnings) == (4, ())


def test_a_synonym_keeps_a_value_that_is_called_total(load):
    text = DRIVE.replace("places.name}", "places.name, synonyms: {Total: [petrol station]}}")
    assert "Total" in load(text, places_csv="name,x\nlobby,1\nTotal,7\n").tasks["drive"].slots["place"].values


def test_a_total_with_a_note_beside_it_is_no_value_if_it_adds_up(load):
    table = "name,x,note\nlobby,1,busy\npantry,2,cold\nTotal,{},checked\n"
    values = [load(DRIVE, places_csv=table.format(x)).tasks["drive"].slots["place"].values for x in (3, 9)]
    assert values == [("lobby", "pantry"), ("lobby", "pantry", "Total")]
