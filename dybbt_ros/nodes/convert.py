"""Between the core's named tuples and the messages that have the same fields."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import dybbt_ros.msg as msg

T = TypeVar("T")
_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def to_message(value: Any, **more: Any) -> Any:
    """A named tuple as the message of the same name, with `more` fields besides its own."""
    message_type = getattr(msg, type(value).__name__)
    fields = message_type.get_fields_and_field_types()
    own = {name: _field(part, fields[name]) for name, part in value._asdict().items() if name in fields}
    return message_type(**own, **more)


def _field(value: Any, ros_type: str) -> Any:
    if hasattr(value, "_asdict"):
        return to_message(value)
    if isinstance(value, tuple):
        return [_field(item, ros_type) for item in value]
    return float(value) if "double" in ros_type else value


def ids_of(request: Any) -> dict[str, Any]:
    """What a reply repeats of its request."""
    return {"conversation": request.conversation, "turn": request.turn, "request": request.request}


def from_message(message: Any, kind: type[T]) -> T:
    return kind(**{name: _part(getattr(message, name), hint) for name, hint in _hints(kind).items()})


def _part(value: Any, hint: Any) -> Any:
    if get_origin(hint) is tuple:
        return tuple(_part(item, get_args(hint)[0]) for item in value)
    return from_message(value, hint) if hasattr(hint, "_fields") else value


def plain(value: Any) -> Any:
    """A message or one of its fields as dicts, lists and scalars."""
    if hasattr(value, "get_fields_and_field_types"):
        return {name: plain(getattr(value, name)) for name in value.get_fields_and_field_types()}
    return value if isinstance(value, str | int | float) else [plain(item) for item in value]
