"""Talents. A hero has one."""

from tenfold.core.features import slug
from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.rules.simple10.basics import attack
from tenfold.rules.simple10.book import AUTOMATIC, BOOK, PASSIVE, Chapter, Learned
from tenfold.rules.simple10.checks import BONUS, CRIT, Check
from tenfold.rules.simple10.sheet import HITS, WOUNDS, Capacity, Fighter, Sheet

talent = Chapter("Talent", "talent")

#: The neutral skills that each kind of task covers.
TASKS = {
    "social": {"persuade", "deceive", "intimidate"},
    "strength": {"might"},
    "agility": {"athletics", "sleight"},
    "intellect": {"lore", "tinker"},
}


def _rolled_skills(sheet: Sheet) -> dict[str, str]:
    skills = [skill for id in sheet.features if isinstance(skill := BOOK.features[id], Learned)]
    return {s.name: s.id for s in skills if s.kind == "skill" and s.slot != PASSIVE and AUTOMATIC not in s.tags}


def _is_for(check: Check, skill_id: str) -> bool:
    """A roll is for a skill if it uses it, or is a task that goes by the skill's name."""
    skill = BOOK.features[skill_id]
    return check.skill is skill or (not check.skill and slug(skill.name).split("-")[0] in check.about)


@talent.passive("+2 to Class Skill", choices=_rolled_skills)
@modifier(Check)
def knack(owner: Fighter, check: Check) -> Modifier | None:
    """+2 to rolls with one class skill. Ours: one that you know, and that takes a roll."""
    return Modifier(BONUS, 2, "Talent") if any(_is_for(check, id) for id in owner.picks(knack)) else None


@talent.passive("+1 Hit or Wound", choices=lambda sheet: {"hit": HITS, "wound": WOUNDS})
@modifier(Capacity)
def hardy(owner: Fighter, capacity: Capacity) -> list[Modifier]:
    """One more hit, or one more wound."""
    return [Modifier(aspect, 1, "Talent") for aspect in owner.picks(hardy)]


@talent.passive("+1 to Noncombat Action", choices=lambda sheet: {kind: kind for kind in TASKS}, niche=True)
@modifier(Check)
def aptitude(owner: Fighter, check: Check) -> Modifier | None:
    """+1 outside a fight to one kind of task: social, strength, agility or intellect."""
    fits = not owner.fighting and any(TASKS[kind] & check.about for kind in owner.picks(aptitude))
    return Modifier(BONUS, 1, "Talent") if fits else None


def _crit_choices(sheet: Sheet) -> dict[str, str]:
    return {f"crit {name}": id for name, id in {attack.name: attack.id, **_rolled_skills(sheet)}.items()}


@talent.passive("+1 to Crit Range", choices=_crit_choices, niche=True)
@modifier(Check)
def flair(owner: Fighter, check: Check) -> Modifier | None:
    """The range of critical success is 1 wider for one class skill, or for normal attacks."""
    return Modifier(CRIT, 1, "Talent") if any(_is_for(check, id) for id in owner.picks(flair)) else None
