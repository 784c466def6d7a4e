"""`dybbt check` and `dybbt test`."""

from pathlib import Path
from typing import Annotated

import typer

from dybbt_ros.cli import terminal
from dybbt_ros.cli.options import DataOption, DomainArgument, HoldOption, PolicyOption, SetOption


def check(
    domain: DomainArgument,
    strict: Annotated[bool, typer.Option("--strict", help="End with status 1 if there is a warning.")] = False,
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Find mistakes in a domain file, and what in it is easy to confuse."""
    from dybbt_ros import assemble
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.language.pitfalls import pitfalls
    from dybbt_ros.policies.hosted import hosted_policy

    chosen = parse_settings(settings or (), domain=domain, data=data)
    loaded = assemble.domain(chosen)
    for task in (task for task in loaded.tasks.values() if task.policy):
        hosted_policy(task)
    found = list(pitfalls(loaded, assemble.language(chosen), assemble.language_models(chosen)))
    for warning in found:
        terminal.line("warning", warning, "yellow")
    terminal.line("checked", f"{loaded.name}: {len(loaded.tasks)} tasks, no mistakes, warnings: {len(found)}")
    raise typer.Exit(int(strict and bool(found)))


def test(
    domain: DomainArgument,
    scenarios: Annotated[Path, typer.Argument(help="A YAML file of scripted conversations.")],
    policy: PolicyOption = "dual",
    hold: HoldOption = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="Show the conversations that pass, too.")] = False,
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Play scripted conversations, and end with status 1 if one does not go as it should."""
    from dybbt_ros import assemble
    from dybbt_ros.cli.scenarios import play
    from dybbt_ros.cli.session import Session
    from dybbt_ros.core.loading.scenarios import read_scenarios
    from dybbt_ros.core.settings import parse_settings

    chosen = parse_settings(settings or (), domain=domain, policy=policy, data=data).model_copy(update={"learn": False})
    scripts = read_scenarios(scenarios, assemble.domain(chosen))
    session, yes, failed = Session(chosen), assemble.language(chosen).phrases["affirm"][0], 0
    for script in scripts:
        decisions, faults = play(
            session, script.model_copy(update={"hold": hold or script.hold}), scenarios.parent, yes
        )
        failed += bool(faults)
        if faults or verbose:
            terminal.line("FAILED" if faults else "passed", script.name, "bold")
            for decision in decisions:
                terminal.line("you", decision.heard)
                terminal.line("robot", decision.say, "cyan")
            for fault in faults:
                terminal.line("but", fault, "red")
    terminal.line("passed", f"{len(scripts) - failed} of {len(scripts)}")
    raise typer.Exit(int(bool(failed)))
