"""Simulated users talking to the real turn loop."""

from collections.abc import Iterator
from random import Random

from dybbt_ros.core.domain import Task
from dybbt_ros.core.events import Decision
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.policies.dybbt.cognition import Cooccurrence
from dybbt_ros.simulation.user import Channel, User

PATIENCE = 20  # turns
REHEARSALS = 20  # dialogs a task


def play(conversation: Conversation, user: User, channel: Channel) -> Iterator[Decision]:
    """One dialog, a decision at a time. Afterwards `user.succeeded` says how it went."""
    conversation.reset()
    _take_as_done(conversation, user.task)
    acts = user.open()
    while acts and conversation.turn < PATIENCE:
        decision = conversation.respond([channel.hear(act, user.task) for act in acts])
        yield decision
        acts = user.answer(decision)


def _take_as_done(conversation: Conversation, task: Task) -> None:
    """A simulated user has one task, so the tasks that it needs are behind them."""
    for name in task.needs:
        frame = conversation.tracker.frame(name)
        frame.open, frame.succeeded = False, True


def rehearse(conversation: Conversation, rng: Random) -> Cooccurrence:
    """The slot co-occurrence matrix of a domain that has no corpus."""
    matrix = Cooccurrence()
    for task in conversation.tracker.domain.tasks.values():
        for _ in range(REHEARSALS):
            for _ in play(conversation, User(task, rng), Channel(0.0, rng)):
                matrix.record(task.name, conversation.tracker.frames[task.name].values())
    return matrix
