"""Lison's multi-policy dialog manager: which policy has the floor."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.events import Activation, CognitiveState, ScoredPlan

Observation = tuple[Heard, ...]
State = TypeVar("State")

FLOOR = 0.1  # under every activation, so that an interrupted process can win the floor back
HOSTED = "hosted:"  # starts the name of a policy that a third party added
VISUAL = "visual"
EXPECTED = 0.5  # the likelihood from which a policy expects what it hears
PREEMPTED: Observation = (Heard(Act("preempted")),)  # told to a process when another takes the floor from it


class Fork(NamedTuple):
    """An abstract action: let another policy act, on a subject such as a task's name."""

    policy: str
    subject: str = ""


class Reply(NamedTuple):
    """A primitive action. One that `awaits` nothing lets an interrupted task resume in the same turn."""

    acts: tuple[Act, ...]
    decided_by: str
    awaits: bool = True
    confidence: float = 1.0
    cognitive: CognitiveState = CognitiveState()
    trigger: str = ""
    plans: tuple[ScoredPlan, ...] = ()


class Policy(Protocol[State]):
    """A first state, and the paper's five functions."""

    def start(self, subject: str) -> State: ...

    def likelihood(self, state: State, observation: Observation) -> float: ...

    def obs_update(self, state: State, observation: Observation) -> State: ...

    def select(self, state: State) -> Reply | Fork: ...

    def act_update(self, state: State, action: Reply | Fork) -> State: ...

    def activation(self, state: State) -> float: ...


@dataclass(eq=False)
class Process:
    number: int
    kind: Fork
    policy: Policy[Any]
    state: Any
    activation: float = 1.0
    children: list["Process"] = field(default_factory=list)  # the one that spoke last comes first

    def family(self) -> Iterator["Process"]:
        """This process and all that were forked from it, directly or not."""
        yield self
        for child in self.children:
            yield from child.family()


class ActivationManager:
    def __init__(self, policies: Mapping[str, Policy[Any]], top: str) -> None:
        self._policies = policies
        self._numbers = count()
        self._top = self.speaker = self._spawn(Fork(top))

    def adopt(self, policies: Mapping[str, Policy[Any]]) -> None:
        """Fork these from now on."""
        self._policies = policies
        self.dismiss_guests()
        self.settle()

    def activations(self) -> tuple[Activation, ...]:
        return tuple(Activation(p.number, *p.kind, p.activation) for p in self._top.family())

    def step(self, observation: Observation) -> Reply:
        """Algorithm 1, MAIN-EXECUTION."""
        previous, chosen = self.speaker, self._choose(observation)
        if chosen is not previous:
            previous.state = previous.policy.obs_update(previous.state, PREEMPTED)
            self._prune(self._top, sparing=chosen)
        try:
            return self._optimal_action(chosen, observation)
        finally:
            self.settle()  # a process that is cut short keeps the floor, so that a cancel goes to it

    def _choose(self, observation: Observation) -> Process:
        """Its lines 1 to 5. Normalising would not move the maximum."""
        return max(
            self._top.family(), key=lambda p: p.policy.likelihood(p.state, observation) * max(p.activation, FLOOR)
        )

    def guest_expects(self, observation: Observation) -> bool:
        """Whether a third party's policy has the floor, and expects this."""
        guest = self.speaker
        live = guest.kind.policy.startswith(HOSTED) and guest in self._top.family()
        return live and guest.policy.likelihood(guest.state, observation) >= EXPECTED

    def floor_is_taken(self) -> bool:
        """Whether a policy that keeps its own state, and so must end by itself, has the floor."""
        policy = self.speaker.kind.policy
        return self.speaker in self._top.family() and (policy == VISUAL or policy.startswith(HOSTED))

    def dismiss_guests(self) -> bool:
        """End every third party's policy. False if there was none."""
        family = list(self._top.family())
        for process in family:
            process.children = [child for child in process.children if not child.kind.policy.startswith(HOSTED)]
        return len(family) > len(list(self._top.family()))

    def settle(self) -> None:
        """Algorithm 1's lines 7 to 11: prune, and recompute the activations."""
        self._focus(self._top)
        self._prune(self._top)
        self._constrain(self._top, 1.0)

    def _optimal_action(self, process: Process, observation: Observation) -> Reply:
        """Algorithm 2, GET-OPTIMAL-ACTION. Unlike the paper's, it keeps a process's earlier children."""
        self.speaker = process
        process.state = process.policy.obs_update(process.state, observation)
        action = process.policy.select(process.state)
        process.state = process.policy.act_update(process.state, action)
        if isinstance(action, Reply):
            return action
        child = next((live for live in self._top.family() if live.kind == action), None)
        if child is None:
            child = self._spawn(action)
            process.children.append(child)
        return self._optimal_action(child, observation)

    def _spawn(self, kind: Fork) -> Process:
        policy = self._policies[kind.policy]
        return Process(next(self._numbers), kind, policy, policy.start(kind.subject))

    def _focus(self, process: Process) -> None:
        """Put the speaker's line first among its siblings."""
        process.children.sort(key=lambda child: self.speaker not in child.family())
        for child in process.children[:1]:
            self._focus(child)

    def _prune(self, process: Process, sparing: Process | None = None) -> None:
        """Drop inactive processes. Their live children pass to the parent."""
        kept = []
        for child in process.children:
            self._prune(child, sparing)
            kept += [child] if child is sparing or child.policy.activation(child.state) > 0 else child.children
        process.children = kept

    def _constrain(self, process: Process, mass: float) -> float:
        """Share out `mass`, and return what is left.

        Hierarchical: b(p) = (1 - sum of b over children(p)) * P(p | s), Algorithm 2's line 12.
        Concurrent: each sibling takes its share of what those who spoke more recently have left.
        """
        for child in process.children:
            mass = self._constrain(child, mass)
        process.activation = mass * process.policy.activation(process.state)
        return mass - process.activation


class StrictHierarchy(ActivationManager):
    """The paper's baseline: a parent is blocked until its child lets go."""

    def _choose(self, observation: Observation) -> Process:
        child = self.speaker
        holds = child in self._top.family() and child.policy.activation(child.state) >= EXPECTED
        return child if holds else self._top
