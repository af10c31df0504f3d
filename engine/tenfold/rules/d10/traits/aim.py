"""The Aim tree."""

from tenfold.core.events import Refusal
from tenfold.core.hooks import trigger
from tenfold.core.timers import amend
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import FOE, RANGED
from tenfold.rules.d10 import combat, gear
from tenfold.rules.d10.actions import attacking
from tenfold.rules.d10.book import BOOK, FULL, Tree
from tenfold.rules.d10.boons import adds, eases
from tenfold.rules.d10.combat import Mishap
from tenfold.rules.d10.sheet import Character, Use

tree = Tree("Aim", "Taking your time, with any ranged weapon.")

LONGARMS_TOO = ("Longarms",)
MOST_SUSTAINED = 3

tree.trait("Dead Eye", 1, "+2 on Aim checks.", adds(2, "aim"), also=LONGARMS_TOO)
tree.trait(
    "Steady Aim", 1, "Moving targets are 1 easier to shoot. Ours: that is their whole penalty.", eases(1, combat.MOVING)
)
tree.trait("Selective Targeting", 2, "Called shots are 1 easier.", eases(1, combat.CALLED), also=LONGARMS_TOO)


@tree.ability(
    "Quick Aim",
    3,
    slot=FULL,
    tags={RANGED},
    target=FOE,
    plan=lambda user, use: combat.shot(user),
    options=attacking.AIMING,
    requires=attacking.cannot_aim,
    says=("aim and fire|shoot", "aim and fire|shoot at? X"),
    worth=lambda who, foe: 1.25 if gear.SS in who.weapon.modes else 0,
)
def quick_aim(turn: Turn, user: Character, use: Use) -> None:
    """Aim and fire as one full action, keeping your place in the stack."""
    attacking.take_aim(turn, user, use.target)
    attacking.make(turn, user, use)


def _cannot_sustain(user: Character, use: Use) -> Refusal | None:
    if not user.has(attacking.aiming):
        return Refusal("aim_first")
    return Refusal("already_aiming") if user.effect(attacking.aiming).upkeep >= MOST_SUSTAINED else None


@tree.ability(
    "Sustained Aim", 2, also=LONGARMS_TOO, requires=_cannot_sustain, says=("hold|sustain|keep my? aim", "keep aiming")
)
def sustained_aim(turn: Turn, user: Character, use: Use) -> None:
    """Each further action that you hold an aim is +1 to hit, up to +3. Ours: it needs no new roll."""
    aim = user.effect(attacking.aiming)
    amend(turn, user, aim, value=aim.value + 1, upkeep=aim.upkeep + 1)
    turn.emit("aimed", who=user, whom=aim.subject, gain=aim.value + 1)


@tree.passive("Careful Aim", 2)
@trigger(Mishap)
def careful_aim(turn: Turn, owner: Character, mishap: Mishap) -> None:
    """You never hit an ally by shooting into their melee."""
    mishap.cancelled = mishap.kind == combat.STRAY


BOOK.say("refusal", aim_first="You would have to 'aim' first.")
