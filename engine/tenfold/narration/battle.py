"""How a fight stands: who is where, and their figures."""

from collections.abc import Sequence
from typing import NamedTuple

from tenfold.core.events import Gauge, Panel
from tenfold.core.state import View
from tenfold.core.text import printable
from tenfold.core.turn import HERO
from tenfold.world import fights, people, sight, things
from tenfold.world.records import FIGHT, ZONE


class Fighter(NamedTuple):
    id: str
    name: str
    friend: bool
    zone: str
    gauges: Sequence[Gauge]
    conditions: Sequence[str]


def fighters(view: View) -> list[Fighter]:
    """Those whom the hero can see, zone by zone, with the hero's side first in each."""
    if not (fight := view.get(FIGHT)):
        return []
    seen, zones = sight.scope(view), fights.zones(view)
    ids = sorted(
        (id for id in fight.fighters if id in seen), key=lambda id: (view.get(ZONE, id), not _is_friend(view, id))
    )
    return [
        Fighter(
            id,
            printable(things.entity(view, id).name),
            _is_friend(view, id),
            printable(zones[min(view.get(ZONE, id), len(zones) - 1)]),
            view.rules.gauges(view, id),
            people.conditions(view, id),
        )
        for id in ids
    ]


def in_words(standing: Sequence[Fighter]) -> Panel:
    def row(fighter: Fighter) -> tuple[str, ...]:
        side = "you" if fighter.id == HERO else "ally" if fighter.friend else "foe"
        figures = [f"{gauge.name} {gauge.value} of {gauge.most}" for gauge in fighter.gauges if gauge.most]
        return fighter.name, f"{side}, {fighter.zone}", ", ".join([*figures, *fighter.conditions])

    return Panel("The fight", tuple(map(row, standing)))


def _is_friend(view: View, id: str) -> bool:
    return people.side(view, id) == HERO
