"""A simulated user's acts as plain words, so that understanding has its part in a benchmark."""

from collections.abc import Callable, Iterator, Sequence

from dybbt_ros.core.acts import DONTCARE, YES, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Decision, Hypothesis
from dybbt_ros.core.text import fill, spoken
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.user import User

PLAIN = {"affirm": "yes", "negate": "no", "book": "book it", "cancel": "cancel that", "thank": "thanks"}
FRAMES = {"number": "{value} {label}", "time": "at {value}", "date": "on {value}", "name": "my name is {value}"}


def typed(heard: Sequence[Heard], domain: Domain) -> Hypothesis:
    words = ", ".join(filter(None, (_words(act, domain) for act, _ in heard)))
    return Hypothesis(words, min(confidence for _, confidence in heard))


def converse(
    say: Callable[[Hypothesis], Decision], domain: Domain, user: User, channel: Channel
) -> Iterator[tuple[Hypothesis, Decision]]:
    """The user leaves rather than say the same thing a third time."""
    acts, said = user.open(), list[list[Act]]()
    while acts and said[-2:] != [acts, acts]:
        said.append(acts)
        yield (words := typed(channel.hear(acts, domain, user.dice), domain)), (decision := say(words))
        acts = user.answer(decision)
    yield (words := Hypothesis("goodbye")), say(words)


def _words(act: Act, domain: Domain) -> str:
    intent, name, slot, value = act
    if intent in ("remark", "refer") or not name or intent in PLAIN:
        return value or PLAIN.get(intent, "")
    task, label = domain.tasks[name], spoken(slot)
    if not slot:
        return (task.examples or [task.title])[0]
    if intent == "request":
        return f"what is the {label}"
    if intent == "same":
        return f"the same {label} as the {spoken(value)}"
    if task.slots[slot].type == "boolean":
        return f"with {label}" if value == YES else f"without {label}"
    own = task.slots[slot]
    twins = any(
        other is not own and (other.type, other.values) == (own.type, own.values) for other in task.slots.values()
    )
    frame = "the {label} is {value}" if twins else FRAMES.get(own.type, "{value}")
    return f"any {label}" if value == DONTCARE else fill(frame, {"label": label, "value": value})
