"""An endless stream of examples: labelled turns, joined, put in situations and written as a recogniser would."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dybbt_ros.language.reading.clauses import Kind
from dybbt_ros.language.reading.situation import Asked, Situation
from dybbt_ros.learning.reader.sentences import Labelled, Part

ASKED = {
    **dict.fromkeys(("idle", "moving"), Asked.NOTHING),
    "read_back": Asked.READ_BACK,
    "yes_no": Asked.YES_NO,
    "question": Asked.VALUE,
    "dictation": Asked.TEXT,
    "paused": Asked.GO_ON,
    "busy": Asked.QUEUE,
}
ANYWHERE: dict[str, float] = {
    "idle": 6,
    "moving": 6,
    "read_back": 3,
    "question": 2,
    "yes_no": 1,
    "paused": 1,
    "busy": 0.5,
}
# A turn that was written for one situation is also put in others, by these weights.
ELSEWHERE: dict[str, dict[str, float]] = {
    "any": ANYWHERE | {"dictation": 1},
    "idle": {"idle": 3, "moving": 2},
    "moving": ANYWHERE | {"moving": 16, "idle": 3, "dictation": 0.5},
    "read_back": {"read_back": 8, "yes_no": 2, "paused": 0.5, "question": 0.3, "moving": 0.3, "idle": 0.6},
    "yes_no": {"yes_no": 3, "read_back": 1},
    "name": {"question": 2, "read_back": 2, "yes_no": 1},
    "question": {"question": 8, "read_back": 1},
}
TALK = (Kind.REMARK, Kind.QUESTION, Kind.ORDER, Kind.ANSWER)
DICTATED = {Kind.ORDER, Kind.QUESTION, Kind.PROHIBITION, Kind.CONDITION, Kind.REMARK, Kind.CANCEL_NAMED}
REAL, JOINED, FRAGMENTS, NAMES = 0.18, 0.17, 0.04, 0.025  # shares of the stream
ANY_REPLY = 0.3  # a domain file words its own replies, so none of the robot's words may pass for the user's
# The kinds of two turns that are joined into one.
PAIRS = (
    *((first, second) for first in (Kind.REMARK, Kind.COURTESY, Kind.ORDER) for second in (Kind.STOP, Kind.WARNING)),
    *((Kind.STOP, second) for second in (Kind.REMARK, Kind.ORDER, Kind.COURTESY, Kind.QUESTION)),
    *((Kind.YES, second) for second in (Kind.NO, Kind.WAIT, Kind.CONDITION, Kind.PROHIBITION, Kind.CANCEL, Kind.DOUBT)),
    *((Kind.YES, second) for second in (Kind.COURTESY, Kind.YES, Kind.STOP)),
    *((Kind.ORDER, second) for second in (Kind.ORDER, Kind.ORDER, Kind.CONDITION, Kind.CONDITION, Kind.PROHIBITION)),
    *((Kind.REMARK, second) for second in (Kind.ORDER, Kind.REMARK, Kind.QUESTION, Kind.WAIT)),
    *((Kind.COURTESY, second) for second in (Kind.ORDER, Kind.QUESTION, Kind.PROHIBITION, Kind.REMARK)),
    *((Kind.NO, second) for second in (Kind.ANSWER, Kind.ORDER, Kind.COURTESY)),
    *((Kind.CANCEL, Kind.ORDER), (Kind.WAIT, Kind.QUESTION), (Kind.CONDITION, Kind.ORDER), (Kind.GO_ON, Kind.REMARK)),
)


class Example(NamedTuple):
    turn: Labelled
    situation: Situation


class Examples:
    def __init__(
        self, written: Sequence[Labelled], real: Iterable[Labelled], replies: Mapping[str, Sequence[str]]
    ) -> None:
        """`replies`: what the robot may have said in each situation."""
        self._written, self._replies = written, replies
        groups = defaultdict(list)
        real = list(real)
        self._names = [turn.text for turn in real if turn.setting == "name"]
        self._known = {_bare(words) for turn in written for _, words in turn.parts}
        for turn in (turn for turn in real if turn.setting != "name"):
            groups[turn.setting, frozenset(turn.kinds), bool(turn.said)].append(turn)
        self._real = list(groups.values())
        self._weights = [len(group) ** 0.3 for group in self._real]  # so that no one kind of turn swamps the rest
        self._clauses: dict[Kind | None, list[Labelled]] = defaultdict(list)
        for turn in written:
            if len(turn.parts) == 1 and turn.setting not in ("dictation", "busy"):
                self._clauses[turn.parts[0][0]].append(turn)
            self._clauses[Kind.CONDITION] += [Labelled((part,)) for part in turn.parts if part[0] == Kind.CONDITION]

    def draw(self, rng: random.Random) -> Example:
        shares = REAL, JOINED, FRAGMENTS, NAMES
        sources = self._any_real, self._joined, self._fragment, self._name, self._any_written
        turn = rng.choices(sources, (*shares, 1 - sum(shares)))[0](rng)
        if turn.kinds == {Kind.YES} and len(turn.text.split()) < 4 and rng.random() < 0.08:
            turn = turn._replace(parts=((Kind.QUESTION, turn.text.rstrip(".!") + "?"),))
            return self.placed(turn, rng.choice(("read_back", "paused")), rng)
        turn = _as_heard(turn, rng)
        weights = ELSEWHERE.get(turn.setting, {turn.setting: 1})
        setting = rng.choices(list(weights), list(weights.values()))[0]
        if Kind.GO_ON in turn.kinds and setting in ("read_back", "yes_no"):  # there it would be a yes
            setting = "paused"
        return self.placed(turn, setting, rng)

    def placed(self, turn: Labelled, setting: str, rng: random.Random) -> Example:
        if setting == "dictation" and turn.kinds <= DICTATED:
            turn = turn._replace(parts=((Kind.ANSWER, turn.text),))
        real = turn.said and setting == turn.setting and rng.random() < 0.4
        moving = setting in ("moving", "busy") or turn.setting == "moving"
        moving = setting != "idle" and (moving or rng.random() < 0.2)
        said = turn.said if real else rng.choice(self._replies[setting])
        if rng.random() < ANY_REPLY:
            said = rng.choice(self._written).text
        return Example(turn._replace(setting=setting), Situation(ASKED[setting], said, moving))

    def _any_real(self, rng: random.Random) -> Labelled:
        return rng.choice(rng.choices(self._real, self._weights)[0])

    def _any_written(self, rng: random.Random) -> Labelled:
        return rng.choice(self._written)

    def _fragment(self, rng: random.Random) -> Labelled:
        """A few words from the middle of other talk. They teach that what is not known for a yes is none."""
        words = rng.choice(self._clauses[rng.choice(TALK)]).text.split()
        start = rng.randrange(len(words))
        text = " ".join(words[start : start + rng.randint(2, 4)])
        return self._fragment(rng) if _bare(text) in self._known else Labelled(((None, text),), "read_back")

    def _name(self, rng: random.Random) -> Labelled:
        """A name as an answer or a correction, said or spelt."""
        name = rng.choice(self._names)
        if rng.random() < 0.35:
            name = rng.choice((" ", " ", "-", ". ")).join(name.replace(" ", "")[:12])
        answer: Part = Kind.ANSWER, rng.choice(self._replies["naming"]).format(name)
        denial: Part = Kind.NO, rng.choice(self._replies["denials"])
        return Labelled((denial, answer), "read_back") if rng.random() < 0.35 else Labelled((answer,), "name")

    def _joined(self, rng: random.Random) -> Labelled:
        kinds = rng.choice(PAIRS)
        first, second = (rng.choice(self._clauses[kind]) for kind in kinds)
        (kind, words), (other, more) = first.parts[0], second.parts[0]
        if kinds == (Kind.ORDER, Kind.ORDER):
            words, more = words.rstrip(".?!"), f"{rng.choice(self._replies['joiners'])} {more}"
        elif Kind.CONDITION in kinds:
            words = words.rstrip(".?!")
        elif words[-1].isalnum():
            words += rng.choice(",.")
        answers = kind in (Kind.YES, Kind.NO)
        return Labelled(((kind, words), (other, more)), "read_back" if answers else "moving" if first.halts else "any")


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def _as_heard(turn: Labelled, rng: random.Random) -> Labelled:
    """With or without punctuation and apostrophes, and now and then with a slip of the finger."""
    texts, style = [words for _, words in turn.parts], rng.random()
    if style < 0.4:
        marks = r"[,.!;]" if "?" in texts[-1] and len(texts[-1].split()) < 3 else r"[,.!?;]"  # "yes?" needs its mark
        texts = [re.sub(rf"{marks}+(?=\s|$)", "", words) or words for words in texts]
    elif style < 0.7 and texts[-1][-1].isalnum():
        texts[-1] += "?" if turn.parts[-1][0] == Kind.QUESTION else rng.choice("....!")
    if rng.random() < 0.1:
        texts = [words.replace("'", "") or words for words in texts]
    place = rng.randrange(len(texts))
    if rng.random() < 0.06 and (long := list(re.finditer(r"[a-z]{4,}", texts[place]))):
        words, at = texts[place], rng.randrange(*(n + d for n, d in zip(rng.choice(long).span(), (1, -1), strict=True)))
        slips = (words[at : at + 2][::-1], words[at + 1], words[at] + words[at + 1] * 2)
        texts[place] = words[:at] + rng.choice(slips) + words[at + 2 :]
    return turn._replace(parts=tuple((kind, words) for (kind, _), words in zip(turn.parts, texts, strict=True)))
