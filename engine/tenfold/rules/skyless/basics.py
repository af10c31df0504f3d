"""What every Skyless creature can do."""

from fractions import Fraction

from msgspec.structs import replace

from tenfold.core.events import Refusal
from tenfold.core.features import ASKS, NO_SLOT, Ability, Option, Price, Target
from tenfold.core.hooks import modifier
from tenfold.core.intents import Effort
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import DAY, HOUR, UNLISTED, afflict, amend, cure, end, pass_time
from tenfold.core.turn import Turn
from tenfold.rules.common import hands, zones
from tenfold.rules.common.rulebook import BASIC
from tenfold.rules.common.uses import FIGHT_ONLY, FOE, MOVEMENT, PEACE_ONLY, RANGED, SPEECH, THING, WHILE_DOWN, Tagging
from tenfold.rules.skyless import checks, combat, injuries, recovery, rounds
from tenfold.rules.skyless.book import BOOK, CORE, DASH, HANDLING, MELEE, TRIVIAL, Chapter
from tenfold.rules.skyless.checks import DIFFICULTIES, EASY, HARD, MODERATE, STEPS, Check
from tenfold.rules.skyless.conditions import IDLE, LEGWORK, RISING, hidden, prone, restrained
from tenfold.rules.skyless.gear import ARMOUR, ARMS
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import BOOST_TO, BOOSTS, DISENGAGE, Use

basic = Chapter(BASIC)

AS_TRIVIAL = "as trivial"  # an option that moves an Action to the Trivial slot
WALKING = {MOVEMENT, LEGWORK, FIGHT_ONLY}


@basic.action("Attack", target=FOE, trial=combat.weapon_trial, options=(BOOST_TO,))
def attack(turn: Turn, user: Character, use: Use) -> None:
    """A Melee or Shoot check, which Dash can boost; a success deals the weapon's damage. Melee is
    Easy with an ordinary weapon, and a shot depends on the range."""
    combat.rolled_attack(turn, user, use)


@attack.also
@modifier(Tagging)
def _by_weapon(owner: Character, tagging: Tagging) -> Modifier | None:
    return Modifier(RANGED) if tagging.ability is attack and RANGED in owner.weapon.properties else None


@attack.also
@modifier(Check)
def _heavy_armour(owner: Character, check: Check) -> Modifier | None:
    clumsy = owner.sheet.armour >= ARMOUR["heavy"] and check.skill in ("Acrobatics", "Hide")
    return Modifier(STEPS, 1, "heavy armour") if clumsy else None


def _move(turn: Turn, user: Character, use: Use) -> None:
    combat.go_to(turn, user, zones.destination(user, use))


@basic.action(
    "Approach",
    slot=TRIVIAL,
    tags=WALKING,
    target=Target("person", None),
    requires=zones.cannot_move,
    says=zones.APPROACH_SAYS,
)
def approach(turn: Turn, user: Character, use: Use) -> None:
    """Move one zone toward someone. Everyone in a zone is engaged."""
    _move(turn, user, use)


@basic.action(
    "Move",
    slot=TRIVIAL,
    tags=WALKING,
    requires=zones.cannot_move,
    says=zones.RETREAT_SAYS + zones.MOVE_SAYS,
    aka=("Retreat",),
)
def move(turn: Turn, user: Character, use: Use) -> None:
    """Move one zone: away from the nearest foe, or toward a zone that you name. To leave a melee you
    must Disengage, or each foe in it gets a free attack."""
    _move(turn, user, use)


@basic.action("Disengage", slot=TRIVIAL, tags={*WALKING, ASKS}, requires=zones.cannot_move, says=("disengage to TEXT",))
def disengage(turn: Turn, user: Character, use: Use) -> None:
    """Pay 5 Dash to move one zone out of a melee, with no free attacks. Ours: the same choice comes
    with any willing move away from an able foe, through an exit too."""
    _move(turn, user, use)


def presume_disengage(user: Character, use: Use) -> None:
    if use.ability is disengage and combat.pursuers(user, use):
        use.options[DISENGAGE] = 1


@basic.action(
    "Stand Up",
    tags={RISING, LEGWORK},
    options=(Option(AS_TRIVIAL, "as a Trivial", {DASH: 5}, says=("as a? trivial", "fast")),),
    requires=lambda user, use: None if user.has(prone) else Refusal("already", what=user, state="standing"),
    says=("get up", "stand|rise"),
)
def stand_up(turn: Turn, user: Character, use: Use) -> None:
    """Stop being Prone. For 5 Dash it takes your Trivial instead of your Action."""
    cure(turn, user, prone)
    turn.emit("stood", who=user)


@basic.action(
    "Break Free",
    slot=NO_SLOT,
    cost={DASH: 1},
    options=(Option("more", "1 more toward it", {DASH: 1}, most=99),),
    requires=lambda user, use: None if user.has(restrained) else Refusal("not_restrained"),
    says=("struggle",),
)
def break_free(turn: Turn, user: Character, use: Use) -> None:
    """Pay Dash toward ending Restrained. Name no amount, and you pay all that is owed."""
    paid = 1 + use.times("more")
    for bond in user.effects(restrained):
        if paid < bond.value:
            amend(turn, user, bond, value=bond.value - paid)
            return
        paid -= bond.value
        end(turn, user, bond)
    turn.emit("broke_free", who=user)


def presume_payment(user: Character, use: Use) -> None:
    if use.ability is break_free and use.intent.spend is None:
        use.options["more"] = max(0, sum(bond.value for bond in user.effects(restrained)) - 1)


def _hide_trial(user: Character, use: Use) -> Check:
    chosen = next((n for n, name in enumerate(DIFFICULTIES) if use.times(name)), None)
    usual = HARD if user.fighting and user.watchers() else MODERATE if user.watchers() else EASY
    return Check(user, "Hide", usual if chosen is None else max(usual, chosen))


@basic.action(
    "Hide",
    trial=_hide_trial,
    options=(BOOST_TO, *(Option(name, f"at {name}", says=(f"at? {name.lower()}",)) for name in DIFFICULTIES)),
    requires=lambda user, use: Refusal("already", what=user, state="hidden") if user.hidden else None,
    says=("sneak", "hide in|behind|under|among X"),
)
def hide(turn: Turn, user: Character, use: Use) -> None:
    """A Hide check makes you Hidden for 3 turns, and as hard to spot as the check was. Ours: it is
    Easy unwatched, Moderate if watched and Hard in a fight; name a harder one if you like."""
    check = _hide_trial(user, use)
    if checks.roll(turn, check, use.times(BOOSTS)).success:
        afflict(turn, user, hidden, turns=3, dormant=True, value=check.difficulty)
        turn.emit("hid", who=user)
    else:
        turn.emit("failed_to_hide", who=user)


@basic.action(
    "Initiative",
    slot=NO_SLOT,
    tags={UNLISTED},
    requires=lambda user, use: _cannot_bid(user, use.intent.spend, use.intent.pool),
)
def initiative(turn: Turn, user: Character, use: Use) -> None:
    """Everyone rolls a d10 as a fight starts, and the highest goes first. Up to 10 Dash, spent before
    the roll, adds to it. Ours: type 'spend 3 dash on initiative' ahead of a fight; it is paid when
    you roll. It is rolled once, and you win ties."""
    turn.put(rounds.BID, user.id, use.intent.spend or 0)
    turn.emit("bid_made", amount=use.intent.spend)


def _cannot_bid(user: Character, amount: int | None, pool: str) -> Refusal | None:
    if user.fighting:
        return Refusal("initiative_rolled")
    if amount is None or amount > rounds.MOST_FOR_INITIATIVE or pool not in ("", DASH):
        return Refusal("bad_bid")
    short = Refusal("cannot_afford", price=Price({DASH: amount}), have=user.points(DASH), pool="Dash")
    return short if amount > user.points(DASH) else None


def _cannot_wield(user: Character, use: Use) -> Refusal | None:
    unfit = None if user.view.get(ARMS, use.thing) else Refusal("not_a_weapon", what=use.thing)
    return unfit or hands.cannot_wield(user, use.thing)


@basic.action("Wield", slot=TRIVIAL, tags={HANDLING}, target=THING, requires=_cannot_wield, says=hands.WIELD_SAYS)
def wield(turn: Turn, user: Character, use: Use) -> None:
    """Take a weapon in hand. This is Handle Object, a Trivial."""
    hands.wield(turn, user, use.thing)


@basic.action(
    "Sheathe",
    slot=TRIVIAL,
    tags={HANDLING},
    target=Target("thing", optional=True),
    requires=hands.cannot_sheathe,
    says=hands.SHEATHE_SAYS,
)
def sheathe(turn: Turn, user: Character, use: Use) -> None:
    """Put your weapon away. This is Handle Object, a Trivial."""
    hands.sheathe(turn, user)


@basic.action(
    "Reload",
    slot=TRIVIAL,
    tags={HANDLING},
    target=Target("thing", optional=True),
    requires=lambda user, use: None if user.weapon.fired else Refusal("nothing_to_reload"),
)
def reload(turn: Turn, user: Character, use: Use) -> None:
    """Ours: refill the weapon in your hand. Spare ammunition is not counted."""
    turn.put(ARMS, user.armed_with, replace(user.weapon, fired=0))
    turn.emit("reloaded", who=user)


@basic.action("Yield", tags={IDLE, WHILE_DOWN, FIGHT_ONLY}, aka=("surrender", "give up", "give in"))
def yield_(turn: Turn, user: Character, use: Use) -> None:
    """Ours: give up a fight. You are captured, robbed or thrown out, and then have a Recovery."""
    turn.emit("you_yield")
    recovery.concede(turn, user)


rested = CORE.entry("marker", "Rested", "Today's rest has been taken.", tags={UNLISTED})


@basic.action(
    "Rest",
    tags={WHILE_DOWN, PEACE_ONLY},
    requires=lambda user, use: Refusal("already_rested") if user.has(rested) else None,
    says=("take a? rest|break", "recover"),
)
def rest(turn: Turn, user: Character, use: Use) -> None:
    """Ours: once a day, a safe hour's rest brings a Recovery."""
    turn.emit("rested")
    recovery.recover(turn, user, [])
    pass_time(turn, user, HOUR)
    afflict(turn, user, rested, seconds=DAY)
    if user.has(injuries.crippled):
        recovery.convalesce(turn, user)


@basic.action("Sleep", tags={WHILE_DOWN, PEACE_ONLY}, says=("nap|go_to_sleep|make_camp",))
def sleep(turn: Turn, user: Character, use: Use) -> None:
    """A night's sleep brings a Recovery, and gives back Drained points."""
    if user.has(injuries.crippled):
        recovery.convalesce(turn, user)
    else:
        turn.emit("slept")
        recovery.sleep(turn, user, 8 * HOUR)
    cure(turn, user, rested)


@basic.action(
    "Bed Rest",
    tags={WHILE_DOWN, PEACE_ONLY},
    requires=lambda user, use: None if any(each.injuries for each in user.party()) else Refusal("no_injury"),
    aka=("convalesce",),
)
def bed_rest(turn: Turn, user: Character, use: Use) -> None:
    """Three days in bed heal one Grave Injury; so does a week of adventuring. Ours: the oldest first."""
    recovery.convalesce(turn, user)


@Chapter("Enemy").action("Mighty Blow", kind="class action", cost={DASH: 10}, tags={MELEE}, target=FOE)
def mighty_blow(turn: Turn, user: Character, use: Use) -> None:
    """Ours: the special of elite foes and bosses. It hits automatically, for weapon damage x1.5."""
    combat.sure_hit(turn, user, use, use.target, Fraction(3, 2))


def _deed(name: str, slot: str, *tags: str) -> Ability:
    def body(turn: Turn, user: Character, use: Use) -> None:
        """In a fight, this takes part of your turn."""

    return basic.action(name, kind="deed", slot=slot, tags={UNLISTED, *tags})(body)


#: The everyday verbs, as the rules see them.
DEEDS = {
    Effort.HANDLE: _deed("Handling", TRIVIAL, HANDLING),
    Effort.ACT: _deed("Acting", "action"),
    Effort.MOVE: _deed("Leaving", TRIVIAL, MOVEMENT, LEGWORK),
    Effort.SPEAK: _deed("Speaking", "action", SPEECH, WHILE_DOWN),
    Effort.WAIT: _deed("Waiting", "action", IDLE, WHILE_DOWN),
}

BOOK.say(
    stood="{who} {who:get} up.",
    broke_free="{who} {who:break} free.",
    hid=("{who} {who:slip} out of sight.", "{who} {who:find} a shadow that fits."),
    failed_to_hide="{who} {who:find} nowhere to hide.",
    reloaded="{who} {who:reload}.",
    bid_made="You will spend {amount} Dash on your next initiative roll.",
)
BOOK.say(
    "refusal",
    not_restrained="Nothing is holding you.",
    initiative_rolled="Initiative has already been rolled for this fight.",
    bad_bid="You can spend from 0 to 10 Dash on initiative: 'spend 3 dash on initiative'.",
    nothing_to_reload="You hold nothing that needs loading.",
    already_rested="You have had today's rest. A night's 'sleep' also brings a Recovery.",
    no_injury="You have no Grave Injury to heal.",
)
