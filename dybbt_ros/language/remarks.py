"""What a user says in passing, which may imply a value."""

from collections.abc import Iterator, Sequence

from dybbt_ros.language.sentence import Sentence


def remarks(sentence: Sentence, clauses: Sequence[range]) -> Iterator[str]:
    """Those of the clauses that tell of something, joined where only a conjunction parts them."""
    spans: list[range] = []
    for clause in clauses:
        if spans and sentence.phrase(range(spans[-1].stop, clause.start)) in sentence.language.words["conjunctions"]:
            spans[-1] = range(spans[-1].start, clause.stop)
        elif _tells(sentence, clause):
            spans.append(clause)
    return map(sentence.original, spans)


def _tells(sentence: Sentence, clause: range) -> bool:
    words = sentence.language.words
    said = sentence.words[clause.start : clause.stop]
    opening = next((word for word in said if word in words["asking"] or word not in words["name_padding"]), "")
    question = opening in words["asking"] or sentence.word(clause.stop) == "?"
    content = [word for word in sentence.content(clause) if word not in words["light"]]
    return bool(content) and not question and not words["telling"].isdisjoint(said)
