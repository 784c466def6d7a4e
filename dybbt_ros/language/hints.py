"""A domain's words, as the speech and vision models are told of them."""

from itertools import chain, zip_longest

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.text import fill
from dybbt_ros.language.resource import Language

MOST_VALUES_A_SLOT = 100


def vocabulary(domain: Domain) -> list[str]:
    """Values that each bring a new word, a slot at a time in turn, since only so many fit in a prompt."""
    lists = [
        s.values[:MOST_VALUES_A_SLOT] for t in domain.tasks.values() for s in t.slots.values() if s.type == "choice"
    ]
    seen: set[str] = set()
    chosen = []
    for value in filter(None, chain.from_iterable(zip_longest(*lists))):
        if not seen.issuperset(value.split()):
            seen.update(value.split())
            chosen.append(value)
    return chosen


def fixed_replies(domain: Domain, language: Language) -> list[str]:
    """The texts that the robot may say. Those sentences of them that have no placeholder are said just so."""
    texts = [text for task in domain.tasks.values() for text in (task.done, *(s.ask for s in task.slots.values()))]
    return [*language.replies.values(), *domain.replies.values(), *texts]


def captions(domain: Domain, language: Language) -> dict[str, dict[str, list[str]]]:
    """For each property and value, a caption for it and for each synonym."""
    return {
        name: {
            value: [
                fill(language.captions["kind" if name == "kind" else "other"], {"value": w}) for w in (value, *words)
            ]
            for value, words in values.items()
        }
        for name, values in domain.vision.items()
    }
