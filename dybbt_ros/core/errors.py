"""Errors that a user can act on. Each is shown as one message, with no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class DybbtError(Exception):
    """A fault in the user's input or set-up."""


class DomainError(DybbtError):
    """A mistake in a domain file or one of its tables."""

    def __init__(self, file: Path, line: int, problem: str, fix: str) -> None:
        super().__init__(f"{file}:{line}: {problem}. Fix: {fix}.")


class InputError(DybbtError):
    """A turn, recording, image or setting that cannot be used. Nothing has changed."""


class ModelError(DybbtError):
    """A model or adapter that cannot be loaded."""


class ServerError(ModelError):
    """The model server is down, late, or has sent what cannot be used. It may recover."""


class MissingError(DybbtError):
    """Hardware or an optional extra that is not there."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the imports of an optional extra: say how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingError(
            f"The '{extra}' extra is not installed (no module named {error.name}). "
            f'Run pip install ".[{extra}]" in the dybbt_ros folder.'
        ) from error
