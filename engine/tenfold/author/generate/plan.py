"""Where everything is, and the route that proves that the adventure can be won.

The gate parts the outer rooms from the inner, and the lair lies behind a second door. The two keys and
the token that moves the villain are dealt among three keepers: a dealer, a guard and a secret room.
Nothing is put beside or behind the lock that it opens, and the route meets no foe and rolls no dice.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from tenfold.author.generate.chart import SQUARE, Chart, Cramped
from tenfold.author.generate.lots import Lots
from tenfold.author.generate.themes import Tree

LAIR, SECRET_ROOM = "lair", "secret-room"
NEEDS = ("gate-key", "lair-key", "token")
PRICES = {"dealer": "want", "guard": "sop"}  # what each takes in exchange; these lie hidden in nooks

_OPENS = {"gate-key": "gate", "lair-key": "lair-door"}


@dataclass(frozen=True)
class Plan:
    chart: Chart
    places: dict[str, str]  # the room of each thing and person; for a door, the room on its near side
    doors: dict[str, str]  # the room on the far side
    keepers: dict[str, str]  # by need

    def door_between(self, room: str, other: str) -> str | None:
        return next((door for door, far in self.doors.items() if {far, self.places[door]} == {room, other}), None)

    def approach(self, steps: dict[str, list[str]]) -> list[str]:
        """The commands that bring the hero to the villain with the token. `steps` is the frames' `route`."""
        return self._tour(self.chart.start, self._calls(steps))

    def finish(self, steps: dict[str, list[str]]) -> list[str]:
        """The commands that win, once the villain is out of the way."""
        return self._tour(
            LAIR, [(LAIR, steps[LAIR]), *([(self.chart.start, steps["home"])] if "home" in steps else [])]
        )

    def _tour(self, here: str, calls: Iterable[tuple[str, list[str]]]) -> list[str]:
        commands = []
        for room, deeds in calls:
            commands += [*self.chart.paths(here, (self.places["pest"], self.places["prowler"]))[room], *deeds]
            here = room
        return commands

    def _calls(self, steps: dict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
        yield self.chart.start, ["take <lamp.name>", "light <lamp.name>", "ask <patron.name> about <gate.name>"]
        yield from self._getting("gate-key")
        yield self.places["gate"], ["unlock <gate.name>"]
        yield self.places["letter"], ["read <letter.name>"]
        yield from self._getting("token")
        yield from self._getting("lair-key")
        yield self.places["lair-door"], steps["lair-door"]
        yield LAIR, []

    def _getting(self, need: str) -> Iterator[tuple[str, list[str]]]:
        keeper = self.keepers[need]
        if price := PRICES.get(keeper):
            yield self.places[price], [f"search <{price}-nook.name>", f"take <{price}.name>"]
            yield self.places[keeper], [f"give <{price}.name> to <{keeper}.name>"]
        else:
            yield self.places["secret-cover"], ["search <secret-cover.name>"]
            yield SECRET_ROOM, [f"take <{need}.name>"]


def draw_plan(theme: Tree, gate_way: str | None, lots: Lots) -> Plan:
    keepers = dict(zip(NEEDS, lots.shuffled(("dealer", "guard", "secret")), strict=True))
    while True:
        with suppress(Cramped):
            return _attempt(theme, keepers, gate_way, lots)


def _attempt(theme: Tree, keepers: dict[str, str], gate_way: str | None, lots: Lots) -> Plan:
    start, hall = theme["entrance"]
    outer = [hall, *lots.shuffled(theme["outer"])[: lots.pick((3, 4, 5))]]
    inner = lots.shuffled(theme["inner"])[: lots.pick((4, 4, 5))]

    chart, places = Chart(start, lots), {"patron": start, "lamp": start}
    chart.attach(hall, [start])
    chart.spread(outer, loops=lots.pick((1, 1, 2)))
    places["gate"] = chart.attach(inner[0], outer[1:], [gate_way] if gate_way else SQUARE)
    chart.spread(inner, loops=lots.pick((0, 1, 1)))
    places["lair-door"] = chart.attach(LAIR, inner[1:])

    # Each foe holds a dead end or one side of a loop.
    places["pest"] = places["takings"] = chart.one_of(outer[1:])
    places["prowler"] = places["weapon"] = chart.one_of(inner[1:])
    safe = chart.paths(start, (places["pest"], places["prowler"]))
    if len(safe) < len(chart.exits) - 2:
        raise Cramped
    outer, inner = ([room for room in district if room in safe] for district in (outer, inner))

    def apart_from(rooms: list[str], *others: str) -> str:
        return chart.one_of(room for room in rooms if room not in (places.get(other) for other in others))

    for need, keeper in keepers.items():
        district = {"gate-key": outer, "lair-key": lots.pick((outer, inner, inner)), "token": inner}[need]
        district = [room for room in district if room != places.get(_OPENS.get(need, ""))]
        if price := PRICES.get(keeper):
            places[keeper] = places[need] = apart_from([room for room in district if room != hall], *PRICES)
            places[price] = apart_from(outer if need == "gate-key" else outer + inner, keeper, *PRICES.values())
        else:
            places["secret-door"] = places["secret-cover"] = chart.attach(SECRET_ROOM, district)
            places[need] = places["treasure"] = places["snare"] = SECRET_ROOM
    places["stray"] = apart_from(outer[1:] + inner, *PRICES)
    places["letter"] = apart_from(inner, "stray", "guard")
    places["tonic"] = apart_from(outer + inner, "letter")
    places |= dict.fromkeys(("villain", "prize", "bribe"), LAIR)
    return Plan(chart, places, {"gate": inner[0], "lair-door": LAIR, "secret-door": SECRET_ROOM}, keepers)
