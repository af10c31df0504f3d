"""The Healer."""

from tenfold.core.events import Refusal
from tenfold.core.features import Option, Price
from tenfold.core.turn import HERO, Turn
from tenfold.rules.common.uses import ALLY
from tenfold.rules.skyless import pools, recovery, spending
from tenfold.rules.skyless.book import BOOK, DASH, FOCUS, SOAK, character_class
from tenfold.rules.skyless.conditions import inflict, invigorated
from tenfold.rules.skyless.sheet import CRIPPLING, Character
from tenfold.rules.skyless.spending import Use
from tenfold.world import people

healer = character_class(
    "Healer", "A mender of wounds, who turns Focus into Soak.", (FOCUS, SOAK, DASH), ("Tend", "Science")
)

PROFOUND_DRAIN = 20

MEND = Option(SOAK, "N Soak", {FOCUS: 2}, most=999, says=("for N soak?",))
CIRCLE = MEND._replace(label="N Soak each", cost={FOCUS: 3})


def _needs_healing(who: Character) -> bool:
    """In the eyes of the GM's healers. A foe who has fallen is out of the fight."""
    return people.is_hurt(who.view, who.id) and (who.side == HERO or not who.defeated)


@healer.action(
    "Mend",
    target=ALLY,
    options=(MEND,),
    terms="2 Focus for each Soak",
    presume=lambda user, use: spending.as_many_as_needed(user, use, MEND, use.target.missing(SOAK)),
    requires=lambda user, use: None if use.target.missing(SOAK) else Refusal("unhurt", whom=use.target),
    worth=lambda user, use: 3 if _needs_healing(use.target) and (use.times(SOAK) > 2 or use.target.defeated) else 0,
)
def mend(turn: Turn, user: Character, use: Use) -> None:
    """An engaged ally regains 1 Soak for each 2 Focus. Ours: you count as your own ally. Name no amount,
    and you mend all that you can."""
    pools.regain(turn, use.target, SOAK, use.times(SOAK))


@healer.action(
    "Imbue",
    xp=30,
    cost={FOCUS: 5},
    target=ALLY,
    worth=lambda user, use: 1.5 * (_needs_healing(use.target) and not use.target.has(invigorated)),
)
def imbue(turn: Turn, user: Character, use: Use) -> None:
    """An engaged ally, or you, is Invigorated for 3 turns."""
    inflict(turn, use.target, invigorated, user, turns=3)


def _circle(user: Character) -> list[Character]:
    """The engaged allies who are hurt."""
    return [ally for ally in user.party() if not user.distance(ally) and ally.missing(SOAK)]


def _deepest_wound(user: Character, use: Use) -> None:
    spending.as_many_as_needed(user, use, CIRCLE, max((ally.missing(SOAK) for ally in _circle(user)), default=0))


@healer.action(
    "Healing Circle",
    xp=60,
    options=(CIRCLE,),
    terms="3 Focus for each Soak",
    presume=_deepest_wound,
    requires=lambda user, use: None if _circle(user) else Refusal("nobody_hurt"),
    worth=lambda user, use: 3.5 * (sum(map(_needs_healing, _circle(user))) > 1),
)
def healing_circle(turn: Turn, user: Character, use: Use) -> None:
    """You and every engaged ally regain 1 Soak for each 3 Focus, paid once for all. Ours: name no amount,
    and you mend all that you can."""
    for ally in _circle(user):
        pools.regain(turn, ally, SOAK, use.times(SOAK))


def _cannot_heal_profoundly(user: Character, use: Use) -> Refusal | None:
    if not use.target.injuries:
        return Refusal("uninjured", whom=use.target)
    return pools.shortfall(user, Price({FOCUS: PROFOUND_DRAIN}))


@healer.action(
    "Profound Healing",
    xp=90,
    target=ALLY,
    terms="Drain 20 Focus",
    requires=_cannot_heal_profoundly,
    worth=lambda user, use: 4 * (use.target.side == HERO and use.target.has_tagged(CRIPPLING)),
    aka=("Profund Healing",),
)
def profound_healing(turn: Turn, user: Character, use: Use) -> None:
    """Drain 20 Focus to heal one Grave Injury of an engaged ally, or your own, with no check. Ours: one
    that cripples, or else the oldest."""
    pools.drain(turn, user, FOCUS, PROFOUND_DRAIN)
    recovery.mend(turn, use.target, recovery.worst_injury(use.target))


BOOK.say(
    "refusal",
    unhurt="{whom} {whom:have} no Soak to regain.",
    nobody_hurt="Nobody beside you has Soak to regain.",
    uninjured="{whom} {whom:have} no Grave Injury.",
)
