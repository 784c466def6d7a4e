"""What a robot has learnt, in one SQLite file: every write is atomic, and processes may share it."""

import os
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.dialog.trust import Record
from dybbt_ros.policies.dybbt.cognition import cell
from dybbt_ros.policies.dybbt.lessons import BUFFER_SIZE, Lesson, worth_distilling

FORMAT = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS visits (cell TEXT PRIMARY KEY, count INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS buffer (id INTEGER PRIMARY KEY, lesson TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS hearings (band INTEGER PRIMARY KEY, hits REAL NOT NULL, total REAL NOT NULL);
CREATE TABLE IF NOT EXISTS promotions (id INTEGER PRIMARY KEY, folder TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
Statement = tuple[str, Sequence[Any]]


class Memory:
    """A robot must talk on with a full disk, so a fault raises nothing. It is left in `problem`, to be shown."""

    def __init__(self, folder: str = "") -> None:
        self.folder = Path(folder or Path(os.environ.get("ROS_HOME") or "~/.ros") / "dybbt").expanduser()
        self.problem = ""

    def require(self) -> None:
        """For a command that is of no use without it."""
        if self.problem:
            raise InputError(self.problem)

    def visits(self) -> dict[str, int]:
        """Those made on this robot, without the adapter's own."""
        return dict(self._run(("SELECT cell, count FROM visits", ())))

    def lessons(self) -> list[Lesson]:
        return [Lesson.load(text) for (text,) in self._run(("SELECT lesson FROM buffer ORDER BY id", ()))]

    def witness(self, view: TaskView, choice: Choice) -> None:
        work: list[Statement] = [
            (
                "INSERT INTO visits VALUES (?, 1) ON CONFLICT(cell) DO UPDATE SET count = count + 1",
                [cell(view.cognitive)],
            )
        ]
        if lesson := worth_distilling(view, choice):
            work.append(("INSERT INTO buffer (lesson) VALUES (?)", [lesson.dump()]))
            work.append(("DELETE FROM buffer WHERE id <= (SELECT max(id) FROM buffer) - ?", [BUFFER_SIZE]))
        self._run(*work)

    def hearings(self) -> Record:
        return {band: (hits, total) for band, hits, total in self._run(("SELECT * FROM hearings", ()))}

    def keep_hearings(self, record: Record) -> None:
        self._run(*(("REPLACE INTO hearings VALUES (?, ?, ?)", (band, *counts)) for band, counts in record.items()))

    def adapter(self) -> Path | None:
        """The one promoted last."""
        latest = self._run(("SELECT folder FROM promotions ORDER BY id DESC LIMIT 1", ()))
        return next((self.folder / name for (name,) in latest), None)

    def promote(self, adapter: Path) -> None:
        self._run(("INSERT INTO promotions (folder) VALUES (?)", [str(adapter.relative_to(self.folder))]))

    def roll_back(self) -> None:
        self._run(("DELETE FROM promotions WHERE id = (SELECT max(id) FROM promotions)", ()))

    def _run(self, *statements: Statement) -> Iterable[Any]:
        """One transaction. Returns the last statement's rows."""
        file = self.folder / "learned.db"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(file, timeout=1.0)) as database, database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise sqlite3.DatabaseError("it is from a later release of dybbt_ros")
                if not version:
                    database.executescript(SCHEMA)
                rows = [database.execute(*statement).fetchall() for statement in statements]
        except (sqlite3.Error, OSError) as error:
            self.problem = f"Nothing learnt is kept: cannot use {file} ({error}). Set memory to another folder."
            return []
        self.problem = ""
        return rows[-1]
