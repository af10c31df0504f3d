"""Timers, Recovery, sleep, and the healing of injuries."""

from tenfold.core.effects import Effect, all_effects
from tenfold.core.events import Event
from tenfold.core.state import Table
from tenfold.core.timers import DAY, count_down, cure, end, end_all, pass_time
from tenfold.core.turn import SECONDS, Turn
from tenfold.rules.skyless import conditions, injuries, pools
from tenfold.rules.skyless.book import BOOK, POOLS, SCENE, Condition
from tenfold.rules.skyless.sheet import DRAINED, POINTS, Character, Pools
from tenfold.world import story, things

MOST_UPKEEP = 3
WEEK = 7 * DAY
BED_REST = 3 * DAY

LAST_HEALED = Table("skyless.last_healed", 0, int)  # when time last began to count toward healing an injury


def start_turn(turn: Turn, who: Character, also_for: set[str] | None = None) -> None:
    """Run the timers of the effects that someone caused, or that anyone not in `also_for` caused."""
    end_all(turn, lambda effect: effect.until == injuries.THIS_TURN)
    kept = 0
    for id, effect in all_effects(turn):
        causer = who.peer(effect.source)
        if effect.turns is None or (causer != who and (also_for is None or effect.source in also_for)):
            continue
        bearer = who.peer(id)
        _tick(turn, bearer, effect, hurried=False)
        if (
            effect.upkeep
            and effect.turns <= 1
            and not effect.dormant
            and kept < MOST_UPKEEP
            and _kept_up(turn, causer, effect)
        ):
            kept += 1
        else:
            _count_down(turn, bearer, effect)


def _tick(turn: Turn, bearer: Character, effect: Effect, hurried: bool) -> None:
    kind = BOOK.features[effect.kind]
    if isinstance(kind, Condition) and kind.tick and not effect.dormant and not bearer.dead:
        kind.tick(turn, bearer, effect, hurried or not bearer.fighting)


def _count_down(turn: Turn, bearer: Character, effect: Effect) -> None:
    kind = BOOK.features[effect.kind]
    count_down(turn, bearer, effect)
    present = things.here(turn) in (bearer.id, bearer.room)
    if present and kind.kind == "condition" and not bearer.has(kind) and not bearer.dead:
        turn.emit("wore_off", who=bearer, name=kind.name)


def _kept_up(turn: Turn, causer: Character, effect: Effect) -> bool:
    if causer.defeated or causer.has_tagged(conditions.HELPLESS):
        return False
    spell = BOOK.features[effect.origin or effect.kind]
    price = pools.price_of(causer, {"focus": effect.upkeep}, pools.UPKEEP)
    prompt = Event("ask_upkeep", name=spell.name, price=price)
    if pools.shortfall(causer, price) or not turn.confirm(causer.id, spell.id, prompt):
        return False
    pools.spend(turn, causer, price, f"keeping up {spell.name}")
    return True


def recover(turn: Turn, hero: Character, others: list[Character]) -> None:
    """Pending conditions run their course, and then the pools fill."""
    while timed := [(id, effect) for id, effect in all_effects(turn) if effect.turns is not None]:
        for id, effect in timed:
            _tick(turn, hero.peer(id), effect, hurried=True)
            count_down(turn, hero.peer(id), effect)
    end_all(turn, lambda effect: effect.until in (SCENE, injuries.THIS_TURN))
    tired = any(hero.points(pool) < hero.most(pool) for pool in POOLS)
    for each in dict.fromkeys([*hero.party(), *others]):
        if not each.dead:
            cure(turn, each, conditions.prone)
            turn.put(POINTS, each.id, None)
    if tired and not hero.dead:
        turn.emit("recovered")


def sleep(turn: Turn, hero: Character, seconds: int) -> None:
    """A night's sleep gives back what was Drained."""
    recover(turn, hero, [])
    pass_time(turn, hero, seconds)
    for member in hero.party():
        turn.put(DRAINED, member.id, Pools())
        turn.put(POINTS, member.id, None)
        since = turn.get(LAST_HEALED, member.id)
        if not member.injuries:
            turn.put(LAST_HEALED, member.id, turn.get(SECONDS))
        elif turn.get(SECONDS) - since >= WEEK:
            mend(turn, member, member.injuries[0])


def mend(turn: Turn, who: Character, injury: Effect) -> None:
    end(turn, who, injury)
    turn.put(LAST_HEALED, who.id, turn.get(SECONDS))
    turn.emit("injury_healed", who=who, name=BOOK.features[injury.kind].name)


def convalesce(turn: Turn, hero: Character) -> None:
    """Three days in bed heal one injury: the one that cripples, or else the oldest."""
    turn.emit("rescued" if hero.has(injuries.crippled) else "bed_rest")
    for member in hero.party():
        if worst := member.effects(injuries.crippled) or member.injuries:
            mend(turn, member, worst[0])
    sleep(turn, hero, BED_REST)


def concede(turn: Turn, hero: Character) -> None:
    """The hero has lost, and lives."""
    story.lose_fight(turn)
    if hero.has(injuries.crippled) and not hero.dead:
        convalesce(turn, hero)


BOOK.say(
    "good",
    recovered="Recovery: your pools are full again.",
    injury_healed="{who.s} injury has healed: {name}.",
    rescued="Someone finds you, and puts you to bed for three days.",
    bed_rest="You keep to your bed for three days.",
)
BOOK.say("aside", wore_off="{name} wears off {who}.")
BOOK.say("question", ask_upkeep="Keep up {name} for another turn, for {price}?")
