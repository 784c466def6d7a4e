"""What a public data set needs besides its domain file."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from dybbt_ros.core.acts import Act
from dybbt_ros.core.loading.table_files import read_rows
from dybbt_ros.core.tables import Row


class RecordedGoal(NamedTuple):
    values: Mapping[str, str]
    questions: tuple[str, ...]


class Dataset:
    """As it stands, an engineer's own domain: plain table files, our own acts, and no recorded goals."""

    missing_file = "give a path relative to the domain file"

    def rows(self, file: Path) -> list[Row]:
        return read_rows(file)

    def heard(self, act: Act) -> Act:
        """One of the data set's user acts as one of ours."""
        return act

    def said(self, act: Act) -> Act:
        """One of the robot's acts as the data set spells it."""
        return act

    def goals(self) -> list[RecordedGoal]:
        return []
