"""All six nodes: from the end of speech to the first audio, memory, and an idle robot."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median
from typing import Any

import numpy as np

from dybbt_ros import assemble
from dybbt_ros.bench import interfaces
from dybbt_ros.bench.figures import Figure, spread, timed
from dybbt_ros.bench.papers import PapersWay
from dybbt_ros.bench.turns import script
from dybbt_ros.core.protocols import Floats
from dybbt_ros.core.resources import config_folder
from dybbt_ros.core.settings import NODES, Settings

TURNS, END_OF_TURN_S, BLOCK_S, IDLE_S, FRAMES_A_SECOND = 30, 0.5, 0.032, 20.0, 15
AUDIBLE = 0.01


def senses(settings: Settings, paper: PapersWay, seed: int) -> Iterator[Figure]:
    """The users' voice is Piper's. Their sound is sent as a microphone's would be, in real time."""
    chosen = {"audio_source": "topic", "speaker": False, "end_of_turn_s": END_OF_TURN_S, "filler_s": 0.0}
    settings = settings.model_copy(update=chosen)
    voice = assemble.synthesiser(settings, domain := assemble.domain(settings))
    clips = [_clip(voice, line) for line in script(settings, seed, TURNS)]
    with interfaces.topics(settings, NODES) as robot:
        visitor = robot.visitor
        visitor.show(config_folder() / "demo" / "table.png", FRAMES_A_SECOND)
        visitor.hear_voice()
        exchanges = [found for clip in clips if (found := _exchange(visitor, clip))]
        yield (ours := spread("End of speech to first audio", [ms for ms, _ in exchanges]))
        yield Figure("Memory, with speech and vision", interfaces.megabytes(robot.pids), "MB")
        before = interfaces.cpu_seconds(robot.pids)
        _stream(visitor, np.random.default_rng(seed).normal(0, 0.001, round(16_000 * IDLE_S)).astype(np.float32), 0.064)
        yield Figure("Idle", 100 * (interfaces.cpu_seconds(robot.pids) - before) / IDLE_S, "% of a core")
    whisper = assemble.listener(settings, domain).recogniser
    plain = {
        "Whisper on its whole window": timed(partial(whisper.decode, clip, 30.0, 120) for clip in clips[:8]),
        "Piper on the first sentence": timed(partial(voice.first_sentence, said) for _, said in exchanges[:8]),
    }
    yield from (spread(name, times) for name, times in plain.items())
    baseline = 1000 * END_OF_TURN_S + paper.system1 + sum(map(median, plain.values()))
    yield Figure("The wait, Whisper, the paper's way and Piper in sequence", baseline, "ms")
    yield Figure("Ours against that", baseline / ours.value, "times faster")


def _clip(voice: Any, text: str) -> Floats:
    """It ends with the last sound of the speech."""
    from dybbt_ros.models.audio import Resampler

    samples = Resampler()(np.concatenate(list(voice.sentences(text))), voice.rate, last=True)
    return np.pad(samples[: np.flatnonzero(np.abs(samples) > AUDIBLE)[-1]], (4000, 0))


def _exchange(visitor: Any, clip: Floats) -> tuple[float, str] | None:
    """The wait and the reply. None for words that get no reply, as they seem not meant for the robot."""
    _stream(visitor, clip)
    ended, sounds = time.perf_counter(), len(visitor.voiced_at)
    while not visitor.decisions.qsize() and time.perf_counter() < ended + 10:
        _stream(visitor, np.zeros(round(16_000 * BLOCK_S), np.float32))
    if not (visitor.decisions.qsize() and (said := visitor.reply().say)):
        return None
    visitor.wait_for(lambda: visitor.voiced_at[sounds:] and not visitor.voicing, "the robot's voice")
    while visitor.decisions.qsize():
        visitor.reply()
    return 1000 * (visitor.voiced_at[sounds] - ended), said


def _stream(visitor: Any, samples: Sequence[float] | Floats, block_s: float = BLOCK_S) -> None:
    started, size = time.perf_counter(), round(16_000 * block_s)
    for start in range(0, len(samples), size):
        time.sleep(max(started + min(start + size, len(samples)) / 16_000 - time.perf_counter(), 0))
        visitor.sound(samples[start : start + size])
