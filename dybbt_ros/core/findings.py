"""What `dybbt doctor` reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "warning", "error"]  # with a warning, typed dialog still works
    text: str
    fix: str = ""
