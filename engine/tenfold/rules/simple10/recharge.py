"""Waits between uses of a skill. Each is an effect on its user, so timers and rests see to it."""

from dataclasses import dataclass

from tenfold.core.effects import Effect, all_effects
from tenfold.core.features import Feature
from tenfold.core.hooks import Signal, gather
from tenfold.core.text import counted
from tenfold.core.timers import UNLISTED, afflict, amend
from tenfold.core.turn import Turn
from tenfold.rules.common.rulebook import FIGHT
from tenfold.rules.simple10.book import CORE, Learned
from tenfold.rules.simple10.sheet import Fighter

TURNS = "turns"  # the aspect of `Recharging`

RECHARGE = CORE.entry(
    "rule",
    "Recharge",
    """After a skill with Recharge N succeeds, N whole turns must pass before it can be used again.
    After it fails, one must. Ours: so Recharge 1, used on turn 1, is ready on turn 3. Turns outside
    a fight count too, and a rest readies everything.""",
    tags={UNLISTED},
)


@dataclass
class Recharging(Signal):
    """How long `who` must wait after using `skill`."""

    who: Fighter
    skill: Learned


def length(user: Fighter, skill: Learned) -> int:
    return max(1, skill.recharge + gather(Recharging(user, skill)).total(TURNS)) if skill.recharge else 0


def running(user: Fighter, skill: Feature) -> Effect | None:
    return next(iter(user.effects(RECHARGE, lambda effect: effect.subject == skill.id)), None)


def readiness(user: Fighter, skill: Feature) -> str:
    """When a skill will be ready, in words; nothing if it is."""
    match running(user, skill):
        case None:
            return ""
        case Effect(turns=int(turns)):
            return f"in {counted(turns, 'turn')}"
        case Effect(until=until, value=turns):
            return "after this fight, or a rest" if until else f"{counted(turns, 'turn')} after it ends"


def start(turn: Turn, user: Fighter, skill: Learned) -> None:
    """Begin the wait that follows a success. The present turn is no part of it."""
    turns = length(user, skill)
    if skill.once_a_fight:
        afflict(turn, user, RECHARGE, subject=skill.id, until=FIGHT)
    elif turns:
        afflict(turn, user, RECHARGE, subject=skill.id, value=turns, turns=None if skill.from_end else turns + 1)


def cut_short(turn: Turn, user: Fighter, skill: Feature) -> None:
    """After a failure the wait is one turn."""
    if (effect := running(user, skill)) and not effect.until:
        amend(turn, user, effect, turns=2)


def release(turn: Turn, user: Fighter) -> None:
    """Start the waits that were held until their skill's effect had ended."""
    for wait in user.effects(RECHARGE, lambda effect: effect.turns is None and not effect.until):
        if not any((e.origin, e.source) == (wait.subject, user.id) for _, e in all_effects(turn)):
            amend(turn, user, wait, turns=wait.value)
