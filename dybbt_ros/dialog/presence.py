"""Who has been silent for so long that they must have left."""

from collections.abc import Callable


class Presence:
    """Both clocks must agree, so that simulated time which pauses or jumps makes nobody leave."""

    def __init__(self, timeout_s: float, steady: Callable[[], float], robot_s: Callable[[], float]) -> None:
        self._timeout_s, self._clocks = timeout_s, (steady, robot_s)
        self._heard: dict[str, list[float]] = {}

    def heard(self, speaker: str) -> None:
        self._heard[speaker] = [clock() for clock in self._clocks]

    def forget(self, speaker: str) -> None:
        self._heard.pop(speaker, None)

    def gone(self) -> list[str]:
        now, found = [clock() for clock in self._clocks], []
        for speaker, then in list(self._heard.items()):
            then[1] = min(then[1], now[1])  # the robot's clock has jumped back
            if all(later - earlier > self._timeout_s for earlier, later in zip(then, now, strict=True)):
                found.append(speaker)
        return found

    def __contains__(self, speaker: str) -> bool:
        return speaker in self._heard
