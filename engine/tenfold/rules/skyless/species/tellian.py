"""Tellians."""

from tenfold.core.events import Refusal, Refused
from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import HOUR, pass_time
from tenfold.core.turn import Turn
from tenfold.rules.common.uses import MOVEMENT, PEACE_ONLY, THING
from tenfold.rules.skyless import resting
from tenfold.rules.skyless.book import BOOK, FOCUS, SOAK, species
from tenfold.rules.skyless.conditions import RISING, suffocating
from tenfold.rules.skyless.knacks import easier, immune_to
from tenfold.rules.skyless.pools import DASH_SURCHARGE, Pricing
from tenfold.rules.skyless.recovery import DAYS, Knitting
from tenfold.rules.skyless.resting import DRINK, FOOD, Needing
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import Use
from tenfold.world import describe, insight, society, things

tellian = species("Tellian", "Slow, tough beings of living stone.", {SOAK: 7, FOCUS: 3}, aka=("Tellians",))


@tellian.action(
    "Elemental Body",
    tags={PEACE_ONLY},
    target=THING,
    says=("dig|tunnel|burrow|eat through|into X",),
    counts_as=("dig",),
)
def elemental_body(turn: Turn, user: Character, use: Use) -> None:
    """You live on stone and metal, and can dig through them. While fed, you heal a Grave Injury every
    two days, and you cannot be Suffocating. Ours: 'dig through' a door or box of stone or metal takes
    one noisy hour, unless it is warded. Stony places always feed you."""
    id = use.thing
    soft = insight.has_tag(turn, id, "stone", "metal") and not insight.has_tag(turn, id, "warded", "essential")
    if not soft or not things.is_(turn, id, "closed"):
        raise Refused(Refusal("cannot_dig", what=id))
    things.make(turn, id, "open")
    turn.emit("dug_through", what=id)
    describe.show_contents(turn, id)
    society.make_noise(turn)
    pass_time(turn, user, HOUR)


elemental_body.also(immune_to(suffocating))


@elemental_body.also
@modifier(Knitting)
def _regrowth(owner: Character, knitting: Knitting) -> Modifier | None:
    return None if owner.has(resting.hungry) else Modifier(DAYS, 2)


@elemental_body.also
@modifier(Needing)
def _eats_stone(owner: Character, needing: Needing) -> list[Modifier]:
    return [Modifier(DRINK, -1), Modifier(FOOD, -owner.is_in("stony"))]


@tellian.passive("Sluggish")
@modifier(Pricing)
def sluggish(owner: Character, pricing: Pricing) -> Modifier | None:
    """Whenever you spend Dash to move, you spend 2 more. Ours: what is free stays free."""
    return Modifier(DASH_SURCHARGE, 2) if pricing.tags & {MOVEMENT, RISING} else None


tellian.trait(
    "Amorphous",
    "In stony places, your Hide checks are a step easier.",
    easier("Hide", lambda check: check.who.is_in("stony")),
)

BOOK.say(dug_through="For an hour there is a dreadful grinding, and then you have eaten your way through {what}.")
BOOK.say(
    "refusal", cannot_dig="You can dig only through plain stone or metal that bars your way, and not through {what}."
)
