"""Whether a mention is ruled out."""

from dybbt_ros.language.sentence import Sentence


def negator(sentence: Sentence, span: range) -> range | None:
    """The words just before a span that deny it, as in "I don't want any"."""
    words = sentence.language.words
    negators = {found.stop: found for found in reversed(sentence.find(words["negators"])) if sentence.free(found)}
    start = span.start
    while start not in negators and sentence.word(start - 1) in words["negated_gap"]:
        start -= 1
        if start in sentence.explained:
            return None
    found = negators.get(start)
    return None if found and start < span.start and sentence.phrase(found) in words["tight_negators"] else found


def negating_suffix(sentence: Sentence, span: range) -> range | None:
    """The words just after a span that deny it, as in "sugar free"."""
    suffixes = sentence.find(sentence.language.words["negating_suffixes"])
    return next((found for found in suffixes if found.start == span.stop), None)


def continues(sentence: Sentence, earlier: range, span: range) -> bool:
    """Whether only "or" and words of no weight lie between two spans, so that a denial of one reaches the other."""
    words, between = sentence.language.words, set(sentence.words[earlier.stop : span.start])
    return not between.isdisjoint(words["alternatives"]) and between <= words["alternatives"] | words["negated_gap"]
