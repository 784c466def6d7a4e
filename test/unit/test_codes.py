import pytest
from helpers import Talk

from dybbt_ros import assemble
from dybbt_ros.core.settings import Settings

DEPOT = """
tables:
  places: [{name: bay 4C}, {name: dock D17}, {name: aisle 6}, {name: aisle 105}, {name: Hall A},
           {name: 3rd floor store}, {name: canteen}, {name: Birch annex 2}]
  crew: [{name: John Reed}, {name: Maria Costa}, {name: Catherine Obi}, {name: Daniel Weiss}]
tasks:
  drive:
    description: Drive to a place.
    examples: [drive to the canteen, go to bay 4C]
    confirm: never
    slots: {place: {values_from: places.name}}
  carry:
    description: Carry crates somewhere.
    examples: [carry some crates]
    slots: {place: {values_from: places.name}, crates: {type: number, min: 1, max: 9}}
  page:
    description: Page a colleague.
    examples: [page someone, send an alert to a colleague]
    confirm: never
    slots: {person: {values_from: crew.name}}
  badge:
    description: Print a badge.
    examples: [print a badge]
    slots: {wearer: {type: name}}
"""


@pytest.fixture(scope="module")
def depot(tmp_path_factory):
    (file := tmp_path_factory.mktemp("depot") / "depot.yaml").write_text(DEPOT)
    return assemble.domain(Settings(domain=str(file)))


@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize(
    "said",
    ["bay 5", "bay 4", "bay 4D", "bay four b", "BAY 14C", "bay number 9", "dock D18", "dock 17", "dock E17", "dock D1",
     "dock d one seven one", "D71", "doc D18", "aisle 6B", "aisle 6 b", "aisle 60", "aisle six a", "aisle 6.5",
     "hall B", "Hall 1", "the 2nd floor store", "canteen 2", "Birch 3", "birch annex 20", "the fifth bay"],
)  # fmt: skip
def test_another_code_is_an_unknown_place(depot, said, asked):
    talk = Talk(depot)
    answer = talk("please drive somewhere", said) if asked else talk(f"drive to {said} please")
    assert (talk.state, talk.commands, "I don't know" in answer.say) == ({}, [], True)


@pytest.mark.parametrize(
    ("said", "place"),
    [
        *((said, "dock D17") for said in ("dock d seventeen", "dock D 17", "D17", "d 17", "dock D-17", "the dock")),
        *((said, "bay 4C") for said in ("bay four c", "bay 4-C", "4c", "bay number 4C")),
        ("aisle six", "aisle 6"),
        ("aisle one zero five", "aisle 105"),
        ("aisle one oh five", "aisle 105"),
        ("hall a", "Hall A"),
        ("the third floor store", "3rd floor store"),
        ("Birch 2", "Birch annex 2"),
    ],
)
def test_a_code_is_taken_however_it_is_said(depot, said, place):
    talk = Talk(depot)
    talk(f"drive to {said}")
    assert talk.commands == [("drive", {"place": place})]


def test_a_stranger_is_whole_to_a_slot_for_any_name(depot):
    talk = Talk(depot)
    talk("print a badge for Simon Reed")
    assert talk.state == {"badge": {"wearer": "Simon Reed"}}


def test_a_code_alone_answers_the_question(depot):
    talk = Talk(depot)
    talk("please drive somewhere", "six")
    assert talk.commands == [("drive", {"place": "aisle 6"})]


@pytest.mark.parametrize(("said", "place"), [("aisle 6", "aisle 6"), ("the canteen", "canteen"), ("bay 4C", "bay 4C")])
def test_a_count_after_a_name_is_no_code(depot, said, place):
    talk = Talk(depot)
    talk(f"carry to {said} 2 crates")
    assert talk.state == {"carry": {"place": place, "crates": "2"}}


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize(
    "said",
    ["Simon Reed", "Joan Reed", "Jane Reed", "Will Reed", "Hope Reed", "Mario Costa", "Marta Costa", "Daniela Weiss",
     "Maria Reed", "John Miller", "Oluwaseun Obi", "Dr Simon Reed", "P. Reed"],
)  # fmt: skip
def test_another_first_name_is_an_unknown_person(depot, said, asked, case):
    talk = Talk(depot)
    answer = talk("page someone", case(said)) if asked else talk(case(f"send an alert to {said}"))
    assert (talk.state, talk.commands, "I don't know" in answer.say) == ({}, [], True)


@pytest.mark.parametrize(
    ("said", "person"),
    [
        *((f"page {said}", "John Reed") for said in ("Reed", "mr reed", "Dr Reed", "Jon Reed", "jhon reed", "J Reed")),
        ("could you page reed quickly", "John Reed"),
        ("page john urgently", "John Reed"),
        ("page Katherine Obi", "Catherine Obi"),
        ("page Dan Weiss", "Daniel Weiss"),
    ],
)
def test_a_listed_person_is_still_found_by_a_part_or_a_slip(depot, said, person):
    talk = Talk(depot)
    talk(said)
    assert talk.state == {"page": {"person": person}}
