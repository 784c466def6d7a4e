"""How something was said: unfinished, urgently, about others, after a wake phrase, or in the robot's own words."""

from rapidfuzz import fuzz

from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key

ALIKE = 75  # out of 100
SHORTEST_ECHO = 3  # words; fewer may well be an answer that repeats a choice


def is_unfinished(language: Language, text: str) -> bool:
    words = key(text, language).split()
    whole = " ".join(words[-3:]) in language.set_phrases or " ".join(words[-2:]) in language.set_phrases
    dangling = len(words) > 1 and words[-1] in language.words["dangling"]
    return dangling and not whole and not text.rstrip().endswith("?")


def is_urgent(language: Language, text: str) -> bool:
    """Whether a word for stop stands by itself, as in "whoa, stop" and "stop, there is a", but not "stop at the"."""
    sentence = Sentence(text, language)
    clauses = [sentence.words[clause.start : clause.stop] for clause in sentence.clauses(set())]
    return any(clause and set(clause) <= set(language.phrases["stop"]) for clause in clauses)


def is_about_others(language: Language, text: str) -> bool:
    """As in "she said she would bring coffee to the lobby"."""
    return bool(Sentence(text, language).places("overheard"))


def after_wake_phrase(language: Language, phrase: str, text: str) -> str | None:
    """What follows the phrase, which may come after a word or two; None if it is not there."""
    tokens = [token for token in Sentence(text, language).tokens if token.word not in PUNCTUATION]
    wanted = key(phrase, language).split()
    spans = [(start, start + len(wanted) + more) for start in range(3) for more in (0, 1, -1)]
    scores = {
        stop: fuzz.ratio("".join(wanted), "".join(token.word for token in tokens[start:stop]))
        for start, stop in reversed(spans)
        if start < stop <= len(tokens)
    }
    stop = max(scores, key=scores.__getitem__, default=0)
    return text[tokens[stop - 1].end :].lstrip(" ,.!?") if scores and scores[stop] >= ALIKE + 5 else None


def without_echo(language: Language, said: str, text: str) -> str:
    """What follows the end of the robot's own sentence, where a text starts with that."""
    own = key(said, language).split()
    tokens = [token for token in Sentence(text, language).tokens if token.word not in PUNCTUATION]
    scores = {
        count: fuzz.ratio(" ".join(token.word for token in tokens[:count]), " ".join(own[-count:]))
        for count in range(min(len(tokens), len(own) + 2), min(SHORTEST_ECHO, len(own)) - 1, -1)
        if count
    }
    count = max(scores, key=lambda count: (scores[count] >= ALIKE) * count * scores[count] ** 4, default=0)
    return text[tokens[count - 1].end :].lstrip(" ,.!?") if scores and scores[count] >= ALIKE else text
