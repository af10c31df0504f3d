"""The ten Grave Injuries."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from tenfold.core.hooks import Hook, modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import STACKS, afflict
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import HOSTILE, MOVEMENT
from tenfold.rules.skyless.book import ACTION, DASH, FOCUS, HANDLING, SOAK, THIS_TURN, TRIVIAL, Chapter
from tenfold.rules.skyless.checks import STEPS, Check
from tenfold.rules.skyless.conditions import RISING, bleeding, dazed, inflict, slowed
from tenfold.rules.skyless.damage import Damaged, Injured, Injury
from tenfold.rules.skyless.pools import PERCENT, Pricing
from tenfold.rules.skyless.sheet import CRIPPLING, Capacity, Character

table = Chapter("Grave Injury")


def injury(name: str, highest: int, **fields: Any) -> Callable[[Hook], Injury]:
    return table.hooked(Injury, "injury", name, highest=highest, **fields)


@injury("Ugly but Bearable", 10, tags={STACKS})
@trigger(Injured)
def ugly_but_bearable(turn: Turn, owner: Character, injured: Injured) -> None:
    """Bleeding and Dazed for 10 turns. An Easy Tend check cures it. Ours: it still counts as an
    injury after those wear off."""
    if injured.injury is ugly_but_bearable:
        inflict(turn, owner, bleeding, owner, turns=10)
        inflict(turn, owner, dazed, owner, turns=10)


@injury("Winded", 20)
@trigger(Damaged)
def winded(turn: Turn, owner: Character, damaged: Damaged) -> None:
    """Damage leaves you Dazed and Slowed for a turn. Ours: at most once in each creature's turn."""
    if not owner.has(gasping):
        afflict(turn, owner, gasping, until=THIS_TURN)
        for condition in (dazed, slowed):
            inflict(turn, owner, condition, damaged.source or owner, turns=1)


gasping = table.marker("Gasping", "Winded has already struck this turn.")


@injury("Flesh Wound", 30)
@modifier(Pricing)
def flesh_wound(owner: Character, pricing: Pricing) -> Modifier:
    """Whatever you spend costs 20% more."""
    return Modifier(PERCENT, 20)


_LIMB_WORK = {"arm": {HOSTILE, HANDLING}, "leg": {MOVEMENT, RISING}}


@injury("Maimed Limb", 40, tags={STACKS}, variants=("right arm", "left arm", "right leg", "left leg"))
@modifier(Pricing)
def maimed_limb(owner: Character, pricing: Pricing) -> Modifier | None:
    """Actions and Trivials that use the limb cost 50% more, or 5 points if they were free. Ours: an
    arm is used to attack and to handle things, a leg to move; the 5 points are Dash."""
    limbs = {effect.text.split()[-1] for effect in owner.effects(maimed_limb)}
    if pricing.kind not in (ACTION, TRIVIAL) or not any(_LIMB_WORK[limb] & pricing.tags for limb in limbs):
        return None
    return Modifier(PERCENT, 50) if pricing.cost else Modifier(DASH, 5)


@injury("Wracked with Pain", 50)
@modifier(Check)
def wracked_with_pain(owner: Character, check: Check) -> Modifier:
    """Every check is a step harder."""
    return Modifier(STEPS, 1)


def _halving(name: str, highest: int, pool: str) -> Injury:
    def halve(owner: Character, capacity: Capacity) -> Modifier:
        return Modifier(pool, Fraction(1, 2))

    halve.__doc__ = f"Your {pool.capitalize()} pool is halved."
    return injury(name, highest)(modifier(Capacity)(halve))


blow_to_the_head = _halving("Blow to the Head", 60, FOCUS)
ruptured_muscle = _halving("Ruptured Muscle", 70, DASH)
internal_bleeding = _halving("Internal Bleeding", 80, SOAK)

crippled = table.declare(
    Injury,
    "injury",
    "Crippled",
    """You are Incapacitated whatever your Soak. Ours: once you yield or rest, someone finds you, and
    three days in bed heal it.""",
    highest=90,
    tags={CRIPPLING},
)
worse_than_it_seems = table.declare(
    Injury,
    "injury",
    "Worse Than It Seems",
    "It counts as two of the five injuries that kill, and each is healed separately.",
    highest=100,
    weight=2,
    tags={STACKS},
)
