"""The Bard."""

from tenfold.core.hooks import reaction
from tenfold.core.turn import Turn
from tenfold.rules.simple10.book import INSTANT, character_class
from tenfold.rules.simple10.checks import Rolled, passes, throw
from tenfold.rules.simple10.sheet import Fighter

bard = character_class("Bard", "A travelling performer who lifts friends and muddles foes.")


@bard.passive("Mulligan", points=2, slot=INSTANT, recharge=4)
@reaction(Rolled, when=lambda owner, rolled: not rolled.success and not rolled.critical)
def mulligan(turn: Turn, owner: Fighter, rolled: Rolled) -> None:
    """Roll a failure again, unless it was critical. Ours: your own roll, before anything comes of it.
    Mulligan needs a roll of its own, at Min 6, and the new result stands."""
    if passes(turn, owner, mulligan):
        throw(turn, rolled)
