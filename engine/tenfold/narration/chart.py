"""A map as a front end gets it: sheets of rooms on a grid."""

from typing import NamedTuple, TypeAlias

Offset: TypeAlias = tuple[int, int]  # east and south


class Plot(NamedTuple):
    """`joined` and `unexplored` are its compass exits. `others` are those that can't be drawn, with where they lead."""

    name: str
    here: bool
    joined: tuple[Offset, ...]
    unexplored: tuple[Offset, ...]
    others: tuple[tuple[str, str], ...]


Sheet: TypeAlias = dict[Offset, Plot]
Chart: TypeAlias = list[Sheet]
