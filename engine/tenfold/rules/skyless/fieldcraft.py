"""Everyday uses of Steal, Tinker and Survive, where an author has said nothing."""

from tenfold.core.effects import has_effect_tagged
from tenfold.core.events import Refusal
from tenfold.core.timers import HOUR, cure, pass_time
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import PEACE_ONLY, THING
from tenfold.rules.skyless import checks, gear, items, tending, vehicles
from tenfold.rules.skyless.authored import defers, is_scripted
from tenfold.rules.skyless.book import BOOK, basic
from tenfold.rules.skyless.checks import EASY, HARD, HEROIC, MODERATE, Check
from tenfold.rules.skyless.gear import CRAFT
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import Use, roll_trial
from tenfold.world import describe, insight, people, things, trade
from tenfold.world.records import ATTITUDE
from tenfold.world.verbs.handling import keeper


def is_small(user: Character, id: str) -> bool:
    """Whether something could be pocketed."""
    view = user.view
    return not (things.is_person(view, id) or things.is_(view, id, "fixed") or insight.has_tag(view, id, "bulky"))


def _prize(user: Character, use: Use) -> str:
    """The thing that is named, or the best of what the person who is named has in their pockets."""
    view = user.view
    named = not things.is_person(view, use.thing)
    found = (
        [use.thing] if named else [id for id in things.contents(view, use.thing) if not things.is_(view, id, "worn")]
    )
    loose = [id for id in found if id and is_small(user, id) and not has_effect_tagged(view, id, people.CONCEALED)]
    loose = [id for id in loose if keeper(view, id) and not is_scripted(view, id, "take")]
    return max(loose, key=lambda id: trade.worth(view, id), default="")


def _theft(user: Character, use: Use) -> Check | None:
    if not (prize := _prize(user, use)):
        return None
    mark = user.peer(keeper(user.view, prize) or "")
    on_guard = user.view.get(ATTITUDE, mark.id) in ("hostile", "wary") and not user.hidden
    in_use = things.is_(user.view, prize, "worn") or (user.fighting and prize == mark.armed_with)
    return Check(user, "Steal", HEROIC if in_use else HARD if on_guard else MODERATE, mark, subject=prize)


def _cannot_steal(user: Character, use: Use) -> Refusal | None:
    if not (check := _theft(user, use)) or not check.target:
        return Refusal("nothing_to_steal")
    if user.distance(check.target):
        return Refusal("out_of_reach", whom=check.target, name="that")
    return Refusal("tried_this_scene") if checks.has_tried(check.target, pickpocket.id) else None


@basic.action(
    "Pickpocket",
    target=THING,
    trial=_theft,
    requires=_cannot_steal,
    says=("steal from? X", "steal X from FROM", "pick X 's? pocket|pockets", "rob X"),
)
def pickpocket(turn: Turn, user: Character, use: Use) -> None:
    """A Steal check takes something from someone unnoticed. Ours: it is Moderate; Hard if they are wary
    or hostile and can see you; Heroic for what they wear or fight with. If you fail they think the
    worse of you, and are on their guard for the scene."""
    prize = _prize(user, use)
    mark = user.peer(keeper(turn, prize) or "")
    if roll_trial(turn, user, use):
        pocket(turn, user, prize)
    else:
        checks.use_try(turn, mark, pickpocket.id)
        caught(turn, user, mark.id)


def pocket(turn: Turn, user: Character, id: str) -> None:
    things.move(turn, id, user.id)
    describe.notice(turn, [id])
    turn.emit("stole", who=user, what=id)


def caught(turn: Turn, user: Character, by: str) -> None:
    turn.emit("caught_stealing", who=by, whom=user)
    people.shift_attitude(turn, by, -1)


def _cannot_pick(user: Character, use: Use) -> Refusal | None:
    if not things.is_(user.view, use.thing, "locked") or not insight.has_tag(user.view, use.thing, "lock"):
        return Refusal("no_lock_to_pick", what=use.thing)
    tried = checks.has_tried(user, f"pick {use.thing}")
    return defers(user.view, use.thing, "pick lock") or (Refusal("tried_this_scene") if tried else None)


@basic.action(
    "Pick Lock",
    target=THING,
    trial=lambda user, use: items.kit_check(user, "Tinker", MODERATE, use.thing) if use.thing else None,
    requires=_cannot_pick,
    says=("pick|jimmy the? lock on|of X", "pick X 's? lock?", "lockpick X"),
)
def pick_lock(turn: Turn, user: Character, use: Use) -> None:
    """A Moderate Tinker check opens a common lock. Ours: one try a scene, and some locks are beyond it."""
    if roll_trial(turn, user, use):
        things.make(turn, use.thing, "locked", on=False)
        turn.emit("lock_picked", what=use.thing)
    else:
        checks.use_try(turn, user, f"pick {use.thing}")
        turn.emit("lock_holds")


def _repair_trial(user: Character, use: Use) -> Check | None:
    if not use.thing:
        return None
    vehicle, is_broken = user.view.get(CRAFT, use.thing), user.peer(use.thing).has(items.broken)
    difficulty = HARD if is_broken else tending.restoring_difficulty(use)
    skill = "Tend" if vehicle and vehicle.kind == "mount" else "Tinker"
    return items.kit_check(
        user, skill, difficulty, use.thing, "fix", *(["machine"] if vehicle and vehicle.motorized else [])
    )


def _cannot_repair(user: Character, use: Use) -> Refusal | None:
    vehicle = user.view.get(CRAFT, use.thing)
    if not (vehicle and vehicle.damage) and not user.peer(use.thing).has(items.broken):
        return Refusal("nothing_to_repair", what=use.thing)
    return Refusal("tried_this_scene") if checks.has_tried(user, f"repair {use.thing}") else None


@basic.action(
    "Repair",
    tags={items.REPAIRING},
    target=THING,
    options=(tending.AMOUNT, *checks.BY_DIFFICULTY),
    trial=_repair_trial,
    requires=_cannot_repair,
    says=("fix|mend|tend X",),
)
def repair(turn: Turn, user: Character, use: Use) -> None:
    """Ours: a Hard Tinker check mends something broken. On a vehicle, Tinker restores 3, 5, 7 or 10
    Soak by the difficulty that you choose; a mount takes Tend. Each thing gets one try a scene."""
    checks.use_try(turn, user, f"repair {use.thing}")
    was_broken = user.peer(use.thing).effects(items.broken)
    if not roll_trial(turn, user, use):
        turn.emit("not_repaired", what=use.thing)
    elif not was_broken:
        vehicles.restore(turn, use.thing, tending.RESTORED[tending.restoring_difficulty(use)])
    elif user.peer(use.thing).effects(items.broken) == was_broken:  # it was not broken afresh in the attempt
        cure(turn, user.peer(use.thing), items.broken)
        turn.emit("repaired", what=use.thing)


def _cannot_forage(user: Character, use: Use) -> Refusal | None:
    if not user.is_in("natural"):
        return Refusal("nothing_to_forage")
    return Refusal("tried_this_scene") if checks.has_tried(user, forage.id) else None


@basic.action(
    "Forage",
    tags={PEACE_ONLY},
    trial=lambda user, use: Check(user, "Survive", HARD if user.is_in("stony") else EASY),
    requires=_cannot_forage,
    says=("forage|hunt|look|search for food",),
)
def forage(turn: Turn, user: Character, use: Use) -> None:
    """In the wilds, a Survive check finds food. Ours: it takes an hour, once a scene, and gives a day's
    rations. It is Easy, or Hard among bare stones."""
    checks.use_try(turn, user, forage.id)
    if passed := roll_trial(turn, user, use):
        gear.make(turn, "rations", user.id)
    turn.emit("foraged" if passed else "found_no_food")
    pass_time(turn, user, HOUR)


BOOK.say(
    "good",
    stole="{who} {who:palm} {what.a}, and nobody is the wiser.",
    lock_picked="The lock of {what} clicks open.",
    repaired="{what} {what:work} again.",
    foraged="An hour's search turns up a day's rations.",
)
BOOK.say(
    "bad",
    caught_stealing="{who} {who:catch} {whom} in the act.",
    lock_holds="The lock holds.",
    not_repaired="{what} {what:be} no better for it.",
    found_no_food="An hour's search turns up nothing that you would care to eat.",
)
BOOK.say(
    "refusal",
    nothing_to_steal="There is nothing there that you could steal.",
    no_lock_to_pick="{what} {what:have} no lock that you could pick.",
    nothing_to_repair="{what} {what:need} no repair.",
    nothing_to_forage="There is nothing to forage outside the wilds.",
)
