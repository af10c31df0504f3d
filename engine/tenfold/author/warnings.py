"""What is probably a mistake in an adventure that can be played."""

from collections.abc import Iterator
from math import inf

from tenfold.adventure import steps
from tenfold.adventure.conditions import Compare, Flag
from tenfold.adventure.model import Adventure
from tenfold.adventure.parts import parts_of
from tenfold.adventure.scripts import FLAG_IN_TEXT
from tenfold.author.scenery import missing_scenery
from tenfold.core.ruleset import Fault
from tenfold.session.setup import Stage
from tenfold.solver.outline import Outline

MOST_ROOMS = 10  # that are named as unreachable, since one barred door may cut off hundreds


def warnings(stage: Stage) -> Iterator[Fault]:
    yield from _out_of_reach(stage)
    yield from _idle_flags(stage.adventure)
    for id in stage.adventure.shared:
        if id not in stage.adventure.needed:
            yield Fault(("scripts", id), f"the script '{id}' is never run", "name it in a 'run' step, or remove it")
    yield from missing_scenery(stage.adventure)


def _out_of_reach(stage: Stage) -> Iterator[Fault]:
    """Only what no hero could reach, with any dice, by what the author wrote."""
    adventure, state = stage.adventure, stage.new_state()
    outline = Outline(state, None)
    costs = outline.at_the_start(state).costs
    cut_off = {id: None for id, fact in outline.arrivals.items() if costs[fact] == inf}
    sources = {
        e.to: (id, way, e) for id, room in adventure.rooms.items() if id not in cut_off for way, e in room.exits.items()
    }
    for id in sorted(cut_off, key=lambda id: id not in sources)[:MOST_ROOMS]:
        fix = "add an exit to it from a room that can be reached, or a 'go' step"
        if id in sources:
            room, way, exit = sources[id]
            fix = f"nothing that you wrote opens the way {way} from '{room}'" + f", through '{exit.door}'" * bool(
                exit.door
            )
        yield Fault(("rooms", id), f"the room '{id}' is unreachable", fix)
    named = {part.ending for _, part in parts_of(adventure) if isinstance(part, steps.End)}
    for id, ending in adventure.endings.items():
        if costs[outline.endings[id]] == inf:
            fix = "give it a 'when', or name it in an 'end' step"
            if ending.when is not False or id in named:
                fix = "its 'when' can never hold" if ending.when is not False else "no 'end' step that names it can run"
            yield Fault(("endings", id), f"the ending '{id}' is unreachable", fix)


def _idle_flags(adventure: Adventure) -> Iterator[Fault]:
    changed, read = set(), set()
    for _, part in parts_of(adventure):
        match part:
            case steps.Add(flag, _):
                changed.add(flag)
            case steps.Set(flag, value) if value != adventure.flags.get(flag):
                changed.add(flag)
            case Flag(flag) | Compare(flag, _, _):
                read.add(flag)
            case steps.Say(text) | steps.Note(text) | steps.Refuse(text):
                read.update(FLAG_IN_TEXT.findall(text))
            case steps.Choose(_, options):
                read.update(flag for label, _ in options for flag in FLAG_IN_TEXT.findall(label))
    for flag in adventure.flags:
        if flag not in changed and flag not in read:
            yield Fault(("flags", flag), f"the flag '{flag}' is never set and never read", "remove it")
        elif flag not in changed:
            yield Fault(("flags", flag), f"the flag '{flag}' is never set", "change it with a 'set' or 'add' step")
        elif flag not in read:
            yield Fault(("flags", flag), f"the flag '{flag}' is never read", "test it in a condition, or remove it")
