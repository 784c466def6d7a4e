"""Filling any ROS message from a domain file's templates, and reading one back as text."""

import re
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

import numpy as np

from dybbt_ros.core.text import PLACEHOLDER, fill, fold, number, suggest

BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}
SEQUENCE = re.compile(r"sequence<(?P<any>.+?)(?:, (?P<most>\d+))?>|(?P<fixed>.+)\[(?P<exactly>\d+)\]")

Facts = Mapping[str, str] | None


class FieldError(ValueError):
    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(problem)
        self.fix = fix


def interface(name: str) -> Any:
    """The class of `package/msg/Name`, `package/srv/Name` or `package/action/Name`."""
    package, kind, last = name.split("/")
    try:
        return getattr(import_module(f"{package}.{kind}"), last)
    except (ImportError, AttributeError) as error:
        raise FieldError(
            f"there is no ROS type {name}", f"check its name, then install and source {package}"
        ) from error


def filled(message: Any, fields: Mapping[str, Any], facts: Facts) -> Any:
    """Set a message's fields. With None for `facts`, only check that they exist and that their constants fit.

    A string or boolean whose placeholder has no value keeps its default. A number does so only if the message's type
    declares one other than 0, since a 0 that nobody gave would be taken for a place or an amount.
    """
    types = message.get_fields_and_field_types()
    for path, template in fields.items():
        name, _, rest = path.partition(".")
        if name not in types:
            raise FieldError(f"{type(message).__name__} has no field '{name}'", suggest(name, types))
        current = getattr(message if "/" in types[name] else type(message)(), name)
        value = _value(current, types[name], {rest: template} if rest else template, facts, name)
        if value is not None:
            setattr(message, name, value)
    return message


def _value(current: Any, ros_type: str, template: Any, facts: Facts, name: str) -> Any:
    if sequence := SEQUENCE.fullmatch(ros_type):
        return _sequence(current, sequence, template, facts, name)
    if "/" in ros_type:
        if not isinstance(template, dict):
            raise FieldError(f"'{name}' is a {ros_type}", "give its own fields, as a mapping")
        return filled(current or interface(ros_type.replace("/", "/msg/"))(), template, facts)
    if not isinstance(template, str):
        raise FieldError(f"'{name}' is a single {ros_type}", "give one value, in quotes if it has braces")
    unfilled = [placeholder for placeholder in PLACEHOLDER.findall(template) if fold(placeholder) not in (facts or ())]
    if unfilled and facts is not None and "string" not in ros_type and ros_type != "boolean":
        if current in (None, 0, b"\0"):
            problem = f"'{name}' needs a number, and {{{unfilled[0]}}} has no value"
            raise FieldError(problem, "make its slot needed, or give it a default")
        return current
    if unfilled and ("string" not in ros_type or PLACEHOLDER.fullmatch(template)):
        return None
    try:
        return _scalar(fill(template, facts or {}), ros_type)
    except (ValueError, KeyError) as error:
        raise FieldError(f"the value for '{name}' is no {ros_type}", f"give a {ros_type}") from error


def _sequence(current: Any, kind: re.Match[str], template: Any, facts: Facts, name: str) -> list[Any] | None:
    least, most = int(kind["exactly"] or 0), int(kind["exactly"] or kind["most"] or 1_000_000)
    if not isinstance(template, list) or not least <= len(template) <= most:
        raise FieldError(f"'{name}' is a {kind[0]}", "give a list of the right length")
    element = kind["any"] or kind["fixed"]
    declared = {} if "/" in element else dict(enumerate(current.tolist() if hasattr(current, "tolist") else current))
    items = [_value(declared.get(n), element, item, facts, name) for n, item in enumerate(template)]
    given = [item for item in items if item is not None]
    return given if len(given) >= least else None


def _scalar(text: str, ros_type: str) -> Any:
    if "string" in ros_type:
        if (bound := re.search(r"\d+", ros_type)) and len(text.encode()) > int(bound[0]):
            raise ValueError(text)
        return text
    if ros_type == "boolean":
        return BOOLEANS[fold(text)]
    if (value := number(text)) is None:
        raise ValueError(text)
    if ros_type in ("float", "double"):
        return float(value)
    limits = np.iinfo("uint8" if ros_type == "octet" else ros_type)  # rclpy would let an overflow wrap around
    if value != int(value) or not limits.min <= value <= limits.max:
        raise ValueError(text)
    return bytes([int(value)]) if ros_type == "octet" else int(value)


def as_text(message: Any, prefix: str = "", roughly: bool = False) -> Iterator[tuple[str, str]]:
    """Each field's dotted path and value. `roughly` rounds as a person would in speaking."""
    for name, ros_type in message.get_fields_and_field_types().items():
        value = getattr(message, name)
        if SEQUENCE.fullmatch(ros_type):
            yield prefix + name, ", ".join(map(_text, value[:20]))
        elif "/" in ros_type:
            yield from as_text(value, f"{prefix}{name}.", roughly)
        else:
            rounded = roughly and isinstance(value, float)
            yield prefix + name, _text(round(value, 0 if abs(value) >= 2 else 1) if rounded else value)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.7g}" if isinstance(value, float) else str(value)
