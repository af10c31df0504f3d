"""The traits that more than one species has."""

from tenfold.core.features import NO_SLOT
from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import HOUR, MINUTE
from tenfold.core.turn import SECONDS, Turn
from tenfold.rules.skyless.book import BOOK, Chapter
from tenfold.rules.skyless.build import ANYBODY
from tenfold.rules.skyless.checks import CERTAIN, STEPS, Check
from tenfold.rules.skyless.knacks import about, easier
from tenfold.rules.skyless.sheet import SMELLS, Character
from tenfold.rules.skyless.spending import Use
from tenfold.world import insight, sight


def anybody(species: Chapter) -> None:
    species.trait("Anybody", "One Specialization of your choice is free.", tags={ANYBODY})


def scent(species: Chapter) -> None:
    text = "Perceive checks that involve smell are a step easier. Blinded, you can still attack by smell."
    species.trait("Scent", text, easier("Perceive", about("scent")), tags={SMELLS})


def magnetic_awareness(species: Chapter) -> None:
    says = ("sense|find north|time", "what time is it", "time|bearings")
    species.action("Magnetic Awareness", slot=NO_SLOT, says=says)(_take_bearings).also(_never_lost)


def _take_bearings(turn: Turn, user: Character, use: Use) -> None:
    """You always know where north lies, and the time of day. Ours: it gives the exact time and the ways
    out, even in the dark, and any check to keep your bearings is automatic."""
    time = f"{insight.hour_of_day(turn)}:{turn.get(SECONDS) % HOUR // MINUTE:02}"
    turn.emit("bearings", time=time, directions=sight.directions(turn) or "nowhere")


@modifier(Check)
def _never_lost(owner: Character, check: Check) -> Modifier | None:
    return Modifier(STEPS, CERTAIN) if "bearings" in check.about else None


BOOK.say(bearings="By the pull of the world it is {time}, and the ways from here lead {directions}.")
