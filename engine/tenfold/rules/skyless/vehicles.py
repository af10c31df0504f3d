"""Mounts and vehicles: boarding them, travelling in them, and wrecking them."""

from collections.abc import Iterator

from msgspec.structs import replace

from tenfold.core.events import Refusal
from tenfold.core.features import Target
from tenfold.core.hooks import modifier, objection, trigger, veto
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import HERO, Turn
from tenfold.rules.common.uses import HOSTILE, MOVEMENT, RANGED, THING, Attempting, FightEnded
from tenfold.rules.skyless import combat
from tenfold.rules.skyless.authored import defers
from tenfold.rules.skyless.book import BOOK, TRIVIAL, Chapter, basic
from tenfold.rules.skyless.checks import EASY, Check, Rolled
from tenfold.rules.skyless.combat import Crossed, Shoving, Striding
from tenfold.rules.skyless.conditions import LEGWORK, Targeting
from tenfold.rules.skyless.damage import PIERCING, SCALE, Incoming, deal
from tenfold.rules.skyless.gear import CRAFT, Vehicle
from tenfold.rules.skyless.manoeuvres import COVER
from tenfold.rules.skyless.sheet import CHASE, RIDING, VEHICLE_SCALE, Character
from tenfold.rules.skyless.spending import Use, roll_trial
from tenfold.world import insight, people, things
from tenfold.world.records import CAME_FROM, ZONE
from tenfold.world.scripts import Entered
from tenfold.world.verbs.moving import Journey

CRASH_DAMAGE = 5

vehicles = Chapter("Vehicle")


def crew(near: Character, id: str) -> list[Character]:
    """Everyone aboard a vehicle that is in the same room as someone."""
    return [each for each in near.audience() if each.riding == id]


def alter(turn: Turn, id: str, **changes: int | str) -> Vehicle:
    vehicle = turn.get(CRAFT, id)
    assert vehicle
    turn.put(CRAFT, id, vehicle := replace(vehicle, **changes))
    return vehicle


def pilot_of(near: Character, id: str) -> Character | None:
    """Whoever is at the helm, and fit to hold it."""
    return next((each for each in crew(near, id) if each.piloting and not each.defeated), None)


def embark(turn: Turn, who: Character, id: str) -> None:
    turn.put(RIDING, who.id, id)
    turn.put(ZONE, who.id, turn.get(ZONE, id))


def disembark(turn: Turn, who: Character) -> None:
    if who.vehicle and who.vehicle.pilot == who.id:
        alter(turn, who.riding, pilot="")
    turn.put(RIDING, who.id, "")


def take_helm(turn: Turn, user: Character, id: str) -> None:
    """Board a vehicle as its pilot. Out of a fight, companions take what seats there are."""
    embark(turn, user, id)
    vehicle = alter(turn, id, pilot=user.id)
    turn.emit("took_helm", who=user, what=id, figures=vehicle)
    for ally in () if user.fighting else user.allies():
        if len(crew(user, id)) < vehicle.seats:
            embark(turn, ally, id)


def unfit_vehicle(user: Character, id: str) -> Refusal | None:
    vehicle = user.view.get(CRAFT, id)
    if not vehicle:
        return Refusal("not_a_vehicle", what=id)
    return Refusal("wrecked_already", what=id) if vehicle.wrecked else None


def _cannot_board(user: Character, use: Use) -> Refusal | None:
    id, vehicle, pilot = use.thing, user.view.get(CRAFT, use.thing), pilot_of(user, use.thing)
    if unfit := unfit_vehicle(user, id):
        return unfit
    if user.riding and (user.riding != id or pilot):
        return Refusal("already", what=user, state="aboard")
    if pilot and user.opposes(pilot):
        return Refusal("helm_held", who=pilot, what=id)
    if vehicle and not user.riding and len([each for each in crew(user, id) if not each.defeated]) >= vehicle.seats:
        return Refusal("no_seat", what=id)
    return Refusal("out_of_reach", whom=id, name="boarding") if user.zone != user.view.get(ZONE, id) else None


@basic.action(
    "Board",
    slot=TRIVIAL,
    tags={LEGWORK},
    target=THING,
    requires=_cannot_board,
    says=("mount|ride|drive|pilot|enter|sail X", "get|climb|jump in|into|on|onto|aboard X"),
    counts_as=("enter",),
)
def board(turn: Turn, user: Character, use: Use) -> None:
    """Ours: get into a vehicle or onto a mount, as a Trivial, and take the helm if nobody has it."""
    if pilot_of(user, use.thing):
        embark(turn, user, use.thing)
        turn.emit("boarded", who=user, what=use.thing)
    else:
        take_helm(turn, user, use.thing)


def _cannot_dismount(user: Character, use: Use) -> Refusal | None:
    return Refusal("not_aboard") if not user.riding else Refusal("mid_chase") if user.view.get(CHASE) else None


@basic.action(
    "Dismount",
    slot=TRIVIAL,
    tags={LEGWORK},
    target=Target("thing", optional=True),
    requires=_cannot_dismount,
    worth=lambda user, use: 0.45 * bool(user.riding and not pilot_of(user, user.riding) and not user.engaged_foes()),
    says=("get|climb|jump out|off|down", "get|climb|jump out_of|off|down_from X", "leave|exit X"),
    aka=("disembark",),
)
def dismount(turn: Turn, user: Character, use: Use) -> None:
    """Ours: leave a vehicle, as a Trivial."""
    turn.emit("dismounted", who=user, what=user.riding)
    for each in [user] if user.fighting else [each for each in user.party() if each.riding == user.riding]:
        disembark(turn, each)


@vehicles.passive("Aboard", kind="rule", aka=("vehicle", "vehicles"))
@modifier(Check, role="target")
def aboard(owner: Character, check: Check) -> Modifier | None:
    """Ours: a vehicle's range increment is three zones, so its pilot's Move carries everyone aboard
    that far, and journeys take a third of the time. Those aboard have cover, and a shot that it stops
    hits the vehicle. At 0 Soak a vehicle stops, and all aboard take 5 damage. None fits a narrow way;
    only an air-barge takes a climb or a gap, and a boat keeps to the water."""
    return COVER if check.attack and owner.distance(check.who) else None


@aboard.also
@trigger(Rolled, role=None)
def _stopped_by_the_hull(turn: Turn, owner: Character, rolled: Rolled) -> None:
    check = rolled.check
    covered = check.attack and check.target == owner and owner.distance(check.who)
    if covered and not rolled.success and rolled.face <= rolled.chance - COVER.value:
        batter(turn, owner, owner.riding, check.who.weapon.damage)


@aboard.also
@modifier(Striding)
def _at_the_helm(owner: Character, striding: Striding) -> Modifier:
    return Modifier(SCALE, VEHICLE_SCALE)


@aboard.also
@trigger(Crossed)
def _all_move_together(turn: Turn, owner: Character, crossed: Crossed) -> None:
    for id in (owner.riding, *(each.id for each in crew(owner, owner.riding))):
        turn.put(ZONE, id, owner.zone)


@aboard.also
@veto(Shoving)
def _hanging_on(owner: Character, shoving: Shoving) -> Refusal:
    return Refusal("hangs_on", who=owner, what=owner.riding)


@aboard.also
@veto(Attempting)
def _goes_where_it_can(owner: Character, attempt: Attempting) -> Refusal | None:
    use, pilot = attempt.use, pilot_of(owner, owner.riding)
    if MOVEMENT not in use.tags or owner.incapacitated:
        return None
    exit = things.room(owner.view, owner.room).exits.get(use.intent.direction)
    if not (owner.piloting or (exit and pilot and pilot.side == HERO)):
        return Refusal("only_a_passenger", what=owner.riding)
    fits = not exit or not exit.to or _can_take(owner, exit.to, exit.tags)
    return None if fits else Refusal("vehicle_cannot_pass", what=owner.riding)


def _can_take(who: Character, room: str, tags: tuple[str, ...]) -> bool:
    kind = who.vehicle.kind if who.vehicle else ""
    afloat = kind != "boat" or "water" in tags or insight.has_tag(who.view, room, "water")
    return afloat and "narrow" not in tags and (kind == "air-barge" or not {"climb", "gap"} & set(tags))


@aboard.also
@trigger(Journey)
def _faster_than_walking(turn: Turn, owner: Character, journey: Journey) -> None:
    journey.seconds //= combat.pace(owner)


@board.also
@trigger(Entered)
def _comes_along(turn: Turn, owner: Character, entered: Entered) -> None:
    """The hero's vehicle follows by any exit that it could have taken; otherwise they left it behind."""
    id, origin = turn.get(RIDING, owner.id), turn.get(CAME_FROM)
    if not id or owner.riding:
        return
    passengers = [who for who in people.people_in(turn, origin) if turn.get(RIDING, who) == id] if origin else []
    exits = [exit for exit in insight.ways_from(turn, origin).values() if exit.to == owner.room] if origin else []
    if not exits or not things.holds(turn, origin, id) or owner.incapacitated:
        for each in owner.party():
            turn.put(RIDING, each.id, "")
        alter(turn, id, pilot="")
        return
    for moved in (id, *passengers):
        things.move(turn, moved, owner.room)
        turn.put(ZONE, moved, 0)
    turn.emit("still_aboard", what=id)


@board.also
@trigger(FightEnded)
def _parked(turn: Turn, owner: Character, ended: FightEnded) -> None:
    turn.put(CHASE, "", None)
    for id in things.contents(turn, owner.room) if things.exists(turn, owner.room) else ():
        if turn.get(CRAFT, id):
            turn.put(ZONE, id, 0)


def batter(turn: Turn, near: Character, id: str, amount: int) -> None:
    """Damage a vehicle that is in the same room as someone."""
    before = turn.get(CRAFT, id)
    assert before
    amount = max(1, amount - before.armour)
    vehicle = alter(turn, id, damage=min(before.soak, before.damage + amount))
    turn.emit("battered", what=id, amount=amount, left=vehicle.soak - vehicle.damage, most=vehicle.soak)
    if vehicle.wrecked:
        turn.emit("wrecked", what=id)
        riders = crew(near, id)
        if turn.get(CHASE):
            turn.put(CHASE, "", None)
        for each in riders:
            disembark(turn, each)
            deal(turn, Incoming(each, CRASH_DAMAGE, None, frozenset({PIERCING}), "The crash"))


def restore(turn: Turn, id: str, amount: int) -> None:
    before = turn.get(CRAFT, id)
    assert before
    vehicle = alter(turn, id, damage=max(0, before.damage - amount))
    turn.emit(
        "regained", who=id, amount=before.damage - vehicle.damage, pool="Soak", left=vehicle.soak - vehicle.damage
    )


def range_to(user: Character, id: str) -> int:
    return next(map(user.distance, crew(user, id)), abs(user.zone - user.view.get(ZONE, id)))


def _wreck_trial(user: Character, use: Use) -> Check:
    if not user.weapon.has(RANGED):
        return Check(user, "Melee", EASY, subject=use.thing, attack=True)
    difficulty = combat.bracket(user.weapon.brackets, range_to(user, use.thing))
    return Check(user, "Shoot", difficulty, about=frozenset({RANGED}), subject=use.thing, attack=True)


def _objections_to_wrecking(user: Character, use: Use) -> Iterator[Refusal | None]:
    weapon = user.weapon
    yield unfit_vehicle(user, use.thing)
    yield defers(user.view, use.thing, "attack", "break")
    if range_to(user, use.thing) > (weapon.brackets[-1] if weapon.has(RANGED) else 0):
        yield Refusal("out_of_reach", whom=use.thing, name="that")
    yield from (objection(Targeting(user, each)) for each in crew(user, use.thing))
    yield combat.unloaded(user)


@basic.action(
    "Wreck",
    tags={HOSTILE},
    target=THING,
    trial=_wreck_trial,
    requires=lambda user, use: next(filter(None, _objections_to_wrecking(user, use)), None),
    says=("attack|hit|shoot|shoot_at|fire_at|smash|break|destroy X",),
)
def wreck(turn: Turn, user: Character, use: Use) -> None:
    """Ours: attack a vehicle as you would a creature. Its crew will take that personally."""
    outraged = [each for each in crew(user, use.thing) if each.side != user.side and not each.defeated]
    if roll_trial(turn, user, use):
        batter(turn, user, use.thing, user.weapon.damage)
    else:
        turn.emit("missed_vehicle", who=user, what=use.thing)
    combat.expend_shot(turn, user, frozenset({RANGED} if user.weapon.has(RANGED) else ()))
    for each in outraged:
        people.set_attitude(turn, each.id, "hostile")


BOOK.say(
    took_helm="{who} {who:take} charge of {what} ({figures}).",
    boarded="{who} {who:climb} aboard {what}.",
    dismounted="{who} {who:get} down from {what}.",
    missed_vehicle="{who} {who:miss} {what}.",
)
BOOK.say("aside", still_aboard="You are aboard {what}.", hangs_on="{who} {who:hang} on to {what}.")
BOOK.say(
    "bad",
    battered="{what} {what:take} {amount} damage (Soak {left} of {most}).",
    wrecked="{what} {what:come} to a crashing halt.",
)
BOOK.say(
    "refusal",
    not_a_vehicle="{what} {what:be} no vehicle.",
    wrecked_already="{what} {what:be} going nowhere without a 'repair'.",
    helm_held="{who} {who:be} not about to let you aboard {what}.",
    no_seat="There is no room aboard {what}.",
    not_aboard="You are not aboard anything.",
    mid_chase="Not in the middle of a chase.",
    only_a_passenger="You are only a passenger on {what}. Try 'dismount'.",
    vehicle_cannot_pass="{what} cannot go that way. Try 'dismount'.",
)
