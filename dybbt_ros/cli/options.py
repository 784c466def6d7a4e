"""Arguments that several verbs take."""

from typing import Annotated

import typer

DomainArgument = Annotated[str, typer.Argument(help="A domain file, or the name of a bundled one, such as hotel.")]
PolicyOption = Annotated[str, typer.Option(help="What decides in a task: dual, system1, system2 or rules.")]
DataOption = Annotated[str, typer.Option(help="The folder of the domain's table files, if not the domain file's own.")]
InspectorOption = Annotated[bool, typer.Option("--inspector", help="Serve the inspector page on loopback.")]
SetOption = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Any other setting.")]
HoldOption = Annotated[
    bool, typer.Option("--hold", help="Keep each command under way until it is finished or stopped.")
]
