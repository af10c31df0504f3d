"""Where the rules must give way to what an adventure's author has written."""

from tenfold.core.events import Refusal
from tenfold.core.state import View
from tenfold.rules.skyless.book import BOOK
from tenfold.world import things
from tenfold.world.records import ADVENTURE


def is_scripted(view: View, id: str, *verbs: str) -> bool:
    """Whether the author has a result of their own for doing one of these things to something."""
    on_room = (key.verb for key in things.room(view).actions if key.subject in ("", id))
    on_it = (key.verb for key in things.entity(view, id).actions) if id else ()
    return any(verb in verbs for verb in (*on_room, *on_it))


def defers(view: View, id: str, *verbs: str) -> Refusal | None:
    """For `requires`: where the author has scripted the everyday verb, that is what a command means."""
    verb = next((verb for verb in verbs if is_scripted(view, id, verb)), None)
    return Refusal("use_the_verb", verb=verb) if verb else None


def is_needed(view: View, id: str) -> bool:
    """Whether the story might not survive the loss of something."""
    return id in view.get(ADVENTURE).needed or things.is_(view, id, "scenery")


BOOK.say("refusal", use_the_verb="Here, say it plainly: '{verb}'.")
