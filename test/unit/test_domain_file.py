import pytest
from helpers import Talk
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dybbt_ros.core.errors import DomainError, DybbtError

TASK = "tasks:\n  fetch:\n    description: Fetch.\n"
SLOT = TASK + "    slots:\n      item: "
RUN = SLOT + "{values: [a]}\n    run: "
STAFF = "tables: {staff: staff.csv}\n" + SLOT + "{values_from: staff.name}\n"
SEARCH = "tables: {t: [{name: a}]}\n" + TASK + "    search: t\n"
ROWS = [{"name": "Zoë", "room": "007"}, {"name": "Al, Jr", "room": "1.10"}]


@pytest.mark.parametrize(
    ("text", "line", "problem", "fix"),
    [
        ("", 1, "'tasks' is missing", "add 'tasks:'"),
        ("- a\n- b\n", 1, "must be a mapping", "key: value"),
        ("tasks:\n\tfetch: 1\n", 2, "invalid YAML", "spaces"),
        (TASK + "    examples: [one, two\n    confirm: never\n", 4, "invalid YAML", "close the bracket"),
        (TASK + "    exampels: [x]\n", 4, "unknown key", "write 'examples'"),
        (TASK + "    confirm: sometimes\n", 4, "'sometimes' is not allowed", "'always', 'unsure' or 'never'"),
        (TASK + "    description: Again.\n", 4, "given twice", "remove"),
        (TASK + "    done: {item}\n", 4, "must be text", "quotes"),
        (TASK + "    needs: [fetch]\n", 4, "need each other", "remove"),
        (TASK + "    search: nothing\n", 4, "no table 'nothing'", "remove"),
        ("format: 2\n" + TASK, 1, "formats up to 1", "upgrade"),
        (SLOT + "{optional: true}\n", 5, "exactly one of", "give one"),
        (SLOT + "{type: number, mni: 1}\n", 5, "unknown key", "write 'min'"),
        (SLOT + "{type: number, min: 5, max: 1}\n", 5, "min is above max", "swap"),
        (SLOT + "{values: [tea], default: beer}\n", 5, "cannot hold 'beer'", "one of its values"),
        (SLOT + "{values: [tea], synonyms: {tae: [cuppa]}}\n", 5, "no value 'tae'", "write 'tea'"),
        (SLOT + "{values: [tea]}\n    done: Here is {itme}.\n", 6, "no placeholder 'itme'", "write 'item'"),
        (RUN + "{type: std_msgs/String}\n", 6, "exactly one of action", "give one"),
        (RUN + "{topic: t, type: std_srvs/srv/Trigger}\n", 6, "no topic type", "PACKAGE/msg/Name"),
        (RUN + "{topic: t, type: std_msgs/String, fields: {data: {item}}}\n", 6, "as a mapping", '"{item}"'),
        (TASK + "    key: name\n", 4, "needs a table", "add 'search: TABLE'"),
        (SEARCH + "    volunteer: [names]\n", 6, "'names' is not allowed", "'name', 'list'"),
        (SEARCH + "    tell: [name]\n", 6, "told after a booking", "add 'book:'"),
        (SEARCH + "    slots: {x: {type: text, filter: false, column: name}}\n", 6, "to filter", "remove 'filter"),
        (STAFF, 1, "there is no file", "relative to the domain file"),
        (TASK + "replies: {gret: Hello}\n", 4, "no reply 'gret'", "write 'greet'"),
    ],
)
def test_a_mistake_gives_file_line_and_fix(load, text, line, problem, fix):
    with pytest.raises(DomainError) as caught:
        load(text)
    said, _, advised = str(caught.value).partition("Fix: ")
    assert f"domain.yaml:{line}: " in said
    assert problem in said
    assert fix in advised


def goal_domain(slot, field):
    table = "tables: {t: [{name: shed, x: 2.5, phone: 0123, side: left}]}\n"
    return f"{table}{SLOT}{slot}\n    run: {{topic: t, type: a/B, fields: {{a: ['{field}']}}}}\n"


@pytest.mark.parametrize(
    ("slot", "field", "fix"),
    [
        ("{values_from: t.name, optional: true}", "{item.x}", "Remove 'optional'"),
        ("{values_from: t.name, open: true}", "{item.x}", "Remove 'open'"),
        ("{values_from: t.name, open: true, default: barn}", "-{item.X}", "Remove 'open'"),
        ("{type: number, optional: true}", "{item}", "Remove 'optional'"),
    ],
)
def test_a_slot_that_a_number_is_needed_from_is_asked_for_and_closed(load, slot, field, fix):
    domain = load(goal_domain(slot, field))
    item = domain.tasks["fetch"].slots["item"]
    assert (item.optional, item.open, item.default, fix in domain.warnings[0]) == (False, False, "", True)


@pytest.mark.parametrize("field", ["{item}", "{item.side}", "{item.phone}", "at {item.x} metres"])
def test_a_slot_that_gives_only_text_stays_as_it_is(load, field):
    domain = load(goal_domain("{values_from: t.name, optional: true, open: true}", field))
    item = domain.tasks["fetch"].slots["item"]
    assert (item.optional, item.open, domain.warnings) == (True, True, ())


def test_a_user_who_does_not_mind_gets_the_default_number(load):
    talk = Talk(load(goal_domain("{type: number, optional: true, default: 3}", "{item}")))
    talk.hear(("inform", "fetch", "item", "dontcare"))
    assert talk.hear(("affirm",)).commands[0].facts["item"] == "3"


def test_scalars_stay_as_typed(load):
    slot = load(SLOT + "{values: [no, 19:30, 0123, 1.10, null]}\n").tasks["fetch"].slots["item"]
    assert slot.values == ("no", "19:30", "0123", "1.10", "null")


def test_an_alias_bomb_is_refused(load):
    levels = ["l0: &l0 [x, x, x, x, x, x, x, x, x]"]
    levels += [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 10)]
    with pytest.raises(DomainError, match="aliases"):
        load("\n".join(levels))


@pytest.mark.parametrize(
    "table",
    [
        'name,room\nZoë,007\n"Al, Jr",1.10\n',
        '\ufeffname,room\r\nZoë,007\r\n"Al, Jr",1.10\r\n',
        ',name,room\n0,Zoë,007\n1,"Al, Jr",1.10\n',
        '```csv\nname,room\nZoë,007\n"Al, Jr",1.10\n```\n',
        "name;room\nZoë;007\nAl, Jr;1.10\n",
        "name\troom\nZoë\t007\nAl, Jr\t1.10",
        'Staff list,\n\nname , room\n,\nZoë, 007\n\n"Al, Jr",1.10\n\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(load, table):
    assert load(STAFF, staff_csv=table).tasks["fetch"].slots["item"].sources[0][0].rows == ROWS


def test_header_case_does_not_matter(load):
    assert load(STAFF, staff_csv="NAME,Room\nZoë,007\n").tasks["fetch"].slots["item"].values == ("Zoë",)


def test_json_numbers_stay_as_typed(load):
    domain = load(STAFF.replace(".csv", ".json"), staff_json='[{"name": 1.10}]')
    assert domain.tasks["fetch"].slots["item"].values == ("1.10",)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("name,room\nZoë,7\n".encode("cp1252"), "staff.csv:2: .*UTF-8"),
        ("name,room\nZoe,7\nBo,8\nAl, Jr,1\n", "staff.csv:4: .*3 cells"),
        ("name,Name\na,b\n", "staff.csv:1: .*same name"),
        ("name,room\n", "at least one row"),
    ],
)
def test_a_broken_table_is_refused(load, table, message):
    with pytest.raises(DomainError, match=message):
        load(STAFF, staff_csv=table)


def test_the_bundled_domain_has_tasks_that_depend_on_each_other(hotel):
    assert len(hotel.tasks) >= 4
    assert hotel.tasks["taxi"].needs == ("identify",)


@settings(derandomize=True, max_examples=200, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 150), st.integers(0, 6), st.text("{}[]:,-&*!'\"\n\t a1.", max_size=4))
def test_a_damaged_file_loads_or_is_explained(load, place, cut, inserted):
    text = "tables: {t: [{a: 1}]}\n" + RUN + "{topic: t, type: a/B, fields: {x: '{item}'}}\n"
    try:
        assert load(text[:place] + inserted + text[place + cut :]).tasks
    except DybbtError as error:
        assert "Fix: " in str(error)
