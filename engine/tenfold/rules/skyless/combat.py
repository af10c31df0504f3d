"""Attacks and movement."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from msgspec.structs import replace

from tenfold.core.events import Event, Refusal
from tenfold.core.hooks import Signal, fire, gather, objection
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.common import zones
from tenfold.rules.common.uses import CLOSING, HOSTILE, MOVEMENT, RANGED
from tenfold.rules.skyless import checks, conditions, pools, spending
from tenfold.rules.skyless.book import AREA, BOOK, MELEE, SLIPS_AWAY
from tenfold.rules.skyless.checks import CHANCE, EASY, HARD, HEROIC, MODERATE, STEPS, Check
from tenfold.rules.skyless.damage import EXTRA, PIERCING, SCALE, Incoming, deal
from tenfold.rules.skyless.gear import ARMOUR, ARMS
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import BOOSTS, DISENGAGE, Use
from tenfold.world import things

DISENGAGING = "skyless.basic.disengage"  # under which the player's standing answer is kept


@dataclass
class Striking(Signal):
    """What the weapon of `who` deals: its damage times every SCALE, plus every EXTRA."""

    who: Character
    target: Character
    tags: frozenset[str]
    automatic: bool


@dataclass
class Struck(Signal):
    """A weapon hit by `who` has landed."""

    who: Character
    target: Character
    amount: int


@dataclass
class Shoving(Signal):
    """`who` is about to be moved or knocked down against their will. A veto holds them firm."""

    who: Character


@dataclass
class Crossed(Signal):
    """`who` has gone from one zone into the next."""

    who: Character
    origin: int


def is_shot(user: Character, target: Character) -> bool:
    """A dagger is thrown only at someone out of reach."""
    weapon = user.weapon
    return RANGED in weapon.properties or bool(weapon.brackets and user.distance(target))


def attack_check(user: Character, target: Character, tags: frozenset[str], brackets: tuple[int, ...] = ()) -> Check:
    """The Melee or Shoot check of an attack with the weapon in hand."""
    weapon, distance = user.weapon, user.distance(target)
    given = [Modifier(CHANCE, 10, "Accurate")] if "accurate" in weapon.properties else []
    given += [Modifier(STEPS, 1, "Unwieldy")] if "unwieldy" in weapon.properties else []
    if brackets or (is_shot(user, target) and MELEE not in tags):
        difficulty = next((n for n, most in enumerate(brackets or weapon.brackets) if distance <= most), HEROIC)
        return Check(user, "Shoot", difficulty, target, tags | {RANGED}, attack=True, given=tuple(given))
    difficulty = MODERATE if "improvised" in weapon.properties else EASY
    if "unarmed" in weapon.properties and target.sheet.armour >= ARMOUR["heavy"]:
        difficulty = HARD
    return Check(user, "Melee", difficulty, target, tags | {MELEE}, attack=True, given=tuple(given))


def weapon_trial(user: Character, use: Use) -> Check | None:
    """For `trial`: an ordinary attack on the use's target."""
    return attack_check(user, use.target, use.tags) if use.targets else None


def rolled_attack(turn: Turn, user: Character, use: Use, check: Check | None = None) -> int | None:
    """Roll an attack, with the boosts that the use paid for. Gives the damage dealt, or None."""
    check = check or attack_check(user, use.target, use.tags)
    return _resolve(turn, check, checks.roll(turn, check, use.times(BOOSTS)).success)


def _resolve(turn: Turn, check: Check, success: bool) -> int | None:
    assert check.target
    dealt = None
    if success:
        dealt = _land(turn, Striking(check.who, check.target, check.about, automatic=False))
    else:
        turn.emit("missed", who=check.who, whom=check.target)
    if RANGED in check.about:
        expend_shot(turn, check.who)
    return dealt


def sure_hit(
    turn: Turn, user: Character, use: Use, target: Character, times: Fraction | int = 1, extra: int = 0
) -> int | None:
    """An automatic hit for weapon damage. Gives the damage dealt, or None if it was avoided."""
    dealt = None
    if finds_target(turn, user, target, "Shoot" if RANGED in use.tags else "Melee"):
        given = Modifier(SCALE, times), Modifier(EXTRA, extra)
        dealt = _land(turn, Striking(user, target, use.tags, automatic=True), *given)
    if RANGED in use.tags:
        expend_shot(turn, user)
    return dealt


def finds_target(turn: Turn, user: Character, target: Character, skill: str = "Science") -> bool:
    """The Blinded need a plain Moderate check for what would hit automatically."""
    check = Check(user, skill, MODERATE, target, frozenset({conditions.GROPING}), attack=True)
    if not user.has(conditions.blinded) or spending.boosted_roll(turn, check):
        return True
    turn.emit("missed", who=user, whom=target)
    return False


def _land(turn: Turn, strike: Striking, *given: Modifier) -> int | None:
    weapon = strike.who.weapon
    keen = [Modifier(EXTRA, 1, "Keen")] if "keen" in weapon.properties else []
    changes = gather(strike, *given, *keen)
    amount = int(weapon.damage * changes.product(SCALE)) + changes.total(EXTRA)
    tags = strike.tags | ({PIERCING, "heat"} & set(weapon.properties))
    dealt = deal(turn, Incoming(strike.target, amount, strike.who, tags))
    if dealt is not None:
        fire(turn, Struck(strike.who, strike.target, dealt))
    return dealt


def blast(turn: Turn, user: Character, use: Use, victims: Iterable[Character], amount: int) -> list[Character]:
    """Deal area damage, and give those whom it reached."""
    hits = [Incoming(victim, amount, user, use.tags | {AREA}, use.ability.name) for victim in victims]
    return [hit.who for hit in hits if deal(turn, hit) is not None]


def around(centre: Character, radius: int = 0) -> list[Character]:
    """Everyone alive within some zones of a creature, that creature included."""
    return [each for each in centre.audience() if not each.dead and each.distance(centre) <= radius]


def expend_shot(turn: Turn, user: Character) -> None:
    weapon, held = user.weapon, user.armed_with
    if weapon.shots:
        turn.put(ARMS, held, replace(weapon, fired=weapon.fired + 1))
    elif RANGED not in weapon.properties and held != user.id:  # a thrown dagger
        things.move(turn, held, user.room)


def unloaded(user: Character) -> Refusal | None:
    weapon = user.weapon
    return Refusal("unloaded") if weapon.shots and weapon.fired >= weapon.shots else None


def go_to(turn: Turn, who: Character, zone: int) -> None:
    """Move someone, one border at a time."""
    while who.zone != zone and not who.dead:
        origin = who.zone
        zones.step(turn, who, origin + (1 if zone > origin else -1))
        fire(turn, Crossed(who, origin))


def stands_firm(turn: Turn, who: Character) -> bool:
    if firm := objection(Shoving(who)):
        turn.events.append(firm)
    return bool(firm)


def pursuers(user: Character, use: Use) -> list[Character]:
    """The foes who get a free attack if a use's movement is not paid for as a Disengage."""
    if MOVEMENT not in use.tags or SLIPS_AWAY in use.tags or user.hidden or (use.opening and CLOSING in use.tags):
        return []
    able = [foe for foe in user.engaged_foes() if not foe.hidden and not foe.has_tagged(conditions.HELPLESS)]
    return [foe for foe in able if user.fighting and (foe.sheet.lethal or not user.incapacitated)]


def offer_disengage(turn: Turn, user: Character, use: Use) -> None:
    if (foes := pursuers(user, use)) and DISENGAGE not in use.options:
        use.options[DISENGAGE] = 1
        price = spending.price_of(user, use)
        prompt = Event("ask_disengage", price=price, things=[foe.id for foe in foes])
        if pools.shortfall(user, price) or not turn.confirm(user.id, DISENGAGING, prompt, default=True):
            use.options[DISENGAGE] = 0


def free_attacks(turn: Turn, user: Character, use: Use) -> None:
    """They can be boosted, and do not stop the move."""
    for foe in [] if use.times(DISENGAGE) else pursuers(user, use):
        if not user.dead and (foe.sheet.lethal or not user.incapacitated):
            turn.emit("free_attack", who=foe, whom=user)
            check = attack_check(foe, user, frozenset({MELEE, HOSTILE}))
            _resolve(turn, check, spending.boosted_roll(turn, check))


BOOK.say(
    missed=("{who} {who:miss} {whom}.", "{whom} {whom:twist} out of the way."),
    free_attack="{who} {who:strike} at {whom} as {whom.they} {whom:go}.",
)
BOOK.say("question", ask_disengage="Leaving gives {things} a free attack. Pay {price} in all, and Disengage safely?")
BOOK.say("refusal", unloaded="Your weapon is empty. Type 'reload'.")
