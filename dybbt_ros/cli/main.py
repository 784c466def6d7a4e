"""The entry point. Each verb imports what it needs when it runs, so that `--help` loads no model library."""

import io
import signal
import sys

import typer

from dybbt_ros.cli import (
    bench,
    chat,
    check,
    demo,
    distill,
    doctor,
    evaluate,
    figure2,
    prefetch,
    replay,
    serve,
    sim,
    train,
    up,
)
from dybbt_ros.core.children import supervisor
from dybbt_ros.core.errors import DybbtError

app = typer.Typer(
    help="Spoken, task-oriented dialog for ROS 2 service robots.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo.demo)
app.command()(chat.chat)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(up.up)
app.command()(sim.sim)
app.command()(check.check)
app.command()(check.test)
app.command()(prefetch.prefetch)
app.command()(doctor.doctor)
app.command()(replay.replay)
app.command()(serve.serve)
app.command()(bench.bench)
app.command()(train.train)
app.command()(train.train_reader)
app.command()(evaluate.evaluate)
app.command()(sim.evaluate_vision)
app.command()(figure2.evaluate_control)
app.command()(evaluate.tune_rules)
app.command()(distill.distill)
app.command()(distill.rollback)


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))  # so that its children end too
    supervisor.in_charge = True
    try:
        app()
    except DybbtError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    finally:
        supervisor.close()
