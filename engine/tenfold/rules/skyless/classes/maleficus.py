"""The Maleficus."""

from fractions import Fraction

from tenfold.core.features import ASKS, Target
from tenfold.core.hooks import modifier, trigger
from tenfold.core.modifiers import Modifier
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import Acting
from tenfold.rules.skyless import pools
from tenfold.rules.skyless.book import ACTION, DASH, FOCUS, SOAK, TRIVIAL, character_class
from tenfold.rules.skyless.combat import finds_target
from tenfold.rules.skyless.conditions import inflict
from tenfold.rules.skyless.damage import EXTRA, LINGERING, PIERCING, Incoming, deal
from tenfold.rules.skyless.pools import Pricing, Regaining
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import Use

maleficus = character_class(
    "Maleficus", "A worker of curses and venoms, who wins slowly.", (FOCUS, DASH, SOAK), ("Science", "Hide")
)

NEARBY_FOE = Target("foe", 1)


@maleficus.action("Curse", cost={FOCUS: 5}, tags={ASKS}, target=NEARBY_FOE)
def curse(turn: Turn, user: Character, use: Use) -> None:
    """For 5 turns, a creature within one zone pays 3 more whenever it spends points on a Trivial, an
    Action or a check. After that it costs you 2 Focus a turn."""
    if finds_target(turn, user, use.target):
        inflict(turn, use.target, cursed, user, origin=curse.id, turns=5, upkeep=2)


@maleficus.condition("Cursed")
@modifier(Pricing)
def cursed(owner: Character, pricing: Pricing) -> Modifier | None:
    """Each Trivial, Action or check that costs anything costs 3 more."""
    return Modifier(pools.SURCHARGE, 3, curse.name) if pricing.kind in (ACTION, TRIVIAL, pools.CHECK) else None


@maleficus.action("Phantom Pain", xp=60, cost={FOCUS: 8}, tags={ASKS}, target=NEARBY_FOE)
def phantom_pain(turn: Turn, user: Character, use: Use) -> None:
    """For 5 turns, a creature within one zone takes 1 more from all damage, takes 3 damage for each
    Trivial, and regains a quarter less Soak. After that it costs you 3 Focus a turn. Ours: the 1
    adds to the 3, and sets off nothing further."""
    if finds_target(turn, user, use.target):
        inflict(turn, use.target, pained, user, origin=phantom_pain.id, turns=5, upkeep=3)


@maleficus.condition("Pained")
@modifier(Incoming)
def pained(owner: Character, hit: Incoming) -> Modifier:
    """Under Phantom Pain: all damage is 1 more, each Trivial hurts, and healing is cut by a quarter."""
    return Modifier(EXTRA, 1, phantom_pain.name)


@pained.also
@trigger(Acting)
def _every_step_hurts(turn: Turn, owner: Character, acting: Acting) -> None:
    if acting.use.ability.slot == TRIVIAL:
        source = owner.peer(owner.effect(pained).source)
        deal(turn, Incoming(owner, 3, source, frozenset({LINGERING, PIERCING}), phantom_pain.name))


@pained.also
@modifier(Regaining)
def _slow_to_heal(owner: Character, regaining: Regaining) -> Modifier | None:
    return Modifier(pools.SCALE, Fraction(3, 4)) if regaining.pool == SOAK else None
