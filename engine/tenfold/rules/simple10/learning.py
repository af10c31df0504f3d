"""The `skills` of a block: what its entries mean for a sheet, and which rules they break."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from tenfold.core.errors import suggest
from tenfold.core.ruleset import Fault
from tenfold.rules.common.blocks import match, unknown, unknown_entry
from tenfold.rules.simple10.book import BOOK, OPTION, Learned
from tenfold.rules.simple10.sheet import Sheet

CROSS_CLASS = "Cross-Class"

#: A name, or a name with what was chosen for it.
Pick: TypeAlias = str | dict[str, str]
#: A skill is a pick, or a name with the picks among its own options.
Entry: TypeAlias = str | dict[str, str | tuple[Pick, ...]]


class Taken(NamedTuple):
    """A skill or one of its options, as written at `place` in the list. `skill` is None if there is none such."""

    place: int
    name: str
    choice: str
    skill: Learned | None
    parent: Learned | None = None


def skill_points(tier: int) -> int:
    return 4 if tier < 2 else 6 + 2 * (tier - 2)


def learned(sheet: Sheet, kind: str = "skill") -> list[Learned]:
    """A sheet's features of one kind, once for each time that they were taken."""
    return [f for id in sheet.features if isinstance(f := BOOK.features[id], Learned) and f.kind == kind]


def points_spent(sheet: Sheet) -> int:
    return sum(skill.points for skill in learned(sheet))


def points_left(sheet: Sheet) -> int:
    return skill_points(sheet.tier) - points_spent(sheet)


def options_of(skill: Learned) -> list[Learned]:
    return [f for f in BOOK.of_kind(OPTION) if isinstance(f, Learned) and skill.budget and f.group == skill.name]


def budget_left(sheet: Sheet, skill: Learned) -> int:
    return skill.budget - sum(option.points for option in learned(sheet, OPTION) if option in options_of(skill))


def skill_named(name: str, classes: tuple[str, ...] = ()) -> Learned | None:
    found = [skill for skill in BOOK.named(name, "skill") if isinstance(skill, Learned)]
    return max(found, key=lambda skill: skill.group in classes, default=None)


def split(entry: Entry | Pick) -> tuple[str, tuple[Pick, ...]]:
    """An entry's name, and whatever follows it."""
    name, rest = (entry, ()) if isinstance(entry, str) else next(iter(entry.items()), ("", ()))
    return name, (rest,) if isinstance(rest, str) else rest


def read(entries: Sequence[Entry], classes: tuple[str, ...] = ()) -> Iterator[Taken]:
    """Several choices for a skill that has no options take it once for each."""
    for place, (name, picks) in enumerate(map(split, entries)):
        skill = skill_named(name, classes)
        if skill and skill.budget:
            yield Taken(place, name, "", skill)
            for label, choice in map(split, picks):
                option = next((each for each in options_of(skill) if each in BOOK.named(label)), None)
                yield Taken(place, label, str(choice[0]) if choice else "", option, skill)
        else:
            yield from (Taken(place, name, split(pick)[0], skill) for pick in picks or ("",))


def with_skills(sheet: Sheet, entries: Sequence[Entry]) -> Sheet:
    """The sheet with the skills that exist, and the choices that are legal."""
    found = [(taken.skill, taken.choice) for taken in read(entries, sheet.classes) if taken.skill]
    sheet = replace(sheet, features=sheet.features + tuple(skill.id for skill, _ in found))
    for skill, choice in sorted(found, key=lambda pair: not pair[0].teaches):
        if skill.choices and (label := match(choice, options := skill.choices(sheet))):
            taught = (options[label],) if skill.teaches else ()
            sheet = replace(sheet, features=sheet.features + taught, picks=(*sheet.picks, (skill.id, options[label])))
    return sheet


def misnamed(sheet: Sheet, entries: Sequence[Entry]) -> Iterator[Fault]:
    """The entries that name no skill, or no choice that the skill has."""
    for place, name, choice, skill, parent in read(entries, sheet.classes):
        at = ("skills", place)
        if not skill and parent:
            yield unknown(at, f"{parent.name} option", name, (option.name for option in options_of(parent)))
        elif not skill:
            yield unknown_entry(at, BOOK, name, "skill")
        elif skill.choices and not match(choice, options := skill.choices(sheet)):
            fix = f"write '{skill.name}: CHOICE'; {suggest(choice, options, '' if options else 'it has none yet')}"
            yield Fault(at, f"{skill.name} needs a choice that it can apply to", fix)
        elif choice and not skill.choices:
            yield Fault(at, f"{skill.name} takes no choice", f"write just '{skill.name}'")


def is_open_to(sheet: Sheet, skill: Learned) -> bool:
    """Whether a hero of these classes may learn it."""
    return skill.group in (*sheet.classes, CROSS_CLASS) and (len(sheet.classes) > 1 or not skill.multiclass)


def forbidden(sheet: Sheet, entries: Sequence[Entry]) -> Iterator[Fault]:
    """What a hero may not have, though anyone else may."""
    seen = set()
    for place, _, _, skill, parent in read(entries, sheet.classes):
        at = ("skills", place)
        if not skill:
            continue
        if not parent and skill.group not in (*sheet.classes, CROSS_CLASS):
            yield Fault(at, f"{skill.name} is a {skill.group} skill", f"add {skill.group} to 'class', or drop it")
        elif not parent and not is_open_to(sheet, skill):
            yield Fault(at, f"{skill.name} is a multiclass skill", "list a second class, or drop it")
        elif skill in seen and not skill.repeatable:
            yield Fault(at, f"{skill.name} can be taken only once", "drop the repeat")
        elif (left := budget_left(sheet, skill)) < 0:
            what = f"these options cost {skill.budget - left} points, and {skill.name} gives {skill.budget}"
            yield Fault(at, what, "drop an option")
        seen.add(skill)
    if points_left(sheet) < 0:
        budget = skill_points(sheet.tier)
        what = f"these skills cost {points_spent(sheet)} points, and a hero of tier {sheet.tier} has {budget}"
        yield Fault(("skills",), what, "drop a skill, or declare a higher 'tier'")


def talents(sheet: Sheet) -> dict[str, tuple[str, str]]:
    """Each talent open to a sheet, by the words that a hero file uses for it."""
    kinds = [talent for talent in BOOK.of_kind("talent") if isinstance(talent, Learned)]
    return {label: (t.id, value) for t in kinds if t.choices for label, value in t.choices(sheet).items()}
