"""The GM's real reason for the last thing that each person did, for `why`."""

from msgspec import Struct

from tenfold.core.state import Table
from tenfold.core.turn import Turn


class Reason(Struct, frozen=True, omit_defaults=True):
    """`kind` names the wording. It holds only what the hero saw, so it can spill no secret."""

    kind: str
    whom: str = ""
    name: str = ""


REASONS = Table[tuple[Reason, ...]]("reasons", (), tuple[Reason, ...], quiet=True)


def explain(turn: Turn, who: str, *reasons: str | Reason) -> None:
    turn.put(REASONS, who, tuple(Reason(each) if isinstance(each, str) else each for each in reasons))
