"""Weapons and armour. The book lists none, so all of this is ours."""

from msgspec import Struct

from tenfold.core.state import Table


class Weapon(Struct, frozen=True, omit_defaults=True):
    """`brackets` are the farthest Easy, Moderate, Hard and Heroic ranges; `shots` is what a loading holds."""

    damage: int
    properties: tuple[str, ...] = ()
    brackets: tuple[int, ...] = ()
    shots: int = 0
    fired: int = 0


WEAPONS = {
    "unarmed": Weapon(2, ("unarmed",)),
    "improvised": Weapon(3, ("blunt", "improvised")),
    "dagger": Weapon(4, ("bladed", "thrown", "concealable"), (0, 1, 2, 3)),
    "club": Weapon(4, ("blunt",)),
    "sword": Weapon(6, ("bladed",)),
    "mace": Weapon(6, ("blunt",)),
    "greatsword": Weapon(7, ("bladed", "two-handed")),
    "maul": Weapon(7, ("blunt", "two-handed")),
    "shuriken": Weapon(3, ("ranged", "thrown", "silent", "concealable"), (0, 1, 2, 3)),
    "bow": Weapon(5, ("ranged", "two-handed", "silent"), (1, 3, 4, 5), shots=1),
    "pistol": Weapon(5, ("ranged",), (2, 3, 4, 5), shots=6),
    "rifle": Weapon(7, ("ranged", "two-handed"), (2, 4, 6, 8), shots=1),
}

ARMOUR = {"none": 0, "leather": 1, "heavy": 2}  # what each takes off a hit

ARMS = Table[Weapon | None]("skyless.arms", None, Weapon | None)
