"""Resolve a domain file's names, and check what its shape cannot."""

import re
from collections.abc import Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from dybbt_ros.core.acts import NO, VISION, YES
from dybbt_ros.core.dataset import Dataset
from dybbt_ros.core.domain import Domain, Run, Slot, Task
from dybbt_ros.core.loading.document import Document, Where
from dybbt_ros.core.loading.msdialog import MsDialog
from dybbt_ros.core.loading.multiwoz import MultiWoz
from dybbt_ros.core.loading.policies import own_policy
from dybbt_ros.core.loading.rules import read_rules
from dybbt_ros.core.loading.schema import FORMAT, DomainSpec, RunSpec, SlotSpec, TaskSpec, validate
from dybbt_ros.core.loading.summaries import label, summary_rows
from dybbt_ros.core.loading.templates import check_templates
from dybbt_ros.core.loading.uses import fit_to_uses
from dybbt_ros.core.loading.watch import DomainWatch, Reading
from dybbt_ros.core.rules import Rule
from dybbt_ros.core.tables import Row, Table, magnitude
from dybbt_ros.core.text import PLACEHOLDER, fold

DATASETS = {"": Dataset, "multiwoz": MultiWoz, "msdialog": MsDialog}
NAMESPACES = {"action": "action", "service": "srv", "topic": "msg"}
ROS_NAME = re.compile(r"(~?/)?[A-Za-z_]\w*(/[A-Za-z_]\w*)*", re.ASCII)


class Defaults(NamedTuple):
    """What the language gives a domain. Its file may override the first two."""

    replies: Mapping[str, str]
    vision: Mapping[str, Mapping[str, tuple[str, ...]]]
    summary_rows: frozenset[str]


def load_domain(file: Path, defaults: Defaults, data: Path | None = None) -> DomainWatch:
    """Read a domain file and its tables, and again whenever they change. `data` holds the table files."""

    def read() -> Reading:
        document, folder = Document(file), data or file.parent
        spec = validate(document, DomainSpec)
        if spec.format > FORMAT:
            document.fail(("format",), f"this release reads formats up to {FORMAT}", "upgrade dybbt_ros")
        files = [folder / source for source in spec.tables.values() if isinstance(source, str)]
        return files, lambda: _Loader(document, spec, folder, defaults).domain()

    return DomainWatch(file, read)


class _Loader:
    def __init__(self, document: Document, spec: DomainSpec, folder: Path, defaults: Defaults) -> None:
        self.document, self.spec, self.defaults = document, spec, defaults
        self.warnings: list[str] = []
        self.fail, self._known = document.fail, document.require
        self.dataset = DATASETS[self.spec.dataset]()
        self.tables = {name: self._table(name, source, folder) for name, source in self.spec.tables.items()}

    def domain(self) -> Domain:
        tasks = {name: self._task(name, spec) for name, spec in self.spec.tasks.items()}
        replies = self.defaults.replies
        try:
            TopologicalSorter({name: task.needs for name, task in tasks.items()}).prepare()
        except CycleError as error:
            cycle = error.args[1]
            self.fail(("tasks", cycle[0], "needs"), f"these need each other: {', '.join(cycle)}", "remove one need")
        rules: list[Rule] = []
        for task in tasks.values():
            own = list(read_rules(self.document, task, self.spec.tasks[task.name].rules, tasks))
            check_templates(self.document, task, own, tasks)
            rules += own
        if self.spec.human_help:
            self._known(("human_help",), "task", self.spec.human_help, tasks)
        for name, template in self.spec.replies.items():
            self._known(("replies", name), "reply", name, replies)
            for placeholder in PLACEHOLDER.findall(template):
                self._known(("replies", name), "placeholder", placeholder, PLACEHOLDER.findall(replies[name]))
        for name, values in self.spec.vision.items():
            if len(values) < 2:
                self.fail(("vision", name), "a property needs two values or more", "list them")
        plain = self.spec.model_dump(include={"replies", "questions_per_turn", "human_help"})
        name, vision = self.spec.name or self.document.file.stem, self.spec.vision or self.defaults.vision
        tasks = fit_to_uses(tasks, rules, self.warnings)
        return Domain(
            name, tasks, vision, dataset=self.dataset, rules=tuple(rules), warnings=(*self.warnings,), **plain
        )

    def _column(self, where: Where, table: Table, name: str) -> str:
        self._known(where, f"column in the table {table.name} named", table.column(name) or name, table.columns)
        return table.column(name)

    def _table(self, name: str, source: object, folder: Path) -> Table:
        where = ("tables", name)
        if isinstance(source, str):
            if not (folder / source).is_file():
                self.fail(where, f"there is no file {folder / source}", self.dataset.missing_file)
            source = self.dataset.rows(folder / source)
        if not isinstance(source, list) or not source:
            self.fail(where, "a table needs at least one row", "list rows, or name a CSV or JSON file that has some")
        for number, row in enumerate(source):
            if not isinstance(row, dict) or not all(isinstance(cell, str) for cell in row.values()):
                self.fail((*where, number), "a row must map columns to text", "write {name: value, other: value}")
        return Table(name, source if self.spec.dataset else self._without_summaries(name, source))

    def _without_summaries(self, table: str, rows: list[Row]) -> list[Row]:
        """A row that the domain file speaks of is meant as a value."""
        slots = [slot for task in self.spec.tasks.values() for slot in task.slots.values()]
        meant = {fold(value) for slot in slots for value in (slot.default, *slot.synonyms) if value}
        found = summary_rows(rows, self.defaults.summary_rows)
        if not (dropped := {n for n in found if meant.isdisjoint(map(fold, rows[n].values()))}):
            return rows
        self.warnings.append(
            f"{table}: the row '{label(rows[min(dropped)]) or min(dropped) + 1}' is taken for a summary, and such rows "
            "are left out. Delete it or, if it is a real value, give it a synonym."
        )
        return [row for n, row in enumerate(rows) if n not in dropped]

    def _task(self, name: str, spec: TaskSpec) -> Task:
        where = ("tasks", name)
        if name == VISION or not name:
            self.fail(where, "this name is reserved", "rename the task")
        for needed in spec.needs:
            self._known((*where, "needs"), "task", needed, self.spec.tasks)
        for slot in spec.book or ():
            self._known((*where, "book"), "slot", slot, spec.slots)
        if spec.policy or spec.states:
            return Task(
                name,
                spec.description,
                {},
                spec.examples,
                needs=spec.needs,
                policy=own_policy(self.document, where, spec),
            )
        search = self._search(where, spec)
        slots = {
            n: self._slot((*where, "slots", n), n, slot, search.get("search"), n in (spec.book or ()))
            for n, slot in spec.slots.items()
        }
        run = self._run((*where, "run"), spec.run) if spec.run else None
        plain = spec.model_dump(include={"examples", "confirm", "needs", "read_back", "done", "progress", "turn_limit"})
        if spec.progress and not (run and run.kind == "action"):
            self.fail((*where, "progress"), "only an action reports progress", "give the task a run with an action")
        return Task(name, spec.description, slots, run=run, **search, **plain)

    def _search(self, where: Where, spec: TaskSpec) -> dict[str, Any]:
        """The parts of a task that concern its table."""
        if not spec.search:
            for key in ("answers", "book", "key", "volunteer", "tell"):
                if getattr(spec, key) != TaskSpec.model_fields[key].default:
                    self.fail((*where, key), "this needs a table", "add 'search: TABLE'")
            return {}
        self._known((*where, "search"), "table", spec.search, self.tables)
        table, book = self.tables[spec.search], () if spec.book is None and spec.run else spec.book
        if spec.tell and book is None:
            self.fail((*where, "tell"), "this is told after a booking", "add 'book:', or list it in 'answers:'")
        return {
            "search": table,
            "answers": {self._column((*where, "answers"), table, c): words for c, words in spec.answers.items()},
            "key": spec.key and self._column((*where, "key"), table, spec.key),
            "volunteer": spec.volunteer,
            "book": book,
            "tell": tuple(self._column((*where, "tell"), table, column) for column in spec.tell),
        }

    def _slot(self, where: Where, name: str, spec: SlotSpec, search: Table | None, for_booking: bool) -> Slot:
        if sum(part is not None for part in (spec.values, spec.values_from, spec.type)) != 1:
            self.fail(where, "a slot needs exactly one of values, values_from and type", "give one of them")
        if spec.type != "number" and (spec.min is not None or spec.max is not None):
            self.fail(where, "min and max are for numbers", "add 'type: number' or remove them")
        if spec.min is not None and spec.max is not None and spec.min > spec.max:
            self.fail((*where, "min"), "min is above max", "swap them")
        if spec.open and spec.type:
            self.fail((*where, "open"), "open is for listed values", "remove it")
        sources = tuple(self._source((*where, "values_from"), reference) for reference in spec.values_from or ())
        columns = [table.values(column) for table, column in sources]
        values = columns[0] if len(columns) == 1 else tuple(dict.fromkeys(chain(*columns)))
        values = (YES, NO) if spec.type == "boolean" else spec.values or values
        slot = Slot(name, spec.type or "choice", values, minimum=spec.min, maximum=spec.max, sources=sources)
        for value in spec.synonyms:
            self._known((*where, "synonyms", value), "value", slot.spellings.get(fold(value), value), values)
        slot = replace(
            slot,
            synonyms={slot.spellings[fold(value)]: words for value, words in spec.synonyms.items()},
            **spec.model_dump(include={"open", "optional", "description", "ask", "cues"}),
            **self._filter(where, slot, spec, search, for_booking),
        )
        if spec.default and not slot.canonical(spec.default):
            self.fail((*where, "default"), f"the slot cannot hold '{spec.default}'", "give one of its values")
        return replace(slot, default=slot.canonical(spec.default) or "")

    def _source(self, where: Where, reference: str) -> tuple[Table, str]:
        name, dot, column = reference.partition(".")
        if not dot:
            self.fail(where, f"'{reference}' names no column", "write TABLE.COLUMN")
        self._known(where, "table", name, self.tables)
        table = self.tables[name]
        if not table.values(column := self._column(where, table, column)):
            self.fail(where, f"the column {column} is empty", "fill it in")
        return table, column

    def _filter(self, where: Where, slot: Slot, spec: SlotSpec, table: Table | None, booking: bool) -> dict[str, Any]:
        """How a slot filters its task's table."""
        if table is None or not spec.filter:
            if spec.column or spec.compare != "equal":
                fix = "remove 'filter: false'" if table else "add 'search: TABLE' to the task"
                self.fail(where, "column and compare need a table to filter", fix)
            return {}
        if booking and not spec.column:
            return {}
        implied = next((column for source, column in slot.sources if source is table), slot.name)
        if not spec.column and not table.column(implied):
            self.fail(
                where, f"the table {table.name} has no column '{implied}'", "add 'column:', or list it in 'book:'"
            )
        column = self._column((*where, "column"), table, spec.column or implied)
        ordered = spec.compare != "equal" or slot.type in ("number", "time", "date")
        for cell in table.values(column):
            if ordered and magnitude(cell) is None:
                problem = f"'{cell}' in the column {column} cannot be compared"
                self.fail(where, problem, "write numbers as 2.5, times as 19:30 and dates as 2030-01-31")
            if slot.type == "boolean" and fold(cell) not in (YES, NO):
                self.fail(where, f"'{cell}' in the column {column} is not yes or no", "write yes or no")
        return {"column": column, "compare": "same" if ordered and spec.compare == "equal" else spec.compare}

    def _run(self, where: Where, spec: RunSpec) -> Run:
        kinds = [kind for kind in NAMESPACES if getattr(spec, kind)]
        if len(kinds) != 1:
            self.fail(where, "run needs exactly one of action, service and topic", "give one, with its ROS name")
        kind, name, parts = kinds[0], getattr(spec, kinds[0]), spec.type.split("/")
        if not ROS_NAME.fullmatch(name):
            self.fail((*where, kind), f"'{name}' is not a ROS name", "use letters, digits, _ and /")
        if parts[1:-1] not in ([], [NAMESPACES[kind]]) or len(parts) < 2 or not all(map(str.isidentifier, parts)):
            self.fail((*where, "type"), f"'{spec.type}' is no {kind} type", f"write PACKAGE/{NAMESPACES[kind]}/Name")
        full_type = f"{parts[0]}/{NAMESPACES[kind]}/{parts[-1]}"
        origin, exclusive = (self.document.file, self.document.lines[where]), kind == "action" and not spec.alongside
        return Run(kind, name, full_type, spec.fields, spec.timeout_s, exclusive, origin)
