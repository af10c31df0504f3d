"""The map: rooms on a grid, so that a player who draws it finds that it closes."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import TypeAlias, TypeVar

from tenfold.author.generate.lots import Lots

T = TypeVar("T")
Cell: TypeAlias = tuple[int, int, int]

STEPS: dict[str, Cell] = {
    "north": (0, 1, 0),
    "northeast": (1, 1, 0),
    "east": (1, 0, 0),
    "southeast": (1, -1, 0),
    "south": (0, -1, 0),
    "southwest": (-1, -1, 0),
    "west": (-1, 0, 0),
    "northwest": (-1, 1, 0),
    "up": (0, 0, 1),
    "down": (0, 0, -1),
}
SQUARE = ("north", "east", "south", "west")

_WAYS = {step: way for way, step in STEPS.items()}
_MOST_EXITS = 4


class Cramped(Exception):
    """The map so far has no room for what must come next, and should be begun again."""


class Chart:
    def __init__(self, start: str, lots: Lots) -> None:
        self.start, self._lots = start, lots
        self.exits: dict[str, dict[str, str]] = {start: {}}
        self._cells: dict[str, Cell] = {start: (0, 0, 0)}

    def one_of(self, options: Iterable[T]) -> T:
        if not (listed := list(options)):
            raise Cramped
        return self._lots.pick(listed)

    def attach(self, room: str, hosts: Iterable[str], ways: Sequence[str] = SQUARE) -> str:
        """Build a room onto one of the hosts, and say which."""
        taken = self._cells.values()
        sites = ((host, way) for host in hosts for way in ways if self._beside(host, way) not in taken)
        host, way = self.one_of(site for site in sites if self._has_space(site[0]))
        self._cells[room], self.exits[room] = self._beside(host, way), {}
        self._join(host, room)
        return host

    def spread(self, rooms: Sequence[str], loops: int) -> None:
        """Grow a district from its first room, which is already on the map."""
        for place, room in enumerate(rooms[1:], 1):
            self.attach(room, rooms[:place])
        for _ in range(loops):
            self._join(*self.one_of(pair for pair in combinations(rooms, 2) if self._can_join(*pair)))

    def paths(self, origin: str, avoiding: Collection[str] = ()) -> dict[str, list[str]]:
        """The shortest way to each room that can be reached."""
        found: dict[str, list[str]] = {origin: []}
        queue = [origin]
        for room in queue:
            for way, other in self.exits[room].items():
                if other not in found and other not in avoiding:
                    found[other] = [*found[room], way]
                    queue.append(other)
        return found

    def _beside(self, room: str, way: str) -> Cell:
        (x, y, z), (east, north, up) = self._cells[room], STEPS[way]
        return x + east, y + north, z + up

    def _way(self, room: str, other: str) -> str | None:
        (x, y, z), (to_x, to_y, to_z) = self._cells[room], self._cells[other]
        return _WAYS.get((to_x - x, to_y - y, to_z - z))

    def _has_space(self, room: str) -> bool:
        return len(self.exits[room]) < _MOST_EXITS

    def _can_join(self, room: str, other: str) -> bool:
        way = self._way(room, other)
        if not way or way in self.exits[room] or not (self._has_space(room) and self._has_space(other)):
            return False
        (x, y, z), (to_x, to_y, _) = self._cells[room], self._cells[other]
        corners = [id for id, cell in self._cells.items() if cell in ((x, to_y, z), (to_x, y, z))]
        return len(corners) < 2 or corners[1] not in self.exits[corners[0]].values()  # passages never cross

    def _join(self, one: str, other: str) -> None:
        for room, to in ((one, other), (other, one)):
            exits = self.exits[room] | {self._way(room, to) or "": to}
            self.exits[room] = {way: exits[way] for way in STEPS if way in exits}
