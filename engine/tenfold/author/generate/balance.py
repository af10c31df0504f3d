"""Grading the foes, by having the hero fight them."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from tenfold.adventure.model import Hero
from tenfold.adventure.terms import Grade
from tenfold.game import Game
from tenfold.resources import bundled
from tenfold.session import setup

#: For a new hero, under any rules.
USUAL: dict[str, Grade] = {"pest": "minion", "prowler": "standard", "guard": "standard", "villain": "veteran"}

_GRADES: tuple[Grade, ...] = get_args(Grade)
_WANTED = {"pest": 0.95, "prowler": 0.75, "guard": 0.7, "villain": 0.5}  # the least share of wins
_BOUTS = 20
_LONGEST = 80  # lines typed in one bout


def grades_for(hero: Hero, rulesets: Sequence[str]) -> dict[str, Grade]:
    """For each foe, the highest grade that the hero beats often enough under every one of these rules."""
    shares: list[float] = []
    for grade in _GRADES[1:]:
        shares.append(min(*shares[-1:], 1, *(_share_won(hero, ruleset, grade) for ruleset in rulesets)))
        if shares[-1] < min(_WANTED.values()):
            break
    return {foe: _GRADES[sum(share >= wanted for share in shares)] for foe, wanted in _WANTED.items()}


def _share_won(hero: Hero, ruleset: str, grade: Grade) -> float:
    ring = setup.prepare(bundled("grammar/themes/shared/ring.yaml"), ruleset)
    adventure = replace(ring.adventure, people={"foe": replace(ring.adventure.people["foe"], grade=grade)})
    stage = setup.staged(ring.id, ring.path, adventure, ring.rules)
    return sum(_wins(Game(stage, hero=hero, seed=bout)) for bout in range(_BOUTS)) / _BOUTS


def _wins(game: Game) -> bool:
    """Attack until one side is beaten, taking the default at every question."""
    for _ in range(_LONGEST):
        reply = game.send("" if game.asking else "attack foe")
        if reply.status == "refused":
            reply = game.send("wait")
        if reply.ending:
            return reply.ending == "won"
    return False
