"""Yes and no. A yes is a turn that agrees and takes nothing back."""

from collections.abc import Sequence

from dybbt_ros.core.acts import CERTAIN, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.language.filling import column_words
from dybbt_ros.language.mentions import Mention, within
from dybbt_ros.language.phrases import Phrase
from dybbt_ros.language.reading.clauses import TAKING_BACK, Kind
from dybbt_ros.language.reading.situation import Asked
from dybbt_ros.language.reading.turn import ReadTurn
from dybbt_ros.language.remarks import remarks

AGREES = 0.9  # the chance from which a turn is a yes
SURELY_AGREES = 0.99  # if it does not open with a word for yes, or if a question follows that "okay"
CLOSED = (Asked.READ_BACK, Asked.YES_NO, Asked.GO_ON)  # questions that a yes or a no answers
WITHOUT_VALUES = (Kind.YES, Kind.NO, Kind.DOUBT, Kind.COURTESY, Kind.WAIT, Kind.GO_ON)


class Consent:
    def __init__(self, domain: Domain, turn: ReadTurn) -> None:
        self._domain, self._turn, self._sentence = domain, turn, turn.sentence
        self._closed = turn.context.situation.asked in CLOSED
        self._opens_plainly = any(
            not span.start for span in turn.sentence.find(turn.sentence.language.phrases["affirm"])
        )
        self._agrees = turn.agrees >= (
            AGREES if self._opens_plainly and Kind.QUESTION not in turn.kinds else SURELY_AGREES
        )
        self.unanswered = False  # a question came with the yes, and no column answers it
        self.reasons: list[str] = []  # remarks that came with a no

    def real_mentions(self, mentions: Sequence[Mention]) -> list[Mention]:
        """In a yes or a "hold on", a word that is only like a value or a name is none. "No, Will" does have one."""
        kinds = {*WITHOUT_VALUES} if self._closed else {Kind.WAIT, Kind.HELP}
        kinds -= {Kind.NO} if self._sentence.find(self._sentence.language.phrases["negate"]) else set()
        sure = [part.span for part in self._turn.surely(*kinds)]
        asked = self._turn.positions(Kind.QUESTION) if self._agrees and self._closed else set()
        mentions = [m for m in mentions if m.span.start not in asked or m.of(self._turn.context.current)]
        return [m for m in mentions if not (any(m.span.start in span for span in sure) and self._is_a_guess(m))]

    def intents(self, phrases: Sequence[Phrase], mentions: Sequence[Mention]) -> list[str]:
        """Those of the set phrases, with the reader's yes and no. The words that only say so are explained."""
        turn = self._turn
        agreeing = turn.positions(Kind.YES, Kind.GO_ON) if self._closed else set()
        found = [p.intent for p in phrases if p.intent == "thank" or p.span[0] not in agreeing]
        found = [intent for intent in found if intent != "affirm"]
        if not (self._closed or mentions or self._sentence.content(self._sentence.whole) or "negate" in found):
            self._agrees |= any(phrase.intent == "affirm" for phrase in phrases)  # it can accept nothing
        if self._agrees and self._closed:
            found = [intent for intent in found if intent not in ("bye", "negate", "skip", "dontcare")]
        if self._closed:
            self._explain(mentions)
        declines = Kind.NO in turn.kinds and not self._agrees and not {"dontcare", "skip", "bye"} & set(found)
        return list(dict.fromkeys([*["affirm"] * self._opens_with_yes(), *["negate"] * declines, *found]))

    def stands(self, heard: Sequence[Heard]) -> bool:
        """Whether a yes still is one, now that the rest is understood. It may come with values, and nothing else."""
        said = self._turn.spans(*set(Kind) - {Kind.YES, Kind.COURTESY})
        gives_values = any(act.intent == "inform" and act.slot for act, _ in heard)
        return self._agrees or (gives_values and not any(map(self._sentence.content, said)))

    def _opens_with_yes(self) -> bool:
        turn = self._turn
        denies = self._sentence.find(self._sentence.language.words["negators"])
        sure = self._opens_plainly and bool(turn.surely(Kind.YES)) and not denies
        return self._agrees or (sure and Kind.ANSWER in turn.kinds and turn.kinds.isdisjoint(TAKING_BACK))

    def _explain(self, mentions: Sequence[Mention]) -> None:
        """A no may name the slot that is wrong, and a question may name a column."""
        turn, sentence, language = self._turn, self._sentence, self._sentence.language
        task = self._domain.tasks.get(turn.context.current)
        slots = task.slots.values() if task else ()
        nouns = {language.root(noun) for slot in slots for noun in language.nouns(slot.name, slot.type) | {slot.type}}
        columns = set().union(*column_words(task, language).values()) if task else set()
        sentence.explain(turn.positions(Kind.YES))
        self.reasons = list(remarks(sentence, [c for c in sentence.clauses(set()) if c[-1] in turn.positions(Kind.NO)]))
        for span in turn.spans(Kind.NO, Kind.DOUBT):
            named = {n for found in sentence.find_roots(nouns, span) for n in found}
            changes = within(mentions, span) or sentence.find(language.words["corrections"], span)
            sentence.explain(() if changes else set(span) - named)
        for span in turn.spans(Kind.QUESTION) if self._agrees else ():
            if not sentence.find_roots(columns, span):
                self.unanswered = True
                sentence.explain(span)

    def _is_a_guess(self, mention: Mention) -> bool:
        task, slot, _, confidence = mention.readings[0]
        if len(mention.span) > 1 and all(len(self._sentence.words[n]) == 1 for n in mention.span):
            return False  # it is spelt
        return confidence < CERTAIN or (not mention.seen and self._domain.tasks[task].slots[slot].type == "name")
