"""The explored rooms: as words, and laid out on a grid for a front end to draw."""

from collections import deque
from typing import NamedTuple

from tenfold.core.events import Panel
from tenfold.core.state import View
from tenfold.core.text import printable
from tenfold.narration.chart import Chart, Plot
from tenfold.narration.narrator import Passage, tabulate
from tenfold.world import sight, things
from tenfold.world.records import VISITED

MOST_ROOMS = 60  # the nearest ones

COMPASS = {
    "north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0),
    "northeast": (1, -1), "northwest": (-1, -1), "southeast": (1, 1), "southwest": (-1, 1),
}  # fmt: skip


class _Place(NamedTuple):
    name: str
    ways: dict[str, str]  # by direction: the room, or nothing if it is unexplored


def passage(view: View) -> Passage:
    places, here = _explored(view), things.here(view)

    def ways(place: _Place) -> str:
        told = (
            f"{way} to {sight.room_name(view, to)}" if to else f"{way} unexplored" for way, to in place.ways.items()
        )
        return ", ".join(told) or "no way out"

    rows = tuple((place.name, "you are here" * (id == here), ways(place)) for id, place in places.items())
    return tabulate(Panel("Map", rows))._replace(chart=_chart(places, here))


def _explored(view: View) -> dict[str, _Place]:
    """Outward from the hero; then any that no known way leads to from here."""
    places: dict[str, _Place] = {}
    visited = (id for id in sight.remembered(view) if view.get(VISITED, id))
    waiting = deque([things.here(view)])
    while len(places) < MOST_ROOMS and (room := waiting.popleft() if waiting else next(visited, "")):
        if room not in places:
            ways = {
                way: exit.to if sight.room_name(view, exit.to) else "" for way, exit in sight.ways(view, room).items()
            }
            places[room] = _Place(printable(sight.room_name(view, room) or "Somewhere dark"), ways)
            waiting.extend(filter(None, ways.values()))
    return places


def _chart(places: dict[str, _Place], here: str) -> Chart:
    """Rooms that the compass joins share a sheet. Stairs, and ways that will not lie flat, lead to another."""
    sheets: list[dict[tuple[int, int], Plot]] = []
    spots: dict[str, tuple[int, int, int]] = {}
    for first in places:
        if first not in spots:
            _lay_out(places, first, len(sheets), spots)
            sheets.append({})
    for id, (sheet, x, y) in spots.items():
        joined, open_ends, others = [], [], []
        for way, to in places[id].ways.items():
            step = COMPASS.get(way)
            if step and not to:
                open_ends.append(step)
            elif step and spots.get(to) == (sheet, x + step[0], y + step[1]):
                joined.append(step)
            else:
                others.append((way, places[to].name if to in places else "?"))
        sheets[sheet][x, y] = Plot(places[id].name, id == here, tuple(joined), tuple(open_ends), tuple(others))
    return sheets


def _lay_out(places: dict[str, _Place], first: str, sheet: int, spots: dict[str, tuple[int, int, int]]) -> None:
    spots[first], waiting = (sheet, 0, 0), [first]
    for room in waiting:  # grows as it goes
        _, x, y = spots[room]
        for way, to in places[room].ways.items():
            if way in COMPASS and to in places and to not in spots:
                spot = sheet, x + COMPASS[way][0], y + COMPASS[way][1]
                if spot not in spots.values():
                    spots[to] = spot
                    waiting.append(to)
