import re

import pytest
import yaml
from helpers import ROOT, Talk

from dybbt_ros.cli.scenarios import play
from dybbt_ros.cli.session import Session
from dybbt_ros.core.loading.scenarios import read_scenarios
from dybbt_ros.core.settings import Settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_domain_example_talks_as_shown(load):
    page = (ROOT / "docs/domain.md").read_text()
    talk = Talk(load(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]))
    turns = re.findall(r"you  (.*)\n  robot  (.*)", page)
    assert [(said, talk(said).say) for said, _ in turns] == turns != []


def test_the_scenario_example_passes(tmp_path):
    (file := tmp_path / "s.yaml").write_text(
        re.search(r"```yaml\n(.*?)```", (ROOT / "docs/understanding.md").read_text(), re.DOTALL)[1]
    )
    session = Session(Settings(policy="rules", learn=False))
    [scenario] = read_scenarios(file, session.domain)
    assert play(session, scenario, tmp_path, "yes")[1] == []


def test_the_parameter_file_lists_every_setting_at_its_default():
    assert (
        yaml.safe_load((ROOT / "config/params.yaml").read_text())["/**"]["ros__parameters"] == Settings().model_dump()
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
