"""Being hidden, and being noticed."""

from tenfold.core.hooks import modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import cure
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import HOSTILE, SPEECH, Acted, Acting
from tenfold.rules.simple10.book import BOOK, CORE
from tenfold.rules.simple10.checks import AUTOCRIT, Check, highest, roll
from tenfold.rules.simple10.sheet import Fighter
from tenfold.world import people
from tenfold.world.scripts import Entered

STEALTH = "stealth"  # what a roll to stay unseen is about
UNNOTICED = "unnoticed"  # as a note: this attack does not give its user away

_LOUD = ("break", "ring", "knock")


@CORE.status("Hidden", tags={people.HIDDEN})
@modifier(Check)
def hidden(owner: Fighter, check: Check) -> Modifier | None:
    """Nobody can attack you, and an attack that you make from hiding autocrits. Ours: attacking,
    speaking or making a din reveals you, and you roll again on coming among new watchers."""
    return Modifier(AUTOCRIT) if check.attack else None


def reveal(turn: Turn, who: Fighter) -> None:
    if cure(turn, who, hidden):
        turn.emit("no_longer_hidden", who=who)


@hidden.also
@trigger(Acting)
def _heard(turn: Turn, owner: Fighter, acting: Acting) -> None:
    if SPEECH in acting.use.tags or acting.use.intent.verb in _LOUD:
        reveal(turn, owner)


@hidden.also
@trigger(Acted)
def _struck_from_hiding(turn: Turn, owner: Fighter, acted: Acted) -> None:
    if HOSTILE in acted.use.tags and not acted.use.notes.get(UNNOTICED):
        reveal(turn, owner)


@hidden.also
@trigger(Entered)
def _new_watchers(turn: Turn, owner: Fighter, entered: Entered) -> None:
    keenest = highest(owner.watchers())
    if keenest and not roll(turn, Check(owner, "Stealth", tier=keenest.tier, about=frozenset({STEALTH}))).success:
        turn.emit("spotted", who=keenest, whom=owner)
        cure(turn, owner, hidden)


BOOK.say(no_longer_hidden="{who} {who:be} no longer hidden.")
BOOK.say("bad", spotted="{who} {who:spot} {whom}.")
