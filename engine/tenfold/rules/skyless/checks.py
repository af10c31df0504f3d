"""Skill checks: a d100 against a chance, which points can raise."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tenfold.core.hooks import Signal, fire, gather
from tenfold.core.modifiers import Modifier, Tally
from tenfold.core.turn import Turn
from tenfold.rules.skyless.book import BOOK, SKILLS
from tenfold.rules.skyless.sheet import Character

EASY, MODERATE, HARD, HEROIC = range(4)
DIFFICULTIES = ("Easy", "Moderate", "Hard", "Heroic")
CHANCES = (70, 50, 20, 0)
FLAT_CAP = 95

# Aspects of `Check`.
STEPS = "steps"  # harder by this many difficulties
CHANCE = "chance"  # percentage points


@dataclass
class Check(Signal):
    """A check about to be made. `about` holds the tags of the task, or of the ability in use."""

    who: Character
    skill: str
    difficulty: int
    target: Character | None = None
    about: frozenset[str] = frozenset()
    attack: bool = False
    given: tuple[Modifier, ...] = ()

    @property
    def pool(self) -> str:
        return SKILLS[self.skill]


@dataclass
class Rolled(Signal):
    """A check has been made. `face` is 0 if it was automatic."""

    who: Character
    check: Check
    difficulty: int
    face: int
    success: bool

    @property
    def doubles(self) -> bool:
        return self.face == 100 or (self.face > 0 and self.face % 11 == 0)


class Odds(NamedTuple):
    difficulty: int  # after every shift; below EASY it is automatic
    chance: int
    tally: Tally

    @property
    def automatic(self) -> bool:
        return self.difficulty < EASY


class Rung(NamedTuple):
    """One amount of boosting."""

    steps: int
    cost: int
    chance: int


def odds_of(check: Check) -> Odds:
    tally = gather(check, *check.given)
    difficulty = min(HEROIC, check.difficulty + tally.total(STEPS))
    chance = 100 if difficulty < EASY else min(FLAT_CAP, CHANCES[difficulty] + tally.total(CHANCE))
    return Odds(difficulty, chance, tally)


def ladder(check: Check) -> list[Rung]:
    """What each amount buys, from nothing up to certainty."""
    usual, last = (3, 10) if check.who.specialized(check.skill) else (5, 15)
    rungs = [Rung(0, 0, odds_of(check).chance)]
    while (top := rungs[-1]).chance < 100:
        chance = min(100, top.chance + 10)
        rungs.append(Rung(top.steps + 1, top.cost + (last if chance == 100 else usual), chance))
    return rungs


def roll(turn: Turn, check: Check, boosts: int = 0) -> Rolled:
    """Make a check whose boosts are already paid for."""
    odds = odds_of(check)
    chance = min(100, odds.chance + 10 * boosts)
    face = 0 if odds.automatic else turn.roll(100, check.who.id, check.skill)
    rolled = Rolled(check.who, check, odds.difficulty, face, odds.automatic or face <= chance)
    shifts = [f"{'harder' if m.value > 0 else 'easier'}: {m.label}" for m in odds.tally.of(STEPS) if m.value]
    terms = [*odds.tally.terms(CHANCE, "%"), *([f"+{chance - odds.chance}% boost"] if boosts else [])]
    turn.emit(
        "automatic_check" if odds.automatic else "check",
        who=check.who,
        skill=check.skill,
        face=face,
        chance=max(0, chance),
        how=", ".join([DIFFICULTIES[max(EASY, odds.difficulty)], *shifts, *terms]),
        outcome="success" if rolled.success else "failure",
        passed=rolled.success,
        tally=odds.tally,
    )
    return fire(turn, rolled)


BOOK.say(
    "passed",
    check="{who.roller}{skill}: d100 rolls {face}, needs {chance} or less ({how}): {outcome}",
    automatic_check="{who.roller}{skill}: automatic ({how}): {outcome}",
)
