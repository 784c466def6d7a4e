"""`dybbt doctor`."""

from functools import partial
from typing import Annotated

import typer

from dybbt_ros.cli import terminal
from dybbt_ros.cli.options import DataOption, DomainArgument, SetOption
from dybbt_ros.core.errors import DybbtError
from dybbt_ros.core.findings import Finding

STYLES = {"ok": "green", "warning": "yellow", "error": "red"}


def doctor(
    domain: DomainArgument = "hotel",
    namespace: Annotated[str, typer.Option(help="Of the running nodes.")] = "dialog",
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Check the installation, the hardware and any running nodes, and say how to fix what is wrong."""
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.doctor.checks import CHECKS, topics

    chosen, failed = parse_settings(settings or (), domain=domain, data=data), False
    checks = {check.__name__: check for check in CHECKS} | {"topics": partial(topics, namespace=namespace)}
    for subject, check in checks.items():
        findings: list[Finding] = []
        try:
            findings.extend(check(chosen))
        except DybbtError as error:
            findings.append(Finding("error", str(error)))
        except Exception as error:  # a broken library is just what this command is for
            findings.append(Finding("error", f"The check failed: {error!r}.", "Install the package again."))
        for level, text, fix in findings:
            terminal.line(level, f"{subject}: {text}", STYLES[level])
            if fix:
                terminal.line("fix", fix)
            failed |= level == "error"
    raise typer.Exit(failed)
