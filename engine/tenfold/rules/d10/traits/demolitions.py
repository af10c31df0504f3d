"""The Demolitions tree."""

from tenfold.core.features import Target
from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.d10 import tasks, wounds
from tenfold.rules.d10.actions import explosives
from tenfold.rules.d10.book import FULL, Tree
from tenfold.rules.d10.boons import adds, expert
from tenfold.rules.d10.checks import SURE, Check
from tenfold.rules.d10.sheet import FRUGAL_CHARGES, Character, Use
from tenfold.rules.d10.wounds import Saving

tree = Tree("Demolitions", "Explosives, from either end. It also lists Gentle Touch and Nimble Hands.")

tree.trait("Steady Hands", 1, "+1 to defuse a bomb or trap.", adds(1, tasks.DEFUSING))
tree.trait(
    "Efficient Use",
    2,
    "You need less explosive. Ours: every fourth charge is not used up.",
    figures={FRUGAL_CHARGES: 1},
)


@tree.ability(
    "Controlled Use",
    2,
    slot=FULL,
    target=Target("thing", optional=True),
    requires=explosives.cannot_place,
    says=("plant|place|set a? shaped|controlled charge", "plant|place|set a? shaped|controlled charge on|at X"),
    skill="Demolitions",
)
def controlled_use(turn: Turn, user: Character, use: Use) -> None:
    """Shape a charge for a tighter blast and +5 damage. Ours: it spares you, or else one ally, in its zone."""
    explosives.prime(turn, user, use, more=5)


tree.trait("Optimal Eye", 2, "+2 to place a charge.", adds(2, explosives.PLACING))


@tree.passive("Careful Hands", 2)
@modifier(Check)
def careful_hands(owner: Character, check: Check) -> Modifier | None:
    """A 1 does not make you fail. Ours: on Demolitions, where it is only a number."""
    return Modifier(SURE) if check.skill == "Demolitions" else None


@tree.passive("Duck and Cover", 3)
@modifier(Saving)
def duck_and_cover(owner: Character, saving: Saving) -> Modifier:
    """+2 Reflex against explosions, and half damage even if you fail."""
    return Modifier(wounds.HALVED)


duck_and_cover.also(adds(2, wounds.EXPLOSION))

expert(tree, "Demolitions Expert", "Demolitions")
