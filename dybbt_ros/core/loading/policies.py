"""A task that has a policy of its own."""

from collections.abc import Mapping

from dybbt_ros.core.domain import State
from dybbt_ros.core.loading.document import Document, Where
from dybbt_ros.core.loading.schema import TaskSpec


def own_policy(document: Document, where: Where, spec: TaskSpec) -> str | Mapping[str, State]:
    own = "policy" if spec.policy else "states"
    for key in sorted(spec.model_fields_set - {"description", "examples", "needs", own}):
        document.fail((*where, key), f"a task with '{own}' has no use for this", "remove one of them")
    for name, state in spec.states.items():
        for label, target in state.next.items():
            document.require((*where, "states", name, "next", label), "state", target, spec.states)
    return spec.policy or {name: State(state.say, state.next) for name, state in spec.states.items()}
