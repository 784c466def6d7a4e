"""CSV and JSON tables as people save them."""

import csv
import io
import json
from pathlib import Path
from typing import Any

from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.loading.document import read_text
from dybbt_ros.core.tables import Row
from dybbt_ros.core.text import fold

MOST_BYTES = 100_000_000
DELIMITERS = ",;\t|"


def read_rows(file: Path) -> list[Row]:
    if file.suffix.lower() not in (".csv", ".tsv", ".txt", ".json"):
        raise DomainError(file, 1, "a table must be a CSV or JSON file", "export it as CSV")
    if file.suffix.lower() == ".json":
        return json_rows(file, read_json(file))
    return _csv_rows(file, read_text(file, MOST_BYTES))


def read_json(file: Path) -> Any:
    """Numbers stay as they are written."""
    try:
        return json.loads(read_text(file, MOST_BYTES), parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        line, problem = getattr(error, "lineno", 1), getattr(error, "msg", "nested too deeply")
        raise DomainError(file, line, f"invalid JSON ({problem})", "correct the syntax there") from error


def json_rows(file: Path, rows: object) -> list[Row]:
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise DomainError(file, 1, "a JSON table must be a list of objects", 'write [{"name": "..."}, ...]')
    return [{key.strip(): _cell(value) for key, value in row.items()} for row in rows]


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return "" if value is None else " ".join(str(value).replace("\0", " ").split())


def _lines(file: Path, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """The rows that hold anything but a Markdown fence, each with its line number."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        numbered = [(reader.line_num, [_cell(cell) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise DomainError(file, reader.line_num, f"invalid CSV ({error})", "check the quotes there") from error
    return [(number, cells) for number, cells in numbered if any(cells) and not cells[0].startswith("```")]


def delimiter_of(text: str) -> str:
    """The one that splits the most of the first lines."""
    sample = text.splitlines()[:20]

    def splits(delimiter: str) -> tuple[int, int]:
        widths = [len(cells) for cells in csv.reader((line[:10_000] for line in sample), delimiter=delimiter)]
        split = [width for width in widths if width > 1]
        return len(split), -len(set(split))

    return max(DELIMITERS, key=splits)


def _csv_rows(file: Path, text: str) -> list[Row]:
    lines = _lines(file, text, delimiter_of(text))
    if not lines:
        return []
    widths = [1 + sum(map(bool, cells[1:])) for _, cells in lines]  # an index column has no name
    # Titles above the header fill fewer cells than most rows do.
    usual = sorted(widths)[len(widths) // 2]
    start = next(n for n, width in enumerate(widths) if width >= usual)
    (header_line, header), body = lines[start], lines[start + 1 :]
    names = [fold(name) for name in header if name]
    if len(set(names)) < len(names):
        raise DomainError(file, header_line, "two columns have the same name", "rename one of them")
    for number, cells in body:
        if any(cells[len(header) :]):
            problem = f"this row has {len(cells)} cells but the header has {len(header)}"
            raise DomainError(file, number, problem, "put a cell that holds the delimiter in double quotes")
    return [
        {name: cell for name, cell in zip(header, cells, strict=False) if name} for _, cells in body if cells != header
    ]
