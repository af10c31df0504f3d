"""The last step of loading: what can be worked out once about a sound adventure."""

from msgspec.structs import replace

from tenfold.adventure import steps
from tenfold.adventure.model import Adventure


def finished(adventure: Adventure, named: set[str]) -> Adventure:
    """`named` holds every id that a condition, script or key mentions."""
    cast = {**adventure.things, **adventure.people}
    needed = named | {id for id, each in cast.items() if each.actions or each.after or "essential" in each.tags}
    rooms, things = dict(adventure.rooms), dict(adventure.things)
    for id, thing in adventure.things.items():
        if not thing.trap:
            continue
        things[id] = replace(thing, states=(*thing.states, "hidden", "fixed"), tags=(*thing.tags, "trap"))
        room = rooms[thing.place]
        if trigger := thing.trap.on:
            script = (steps.Spring(id, avertible=True), *room.actions.get(trigger, (steps.Continue(),)))
            rooms[thing.place] = replace(room, actions={**room.actions, trigger: script})
        else:
            rooms[thing.place] = replace(room, enter=(steps.Spring(id, avertible=False), *room.enter))
    return replace(adventure, rooms=rooms, things=things, needed=frozenset(needed))
