"""Telling an amount by which a value shall change from the value itself."""

from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.spotting.quantities import DURATION, Quantity


def is_change(sentence: Sentence, quantity: Quantity) -> bool:
    """As in "down by two", "another ten minutes" and "three degrees warmer"."""
    start, stop = quantity.span.start, quantity.span.stop
    if sentence.before("change_before", start) or sentence.after("change_after", stop):
        return True
    measure = sentence.language.measures.get(quantity.dimension)
    if (measure and measure.adjusted) or not (quantity.unit or sentence.has_content(stop)):
        return bool(
            sentence.before("step_before", start)
            or sentence.after("step_after", stop)
            or sentence.after("comparative", stop)
            or (quantity.dimension == DURATION and sentence.after("shift_after", stop))
            or (quantity.dimension != DURATION and sentence.before("direction", start))
            or (quantity.unit and sentence.before("changing_verb", start))
        )
    if quantity.unit:
        return bool(sentence.after("comparative", stop) or sentence.before("changing_verb", start))
    compared = sentence.after("comparative", stop + 1)  # "two notches higher"
    heads = sentence.word(stop) in sentence.language.kinds["people"]
    return bool(
        (compared and not sentence.has_content(compared.stop))
        or (heads and sentence.before("adding_verb", start))
        or sentence.before("turning", start)
    )


def is_deadline(sentence: Sentence, position: int) -> bool:
    """Whether a bare number may be an hour. It is in "wake me up by six", and not in "turn it up by six"."""
    return not sentence.before("change_by", position) or bool(sentence.before("deadline", position))
