"""What a Spell needs, and the weapons that have magic of their own."""

from tenfold.core.events import Refusal
from tenfold.core.features import Ability
from tenfold.core.hooks import modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import UNLISTED, Ending, afflict
from tenfold.core.turn import Turn
from tenfold.rules.common import hands
from tenfold.rules.common.rulebook import FIGHT
from tenfold.rules.simple10 import recharge
from tenfold.rules.simple10.basics import attack
from tenfold.rules.simple10.book import BOOK, CATALYST, CORE, SPELL, WEAPON, Chapter
from tenfold.rules.simple10.checks import BONUS, Check
from tenfold.rules.simple10.combat import Use
from tenfold.rules.simple10.sheet import ARMS, Fighter
from tenfold.world import things

BANE_BONUS = 2

CORE.entry(
    "rule",
    "Catalyst",
    """Every Spell needs a catalyst in hand. It is no weapon, and changing between the two takes your
    action. Ours: outside a fight the change is made for you. So it is in a fight, if you cast before
    you have used a weapon; afterwards your weapon goes back in your hand.""",
    aka=("catalysts", "Spellcasting Catalyst", "spell", "spells"),
)


def _wants_one(user: Fighter, use: Use) -> bool:
    if SPELL not in use.tags or CATALYST in use.tags or user.arm.catalyst or recharge.is_bound(user, use.ability):
        return False
    return not any(CATALYST in feature.tags for feature in user.features if not isinstance(feature, Ability))


def _carried(user: Fighter) -> str:
    return next(
        (id for id in things.within(user.view, user.id) if (arm := user.view.get(ARMS, id)) and arm.catalyst), ""
    )


def lacking(user: Fighter, use: Use) -> Refusal | None:
    if not _wants_one(user, use):
        return None
    if not (catalyst := _carried(user)):
        return Refusal("needs_catalyst", name=use.ability.name)
    name = things.entity(user.view, catalyst).name
    return Refusal("catalyst_not_in_hand", name=use.ability.name, word=name) if user.has(committed) else None


def take_in_hand(turn: Turn, user: Fighter, use: Use) -> None:
    """The first weapon or Spell that the hero uses in a fight settles what was in hand."""
    if user.fighting and _wants_one(user, use) and (catalyst := _carried(user)):
        afflict(turn, user, committed, subject=catalyst, text=turn.get(hands.HAND, user.id), until=FIGHT)
        hands.wield(turn, user, catalyst)
    elif user.fighting and use.tags & {WEAPON, SPELL} and _carried(user) and not user.has(committed):
        afflict(turn, user, committed, until=FIGHT)


@CORE.passive("Hands Full", kind="marker", tags={UNLISTED})
@trigger(Ending)
def committed(turn: Turn, owner: Fighter, ending: Ending) -> None:
    """From now until the fight ends, a change of weapon takes an action."""
    effect = ending.effect
    if effect.kind == committed.id and effect.subject and owner.held == effect.subject:
        turn.put(hands.HAND, owner.id, effect.text)


special = Chapter("Special Weapon", "rule")
special.entry(
    "rule",
    "Quality",
    """A weapon's Quality is added to normal attacks and Weapon skills: +2 for epic or legendary, +1
    for fine, 0 for basic, -1 for poor or damaged, and -2 for worthless.""",
    aka=("Weapon Quality",),
)
special.entry(
    "rule",
    "Catalyst Weapons",
    "A weapon that is also a catalyst, so that its wielder need never change between the two.",
    aka=("Catalyst Weapon",),
)
special.entry(
    "rule",
    "Elemental Weapons",
    "Its normal attacks carry the effect of fire, ice or lightning. Skills do not.",
    aka=("Elemental Weapon",),
)
special.entry(
    "rule",
    "Spellbound Weapons",
    """It holds one skill for whoever wields it, with a Recharge of at least 3. Ours: any class can use
    it, with no other catalyst, and the wait stays with the weapon.""",
    aka=("Spellbound Weapon", "spellbound"),
)
special.entry(
    "rule",
    "Unique Weapons",
    """A weapon with a nature of its own, as the GM devises. Ours: it is of Quality +1 unless the
    adventure says otherwise, and has +2 against those whose bane it is.""",
    aka=("Unique Weapon", "bane"),
)


@attack.also
@modifier(Check)
def _bane(owner: Fighter, check: Check) -> Modifier | None:
    hated = WEAPON in check.about and check.target and any(map(check.target.is_a, owner.arm.bane))
    return Modifier(BONUS, BANE_BONUS, "Bane") if hated else None


BOOK.say(
    "refusal",
    needs_catalyst="{name} is a Spell, and you have no catalyst to cast it with.",
    catalyst_not_in_hand="{name} is a Spell, so it needs your catalyst in hand. 'wield {word}' takes your action.",
)
