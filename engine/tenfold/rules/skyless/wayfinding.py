"""Places that a player names, for the abilities that find the way."""

from tenfold.core.state import View
from tenfold.world import things
from tenfold.world.records import ADVENTURE, VISITED


def place_named(view: View, text: str) -> str:
    """A room whose name has all these words: one that has been visited, if there is one."""
    wanted = things.words_in(text)

    def is_meant(id: str) -> bool:
        room = things.room(view, id)
        return any(wanted <= things.words_in(name) for name in (room.name, *room.aka))

    found = filter(is_meant, view.get(ADVENTURE).rooms) if wanted else ()
    return max(found, key=lambda id: view.get(VISITED, id), default="")


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    parts = [f"{n} {unit}{'s' * (n != 1)}" for n, unit in ((hours, "hour"), (minutes, "minute")) if n]
    return " ".join(parts) or "a few moments"
