"""Choices made from a seed, the same on every machine."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from tenfold.core.tape import draw

T = TypeVar("T")


class Lots:
    """One named stream, so that a change to one kind of choice leaves the other kinds alone."""

    def __init__(self, seed: int, stream: str) -> None:
        self._seed, self._stream, self._positions = seed, stream, count()

    def pick(self, options: Iterable[T]) -> T:
        listed = list(options)
        return listed[draw(self._seed, self._stream, next(self._positions), len(listed)) - 1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in range(len(left))]
