"""Skills that can be used in more than one way, and skills that use other skills."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from tenfold.adventure.keys import ability_key
from tenfold.core.events import Event, Refusal
from tenfold.core.features import Ability, Feature
from tenfold.core.intents import PERFORM, Intent
from tenfold.core.tape import Choice
from tenfold.core.turn import Turn
from tenfold.rules.common.rulebook import rulebook
from tenfold.rules.simple10 import recharge
from tenfold.rules.simple10.book import AUTOMATIC, BOOK, SPELL, Chapter, Skill
from tenfold.rules.simple10.combat import Use
from tenfold.rules.simple10.sheet import Fighter

Body: TypeAlias = Callable[[Turn, Fighter, Use], None]
Requirement: TypeAlias = Callable[[Fighter, Use], Refusal | None]


@dataclass(eq=False, kw_only=True)
class Sideline(Skill):
    """Another use of the skill `of`, with a target and words of its own."""

    of: Skill


def sideline(of: Skill, name: str, requires: Requirement | None = None, **fields: Any) -> Callable[[Body], Sideline]:
    """Declare a second use of a skill. It shares that skill's recharge, talent and authored results."""

    def unready(user: Fighter, use: Use) -> Refusal | None:
        wait = recharge.readiness(user, of)
        return (requires(user, use) if requires else None) or (
            Refusal("recharging", name=of.name, when=wait) if wait else None
        )

    def declare(body: Body) -> Sideline:
        def as_the_skill(turn: Turn, user: Fighter, use: Use) -> None:
            recharge.start(turn, user, of)
            body(turn, user, replace(use, ability=of))

        fields["tags"] = {*fields.get("tags", ()), *(of.tags & {SPELL, AUTOMATIC})}
        fields["counts_as"] = (ability_key(of.name), *fields.get("counts_as", ()))
        fields["aka"] = (of.name,) if "target" in fields else ()  # only a target can tell the two uses apart
        shared = {"of": of, "slot": of.slot, "body": as_the_skill, "requires": unready}
        declared = Chapter(of.group).declare(Sideline, "action", name, body, **shared, **fields)
        of.grants += (declared,)
        return declared

    return declare


def main_skill(ability: Ability) -> Ability:
    return ability.of if isinstance(ability, Sideline) else ability


def why_not(user: Fighter, ability: Ability, on: str = "") -> Refusal | None:
    rules = rulebook(user)
    return rules.barred(user, rules.use_for(user, Intent(PERFORM, on, ability=ability.id)))


def can_use(user: Fighter, ability: Ability, on: str = "") -> bool:
    return not why_not(user, ability, on)


def use_freely(turn: Turn, user: Fighter, skill: Skill, on: str = "") -> None:
    """Use a skill within an action that is already paid for. Its recharge still starts."""
    rules = rulebook(user)
    recharge.start(turn, user, skill)
    rules.carry_out(turn, user, rules.use_for(user, Intent(PERFORM, on, ability=skill.id)))


def choose_one(turn: Turn, user: Fighter, asking: Feature, prompt: str, among: Sequence[Choice]) -> str:
    """Ask which of several things a skill should do, unless there is only one."""
    return turn.choose(user.id, asking.id, Event("skill_asks", name=asking.name, text=prompt), among)


def choose_skill(turn: Turn, user: Fighter, asking: Feature, prompt: str, among: Sequence[Skill]) -> Skill:
    chosen = choose_one(turn, user, asking, prompt, [Choice(skill.id, skill.name) for skill in among])
    return next(skill for skill in among if skill.id == chosen)


def chosen_option(turn: Turn, user: Fighter, use: Use, prompt: str) -> str:
    """The one option of a skill that was typed with it, or else is asked for."""
    options = use.ability.options
    typed = [option for option in options if use.times(option.id)]
    return choose_one(turn, user, use.ability, prompt, [Choice(each.id, each.label) for each in typed or options])


BOOK.say("question", skill_asks="{name}: {text}")
