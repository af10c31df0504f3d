"""The Initiative tree."""

from tenfold.core.hooks import modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.d10 import stack
from tenfold.rules.d10.actions import moving
from tenfold.rules.d10.book import BOOK, Tree
from tenfold.rules.d10.boons import adds
from tenfold.rules.d10.checks import Rolled
from tenfold.rules.d10.sheet import ALERTNESS, HOLDS_PLACE, Character, mark
from tenfold.rules.d10.skills import DEX

tree = Tree("Initiative", "Making the most of your place in the stack.")

tree.trait("Combat Intuition", 2, "You are never Surprised, even by a hidden attacker.", figures={ALERTNESS: 1})


@tree.passive("Combat Reflexes", 1)
@modifier(moving.Provoking)
def combat_reflexes(owner: Character, provoking: moving.Provoking) -> Modifier:
    """Your attacks of opportunity reach those above you in the stack too."""
    return Modifier(moving.ANY_PLACE)


tree.trait(
    "Combat Sense",
    2,
    "Delaying never costs you your place in the stack. Ours: nor does aiming, though the shot still comes late.",
    figures={HOLDS_PLACE: 1},
    also=("Defender",),
    aka=("Combat Senses",),
)


@tree.passive("Critical Action", 3, also=("Critical",))
@trigger(Rolled)
def critical_action(turn: Turn, owner: Character, rolled: Rolled) -> None:
    """A critical earns one more standard action. Ours: in a fight, once a round. If it is not your
    turn, the action is added to your next."""
    if rolled.critical and owner.fighting and not owner.did(critical_action.id):
        mark(turn, owner, critical_action.id)
        stack.grant_action(turn, owner)
        turn.emit("extra_actions", who=owner, name=critical_action.name, actions=1)


tree.trait("Improved Initiative", 1, "+3 to Initiative.", adds(3, "Initiative"))


@tree.passive("Initiative Expert", 4)
@trigger(stack.Placed)
def initiative_expert(turn: Turn, owner: Character, placed: stack.Placed) -> None:
    """Overage on Initiative earns extra actions. Ours: one on your first turn for each 3 by which you
    beat the fastest foe."""
    if placed.lead >= 3:
        stack.grant_action(turn, owner, placed.lead // 3)
        turn.emit("extra_actions", who=owner, name=initiative_expert.name, actions=placed.lead // 3)


@tree.passive("Opportunist", 3, also=("Tactical",))
@modifier(moving.Provoking)
def opportunist(owner: Character, provoking: moving.Provoking) -> Modifier:
    """You have as many attacks of opportunity in a round as your DEX."""
    return Modifier(moving.CHANCES, owner[DEX] - 1)


BOOK.say("aside", extra_actions="{name} gives {who} time for more: +{actions} to {who.their} actions.")
