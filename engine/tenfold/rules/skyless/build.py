"""The `skyless` blocks of heroes, people and things: the rules of creation, and the sheets that result."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tenfold.core.features import Feature
from tenfold.core.ruleset import Fault
from tenfold.rules.common.blocks import match, unknown, unknown_entry
from tenfold.rules.skyless.book import BOOK, POOLS, SKILLS, Calling, Learned
from tenfold.rules.skyless.gear import ARMOUR, WEAPONS, Weapon
from tenfold.rules.skyless.sheet import Pools, Sheet

CREATION_POINTS, LEAST_PER_POOL, STARTING_XP, MOST_QUIRKS = 90, 15, 100, 2
CLASS_BONUS = (10, 5, 0)
CLASS_SPECIALIZATION_XP, OTHER_SPECIALIZATION_XP = 30, 60

PICK_ONE = "pick-one"  # the tag of the traits of which a species has just one
ANYBODY = "anybody"  # the tag of a trait that gives a free Specialization

SKILL_NAMES = {**{name: name for name in SKILLS}, "Ranged": "Shoot", "Survival": "Survive", "Repair": "Tinker"}
SKILL_NAMES |= {"Ride": "Ride/Pilot", "Pilot": "Ride/Pilot"}

Amount = Annotated[int, Meta(ge=0, le=9999)]
Soak = Annotated[int, Meta(ge=1, le=9999)]


class Grade(NamedTuple):
    pools: Pools
    damage: int
    armour: int
    xp: int
    specialized: bool = False
    actions: tuple[str, ...] = ()


GRADES = {
    "minion": Grade(Pools(8, 10, 10), 3, 0, 2),
    "standard": Grade(Pools(20, 20, 15), 5, 1, 5),
    "veteran": Grade(Pools(30, 30, 20), 6, 1, 10, True),
    "elite": Grade(Pools(45, 40, 30), 7, 1, 20, True, ("Mighty Blow",)),
    "boss": Grade(Pools(60, 60, 45), 8, 2, 40, True, ("Mighty Blow",)),
}


def _find(name: str, kind: str, *groups: str) -> Feature | None:
    return max(BOOK.named(name, kind), key=lambda feature: feature.group in groups, default=None)


def _all(names: tuple[str, ...], kind: str, *groups: str) -> list[Feature]:
    return list(dict.fromkeys(filter(None, (_find(name, kind, *groups) for name in names))))


def _of_group(group: str, kind: str) -> list[Learned]:
    return [each for each in BOOK.of_kind(kind) if each.group == group and isinstance(each, Learned)]


def _skills(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(SKILL_NAMES[found] for name in names if (found := match(name, SKILL_NAMES))))


def _unknown_names(key: str, names: tuple[str, ...], kind: str) -> Iterator[Fault]:
    for place, name in enumerate(names):
        if kind == "skill" and not match(name, SKILL_NAMES):
            yield unknown((key, place), "skill", name, SKILLS)
        elif kind != "skill" and not BOOK.named(name, kind):
            yield unknown_entry((key, place), BOOK, name, kind)


def _gear_faults(weapon: str, armour: int | str | None = None) -> Iterator[Fault]:
    if weapon and not match(weapon, (*WEAPONS, "none")):
        yield unknown(("weapon",), "weapon", weapon, WEAPONS)
    if isinstance(armour, str) and not match(armour, ARMOUR):
        yield unknown(("armour",), "armour", armour, ARMOUR)


def weapon_named(name: str) -> Weapon:
    return WEAPONS[match(name, WEAPONS) or "unarmed"]


def _armour(armour: int | str) -> int:
    return armour if isinstance(armour, int) else ARMOUR[match(armour, ARMOUR) or "none"]


class Split(Struct, frozen=True):
    soak: Amount = 30
    dash: Amount = 30
    focus: Amount = 30


class HeroBlock(Struct, frozen=True):
    """`xp` is all that the hero has earned, the starting 100 included."""

    species: str = "Human"
    calling: str = field(default="Blademaster", name="class")
    pools: Split = Split()
    traits: tuple[str, ...] = ()
    quirks: tuple[str, ...] = ()
    specializations: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    weapon: str = "sword"
    armour: str = "none"
    xp: Annotated[int, Meta(ge=0, le=99999)] = STARTING_XP

    def _chapters(self) -> tuple[Learned, Calling] | None:
        species, calling = _find(self.species, "species"), _find(self.calling, "class")
        return (species, calling) if isinstance(species, Learned) and isinstance(calling, Calling) else None

    def _features(self, species: Learned, calling: Calling) -> list[Feature]:
        given = [trait for trait in _of_group(species.name, "trait") if PICK_ONE not in trait.tags]
        signature = [action for action in _of_group(calling.name, "class action") if not action.xp]
        chosen = _all(self.traits, "trait", species.name) + _all(self.actions, "class action", calling.name)
        return list(dict.fromkeys([*given, *signature, *chosen, *_all(self.quirks, "quirk")]))

    def _xp_spent(self, features: list[Feature], calling: Calling) -> int:
        prices = sorted(
            CLASS_SPECIALIZATION_XP if skill in calling.specializations else OTHER_SPECIALIZATION_XP
            for skill in _skills(self.specializations)
        )
        free = sum(ANYBODY in feature.tags for feature in features)
        return sum(prices[: len(prices) - free]) + sum(f.xp for f in features if isinstance(f, Learned))

    def sheet(self) -> Sheet:
        chapters = self._chapters()
        assert chapters
        species, calling = chapters
        features = self._features(species, calling)
        pools = Counter({pool: getattr(self.pools, pool) for pool in POOLS})
        pools.update(dict(zip(calling.pools, CLASS_BONUS, strict=True)))
        for each in (species, *features):
            pools.update(each.bonus if isinstance(each, Learned) else {})
        return Sheet(
            Pools(**pools),
            species.name,
            (calling.name,),
            tuple(feature.id for feature in features),
            _skills(self.specializations),
            _armour(self.armour),
            self.xp - self._xp_spent(features, calling),
        )

    def faults(self) -> Iterator[Fault]:
        yield from _unknown_names("species", (self.species,), "species")
        yield from _unknown_names("class", (self.calling,), "class")
        for key, kind in (
            ("traits", "trait"),
            ("quirks", "quirk"),
            ("specializations", "skill"),
            ("actions", "class action"),
        ):
            yield from _unknown_names(key, getattr(self, key), kind)
        yield from _gear_faults(self.weapon, self.armour)
        yield from self._pool_faults()
        if len(self.quirks) > MOST_QUIRKS:
            yield Fault(("quirks",), f"a hero has at most {MOST_QUIRKS} quirks", "drop one")
        if chapters := self._chapters():
            yield from self._choice_faults(*chapters)

    def _pool_faults(self) -> Iterator[Fault]:
        split = {pool: getattr(self.pools, pool) for pool in POOLS}
        for pool, points in split.items():
            if points < LEAST_PER_POOL:
                what = f"each pool needs at least {LEAST_PER_POOL} points before bonuses, and {pool} has {points}"
                yield Fault(("pools", pool), what, "move points into it")
        if (total := sum(split.values())) > CREATION_POINTS:
            what = f"the pools add up to {total}, and a hero has {CREATION_POINTS} points"
            yield Fault(("pools",), what, "give them as they are before any bonus")

    def _choice_faults(self, species: Learned, calling: Calling) -> Iterator[Fault]:
        for key, kind, owner in (("traits", "trait", species), ("actions", "class action", calling)):
            for place, name in enumerate(getattr(self, key)):
                if (found := _find(name, kind, owner.name)) and found.group != owner.name:
                    what = f"{found.name} belongs to the {found.group}, not the {owner.name}"
                    yield Fault((key, place), what, "drop it")
        features = self._features(species, calling)
        if len(picked := [feature.name for feature in features if PICK_ONE in feature.tags]) > 1:
            yield Fault(("traits",), f"a {species.name} has only one of {' and '.join(picked)}", "keep one")
        if (spent := self._xp_spent(features, calling)) > self.xp:
            what = f"these advances cost {spent} XP, and the hero has {self.xp}"
            yield Fault(("actions" if self.actions else "specializations",), what, "drop one, or declare more 'xp'")


class PersonBlock(Struct, frozen=True):
    soak: Soak | None = None
    dash: Amount | None = None
    focus: Amount | None = None
    weapon: str = ""
    damage: Soak | None = None
    armour: Amount | str | None = None
    species: str = ""
    specializations: tuple[str, ...] | None = None
    actions: tuple[str, ...] | None = None
    lethal: bool = False

    def sheet(self, grade: str) -> Sheet:
        usual, species = GRADES[grade], _find(self.species, "species")
        traits = [trait for trait in _of_group(species.name if species else "", "trait") if PICK_ONE not in trait.tags]
        actions = _all(usual.actions if self.actions is None else self.actions, "class action")
        trained = ("Melee", "Shoot") if usual.specialized else ()
        return Sheet(
            Pools(*(usual.pools[pool] if getattr(self, pool) is None else getattr(self, pool) for pool in POOLS)),
            species.name if species else "",
            features=tuple(feature.id for feature in (*traits, *actions)),
            specializations=trained if self.specializations is None else _skills(self.specializations),
            armour=usual.armour if self.armour is None else _armour(self.armour),
            xp=usual.xp,
            lethal=self.lethal,
            boss=grade == "boss",
        )

    def arm(self, grade: str) -> Weapon:
        weapon = weapon_named(self.weapon) if self.weapon else Weapon(GRADES[grade].damage)
        return replace(weapon, damage=self.damage or weapon.damage)

    def faults(self) -> Iterator[Fault]:
        yield from _unknown_names("species", (self.species,) if self.species else (), "species")
        yield from _unknown_names("specializations", self.specializations or (), "skill")
        yield from _unknown_names("actions", self.actions or (), "class action")
        yield from _gear_faults(self.weapon, self.armour)


class ThingBlock(Struct, frozen=True):
    weapon: str = ""
    damage: Soak | None = None

    def faults(self) -> Iterator[Fault]:
        return _gear_faults(self.weapon)


DEFAULT_HERO = HeroBlock(
    pools=Split(35, 35, 20),
    traits=("Tough",),
    specializations=("Melee",),
    actions=("Blade Flurry", "Charge"),
    armour="leather",
)
