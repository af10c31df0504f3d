"""Labelled modifiers. A roll, its odds and its explanation all read the same tally."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod
from typing import NamedTuple


class Modifier(NamedTuple):
    """A change to one `aspect` of a figure; each ruleset names its aspects.

    Of modifiers that share a `stacks_as`, only the largest counts. An empty `label` is filled in
    with the name of the feature that gave it.
    """

    aspect: str
    value: int | Fraction = 1
    label: str = ""
    because: str = ""
    stacks_as: str = ""


class Tally:
    """The modifiers that count, and those that lost to a larger one."""

    def __init__(self, modifiers: Iterable[Modifier] = ()) -> None:
        self.counted: list[Modifier] = []
        self.lost: list[Modifier] = []
        for modifier in modifiers:
            self._add(modifier)

    def _add(self, new: Modifier) -> None:
        for place, old in enumerate(self.counted if new.stacks_as else ()):
            if (old.aspect, old.stacks_as) == (new.aspect, new.stacks_as):
                self.lost.append(min(new, old, key=_size))
                self.counted[place] = max(old, new, key=_size)
                return
        self.counted.append(new)

    def of(self, aspect: str) -> list[Modifier]:
        return [modifier for modifier in self.counted if modifier.aspect == aspect]

    def has(self, aspect: str) -> bool:
        return any(modifier.aspect == aspect for modifier in self.counted)

    def total(self, aspect: str) -> int:
        return int(sum([each.value for each in self.counted if each.aspect == aspect])) if self.counted else 0

    def product(self, aspect: str) -> Fraction:
        return Fraction(prod(modifier.value for modifier in self.of(aspect)))

    def terms(self, aspect: str, unit: str = "") -> list[str]:
        """Each change to an aspect as it is written in a sum: `+2 Talent`."""
        return [f"{int(m.value):+}{unit} {m.label}" for m in self.of(aspect) if m.value]


def _size(modifier: Modifier) -> Fraction:
    return abs(Fraction(modifier.value))
