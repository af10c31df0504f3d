"""What the hero can see. Describing and parsing share this one test."""

from tenfold.adventure.model import Exit
from tenfold.core.effects import has_effect_tagged
from tenfold.core.state import View
from tenfold.core.turn import HERO
from tenfold.world import people, things, trade
from tenfold.world.records import FIGHT, SEEN
from tenfold.world.truth import is_dark, is_true


def in_the_dark(view: View) -> bool:
    return is_dark(view, things.here(view))


def on_show(view: View, holder: str) -> list[str]:
    """What can be seen directly in or on something. People's pockets keep their secrets."""
    if not things.is_(view, holder, "open"):
        return []
    found = things.contents(view, holder)
    if holder != HERO and things.is_person(view, holder):
        wares = [id for id in found if trade.worth(view, id)] if is_trading(view, holder) else []
        return [id for id in found if things.is_(view, id, "worn") or view.get(SEEN, id) or id in wares]
    return [id for id in found if id == HERO or not _lurking(view, id)]


def is_trading(view: View, who: str) -> bool:
    willing = people.side(view, who) != people.FOES and people.is_alert(view, who)
    return trade.MERCHANT in things.entity(view, who).tags and willing


def _lurking(view: View, id: str) -> bool:
    return has_effect_tagged(view, id, people.HIDDEN) and people.side(view, id) != HERO


def visible_in(view: View, holder: str) -> list[str]:
    found = on_show(view, holder)
    for id in found:  # grows as it goes
        found.extend(on_show(view, id))
    return found


def scope(view: View) -> list[str]:
    """Everything that the hero can name. In the dark that is doors, belongings and opponents."""
    here = things.here(view)
    doors = [exit.door for exit in exits(view).values() if exit.door]
    if not is_dark(view, here):
        return list(dict.fromkeys([*visible_in(view, here), *doors]))
    fight = view.get(FIGHT)
    close = [id for id in on_show(view, here) if id == HERO or (fight and id in fight.fighters)]
    return list(dict.fromkeys([*close, *visible_in(view, HERO), *doors]))


def directions(view: View) -> str:
    """The exits as a list to show. One that has several names goes by its first."""
    first = {id(exit): direction for direction, exit in reversed(exits(view).items())}
    return ", ".join(direction for direction in exits(view) if direction in first.values())


def exits(view: View) -> dict[str, Exit]:
    """The ways out that are plain to see, though some may be barred."""
    return {
        direction: exit
        for direction, exit in things.room(view).exits.items()
        if exit.to and not things.is_(view, exit.door, "hidden") and (exit.otherwise or is_true(view, exit.condition))
    }
