"""What users say about a command that is under way."""

from dybbt_ros.language.context import Context
from dybbt_ros.language.sentence import Sentence

OPPOSITE = {"afterwards": "replace", "replace": "afterwards"}


def about_the_work(sentence: Sentence, context: Context) -> str:
    """`status`, or after the question whether a request shall wait, `afterwards` or `replace`; else ""."""
    words, asked = sentence.language.words, any(act.intent == "busy" for act in context.said)
    if not (context.running or asked):
        return ""
    found = {span: intent for intent in ("status", *OPPOSITE) for span in sentence.find(words[intent])}
    found = {span: intent for span, intent in found.items() if not any(_within(span, other) for other in found)}
    used = {position for span in found for position in span}
    rest = sentence.content(sentence.whole)
    rest = [word for n, word in enumerate(sentence.words) if n not in used and word in rest]
    if not found or not (words["about_work"] | words["negators"]).issuperset(rest):
        return ""
    if "status" in found.values():
        return "status"
    meant = {OPPOSITE[intent] if _denied(sentence, span) else intent for span, intent in found.items()}
    return "" if not asked else meant.pop() if len(meant) == 1 else "unknown"


def _within(span: range, other: range) -> bool:
    return span != other and span.start in other and span[-1] in other


def _denied(sentence: Sentence, span: range) -> bool:
    """As in "not now" and "it can't wait". The "no" of "no, later" denies nothing."""
    clause = next((clause for clause in sentence.clauses(set(span)) if span.start in clause), span)
    before = sentence.words[clause.start : span.start]
    return any(word in sentence.language.words["work_denials"] for word in before)
