"""What passes between the parts. Most have a ROS message with the same name and fields."""

from enum import Enum
from typing import Literal, NamedTuple

from dybbt_ros.core.acts import Act

MOST_OBJECTS = 10  # in a scene
# Of a command that neither succeeded nor failed. `unstoppable` is a kind that cannot be stopped; `unstopped` could be.
Instead = Literal["", "stopped", "lost", "unstopped", "unstoppable"]


class Hypothesis(NamedTuple):
    text: str
    confidence: float = 1.0


class Chance(NamedTuple):
    value: str
    probability: float


class Property(NamedTuple):
    name: str
    chances: tuple[Chance, ...]  # likeliest first


class SceneObject(NamedTuple):
    box: tuple[float, ...]  # left, top, right, bottom, as shares of the image
    properties: tuple[Property, ...]
    id: int = 0  # the same for as long as the object is tracked; 0 if it is not

    def chances(self, name: str) -> tuple[Chance, ...]:
        return next((found.chances for found in self.properties if found.name == name), ())


class Scene(NamedTuple):
    objects: tuple[SceneObject, ...]  # left to right


class SlotValue(NamedTuple):
    task: str
    slot: str
    value: str
    probability: float = 1.0
    evidence: str = ""  # what it was inferred from; "" if the user stated it


class Turn(NamedTuple):
    speaker: str  # user or robot
    text: str


class DialogState(NamedTuple):
    """The conversation so far: everything that the verifier needs."""

    task: str
    values: tuple[SlotValue, ...]
    remarks: tuple[str, ...]
    reference: str
    turns: tuple[Turn, ...] = ()
    earlier: tuple[SlotValue, ...] = ()  # of this task's last command


class Constraint(NamedTuple):
    """A value that went unsaid and survived cross-examination."""

    task: str
    slot: str
    value: str
    confidence: float
    evidence: str
    source_task: str = ""
    source_value: str = ""


class Examination(NamedTuple):
    """What the judge made of one claim."""

    slot: str
    value: str
    evidence: str
    questions: tuple[str, ...]  # none for a claim that is held against the record
    chances: tuple[float, ...]  # that it is true, after each answer
    stands: bool


class Command(NamedTuple):
    """An accepted task. `facts` are the values of its templates' placeholders."""

    conversation: str
    turn: int
    task: str
    slots: tuple[SlotValue, ...]
    facts: dict[str, str]
    exclusive: bool = False  # no other such command may run beside it

    @property
    def key(self) -> tuple[str, int, str]:
        """What identifies it. Its facts may change with the tables."""
        return self.conversation, self.turn, self.task

    @property
    def request(self) -> tuple[str, dict[str, str]]:
        """Its task, and each slot's value."""
        return self.task, {value.slot: value.value for value in self.slots}


class CommandState(str, Enum):
    WAITING = "waiting"  # for another command to end
    RUNNING = "running"
    STOPPING = "stopping"  # the robot has been told to stop it, and has not yet done so
    PAUSED = "paused"  # stopped, and kept until the user says whether to go on
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    CANCELLED = "cancelled"
    LOST = "lost"  # how it ended is not known


class CommandStatus(NamedTuple):
    command: Command
    state: str
    reason: str = ""


class Outcome(NamedTuple):
    """How a command ended, or that it goes on after a stop. `results` are the fields that the robot sent back."""

    command: Command
    succeeded: bool
    results: dict[str, str]
    instead: Instead = ""
    reason: str = ""  # for an engineer


class Activation(NamedTuple):
    process: int
    policy: str
    subject: str
    value: float


class CognitiveState(NamedTuple):
    """DyBBT's c_t."""

    progress: float = 0.0
    uncertainty: float = 0.0
    dependency: float = 0.0


class ScoredPlan(NamedTuple):
    strategy: str
    moves: tuple[str, ...]
    score: float


class StageTime(NamedTuple):
    stage: str
    ms: float


class Decision(NamedTuple):
    """What the robot decided in one turn, and why."""

    conversation: str
    turn: int
    heard: str
    understood: tuple[Act, ...]
    acts: tuple[Act, ...]
    say: str
    policy: str
    decided_by: str
    confidence: float
    cognitive: CognitiveState
    trigger: str
    plans: tuple[ScoredPlan, ...]
    commands: tuple[Command, ...]
    latency_ms: float
    understood_by: str = "fast"
    speaker: str = ""
    stages: tuple[StageTime, ...] = ()
    cancelled: tuple[Command, ...] = ()
