"""Faults that show only when the parts of an adventure are read together."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from tenfold.adventure.conditions import Is, atoms
from tenfold.adventure.model import Room, Thing
from tenfold.core.ruleset import Fault

MAX_NESTING = 20  # things inside things, and darkness that depends on other darkness


def review(rooms: Mapping[str, Room], things: Mapping[str, Thing]) -> Iterator[Fault]:
    for id, room in rooms.items():
        yield from _room(id, room, things)
    for id, thing in things.items():
        yield from _thing(id, thing, things)
    inside = {id: [thing.place] for id, thing in things.items() if thing.place in things}
    for id, trouble in _tangles(inside):
        yield Fault(("things", id, "in"), f"'{id}' is inside {trouble}", "put it somewhere else")
    shadows = {
        id: [atom.subject for atom in atoms(room.dark) if isinstance(atom, Is) and atom.state == "dark"]
        for id, room in rooms.items()
    }
    for id, trouble in _tangles(shadows):
        yield Fault(("rooms", id, "dark"), f"the darkness of '{id}' depends on {trouble}", "use a flag")


def _room(id: str, room: Room, things: Mapping[str, Thing]) -> Iterator[Fault]:
    for direction, exit in room.exits.items():
        at = ("rooms", id, "exits", direction)
        if exit.door in things and "door" not in things[exit.door].states:
            yield Fault((*at, "door"), f"'{exit.door}' is not a door", "add 'door' to its 'is' list")
    if not room.zones or len(set(room.zones)) < len(room.zones):
        yield Fault(("rooms", id, "zones"), "zones need different names", "list each once, in order")


def _thing(id: str, thing: Thing, things: Mapping[str, Thing]) -> Iterator[Fault]:
    holder = things.get(thing.place)
    if holder and thing.place != id and not {"container", "supporter"} & set(holder.states):
        fix = f"add 'container' or 'supporter' to the 'is' list of '{thing.place}'"
        yield Fault(("things", id, "in"), f"'{thing.place}' cannot hold anything", fix)
    for one, other in (("open", "closed"), ("open", "locked"), ("container", "supporter")):
        if one in thing.states and other in thing.states:
            yield Fault(("things", id, "is"), f"'{id}' is both {one} and {other}", "keep one")


def _tangles(depends: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Whatever depends on itself, or on too long a chain. Each loop is cut once it is found."""
    for _ in range(MAX_NESTING):
        try:
            order = list(TopologicalSorter(depends).static_order())
        except CycleError as error:
            first = error.args[1][0]
            depends[first] = []
            yield first, "itself"
            continue
        depth: dict[str, int] = {}
        for id in order:
            depth[id] = 1 + max((depth[other] for other in depends.get(id, ())), default=0)
            if depth[id] == MAX_NESTING + 2:
                yield id, f"a chain of more than {MAX_NESTING} others"
        return
