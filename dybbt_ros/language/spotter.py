"""Every mention in a sentence. Earlier kinds take words from later ones."""

from collections.abc import Callable
from datetime import date

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.context import Context
from dybbt_ros.language.lexicon import Lexicon
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.names import Names
from dybbt_ros.language.quantities import Quantities
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence


class Spotter:
    def __init__(self, domain: Domain, language: Language, today: Callable[[], date]) -> None:
        self._domain = domain
        self._lexicon = Lexicon(domain, language)
        self._quantities = Quantities(domain, language, today)
        self._names = Names(domain, language, self._lexicon.ordinary)

    def mentions(self, sentence: Sentence, context: Context) -> list[Mention]:
        task = self._domain.tasks.get(context.current)
        awaited = [task.slots[slot].type for slot in context.awaited(task)] if task else []
        found = [*self._names.cued(sentence, "name_cues", any_case=True)]
        wants_name = awaited[:1] == ["name"] and not found
        found += self._quantities.dates(sentence)
        held = context.values.get(task.name, {}).items() if task and task.name in context.open_tasks else ()
        hours = [int(value[:2]) for slot, value in held if task and task.slots[slot].type == "time" and ":" in value]
        found += self._quantities.times(sentence, "time" in awaited, next(iter(hours), None))
        # Asked for their own name, a visitor may well share it with someone in a table.
        found += self._names.bare(sentence, any_case=True) if wants_name else ()
        found += self._lexicon.exact(sentence)
        found += self._names.cued(sentence, "introductions", any_case=wants_name)
        found += self._lexicon.inexact(sentence)
        found += self._names.cued(sentence, "name_prepositions", any_case=False)
        found += self._quantities.numbers(sentence)
        if task and context.checking(task.name) and any(slot.type == "name" for slot in task.slots.values()):
            found += self._names.bare(sentence, any_case=False)
        return sorted(found, key=lambda mention: mention.span.start)
