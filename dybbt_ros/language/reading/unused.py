"""What a request holds that its task has no use for. Such a part is named, and the task is then read back."""

from collections.abc import Iterator, Sequence

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.reading.clauses import Kind
from dybbt_ros.language.reading.turn import ReadTurn
from dybbt_ros.language.reading.vocabulary import Vocabulary

PLAIN = frozenset({Kind.ORDER, Kind.ANSWER, Kind.COURTESY, Kind.YES, Kind.NO})
MOST_NAMED = 3


class Unused:
    def __init__(
        self, known: tuple[Domain, Vocabulary], turn: ReadTurn, mentions: Sequence[Mention], heard: Sequence[Heard]
    ) -> None:
        (self._domain, self._vocabulary), self._turn, self._sentence = known, turn, turn.sentence
        tasks = [act.task for act, _ in heard if act.task in self._domain.tasks] or turn.context.open_tasks[-1:]
        self._tasks, self._about_a_task = list(dict.fromkeys(tasks)), any(act.task for act, _ in heard)
        filled = {act[1:3] for act, _ in heard}
        used = [any(reading[:2] in filled for reading in mention.readings) or mention.seen for mention in mentions]
        self._values = [mention.span for mention, is_used in zip(mentions, used, strict=True) if is_used]
        self._spare = {n for mention, is_used in zip(mentions, used, strict=True) if not is_used for n in mention.span}
        self._fitting = {mention.span.start for mention in mentions if any(map(mention.of, self._tasks))}
        self._remarks = [act.value for act, _ in heard if act.intent == "remark"]
        self._agrees = any(act.intent == "affirm" for act, _ in heard)

    def acts(self) -> list[Heard]:
        """One for each part that can be named, or else one with no value if the turn is not plain."""
        spans = [*self._conditions(), *self._orders(), *self._beside_values()] if self._tasks else []
        spans = [span for n, span in enumerate(spans) if not any(span[-1] in earlier for earlier in spans[:n])]
        named = [self._turn.quote(span) for span in sorted(spans, key=lambda span: span.start)][:MOST_NAMED]
        unread = [task for task in self._tasks if self._domain.tasks[task].confirm != "always"]
        return [Heard(Act("unused", value=words)) for words in named or [""] * (not all(map(self._is_plain, unread)))]

    def _conditions(self) -> Iterator[range]:
        """A condition or a prohibition is used only if it gave a slot its value."""
        for span in self._turn.spans(Kind.CONDITION, Kind.PROHIBITION):
            own = any(Kind.CONDITION in self._vocabulary.kinds(task) for task in self._tasks)
            said = self._left(span) or self._sentence.ruled_out.intersection(span)
            own = own and all(
                any(self._vocabulary.has(task, word) for task in self._tasks) for word in self._left(span)
            )
            if said and not (own or self._has_a_value(span)):
                yield span

    def _orders(self) -> Iterator[range]:
        """An order beside the one that was understood, as in "bring me a towel and shut the window"."""
        for span in self._turn.spans(Kind.ORDER) if self._about_a_task or self._agrees else ():
            beside = self._agrees or len(self._turn.spans(Kind.ORDER, Kind.ANSWER)) > 1
            remarked = any(self._turn.quote(span) in remark for remark in self._remarks)
            foreign = self._foreign(span)
            beside = beside and not self._fitting.intersection(span)
            if beside and not remarked and not self._has_a_value(span) and 2 * len(foreign) > len(self._left(span)):
                yield span

    def _beside_values(self) -> Iterator[range]:
        """A count that no slot takes, as in "three towels", and one more thing, as in "water and a sandwich"."""
        sentence, words = self._sentence, self._sentence.language.words
        for span in self._values:
            before = span.start - 1
            if (
                sentence.word(before).isdigit()
                and sentence.word(before) != "1"
                and self._left(range(before, span.start))
            ):
                yield range(before, span.stop)
            if sentence.word(span.stop) in words["listing"] and sentence.word(span.stop + 1) in words["determiners"]:
                end = span.stop + 2
                while self._foreign(range(end, end + 1)):
                    end += 1
                if end > span.stop + 2 and span.stop + 2 in self._turn.positions(Kind.ORDER, Kind.ANSWER) - self._spare:
                    yield range(span.stop + 1, end)

    def _is_plain(self, task: str) -> bool:
        """An order or an answer with no word but values, the task's own and courtesies."""
        turn, sentence, vocabulary = self._turn, self._sentence, self._vocabulary
        used = turn.positions(Kind.COURTESY, Kind.YES, Kind.NO).union(sentence.explained, *self._values)
        words = [sentence.words[n] for n in sentence.whole if n not in used]
        if turn.only(Kind.ANSWER):
            words = [word for word in words if word not in sentence.language.words["prepositions"]]
        foreign = any(all(vocabulary.is_foreign(one, word) for one in self._tasks) for word in words)
        if foreign or self._spare or not turn.kinds <= PLAIN | vocabulary.kinds(task) | self._honoured():
            return False
        asks = turn.kinds & (vocabulary.kinds(task) | {Kind.ORDER}) and any(vocabulary.asks_for(task, w) for w in words)
        return bool(asks) or task in turn.context.open_tasks or Act("offerbook", task) in turn.context.said

    def _honoured(self) -> set[Kind]:
        return {Kind.CONDITION} if all(map(self._has_a_value, self._turn.spans(Kind.CONDITION))) else set()

    def _has_a_value(self, span: range) -> bool:
        return any(value.start in span or value[-1] in span for value in self._values)

    def _left(self, span: range) -> list[str]:
        """The words with content that nothing has used."""
        sentence = self._sentence
        spare = [sentence.words[n] for n in span if n in self._spare]
        return spare + (sentence.content(span) if span.stop <= len(sentence.words) else [])

    def _foreign(self, span: range) -> list[str]:
        left = (word for word in self._left(span) if word not in self._sentence.language.words["light"])
        return [word for word in left if all(self._vocabulary.is_foreign(task, word) for task in self._tasks)]
