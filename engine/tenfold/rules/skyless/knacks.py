"""Building blocks for the many traits and quirks that only shift a check, or ward off a condition."""

from collections.abc import Callable

from tenfold.core.events import Refusal
from tenfold.core.features import Feature
from tenfold.core.hooks import Hook, modifier, veto
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import Afflicting
from tenfold.rules.skyless.book import BOOK
from tenfold.rules.skyless.checks import STEPS, Check
from tenfold.rules.skyless.sheet import Character


def _shift(steps: int, skill: str, when: Callable[[Check], object] | None) -> Hook:
    def shift(owner: Character, check: Check) -> Modifier | None:
        return Modifier(STEPS, steps) if check.skill == skill and (not when or when(check)) else None

    return modifier(Check)(shift)


def easier(skill: str, when: Callable[[Check], object] | None = None) -> Hook:
    return _shift(-1, skill, when)


def harder(skill: str, when: Callable[[Check], object] | None = None) -> Hook:
    return _shift(1, skill, when)


def about(*tags: str) -> Callable[[Check], object]:
    return lambda check: check.about & set(tags)


def immune_to(*kinds: Feature) -> Hook:
    def immune(owner: Character, afflicting: Afflicting) -> Refusal | None:
        return Refusal("unaffected", who=owner, name=afflicting.kind.name) if afflicting.kind in kinds else None

    return veto(Afflicting)(immune)


BOOK.say("aside", unaffected="{who} cannot be {name}.")
