"""Creatures that a skill calls up."""

from typing import Any

from tenfold.core.effects import all_effects
from tenfold.core.events import Refusal
from tenfold.core.features import NO_SLOT, Target
from tenfold.core.hooks import ANYONE, trigger
from tenfold.core.timers import UNLISTED, Ending, afflict, cure
from tenfold.core.turn import Turn
from tenfold.rules.common.rulebook import FIGHT
from tenfold.rules.common.uses import HOSTILE, WHILE_DOWN, Acting
from tenfold.rules.simple10.basics import basic
from tenfold.rules.simple10.book import BOOK, CORE, HARMFUL, IDLING
from tenfold.rules.simple10.combat import Use
from tenfold.rules.simple10.rounds import Quarrying, TurnEnding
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


@summoned.also
@trigger(TurnEnding)
def _remains_fade(turn: Turn, owner: Fighter, ending: TurnEnding) -> None:
    if owner.dead:
        cure(turn, owner, summoned)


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


@controlled.also
@trigger(Acting, role=ANYONE)
def _betrayed(turn: Turn, owner: Fighter, acting: Acting) -> None:
    if HOSTILE in acting.use.tags and owner in acting.use.targets and acting.who.id == owner.effect(controlled).source:
        cure(turn, owner, controlled)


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


def _not_a_minion(user: Fighter, use: Use) -> Refusal | None:
    return None if use.target in dict(minions_of(user)) else Refusal("not_your_minion", who=use.target)


@basic.skill(
    "Dismiss",
    slot=NO_SLOT,
    tags={WHILE_DOWN},
    target=Target("ally", None),
    requires=_not_a_minion,
    says=("unsummon|release X", "send X away", "send away X"),
)
def dismiss(turn: Turn, user: Fighter, use: Use) -> None:
    """Ours: let a minion go, and free its slot. It takes no time. One that you summoned is gone, and
    one that you controlled is its own master again."""
    cure(turn, use.target, controlled)
    cure(turn, use.target, summoned)


def _cannot_order(user: Fighter, use: Use) -> Refusal | None:
    other = use.intent.other
    if use.target not in user.allies():
        return Refusal("not_an_ally", whom=use.target)
    if not other:
        return Refusal("order_what")
    return None if user.peer(other) in user.foes() else Refusal("not_a_foe", what=other)


@basic.skill(
    "Order",
    slot=NO_SLOT,
    tags={WHILE_DOWN},
    target=Target("ally", None),
    requires=_cannot_order,
    says=("order|tell|command X to? attack|fight|kill Y", "set|sic X on Y"),
)
def order(turn: Turn, user: Fighter, use: Use) -> None:
    """Ours: give a minion or companion a foe of its own, as in 'order the wolf to attack the archer'.
    It takes no time, and holds until that foe is down. Without orders, it attacks your target."""
    afflict(turn, use.target, ordered, by=user, text=use.intent.other, until=FIGHT)
    turn.emit("ordered", who=use.target, whom=use.intent.other)


@CORE.status("Under Orders", tags={UNLISTED})
@trigger(Quarrying)
def ordered(turn: Turn, owner: Fighter, quarrying: Quarrying) -> None:
    """Told which foe to attack."""
    quarrying.wanted = (owner.effect(ordered).text, *quarrying.wanted)


CORE.entry(
    "rule",
    "Minions",
    """You can keep one minion, and more with extra slots. They act alongside you. Ours: a minion
    follows you, acts after you with a roll of its own, takes its own counters, and lifts the fallen.
    Unless its skill says otherwise it is of your tier, with 5 hits and 5 wounds. See Dismiss, Order
    and Shared Roll.""",
    aka=("minion", "pet", "pets", "Pets and Minions"),
)

BOOK.say(
    "refusal",
    no_minion_slot="You can keep no more minions. You could 'dismiss' one.",
    not_your_minion="{who} {who:be} no minion of yours.",
    not_a_foe="{what} {what:be} not among your foes.",
    order_what="Name the foe too, as in 'order the wolf to attack the archer'.",
)
BOOK.say(ordered="{who} {who:turn} on {whom}.")
BOOK.say(control_ends="{who} {who:be} {who.their} own master again.", minion_leaves="{who} {who:be} gone.")
