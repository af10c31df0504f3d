"""Turning "spend 15 Dash on Charge" into options and boosts, and those into a price."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from tenfold.core.events import Event, Refusal, Refused
from tenfold.core.features import Cost, Option, Price
from tenfold.core.intents import Task
from tenfold.core.tape import NO, YES, Choice, Question
from tenfold.core.turn import Turn
from tenfold.rules.common import uses
from tenfold.rules.skyless import checks, pools
from tenfold.rules.skyless.book import BOOK, DASH, Action
from tenfold.rules.skyless.checks import Check, Rung
from tenfold.rules.skyless.sheet import Character

Use: TypeAlias = uses.Use[Character]

MENU_LENGTH = 8
RESERVE = 5  # points that the GM's people always keep

BOOSTS = "boosts"  # in a use's options: how many steps of 10% are bought
BOOST_TO = Option("boost to", "boost the roll", most=100, says=("boost|boosted|boosting it? to N",))
DISENGAGE = "disengage"  # in a use's options: the price of leaving a melee safely is paid
DISENGAGE_COST = 5


class Build(NamedTuple):
    """One way to use an ability. `amount` is its price in the main pool, before modifiers."""

    options: dict[str, int]
    amount: int
    label: str


def trial_of(user: Character, use: Use) -> Check | None:
    trial = use.ability.trial if isinstance(use.ability, Action) else None
    check: Check | None = trial(user, use) if trial else None
    return check


def cost_of(user: Character, use: Use) -> Cost:
    """The whole of an Action or Trivial, with options and boosts, before modifiers."""
    cost = Counter(use.ability.cost)
    for option in use.ability.options:
        cost.update({pool: amount * use.times(option.id) for pool, amount in option.cost.items()})
    if use.times(BOOSTS) and (check := trial_of(user, use)):
        cost[check.pool] += checks.ladder(check)[: use.times(BOOSTS) + 1][-1].cost
    cost[DASH] += DISENGAGE_COST * use.times(DISENGAGE)
    return +cost


def price_of(user: Character, use: Use) -> Price:
    return pools.price_of(user, cost_of(user, use), use.ability.slot, use.tags)


def main_pool(user: Character, use: Use) -> str | None:
    priced = [use.ability.cost, *(option.cost for option in use.ability.options)]
    check = trial_of(user, use)
    return next((pool for cost in priced for pool in cost), check.pool if check else None)


def objection(user: Character, use: Use) -> Refusal | None:
    """Why a use cannot be paid for, as far as that is known before any menu."""
    for option in use.ability.options:
        if use.times(option.id) > option.most:
            return Refusal("too_much", label=option.label, most=option.most)
    if use.intent.spend is not None and use.intent.ability:
        pool = main_pool(user, use)
        if not pool:
            return Refusal("nothing_to_buy", name=use.ability.name)
        if use.intent.pool not in ("", pool):
            return Refusal("wrong_pool", name=use.ability.name, pool=pool.capitalize())
    return pools.shortfall(user, price_of(user, use))


def choose_build(turn: Turn, user: Character, use: Use) -> None:
    """Settle a use's options from the amount or the chance that was named, by a menu if need be."""
    if (goal := use.options.pop(BOOST_TO.id, 0)) and (check := trial_of(user, use)):
        use.options[BOOSTS] = next(rung.steps for rung in checks.ladder(check) if rung.chance >= goal)
    amount, pool = use.intent.spend, main_pool(user, use)
    if amount is None or not pool or not use.intent.ability:
        return
    builds = list(_builds(user, use, pool, limit=max(user.points(pool) * 2, min(amount, 200))))
    exact = [build for build in builds if build.amount == amount] or _with_change(user, use, builds, amount)
    if len(exact) == 1:
        use.options.update(exact[0].options)
        return
    priced = [(b, price_of(user, replace(use, options=b.options))) for b in exact or builds]
    menu = sorted(
        (pair for pair in priced if not pools.shortfall(user, pair[1])), key=lambda p: abs(p[0].amount - amount)
    )
    menu = sorted(menu[:MENU_LENGTH], key=lambda pair: pair[0].amount)
    if not menu:
        raise Refused(pools.shortfall(user, priced[0][1]) or Refusal("nothing_to_buy", name=use.ability.name))
    choices = tuple(
        Choice(str(place), f"{price}: {build.label}", _amount_words(build.amount, pool))
        for place, (build, price) in enumerate(menu)
    )
    prompt = Event(
        "which_build" if exact else "no_such_build", amount=amount, pool=pool.capitalize(), name=use.ability.name
    )
    use.options.update(menu[int(turn.ask(Question(user.id, "build", prompt, choices)))][0].options)


def _builds(user: Character, use: Use, pool: str, limit: int) -> Iterator[Build]:
    """Every build up to a price, that has at least the options already asked for."""
    buyable = [option for option in use.ability.options if option.cost.get(pool)]
    check = trial_of(user, use)
    rungs = checks.ladder(check) if check and check.pool == pool and BOOSTS not in use.options else []
    found = [Build(dict(use.options), cost_of(user, use).get(pool, 0), "")]
    for option in (option for option in buyable if option.id not in use.options):
        found = [
            Build(build.options | ({option.id: n} if n else {}), build.amount + n * option.cost[pool], "")
            for build in found
            for n in range(min(option.most, max(0, limit - build.amount) // option.cost[pool]) + 1)
        ]
    for options, amount, _ in found:
        labels = [o.label + (f" x{n}" if n > 1 else "") for o in buyable if (n := options.get(o.id, 0))]
        for rung in rungs:
            yield Build(
                options | {BOOSTS: rung.steps},
                amount + rung.cost,
                ", ".join([*labels, f"{max(0, rung.chance)}% chance"]),
            )
        if not rungs:
            yield Build(options, amount, ", ".join(labels) or "as it is")


def _with_change(user: Character, use: Use, builds: list[Build], amount: int) -> list[Build]:
    check = trial_of(user, use)
    plain = not any(option.cost for option in use.ability.options)
    if check and plain and (rung := _rung_for(check, amount - builds[0].amount)):
        return [build for build in builds if build.options.get(BOOSTS) == rung.steps]
    return []


def _rung_for(check: Check, amount: int) -> Rung | None:
    """A specialist who names an ordinary price gets all the steps that it covers, and keeps the change."""
    rungs = checks.ladder(check)
    if check.who.specialized(check.skill) and amount % 5 == 0 and 0 < amount < rungs[-1].cost + 5:
        return [rung for rung in rungs if rung.cost <= amount][-1]
    return next((rung for rung in rungs if rung.cost == amount), None)


def _amount_words(amount: int, pool: str) -> tuple[str, ...]:
    return (f"{amount}", f"{amount} {pool}", f"spend {amount}", f"spend {amount} {pool}")


def boosted_roll(turn: Turn, check: Check, task: Task | None = None) -> bool:
    """A check that is no part of an Action: ask about boosting unless told, then pay and roll."""
    who, amount = check.who, task.spend if task else None
    if task and task.pool not in ("", check.pool):
        raise Refused(Refusal("wrong_pool", name=check.skill, pool=check.pool.capitalize()))
    rungs = checks.ladder(check)
    prices = [pools.price_of(who, {check.pool: rung.cost}, pools.CHECK, check.about) for rung in rungs]
    rung = None if amount is None else _rung_for(check, amount)
    if rung and (short := pools.shortfall(who, prices[rung.steps])):
        raise Refused(short)
    affordable = [rung for rung in rungs[1:] if not pools.shortfall(who, prices[rung.steps])]
    steps = rung.steps if rung else _ask_boost(turn, check, affordable, prices, amount) if affordable else 0
    if steps:
        pools.spend(turn, who, prices[steps], check.skill)
    return checks.roll(turn, check, steps).success


def _ask_boost(turn: Turn, check: Check, rungs: list[Rung], prices: list[Price], named: int | None) -> int:
    odds = checks.odds_of(check)
    choices = [NO._replace(id="0", words=("no", "0", "roll", *NO.words))]
    for rung in rungs:
        chance = max(0, rung.chance)
        words = (*_amount_words(rung.cost, check.pool), f"{chance}%", f"boost to {chance}%", f"boost to {chance}")
        more = ("yes", *YES.words) if rung.steps == 1 else ()
        choices.append(Choice(str(rung.steps), f"{prices[rung.steps]} for {chance}%", words + more))
    prompt = Event(
        "ask_boost" if named is None else "no_such_boost",
        skill=check.skill,
        difficulty=checks.DIFFICULTIES[odds.difficulty],
        chance=max(0, odds.chance),
        amount=named,
        have=check.who.points(check.pool),
        pool=check.pool.capitalize(),
    )
    advice = str(sensible_boost(check).steps)
    return int(turn.ask(Question(check.who.id, "boost", prompt, tuple(choices), "0", advice, numbered=False)))


def sensible_boost(check: Check) -> Rung:
    """As the GM's people boost: to 90% if they can, always keeping 5 points."""

    def affordable(rung: Rung) -> bool:
        price = pools.price_of(check.who, {check.pool: rung.cost}, pools.CHECK, check.about)
        return price.amounts.get(check.pool, 0) <= check.who.points(check.pool) - RESERVE

    first, *rest = checks.ladder(check)
    return [first, *(rung for rung in rest if rung.chance <= 90 and affordable(rung))][-1]


BOOK.say(
    "question",
    ask_boost="{skill}, {difficulty}: {chance}% chance. Boost it? You have {have} {pool}.",
    no_such_boost="{amount} {pool} buys nothing exact. {skill}, {difficulty}, is {chance}% as it stands. Boost it?",
    no_such_build="{amount} {pool} buys nothing exact on {name}. What will you spend?",
    which_build="{amount} {pool} on {name} can buy several things. Which?",
)
BOOK.say(
    "refusal",
    too_much="The most that you can buy of '{label}' is {most}.",
    nothing_to_buy="Points buy nothing on {name}.",
    wrong_pool="{name} is paid for with {pool}.",
)
