"""An exchange of blows. Attack and counterattack are one roll."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from msgspec.structs import replace

from tenfold.core.features import BASIC, Ability
from tenfold.core.hooks import Signal, fire
from tenfold.core.intents import PERFORM, Intent
from tenfold.core.modifiers import Modifier
from tenfold.core.ruleset import Move
from tenfold.core.turn import Turn
from tenfold.rules.common import uses, zones
from tenfold.rules.common.rulebook import rulebook
from tenfold.rules.simple10 import harm
from tenfold.rules.simple10.book import ALOFT, AUTOMATIC, BOOK, HOLD, IDLING, TACTIC, WEAPON
from tenfold.rules.simple10.checks import NO_DIE, Check, Rolled, highest, roll
from tenfold.rules.simple10.harm import Damage
from tenfold.rules.simple10.sheet import SPENT, Fighter
from tenfold.world import fights
from tenfold.world.records import LEADER

Use: TypeAlias = uses.Use[Fighter]

NORMAL = "normal"  # the tag of a normal attack
SLOT = "slot"  # as a note: the slot that was paid. An action that `Tagging` makes INSTANT takes that one, if free
OPPOSITE = "opposite"  # as a note: the face that a foe is taken to have rolled
PLAIN_BLOW, LIFT = "attack", "lift"  # what a foe can do besides use a skill


@dataclass
class Landed(Signal):
    """A successful attack by `who` has had its standard effect on `target`."""

    who: Fighter
    target: Fighter
    rolled: Rolled


@dataclass
class Missed(Signal):
    """An attack by `who` has failed, and is about to be answered. Cancelling this spares them that."""

    who: Fighter
    target: Fighter
    rolled: Rolled


@dataclass
class Hitting(Signal):
    """`who` is about to counter, or to deal the hit of the unopposed. Triggers may cancel or redirect it."""

    who: Fighter
    target: Fighter
    rolled: Rolled | None  # the failure that it counters


@dataclass
class Planning(Signal):
    """`who` is the GM's, and about to choose among `moves`. Triggers may add legal ones."""

    who: Fighter
    moves: list[Move]


def hit_back(turn: Turn, foe: Fighter, victim: Fighter, rolled: Rolled | None = None) -> None:
    """A counter to a failed roll, or with no roll the hit of the unopposed."""
    if not (blow := fire(turn, Hitting(foe, victim, rolled))).cancelled:
        if rolled:
            harm.hurt(turn, Damage(blow.target, hits_taken(rolled), foe, "counter", rolled, rolled.critical))
        else:
            harm.hurt(turn, Damage(blow.target, 1, foe, "unopposed"))


def check_for(user: Fighter, use: Use, **fields: Any) -> Check:
    """The roll that a use of a skill makes."""
    about = use.tags | fields.pop("about", frozenset())
    return Check(user, use.ability.name, use.ability, about=about, **fields)


def attempt(turn: Turn, user: Fighter, use: Use, *given: Modifier, **fields: Any) -> Rolled:
    """Roll for a skill that draws no counter. `fields` are those of `Check`."""
    automatic = [Modifier(NO_DIE)] if AUTOMATIC in use.tags else []
    return roll(turn, check_for(user, use, **fields), *given, *automatic, face=use.notes.get(OPPOSITE, 0))


def aim(
    turn: Turn, user: Fighter, use: Use, *given: Modifier, at: Sequence[Fighter] = (), bare: bool = False
) -> Rolled:
    """Roll against the highest tier among the targets, who all count as attacked."""
    targets = at or use.targets
    for target in targets:
        occupy(turn, target)
    turn.put(SPENT, user.id, replace(user.spent, quarry=targets[0].id))
    return attempt(turn, user, use, *given, target=highest(targets), attack=True, bare=bare)


def exchange(
    turn: Turn, user: Fighter, use: Use, *given: Modifier, at: Sequence[Fighter] = (), safe: bool = False
) -> Rolled:
    """Aim, and take the counter for a failure. A `safe` attack is countered only on a critical failure."""
    rolled = aim(turn, user, use, *given, at=at)
    if not rolled.success:
        answer(turn, rolled, safe=safe or OPPOSITE in use.notes)
    return rolled


def strike(turn: Turn, user: Fighter, use: Use, *given: Modifier, at: Sequence[Fighter] = ()) -> Rolled:
    """A whole attack, for standard damage to each target."""
    rolled = exchange(turn, user, use, *given, at=at)
    for target in (at or use.targets) if rolled.success else ():
        land(turn, rolled, target)
    return rolled


def hits_dealt(rolled: Rolled) -> int:
    return harm.CRITICAL_HITS if rolled.critical else max(1, min(4, rolled.result - 5))


def hits_taken(rolled: Rolled) -> int:
    return harm.CRITICAL_HITS if rolled.critical else max(1, min(4, 6 - rolled.result))


def land(turn: Turn, rolled: Rolled, target: Fighter, extra: int = 0) -> None:
    """Standard damage from a successful roll: hits, or wounds if the target is helpless."""
    user = rolled.who
    if not target.helpless:
        harm.hurt(turn, Damage(target, hits_dealt(rolled) + extra, user, "attack", rolled))
    elif NORMAL in rolled.check.about and not (user.armed and WEAPON in rolled.check.about):
        turn.emit("fists_do_not_wound", who=user, whom=target)
    else:
        harm.wound(turn, target, 2 if rolled.critical else 1, user)
    fire(turn, Landed(user, target, rolled))


def settle_together(turn: Turn, rolls: Sequence[Rolled]) -> None:
    """Attacks made at once. Failures come first, so that none lets up a foe whom another has just felled."""
    for rolled in sorted(rolls, key=lambda rolled: rolled.success):
        if not (foe := rolled.check.target) or foe.dead:
            continue
        if rolled.success:
            land(turn, rolled, foe)
        else:
            answer(turn, rolled)


def answer(turn: Turn, rolled: Rolled, *, safe: bool = False) -> None:
    """What a failed attack brings: a counter, or a helpless foe back on its feet."""
    user, foe = rolled.who, rolled.check.target
    assert foe
    safe = fire(turn, Missed(user, foe, rolled)).cancelled or (safe and not rolled.critical)
    if rolled.critical and not safe:
        hit_back(turn, foe, user, rolled)
    elif foe.defeated or safe or foe.has_tagged(IDLING):
        turn.emit("missed", who=user, whom=foe)
    elif not can_reach(foe, user, swooping=uses.RANGED not in rolled.check.about):
        turn.emit("missed", who=user, whom=foe)
        close_in(turn, foe, user)
    else:
        _counter(turn, rolled, foe)
    if foe.helpless and foe.side != user.side and not foe.is_hero and not turn.get(LEADER, foe.id):
        harm.stand(turn, foe)


def _counter(turn: Turn, rolled: Rolled, foe: Fighter) -> None:
    user = rolled.who
    choice = blow = Intent(PLAIN_BLOW, user.id)
    if not foe.is_hero and rolled.face and not rolled.check.bare:
        lifts = [Move(Intent(LIFT, ally.id), 0) for ally in foe.allies() if ally.helpless and not foe.distance(ally)]
        moves = playable(foe, [Move(blow, 1), *skill_moves(foe, [user]), *lifts], rolled)
        choice = turn.gm.choose(turn, foe.id, moves) or blow
    carry_out(turn, foe, choice, rolled)


def playable(foe: Fighter, moves: Sequence[Move], rolled: Rolled | None = None) -> list[Move]:
    """Moves that the GM can preview, though a foe's blows are no abilities and roll no dice."""

    def play(choice: Intent, turn: Turn) -> None:
        seen = rolled and dataclasses.replace(rolled, who=Fighter(turn, rolled.who.id))
        carry_out(turn, Fighter(turn, foe.id), choice, seen)

    return [
        move._replace(play=partial(play, move.intent)) if rolled or not move.intent.ability else move for move in moves
    ]


def carry_out(turn: Turn, foe: Fighter, choice: Intent, rolled: Rolled | None = None) -> None:
    """What a foe does in answer to a failed roll, or with none at the end of the turn."""
    if choice.verb == LIFT:
        turn.emit("lifts", who=foe, whom=choice.what)
        harm.stand(turn, foe.peer(choice.what), by=foe)
    elif choice.verb == PERFORM:
        use_skill(turn, foe, choice, rolled)
    else:
        hit_back(turn, foe, foe.peer(choice.what), rolled)


def use_skill(turn: Turn, foe: Fighter, choice: Intent, rolled: Rolled | None = None) -> None:
    """A foe's skill, in place of a counter or of the hit of the unopposed."""
    rules = rulebook(foe)
    if BOOK.ability(choice.ability).target.kind == "foe":
        if (blow := fire(turn, Hitting(foe, foe.peer(choice.what), rolled))).cancelled:
            return
        choice = replace(choice, what=blow.target.id)
    if not rules.barred(foe, rules.use_for(foe, choice)):
        rules.perform(turn, foe.id, choice, **({OPPOSITE: 11 - rolled.face} if rolled else {}))


def skill_moves(user: Fighter, targets: Sequence[Fighter]) -> list[Move]:
    """The skills that someone could use on these targets now."""
    rules = rulebook(user)
    skills = [a for a in user.abilities if a.group != BASIC and a.target.kind == "foe"]
    tries = [(skill, Intent(PERFORM, target.id, ability=skill.id)) for skill in skills for target in targets]
    return [
        Move(intent, 0.5 if uses.LAST_RESORT in skill.tags else 2)
        for skill, intent in tries
        if not rules.barred(user, rules.use_for(user, intent))
    ]


def planned(turn: Turn, user: Fighter, moves: Sequence[Move], targets: Sequence[Fighter]) -> list[Move]:
    """All that one of the GM's people could do with a turn, given the plain `moves`."""
    rules = rulebook(user)
    tactics = [Intent(PERFORM, ability=skill.id) for skill in user.abilities if TACTIC in skill.tags and targets]
    ready = [Move(intent, 2) for intent in tactics if not rules.barred(user, rules.use_for(user, intent))]
    return fire(turn, Planning(user, [*moves, *skill_moves(user, targets), *ready])).moves


def can_shoot(who: Fighter) -> bool:
    return any(uses.RANGED in feature.tags for feature in who.features if not isinstance(feature, Ability))


def can_reach(who: Fighter, victim: Fighter, swooping: bool = False) -> bool:
    """Whether a plain blow can land. Someone aloft is out of reach, unless `swooping` to attack."""
    overhead = victim.has_tagged(ALOFT) and not (swooping or who.flying)
    return not (who.distance(victim) or overhead) or can_shoot(who)


def close_in(turn: Turn, who: Fighter, quarry: Fighter) -> None:
    if who.alert and not who.has_tagged(HOLD):
        zones.step(turn, who, fights.toward(turn, who.id, quarry.id))


def occupy(turn: Turn, who: Fighter) -> None:
    """Use up a foe's turn, so that it deals no hit at the end of it."""
    turn.put(SPENT, who.id, replace(who.spent, busy=True))


BOOK.say(
    missed="{who} {who:miss} {whom}.",
    lifts="{who} {who:let} the opening go, and {who:haul} {whom} up instead.",
    fists_do_not_wound="Bare hands can do no lasting harm to {whom}.",
)
