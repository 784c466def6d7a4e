"""Time System 1 against the paper's way: python -m dybbt_ros.evaluation.system1_speed SHAPE...

It needs only torch and transformers, so it runs from a bare source tree.
"""

import argparse
import json
import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from statistics import median

from dybbt_ros.core.view import SlotView, TaskView
from dybbt_ros.models.causal import CausalLabels
from dybbt_ros.models.pretrained import choose_device
from dybbt_ros.models.shapes import SHAPES, WordTokenizer, random_model, write_like_the_paper
from dybbt_ros.policies.dybbt.system1 import LABELS, encode

STATES = 100


def random_view(rng: Random) -> TaskView:
    slots = (SlotView(str(n), True, rng.choice((0.0, rng.uniform(0.3, 0.999)))) for n in range(rng.randint(1, 6)))
    return TaskView("task", tuple(slots), reliability=rng.uniform(0.6, 1.0), questions=rng.randint(1, 2))


def median_ms(calls: Iterable[Callable[[], object]]) -> float:
    times = []
    for call in calls:
        started = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - started))
    return round(median(times[1:]), 2)  # the first call warms up


def measure(shape: str) -> dict[str, object]:
    device = choose_device("auto")
    model = random_model(shape, device)
    views = [random_view(Random(n)) for n in range(STATES)]
    passes = [(encode(view), LABELS) for view in views]
    figures = {"paper_ms": median_ms([partial(write_like_the_paper, model)] * 4)}
    for name, fuse in [("pass_ms", False), ("fused_pass_ms", True)][: 2 if device.type == "cuda" else 1]:
        labels = CausalLabels(model, WordTokenizer(), device, fuse=fuse)
        figures[name] = median_ms(partial(labels.read, *one) for one in passes)  # `read` is never memoised
    return {
        "shape": shape,
        "device": device.type,
        **figures,
        "times_faster": round(figures["paper_ms"] / min(figures.values())),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="+", choices=SHAPES)
    for name in parser.parse_args().shapes:
        print(json.dumps(measure(name)), flush=True)
