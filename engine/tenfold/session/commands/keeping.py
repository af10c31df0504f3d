"""Saving, loading, starting again and leaving."""

from msgspec.structs import replace

from tenfold.core.events import Event, Panel, Refusal
from tenfold.core.intents import Intent
from tenfold.core.tape import DICE
from tenfold.session import library
from tenfold.session.folder import AUTO, EARLIER, Entry
from tenfold.session.reply import Output
from tenfold.session.sitting import DEFAULT_SAVE, Sitting, command

_MOST_LISTED = 20


@command("undo")
def undo(sitting: Sitting, intent: Intent, out: Output) -> None:
    sitting.game.undo(out)


@command("save")
def save(sitting: Sitting, intent: Intent, out: Output) -> None:
    sitting.save(intent.text or DEFAULT_SAVE, out)


@command("load")
def load(sitting: Sitting, intent: Intent, out: Output) -> None:
    named = [] if intent.text else [each for each in _own_saves(sitting) if not each.name.startswith((AUTO, EARLIER))]
    if intent.text or len(named) == 1:
        sitting.keep(out)  # earlier commands on this line must not be lost with the playthrough
        sitting.resume(named[0].path if named else sitting.folder.find(intent.text, sitting.stage.id), out)
    else:
        list_saves(sitting, intent, out)


@command("saves")
def list_saves(sitting: Sitting, intent: Intent, out: Output) -> None:
    if rows := tuple((entry.name, library.summary(entry)) for entry in _own_saves(sitting)[:_MOST_LISTED]):
        out.show(Panel("Saves: type 'load' and a name", rows))
    else:
        out.tell(sitting.view, Refusal("no_saves"), "refused")


@command("restart")
def restart(sitting: Sitting, intent: Intent, out: Output) -> None:
    sitting.keep(out)
    out.tell(sitting.view, Event("restarted"))
    dice = sitting.game.state.get(DICE)
    sitting.begin(sitting.game.origin, dice if sitting.fixed_seed else replace(dice, seed=dice.seed + 1), out)


@command("keep hero")
def keep_hero(sitting: Sitting, intent: Intent, out: Output) -> None:
    path = sitting.keep_hero()
    out.tell(sitting.view, Event("hero_kept", path=path, id=path.stem))


@command("quit")
def quit_game(sitting: Sitting, intent: Intent, out: Output) -> None:
    sitting.wants_to_quit = True
    out.tell(sitting.view, Event("goodbye"))


def _own_saves(sitting: Sitting) -> list[Entry]:
    title = sitting.stage.adventure.title
    return [entry for entry in sitting.folder.entries() if entry.header and entry.header.title == title]
