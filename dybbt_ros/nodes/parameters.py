"""Settings as a node's parameters."""

from collections.abc import Iterable
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.settings import Settings, parse_settings

BOUNDS = {"minimum": "at least", "exclusiveMinimum": "above", "maximum": "at most"}


def declare(node: Any, names: Iterable[str], defaults: Settings) -> None:
    """The types are dynamic, so that `2` serves for `2.0`. A bad value that is set later is refused."""
    schema = Settings.model_json_schema()["properties"]
    for name in names:
        field = schema[name]
        limits = [f"one of {', '.join(field['enum'])}" if "enum" in field else field["type"]]
        limits += [f"{words} {field[key]}" for key, words in BOUNDS.items() if key in field]
        texts = {"description": field["description"], "additional_constraints": ", ".join(limits)}
        node.declare_parameter(name, getattr(defaults, name), ParameterDescriptor(**texts, dynamic_typing=True))
    node.add_on_set_parameters_callback(_check)


def read(node: Any, names: Iterable[str]) -> Settings:
    return parse_settings(**{name: node.get_parameter(name).value for name in names})


def _check(parameters: list[Any]) -> Any:
    try:
        parse_settings(**{one.name: one.value for one in parameters if one.name in Settings.model_fields})
    except InputError as error:
        return SetParametersResult(successful=False, reason=str(error))
    return SetParametersResult(successful=True)
