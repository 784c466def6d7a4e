"""`dybbt check` and `dybbt test`."""

import pytest
from helpers import LIBRARY, ROOT, dybbt

from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.loading.scenarios import read_scenarios

MUDDLED = """
tasks:
  tea: {description: Bring a hot drink., examples: [bring me a hot drink]}
  coffee: {description: Fetch a hot drink., examples: [fetch me a hot drink]}
  swap:
    description: Swap two shelves.
    slots:
      first: {values: [top, stop], synonyms: {top: [upper], stop: [upper]}}
      second: {values: [top, bottom]}
"""


def test_check_names_what_is_easy_to_confuse(tmp_path):
    (file := tmp_path / "muddled.yaml").write_text(MUDDLED)
    status, out, _ = dybbt("check", file, "--strict")
    assert status == 1
    for warning in (
        "tea and coffee are easy",
        "swap has no examples",
        "only order tells",
        "'upper' may mean",
        "'stop'",
    ):
        assert warning in out


def test_check_reports_a_mistake_with_its_line(tmp_path):
    (file := tmp_path / "broken.yaml").write_text(MUDDLED.replace("examples", "exampels"))
    status, _, err = dybbt("check", file)
    assert (status, "broken.yaml:3: " in err) == (2, True)


def test_the_ward_s_conversations_pass():
    folder = ROOT / "test/data/scenarios"
    status, out, err = dybbt("test", folder / "ward.yaml", folder / "ward_scenarios.yaml", "--policy", "rules")
    assert (status, out.split()) == (0, ["passed", "55", "of", "55"]), out + err


def test_a_conversation_that_goes_wrong_is_shown(tmp_path):
    (file := tmp_path / "s.yaml").write_text(
        "- {name: fine, turns: [{text: 'which shelf is Dune on?', says: '04'}]}\n"
        "- {name: hasty, turns: [a desk in the attic], state: {reserve_desk: {seats: 2}}, commands: [reserve_desk]}\n"
    )
    status, out, _ = dybbt("test", LIBRARY, file, "--policy", "rules")
    assert status == 1
    assert all(part in out for part in ("hasty", "How many seats?", "seats is '', not '2'", "it ran []", "1 of 2"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "must be a list"),
        ("- {name: a, turns: [hello]}", "expects nothing"),
        ("- {name: a, turns: [hello], unset: [join.membr]}", "write 'join.member'"),
        ("- {name: a, turns: [hello], sayz: [hi]}", "write 'says'"),
        ("- {name: a, turns: [{imag: x.png}], says: [hi]}", "write 'image'"),
        ("- {name: a, turns: [{image: x.png}], says: [hi]}", "no file x.png"),
    ],
)
def test_a_scenario_that_could_not_fail_is_refused(library, tmp_path, text, problem):
    (file := tmp_path / "s.yaml").write_text(text)
    with pytest.raises(DomainError, match=problem):
        read_scenarios(file, library)
