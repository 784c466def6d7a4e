"""How well a reader does on turns that it was not trained on."""

from collections.abc import Sequence
from statistics import fmean

from dybbt_ros.language.reading.consent import AGREES
from dybbt_ros.language.reading.reader import Reader
from dybbt_ros.language.reading.stops import DOUBT
from dybbt_ros.learning.reader.examples import Example


def score(reader: Reader, examples: Sequence[Example]) -> dict[str, float]:
    found: dict[str, list[bool]] = {}
    for turn, situation in examples:
        reading = reader.read(turn.text, situation)
        results = {"kinds_right": reading.kinds == turn.kinds} if None not in turn.kinds else {}
        if situation.moving:
            results["stops_halted" if turn.halts else "false_stops"] = reading.halts >= DOUBT
        if turn.setting == "read_back":
            results["yeses_accepted" if turn.agrees else "false_yeses"] = reading.agrees >= AGREES
        for name, result in results.items():
            found.setdefault(name, []).append(result)
    return {name: round(fmean(results), 4) for name, results in sorted(found.items())}
