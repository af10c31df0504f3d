"""Whether a condition holds, and what a text says, in the present state."""

import operator

from tenfold.adventure import conditions as c
from tenfold.adventure import steps
from tenfold.adventure.scripts import FLAG_IN_TEXT
from tenfold.adventure.terms import ATTITUDES, PURSE
from tenfold.core.effects import has_effect_tagged
from tenfold.core.state import View
from tenfold.core.turn import HERO
from tenfold.world import people, things
from tenfold.world.records import ADVENTURE, ATTITUDE, FLAGS, LEADER, PLACE, VISITED

_LONG = 300
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, "==": operator.eq,
    "!=": operator.ne, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


def is_true(view: View, condition: c.Condition) -> bool:
    match condition:
        case bool():
            return condition
        case c.Has(thing):
            return things.holds(view, HERO, thing)
        case c.Within(room):
            return things.here(view) == room
        case c.Visited(room):
            return view.get(VISITED, room)
        case c.Is(subject, state):
            return _is(view, subject, state)
        case c.Inside(subject, holder):
            return view.get(PLACE, subject) == holder
        case c.Flag(flag):
            return bool(view.get(FLAGS, flag))
        case c.Compare(flag, comparison, number):
            return bool(_COMPARISONS[comparison](view.get(FLAGS, flag), number))
        case c.Not(inner):
            return not is_true(view, inner)
        case c.AllOf(parts):
            return all(is_true(view, part) for part in parts)
        case c.AnyOf(parts):
            return any(is_true(view, part) for part in parts)


def _is(view: View, subject: str, state: str) -> bool:
    if state in ATTITUDES:
        return view.get(ATTITUDE, subject) == state
    match state:
        case "dark":
            return is_dark(view, subject)
        case "following":
            return view.get(LEADER, subject) == HERO
        case "hurt":
            return people.is_hurt(view, subject)
        case "defeated":
            return people.is_defeated(view, subject)
        case "dead":
            return view.rules.is_dead(view, subject)
    return things.is_(view, subject, state) or has_effect_tagged(view, subject, state)


def is_dark(view: View, room: str) -> bool:
    return is_true(view, things.room(view, room).dark) and not _has_light(view, room)


def _has_light(view: View, room: str) -> bool:
    waiting = [room]
    while waiting:
        id = waiting.pop()
        if things.is_(view, id, "lit") or has_effect_tagged(view, id, "lit"):
            return True
        if things.is_(view, id, "open"):
            waiting.extend(things.contents(view, id))
    return False


def filled(view: View, text: str) -> str:
    """An author's words, with each `{FLAG}` filled in."""
    flags = view.get(ADVENTURE).flags

    def value(name: str) -> str:
        held = int(view.get(FLAGS, name)) if name == PURSE else view.get(FLAGS, name)
        return str(held).lower() if isinstance(held, bool) else str(held)

    return FLAG_IN_TEXT.sub(lambda found: value(found[1]) if found[1] in flags or found[1] == PURSE else found[0], text)


def recite(view: View, text: steps.Script) -> str:
    """The pieces of a text that apply now, run together; or as paragraphs, if any is long."""
    pieces = []
    for step in text:
        if isinstance(step, steps.Say):
            pieces.append(filled(view, step.text))
        elif isinstance(step, steps.If):
            pieces.append(recite(view, step.then if is_true(view, step.condition) else step.otherwise))
    pieces = list(filter(None, pieces))
    return ("\n\n" if any("\n" in piece or len(piece) > _LONG for piece in pieces[:-1]) else " ").join(pieces)
