"""The world as the hero believes it to be, so that no advice gives a secret away."""

from msgspec.structs import replace

from tenfold.adventure import steps
from tenfold.adventure.model import Actions, Entity, Named, Person
from tenfold.adventure.terms import NOWHERE
from tenfold.core.intents import Intent
from tenfold.core.state import Draft, View
from tenfold.core.turn import HERO
from tenfold.world import people, sight, things
from tenfold.world.records import ENTITY, PLACE
from tenfold.world.truth import is_true

_AND_SO_ON = (steps.Say(""),)


def as_known(view: View, intent: Intent | None = None) -> Draft:
    """Nobody unseen is in the room. A script is cut down to its first check, and one with none is left out."""
    known, seen = Draft(view), sight.scope(view)
    for id in people.others_here(view):
        if id not in seen and people.side(view, id) != HERO:
            known.put(PLACE, id, NOWHERE)
    named = (intent.what, intent.other) if intent else ()
    for id in dict.fromkeys((things.here(view), *seen, *named)):
        if entity := view.get(ENTITY, id):
            known.put(ENTITY, id, _censored(view, entity))
    return known


def _censored(view: View, entity: Entity) -> Entity:
    def cut(actions: Actions) -> Actions:
        return {key: kept for key, script in actions.items() if (kept := _opening(view, script))}

    entity = replace(entity, actions=cut(entity.actions), after={}, hears=())
    if isinstance(entity, Person):
        topics = tuple(Named(names, _opening(view, script) or _AND_SO_ON) for names, script in entity.topics)
        return replace(entity, topics=topics, secrets=())
    return entity


def _opening(view: View, script: steps.Script) -> steps.Script:
    """The check that the GM would call for, or the refusal that trying would meet."""
    waiting = list(reversed(script))
    while waiting:
        match step := waiting.pop():
            case steps.If(condition, then, otherwise):
                waiting += reversed(then if is_true(view, condition) else otherwise)
            case steps.Check():
                return (replace(step, passed=_AND_SO_ON, failed=_AND_SO_ON),)
            case steps.Refuse():
                return (step,)
            case steps.Choose() | steps.Riddle() | steps.Continue() | steps.End() | steps.Go():
                break
    return ()
