"""What a hero's XP can buy."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tenfold.rules.skyless import build
from tenfold.rules.skyless.book import BOOK, LANGUAGES, SKILLS
from tenfold.rules.skyless.build import Career, HeroBlock, Raised


class Advance(NamedTuple):
    """`name` is what is learned, and `result` the hero who has. `weight` is its worth to most heroes."""

    label: str
    name: str
    xp: int
    note: str
    result: HeroBlock
    weight: int = 0
    pool: str = ""  # if it raises one by a point


def affordable(block: HeroBlock) -> list[Advance]:
    left = block.xp_left
    return [advance for advance in advances(block) if advance.xp <= left]


def advances(block: HeroBlock) -> Iterator[Advance]:
    """Everything open to a hero, whatever its price."""
    block = replace(block, anybody=block.free_skill)  # so that no later Specialization becomes the free one
    calling, learned, skills = block.calling, block.learned, block.skills
    for action in build.of_group(calling.name, "class action"):
        if action not in learned:
            result = replace(block, actions=(*block.actions, action.name))
            yield Advance(action.name, action.name, action.xp, action.summary, result, 12)
    for skill in sorted(SKILLS, key=lambda skill: skill not in calling.specializations):
        if skill not in skills:
            result = replace(block, specializations=(*block.specializations, skill))
            xp, weight = build.specialization_xp(calling, skill), 4 * (skill in calling.specializations)
            yield Advance(f"Specialize in {skill}", skill, xp, "Its boosts cost 3, not 5.", result, weight)
    for pool, xp in zip(calling.pools, build.POINT_XP, strict=True):
        name, weight = pool.capitalize(), int(pool == calling.pools[0])
        yield Advance(f"Raise {name}", name, xp, "For each point.", raised(block, pool, 1), weight, pool)
    known = block.sheet().languages
    xp = build.LANGUAGE_XP * (len(known) >= block.free_languages)
    for language in (language for language in LANGUAGES if language not in known):
        yield Advance(f"Learn {language}", language, xp, "A language.", replace(block, languages=(*known, language)))
    yield from _new_classes(block) if block.has_mastery else ()


def _new_classes(block: HeroBlock) -> Iterator[Advance]:
    taken, calling = [career.calling for career in block.careers], block.calling
    others = tuple(skill for skill in build.skills_in(block.specializations) if skill not in calling.specializations)
    mastered = (*block.mastered, Career(calling.name, others, block.raised))
    for new in (new for new in BOOK.of_kind("class") if new not in taken):
        result = replace(block, class_name=new.name, mastered=mastered, specializations=(), actions=(), raised=Raised())
        yield Advance(f"Change class to {new.name}", new.name, 0, new.summary, result, 1)


def raised(block: HeroBlock, pool: str, points: int) -> HeroBlock:
    return replace(block, raised=replace(block.raised, **{pool: getattr(block.raised, pool) + points}))
