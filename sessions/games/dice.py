"""Dice and shuffles that anyone can check once the game's seed is shown."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Roll:
    value: int
    sides: int
    counter: int | None  # None: a physical die, entered by hand

    @property
    def by_hand(self) -> bool:
        return self.counter is None


@dataclass(frozen=True, slots=True)
class Shuffle:
    order: tuple[int, ...]
    counter: int

    def apply(self, items: Sequence[T]) -> tuple[T, ...]:
        return tuple(items[index] for index in self.order)


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Dice:
    """Each draw is HMAC-SHA-256 of the seed and a counter that only goes up.

    An event carries every `Roll` and `Shuffle` that was drawn for it, so a record can be checked.
    """

    def __init__(self, seed: bytes, counter: int = 0) -> None:
        self._seed = seed
        self.counter = counter

    def roll(self, sides: int) -> Roll:
        counter = self._take_counter()
        return Roll(self._below(sides, str(counter)) + 1, sides, counter)

    def shuffle(self, length: int) -> Shuffle:
        counter = self._take_counter()
        order = list(range(length))
        for last in range(length - 1, 0, -1):
            other = self._below(last + 1, f"{counter}.{last}")
            order[last], order[other] = order[other], order[last]
        return Shuffle(tuple(order), counter)

    def choose(self, items: Sequence[T]) -> T:
        """For dealing a setup, which is recorded whole."""
        return items[self.roll(len(items)).value - 1]

    def _take_counter(self) -> int:
        self.counter += 1
        return self.counter - 1

    def _below(self, limit: int, label: str) -> int:
        # With 256 bits to draw on, the remainder's bias is too small to measure.
        return int.from_bytes(hmac.digest(self._seed, label.encode(), "sha256")) % limit
