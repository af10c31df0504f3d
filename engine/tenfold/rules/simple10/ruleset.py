"""Simple10, as the engine sees it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tenfold.core.effects import Actor
from tenfold.core.events import Gauge, Panel, Refusal
from tenfold.core.features import FREE, Ability, Cost, Feature, Price
from tenfold.core.hooks import fire
from tenfold.core.intents import Effort, Intent, Task
from tenfold.core.state import View
from tenfold.core.text import counted
from tenfold.core.turn import HERO, Turn
from tenfold.rules.common import hands
from tenfold.rules.common.blocks import match
from tenfold.rules.common.rulebook import Rulebook
from tenfold.rules.common.uses import MOVEMENT, RANGED, WHILE_DOWN, FightBegan
from tenfold.rules.simple10 import basics, build, harm, recharge, rounds, weapons
from tenfold.rules.simple10.book import ACTION, BOOK, CATALYST, HOLD, IDLING, INSTANT, SPELL, WEAPON, Learned
from tenfold.rules.simple10.checks import Check, roll
from tenfold.rules.simple10.combat import NORMAL, SLOT, Use
from tenfold.rules.simple10.harm import Damage
from tenfold.rules.simple10.sheet import (
    ACTIONS,
    ARMS,
    DEAD,
    HITS,
    INSTANTS,
    SHEET,
    SPENT,
    TIER_NAMES,
    TOP_TIER,
    WOUNDS,
    Fighter,
    Spent,
)
from tenfold.world import things

TASK_TIERS = {"easy": 0, "moderate": 2, "hard": 4, "heroic": 6}
SEVERITIES = {"light": (1, 0), "heavy": (3, 0), "grave": (3, 1)}  # hits and wounds
MARKS = {"discovery": 1, "objective": 2, "adventure": 6}
MARKS_PER_TIER = 10


class Simple10(Rulebook[Fighter]):
    id = "simple10"
    title = "Simple10"
    book = BOOK
    blocks = {"hero": build.HeroBlock, "person": build.PersonBlock, "thing": build.ThingBlock}  # noqa: RUF012
    creature = Fighter
    arms = ARMS
    deeds = basics.DEEDS
    attack: Ability = basics.attack

    def seat_hero(self, turn: Turn, block: build.HeroBlock | None) -> None:
        block = block or build.DEFAULT_HERO
        sheet = block.sheet()
        turn.put(SHEET, HERO, sheet)
        name = match(block.weapon, weapons.KINDS) or ""
        if weapons.KINDS[name] is not weapons.unarmed:
            weapon = hands.issue(turn, HERO, weapons.TYPICAL.get(name, name), "weapon")
            turn.put(ARMS, weapon, weapons.arm_named(name))
            turn.put(hands.HAND, HERO, weapon)
        casts = any(build.SPELLCASTER in BOOK.named(name, "class")[0].tags for name in sheet.classes)
        if casts or block.catalyst:
            catalyst = hands.issue(turn, HERO, block.catalyst or "talisman", "catalyst")
            turn.put(ARMS, catalyst, weapons.arm_named("none", catalyst=True))

    def seat_person(self, turn: Turn, who: str, grade: str, block: build.PersonBlock | None) -> None:
        sheet = (block or build.PersonBlock()).sheet(grade)
        turn.put(SHEET, who, replace(sheet, lethal=True) if things.person(turn, who).lethal else sheet)

    def seat_thing(self, turn: Turn, what: str, weapon: str, block: build.ThingBlock | None) -> None:
        block = block or build.ThingBlock()
        if block.weapon or weapon or block.catalyst:
            turn.put(ARMS, what, weapons.arm_named(block.weapon or weapon, block.quality, block.catalyst))

    def gauges(self, view: View, who: str) -> Sequence[Gauge]:
        fighter = Fighter(view, who)
        return Gauge(HITS, fighter.hits, fighter.most(HITS)), Gauge(WOUNDS, fighter.wounds, fighter.most(WOUNDS))

    def is_down(self, view: View, who: str) -> bool:
        return Fighter(view, who).helpless or self.is_dead(view, who)

    def is_dead(self, view: View, who: str) -> bool:
        return Fighter(view, who).has_tagged(DEAD)

    def sheet(self, view: View, who: str) -> Panel:
        fighter = Fighter(view, who)
        title = f"{fighter.name}, {fighter.sheet.race} {'/'.join(fighter.sheet.classes)}"
        return Panel(title, tuple(row for row in self._sheet_rows(fighter) if row[1]))

    def _sheet_rows(self, fighter: Fighter) -> Iterator[tuple[str, str]]:
        view, sheet = fighter.view, fighter.sheet
        yield (
            "Tier",
            f"{fighter.tier}, {TIER_NAMES[fighter.tier]} ({sheet.marks} of {MARKS_PER_TIER} marks to the next)",
        )
        yield from ((name.capitalize(), f"{value} of {most}") for name, value, most in self.gauges(view, fighter.id))
        held = self.in_hand(view, fighter.id)
        types = [BOOK.features[id].name for id in fighter.arm.features]
        types += [f"Quality {fighter.arm.quality:+}"] if fighter.arm.quality else []
        yield "Weapon", f"{things.entity(view, held).name} ({', '.join(types)})" if held else ", ".join(types)
        for label, kind in (("Racial", "racial"), ("Skills", "skill"), ("Talent", "talent")):
            owned = [BOOK.features[id] for id in dict.fromkeys(sheet.features) if BOOK.features[id].kind == kind]
            yield label, ", ".join(_with_picks(fighter, feature) for feature in owned)
        spare = build.skill_points(sheet.tier) - build.points_spent(sheet)
        yield "Unspent", counted(spare, "skill point") if spare else ""
        yield "Conditions", ", ".join(self.conditions(view, fighter.id))

    def price_tag(self, user: Fighter, feature: Feature) -> str:
        assert isinstance(feature, Learned)
        wait, turns = recharge.readiness(user, feature), recharge.length(user, feature)
        return ", ".join([feature.slot, *([f"ready {wait}"] if wait else [f"recharge {turns}"] if turns else [])])

    def check(self, turn: Turn, who: str, task: Task) -> bool:
        about = task.about | {task.skill, "task"}
        check = Check(Fighter(turn, who), task.skill.capitalize(), tier=TASK_TIERS[task.difficulty], about=about)
        return roll(turn, check).success

    def harm(self, turn: Turn, who: str, severity: str) -> None:
        fighter, (hits, wounds) = Fighter(turn, who), SEVERITIES[severity]
        harm.hurt(turn, Damage(fighter, hits))
        harm.wound(turn, fighter, wounds)

    def heal(self, turn: Turn, who: str, severity: str) -> None:
        harm.heal(turn, Fighter(turn, who), *SEVERITIES[severity])

    def reward(self, turn: Turn, who: str, deed: str) -> None:
        sheet = turn.get(SHEET, who)
        tiers, marks = divmod(sheet.marks + MARKS[deed], MARKS_PER_TIER)
        tier = min(TOP_TIER, sheet.tier + tiers)
        turn.put(SHEET, who, replace(sheet, tier=tier, marks=marks))
        turn.emit("marks_earned", marks=counted(MARKS[deed], "mark"))
        if tier > sheet.tier:
            turn.emit("tier_gained", tier=tier, name=TIER_NAMES[tier])

    def reach(self, user: Fighter, use: Use) -> int | None:
        return None if RANGED in use.tags else use.ability.target.reach

    def unready(self, user: Fighter, use: Use) -> Refusal | None:
        name = use.ability.name
        if wait := recharge.readiness(user, use.ability):
            return Refusal("recharging", name=name, when=wait)
        if WEAPON in use.tags and NORMAL not in use.tags and not user.armed:
            return Refusal("needs_weapon", name=name)
        if SPELL in use.tags and not _has_catalyst(user):
            return Refusal("needs_catalyst", name=name)
        if MOVEMENT in use.tags and user.has_tagged(HOLD):
            return Refusal("held_fast")
        if user.has_tagged(IDLING) and use.ability is not self.deeds[Effort.WAIT]:
            return Refusal("cannot_act")
        if use.ability.slot == INSTANT and user.spent.instants >= user.most(INSTANTS):
            return Refusal("instant_spent")
        return None

    def pay(self, turn: Turn, user: Fighter, use: Use) -> None:
        if user.helpless and not user.fighting and WHILE_DOWN not in use.tags:
            harm.stand(turn, user)
        assert isinstance(use.ability, Learned)
        quickened = INSTANT in use.tags and user.fighting and user.spent.instants < user.most(INSTANTS)
        use.notes[SLOT] = INSTANT if quickened and use.ability.slot == ACTION else use.ability.slot
        self._spend(turn, user, use.ability, use.notes[SLOT])
        if use.ability is self.deeds[Effort.WAIT]:
            turn.put(SPENT, user.id, replace(user.spent, actions=user.most(ACTIONS)))

    def _spend(self, turn: Turn, user: Fighter, skill: Learned, slot: str) -> None:
        spent = user.spent
        actions, instants = spent.actions + (slot == ACTION), spent.instants + (slot == INSTANT)
        turn.put(SPENT, user.id, replace(spent, actions=actions, instants=instants))
        recharge.start(turn, user, skill)

    def reaction_price(self, owner: Actor, feature: Feature, cost: Cost) -> Price | None:
        assert isinstance(owner, Fighter)
        no_instant = getattr(feature, "slot", "") == INSTANT and owner.spent.instants >= owner.most(INSTANTS)
        return None if no_instant or owner.defeated or recharge.running(owner, feature) else Price(FREE)

    def pay_for_reaction(self, turn: Turn, owner: Actor, feature: Feature, price: Price) -> None:
        if isinstance(feature, Learned):
            self._spend(turn, Fighter(turn, owner.id), feature, feature.slot)

    def is_minor(self, view: View, intent: Intent, effort: Effort) -> bool:
        return effort is Effort.ABILITY and BOOK.ability(intent.ability).slot == INSTANT

    def begin_fight(self, turn: Turn) -> None:
        for each in Fighter(turn, HERO).audience():
            if each.side and not each.defeated:
                fire(turn, FightBegan(each))

    def end_fight(self, turn: Turn, fighters: Sequence[str]) -> None:
        super().end_fight(turn, fighters)
        for id in fighters:
            turn.put(SPENT, id, Spent())

    def advance(self, turn: Turn) -> bool:
        hero = Fighter(turn, HERO)
        if hero.fighting and hero.spent.actions < hero.most(ACTIONS):
            turn.emit("still_your_turn")
            return False
        rounds.finish_turn(turn, hero)
        return True


def _has_catalyst(user: Fighter) -> bool:
    """In a fight it must be in hand. At other times there is time to take it out."""
    carried = [] if user.fighting else [user.view.get(ARMS, id) for id in things.within(user.view, user.id)]
    return any(arm and arm.catalyst for arm in (user.arm, *carried)) or any(CATALYST in f.tags for f in user.features)


def _with_picks(fighter: Fighter, feature: Feature) -> str:
    options = feature.choices(fighter.sheet) if isinstance(feature, Learned) and feature.choices else {}
    labels = {value: label for label, value in reversed(list(options.items()))}
    picks = ", ".join(labels.get(pick, pick) for pick in fighter.picks(feature))
    return f"{feature.name} ({picks})" if picks else feature.name


BOOK.say(
    "good", marks_earned="You earn {marks}.", tier_gained="You rise to tier {tier}, {name}, and gain 2 skill points."
)
BOOK.say("aside", still_your_turn="You still have your action this turn.")
BOOK.say(
    "refusal",
    recharging="{name} is recharging; it will be ready {when}.",
    needs_weapon="{name} needs a weapon in your hand.",
    needs_catalyst="{name} is a spell, so it needs a catalyst in your hand.",
    cannot_act="You can do nothing but 'wait'.",
    held_fast="You are held fast.",
    instant_spent="You have already had your instant action this turn.",
)
