"""A YAML file in which every scalar is text and every part knows its line."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

import yaml

from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.text import suggest

Where = tuple[str | int, ...]
MOST_BYTES = 5_000_000
MOST_PARTS = 500_000  # with aliases expanded
MOST_DEPTH = 30


def read_text(file: Path, most_bytes: int) -> str:
    try:
        if file.stat().st_size > most_bytes:
            raise DomainError(file, 1, f"the file is over {most_bytes // 1_000_000} MB", "make it smaller")
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DomainError(file, line, "this is not UTF-8 text", "save the file as UTF-8") from error
    except OSError as error:
        raise DomainError(file, 1, f"cannot read the file ({error.strerror})", "check its path and rights") from error


class Document:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.lines: dict[Where, int] = {(): 1}
        text = read_text(file, MOST_BYTES)
        try:
            root = yaml.compose(text, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            raise _syntax_error(file, text, error) from error
        except (yaml.YAMLError, RecursionError) as error:
            raise DomainError(file, 1, "this is not a YAML text file", "save it as plain UTF-8 text") from error
        self.data = self._plain(root, ()) if root else {}

    def require(self, where: Where, kind: str, name: str, known: Collection[str]) -> None:
        if name not in known:
            self.fail(where, f"there is no {kind} '{name}'", suggest(name, known))

    def fail(self, where: Where, problem: str, fix: str) -> NoReturn:
        known = max((where[:n] for n in range(len(where) + 1) if where[:n] in self.lines), key=len)
        place = ".".join(part for part in known if isinstance(part, str))
        raise DomainError(self.file, self.lines[known], f"{place}: {problem}" if place else problem, fix)

    def _plain(self, node: yaml.Node, where: Where) -> Any:
        if len(self.lines) > MOST_PARTS or len(where) > MOST_DEPTH:
            self.fail(where[:2], "too large or too deep once aliases are expanded", "put long tables in CSV files")
        if isinstance(node, yaml.ScalarNode):
            return node.value.replace("\N{NO-BREAK SPACE}", " ").strip()
        if isinstance(node, yaml.SequenceNode):
            self.lines.update({(*where, n): item.start_mark.line + 1 for n, item in enumerate(node.value)})
            return [self._plain(item, (*where, n)) for n, item in enumerate(node.value)]
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.fail(where, "a key must be plain text", "put text that starts with { or [ in quotes")
            self.lines[(*where, key.value)] = key.start_mark.line + 1
            if key.value in found:
                self.fail((*where, key.value), "this key is given twice", "rename or remove one of them")
            if key.value == "<<" and isinstance(value, yaml.MappingNode):
                merged |= self._plain(value, (*where, "<<"))
            else:
                found[key.value] = self._plain(value, (*where, key.value))
        return merged | found


def _syntax_error(file: Path, text: str, error: yaml.MarkedYAMLError) -> DomainError:
    unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    line = mark.line if mark else 0
    near = "".join(text.split("\n")[max(line - 3, 0) : line + 1])
    if "\t" in near or "\N{NO-BREAK SPACE}" in near:
        fix = "use plain spaces here and just above, not tabs or no-break spaces"
    elif unclosed:
        fix = "close the bracket or quote that opens here, and put text with ? : , or { in quotes"
    else:
        fix = "check the indentation, and put text that holds ': ' or starts with { in quotes"
    return DomainError(file, line + 1, f"invalid YAML ({error.problem})", fix)
