"""Acts such as cancel and repeat, in words that no list holds."""

from dybbt_ros.core.protocols import Embedder
from dybbt_ros.language.advice import Consultation
from dybbt_ros.language.resource import Language

CLOSE, WORTH_ASKING = 0.7, 0.42  # cosines
AGREED = 0.5  # log-odds


class Meanings:
    def __init__(self, language: Language, embedder: Embedder) -> None:
        self._embedder, self._question = embedder, language.doubts.same
        self._examples = [(intent, text) for intent, texts in language.meanings.items() for text in texts]
        self._vectors = embedder.embed([text for _, text in self._examples])

    def intent(self, text: str, model: Consultation) -> str:
        """The act that the text amounts to, or ""."""
        cosines = self._vectors @ self._embedder.embed([text])[0]
        (intent, example), best = self._examples[cosines.argmax()], cosines.max()
        if WORTH_ASKING <= best < CLOSE:
            return intent if max(model.ask(self._question, text, [example]), default=0) > AGREED else ""
        return intent if best >= CLOSE else ""
