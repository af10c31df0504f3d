"""Attacks and movement."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from msgspec.structs import replace

from tenfold.core.events import Event, Refusal, Refused
from tenfold.core.features import Option, Target
from tenfold.core.hooks import Signal, fire, gather, objection
from tenfold.core.modifiers import Modifier
from tenfold.core.tape import NO, YES, Question
from tenfold.core.timers import afflict, cure
from tenfold.core.turn import HERO, Turn
from tenfold.rules.common import zones
from tenfold.rules.common.rulebook import FIGHT
from tenfold.rules.common.uses import CLOSING, HOSTILE, MOVEMENT, RANGED
from tenfold.rules.skyless import checks, conditions, pools, spending
from tenfold.rules.skyless.book import AREA, BOOK, CORE, FOCUS, HEAT, MELEE, NO_AMMUNITION, SLIPS_AWAY, Action
from tenfold.rules.skyless.checks import CHANCE, EASY, HARD, HEROIC, MODERATE, STEPS, Check
from tenfold.rules.skyless.damage import EXTRA, PIERCING, SCALE, Incoming, deal
from tenfold.rules.skyless.gear import ARMOUR, ARMS, WEAPONS, Weapon
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import BOOSTS, DISENGAGE, Use
from tenfold.world import fights, society, things
from tenfold.world.records import ZONE

EVERY_FOE = Target("foe", None, most=99)  # for an area round the user: naming foes only starts the fight
WIDER = Option(
    "radius", "+N zone(s) of radius", {FOCUS: 10}, most=9, says=("with? N more|extra zone|zones|radius", "wider")
)

DISENGAGING = "skyless.basic.disengage"  # under which the player's standing answer is kept


@dataclass
class Striking(Signal):
    """What the weapon of `who` deals: its damage times every SCALE, plus every EXTRA."""

    who: Character
    target: Character
    tags: frozenset[str]
    automatic: bool
    weapon: Weapon


@dataclass
class Struck(Signal):
    """A weapon hit by `who` has landed."""

    who: Character
    target: Character
    amount: int
    weapon: Weapon


@dataclass
class Shoving(Signal):
    """`who` is about to be moved or knocked down against their will. A veto holds them firm."""

    who: Character


@dataclass
class Striding(Signal):
    """How many zones one Move takes `who`: 1, times every SCALE."""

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


def bracket(brackets: tuple[int, ...], distance: int) -> int:
    """The difficulty of a shot."""
    return next((difficulty for difficulty, most in enumerate(brackets) if distance <= most), HEROIC)


def _wielded(user: Character, tags: frozenset[str]) -> Weapon:
    """A gun or a bow is only a club at close quarters."""
    weapon = user.weapon
    return WEAPONS["improvised"] if MELEE in tags and weapon.has(RANGED) else weapon


def attack_check(user: Character, target: Character, tags: frozenset[str], weapon: Weapon | None = None) -> Check:
    """The Melee or Shoot check of an attack, by default with the weapon in hand."""
    weapon = weapon or _wielded(user, tags)
    given = [Modifier(CHANCE, 10, "Accurate")] if weapon.has("accurate") else []
    given += [Modifier(STEPS, 1, "Unwieldy")] if weapon.has("unwieldy") else []
    one_armed = user.piloting or any(injury.text.endswith("arm") for injury in user.injuries)
    given += [Modifier(STEPS, 1, "Two-handed")] if weapon.has("two-handed") and one_armed else []
    if RANGED in tags:
        difficulty = bracket(weapon.brackets, user.distance(target))
        return Check(user, "Shoot", difficulty, target, tags, attack=True, given=tuple(given))
    difficulty = MODERATE if weapon.has("improvised") else EASY
    if weapon.has("unarmed") and target.armour >= ARMOUR["heavy"]:
        difficulty = HARD
    return Check(user, "Melee", difficulty, target, tags | {MELEE}, attack=True, given=tuple(given))


def weapon_trial(user: Character, use: Use) -> Check | None:
    """For `trial`: an ordinary attack on the use's target."""
    return attack_check(user, use.target, use.tags) if use.targets else None


def rolled_attack(turn: Turn, user: Character, use: Use, weapon: Weapon | None = None) -> int | None:
    """Roll the use's trial, with the boosts that it paid for. Gives the damage dealt, or None."""
    check = spending.trial_of(user, use)
    assert check
    return resolve(turn, check, checks.roll(turn, check, use.times(BOOSTS)).success, weapon)


def resolve(turn: Turn, check: Check, success: bool, weapon: Weapon | None = None) -> int | None:
    """What comes of an attack that has been rolled."""
    assert check.target
    dealt = None
    if success:
        weapon = weapon or _wielded(check.who, check.about)
        dealt = _land(turn, Striking(check.who, check.target, check.about, False, weapon))
    else:
        turn.emit("missed", who=check.who, whom=check.target)
    expend_shot(turn, check.who, check.about)
    return dealt


def sure_hit(
    turn: Turn, user: Character, use: Use, target: Character, times: Fraction | int = 1, extra: int = 0
) -> int | None:
    """An automatic hit for weapon damage. Gives the damage dealt, or None if it was avoided."""
    dealt = None
    if finds_target(turn, user, target, "Shoot" if RANGED in use.tags else "Melee"):
        given = Modifier(SCALE, times, use.ability.name), Modifier(EXTRA, extra, use.ability.name)
        dealt = _land(turn, Striking(user, target, use.tags, True, _wielded(user, use.tags)), *given)
    expend_shot(turn, user, use.tags)
    return dealt


def finds_target(turn: Turn, user: Character, target: Character, skill: str = "Science") -> bool:
    """The Blinded need a plain Moderate check for what would hit automatically."""
    check = Check(user, skill, MODERATE, target, frozenset({conditions.GROPING}), attack=True)
    if not user.has(conditions.blinded) or spending.boosted_roll(turn, check):
        return True
    turn.emit("missed", who=user, whom=target)
    return False


def _land(turn: Turn, strike: Striking, *given: Modifier) -> int | None:
    weapon = strike.weapon
    changes = gather(strike, *given, *([Modifier(EXTRA, 1, "Keen")] if weapon.has("keen") else []))
    amount = int(weapon.damage * changes.product(SCALE)) + changes.total(EXTRA)
    terms = [f"x{float(each.value):g} {each.label}" for each in changes.of(SCALE) if each.value != 1]
    terms += changes.terms(EXTRA)
    tags = strike.tags | ({PIERCING, HEAT} & set(weapon.properties))
    reckoning = " ".join([str(weapon.damage), *terms]) if terms else ""
    dealt = deal(turn, Incoming(strike.target, amount, strike.who, tags, reckoning=reckoning))
    if dealt is not None:
        fire(turn, Struck(strike.who, strike.target, dealt, weapon))
    return dealt


def blast(turn: Turn, user: Character, use: Use, amount: int) -> list[Character]:
    """Deal damage to the victims of a use's area, and give those whom it reached who are still there."""
    hits = [Incoming(each, amount, user, use.tags | {AREA}, use.ability.name) for each in victims_of(user, use)]
    return [hit.who for hit in hits if deal(turn, hit) is not None and not hit.who.dead]


def victims_of(user: Character, use: Use) -> list[Character]:
    victims = use.ability.victims if isinstance(use.ability, Action) else None
    return victims(user, use) if victims else []


def around(centre: Character, radius: int = 0) -> list[Character]:
    """Everyone fighting within some zones of a creature. Bystanders, and foes who are beaten, keep clear."""
    near = [each for each in centre.audience() if not each.dead and each.distance(centre) <= radius]
    return [each for each in near if each == centre or each.side == HERO or (each.side and not each.defeated)]


def target_and_engaged(user: Character, use: Use) -> list[Character]:
    """For `victims`."""
    return around(use.target) if use.targets else []


def all_round(user: Character, use: Use, radius: int) -> list[Character]:
    """For `victims`: everyone near the user, whom it spares."""
    return [each for each in around(user, radius) if each != user]


def think_again(turn: Turn, user: Character, use: Use) -> None:
    """A foe who won the initiative may have closed in since the hero declared an area attack from afar."""
    closed_in = use.opening and user.is_hero and user.zone and use.targets and not user.distance(use.target)
    if closed_in and user in victims_of(user, use):
        prompt = Event("ask_caught", whom=use.target, ability=use.ability.name)
        if turn.ask(Question(user.id, "caught", prompt, (YES, NO), NO.id, numbered=False)) == NO.id:
            raise Refused(Refusal("never_mind"))


def expend_shot(turn: Turn, user: Character, tags: frozenset[str]) -> None:
    if RANGED not in tags or NO_AMMUNITION in tags:
        return
    weapon, held = user.weapon, user.armed_with
    if weapon.shots:
        set_fired(turn, held, weapon.fired + 1)
    elif not weapon.has(RANGED) and held != user.id:  # a thrown dagger
        things.move(turn, held, user.room)
        turn.emit("weapon_lands", what=held)
    if weapon.has(RANGED) and not weapon.has("silent") and user.is_hero:
        society.make_noise(turn)


def set_fired(turn: Turn, id: str, shots: int) -> None:
    turn.put(ARMS, id, replace(turn.get(ARMS, id) or WEAPONS["unarmed"], fired=shots))


def unloaded(user: Character) -> Refusal | None:
    weapon = user.weapon
    return Refusal("unloaded") if weapon.shots and weapon.fired >= weapon.shots else None


fleeing = CORE.marker("Fleeing", "The last move took this creature farther from its foes.")


def pace(who: Character) -> int:
    return int(gather(Striding(who)).product(SCALE))


def go_to(turn: Turn, who: Character, zone: int) -> None:
    """Move someone, one border at a time."""
    before = _clearance(who)
    while who.zone != zone and not who.dead and things.exists(turn, who.room):
        origin = who.zone
        if abs(zone - origin) == 1:
            zones.step(turn, who, zone)
        else:
            turn.put(ZONE, who.id, origin + (1 if zone > origin else -1))
        fire(turn, Crossed(who, origin))
    if _clearance(who) > before:
        afflict(turn, who, fleeing, until=FIGHT)
    else:
        cure(turn, who, fleeing)


def _clearance(who: Character) -> int:
    return min(map(who.distance, who.foes()), default=0)


def stands_firm(turn: Turn, who: Character) -> bool:
    if firm := objection(Shoving(who)):
        turn.events.append(firm)
    return bool(firm)


def shove(turn: Turn, user: Character, target: Character) -> None:
    """Push someone one zone away, if they are still in the fight."""
    if not target.defeated and not stands_firm(turn, target):
        zone = fights.away_from(turn, target.id, user.id)
        turn.emit("no_room_to_shove" if zone == target.zone else "shoved", who=user, whom=target)
        go_to(turn, target, zone)


def knock_down(turn: Turn, user: Character, target: Character) -> None:
    if not target.defeated and not stands_firm(turn, target):
        conditions.inflict(turn, target, conditions.prone, user)


def pursuers(user: Character, use: Use) -> list[Character]:
    """The foes who get a free attack if a use's movement is not paid for as a Disengage."""
    if MOVEMENT not in use.tags or SLIPS_AWAY in use.tags or user.hidden or (use.opening and CLOSING in use.tags):
        return []
    able = [foe for foe in user.engaged_foes() if not foe.hidden and not foe.has_tagged(conditions.HELPLESS)]
    able = [foe for foe in able if not objection(conditions.Targeting(foe, user))]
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
            resolve(turn, check, spending.boosted_roll(turn, check))


BOOK.say(
    missed=("{who} {who:miss} {whom}.", "{whom} {whom:twist} out of the way."),
    free_attack="{who} {who:get} a free attack on {whom}.",
    shoved="{who} {who:drive} {whom} back.",
    no_room_to_shove="{whom} {whom:have} no room to be driven back.",
    weapon_lands="{what} {what:clatter} to the ground.",
)
BOOK.say(
    "question",
    ask_disengage="Leaving gives {things} a free attack. Pay {price} in all, and Disengage safely?",
    ask_caught="{whom} {whom:have} closed in, so {ability} would catch you too. Go ahead?",
)
BOOK.say("refusal", unloaded="Your weapon is empty. Type 'reload'.")
