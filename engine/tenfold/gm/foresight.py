"""What a move would do, judged by playing it through the real rules on dice that are not the game's."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from tenfold.core.effects import EFFECTS
from tenfold.core.events import Refused
from tenfold.core.intents import PERFORM, Effort, Intent
from tenfold.core.preview import Outcome, Understudy, roughly
from tenfold.core.ruleset import Move
from tenfold.core.state import View
from tenfold.core.tape import Question
from tenfold.core.turn import HERO, Turn
from tenfold.world import fights, people, things
from tenfold.world.records import PLACE, ZONE

LOOK_AHEAD = 3  # rounds, at most
FADE = 0.85  # what each later round counts for
MOST_STEPS = 3  # in one imagined turn
STALL = 0.6  # the share of one warded turn that is not counted as gain
POINT = 0.6  # in health, of a point in a pool that pays for warding off blows


UNDERSTUDY = Understudy()


class Forecast(NamedTuple):
    """Expected changes in points of health. `later` is what the next rounds gain by it, all told."""

    dealt: float = 0
    taken: float = 0  # by the mover; less than 0 if they are healed
    allies_lose: float = 0
    fells: float = 0  # the chance that it puts an enemy out of the fight this turn
    later: float = 0
    spent: float = 0  # the largest share that it takes of what is left in any pool


def vigour(view: View, who: str) -> float:
    return 0 if people.is_defeated(view, who) else view.rules.vigour(view, who)


class Seer:
    """One creature's view of its options. It knows nothing of anyone hidden from it."""

    def __init__(self, view: View, who: str, caution: float = 1) -> None:
        self.view = view
        self.who = who
        self.caution = caution
        side = people.side(view, who)
        present = [id for id in people.people_in(view, view.get(PLACE, who)) if people.side(view, id)]
        self.allies = [id for id in present if id != who and people.side(view, id) == side]
        others = [id for id in present if people.side(view, id) != side]
        self.enemies = [id for id in others if not view.rules.actor(view, id).has_tagged(people.HIDDEN)]
        standing = [id for id in self.enemies if vigour(view, id)]
        self.rival = min(standing, key=lambda id: (fights.distance(view, who, id), vigour(view, id)), default="")
        self._wards = (
            {who: self._warding(who, self.rival), self.rival: self._warding(self.rival, who)} if self.rival else {}
        )
        self.health = {id: self.stamina(view, id) for id in (who, *self.allies, *self.enemies)}
        self._known_rounds: dict[Hashable, tuple[float, View]] = {}

    def stamina(self, view: View, id: str) -> float:
        """Health, and the points that can be spent to keep it."""
        health, pools = vigour(view, id), self._wards.get(id)
        if health and pools:
            return health + POINT * sum(gauge.value for gauge in view.rules.gauges(view, id) if gauge.name in pools)
        return health

    def _warding(self, id: str, attacker: str) -> set[str]:
        """The pools that someone draws on when attacked."""
        rules, hooks = self.view.rules, self.view.rules.actor(self.view, id).repertory.hooks.values()
        if not any(hook.kind == "reaction" and hook.cost for each in hooks for _, hook in each):
            return set()
        ready = _freshened(self.view, attacker)
        move, (_, *before) = plain_move(ready, attacker, id), rules.gauges(ready, id)
        return {
            old.name
            for _, after in (self.outcomes(move, ready, attacker) if move else ())
            for old, new in zip(before, rules.gauges(after, id)[1:], strict=False)
            if new.value < old.value and old.name in rules.pools
        }

    def outcomes(self, move: Move, view: View | None = None, who: str = "") -> list[Outcome]:
        """Those of the present move are told apart more finely than those of an imagined later one."""
        play = move.play or (lambda turn: turn.rules.perform(turn, who or self.who, move.intent))
        answer = _as_advised if self.who == HERO else None  # nobody else can tell what the hero would answer
        return roughly(
            view or self.view, UNDERSTUDY, lambda turn: _unless_refused(turn, play), answer, 4 if view else 10
        )

    def forecast(self, move: Move, *, far: bool = True) -> Forecast:
        """With `far`, a move that has lasting effects is followed through the next rounds."""
        outcomes = self.outcomes(move)

        def lost(ids: Sequence[str]) -> float:
            return sum(float(p) * (self.health[id] - self.stamina(after, id)) for p, after in outcomes for id in ids)

        def felled(after: View) -> bool:
            return any(self.health[id] and people.is_defeated(after, id) for id in self.enemies)

        dealt = lost(self.enemies)
        going_on = [outcome for outcome in outcomes if not felled(outcome.turn)]
        later, fells = 0.0, 1 - float(sum(outcome.chance for outcome in going_on))
        if far and going_on and self.rival:
            lasting = [each for each in going_on if self._lasts(each.turn, dealt)]
            if lasting:
                likeliest = max(lasting, key=lambda outcome: outcome.chance).turn
                later += float(sum(each.chance for each in lasting)) * self._aftermath(likeliest, dealt)
            more, finishes = self._rest_of_turn(going_on)
            later, fells = later + more + self._relief(going_on[-1].turn), fells + finishes
        recruited = sum(float(chance) * self._recruits(after) for chance, after in outcomes)
        return Forecast(
            dealt, lost([self.who]), lost(self.allies) - recruited, fells, later, self._spent(outcomes[0].turn)
        )

    def _aftermath(self, after: View, dealt: float) -> float:
        """What the next rounds gain by a move that has dealt this much."""
        usual = self._usual_rounds
        gain = self._rounds(after) - usual
        if dealt > 0:  # a foe who is nearly finished has less left to lose, and that is no drawback
            return max(0, gain) if self.stamina(after, self.rival) < 2 * self.exchange[0] else gain
        if gain > 0 and not after.rules.can_act(after, self.who):  # a turn spent to cancel a turn only stalls
            return gain - STALL * min(gain, self.caution * self.exchange[1])
        return gain

    def could_next(self, intent: Intent) -> bool:
        """Whether a move could be made next turn, as things stand."""
        return not self.view.rules.refusal(_freshened(self.view, self.who), self.who, intent, Effort.ABILITY)

    @cached_property
    def exchange(self) -> tuple[float, float]:
        """What a plain attack deals each way, between this creature and its nearest enemy."""
        dealt, taken = (
            (
                self._turn_of(_freshened(self.view, a), a, b)[0]
                for a, b in ((self.who, self.rival), (self.rival, self.who))
            )
            if self.rival
            else (0.0, 0.0)
        )
        return dealt, taken

    @cached_property
    def rounds_left(self) -> float:
        """How long the fight looks like lasting."""
        dealt, taken = self.exchange
        theirs = sum(self.health[id] for id in self.enemies) / (1 + len(self.allies))
        return max(1, min(theirs / max(dealt * 1.3, 0.1), self.health[self.who] / max(taken * 1.3, 0.1), 8))

    def _relief(self, after: View) -> float:
        """The timid, once hurt, value distance for its own sake."""
        gained = fights.distance(after, self.who, self.rival) - fights.distance(self.view, self.who, self.rival)
        return (
            gained * self.exchange[1] * self.caution
            if gained and self.caution > 2 and people.is_hurt(self.view, self.who)
            else 0
        )

    def _recruits(self, after: View) -> float:
        """The health of anyone newly on this side."""
        side = people.side(self.view, self.who)
        present = people.people_in(after, self.view.get(PLACE, self.who))
        new = [id for id in present if id != self.who and id not in self.allies and people.side(after, id) == side]
        return sum(vigour(after, id) for id in new)

    def _lasts(self, after: Turn, dealt: float) -> bool:
        """Whether it did anything but deal damage at once."""
        return dealt <= 0 or any(table in (EFFECTS, ZONE, PLACE) for table, _ in after.layer)

    def _spent(self, after: View) -> float:
        pairs = zip(self.view.rules.gauges(self.view, self.who), after.rules.gauges(after, self.who), strict=False)
        _, *rest = pairs  # the first gauge is health
        shares = (
            (old.value - new.value) / old.value for old, new in rest if old.value > 0 and old.name in after.rules.pools
        )
        return max(0, max(shares, default=0))

    @cached_property
    def _usual_rounds(self) -> float:
        return self._rounds(self.view)

    def _rest_of_turn(self, outcomes: Sequence[Outcome]) -> tuple[float, float]:
        """What a plain attack to follow would deal, and the chance that it finishes the rival."""
        view = max((turn for _, turn in outcomes), key=lambda turn: self.stamina(turn, self.rival))
        if not view.rules.can_act(view, self.who) or not (move := plain_move(view, self.who, self.rival)):
            return 0, 0
        whole = self.stamina(view, self.rival)
        blows = [(float(p), whole - self.stamina(after, self.rival)) for p, after in self.outcomes(move, view)]
        remains = [(float(p), self.stamina(turn, self.rival)) for p, turn in outcomes]
        both = [(p * q, blow, left) for p, blow in blows for q, left in remains]
        return sum(p * min(blow, left) for p, blow, left in both), sum(p for p, blow, left in both if blow >= left > 0)

    def _rounds(self, view: View) -> float:
        """The balance of plain blows, and of lasting harm, over the next rounds."""
        total = 0.0
        for number in range(min(LOOK_AHEAD, round(self.rounds_left))):
            pair = (self.who, self.rival)
            stance = tuple((view.get(EFFECTS, id), view.get(ZONE, id), view.rules.in_hand(view, id)) for id in pair)
            # A later round that starts as a known one did is taken to go the same way.
            played = (number and self._known_rounds.get(stance)) or self._round(view)
            balance, view = played
            self._known_rounds.setdefault(stance, played)
            total += FADE**number * balance
        return total

    def _round(self, view: View) -> tuple[float, View]:
        balance = 0.0
        for actor, target, weight in ((self.rival, self.who, -self.caution), (self.who, self.rival, 1)):
            view, drift = self._fresh(view, actor)
            dealt, view = self._turn_of(view, actor, target)
            balance += weight * dealt + drift
        return balance, view

    def _fresh(self, view: View, actor: str) -> tuple[View, float]:
        """Start someone's turn, and give what its timers did to the balance."""
        after = _freshened(view, actor)
        theirs = sum(vigour(view, id) - vigour(after, id) for id in self.enemies)
        return after, theirs - self.caution * (vigour(view, self.who) - vigour(after, self.who))

    def _turn_of(self, view: View, actor: str, target: str) -> tuple[float, View]:
        """The expected harm of a turn of plain attacks, less any that they draw, and the state if they all miss."""
        dealt, rules = 0.0, view.rules
        for _ in range(MOST_STEPS):
            if (
                not rules.can_act(view, actor)
                or not vigour(view, target)
                or not (move := plain_move(view, actor, target))
            ):
                break
            outcomes = self.outcomes(move, view, actor)
            leads = [
                self.stamina(each, actor) - self.stamina(each, target) for each in (view, *(o.turn for o in outcomes))
            ]
            gains = [lead - leads[0] for lead in leads[1:]]
            dealt += sum(float(outcome.chance) * gain for outcome, gain in zip(outcomes, gains, strict=True))
            view = outcomes[gains.index(min(gains))].turn
        return dealt, view


def _as_advised(question: Question) -> str | None:
    return question.advice or None


def _freshened(view: View, who: str) -> View:
    return roughly(view, UNDERSTUDY, lambda turn: turn.rules.fresh_turn(turn, who))[0].turn


def plain_move(view: View, who: str, target: str) -> Move | None:
    """An ordinary attack, or else the basic step that leads to one."""
    rules = view.rules
    attack = Intent(PERFORM, target, ability=rules.attack.id)
    if not rules.refusal(view, who, attack, Effort.ABILITY):
        return Move(attack, 1)
    steps = [
        move for move in rules.habits(view, who) if rules.book.features[move.intent.ability].group == rules.attack.group
    ]
    return max(steps, key=lambda move: move.worth, default=None) if things.is_person(view, target) else None


def _unless_refused(turn: Turn, play: Callable[[Turn], object]) -> None:
    try:
        play(turn)
    except Refused:
        turn.rewind({})
