"""An adventure's conditions as gates, and what follows from where things are."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any

from tenfold.adventure import conditions as c
from tenfold.adventure.model import Adventure
from tenfold.adventure.terms import ATTITUDES, NOWHERE
from tenfold.core.state import Table
from tenfold.core.turn import HERO
from tenfold.solver.graph import OPEN, OPPOSITE, Gate, Graph, both
from tenfold.world import trade
from tenfold.world.records import ABOARD, ATTITUDE, BEATEN, FLAGS, LEADER, PLACE, QUESTS, SEEN, STATES, VISITED

FATE = Table("fate", "")  # in the sketch, what fights have made of someone: hurt, down or dead
DOWN = ("down", "dead")


class Facts(Graph):
    """`places` must be complete before `close` is called. Until then, what depends on it is only named."""

    def __init__(self, adventure: Adventure, sees_in_the_dark: bool) -> None:
        super().__init__()
        self.adventure = adventure
        self.sees_in_the_dark = sees_in_the_dark
        self.places: dict[str, dict[str, None]] = defaultdict(dict)  # where each thing or person may come to be
        self.lights = {id: None for id, thing in adventure.things.items() if {"light", "lit"} & set(thing.states)}
        self.read: set[c.Condition] = set()  # the simple tests that the author wrote
        self._sides: dict[str, dict[str, None]] = defaultdict(dict)
        for id, room in adventure.rooms.items():
            for exit in room.exits.values():
                self._sides[exit.door][id] = None
        self._undefined: list[tuple[Hashable, Callable[[], list[Gate]]]] = []

    def holds(self, condition: c.Condition, truth: bool = True, entering: str = "") -> Gate:
        """`entering` is the room whose `enter` script asks."""
        match condition:
            case bool():
                return OPEN if condition == truth else None
            case c.Not(inner):
                return self.holds(inner, not truth, entering)
            case c.AllOf(parts) | c.AnyOf(parts):
                gates = [self.holds(part, truth, entering) for part in parts]
                return both(*gates) if isinstance(condition, c.AllOf) == truth else self.either(*gates)
            case c.Is(subject, "here"):
                together = (c.AllOf((c.Within(room), c.Inside(subject, room))) for room in self.adventure.rooms)
                return self.holds(c.AnyOf(tuple(together)), truth, entering)
            case c.Within(room) | c.Inside("hero", room):
                return OPEN if entering and (room == entering) == truth else self._is(PLACE, HERO, "==", room, truth)
        self.read.add(condition)
        match condition:
            case c.Has(thing):
                return self.has(thing, truth)
            case c.Visited(room):
                return self._is(VISITED, room, "set", None, truth)
            case c.Inside(subject, holder):
                return self._is(PLACE, subject, "==", holder, truth)
            case c.Flag(flag):
                return self._is(FLAGS, flag, "set", None, truth)
            case c.Compare(flag, comparison, number):
                return self._is(FLAGS, flag, comparison, number, truth)
            case c.Is(subject, state):
                return self.state(subject, state, truth)

    def state(self, subject: str, state: str, truth: bool = True) -> Gate:
        if state in ATTITUDES:
            return self._is(ATTITUDE, subject, "==", state, truth)
        match state:
            case "dark":
                return self._dark(subject) if truth else self._light(subject)
            case "bound" | "fled" | "yielded":
                return self._is(BEATEN, subject, "==", state, truth)
            case "active" | "done" | "failed":
                return self._is(QUESTS, subject, "==", state, truth)
            case "aboard":
                return self._is(ABOARD, HERO, "==", subject, truth)
            case "following":
                return self._is(LEADER, subject, "==", HERO, truth)
            case "hurt":
                return self._is(FATE, subject, "set", None, truth)
            case "dead":
                return self._is(FATE, subject, "==", "dead", truth)
            case "defeated":
                gates = self._is(FATE, subject, "in", DOWN, truth), self._is(BEATEN, subject, "set", None, truth)
                return self.either(*gates) if truth else both(*gates)
            case "open":
                return self._is(STATES, subject, "is not", "closed", truth)
        return self._is(STATES, subject, "is", state, truth)

    def at(self, id: str, place: str) -> Gate:
        return self.test(PLACE, id, "==", place)

    def arrival(self, room: str) -> Gate:
        return self.gate(("arrival", room))

    def has(self, thing: str, truth: bool = True) -> Gate:
        def ways() -> list[Gate]:
            bags = [place for place in self.places[thing] if place in self.adventure.things]
            direct = self.at(thing, HERO) if truth else self.test(PLACE, thing, "not in", (HERO, *bags))
            return [direct, *(both(self.at(thing, bag), self.has(bag, truth)) for bag in bags)]

        return self._later(("has", thing, truth), ways)

    def near(self, id: str, free: bool = False) -> Gate:
        """It can be named. If `free`, nobody who has it can object to its being taken."""

        def ways() -> list[Gate]:
            found = [both(self.at(id, place), self._showing(id, place, free)) for place in self.places[id]]
            found += [self.at(HERO, room) for room in self.rooms_with_door(id)]
            if id in self.adventure.people:
                found += [self.state(id, "following")]
                found += [
                    both(self.at(id, room), self.at(HERO, room), self.state(id, "hostile")) for room in self.places[id]
                ]
            found += [self.gate(("strayed", id))]
            return [both(way, self.state(id, "hidden", False)) for way in found]

        return OPEN if id == HERO else self._later(("near", id, free), ways)

    def rooms_with_door(self, id: str) -> list[str]:
        return list(self._sides.get(id, ()))

    def close(self) -> None:
        while self._undefined:
            name, ways = self._undefined.pop()
            for way in ways():
                self.derive(name, way)

    def _later(self, name: Hashable, ways: Callable[[], list[Gate]]) -> Gate:
        if name not in self.numbers:
            self._undefined.append((name, ways))
        return self.gate(name)

    def _is(self, table: Table[Any], key: str, how: str, value: object, truth: bool) -> Gate:
        return self.test(table, key, how if truth else OPPOSITE[how], value)

    def _showing(self, id: str, place: str, free: bool) -> Gate:
        adventure = self.adventure
        if place in (HERO, NOWHERE):
            return OPEN if place == HERO else None
        if place in adventure.rooms:
            return both(self.at(HERO, place), OPEN if self.sees_in_the_dark else self._light(place))
        if place not in adventure.people:
            return both(self.near(place, free), self.state(place, "open"))
        for_sale = trade.MERCHANT in adventure.people[place].tags and adventure.things[id].price
        shown = OPEN if for_sale else self.either(self.state(id, "worn"), self.test(SEEN, id, "set"))
        unguarded = self.either(self.state(place, "defeated"), self.state(place, "following")) if free else OPEN
        return both(self.near(place), shown, unguarded)

    def _light(self, room: str) -> Gate:
        def ways() -> list[Gate]:
            nearby = ((id, self.either(self.has(id), self._lies_in(id, room))) for id in self.lights)
            return [self.holds(dark, False), *(both(self.state(id, "lit"), there) for id, there in nearby)]

        dark = self.adventure.rooms[room].dark
        return self._later(("light", room), ways) if dark else OPEN

    def _dark(self, room: str) -> Gate:
        def ways() -> list[Gate]:
            away = self.test(PLACE, HERO, "!=", room)
            out = (self.either(self.state(id, "lit", False), self.has(id, False), away) for id in self.lights)
            return [both(self.holds(self.adventure.rooms[room].dark), *out)]

        return self._later(("dark", room), ways)

    def _lies_in(self, id: str, room: str) -> Gate:
        def ways() -> list[Gate]:
            holders = (p for p in self.places[id] if p in self.adventure.things or p in self.adventure.people)
            return [self.at(id, room), *(both(self.at(id, p), self._lies_in(p, room)) for p in holders)]

        return self._later(("lies in", id, room), ways)
