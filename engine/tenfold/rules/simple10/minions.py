"""Creatures that a skill calls up."""

from typing import Any

from tenfold.core.effects import all_effects
from tenfold.core.events import Refusal
from tenfold.core.hooks import trigger
from tenfold.core.timers import UNLISTED, Ending, afflict, cure
from tenfold.core.turn import Turn
from tenfold.rules.simple10.book import BOOK, CORE, HARMFUL, IDLING
from tenfold.rules.simple10.sheet import MINIONS, SHEET, Fighter, Sheet
from tenfold.world import fights, people, things
from tenfold.world.records import ATTITUDE, LEADER, ZONE, Made


@CORE.status("Summoned", tags={UNLISTED})
@trigger(Ending)
def summoned(turn: Turn, owner: Fighter, ending: Ending) -> None:
    """A minion acts after its master, with its own roll, and takes its own counters. Ours: it
    attacks its master's target, and helps the fallen up."""
    if ending.effect.kind == summoned.id:
        turn.emit("minion_leaves", who=owner)
        people.dismiss(turn, owner.id)


def summon(turn: Turn, master: Fighter, made: Made, sheet: Sheet, slots: int = 0, **lasting: Any) -> Fighter:
    """Bring in a new ally. `lasting` holds the fields of the `Effect` at whose end it leaves."""
    minion = master.peer(things.create(turn, made, master.room))
    turn.put(SHEET, minion.id, sheet)
    turn.put(ZONE, minion.id, master.zone)
    turn.put(ATTITUDE, minion.id, "hostile" if master.side == people.FOES else "loyal")
    people.enlist(turn, minion.id, master.id)
    afflict(turn, minion, summoned, by=master, value=slots, **lasting)
    if master.fighting:
        fights.start(turn)
    return minion


@CORE.status("Controlled", tags={HARMFUL})
@trigger(Ending)
def controlled(turn: Turn, owner: Fighter, ending: Ending) -> None:
    """Acting on another's orders. Ours: the bearer counts as that side's ally meanwhile."""
    if ending.effect.kind == controlled.id:
        turn.put(LEADER, owner.id, ending.effect.subject)
        turn.emit("control_ends", who=owner)


def take_control(turn: Turn, master: Fighter, victim: Fighter, slots: int = 0, **lasting: Any) -> bool:
    """Put someone on the master's side until the effect ends. A controlled hero loses their turns instead."""
    if victim.is_hero:
        return afflict(turn, victim, entranced, by=master, **{**lasting, "turns": lasting.get("turns") or 2})
    cure(turn, victim, controlled)
    if taken := afflict(
        turn, victim, controlled, by=master, value=slots, subject=turn.get(LEADER, victim.id), **lasting
    ):
        people.enlist(turn, victim.id, master.id)
    return taken


entranced = CORE.entry("status", "Entranced", "Ours: a controlled hero loses the turn.", tags={HARMFUL, IDLING})


def minions_of(master: Fighter) -> list[tuple[Fighter, int]]:
    """Each living minion, with the slots that it takes."""
    bonds = (pair for pair in all_effects(master.view) if pair[1].kind in (summoned.id, controlled.id))
    return [(master.peer(id), e.value) for id, e in bonds if e.source == master.id and not master.peer(id).dead]


def no_slot(master: Fighter) -> Refusal | None:
    """For `requires`. Everyone has one slot, and `Capacity` adds more."""
    return Refusal("no_minion_slot") if sum(n for _, n in minions_of(master)) >= master.most(MINIONS) else None


BOOK.say("refusal", no_minion_slot="You can keep no more minions. You could 'dismiss' one.")
BOOK.say(control_ends="{who} {who:be} {who.their} own master again.", minion_leaves="{who} {who:be} gone.")
