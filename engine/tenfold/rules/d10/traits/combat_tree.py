"""The Combat tree."""

from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.rules.common.uses import RANGED
from tenfold.rules.d10 import combat
from tenfold.rules.d10.book import Tree
from tenfold.rules.d10.checks import Check, bonus
from tenfold.rules.d10.sheet import Character

tree = Tree(
    "Combat",
    """A soldier's habits. It also lists Strong Grip, Finesse, Quick Draw, Running Shot, Combat Mobility
    and Fight For Life.""",
)


@tree.passive("Blindfire", 2)
@modifier(Check)
def blindfire(owner: Character, check: Check) -> Modifier | None:
    """Firing blind is -3 for you, instead of -6."""
    return bonus(3) if check.concerns(RANGED) and check.penalty(combat.BLIND) else None
