"""Holds and bonds."""

from tenfold.core.events import Refusal
from tenfold.core.features import Target
from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import afflict, amend, cure
from tenfold.core.turn import Turn
from tenfold.rules.common.rulebook import FIGHT
from tenfold.rules.common.uses import FOE, WHILE_DOWN
from tenfold.rules.d10 import checks
from tenfold.rules.d10.book import BOOK, IDLE, basic
from tenfold.rules.d10.checks import USUAL_DC, Check, about
from tenfold.rules.d10.conditions import ACTIONS, Costing, bound, held, is_helpless
from tenfold.rules.d10.gear import LIGHT
from tenfold.rules.d10.sheet import Character, Use, use_up
from tenfold.world import people
from tenfold.world.records import BEATEN

HOLDING = "holding"  # what a roll to seize or keep hold is about
ESCAPE_THRESHOLD = 2


def holds(user: Character, target: Character) -> bool:
    return bool(target.effects(held, lambda hold: hold.source == user.id))


@basic.action(
    "Grapple",
    target=FOE,
    requires=lambda user, use: Refusal("already", what=use.target, state="held") if use.target.has(held) else None,
    says=("wrestle|seize|tackle|grapple_with X", "grab hold of X"),
    aka=("grappling",),
)
def grapple(turn: Turn, user: Character, use: Use) -> None:
    """Ours: win a contest of Unarmed to hold someone. The held cannot move, dodge or use more than a
    light weapon. You let go if you move or fall."""
    foe = use.target
    if is_helpless(foe) or checks.contest(turn, Check(user, "Unarmed", about(HOLDING)), Check(foe, "Unarmed")).success:
        afflict(turn, foe, held, by=user, until=FIGHT)
        turn.emit("seized", who=user, whom=foe)
    else:
        turn.emit("shook_off", who=foe, whom=user)


def _cannot_escape(user: Character, use: Use) -> Refusal | None:
    return None if (user.has(held) or user.has(bound)) and not user.down else Refusal("not_restrained")


@basic.action(
    "Break Free",
    tags={IDLE, WHILE_DOWN},
    requires=_cannot_escape,
    says=("struggle|escape|wriggle_free|slip_free", "use escape artist"),
    skill="Escape Artist",
    worth=lambda who, _: 0.9 if who.weapon.size == LIGHT else 2,
    plain=True,
)
def break_free(turn: Turn, user: Character, use: Use) -> None:
    """Get out of a hold or a rope. Ours: against a hold, Unarmed or Escape Artist must beat the holder's
    Unarmed. Rope takes two Escape Artist successes against 9 plus the binder's rank, a full action each."""
    if user.has(bound):
        rope = user.effect(bound)
        done = rope.upkeep + checks.roll(turn, Check(user, "Escape Artist"), rope.value).successes
        amend(turn, user, rope, upkeep=done)
        freed = done >= ESCAPE_THRESHOLD and cure(turn, user, bound)
    else:
        mine = checks.best_of(Check(user, skill) for skill in ("Unarmed", "Escape Artist"))
        theirs = Check(user.peer(user.effect(held).source), "Unarmed", about(HOLDING))
        freed = checks.contest(turn, mine, theirs).success and cure(turn, user, held)
    turn.emit("broke_free" if freed else "still_held", who=user)


@break_free.also
@modifier(Costing)
def _rope_is_slow(owner: Character, costing: Costing) -> Modifier | None:
    return Modifier(ACTIONS, 1) if costing.use.ability is break_free and owner.has(bound) else None


def _cannot_bind(user: Character, use: Use) -> Refusal | None:
    if use.target.has(bound):
        return Refusal("already", what=use.target, state="tied up")
    if not use.target.defeated and not holds(user, use.target):
        return Refusal("subdue_first", who=use.target)
    return None if user.carried("rope") else Refusal("needs_gear", gear="a rope")


@basic.action("Tie Up", target=Target("person"), requires=_cannot_bind, says=("tie|bind X up?",), counts_as=("tie",))
def tie_up(turn: Turn, user: Character, use: Use) -> None:
    """Ours: use a rope on someone who is beaten, or whom you hold. They are helpless until they escape."""
    use_up(turn, user.carried("rope"))
    cure(turn, use.target, held)
    afflict(turn, use.target, bound, by=user, value=USUAL_DC + user.rank("Escape Artist"))
    turn.emit("tied_up", who=user, whom=use.target)
    if use.target.side == people.FOES and len(user.foes()) <= 1:
        turn.put(BEATEN, use.target.id, "yielded")


BOOK.say(
    seized="{who} {who:get} a grip on {whom}.",
    shook_off="{who} {who:shake} {whom} off.",
    broke_free="{who} {who:break} free.",
    still_held="{who} {who:strain}, and {who:be} not free yet.",
    tied_up="{who} {who:tie} {whom} up.",
)
BOOK.say("refusal", not_restrained="Nothing is holding you.", subdue_first="You would have to 'grapple' {who} first.")
