"""Whether a sentence points back to something said before."""

from collections.abc import Iterable

from dybbt_ros.core.text import spoken
from dybbt_ros.language.sentence import Sentence

POINTING = ("there", "person", "near", "both", "in_time", "everyone")


def points_back(sentence: Sentence, span: range, other_tasks: Iterable[str]) -> bool:
    """By a word such as "there" or "the same", or by naming another task: "from the hotel"."""
    language = sentence.language
    if any(sentence.places(pattern, span) for pattern in POINTING):
        return True
    if any(sentence.word(found.stop).isalpha() for found in sentence.places("same", span) if sentence.free(found)):
        nouns = {language.root(word) for words in language.kinds.values() for word in words}
        if sentence.find_roots(nouns, span) or sentence.find(language.words["sameness"], span):
            return True
    return bool(named_tasks(sentence, span, other_tasks))


def named_tasks(sentence: Sentence, span: range, tasks: Iterable[str]) -> list[range]:
    named = sentence.find({spoken(name) for name in tasks}, span)
    return [found for found in named if sentence.word(found.start - 1) in sentence.language.words["definite"]]
