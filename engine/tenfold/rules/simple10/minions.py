"""Creatures that a skill calls up."""

from tenfold.core.hooks import trigger
from tenfold.core.timers import UNLISTED, Ending, afflict
from tenfold.core.turn import Turn
from tenfold.rules.simple10.book import BOOK, CORE
from tenfold.rules.simple10.sheet import SHEET, Fighter, Sheet
from tenfold.world import fights, people, things
from tenfold.world.records import ATTITUDE, ZONE, Made


@CORE.status("Summoned", tags={UNLISTED})
@trigger(Ending)
def summoned(turn: Turn, owner: Fighter, ending: Ending) -> None:
    """A minion acts after its master, with its own roll, and takes its own counters. Ours: it
    attacks its master's target, and helps the fallen up."""
    if ending.effect.kind == summoned.id:
        turn.emit("minion_leaves", who=owner)
        people.dismiss(turn, owner.id)


def summon(turn: Turn, master: Fighter, made: Made, sheet: Sheet, **lasting: int | str) -> Fighter:
    """Bring in a new ally. `lasting` holds the fields of the `Effect` at whose end it leaves."""
    minion = master.peer(things.create(turn, made, master.room))
    turn.put(SHEET, minion.id, sheet)
    turn.put(ZONE, minion.id, master.zone)
    turn.put(ATTITUDE, minion.id, "hostile" if master.side == people.FOES else "loyal")
    people.enlist(turn, minion.id, master.id)
    afflict(turn, minion, summoned, by=master, **lasting)  # type: ignore[arg-type]
    if master.fighting:
        fights.start(turn)
    return minion


BOOK.say(minion_leaves="{who} {who:be} gone.")
