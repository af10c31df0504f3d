"""The Unarmed tree."""

from tenfold.core.events import Refusal
from tenfold.core.hooks import modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import FOE, Acted
from tenfold.rules.d10 import checks, combat, stack
from tenfold.rules.d10.actions import attacking, grappling
from tenfold.rules.d10.book import BOOK, Tree
from tenfold.rules.d10.boons import adds, expert, specialist
from tenfold.rules.d10.checks import Check, bonus
from tenfold.rules.d10.combat import BASE, LETHAL, Striking
from tenfold.rules.d10.conditions import CLOSE, knock_down
from tenfold.rules.d10.gear import UNARMED
from tenfold.rules.d10.sheet import Character, Use, mark
from tenfold.rules.d10.skills import STR

tree = Tree("Unarmed", "Fists and holds. It also lists Brawler, Disarm and Finesse.")


@tree.passive("Flurry", 2)
@trigger(Acted)
def flurry(turn: Turn, owner: Character, acted: Acted) -> None:
    """Spend both actions attacking one foe, and you throw one more punch. Ours: any close attacks count."""
    use = acted.use
    attack = attacking.planned(owner, use)
    if attack and CLOSE in attack.tags and len(use.targets) == 1 and stack.actions_for(owner, use) == 1:
        mark(turn, owner, f"flurry at {use.target}")
        if owner.did(f"flurry at {use.target}") == 2 and combat.can_strike(owner, use.target, combat.punch()):
            turn.emit("flurry", who=owner)
            combat.strike(turn, owner, use.targets, combat.punch())


tree.trait(
    "Grappler", 1, "+2 to grapple. Ours: to seize and to keep hold, but not to escape.", adds(2, grappling.HOLDING)
)


@tree.ability(
    "Take-Down",
    2,
    target=FOE,
    requires=lambda user, use: None if grappling.holds(user, use.target) else Refusal("subdue_first", who=use.target),
    says=("takedown|slam X?", "take|throw X down"),
)
def take_down(turn: Turn, user: Character, use: Use) -> None:
    """Throw down a foe whom you hold, with STR at +3. Ours: against their STR. They stay held."""
    mine = Check(user, "Strength", given=(bonus(3, take_down.name),))
    if checks.contest(turn, mine, Check(use.target, "Strength")).success:
        knock_down(turn, use.target)
    else:
        turn.emit("kept_feet", who=use.target)


@tree.passive("Iron-Fisted", 2)
@modifier(Striking)
def iron_fisted(owner: Character, hit: Striking) -> Modifier | None:
    """Your fists deal real damage instead of stun. Ours: 'punch the guard to stun' holds back."""
    return Modifier(LETHAL) if hit.attack.weapon.skill == UNARMED and combat.PULLED not in hit.attack.tags else None


@tree.passive("Lead-Fisted", 3)
@modifier(Striking)
def lead_fisted(owner: Character, hit: Striking) -> Modifier | None:
    """Your unarmed damage adds twice your STR."""
    return Modifier(BASE, owner[STR]) if hit.attack.weapon.skill == UNARMED else None


expert(tree, "Unarmed Expert", UNARMED)
specialist(tree, "Unarmed Specialist", UNARMED, 2)

BOOK.say(flurry="{who} {who:follow} up with a fist.", kept_feet="{who} {who:keep} {who.their} feet.")
