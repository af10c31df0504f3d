"""The Tech tree."""

from tenfold.core.hooks import modifier, reaction, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.d10.actions import hacking
from tenfold.rules.d10.book import FULL, MODERN, VISCEROTH, Action, Tree
from tenfold.rules.d10.boons import HASTE, adds
from tenfold.rules.d10.checks import RATE, Check, Rolling, bonus
from tenfold.rules.d10.conditions import Costing
from tenfold.rules.d10.labour import Toiling
from tenfold.rules.d10.sheet import BINARY, Character
from tenfold.rules.d10.skills import PEACEFUL_SKILLS, SOCIAL_SKILLS, TECHNICAL_SKILLS

tree = Tree("Tech", "Machines, and mastery of a chosen skill.")

TAKE = 5

tree.trait(
    "Defensive Hacking",
    2,
    "+2 against a Counter-hack. Ours: and any hack on your gear.",
    adds(2, hacking.DEFENDING),
    settings=MODERN,
)
tree.trait(
    "Binary",
    1,
    "You understand binary. Ours: you can talk to droids that speak nothing else, and 'translate' machine signals.",
    figures={BINARY: 1},
    aka=("Binary(Language)",),
    settings=(VISCEROTH,),
)
tree.trait("Tech-Savvy", 1, "+1 to Computers and Electronics.", adds(1, "Computers", "Electronics"), settings=MODERN)


@tree.passive("Expedient Skill", 2, also=("Scholar",), picks=TECHNICAL_SKILLS)
@modifier(Costing)
def expedient_skill(owner: Character, costing: Costing) -> Modifier | None:
    """One technical or medical skill takes half the time, and a standard action in place of a full one."""
    ability = costing.use.ability
    chosen = isinstance(ability, Action) and ability.skill in owner.picked(expedient_skill)
    return HASTE if chosen and ability.slot == FULL else None


@expedient_skill.also
@trigger(Toiling)
def _half_the_time(turn: Turn, owner: Character, toil: Toiling) -> None:
    toil.halved |= toil.check.skill in owner.picked(expedient_skill)


_PRACTISED = ("Computers", "Hacking", "Electronics", "Repair", "Craft", "Mechanic", "Chemistry", "Alchemy")


@tree.passive("Skill Expert", 3, also=("Craftsman", "Speech"), picks=(*_PRACTISED, *SOCIAL_SKILLS))
@modifier(Check)
def skill_expert(owner: Character, check: Check) -> Modifier | None:
    """Each overage with one technical or social skill takes 1 point less."""
    return Modifier(RATE, -1) if check.skill in owner.picked(skill_expert) else None


@tree.passive("Skill Specialty", 1, also=("Scholar", "Craftsman"), picks=PEACEFUL_SKILLS)
@modifier(Check)
def skill_specialty(owner: Character, check: Check) -> Modifier | None:
    """+2 to one skill that is not for fighting."""
    return bonus(2) if check.skill in owner.picked(skill_specialty) else None


def _is_specialty(owner: Character, rolling: Rolling) -> bool:
    return not rolling.face and rolling.check.skill in owner.picked(skill_specialist)


@tree.passive("Skill Specialist", 3, also=("Craftsman",), picks=PEACEFUL_SKILLS)
@reaction(Rolling, when=_is_specialty)
def skill_specialist(turn: Turn, owner: Character, rolling: Rolling) -> None:
    """With one skill, you may take 5 instead of rolling, even under fire."""
    rolling.face = TAKE
