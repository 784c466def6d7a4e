"""Where a policy practises: some domains, their users, and recognisers of every quality."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, Protocol

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Decision
from dybbt_ros.core.protocols import Decider
from dybbt_ros.core.reward import FAILURE
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.dialog.trust import Trust
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.dialogs import play
from dybbt_ros.simulation.domains import generate_domain
from dybbt_ros.simulation.reticence import Reticence
from dybbt_ros.simulation.user import User

SITTING = 30  # dialogs with one recogniser, which the tracker gets to know
NOISES = (0.0, 0.0, 0.05, 0.1, 0.2, 0.3, 0.3, 0.3, 0.4)


class Converse(Protocol):
    def __call__(self, domain: Domain, decider: Decider, *, trust: Trust) -> Conversation: ...


class Step(NamedTuple):
    """One decision of the policy's, with the reward up to its next."""

    view: TaskView
    choice: Choice
    reward: float
    tasks_left: int


class Episode(NamedTuple):
    user: User
    decisions: list[Decision]
    steps: list[Step]
    reward: float


def generated(name: str, count: int) -> list[Domain]:
    """Sets with different names have no domain in common."""
    return [generate_domain(f"{name} {number}") for number in range(count)]


class World:
    def __init__(self, domains: Sequence[Domain], converse: Converse, reticence: Reticence | None = None) -> None:
        self._domains, self._converse, self._reticence = domains, converse, reticence
        self._goals = {domain: domain.dataset.goals() for domain in domains}

    @property
    def recorded(self) -> int:
        """How many goals came with the domains' data."""
        return sum(map(len, self._goals.values()))

    def sitting(self, decider: Decider, seed: str) -> list[Episode]:
        """A few dialogs through a recogniser drawn at random."""
        rng = Random(seed)
        noise, flat = rng.choice(NOISES), rng.random() < 0.35
        deletions = rng.choice((0.0, 0.0, noise / 8))
        channel = Channel(noise, deletions, flat, rng.choice((0.6, 1.0, 1.0, 2.5)))
        return list(self.play(decider, channel, SITTING, seed, rng.sample(self._domains, min(len(self._domains), 6))))

    def play(
        self, decider: Decider, channel: Channel, dialogs: int, seed: str, domains: Sequence[Domain] = ()
    ) -> Iterator[Episode]:
        """The same seed gives every policy the same users. Recorded goals are taken in turn, in a shuffled order."""
        recorder, trust, domains = _Recorder(decider), Trust(), domains or self._domains
        conversations = [self._converse(domain, recorder, trust=trust) for domain in domains]
        goals = [Random(seed).sample(self._goals[domain], len(self._goals[domain])) for domain in domains]
        for number in range(dialogs):
            lap, which = divmod(number, len(domains))
            goal = goals[which][lap % len(goals[which])] if goals[which] else None
            user = User.draw(domains[which], f"{seed} {number}", goal, self._reticence)
            yield recorder.episode(conversations[which], user, channel)


class _Recorder:
    def __init__(self, decider: Decider) -> None:
        self._decider = decider
        self._made: list[tuple[TaskView, Choice]] = []

    def decide(self, view: TaskView) -> Choice:
        self._made.append((view, self._decider.decide(view)))
        return self._made[-1][1]

    def episode(self, conversation: Conversation, user: User, channel: Channel) -> Episode:
        decisions, total, left = [], 0.0, len(user.pursuits)
        steps: list[Step] = []
        for decision, reward in play(conversation, user, channel):
            steps += [Step(view, choice, 0.0, left) for view, choice in self._made]
            self._made.clear()
            if steps:
                steps[-1] = steps[-1]._replace(reward=steps[-1].reward + reward)
            decisions.append(decision)
            total, left = total + reward, sum(not pursuit.succeeded for pursuit in user.pursuits)
        conversation.reset()
        return Episode(user, decisions, steps, total if decisions else FAILURE)
