"""The Defender tree."""

from tenfold.core.features import Target
from tenfold.core.hooks import ANYONE, modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import afflict
from tenfold.core.turn import Turn
from tenfold.rules.d10 import wounds
from tenfold.rules.d10.book import BOOK, CONDITIONS, QUICK, Tree
from tenfold.rules.d10.sheet import Character, Use
from tenfold.rules.d10.wounds import Hurting, Saving, Wound

tree = Tree(
    "Defender", "Not being hurt. It also lists Deft, Parry, Riposte, Combat Sense, Combat Mobility and Dodge Attack."
)

SHARE = 3


@tree.passive("Evasion", 2)
@modifier(Saving)
def evasion(owner: Character, saving: Saving) -> Modifier | None:
    """A passed Reflex check spares you all of a blast."""
    return Modifier(wounds.AVOIDED) if saving.passed else None


@tree.passive("Improved Evasion", 3, needs="Evasion")
@modifier(Saving)
def improved_evasion(owner: Character, saving: Saving) -> Modifier:
    """Even a failed Reflex check halves a blast."""
    return Modifier(wounds.HALVED)


def _worth_guarding(who: Character, ally: Character) -> float:
    return 0 if who.has(guarding) else 2


@tree.ability(
    "Shield Other", 2, slot=QUICK, target=Target("ally", None), says=("protect|guard|shield X",), worth=_worth_guarding
)
def shield_other(turn: Turn, user: Character, use: Use) -> None:
    """Name a charge. While you are beside them, you take 3 of each hit meant for them. Ours: after their
    armour, and yours does not help. Bleeding and toxins are their own."""
    afflict(turn, user, guarding, text=use.target.id)
    turn.emit("guarding", who=user, whom=use.target)


@CONDITIONS.condition("Guarding")
@trigger(Hurting, role=ANYONE)
def guarding(turn: Turn, owner: Character, hurting: Hurting) -> None:
    """Taking 3 of each hit meant for a charge who is beside you."""
    beside = hurting.who.id == owner.effect(guarding).text and not owner.distance(hurting.who) and not owner.down
    if beside and hurting.amount and not hurting.wound.inner and not hurting.guarded:
        share, wound = min(SHARE, hurting.amount), hurting.wound
        hurting.amount, hurting.guarded = hurting.amount - share, True
        turn.emit("stepped_in", who=owner, whom=hurting.who)
        wounds.hurt(turn, owner, Wound(share, wound.source, wound.stun, inner=True))


BOOK.say(guarding="{who} {who:keep} close to {whom}.", stepped_in="{who} {who:step} in front of {whom}.")
