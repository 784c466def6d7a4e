import re

import pytest
import typer
import yaml
from helpers import ROOT, Desk, Talk, dybbt

from dybbt_ros.cli.main import app
from dybbt_ros.cli.scenarios import play
from dybbt_ros.cli.session import Session
from dybbt_ros.core.loading.scenarios import read_scenarios
from dybbt_ros.core.settings import Settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_first_domain_passes_its_check_and_its_scenario(tmp_path):
    for name, text in zip(("snacks.yaml", "scenarios.yaml"), examples("first-domain.md"), strict=True):
        (tmp_path / name).write_text(text)
    assert dybbt("check", "snacks.yaml", cwd=tmp_path)[0] == 0
    assert dybbt("test", "snacks.yaml", "scenarios.yaml", cwd=tmp_path)[:2] == (0, " passed  1 of 1\n")


def test_the_nav2_example_tells_its_progress(tmp_path):
    (file := tmp_path / "d.yaml").write_text(examples("robot.md")[0])
    (desk := Desk(file)).robot.news = {"distance_remaining": "12"}
    assert desk("take me to the kitchen", "yes", "how far is it?").say == "12 metres to go."
    assert desk.finish().say == "Here is the kitchen."


def test_every_command_and_option_in_the_docs_exists():
    commands = typer.main.get_command(app).commands
    shown = [
        found
        for page in PAGES
        for found in re.findall(r"(?:^|[`/ ])dybbt ([a-z-]+)([^`#\n|]*)", page.read_text(), re.M)
    ]
    for verb, rest in shown:
        known = {name for option in commands[verb].params for name in (*option.opts, *option.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", rest)) <= known | {"--help"}, verb
    assert {verb for verb, _ in shown} >= {"demo", "bench", "doctor", "replay"}


def test_the_domain_example_talks_as_shown(load):
    page = (ROOT / "docs/first-domain.md").read_text()
    talk = Talk(load(examples("first-domain.md")[0]))
    turns = re.findall(r"you  (.*)\n  robot  (.*)", page)
    assert [(said, talk(said).say) for said, _ in turns] == turns != []


def test_the_scenario_example_passes(tmp_path):
    (file := tmp_path / "s.yaml").write_text(examples("understanding.md")[0])
    session = Session(Settings(policy="rules", learn=False))
    [scenario] = read_scenarios(file, session.domain)
    assert play(session, scenario, tmp_path, "yes")[1] == []


def test_the_robot_halts_as_shown_and_the_rehearsal_passes(tmp_path):
    turns = re.findall(r"you  (.*)\n  robot  (.*)", (ROOT / "docs/safety.md").read_text())
    desk = Desk("lobby")
    assert [(said, desk(said).say) for said, _ in turns] == turns != []
    (file := tmp_path / "s.yaml").write_text(examples("safety.md")[0])
    session = Session(Settings(domain="lobby", policy="rules", learn=False))
    assert play(session, *read_scenarios(file, session.domain), tmp_path, "yes")[1] == []


def test_the_parameter_file_lists_every_setting_at_its_default():
    assert (
        yaml.safe_load((ROOT / "config/params.yaml").read_text())["/**"]["ros__parameters"] == Settings().model_dump()
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text()):
        file = page.parent / (name or page.name)
        assert file.exists()
        headings = re.findall(r"^#+ (.*)", file.read_text(), re.M) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], name
