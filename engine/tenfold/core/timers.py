"""Beginning, changing and ending effects."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from tenfold.core.effects import AFFECTED, EFFECTS, Actor, Effect, all_effects
from tenfold.core.features import Feature
from tenfold.core.hooks import Signal, fire, objection
from tenfold.core.turn import SECONDS, Turn

MINUTE, HOUR, DAY = 60, 3600, 86400
TURN_SECONDS = 6

STACKS = "stacks"  # as a tag: instances add up, where otherwise a new one replaces the old
UNLISTED = "unlisted"  # as a tag: bookkeeping, which is not shown among a creature's conditions


@dataclass
class Afflicting(Signal):
    """An effect is about to be laid on `who`. A veto is an immunity."""

    kind: Feature


@dataclass
class Ending(Signal):
    """An effect on `who` is about to end, however that came about. Its own hooks still hear this."""

    effect: Effect


@dataclass
class TimePassed(Signal):
    """A stretch of time, longer than a turn, has gone by for `who`."""

    seconds: int


def afflict(
    turn: Turn, bearer: Actor, kind: Feature, *, by: Actor | None = None, seconds: int = 0, **fields: Any
) -> bool:
    """Lay an effect on someone, unless they are immune. `fields` are those of `Effect`."""
    if immunity := objection(Afflicting(bearer, kind)):
        turn.events.append(immunity)
        return False
    ends_at = turn.get(SECONDS) + seconds if seconds else None
    new = Effect(kind.id, source=(by or bearer).id, ends_at=ends_at, **fields)
    kept = turn.get(EFFECTS, bearer.id)
    if STACKS not in kind.tags:
        kept = tuple(e for e in kept if (e.kind, e.dormant, e.subject) != (new.kind, new.dormant, new.subject))
    _store(turn, bearer.id, (*kept, new))
    return True


def amend(turn: Turn, bearer: Actor, effect: Effect, **changes: Any) -> Effect:
    """Change the fields of one running effect."""
    new = replace(effect, **changes)
    _swap(turn, bearer.id, effect, (new,))
    return new


def end(turn: Turn, bearer: Actor, effect: Effect) -> None:
    fire(turn, Ending(bearer, effect))
    _swap(turn, bearer.id, effect, ())


def cure(turn: Turn, bearer: Actor, kind: Feature) -> bool:
    """End every instance of an effect, and say whether there was any."""
    found = [effect for effect in turn.get(EFFECTS, bearer.id) if effect.kind == kind.id]
    for effect in found:
        end(turn, bearer, effect)
    return bool(found)


def end_all(turn: Turn, where: Callable[[Effect], bool]) -> None:
    for bearer, effect in all_effects(turn):
        if where(effect):
            end(turn, turn.rules.actor(turn, bearer), effect)


def count_down(turn: Turn, bearer: Actor, effect: Effect) -> None:
    """Wake a dormant effect, or take a turn off a timed one and end it at 0."""
    if effect.dormant:
        amend(turn, bearer, effect, dormant=False)
    elif effect.turns is not None and effect.turns > 1:
        amend(turn, bearer, effect, turns=effect.turns - 1)
    elif effect.turns is not None:
        end(turn, bearer, effect)


def tick_clock(turn: Turn, seconds: int = TURN_SECONDS) -> None:
    now = turn.get(SECONDS) + seconds
    turn.put(SECONDS, "", now)
    end_all(turn, lambda effect: effect.ends_at is not None and effect.ends_at <= now)


def pass_time(turn: Turn, who: Actor, seconds: int) -> None:
    """Let minutes or hours go by. Effects counted in turns run out meanwhile."""
    end_all(turn, lambda effect: effect.turns is not None and effect.turns * TURN_SECONDS <= seconds)
    tick_clock(turn, seconds)
    for each in who.audience():
        fire(turn, TimePassed(each, seconds))


def _swap(turn: Turn, bearer: str, old: Effect, new: tuple[Effect, ...]) -> None:
    effects = turn.get(EFFECTS, bearer)
    if old in effects:
        place = effects.index(old)
        _store(turn, bearer, effects[:place] + new + effects[place + 1 :])


def _store(turn: Turn, bearer: str, effects: tuple[Effect, ...]) -> None:
    turn.put(EFFECTS, bearer, effects)
    affected = turn.get(AFFECTED)
    if not effects:
        turn.put(AFFECTED, "", tuple(id for id in affected if id != bearer))
    elif bearer not in affected:
        turn.put(AFFECTED, "", (*affected, bearer))
