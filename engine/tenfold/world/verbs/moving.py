"""Going from room to room."""

from dataclasses import dataclass

from tenfold.adventure.model import Exit, Room
from tenfold.core.events import Refusal
from tenfold.core.hooks import Signal, fire
from tenfold.core.intents import Intent
from tenfold.core.state import View
from tenfold.core.timers import MINUTE, pass_time
from tenfold.core.turn import HERO, Turn
from tenfold.world import fights, scripts, sight, things
from tenfold.world.records import CAME_FROM
from tenfold.world.truth import is_true, recite
from tenfold.world.verbs.base import Verb, verb
from tenfold.world.verbs.doors import cannot_open


@dataclass
class Journey(Signal):
    """`who` sets out by an exit that takes time. Triggers may change how long."""

    exit: Exit
    seconds: int


@verb("go")
class Go(Verb):
    def check(self, view: View) -> Refusal | None:
        exit = things.room(view).exits.get(self.intent.direction)
        if exit and exit.otherwise and not (exit.to and is_true(view, exit.condition)):
            return Refusal("told_no", text=recite(view, exit.otherwise))
        if not exit or self.intent.direction not in sight.exits(view):
            return _no_way(view)
        return cannot_open(view, exit.door) if things.is_(view, exit.door, "closed") else None

    def groundwork(self, view: View) -> list[Intent]:
        door = things.room(view).exits[self.intent.direction].door
        return [Intent("open", door)] if things.is_(view, door, "closed") else []

    def perform(self, turn: Turn) -> None:
        exit, hero = things.room(turn).exits[self.intent.direction], turn.rules.actor(turn, HERO)
        if exit.minutes:
            fights.stop(turn)
            journey = fire(turn, Journey(hero, exit, exit.minutes * MINUTE))
            pass_time(turn, hero, journey.seconds)
            turn.rules.end_scene(turn)
        scripts.arrive(turn, exit.to)


class _Heading(Verb):
    """A way to say `go` without naming the direction."""

    def direction(self, view: View) -> str | None:
        raise NotImplementedError

    def redirect(self, view: View) -> Intent | None:
        direction = self.direction(view)
        return self.instead("go", what="", direction=direction) if direction else None

    def check(self, view: View) -> Refusal | None:
        return Refusal("which_way", directions=sight.directions(view)) if sight.exits(view) else _no_way(view)


@verb("go back")
class GoBack(_Heading):
    def direction(self, view: View) -> str | None:
        return _way_to(view, view.get(CAME_FROM))


@verb("flee")
class Flee(_Heading):
    def direction(self, view: View) -> str | None:
        passable = [way for way in sight.exits(view) if not Go(Intent("go", direction=way)).check(view)]
        back = _way_to(view, view.get(CAME_FROM))
        return (back if back in passable else next(iter(passable), None)) if fights.threats(view) else None


@verb("enter", "go to")
class Enter(_Heading):
    def direction(self, view: View) -> str | None:
        if not self.what:
            doors = list({exit.door: way for way, exit in sight.exits(view).items() if exit.door}.values())
            return "in" if "in" in things.room(view).exits else doors[0] if len(doors) == 1 else None
        return _way_to(view, self.what)

    def check(self, view: View) -> Refusal | None:
        if not self.what:
            return super().check(view)
        if self.what == things.here(view):
            return Refusal("already_there")
        return Refusal("cannot_enter" if self.intent.verb == "enter" else "within_reach", what=self.what)


@verb("exit")
class Leave(_Heading):
    def direction(self, view: View) -> str | None:
        if self.what and not isinstance(things.entity(view, self.what), Room):
            return _way_to(view, self.what)
        ways = sight.directions(view).split(", ")
        return "out" if "out" in things.room(view).exits else ways[0] if len(ways) == 1 else None


def _way_to(view: View, room_or_door: str) -> str | None:
    ways = (way for way, exit in sight.exits(view).items() if room_or_door in (exit.to, exit.door))
    return next(ways, None) if room_or_door else None


def _no_way(view: View) -> Refusal:
    directions = sight.directions(view)
    return Refusal("no_way" if directions else "no_way_at_all", directions=directions)
