"""Cutting a stream of sound into spoken turns, with Silero VAD. Whisper invents text for anything else."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from faster_whisper.vad import get_vad_model

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.audio import RATE

CHUNK, CONTEXT = 512, 64  # samples, as Silero wants them
STARTS, GOES_ON = 0.5, 0.35  # probability of speech
LEAD_IN, LEAD_OUT, SHORTEST = 10, 8, 3  # chunks
LONGEST = 29 * RATE // CHUNK  # Whisper hears 30 seconds


class VoiceDetector:
    def __init__(self, end_of_turn_s: float) -> None:
        self._session = get_vad_model().session
        self._pause = max(round(end_of_turn_s * RATE / CHUNK), 1)
        self.reset()

    def reset(self) -> None:
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._waiting = np.zeros(CONTEXT, np.float32)
        self._before: deque[Floats] = deque(maxlen=LEAD_IN)
        self._turn: list[Floats] = []
        self._voiced = self._quiet = 0

    def feed(self, samples: Floats, last: bool = False) -> Iterator[Floats]:
        """The turns that end within these samples."""
        waiting = np.concatenate([self._waiting, samples])
        while len(waiting) >= CONTEXT + CHUNK:
            chance, *state = self._session.run(None, {"input": waiting[None, : CONTEXT + CHUNK], **self._state})
            self._state = dict(zip("hc", state, strict=True))
            self._add(waiting[CONTEXT : CONTEXT + CHUNK], chance.item())
            waiting = waiting[CHUNK:]
            if self._quiet >= self._pause or len(self._turn) >= LONGEST:
                yield from self._end_turn()
        self._waiting = waiting
        if last:
            yield from self._end_turn()
            self.reset()

    def _add(self, chunk: Floats, chance: float) -> None:
        if not self._turn and chance < STARTS:
            self._before.append(chunk)
            return
        self._turn += [*self._before, chunk]
        self._before.clear()
        self._voiced += chance >= STARTS
        self._quiet = 0 if chance >= GOES_ON else self._quiet + 1

    def _end_turn(self) -> Iterator[Floats]:
        turn, voiced = self._turn[: len(self._turn) - max(self._quiet - LEAD_OUT, 0)], self._voiced
        self._turn, self._voiced, self._quiet = [], 0, 0
        if voiced >= SHORTEST:
            yield np.concatenate(turn)
