"""Weapon types, and the skills that come with them."""

from tenfold.core.features import Feature, Target
from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.common.blocks import match
from tenfold.rules.common.uses import RANGED, Tagging
from tenfold.rules.simple10.book import AREA, WEAPON, Chapter
from tenfold.rules.simple10.checks import MIN, Check, crit_on, fumble_on
from tenfold.rules.simple10.combat import NORMAL, Use, aim, settle_together, strike
from tenfold.rules.simple10.sheet import HITS, Arm, Capacity, Fighter, Sheet

skills = Chapter("Weapon Skill")
types = Chapter("Weapon Type", "weapon type")


@skills.skill("Cleave", kind="weapon skill", tags={WEAPON, AREA}, target=Target("foe", most=9))
def cleave(turn: Turn, user: Fighter, use: Use) -> None:
    """One swing of a Great weapon at several foes who stand together. With N targets it fails
    critically on N or less. Ours: one roll against the highest tier, for standard damage to each."""
    strike(turn, user, use, fumble_on(len(use.targets)))


@skills.skill("Dual Wielding", kind="weapon skill", tags={WEAPON}, target=Target("foe", most=2), aka=("dual wield",))
def dual_wielding(turn: Turn, user: Fighter, use: Use) -> None:
    """Two attacks with a pair of weapons, each with its own roll; a critical failure on either
    spoils both. Ours: name one target or two. Each failure draws its own counter."""
    rolls = [aim(turn, user, use, at=[foe]) for foe in (use.target, use.targets[-1])]
    settle_together(turn, [rolled for rolled in rolls if rolled.fumble][:1] or rolls)


@types.passive("Single")
@modifier(Check)
def single(owner: Fighter, check: Check) -> Modifier | None:
    """An ordinary weapon. The Min of a normal attack is 1 lower. Ours: skills do not get this."""
    return Modifier(MIN, -1) if {NORMAL, WEAPON} <= check.about else None


@types.passive("Great", aka=("Great Weapons",), grants=(cleave,))
@modifier(Check)
def great(owner: Fighter, check: Check) -> list[Modifier]:
    """A huge weapon: critical success on 9 or more, critical failure on 2 or less. It gives Cleave.
    Ours: Weapon skills get these ranges too, unless their own are wider."""
    return [crit_on(9), fumble_on(2)] if WEAPON in check.about else []


dual = types.entry(
    "weapon type", "Dual", "A pair of weapons. It gives Dual Wielding.", aka=("Dual Weapons",), grants=(dual_wielding,)
)


@types.passive("Ranged", tags={RANGED})
@modifier(Tagging)
def ranged(owner: Fighter, tagging: Tagging) -> Modifier | None:
    """It reaches distant foes. Ours: any foe in sight, with no penalty up close and no counting of
    ammunition. A shot that starts a fight is made from one zone away."""
    return Modifier(RANGED) if WEAPON in tagging.ability.tags else None


@types.passive("Shield")
@modifier(Capacity)
def shield(owner: Fighter, capacity: Capacity) -> Modifier:
    """One more hit. The shield is your weapon. Ours: it serves for normal attacks and Weapon skills."""
    return Modifier(HITS, 1)


unarmed = types.entry(
    "weapon type",
    "Unarmed",
    """Your normal attacks deal no wounds, and you cannot use Weapon skills. Ours: someone you make
    helpless still loses the wound for falling.""",
)

ARMED = (single, great, dual, ranged, shield)


def armed_types(sheet: Sheet) -> dict[str, str]:
    """For `choices`."""
    return {kind.name: kind.id for kind in ARMED}


#: What a file may give as a `weapon`, and the type that it is.
KINDS: dict[str, Feature] = {
    **dict.fromkeys(("dagger", "sword", "axe", "mace", "club", "spear", "rapier", "staff", "single"), single),
    **dict.fromkeys(("knife", "sickle", "hammer", "longsword"), single),
    **dict.fromkeys(("greatsword", "maul", "halberd", "scythe", "polearm", "warhammer", "battle axe", "great"), great),
    **dict.fromkeys(("bow", "crossbow", "sling", "longbow", "throwing knives", "ranged"), ranged),
    **dict.fromkeys(("unarmed", "none"), unarmed),
    **dict.fromkeys(("daggers", "dual"), dual),
    "shield": shield,
}

#: What is handed to a hero whose sheet gives only a type.
TYPICAL = {"single": "sword", "great": "greatsword", "ranged": "bow", "dual": "pair of blades"}


def arm_named(name: str, quality: int = 0, catalyst: bool = False) -> Arm:
    return Arm((KINDS[match(name, KINDS) or "unarmed"].id,), quality, catalyst)
