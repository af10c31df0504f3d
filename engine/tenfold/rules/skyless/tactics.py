"""What the GM's people could do with their turn, and roughly what each thing is worth."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from tenfold.core.features import BASIC, Feature
from tenfold.core.intents import PERFORM, Intent
from tenfold.core.ruleset import Move
from tenfold.rules.common.rulebook import rulebook
from tenfold.rules.skyless import combat, spending
from tenfold.rules.skyless.book import Action
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import Use

SPECIAL = 2  # the worth of a class's attack, where a plain one is 1


def moves(who: Character) -> Iterator[Move]:
    """Whatever is legal, worth something, and leaves a reserve of points."""
    rules = rulebook(who)
    opponents = [other for other in who.others() if who.opposes(other)]
    quarry = who.foes() or [other for other in opponents if who.sheet.lethal and other.is_hero]
    for action in who.abilities if quarry else ():
        if isinstance(action, Action) and (action.worth or (action.target.kind == "foe" and action.group != BASIC)):
            for intent in _intents(who, action, [foe for foe in quarry if not foe.hidden]):
                use = rules.use_for(who, intent)
                if (worth := _worth(who, action, use)) and not rules.barred(who, use) and _is_thrifty(who, use):
                    yield Move(_boosted(who, use), worth)


def _intents(who: Character, action: Action, foes: list[Character]) -> Iterator[Intent]:
    if not action.target.is_creature:
        yield Intent(PERFORM, ability=action.id)
        return
    targets = who.party() if action.target.kind == "ally" else foes
    for target in targets:
        beside = [other.id for other in targets if other != target and not other.distance(target)]
        yield Intent(PERFORM, target.id, ability=action.id, also=tuple(beside[: action.target.most - 1]))


def _worth(who: Character, action: Action, use: Use) -> float:
    worth = action.worth(who, use) if action.worth else SPECIAL
    if action.victims:
        victims = combat.victims_of(who, use)
        return worth + (len(victims) - 1) / 2 if victims and all(map(who.opposes, victims)) else 0
    return worth


def _is_thrifty(who: Character, use: Use) -> bool:
    """The reserve is for getting about, so the basic actions may dip into it."""
    return use.ability.group == BASIC or spending.within_means(who, use)


def _boosted(who: Character, use: Use) -> Intent:
    check = spending.trial_of(who, use)
    for steps in range(spending.sensible_boost(check).steps if check else 0, 0, -1):
        use.options[spending.BOOSTS] = steps
        if spending.within_means(who, use):
            return replace(use.intent, options=((spending.BOOSTS, steps),))
    return use.intent


def unless_under(effect: Feature, worth: float = SPECIAL) -> Callable[[Character, Use], float]:
    """For `worth`: no use on a target, or else a user, who already bears the effect."""
    return lambda user, use: 0 if (use.target if use.targets else user).has(effect) else worth
