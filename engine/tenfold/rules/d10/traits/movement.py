"""The Movement tree."""

from tenfold.core.events import Refusal
from tenfold.core.features import Target
from tenfold.core.hooks import modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import CLOSING, MOVEMENT
from tenfold.rules.d10 import checks, combat
from tenfold.rules.d10.actions import hiding, moving
from tenfold.rules.d10.book import BOOK, FIRST, FULL, Tree
from tenfold.rules.d10.boons import adds, eases
from tenfold.rules.d10.checks import Check, bonus
from tenfold.rules.d10.combat import Declared
from tenfold.rules.d10.conditions import can_react
from tenfold.rules.d10.sheet import Character, Use
from tenfold.rules.d10.skills import DEX
from tenfold.rules.d10.tasks import Tasked

tree = Tree("Movement", "Running, leaping and getting away.")

tree.trait("Athletic", 1, "+1 to Running and Gymnastics.", adds(1, "Running", "Gymnastics"))


@tree.ability(
    "Bullrush",
    1,
    slot=FULL,
    tags={CLOSING, MOVEMENT},
    target=Target("foe", 1),
    plan=lambda user, use: combat.close_attack(user),
    requires=lambda user, use: (
        Refusal("already_engaged", whom=use.target) if user.fighting and not user.distance(use.target) else None
    ),
    says=("charge|rush at? X", "charge|bull_rush"),
    worth=lambda who, foe: 0 if who.weapon.modes or who.engaged_foes() else 1.1,
)
def bullrush(turn: Turn, user: Character, use: Use) -> None:
    """Charge with a Running check, whose overage adds to your attack. Ours: a full action, against 5,
    at a foe one zone off. If you fail, you arrive without attacking."""
    rolled = checks.roll(turn, Check(user, "Running"), moving.RUNNING_DC)
    moving.go(turn, user, use.target.zone)
    if rolled.success and not user.distance(use.target):
        combat.strike(turn, user, use.targets, combat.close_attack(user).plus(bonus(rolled.overage, bullrush.name)))


tree.trait(
    "Running Shot",
    2,
    "Shooting on the move is -1. Ours: at a sprint, -2.",
    eases(2, combat.ON_THE_MOVE),
    also=("Combat",),
)


@tree.passive("Juke", 1)
@trigger(Declared, role="target", stage=FIRST)
def juke(turn: Turn, owner: Character, declared: Declared) -> None:
    """Roll Gymnastics or Dodge against an attack of opportunity. Ours: it costs nothing, and is not
    your dodge for the round."""
    if moving.OPPORTUNITY in declared.attack.tags and can_react(owner):
        declared.defence = checks.best_of(Check(owner, skill) for skill in ("Dodge", "Gymnastics"))


@tree.passive("Combat Mobility", 2, also=("Combat", "Defender"))
@modifier(moving.Provoking, role="mover")
def combat_mobility(owner: Character, provoking: moving.Provoking) -> Modifier:
    """Your movement draws no attacks of opportunity."""
    return Modifier(moving.DENIED)


tree.trait("Great Leap", 1, "You jump 5 feet farther and 3 higher. Ours: +2 on jumps and gaps.", adds(2, "jump", "gap"))


@tree.passive("Light Foot", 2, also=("Stealth",))
@modifier(Check)
def light_foot(owner: Character, check: Check) -> Modifier | None:
    """You run on DEX, have +1 Stealth, and take 1 less penalty for sneaking at a run. Ours: DEX serves
    on long runs too."""
    if check.skill == "Stealth":
        return bonus(1 + bool(check.penalty(hiding.AT_A_RUN)))
    return Modifier(DEX) if check.skill == "Running" else None


@tree.passive("Unstoppable Sprint", 3)
@trigger(Tasked)
def unstoppable_sprint(turn: Turn, owner: Character, task: Tasked) -> None:
    """You keep your stride over 20-foot gaps and 15-foot walls. Ours: you pass checks to climb, jump or
    cross rough ground with no roll, unless they are marked high, or you are in water or encumbered."""
    check = task.check
    in_stride = check.concerns("athletics") and check.concerns("climb", "jump", "gap", "rough")
    if in_stride and not check.concerns("high", "water", "swim") and not owner.encumbered:
        turn.emit("free_run", who=owner)
        task.cancelled = True


BOOK.say("good", free_run="{who} {who:take} it without breaking stride.")
