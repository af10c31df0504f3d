"""The Heavy Weapons tree."""

from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.rules.d10 import combat, gear
from tenfold.rules.d10.actions import explosives
from tenfold.rules.d10.book import MODERN, Tree
from tenfold.rules.d10.boons import eases, expert
from tenfold.rules.d10.checks import Check, bonus
from tenfold.rules.d10.combat import RECOIL, ROUNDS, Firing
from tenfold.rules.d10.sheet import ARC, Character
from tenfold.rules.d10.traits.automatics import firm_grip

tree = Tree("Heavy Weapons", "Big guns. It also lists Locked and Loaded, and the first five Automatics traits.", MODERN)


@tree.passive("Steady Hold", 2)
@modifier(Check)
def steady_hold(owner: Character, check: Check) -> Modifier:
    """Cancels 3 points of recoil from automatic fire. Ours: with any gun, on top of Firm Grip."""
    left = min(check.penalty(RECOIL), owner.did(combat.AUTOMATIC_KICK)) - owner.has(firm_grip)
    return bonus(max(0, min(3, left)))


tree.trait("Bankshot", 2, "Launching a grenade 'off the wall' is -2 instead of -4.", eases(2, explosives.BANKED))
tree.trait("Long Arc", 2, "Launched grenades reach half as far again. Ours: rounded up, in zones.", figures={ARC: 1})


@tree.passive("Conservationalist", 3)
@modifier(Firing)
def conservationalist(owner: Character, firing: Firing) -> Modifier | None:
    """Full auto takes 2 fewer rounds."""
    return Modifier(ROUNDS, -2) if firing.attack.mode and firing.attack.mode.needs == gear.FA else None


expert(tree, "Heavy Weapons Expert", "Heavy Weapons")
expert(tree, "Gunnery Expert", "Gunnery")
