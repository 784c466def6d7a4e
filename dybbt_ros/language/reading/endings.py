"""Clauses that end or forbid something: what they mean to end, or which value they only rule out."""

from collections.abc import Sequence

from dybbt_ros.core.acts import Act
from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import Mention, within
from dybbt_ros.language.reading.clauses import HALTING, Kind
from dybbt_ros.language.reading.turn import SURE, Part, ReadTurn
from dybbt_ros.language.reading.vocabulary import Vocabulary
from dybbt_ros.language.routing import RELATED, Router

CLAIMABLE = HALTING | {Kind.CANCEL_NAMED, Kind.PROHIBITION, Kind.GO_ON}


class Endings:
    def __init__(self, domain: Domain, router: Router, vocabulary: Vocabulary) -> None:
        self._domain, self._router, self._vocabulary = domain, router, vocabulary

    def yield_to_tasks(self, turn: ReadTurn, mentions: Sequence[Mention]) -> None:
        """A clause such as "stop the music" or "do not disturb me" is an order, if the domain has a task for that."""
        for number, part in enumerate(turn.parts):
            if part.kind in CLAIMABLE and (_is_a_value(turn, part, mentions) or self._is_a_detail(part, mentions)):
                turn.parts[number] = part._replace(kind=Kind.ANSWER)
            elif part.kind in CLAIMABLE and self._is_a_task(turn, part, mentions):
                turn.parts[number] = part._replace(kind=Kind.ORDER)

    def find(self, turn: ReadTurn, mentions: Sequence[Mention]) -> tuple[Act, range] | None:
        """The last cancel or prohibition that is more than a change of a value, with its words."""
        for part in reversed(turn.parts):
            if part.kind == Kind.CANCEL and not _corrects(turn, part.span, mentions):
                return Act("cancel"), part.span
            if part.kind in (Kind.CANCEL_NAMED, Kind.PROHIBITION) and not self._rules_out(turn, part, mentions):
                return self.act(turn, part), part.span
        return None

    def act(self, turn: ReadTurn, part: Part) -> Act:
        """Its value is the task that is meant or, if the clause names none, its words."""
        if part.kind == Kind.CANCEL:
            return Act("cancel")
        sentence, words = turn.sentence, turn.sentence.language.words
        named = self._vocabulary.named(sentence, part.span, turn.context)
        if part.kind == Kind.CANCEL_NAMED:
            return Act("cancel", value=named or turn.quote(part.span))
        # "Do not drive fast" does not forbid driving.
        rest = set(sentence.content(part.span)) - words["negators"] - words["light"]
        whole = named and not any(self._vocabulary.is_foreign(named, word) for word in rest)
        return Act("prohibit", value=named if whole else turn.quote(part.span))

    def rule_out(self, turn: ReadTurn, mentions: Sequence[Mention]) -> list[Mention]:
        """Where nothing ends, such clauses ask for no task, and the values in them are not wanted."""
        ruled_out = turn.positions(Kind.CANCEL_NAMED, Kind.PROHIBITION)
        turn.sentence.ruled_out = ruled_out
        turn.sentence.explain(ruled_out | turn.positions(Kind.CANCEL, Kind.WAIT))
        return [mention._replace(telling=False) if mention.span.start in ruled_out else mention for mention in mentions]

    def _is_a_detail(self, part: Part, mentions: Sequence[Mention]) -> bool:
        """A plain cancel names nothing, so "it is not urgent" is none where a slot is called urgent."""
        readings = (r for mention in within(mentions, part.span) if not mention.seen for r in mention.readings)
        return part.kind == Kind.CANCEL and any(
            self._domain.tasks[r.task].slots[r.slot].type == "boolean" for r in readings
        )

    def _is_a_task(self, turn: ReadTurn, part: Part, mentions: Sequence[Mention]) -> bool:
        sentence, inside = turn.sentence, within(mentions, part.span)
        content = [word for word in sentence.content(part.span) if word not in sentence.language.phrases["stop"]]
        if not (content or inside) or (part.kind == Kind.CANCEL and len(part.span) == 1):
            return False
        wording = self._router.wording(sentence, part.span, mentions)
        task = max(wording, key=wording.__getitem__)
        words = [sentence.words[n] for n in part.span if n not in sentence.explained]
        own = any(self._vocabulary.has(task, word) for word in content) or any(mention.of(task) for mention in inside)
        alike = part.kind in self._vocabulary.kinds(task)
        plain = not any(self._vocabulary.is_foreign(task, word) for word in words)
        plain = plain and part.kind not in (Kind.PROHIBITION, Kind.CANCEL)
        return wording[task] >= RELATED and own and (alike or (plain and bool(content)))

    def _rules_out(self, turn: ReadTurn, part: Part, mentions: Sequence[Mention]) -> bool:
        """As in "a tea, but don't add sugar" and "forget the coffee, make it a tea"."""
        context, inside = turn.context, within(mentions, part.span)
        if part.kind == Kind.PROHIBITION and turn.spans(Kind.ORDER, Kind.ANSWER):
            return True
        if not (context.open_tasks and inside and all(mention.of(context.current) for mention in inside)):
            return False
        slots, held = self._domain.tasks[context.current].slots, context.values.get(context.current, {})
        stated = [reading for mention in inside for reading in mention.of(context.current)]
        others = {r.slot for mention in mentions if mention not in inside for r in mention.of(context.current)}
        essential = [r.slot for r in stated if not slots[r.slot].optional and slots[r.slot].type != "boolean"]
        unheld = part.kind == Kind.PROHIBITION and all(held.get(r.slot) != r.value for r in stated)
        return unheld or not essential or not others.isdisjoint(essential)


def _is_a_value(turn: ReadTurn, part: Part, mentions: Sequence[Mention]) -> bool:
    """As "the bus stop" is, and a rare name that the reader is unsure of."""
    sentence = turn.sentence
    words = [n for n in part.span if sentence.words[n] not in sentence.language.words["determiners"]]
    covered = bool(words) and set(words) <= {n for mention in mentions for n in mention.span}
    return covered and (part.confidence < SURE or len(words) > 1)


def _corrects(turn: ReadTurn, span: range, mentions: Sequence[Mention]) -> bool:
    """As in "scratch that, a tea", and any cancel between two values of one slot."""
    held = {value for values in turn.context.values.values() for value in values.values()}
    before = {r.value: r[:2] for mention in mentions if mention.span.start < span.start for r in mention.readings}
    after = [reading for mention in mentions if mention.span.start >= span.stop for reading in mention.readings]
    after = [reading for reading in after if reading.value not in held and reading.value not in before]
    amends = turn.sentence.find(turn.sentence.language.words["amendments"]) or Kind.ANSWER in turn.kinds
    amends = amends or any(reading[:2] in before.values() for reading in after)
    return bool(amends) and any(before or reading.task == turn.context.current for reading in after)
