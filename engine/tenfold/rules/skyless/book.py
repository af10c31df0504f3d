"""Skyless's kinds of feature, and the decorators that declare them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from tenfold.core.features import Ability, Book, Cost, Feature, Price
from tenfold.core.hooks import USUAL, Hook
from tenfold.core.timers import STACKS
from tenfold.rules.common.declare import Group

# Stages. Damage is redirected before anyone can parry it.
REDIRECT, AFTER = "redirect", "after"
BOOK = Book("skyless", (REDIRECT, USUAL, AFTER))

SOAK, DASH, FOCUS = POOLS = ("soak", "dash", "focus")

#: Each skill, and the pool that boosts it.
SKILLS = {
    **dict.fromkeys(("Acrobatics", "Hide", "Melee", "Ride/Pilot", "Shoot", "Steal"), DASH),
    **dict.fromkeys(("Influence", "Perceive", "Science", "Survive", "Tend", "Tinker"), FOCUS),
}

# Slots.
ACTION, TRIVIAL, REACTION, PASSIVE = "action", "trivial", "reaction", "passive"

# Tags.
MELEE = "melee"
HANDLING = "handling"
SLIPS_AWAY = "slips-away"  # movement that the Disengage rules do not touch
CONDITION, AREA, HEAT = "condition", "area", "heat"  # kinds of damage

SCENE = "scene"  # as an effect's `until`: the next Recovery


@dataclass(eq=False, kw_only=True)
class Learned(Feature):
    """A class's Signature or Advanced Action, a trait or a quirk. `bonus` adds to the pools."""

    slot: str = PASSIVE
    xp: int = 0
    bonus: Cost = field(default_factory=dict)

    def facts(self) -> Iterator[tuple[str, str]]:
        yield "Takes", self.slot.capitalize()
        if self.xp:
            yield "To learn", f"{self.xp} XP"


@dataclass(eq=False, kw_only=True)
class Action(Learned, Ability):
    """`trial(user, use)` gives the check that it makes, if it makes one, so that it can be boosted."""

    slot: str = ACTION
    needs: str = ""  # a property of the weapon in hand
    trial: Callable[..., Any] | None = None

    def facts(self) -> Iterator[tuple[str, str]]:
        yield from super().facts()
        if self.cost:
            yield "Costs", str(Price(self.cost))
        for option in (option for option in self.options if option.cost):
            yield f"+{Price(option.cost)}", option.label
        if self.needs:
            yield "Needs", f"a {self.needs} weapon"


@dataclass(eq=False, kw_only=True)
class Condition(Feature):
    """An effect. `tick(turn, bearer, effect, hurried)` runs for each instance as its causer's turn starts."""

    tick: Callable[..., None] | None = None


@dataclass(eq=False, kw_only=True)
class Calling(Feature):
    """A class. Its pools are listed primary first."""

    pools: tuple[str, str, str]
    specializations: tuple[str, str]

    def facts(self) -> Iterator[tuple[str, str]]:
        yield ("Pools", ", ".join(f"{pool.capitalize()} +{n}" for pool, n in zip(self.pools, (10, 5, 0), strict=True)))
        yield "Specializations", ", ".join(self.specializations)


class Chapter(Group):
    def __init__(self, name: str, kind: str = "action") -> None:
        super().__init__(BOOK, name)
        self.kind = kind

    def action(self, name: str, **fields: Any) -> Callable[[Callable[..., None]], Action]:
        """Declare something to do. The function is `(turn, user, use)`. A Signature Action has no `xp`."""
        return self.active(Action, fields.pop("kind", self.kind), name, **fields)

    def passive(self, name: str, **fields: Any) -> Callable[[Hook], Learned]:
        """Declare something that works through hooks. Give a reaction its `slot`."""
        return self.hooked(Learned, fields.pop("kind", self.kind), name, **fields)

    def condition(
        self, name: str, stacks: bool = False, **fields: Any
    ) -> Callable[[Hook | Callable[..., None]], Condition]:
        """Declare an effect for `afflict`, from a hook or from what it does each turn."""
        kind, tags = fields.pop("kind", "condition"), {*fields.pop("tags", ()), *([STACKS] if stacks else [])}

        def declare(source: Hook | Callable[..., None]) -> Condition:
            tick = None if isinstance(source, Hook) else source
            return self.declare(Condition, kind, name, source, tick=tick, tags=tags, **fields)

        return declare


def character_class(name: str, text: str, pools: tuple[str, str, str], specializations: tuple[str, str]) -> Chapter:
    chapter = Chapter(name, "class action")
    chapter.declare(Calling, "class", name, text, pools=pools, specializations=specializations)
    return chapter


def species(name: str, text: str, bonus: Cost, **fields: Any) -> Chapter:
    chapter = Chapter(name, "trait")
    chapter.declare(Learned, "species", name, text, bonus=bonus, **fields)
    return chapter


CORE = Chapter("Core", "rule")
