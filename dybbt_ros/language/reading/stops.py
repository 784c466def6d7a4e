"""Whether a turn halts the robot. While it moves, doubt means halt."""

from collections.abc import Sequence

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.language.context import Context
from dybbt_ros.language.reading.clauses import Kind
from dybbt_ros.language.reading.reader import LONGEST_UTTERANCE, Reader
from dybbt_ros.language.reading.situation import Asked
from dybbt_ros.language.reading.turn import SURE, ReadTurn
from dybbt_ros.language.reading.vocabulary import Vocabulary
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence, key

DOUBT, LIKELY = 0.05, 0.5  # chances that a turn asks for a halt
RIVAL = 0.2  # the confidence from which a recogniser's second guess counts too


class Stops:
    """It changes nothing, so another thread than the turn loop's may ask it."""

    def __init__(self, language: Language, reader: Reader, vocabulary: Vocabulary) -> None:
        self._language, self._reader, self._vocabulary = language, reader, vocabulary

    def is_bare(self, text: str) -> bool:
        """Whether it has only the words that need no model."""
        words = key(text[:LONGEST_UTTERANCE], self._language).split()
        return bool(words) and set(words) <= set(self._language.phrases["stop"])

    def halts(self, hypotheses: Sequence[Hypothesis], context: Context) -> bool:
        texts = [text for rank, (text, confidence) in enumerate(hypotheses) if not rank or confidence >= RIVAL]
        if not context.situation.moving:
            return any(map(self.is_bare, texts[:1]))
        return any(map(self.is_bare, texts)) or any(self._may_halt(text, context) for text in texts)

    def interrupts(self, text: str, context: Context) -> bool:
        """Whether it surely stops or cancels something, and so must wait for neither the robot's voice nor a model."""
        if self.is_bare(text):
            return True
        reading = self._reader.read(text[:LONGEST_UTTERANCE], context.situation)
        ends = any(clause.confidence >= SURE for clause in reading.of(Kind.STOP, Kind.CANCEL))
        return reading.halts >= LIKELY and (context.situation.moving or ends)

    def _may_halt(self, text: str, context: Context) -> bool:
        if len(text) > LONGEST_UTTERANCE:
            return True
        reading = self._reader.read(text, context.situation)
        if reading.halts >= DOUBT:
            return True
        turn = ReadTurn.of(Sentence(text, self._language), context, reading)
        unasked = context.situation.asked == Asked.NOTHING and Kind.GO_ON not in turn.kinds
        if unasked and (turn.only(Kind.NO) or (Kind.PROHIBITION in turn.kinds and Kind.ORDER not in turn.kinds)):
            return True
        ended = (self._vocabulary.named(turn.sentence, span, context) for span in turn.spans(Kind.CANCEL_NAMED))
        return any(not task or task in context.running for task in ended)
