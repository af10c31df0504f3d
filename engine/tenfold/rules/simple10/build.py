"""The `simple10` blocks of heroes, people and things: the rules of creation, and the sheets that result."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from tenfold.adventure.diagnostics import quoted
from tenfold.core.errors import suggest
from tenfold.core.ruleset import Fault
from tenfold.rules.common.blocks import match, unknown, unknown_entry
from tenfold.rules.simple10.book import BOOK, Learned
from tenfold.rules.simple10.sheet import TOP_TIER, Arm, Sheet
from tenfold.rules.simple10.weapons import KINDS, arm_named

CROSS_CLASS = "Cross-Class"
SPELLCASTER = "spellcaster"  # the tag of a class that starts with a catalyst

Tier = Annotated[int, Meta(ge=0, le=TOP_TIER)]
Amount = Annotated[int, Meta(ge=1, le=999)]
Quality = Annotated[int, Meta(ge=-2, le=2)]
Entry = str | dict[str, str]  # a skill, or a skill with what was chosen for it


class Grade(NamedTuple):
    tier: int
    hits: int
    wounds: int
    skills: tuple[str, ...] = ()


GRADES = {
    "minion": Grade(1, 1, 1),
    "standard": Grade(2, 5, 5),
    "veteran": Grade(3, 6, 5, ("Rupture",)),
    "elite": Grade(4, 8, 5, ("Rupture", "Blind")),
    "boss": Grade(5, 12, 5, ("Rupture", "Blind", "Backstab")),
}


def skill_points(tier: int) -> int:
    return 4 if tier < 2 else 6 + 2 * (tier - 2)


def points_spent(sheet: Sheet) -> int:
    return sum(f.points for id in sheet.features if isinstance(f := BOOK.features[id], Learned))


def _split(entry: Entry) -> tuple[str, str]:
    return (entry, "") if isinstance(entry, str) else next(iter(entry.items()), ("", ""))


def _skill(name: str, classes: tuple[str, ...] = ()) -> Learned | None:
    found = [skill for skill in BOOK.named(name, "skill") if isinstance(skill, Learned)]
    return max(found, key=lambda skill: skill.group in classes, default=None)


def _racials(race: str) -> tuple[str, ...]:
    return tuple(feature.id for feature in BOOK.of_kind("racial") if feature.group == race)


def _with_skills(sheet: Sheet, entries: tuple[Entry, ...]) -> Sheet:
    """The sheet with the skills that exist, and the choices that are legal."""
    found = [(skill, choice) for name, choice in map(_split, entries) if (skill := _skill(name, sheet.classes))]
    sheet = replace(sheet, features=sheet.features + tuple(skill.id for skill, _ in found))
    for skill, choice in found:
        if skill.choices and (label := match(choice, options := skill.choices(sheet))):
            sheet = replace(sheet, picks=(*sheet.picks, (skill.id, options[label])))
    return sheet


def _skill_faults(sheet: Sheet, entries: tuple[Entry, ...]) -> Iterator[Fault]:
    for place, (name, choice) in enumerate(map(_split, entries)):
        at, skill = ("skills", place), _skill(name, sheet.classes)
        if not skill:
            yield unknown_entry(at, BOOK, name, "skill")
        elif skill.choices and not match(choice, options := skill.choices(sheet)):
            fix = f"write '{skill.name}: CHOICE'; {suggest(choice, options, '' if options else 'it has none yet')}"
            yield Fault(at, f"{skill.name} needs a choice that it can apply to", fix)
        elif choice and not skill.choices:
            yield Fault(at, f"{skill.name} takes no choice", f"write just '{skill.name}'")


def _weapon_faults(weapon: str) -> Iterator[Fault]:
    if weapon and not match(weapon, KINDS):
        yield unknown(("weapon",), "weapon", weapon, KINDS)


def talents(sheet: Sheet) -> dict[str, tuple[str, str]]:
    """Each talent open to a sheet, by the words that a hero file uses for it."""
    kinds = [talent for talent in BOOK.of_kind("talent") if isinstance(talent, Learned)]
    return {label: (t.id, value) for t in kinds if t.choices for label, value in t.choices(sheet).items()}


class HeroBlock(Struct, frozen=True):
    race: str = "Human"
    classes: tuple[str, ...] = field(default=("Rogue",), name="class")
    skills: tuple[Entry, ...] = ()
    talent: str = ""
    weapon: str = "sword"
    catalyst: str = ""
    tier: Tier = 2

    def sheet(self) -> Sheet:
        race = next((entry.name for entry in BOOK.named(self.race, "race")), "")
        classes = tuple(entry.name for name in self.classes for entry in BOOK.named(name, "class"))
        sheet = _with_skills(Sheet(self.tier, race=race, classes=classes, features=_racials(race)), self.skills)
        if label := match(self.talent, options := talents(sheet)):
            sheet = replace(sheet, features=(*sheet.features, options[label][0]), picks=(*sheet.picks, options[label]))
        return sheet

    def faults(self) -> Iterator[Fault]:
        sheet = self.sheet()
        if not sheet.race:
            yield unknown_entry(("race",), BOOK, self.race, "race")
        for place, name in enumerate(self.classes):
            if not BOOK.named(name, "class"):
                yield unknown_entry(("class", place), BOOK, name, "class")
        if not 1 <= len(self.classes) <= 2 or len(set(sheet.classes)) < len(sheet.classes):
            yield Fault(("class",), "a hero has one class, or two different ones", "list one or two")
        yield from _skill_faults(sheet, self.skills)
        yield from self._forbidden_skills(sheet)
        if (spent := points_spent(sheet)) > (budget := skill_points(self.tier)):
            what = f"these skills cost {spent} points, and a hero of tier {self.tier} has {budget}"
            yield Fault(("skills",), what, "drop a skill, or declare a higher 'tier'")
        if self.talent and not match(self.talent, options := talents(sheet)):
            what = f"{quoted(self.talent)} is not a talent that this hero can take"
            yield Fault(("talent",), what, suggest(self.talent, options))
        yield from _weapon_faults(self.weapon)

    def _forbidden_skills(self, sheet: Sheet) -> Iterator[Fault]:
        taken = set()
        for place, (name, _) in enumerate(map(_split, self.skills)):
            if not (skill := _skill(name, sheet.classes)):
                continue
            at = ("skills", place)
            if skill.group not in (*sheet.classes, CROSS_CLASS):
                yield Fault(at, f"{skill.name} is a {skill.group} skill", f"add {skill.group} to 'class', or drop it")
            elif skill.multiclass and len(sheet.classes) < 2:
                yield Fault(at, f"{skill.name} is a multiclass skill", "list a second class, or drop it")
            elif skill in taken and not skill.repeatable:
                yield Fault(at, f"{skill.name} can be taken only once", "drop the repeat")
            taken.add(skill)


class PersonBlock(Struct, frozen=True):
    tier: Tier | None = None
    hits: Amount | None = None
    wounds: Amount | None = None
    race: str = ""
    weapon: str = ""
    quality: Quality = 0
    skills: tuple[Entry, ...] | None = None
    lethal: bool = False

    def sheet(self, grade: str) -> Sheet:
        usual = GRADES[grade]
        race = next((entry.name for entry in BOOK.named(self.race, "race")), "")
        sheet = Sheet(
            usual.tier if self.tier is None else self.tier,
            self.hits or usual.hits,
            self.wounds or usual.wounds,
            race=race,
            features=_racials(race),
            arm=arm_named(self.weapon, self.quality, True) if self.weapon else Arm((), self.quality, True),
            lethal=self.lethal,
            boss=grade == "boss",
        )
        return _with_skills(sheet, usual.skills if self.skills is None else self.skills)

    def faults(self) -> Iterator[Fault]:
        if self.race and not BOOK.named(self.race, "race"):
            yield unknown_entry(("race",), BOOK, self.race, "race")
        yield from _skill_faults(self.sheet("standard"), self.skills or ())
        yield from _weapon_faults(self.weapon)


class ThingBlock(Struct, frozen=True):
    weapon: str = ""
    quality: Quality = 0
    catalyst: bool = False

    def faults(self) -> Iterator[Fault]:
        return _weapon_faults(self.weapon)


DEFAULT_HERO = HeroBlock(
    skills=("Backstab", "Stealth", "Sleight of Hand", "Defense Mastery", "Escape Artist"), talent="Backstab"
)
