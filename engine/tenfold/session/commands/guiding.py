"""`what can I do`, `advise`, `hint` and the quick reference."""

from tenfold.core.events import Event, Refusal
from tenfold.core.intents import Intent
from tenfold.core.turn import Turn
from tenfold.session.reply import Output
from tenfold.session.setup import GM
from tenfold.session.sitting import Sitting, command
from tenfold.teach import lookup
from tenfold.world import play
from tenfold.world.records import ADVENTURE
from tenfold.world.truth import is_true, recite


@command("reference")
def show_reference(sitting: Sitting, intent: Intent, out: Output) -> None:
    out.show(lookup.reference(sitting.stage.rules))


@command("options")
def show_options(sitting: Sitting, intent: Intent, out: Output) -> None:
    from tenfold.teach.options import options

    if play.is_over(sitting.view) or sitting.game.committed:
        out.tell(sitting.view, Event("answer_first" if sitting.game.committed else "what_now"))
    else:
        out.show(options(sitting.view))


@command("hint")
def hint(sitting: Sitting, intent: Intent, out: Output) -> None:
    view = sitting.game.state
    if play.is_over(view):
        out.tell(view, Refusal("game_over"), "refused")
        return
    for place, written in enumerate(view.get(ADVENTURE).hints):
        if written.say and is_true(view, written.when):
            _give(sitting, str(place), [recite(Turn(view, GM), text) for text in written.say], out)
            return
    out.tell(view, Event("no_hint"))


def _give(sitting: Sitting, about: str, grades: list[str], out: Output) -> None:
    """Each `hint` on the same matter is plainer than the last."""
    talk = sitting.game.talk
    number = min(len(grades), talk.hint[1] + 1 if talk.hint[0] == about else 1)
    talk.hint = about, number
    kind = "hint" if number < len(grades) else "last_hint"
    out.tell(sitting.view, Event(kind, number=number, most=len(grades), text=grades[number - 1]))
