"""Chance in one simulated dialog."""

from collections import Counter
from random import Random


class Dice:
    """The nth roll about one matter is the same whatever else has happened, so two policies meet the same luck."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._rolls: Counter[tuple[str, ...]] = Counter()

    def roll(self, *matter: str) -> Random:
        self._rolls[matter] += 1
        return Random(f"{self._seed} {matter} {self._rolls[matter]}")

    def happens(self, chance: float, *matter: str) -> bool:
        return chance > 0 and self.roll(*matter).random() < chance
