"""Typed turns, stage by stage, through `chat` and through the topics, in a small and a large domain."""

import tempfile
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from pathlib import Path

from dybbt_ros import assemble
from dybbt_ros.bench import interfaces
from dybbt_ros.bench.figures import Figure, spread
from dybbt_ros.bench.interfaces import Timing
from dybbt_ros.bench.large import write_domain
from dybbt_ros.core.settings import Settings
from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.typist import converse
from dybbt_ros.simulation.user import User

TURNS, NOISE = 300, 0.15


def script(settings: Settings, seed: int, turns: int = TURNS) -> list[str]:
    """What simulated users type, with a slip now and then. Every interface then gets the same words."""
    watch, lines = assemble.watch(settings), list[str]()
    talk = assemble.conversation(watch.domain, Rules())
    exchange = assemble.exchange(settings, watch, talk, None)
    while len(lines) < turns:
        user = User.draw(watch.domain, f"bench {seed} {len(lines)}")
        dialog = converse(
            lambda words: exchange.hear([words._replace(confidence=1)]), watch.domain, user, Channel(NOISE)
        )
        lines += [words.text for words, _ in dialog]
    return lines


def turns(settings: Settings, seed: int) -> Iterator[Figure]:
    small = yield from _domain("Small", settings, seed)
    with tempfile.TemporaryDirectory() as folder:
        file = write_domain(Path(folder), seed)
        large = yield from _domain("Large", settings.model_copy(update={"domain": str(file), "data": ""}), seed)
    yield Figure("Large against small in chat, by the medians", large.value / small.value, "times slower")
    yield Figure("Large against small in chat, by the means", (large.mean or 0) / (small.mean or 1), "times slower")


def _domain(size: str, settings: Settings, seed: int) -> Generator[Figure, None, Figure]:
    """Both interfaces take each turn in turn, so that a busy spell of the machine hits them alike."""
    lines, found = script(settings, seed), dict[str, list[Timing]]()
    with ExitStack() as stack:
        started = time.perf_counter()
        chat = stack.enter_context(interfaces.chat(settings))
        yield Figure(f"{size}, chat: start", time.perf_counter() - started, "s")
        topics = stack.enter_context(interfaces.topics(settings))
        for line in lines:
            for name, say in (("chat", chat.say), ("topics", topics.say)):
                found.setdefault(name, []).append(say(line))
                time.sleep(0.02)  # a model's threads spin for a moment after their work
        yield Figure(f"{size}, chat: memory", interfaces.megabytes(chat.pids), "MB")
        yield Figure(f"{size}, topics: memory", interfaces.megabytes(topics.pids), "MB")
    for name, timings in found.items():
        for stage in dict.fromkeys(stage for timing in timings for stage in timing.stages):
            yield spread(f"{size}, {name}: {stage}", [one.stages[stage] for one in timings if stage in one.stages])
        yield spread(f"{size}, {name}: the turn", [timing.whole_ms for timing in timings])
    extra = [apart.whole_ms - together.whole_ms for together, apart in zip(*found.values(), strict=True)]
    yield spread(f"{size}: what separate nodes add", extra)
    return spread("", [timing.whole_ms for timing in found["chat"]])
