"""What would happen: the real rules, run on dice that are not the game's.

A preview branches on each roll's classes of outcome, so a d100 against 70% has two branches and not
a hundred. It never reads the real dice stream, and nothing that it does is kept.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, pairwise
from math import sqrt
from typing import NamedTuple

from tenfold.core.intents import Intent
from tenfold.core.ruleset import GameMaster, Move
from tenfold.core.state import View
from tenfold.core.tape import Question, Roll
from tenfold.core.turn import HERO, Turn

MOST_LEAVES = 500
MOST_SAMPLES, FEWEST_SAMPLES = 100, 36
SAMPLED_ROLLS = 120  # in all, so an action of many dice gets fewer samples
_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19)

Answerer = Callable[[Question], str | None]
Classes = list[tuple[int, Fraction]]  # a face that stands for each class, and its chance


class Outcome(NamedTuple):
    chance: Fraction
    turn: Turn


@cache
def classes_of(sides: int, cuts: tuple[int, ...]) -> Classes:
    """`cuts` are the highest faces of the classes; with none, each face is its own."""
    edges = sorted({0, sides, *(cut for cut in cuts or range(sides) if 0 < cut < sides)})
    return [(_typical(low + 1, high), Fraction(high - low, sides)) for low, high in pairwise(edges)]


def _typical(low: int, high: int) -> int:
    """Near the middle, and no double on percentile dice if that can be helped."""
    middle = (low + high + 1) // 2
    return middle - 1 if middle % 11 == 0 and middle > low else middle


class Understudy(GameMaster):
    """The GM within a preview. It does the usual thing, and imagines nothing in its turn."""

    def answer(self, turn: Turn, question: Question) -> str:
        return question.advice or question.default or question.choices[0].id

    def choose(self, turn: Turn, who: str, moves: Sequence[Move], freely: bool = False) -> Intent | None:
        return max(moves, key=lambda move: move.worth).intent if moves else None

    def takes_over(self, turn: Turn, who: str, busy: bool = False) -> bool:
        return False

    def loses_nerve(self, turn: Turn, who: str) -> bool:
        return False

    def give_chase(self, turn: Turn, foes: Sequence[str]) -> None:
        pass

    def between_turns(self, turn: Turn) -> None:
        pass

    def after_defeat(self, turn: Turn, victors: Sequence[str]) -> None:
        pass


class Rehearsal(Turn):
    """A turn whose dice are picked by `face_of(number of the roll, its classes)`, and that never pauses."""

    def __init__(
        self, under: View, gm: GameMaster, face_of: Callable[[int, Classes], int], answer: Answerer | None
    ) -> None:
        super().__init__(under, gm)
        self._face_of = face_of
        self._answer = answer

    def roll(self, sides: int, by: str, purpose: str, cuts: tuple[int, ...] = ()) -> int:
        face = self._face_of(len(self.rolls), classes_of(sides, cuts))
        self.rolls.append(Roll(sides, face, by, purpose))
        return face

    def chance(self, stream: str, sides: int) -> int:
        return (sides + 1) // 2

    def ask(self, question: Question) -> str:
        if self._answer and (answer := self._answer(question)) is not None:
            return answer
        if question.asker != HERO:
            return self.gm.answer(self, question)
        return question.default or (question.choices[0].id if question.choices else "?")


def exactly(
    view: View, gm: GameMaster, play: Callable[[Turn], object], answer: Answerer | None = None
) -> list[Outcome] | None:
    """Every outcome with its chance, or None if there are more than `MOST_LEAVES`."""
    outcomes: list[Outcome] = []
    waiting: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    while waiting:
        if len(outcomes) + len(waiting) > MOST_LEAVES:
            return None
        faces, chance = waiting.pop()

        def face_of(number: int, classes: Classes) -> int:
            nonlocal faces, chance
            if number == len(faces):
                (face, share), *others = classes
                waiting.extend(((*faces, other), chance * its) for other, its in others)
                faces, chance = (*faces, face), chance * share
            return faces[number]

        play(turn := Rehearsal(view, gm, face_of, answer))
        outcomes.append(Outcome(chance, turn))
    return outcomes


def sampled(view: View, gm: GameMaster, play: Callable[[Turn], object]) -> list[Outcome]:
    """Outcomes of equal weight, for when there are too many to count.

    Each die steps round its faces by a different irrational stride, which covers them more evenly than chance.
    """
    turns: list[Turn] = []
    rolls = 0

    def face_of(number: int, classes: Classes) -> int:
        stride = sqrt(_PRIMES[number % len(_PRIMES)]) * (1 + number // len(_PRIMES))
        place = bisect(list(accumulate(share for _, share in classes)), (len(turns) + 0.5) * stride % 1)
        return classes[place][0]

    while len(turns) < FEWEST_SAMPLES or (len(turns) < MOST_SAMPLES and rolls < SAMPLED_ROLLS):
        play(turn := Rehearsal(view, gm, face_of, None))
        turns.append(turn)
        rolls += len(turn.rolls)
    return [Outcome(Fraction(1, len(turns)), turn) for turn in turns]


def roughly(
    view: View, gm: GameMaster, play: Callable[[Turn], object], answer: Answerer | None = None, most: int = 4
) -> list[Outcome]:
    """A few outcomes, for quick judgement: later rolls are middling, and the first is coarse if it has more than
    `most` classes."""
    branches: Classes = []

    def run(first: int | None) -> Turn:
        def face_of(number: int, classes: Classes) -> int:
            if number:
                return _at(classes, Fraction(1, 2))
            if first is None:
                branches.extend(
                    classes if len(classes) <= most else [(_at(classes, at), share) for at, share in _COARSE]
                )
            return first or branches[0][0]

        play(turn := Rehearsal(view, gm, face_of, answer))
        return turn

    opening = run(None)
    return [Outcome(share, run(face) if n else opening) for n, (face, share) in enumerate(branches)] or [
        Outcome(Fraction(1), opening)
    ]


# Low, middling, high and the very best, each with the share of rolls that it stands for.
_COARSE = tuple((Fraction(at, 100), Fraction(share, 10)) for at, share in ((15, 3), (45, 3), (75, 3), (99, 1)))


def _at(classes: Classes, quantile: Fraction) -> int:
    left = float(quantile) - 1e-9
    for face, share in classes:
        if (left := left - share.numerator / share.denominator) <= 0:
            return face
    return classes[-1][0]
