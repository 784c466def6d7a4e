"""Policies that others add: a finite-state controller in YAML, or a Python class behind an entry point."""

from collections.abc import Mapping
from importlib.metadata import entry_points
from typing import Any

from dybbt_ros.core.acts import Act
from dybbt_ros.core.domain import State, Task
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.text import suggest
from dybbt_ros.dialog.activation import Policy
from dybbt_ros.policies.finite_state import FiniteState, Node

GROUP = "dybbt_ros.policies"
CANCELLED = ""  # the name of a state that no file can give


def hosted_policy(task: Task) -> Policy[Any]:
    """A new one for each conversation."""
    if not isinstance(task.policy, str):
        return _controller(task.policy)
    known = entry_points(group=GROUP)
    if task.policy not in known.names:
        fix = suggest(task.policy, known.names) if known else f"install a package with that entry point in {GROUP}"
        raise InputError(f"The task {task.name} names the policy '{task.policy}', which is not installed. Fix: {fix}.")
    try:
        policy: Policy[Any] = known[task.policy].load()()
    except Exception as error:
        raise InputError(f"The policy '{task.policy}' of the task {task.name} cannot be made: {error!r}.") from error
    return policy


def _controller(states: Mapping[str, State]) -> FiniteState:
    """A state with no edges is final. In any other, a cancel ends it, and silence or nonsense repeats it."""
    nodes = {CANCELLED: Node({}, (Act("cancelled"),), final=True)}
    for name, (say, edges) in states.items():
        usual = {"cancel": CANCELLED, "unknown": name, "silence": name}
        edges = {**edges, **{label: target for label, target in usual.items() if label not in edges}} if edges else {}
        nodes[name] = Node(edges, (Act("say", value=say),), final=not edges)
    return FiniteState(nodes, next(iter(states)), waits=True)
