"""Spoken, task-oriented dialog for ROS 2 service robots."""

from pkgutil import extend_path

# The generated `msg` package is installed apart from a checkout of these sources.
__path__ = extend_path(__path__, __name__)
