"""Gazebo's topics through its Python bindings, whose names carry a version."""

import pkgutil
import re
import sys
from importlib import import_module
from typing import Any

from dybbt_ros.core.errors import MissingError


def binding(family: str, bindings: str, module: str = "") -> Any:
    """`gz.transport` or a module of `gz.msgs`. `bindings` is a folder to look in, if they are not on the path."""
    if bindings and bindings not in sys.path:
        sys.path.append(bindings)
    try:
        names = [found.name for found in pkgutil.iter_modules(import_module("gz").__path__)]
        names += [family] * (not any(re.fullmatch(rf"{family}\d*", name) for name in names))
        return import_module(".".join(filter(None, ("gz", max(n for n in names if n.startswith(family)), module))))
    except ImportError as error:
        raise MissingError(
            f"Gazebo's Python bindings cannot be loaded ({error}). Install them, or ros_gz_bridge."
        ) from error
