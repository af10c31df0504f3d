"""Choosing among a creature's legal moves, by its temper."""

from collections.abc import Sequence

from tenfold.core.intents import Intent
from tenfold.core.ruleset import Move
from tenfold.core.tape import Question
from tenfold.core.turn import HERO, Turn
from tenfold.gm import defeat, pacing, roaming
from tenfold.world import people, sight, things

_NERVE = {"reckless": 100, "cowardly": 25}  # the percentage who fight on; 50 for other tempers
_AIDING_AN_ALLY = 1.5  # what a protective creature adds to such a move's worth


class AutomaticGM:
    """Draws only on its own random streams, so it never takes a player's dice."""

    def answer(self, turn: Turn, question: Question) -> str:
        return question.advice or question.default or question.choices[0].id

    def choose(self, turn: Turn, who: str, moves: Sequence[Move]) -> Intent:
        scores = [_score(turn, who, move) for move in moves]
        return turn.pick("tactics", [m for m, score in zip(moves, scores, strict=True) if score == max(scores)]).intent

    def between_turns(self, turn: Turn) -> None:
        roaming.move_people(turn)
        pacing.keep_pace(turn)

    def after_defeat(self, turn: Turn, victors: Sequence[str]) -> None:
        defeat.consequences(turn, victors)

    def loses_nerve(self, turn: Turn, who: str) -> bool:
        temper = people.temper_of(turn, who)
        if turn.chance("morale", 100) <= _NERVE.get(temper, 50):
            return False
        if temper in ("cowardly", "cunning") and sight.exits(turn):
            people.run_away(turn, who)
        else:
            people.give_in(turn, who)
        return True


def _score(turn: Turn, who: str, move: Move) -> tuple[float, float]:
    """The move's worth, and then how much its target appeals."""
    temper, target = people.temper_of(turn, who), move.intent.what
    if not things.is_person(turn, target):
        return move.worth, 0
    if people.side(turn, target) == people.side(turn, who):
        return move.worth + _AIDING_AN_ALLY * (temper == "protective"), 0
    if temper in ("cunning", "cowardly"):
        return move.worth, -turn.rules.gauges(turn, target)[0].value
    return move.worth, temper == "reckless" and target == HERO
