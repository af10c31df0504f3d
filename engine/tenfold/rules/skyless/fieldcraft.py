"""Everyday uses of Tinker and Survive, where an author has said nothing."""

from tenfold.core.events import Refusal
from tenfold.core.timers import HOUR, cure, pass_time
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import PEACE_ONLY, THING
from tenfold.rules.skyless import checks, gear, items, tending, vehicles
from tenfold.rules.skyless.book import BOOK, basic
from tenfold.rules.skyless.checks import EASY, HARD, Check
from tenfold.rules.skyless.gear import CRAFT
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import Use, roll_trial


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


BOOK.say("good", repaired="{what} {what:work} again.", foraged="An hour's search turns up a day's rations.")
BOOK.say(
    "bad",
    not_repaired="{what} {what:be} no better for it.",
    found_no_food="An hour's search turns up nothing that you would care to eat.",
)
BOOK.say(
    "refusal",
    nothing_to_repair="{what} {what:need} no repair.",
    nothing_to_forage="There is nothing to forage outside the wilds.",
)
