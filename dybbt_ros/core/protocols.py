"""The seams between the turn loop and what it is assembled from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from dybbt_ros.core.events import Command, Constraint, DialogState, Outcome, Scene
from dybbt_ros.core.view import Choice, TaskView

Floats = NDArray[np.float32]
Sight = Callable[[], Scene | None]  # None when the robot cannot see


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Floats:
        """One unit vector a text."""


class Tags(NamedTuple):
    """A tagger's logits for one text."""

    words: list[tuple[int, int]]  # where each word starts and ends, in characters
    scores: Floats  # a row for each word
    turn: Floats  # for the whole text


class Tagger(Protocol):
    def tag(self, prompt: str, text: str) -> Tags:
        """Score the words of `text`, read after `prompt`."""


class LabelModel(Protocol):
    def probabilities(self, prompt: str, labels: Sequence[str]) -> list[float]:
        """The next-token distribution after `prompt`, over one-token labels alone."""


class Answerer(Protocol):
    def log_chances(self, questions: Sequence[str], answers: Sequence[str]) -> list[list[float]]:
        """For each question, the distribution over these answers alone."""

    def write(self, questions: Sequence[str]) -> list[str]:
        """A few words in answer to each."""


class Adviser(Protocol):
    def agreement(self, questions: Sequence[str]) -> Sequence[float]:
        """For each yes-or-no question, the log-odds of yes; nothing if that is not known in time."""


class Decider(Protocol):
    def decide(self, view: TaskView) -> Choice:
        """A legal plan for this turn."""


class Verifier(Protocol):
    def ask(self, state: DialogState) -> None:
        """Start on a state, in place of any earlier one."""

    def answer(self, wait: bool) -> tuple[Constraint, ...] | None:
        """What the latest state implies: nothing if that is not known yet, and None if the verifier has failed."""


class Robot(Protocol):
    def start(self, command: Command) -> Outcome | None:
        """Start a command. None means that its outcome will be reported later."""

    def cancel(self, command: Command) -> Outcome | None:
        """Stop a command. None means that it is stopping, and that its outcome will be reported later."""

    def has_strays(self) -> bool:
        """Whether something that it was once told to do still goes on, though no command stands for it."""

    def feedback(self, command: Command) -> dict[str, str]:
        """The fields of what a running command last reported."""
