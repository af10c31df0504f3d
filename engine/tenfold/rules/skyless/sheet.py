"""What is recorded about a Skyless creature, and the handle that reads it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from tenfold.core.effects import EFFECTS, Effect
from tenfold.core.hooks import Signal, gather
from tenfold.core.state import Table
from tenfold.rules.common import hands
from tenfold.rules.common.creature import Creature
from tenfold.rules.common.rulebook import BASIC
from tenfold.rules.skyless.book import BOOK, SOAK
from tenfold.rules.skyless.gear import ARMS, WEAPONS, Weapon

FATAL_INJURIES = 5

INCAPACITATED = "skyless.condition.incapacitated"

# Tags of effects that the core reads.
CRIPPLING = "crippling"  # the bearer is Incapacitated whatever their Soak
STEADYING = "steadying"  # the bearer is not, whatever else is so


class Pools(Struct, frozen=True, omit_defaults=True):
    soak: int = 0
    dash: int = 0
    focus: int = 0

    def __getitem__(self, pool: str) -> int:
        amount: int = getattr(self, pool)
        return amount


class Sheet(Struct, frozen=True, omit_defaults=True):
    pools: Pools = Pools()
    species: str = ""
    classes: tuple[str, ...] = ()  # the last is the present one
    features: tuple[str, ...] = ()
    specializations: tuple[str, ...] = ()
    armour: int = 0
    xp: int = 0  # a hero's to spend; what a foe is worth
    lethal: bool = False
    boss: bool = False


class Spent(Struct, frozen=True, omit_defaults=True):
    """What a creature has used of its turn."""

    action: bool = False
    trivial: bool = False


SHEET = Table("skyless.sheet", Sheet(), Sheet)
POINTS = Table[Pools | None]("skyless.points", None, Pools | None)  # None: all full
DRAINED = Table("skyless.drained", Pools(), Pools)
SPENT = Table("skyless.spent", Spent(), Spent)


@dataclass
class Capacity(Signal):
    """The size of the pools of `who`. A modifier's aspect is a pool, and its value a factor."""

    who: Character


@cache
def _basics() -> tuple[str, ...]:
    return tuple(feature.id for feature in BOOK.features.values() if feature.group == BASIC)


class Character(Creature):
    __slots__ = ()

    def innate(self) -> Sequence[str]:
        return (*_basics(), *self.sheet.features, *([INCAPACITATED] if self.incapacitated else []))

    @property
    def sheet(self) -> Sheet:
        return self.view.get(SHEET, self.id)

    @property
    def spent(self) -> Spent:
        return self.view.get(SPENT, self.id)

    @property
    def armed_with(self) -> str:
        """The key in `ARMS` of the weapon in use: a thing's id, or a foe's own for one that is part of it."""
        return hands.in_hand(self.view, self.id, ARMS) or self.id

    @property
    def weapon(self) -> Weapon:
        return self.view.get(ARMS, self.armed_with) or WEAPONS["unarmed"]

    def most(self, pool: str) -> int:
        size = int(self.sheet.pools[pool] * gather(Capacity(self)).product(pool))
        return max(int(pool == SOAK), size - self.view.get(DRAINED, self.id)[pool])

    def points(self, pool: str) -> int:
        stored = self.view.get(POINTS, self.id)
        return stored[pool] if stored else self.most(pool)

    @property
    def injuries(self) -> list[Effect]:
        """Oldest first."""
        return [effect for effect in self.view.get(EFFECTS, self.id) if BOOK.features[effect.kind].kind == "injury"]

    @property
    def collapsed(self) -> bool:
        stored = self.view.get(POINTS, self.id)
        return bool(stored and not stored.soak) or self.has_tagged(CRIPPLING)

    @property
    def incapacitated(self) -> bool:
        return self.collapsed and not self.has_tagged(STEADYING)

    def specialized(self, skill: str) -> bool:
        return skill in self.sheet.specializations
