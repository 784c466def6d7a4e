"""Numbers, quantities, times and dates as people say them. Today is Wednesday 2 January 2030, at 10:00."""

import re

import pytest
import yaml
from helpers import NOW, Talk
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dybbt_ros.language.counts import Counts
from dybbt_ros.language.resource import ENGLISH, read_language
from dybbt_ros.language.sentence import Sentence, key
from dybbt_ros.language.times import Times

GALLEY = """
tasks:
  galley:
    description: Do a job in the galley.
    slots: {SLOTS}
"""
WORKSHOP = """
tasks:
  kiln:
    description: Set the kiln.
    examples: [set the kiln to 90 degrees]
    slots: {degrees: {type: number, min: 1, max: 900}}
  soak:
    description: Soak the clay.
    examples: [soak the clay for ten minutes]
    slots: {minutes: {type: number, min: 1, max: 900}}
  fan:
    description: Run the fan.
    examples: [run the fan]
    slots: {level: {values: ["1", "2", "3"]}}
  fetch:
    description: Fetch a tool.
    examples: [fetch a brush]
    slots:
      tool: {values: [brush, sponge, scissors]}
      count: {type: number, min: 1, max: 40, optional: true}
      shelf: {values: [bay 104, bay 320], optional: true}
  open_up:
    description: Open the workshop.
    examples: [open the workshop]
    slots: {at: {type: time}}
"""


def cases(table):
    """Each line is "words = value; words = value", with nothing after = where no value may be taken."""
    pairs = (case.split("=") for line in table.strip().splitlines() for case in line.split(";"))
    return [(text.strip(), value.strip()) for text, value in pairs]


@pytest.fixture
def spot(load):
    def readings(slots, text, language=None):
        language = language or read_language()
        domain, sentence = load(GALLEY.replace("SLOTS", slots)), Sentence(text, language)
        times = Times(domain, language, lambda: NOW)
        found = [*times.dates(sentence), *times.times(sentence, False, None)]
        found += Counts(domain, language).mentions(sentence)
        return [reading for mention in found for reading in mention.readings], sentence

    return readings


def values(found):
    return " ".join(reading.value for reading in found[0])


NUMBERS = """
three dozen = 36; half a dozen = 6; a half dozen = 6; a dozen = 12; a dozen and a half = 18; two and a half dozen = 30
a baker's dozen = 13; a couple of dozen = 24; a couple = 2; a pair = 2; a couple hundred = 200; 5 hundred and 20 = 520
a hundred and five = 105; half a million = 500000; 3 thousand = 3000; dozens =; I have a couple of questions =
minus seven = -7; negative 4.5 = -4.5; six below zero = -6; ten below = -10; \u221212 = -12; below zero =
four above zero = 4; minus two and a half = -2.5; minus point five = -0.5; ten minus two =
nine and a half = 9.5; one and a quarter = 1.25; three quarters = 0.75; two and three quarters = 2.75; a half = 0.5
point five = 0.5; two point oh five = 2.05; one point twenty five = 1.25; nought point two five = 0.25; .5 = 0.5
1 1/2 = 1.5; 7\u00bd = 7.5; meeting point five = 5; make it half as bright =; 19 point 5 = 19.5
one oh one = 101; twelve fifteen = 1215; double four = 44; three twenty = 320; four zero six = 406; 3 0 9 = 309
one two three = 123; six double oh = 600; eleven oh two = 1102; nine o four = 904; triple seven = 777; four two = 42
three twenty five = 325; oh, five = 5; oh five = 5; 3 20 =; two two twenty =; one double two = 122
"""


@pytest.mark.parametrize(("text", "value"), cases(NUMBERS))
def test_numbers(spot, text, value):
    assert values(spot("setting: {type: number}", text)) == value


@pytest.mark.parametrize("text", ["two ten inch tiles", "five o clock", "two double rooms", "two and a third towel"])
def test_neighbouring_numbers_stay_apart(text):
    assert key(text, read_language()).split()[0] in ("2", "5")


QUANTITIES = {
    "minutes: {type: number}": """
        3 hours = 180; an hour = 60; half an hour = 30; a quarter of an hour = 15; three quarters of an hour = 45
        two and a half hours = 150; two hours and a half = 150; an hour and three quarters = 105; a half hour = 30
        1 hour and 20 minutes = 80; an hour ten = 70; 1h30 = 90; 15min = 15; 120 seconds = 2; 90 seconds = 1.5
        a couple of hours = 120; a couple hours = 120; two thirds of an hour = 40; a thirty second rinse = 0.5
        5 litres =; 20 degrees =; a month =; three songs =; 40% =; wait a minute =; twice a day =; 12 thanks = 12
        two ten minute rinses = 2 10""",
    "timeout_s: {type: number}": "2 minutes 5 = 125; a minute and a half = 90; a 45 second one = 45",
    "nights: {type: number}": "a fortnight = 14; for a week = 7; 3 days = 3; a night club =",
    "grams: {type: number}": "half a kilo = 500; 1.5kg = 1500; 2 pounds = 907; 3 cups =; 2 litres =",
    "litres: {type: number, max: 9.0}": "250 ml = 0.25; 2 pints =; a litre and a half = 1.5",
    "metres: {type: number, max: 9.0}": "50 cm = 0.5; 5 foot 6 = 1.6764; 3 furlongs =; 4 miles per hour =",
    "degrees: {type: number}": "8 degrees below zero = -8; 21 degrees celsius = 21; 25 fahrenheit =; 19\u00b0 = 19",
    "heat: {type: number, description: in degrees Celsius}": "68 degrees fahrenheit = 20; 22 degrees = 22",
    "rinse: {type: number, ask: 'How many minutes?'}": "2 hours = 120",
    "count: {type: number}": "2 pints = 2; 3 cups = 3; 2 litres =; in 10 minutes =; bay 12 second floor = 12",
    "brightness: {type: number}": "50 percent = 50; 50% = 50; for 5 minutes =",
    "hours: {type: number}, minutes: {type: number}": "2 hours 10 minutes = 2 10",
}


@pytest.mark.parametrize(("slots", "text", "value"), [(s, *case) for s, t in QUANTITIES.items() for case in cases(t)])
def test_quantities(spot, slots, text, value):
    assert values(spot(slots, text)) == value


CHANGES = """up by 3; turn it down by 3; reduce it by 4; lower the heat by about 2 degrees; 3 degrees warmer; 5 more
add another 10 minutes; add 5 minutes; another half an hour; ten more minutes; turn it up 2 degrees; down 2; 2 less
take 5 minutes off; an extra 5 minutes; half an hour longer; 10 minutes earlier; two notches higher; a couple more
extend it by an hour and a half; raise the heat 2 degrees; it is 3 degrees too hot; warmer by 2; a degree cooler
bring the heat down by 2; push it back by 10 minutes; increase by 5; heat up 2 degrees; 5 extra minutes
volume down 4; drop the heat 4 degrees"""
EVERY_KIND = "degrees: {type: number}, minutes: {type: number}, at: {type: time}"


@pytest.mark.parametrize("text", re.split(r"; |\n", CHANGES))
def test_a_change_is_no_value_and_stays_unexplained(spot, text):
    readings, sentence = spot(EVERY_KIND, text)
    assert not readings
    assert not sentence.explained


NOT_CHANGES = """
down to 18 degrees = 18; turn it up to 22 degrees = 22; reduce it to 5 minutes = 5; by 6 = 18:00
pick me up by 6 = 18:00; be back by 9 = 09:00; turn it down by 6 pm = 18:00; add a 10 minute rinse = 10
warm it up 2 minutes = 2
make it warmer, 24 degrees = 24; no more than 9 minutes = 9; at 20 degrees = 20; 5 minutes or more = 5
"""


@pytest.mark.parametrize(("text", "value"), cases(NOT_CHANGES))
def test_a_target_or_a_deadline_is_no_change(spot, text, value):
    assert values(spot(EVERY_KIND, text)) == value


TIMES = """
1 at night = 01:00; 12 at night = 00:00; 11 at night = 23:00; 3 in the small hours = 03:00; noon today = 12:00
tonight at midnight = 00:00; 12 midnight = 00:00; 12 noon = 12:00; half past 12 at night = 00:30; 1 tonight = 01:00
quarter to 12 in the morning = 11:45; tonight at 2 = 02:00; tomorrow night at eleven = 23:00; 2 am tonight = 02:00
4 o'clock in the night = 04:00; three thirty at night = 03:30; for 7 tomorrow morning = 07:00; five o clock = 17:00
at seven oh five = 19:05; at twelve fifteen = 12:15; ten to midnight tonight = 23:50; 12 in the afternoon = 12:00
in an hour and ten minutes = 11:10; in two and a half hours = 12:30; 20 minutes from now = 10:20; at 18 hrs = 18:00
17 minutes past six = 18:17; an hour before noon = 11:00; for six thirty = 18:30; for an hour after 6 pm = 18:00
at oh six hundred = 06:00; at nineteen hundred hours = 19:00; at 500 litres =
from nine thirty to eleven = 09:30 11:00; at twenty and a half =; at 5 litres =; 2 in the middle of the night = 02:00
"""


@pytest.mark.parametrize(("text", "value"), cases(TIMES))
def test_times(spot, text, value):
    assert values(spot("at: {type: time}", text)) == value


DATES = """
a week from Monday = 01-14; two weeks from tomorrow = 01-17; in a fortnight = 01-16; three days after Monday = 01-10
the Friday after next = 01-11; end of the month = 01-31; the end of next month = 02-28; the last day of March = 03-31
a week on Saturday = 01-12; a week today = 01-09; Friday week = 01-11; two days before the 3rd of March = 03-01
May 3rd, 2030 = 05-03; the day before Friday = 01-03; the day after tomorrow = 01-04; in a month = 02-02
10 days from now = 01-12
the 3rd of next month = 02-03; the first Monday in May = 05-06; the last Friday of the month = 01-25; tonight = 01-02
Thursday next week = 01-10; next week on Monday = 01-07; Friday the 11th = 01-11; Friday in two weeks = 01-18
the Monday after the 3rd of March = 03-04; in a couple of days = 01-04; a week and two days from today = 01-11
for a week from Friday = 01-11; 3 nights from Friday = 01-04; in two weeks' time = 01-16; the start of June = 06-01
"""


@pytest.mark.parametrize(("text", "value"), cases(DATES))
def test_dates(spot, text, value):
    assert values(spot("day: {type: date}", text)) == f"2030-{value}"


@pytest.mark.parametrize(
    "text", ["a few days after Monday", "in a week and a half", "the 30th of next month", "midnight tonight"]
)
def test_words_that_tell_no_one_day_give_none(spot, text):
    assert "2030" not in values(spot("day: {type: date}", text))


def test_a_stay_is_not_counted_into_its_first_day(spot):
    assert values(spot("day: {type: date}, nights: {type: number}", "for a week from Friday")) == "2030-01-04 7"


def test_a_party_is_not_the_hour(spot):
    assert values(spot("at: {type: time}, people: {type: number}", "for 2 tonight at 8")) == "20:00 2"


@pytest.mark.parametrize(
    ("slots", "text"),
    [
        ("at: {type: time}", "5 at night"),
        ("day: {type: date}", "the Friday after next"),
        ("day: {type: date}", "next Friday"),
        ("day: {type: date}", "Friday night at 2"),
        ("duration: {type: number}", "2 hours"),
    ],
)
def test_a_guess_is_unsure_enough_to_be_read_back(spot, slots, text):
    (reading,), _ = spot(slots, text)
    assert reading.confidence < 0.9


@pytest.mark.parametrize(
    ("turns", "state"),
    [
        (["soak the clay for 2 hours"], {"soak": {"minutes": "120"}}),
        (["soak the clay", "an hour and a quarter"], {"soak": {"minutes": "75"}}),
        (["soak the clay for 2 litres"], {}),
        (["set the kiln to one eighty degrees", "no, up by 2"], {"kiln": {"degrees": "180"}}),
        (["run the fan at level 3", "no, down by 1"], {"fan": {"level": "3"}}),
        (["fetch a couple of sponges"], {"fetch": {"tool": "sponge", "count": "2"}}),
        (["fetch a pair of scissors"], {"fetch": {"tool": "scissors"}}),
        (["fetch a brush from bay one oh four"], {"fetch": {"tool": "brush", "shelf": "bay 104"}}),
        (["open the workshop", "six oh five"], {"open_up": {"at": "18:05"}}),
        (["open the workshop at 7 am", "no, half an hour later"], {"open_up": {"at": "07:00"}}),
    ],
)
def test_in_a_conversation(load, turns, state):
    talk = Talk(load(WORKSHOP))
    talk(*turns)
    assert talk.state == state


def test_a_language_file_without_the_tables_of_numbers_takes_the_english(spot, tmp_path):
    own = yaml.load(ENGLISH.read_text(), yaml.BaseLoader)
    for name in ("multipliers", "collectives", "denominators", "repeats", "measures", "periods", "hours_of_day"):
        del own[name]
    own["patterns"] = {name: own["patterns"][name] for name in ("time", "date")}
    own["spellings"]["dozen"] = "12"
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(own))
    found = spot(EVERY_KIND, "two dozen hours at 1 at night", read_language(tmp_path / "own.yaml"))
    assert values(found) == "01:00 1440"


WORDS = "a an half quarter third and point oh double dozen hundred minus 0 1 two twenty 99999999999 1/2 . , of in from "
WORDS += (
    "after before friday may next last month years weeks hours second night tonight by up couple 9999-12-31 31st the"
)


@settings(derandomize=True, max_examples=300, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join))
def test_any_run_of_number_words_is_read(spot, text):
    _, sentence = spot(EVERY_KIND + ", day: {type: date}", text)
    assert sentence.explained <= set(sentence.whole)
