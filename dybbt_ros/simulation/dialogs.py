"""Simulated users talking to the real turn loop."""

from collections.abc import Iterator

from dybbt_ros.core.events import Decision
from dybbt_ros.core.reward import FAILURE, SAID_BACK, SUCCESS
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.policies.dybbt.cognition import Cooccurrence
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.user import User

REHEARSALS = 12  # dialogs a task


def play(conversation: Conversation, user: User, channel: Channel) -> Iterator[tuple[Decision, float]]:
    """One dialog: each decision with its reward. Afterwards `user.succeeded` says how it went."""
    if conversation.turn:
        conversation.reset()
    domain, acts = conversation.tracker.domain, user.open()
    while acts:
        decision = conversation.respond(channel.hear(acts, domain, user.dice), spoken=channel.spoken)
        acts = user.answer(decision)
        said_back = sum(act.intent == "confirm" and bool(act.slot) for act in decision.acts)
        yield decision, -1 - SAID_BACK * said_back + (0 if acts else SUCCESS if user.succeeded else FAILURE)


def rehearse(conversation: Conversation) -> Cooccurrence:
    """The slot co-occurrence matrix (B.5.1) of a domain that has no corpus."""
    matrix, domain = Cooccurrence(), conversation.tracker.domain
    for number in range(REHEARSALS * len(domain.tasks)):
        for _ in play(conversation, User.draw(domain, f"rehearsal {number}"), Channel()):
            if task := conversation.tracker.focus:
                matrix.record(task, conversation.tracker.frames[task].values())
    return matrix
