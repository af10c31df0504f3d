"""People notice what the hero does, and remember it."""

from typing import Literal

from tenfold.adventure.model import Thing
from tenfold.core.effects import has_effect_tagged
from tenfold.core.state import View
from tenfold.core.turn import HERO, Turn
from tenfold.world import people, sight, things
from tenfold.world.records import ATTITUDE, CHANGED_HANDS, GRUDGE, NOISE

Wrong = Literal["theft", "violence", "threat", "lie", "damage"]


def witnesses(view: View) -> list[str]:
    """Those who see what the hero does, the hero's own side apart."""
    if has_effect_tagged(view, HERO, people.HIDDEN) or sight.in_the_dark(view):
        return []
    return [id for id in people.others_here(view) if people.is_alert(view, id) and people.side(view, id) != HERO]


def stand_together(view: View, one: str, other: str) -> bool:
    faction = things.person(view, one).faction
    return one == other or (bool(faction) and faction == things.person(view, other).faction)


def offend(turn: Turn, who: str, wrong: Wrong, steps: int = 1) -> None:
    turn.put(GRUDGE, who, wrong)
    people.shift_attitude(turn, who, -steps)


def disapprove(turn: Turn, who: str, wrong: Wrong) -> None:
    """An onlooker thinks the worse of the hero, but will not fight over it."""
    if "beast" not in things.entity(turn, who).tags:
        offend(turn, who, wrong, steps=int(turn.get(ATTITUDE, who) not in ("hostile", "wary")))


def witness_harm(turn: Turn, what: str, wrong: Wrong) -> None:
    """A thing has been taken or broken. Its owner and their fellows mind."""
    thing = things.entity(turn, what)
    owner = thing.owner if isinstance(thing, Thing) else ""
    for id in witnesses(turn) if owner and people.side(turn, owner) != HERO else ():
        if stand_together(turn, id, owner):
            turn.emit(f"saw_{wrong}", who=id, what=what)
            offend(turn, id, wrong, steps=2 if id == owner else 1)


def witness_theft(turn: Turn, what: str) -> None:
    if not turn.get(CHANGED_HANDS, what) and isinstance(thing := things.entity(turn, what), Thing) and thing.owner:
        turn.put(CHANGED_HANDS, what, True)
        witness_harm(turn, what, "theft")


def witness_attack(turn: Turn, victim: str) -> None:
    """The hero has set upon someone. Their fellows join in; if it was unprovoked, onlookers mind too."""
    unprovoked = turn.get(ATTITUDE, victim) != "hostile"
    for id in witnesses(turn):
        if id != victim and stand_together(turn, id, victim) and turn.get(ATTITUDE, id) != "hostile":
            turn.put(GRUDGE, id, "violence")
            people.set_attitude(turn, id, "hostile")
        elif id != victim and unprovoked:
            disapprove(turn, id, "violence")
    if unprovoked:
        turn.put(GRUDGE, victim, "violence")


def make_noise(turn: Turn) -> None:
    """It carries to the rooms next door, and the GM sees to it as the turn ends."""
    turn.put(NOISE, "", things.here(turn))


def greeting_memory(turn: Turn, who: str) -> None:
    if wrong := turn.get(GRUDGE, who):
        turn.emit(f"remembers_{wrong}", who=who)
