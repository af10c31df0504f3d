"""Skills that any class may take."""

from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import STACKS
from tenfold.rules.common.uses import RANGED, Tagging
from tenfold.rules.simple10.book import BOOK, SPELL, WEAPON, Chapter, Learned, Skill
from tenfold.rules.simple10.learning import CROSS_CLASS
from tenfold.rules.simple10.recharge import TURNS, Recharging
from tenfold.rules.simple10.sheet import HITS, MINIONS, Capacity, Fighter, Sheet

anyone = Chapter(CROSS_CLASS)

_SWITCHABLE = (SPELL, WEAPON, RANGED)


@anyone.passive("Defense Mastery", points=1, aka=("Defence Mastery",))
@modifier(Capacity)
def defense_mastery(owner: Fighter, capacity: Capacity) -> Modifier:
    """One more hit. It can be taken only once."""
    return Modifier(HITS, 1)


@anyone.passive("Minion Mastery", points=1, repeatable=True, niche=True, aka=("Pet Mastery",))
@modifier(Capacity)
def minion_mastery(owner: Fighter, capacity: Capacity) -> Modifier:
    """You can keep one more minion, for each time that you take this."""
    return Modifier(MINIONS, max(1, owner.sheet.features.count(minion_mastery.id)))


def _recharging_skills(sheet: Sheet) -> dict[str, str]:
    return {f.name: f.id for id in sheet.features if isinstance(f := BOOK.features[id], Learned) and f.recharge > 1}


@anyone.passive("Recharge Mastery", points=1, repeatable=True, choices=_recharging_skills, tags={STACKS})
@modifier(Recharging)
def recharge_mastery(owner: Fighter, wait: Recharging) -> Modifier:
    """One skill of yours recharges a turn sooner, though never in less than one. Ours: it may be
    taken again, for the same skill too, and racial skills qualify."""
    return Modifier(TURNS, -owner.picks(recharge_mastery).count(wait.skill.id))


def _tag_changes(sheet: Sheet) -> dict[str, str]:
    skills = [skill for id in sheet.features if isinstance(skill := BOOK.features[id], Skill)]
    return {
        f"{skill.name} {'not ' * (tag in skill.tags)}{tag}": f"{skill.id} {tag}"
        for skill in skills
        for tag in _SWITCHABLE
    }


@anyone.passive("Unorthodox", points=1, repeatable=True, choices=_tag_changes, niche=True)
@modifier(Tagging)
def unorthodox(owner: Fighter, tagging: Tagging) -> list[Modifier]:
    """Switch the tag of one of your skills to Spell, Weapon or Ranged, or take the tag off. Ours: one
    change each time that it is taken. Spell and Weapon replace each other; Ranged joins either."""
    own, changes = tagging.ability.tags, []
    for id, tag in map(str.split, owner.picks(unorthodox)):
        if id == tagging.ability.id:
            changes.append(Modifier(tag, -1 if tag in own else 1))
            changes += [Modifier(old, -1) for old in own & {SPELL, WEAPON} if tag not in own and tag != RANGED]
    return changes
