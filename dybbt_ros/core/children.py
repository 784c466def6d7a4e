"""Other programs, run so that none is left behind."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress

GRACE_S = 0.8


@contextmanager
def running(
    command: Sequence[str], environment: Mapping[str, str], quiet: bool = False
) -> Iterator[subprocess.Popen[bytes]]:
    """A program that ends with the block, together with all that it has started. It never writes to stdout."""
    output = subprocess.DEVNULL if quiet else sys.__stderr__
    child = subprocess.Popen(
        command,
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        start_new_session=True,
    )
    try:
        yield child
    finally:
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(child.pid, signal.SIGINT)
            child.wait(GRACE_S)
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


class Supervisor:
    """The programs that last as long as this one. A command is `in_charge` of its model server; a lone node is not."""

    def __init__(self) -> None:
        self.in_charge, self._children = False, ExitStack()

    def start(self, command: Sequence[str], environment: Mapping[str, str]) -> subprocess.Popen[bytes]:
        return self._children.enter_context(running(command, environment))

    def close(self) -> None:
        self._children.close()


supervisor = Supervisor()
