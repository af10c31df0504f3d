"""Choosing among a creature's legal moves: each is scored by what it would do, as its temper sees that."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from tenfold.core.intents import Intent
from tenfold.core.ruleset import Move
from tenfold.core.state import Table, View
from tenfold.core.turn import HERO, TURNS, Turn
from tenfold.gm.foresight import Forecast, Seer, vigour
from tenfold.gm.reasons import Reason, explain
from tenfold.world import fights, people, things

BIG_SHARE = 0.25  # of the target's full health, and
BIG_FACTOR = 1.3  # times a plain attack: a move that deals both is foretold
MOVES_WEIGHED = 24  # in one round, shared among a side; each creature gets at least a few


class Outlook(NamedTuple):
    """How much a temper minds harm to itself and to its allies, beside the harm that it deals."""

    caution: float
    loyalty: float
    always_plans: bool = False  # else it thinks only of attacking until it is hurt


OUTLOOKS = {
    "cunning": Outlook(1, 0.8, always_plans=True),
    "cautious": Outlook(1.4, 0.8),
    "cowardly": Outlook(2.5, 0.2),
    "protective": Outlook(0.8, 2, always_plans=True),
    "reckless": Outlook(0, 0),
}


class Tell(Struct, frozen=True):
    """A big move that someone means to make. It may be made once it has been `shown`, on an earlier turn."""

    intent: Intent
    shown: int | None = None


TELLS = Table[Tell | None]("tells", None, Tell | None, incidental=True)


class Judged(NamedTuple):
    move: Move
    forecast: Forecast
    score: float


def judge(view: View, who: str, moves: Sequence[Move], temper: str) -> list[Judged]:
    """Best first."""
    outlook = OUTLOOKS[temper]
    seer = Seer(view, who, outlook.caution)
    forecasts = [seer.forecast(move, far=not move.play) for move in moves]
    worths = [_worth(seer, forecast, outlook) for forecast in forecasts]
    free = max((worth for worth, forecast in zip(worths, forecasts, strict=True) if not forecast.spent), default=0)
    judged = []
    for move, forecast, worth in zip(moves, forecasts, worths, strict=True):
        if forecast.spent and worth > free:  # a pool that will not last the fight goes on the best bargain
            worth = free + (worth - free) * min(1, 1 / forecast.spent / seer.rounds_left)
        tie_break = (move.worth - forecast.spent) / 100 + _appeal(view, move) / 1000
        judged.append(Judged(move, forecast, worth + tie_break))
    return sorted(judged, key=lambda each: -each.score)


def _worth(seer: Seer, forecast: Forecast, outlook: Outlook) -> float:
    silenced = forecast.fells * seer.exchange[1] * 1.5 if forecast.fells else 0
    harm = outlook.caution * forecast.taken + outlook.loyalty * forecast.allies_lose
    return forecast.dealt + silenced + forecast.later - harm


def _appeal(view: View, move: Move) -> float:
    """Between equal moves, everyone goes for the weakest, and so they gang up."""
    target = move.intent.what
    return 1 / (1 + vigour(view, target)) if things.is_person(view, target) else 0


def choose(turn: Turn, who: str, habits: Sequence[Move], freely: bool, temper: str = "") -> Intent | None:
    """`habits` are the ruleset's usual moves. With `freely`, any legal move may be made instead."""
    temper = temper or people.temper_of(turn, who)
    if temper == "reckless":
        moves = sorted(
            (move for move in habits if move.worth), key=lambda move: (-move.worth, move.intent.what != HERO)
        )
        explain(turn, who, "why_reckless")
        if moves:
            _withheld(turn, who, moves[0])  # the reckless give warning of the next, but never hold back
        return moves[0].intent if moves else None
    moves = _worth_weighing(turn, who, habits, freely, OUTLOOKS[temper])
    judged = judge(turn, who, moves, temper) if moves[1:] else [Judged(move, Forecast(), 1) for move in moves]
    for each in judged:
        if (each.score > 0 or each.move.worth > 0) and not _withheld(turn, who, each.move):
            explain(turn, who, *_reasons(turn, who, each, judged), f"why_{temper}")
            return each.move.intent
    return None


def _worth_weighing(view: View, who: str, habits: Sequence[Move], freely: bool, outlook: Outlook) -> list[Move]:
    usual = [move for move in habits if move.worth or outlook.always_plans]
    moves = {move.intent: move for move in sorted(usual, key=lambda move: -move.worth)}
    book, plans = view.rules.book, outlook.always_plans or people.is_hurt(view, who)
    for intent in view.rules.legal_moves(view, who) if freely else ():
        ability = book.ability(intent.ability)
        if plans or ability.group != view.rules.attack.group:
            moves.setdefault(intent, Move(intent, 0))
    crowd = max(1, len(fights.threats(view)) if people.side(view, who) == people.FOES else 1)
    return list(moves.values())[: max(3, MOVES_WEIGHED // crowd)]


def _withheld(turn: Turn, who: str, move: Move) -> bool:
    """A foe's big move waits until the hero has had a turn's warning of it."""
    intent, rules = move.intent, turn.rules
    aimed = things.is_person(turn, intent.what) and people.side(turn, intent.what) == HERO
    if not aimed or not intent.ability or intent.ability == rules.attack.id or people.side(turn, who) != people.FOES:
        return False
    tell = turn.get(TELLS, who)
    if tell and tell.intent.ability == intent.ability:
        warned = tell.shown is not None and tell.shown <= turn.get(TURNS)
        turn.put(TELLS, who, Tell(intent) if warned else tell)
        return not warned
    seer = Seer(turn, who)
    dealt = seer.forecast(move, far=False).dealt
    if (
        dealt >= BIG_SHARE * rules.gauges(turn, intent.what)[0].most
        and dealt >= BIG_FACTOR * seer.exchange[0] / rules.attacks_a_turn
    ):
        turn.put(TELLS, who, Tell(intent))
        return True
    return False


def foretell(turn: Turn) -> None:
    """Show each big move that is coming, while it can still be made."""
    for who in fights.threats(turn):
        if tell := turn.get(TELLS, who):
            ready = fights.in_fight(turn) and Seer(turn, who).could_next(tell.intent)
            turn.put(TELLS, who, Tell(tell.intent, turn.get(TURNS)) if ready else None)
            if ready and tell.shown is None:
                turn.emit("winding_up", who=who, name=turn.rules.book.features[tell.intent.ability].name)


def _reasons(view: View, who: str, chosen: Judged, judged: list[Judged]) -> list[Reason]:
    """What weighed most, in terms of what the hero saw."""
    forecast, intent = chosen.forecast, chosen.move.intent
    name = view.rules.book.features[intent.ability].name if intent.ability else "that"
    gains = {
        "why_harm": forecast.dealt,
        "why_finish": forecast.dealt * 1.1 * (forecast.fells > 0.4),
        "why_heal": -forecast.taken,
        "why_help": -forecast.allies_lose,
        "why_later": forecast.later if forecast.dealt <= 0 else 0,
    }
    main = max(gains, key=lambda kind: gains[kind]) if judged[1:] else "why_only"
    reasons = [Reason(main, intent.what, name)]
    others = {each.move.intent.what for each in judged if each.forecast.dealt > 0} - {intent.what, ""}
    if forecast.dealt > 0 and others and all(vigour(view, intent.what) < vigour(view, id) for id in others):
        reasons.append(Reason("why_weakest", intent.what))
    if any(each.forecast.dealt > forecast.dealt > 0 and each.forecast.spent > forecast.spent for each in judged):
        reasons.append(Reason("why_thrift"))
    return reasons
