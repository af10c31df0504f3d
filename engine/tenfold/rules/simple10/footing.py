"""Small parts that skills share: who is affected, what is rolled, and how long an edge lasts."""

from collections.abc import Callable

from tenfold.core.effects import EFFECTS, Effect
from tenfold.core.events import Refusal
from tenfold.core.features import Feature, Target
from tenfold.core.hooks import trigger
from tenfold.core.state import View
from tenfold.core.timers import TURN_SECONDS, amend, count_down, cure
from tenfold.core.turn import Turn
from tenfold.rules.simple10.book import BOOK, FIRST
from tenfold.rules.simple10.checks import Check, Rolled
from tenfold.rules.simple10.combat import Use, attempt, exchange
from tenfold.rules.simple10.recharge import RECHARGE
from tenfold.rules.simple10.sheet import Fighter
from tenfold.world import things
from tenfold.world.records import PLACE, TRAIL

#: For a skill that strikes every foe. Naming someone is only a way to pick a fight with them.
ALL_FOES = Target("foe", reach=None, most=99, optional=True)

#: What a task that is a climb or a leap is about.
LEAPS = frozenset({"climb", "climb down", "jump", "gap"})


def every_foe(user: Fighter, use: Use) -> list[Fighter]:
    return list(dict.fromkeys((*use.targets, *user.foes())))


def no_foe(user: Fighter, use: Use) -> Refusal | None:
    return None if every_foe(user, use) else Refusal("no_foe_for_skill", name=use.ability.name)


def work_on(turn: Turn, user: Fighter, use: Use, target: Fighter) -> Rolled:
    """Roll for a skill that does no damage. Only a foe in a fight counters, and a friend's tier does not count."""
    if user.fighting and user.opposes(target) and not target.defeated:
        return exchange(turn, user, use, at=[target])
    return attempt(turn, user, use, target=None if target in user.party() else target)


def is_against(check: Check, who: Fighter) -> bool:
    """Whether a roll is aimed at someone, or is a task that is done to them."""
    return check.who != who and (check.target == who or check.subject == who.id)


def through_next_action(user: Fighter) -> int:
    """The `turns` of what an instant action sets up. Outside a fight, the instant takes a turn by itself."""
    return 1 if user.fighting else 2


def for_one_roll(status: Feature, counts: Callable[[Check], bool] = lambda check: True) -> None:
    """Have a status end with the first roll of its bearer's that `counts`."""

    @status.also
    @trigger(Rolled, stage=FIRST)
    def used_up(turn: Turn, owner: Fighter, rolled: Rolled) -> None:
        if counts(rolled.check):
            cure(turn, owner, status)


def hold_timers(turn: Turn, bearer: Fighter, turns: int) -> None:
    """Put off the end of everything on someone or something."""
    for effect in turn.get(EFFECTS, bearer.id):
        if effect.turns is not None:
            amend(turn, bearer, effect, turns=effect.turns + turns)
        elif effect.ends_at is not None:
            amend(turn, bearer, effect, ends_at=effect.ends_at + turns * TURN_SECONDS)


def departures(view: View, room: str) -> list[tuple[str, str]]:
    """Who has lately left a room and not come back, and by which exit."""
    ways = {exit.to: way for way, exit in reversed(things.room(view, room).exits.items())}
    gone = (passing for passing in view.get(TRAIL, room) if view.get(PLACE, passing.who) != room)
    return [(passing.who, ways[passing.to]) for passing in gone if passing.to in ways]


def waits(who: Fighter, but: Feature | None = None) -> list[Effect]:
    """Someone's recharges that are counting down, the longest first."""
    running = who.effects(RECHARGE, lambda wait: wait.turns is not None and not (but and wait.subject == but.id))
    return sorted(running, key=lambda wait: -(wait.turns or 0))


def hasten(turn: Turn, who: Fighter, wait: Effect) -> None:
    """Take a turn off a recharge."""
    count_down(turn, who, wait)
    turn.emit("recharge_hastened", who=who, name=BOOK.features[wait.subject].name)


BOOK.say("good", recharge_hastened="{who.s} {name} will be ready a turn sooner.")
BOOK.say(
    "refusal",
    skill_finds_unhurt="{who} {who:have} lost no hits.",
    no_foe_for_skill="You have no foe here. To pick a fight, name someone: '{name} on NAME'.",
)
