"""Making and advancing heroes: what a ruleset offers, and how it asks."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tenfold.core.state import View


class Offer(NamedTuple):
    """One legal choice. `weight` is how likely it is when the choice is rolled; at 0, only if it must be."""

    label: str
    note: str = ""
    weight: int = 1


class Asker(Protocol):
    """Whoever makes the choices: the player, or the dice."""

    def one(self, prompt: str, offers: Sequence[Offer]) -> str:
        """The label of the offer taken. The prompt says what the choice means."""

    def number(self, prompt: str, low: int, high: int, usual: int) -> int: ...


class Forge(Protocol):
    """A ruleset's side of making heroes. Blocks are those of its "hero" and "thing" schemas.

    `create` and `advance` are plain functions that offer only legal choices. They must depend on
    nothing but the answers, because going back a step runs them again from the start.
    """

    @property
    def pregenerated(self) -> Path:
        """A YAML file of `heroes` entries, by id."""

    def create(self, ask: Asker) -> Any: ...

    def advance(self, ask: Asker, block: Any) -> Any:
        """Spend whatever the hero has left unspent."""

    def hero_block(self, view: View) -> Any:
        """The hero as they now stand, rested, with what they have earned.

        It names the gear that `seat_hero` issued, and nothing found since.
        """

    def thing_block(self, view: View, id: str) -> Any | None:
        """What these rules know of a thing that the hero takes home."""
