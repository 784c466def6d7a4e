"""Cutting a stream of sound into stretches of speech, with Silero VAD. Whisper invents text for anything else."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from faster_whisper.vad import get_vad_model

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.audio import RATE

CHUNK, CONTEXT = 512, 64  # samples, as Silero wants them
STARTS, GOES_ON = 0.5, 0.35  # probability of speech
LEAD_IN, LEAD_OUT, SHORTEST = 10, 8, 3  # chunks
LAG = 1  # chunks of a pause that have passed before Silero notices it
LONGEST_S = 29.0  # Whisper hears 30 seconds


def speech_chances(samples: Floats) -> Floats:
    """For each chunk of a sound that stands alone."""
    chances: Floats = get_vad_model()(samples.copy()).ravel()
    return chances


class VoiceDetector:
    def __init__(self, end_of_turn_s: float) -> None:
        self._session = get_vad_model().session
        self._pause = max(round(end_of_turn_s * RATE / CHUNK) - LAG, 1)
        self.reset()

    def reset(self) -> None:
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._waiting = np.zeros(CONTEXT, np.float32)
        self._before: deque[Floats] = deque(maxlen=LEAD_IN)
        self._turn: list[Floats] = []
        self._voiced = self._quiet = 0

    @property
    def quiet_s(self) -> float:
        """Since the last speech."""
        return self._quiet * CHUNK / RATE

    @property
    def under_way(self) -> int:
        """The samples so far of a stretch whose speaker has not paused; 0 if there is none."""
        return len(self._turn) * CHUNK if self._quiet < LEAD_OUT else 0

    def feed(self, samples: Floats) -> Iterator[Floats | None]:
        """For each chunk, the stretch of speech that it ends, if any."""
        self._waiting = np.concatenate([self._waiting, samples])
        while len(self._waiting) >= CONTEXT + CHUNK:
            window, self._waiting = self._waiting[: CONTEXT + CHUNK], self._waiting[CHUNK:]
            chance, *state = self._session.run(None, {"input": window[None], **self._state})
            self._state = dict(zip("hc", state, strict=True))
            self._add(window[CONTEXT:], chance.item())
            ended = self._quiet >= self._pause or len(self._turn) * CHUNK >= LONGEST_S * RATE
            yield self.cut(keep_lead_in=True) if self._turn and ended else None

    def cut(self, keep_lead_in: bool = False) -> Floats | None:
        """End the stretch under way. With a lead-in kept, a word that is cut in two is whole in the next."""
        speech = self._speech()
        self._before = deque(self._turn if keep_lead_in and not self._quiet else (), LEAD_IN)
        self._turn, self._voiced = [], 0
        return speech

    def peek(self) -> Floats | None:
        """In a pause, what `cut` will give if the speaker does not go on."""
        return self._speech() if self._quiet >= LEAD_OUT else None

    def _speech(self) -> Floats | None:
        turn = self._turn[: len(self._turn) - max(self._quiet - LEAD_OUT, 0)]
        return np.concatenate(turn) if self._voiced >= SHORTEST else None

    def _add(self, chunk: Floats, chance: float) -> None:
        speech = chance >= (GOES_ON if self._turn else STARTS)
        self._quiet = 0 if speech else self._quiet + 1
        if self._turn or speech:
            self._turn += [*self._before, chunk]
            self._before.clear()
            self._voiced += chance >= STARTS
        else:
            self._before.append(chunk)
