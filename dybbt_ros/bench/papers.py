"""The papers' way on the same models: a long prompt, and an answer that is written out token by token.

The time of that depends on the lengths alone, so the prompts are stand-ins of the papers' lengths.
"""

from functools import cached_property, partial
from random import Random
from typing import Any

from dybbt_ros.bench.figures import timed

# Tokens in and out. DyBBT's B.4.1 and B.4.2, with three plans and no thinking; VLK-RL's Table 4, and one judge's round.
SYSTEM1, SYSTEM2, RESPONDENT, ROUND = (520, 50), (800, 150), (500, 100), (250, 30)


class PapersWay:
    """Each is the median of a few calls, in milliseconds."""

    def __init__(self, base: str, verifier_model: str) -> None:
        self._base, self._verifier_model = base, verifier_model

    @cached_property
    def system1(self) -> float:
        return self._causal(SYSTEM1, 3)

    @cached_property
    def system2(self) -> float:
        return self._causal(SYSTEM2, 1)

    @cached_property
    def verifier(self) -> float:
        """The respondent, and a single round of a question and an answer where the paper allows five."""
        from dybbt_ros.models.answerer import T5Answerer

        model = T5Answerer(self._verifier_model)  # in int8, as ours is
        return sum(timed(partial(model.ramble, *lengths) for lengths in ((8, 2), RESPONDENT, ROUND, ROUND)))

    @cached_property
    def _model(self) -> Any:
        from dybbt_ros.models.causal import load_base

        return load_base(self._base)[0]

    def _causal(self, lengths: tuple[int, int], times: int) -> float:
        from dybbt_ros.models.shapes import write_like_the_paper

        calls = [partial(write_like_the_paper, self._model, *one) for one in [(8, 2), *[lengths] * times]]
        return sorted(timed(calls))[times // 2]


def served_system1(url: str) -> list[float]:
    """On a server's first model. The opening instruction is the same each time, so the server may cache it."""
    from dybbt_ros.models.server import Server

    server, rng, (prompt, written) = Server(url, 300), Random(0), SYSTEM1
    body = {"model": server.models()[0], "max_tokens": written, "ignore_eos": True, "temperature": 0}
    prompts = [[*range(1000, 1070), *rng.choices(range(1000, 20_000), k=prompt - 70)] for _ in range(6)]
    return timed(partial(server.post, "/v1/completions", [body | {"prompt": tokens}]) for tokens in prompts)
