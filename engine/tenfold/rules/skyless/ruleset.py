"""Skyless, as the engine sees it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tenfold.core.creation import Forge
from tenfold.core.effects import Actor
from tenfold.core.events import Gauge, Panel, Refusal
from tenfold.core.features import NO_SLOT, Ability, Cost, Feature, Price
from tenfold.core.intents import Effort, Intent, Task
from tenfold.core.state import View
from tenfold.core.turn import HERO, Turn
from tenfold.rules.common.rulebook import Rulebook
from tenfold.rules.common.uses import RANGED
from tenfold.rules.skyless import basics, build, cast, combat, pools, recovery, rounds, spending
from tenfold.rules.skyless.book import BOOK, POOLS, REACTION, SOAK, TRIVIAL, Action, Learned
from tenfold.rules.skyless.checks import DIFFICULTIES, Check
from tenfold.rules.skyless.conditions import HELPLESS, IDLE
from tenfold.rules.skyless.damage import PIERCING, Incoming, deal
from tenfold.rules.skyless.forge import SkylessForge
from tenfold.rules.skyless.gear import ARMS
from tenfold.rules.skyless.sheet import FATAL_INJURIES, SHEET, SPENT, Character, Spent
from tenfold.rules.skyless.spending import Use
from tenfold.world import people, things

NEUTRAL_SKILLS = {
    "athletics": "Acrobatics", "might": "Melee", "stealth": "Hide", "sleight": "Steal",
    "persuade": "Influence", "deceive": "Influence", "intimidate": "Influence", "notice": "Perceive",
    "lore": "Science", "survive": "Survive", "heal": "Tend", "tinker": "Tinker", "pilot": "Ride/Pilot",
}  # fmt: skip
SEVERITIES = {"light": 4, "heavy": 10, "grave": 20}
REWARDS = {"discovery": 5, "objective": 10, "adventure": 30}

DESPERATE = "desperate"  # the tag of a reaction that the Incapacitated may use


class Skyless(Rulebook[Character]):
    id = "skyless"
    title = "Skyless"
    book = BOOK
    pools = POOLS
    currency = "Aurum"
    spending_example = "spend 10 dash on charge, spend 5 dash to climb the wall; always parry"
    blocks = {"hero": build.HeroBlock, "person": cast.PersonBlock, "thing": cast.ThingBlock}  # noqa: RUF012
    forge: Forge = SkylessForge()
    creature = Character
    arms = ARMS
    deeds = basics.DEEDS
    attack: Ability = basics.attack

    def seat_hero(self, turn: Turn, block: build.HeroBlock | None) -> None:
        cast.seat_hero(turn, block or build.DEFAULT_HERO)

    def seat_person(self, turn: Turn, who: str, grade: str, block: cast.PersonBlock | None) -> None:
        (block or cast.PersonBlock()).seat(turn, who, grade)

    def seat_thing(self, turn: Turn, what: str, weapon: str, block: cast.ThingBlock | None) -> None:
        (block or cast.ThingBlock()).seat(turn, what, weapon)

    def gauges(self, view: View, who: str) -> Sequence[Gauge]:
        character = Character(view, who)
        return [Gauge(pool, character.points(pool), character.most(pool)) for pool in POOLS]

    def conditions(self, view: View, who: str) -> list[str]:
        state = ["dead"] if self.is_dead(view, who) else ["incapacitated"] if self.is_down(view, who) else []
        return super().conditions(view, who) + state

    def is_down(self, view: View, who: str) -> bool:
        return Character(view, who).incapacitated or self.is_dead(view, who)

    def is_dead(self, view: View, who: str) -> bool:
        return len(Character(view, who).injuries) >= FATAL_INJURIES

    def sheet(self, view: View, who: str) -> Panel:
        character = Character(view, who)
        title = f"{character.name}, {character.sheet.species} {'/'.join(character.sheet.classes)}"
        return Panel(title, tuple(row for row in self._sheet_rows(character) if row[1]))

    def _sheet_rows(self, character: Character) -> Iterator[tuple[str, str]]:
        view, sheet, weapon = character.view, character.sheet, character.weapon
        yield from ((name.capitalize(), f"{value} of {most}") for name, value, most in self.gauges(view, character.id))
        held = self.in_hand(view, character.id)
        details = ", ".join([f"{weapon.damage} damage", *weapon.properties])
        yield "Weapon", f"{things.entity(view, held).name} ({details})" if held else details
        yield "Armour", f"takes {sheet.armour} off each hit" if sheet.armour else ""
        yield "Specialized", ", ".join(sheet.specializations)
        for label, kind in (("Traits", "trait"), ("Quirks", "quirk"), ("Actions", "class action")):
            yield (label, ", ".join(BOOK.features[id].name for id in sheet.features if BOOK.features[id].kind == kind))
        injuries = [BOOK.features[injury.kind].name for injury in character.injuries]
        yield (
            "Injuries",
            f"{', '.join(injuries)} ({len(injuries)} of the {FATAL_INJURIES} that kill)" if injuries else "",
        )
        yield (
            "Conditions",
            ", ".join(c for c in self.conditions(view, character.id) if c not in map(str.lower, injuries)),
        )
        yield "XP", f"{sheet.xp} unspent"

    def price_tag(self, user: Character, feature: Feature) -> str:
        slot = feature.slot if isinstance(feature, Learned) else ""
        price = pools.price_of(user, feature.cost, slot, feature.tags) if isinstance(feature, Action) else ""
        return ", ".join(filter(None, (slot, str(price))))

    def check(self, turn: Turn, who: str, task: Task) -> bool:
        difficulty = DIFFICULTIES.index(task.difficulty.capitalize())
        target = Character(turn, task.subject) if things.is_person(turn, task.subject) else None
        check = Check(Character(turn, who), NEUTRAL_SKILLS[task.skill], difficulty, target, task.about | {task.skill})
        return spending.boosted_roll(turn, check, task)

    def harm(self, turn: Turn, who: str, severity: str) -> None:
        deal(turn, Incoming(Character(turn, who), SEVERITIES[severity], tags=frozenset({PIERCING})))

    def heal(self, turn: Turn, who: str, severity: str) -> None:
        pools.regain(turn, Character(turn, who), SOAK, SEVERITIES[severity])

    def reward(self, turn: Turn, who: str, deed: str) -> None:
        _earn(turn, who, REWARDS[deed])

    def end_scene(self, turn: Turn) -> None:
        if not (hero := Character(turn, HERO)).fighting:
            recovery.recover(turn, hero, [])

    def use_for(self, user: Character, intent: Intent, effort: Effort = Effort.ABILITY) -> Use:
        use = super().use_for(user, intent, effort)
        basics.presume_disengage(user, use)
        basics.presume_payment(user, use)
        return use

    def reach(self, user: Character, use: Use) -> int | None:
        brackets, own = user.weapon.brackets, use.ability.target.reach
        by_weapon = use.ability is basics.attack or (RANGED in use.tags and own == 0)
        return brackets[-1] if by_weapon and brackets else own

    def unready(self, user: Character, use: Use) -> Refusal | None:
        needs = use.ability.needs if isinstance(use.ability, Action) else ""
        if needs and needs not in user.weapon.properties:
            return Refusal("needs_weapon", name=use.ability.name, kind=needs)
        if use.ability is basics.initiative:
            return None
        shoots = RANGED in use.tags and (needs or use.ability is basics.attack)
        return (combat.unloaded(user) if shoots else None) or spending.objection(user, use)

    def decide(self, turn: Turn, user: Character, use: Use) -> None:
        spending.choose_build(turn, user, use)
        combat.offer_disengage(turn, user, use)

    def pay(self, turn: Turn, user: Character, use: Use) -> None:
        slot, spent = TRIVIAL if use.times(basics.AS_TRIVIAL) else use.ability.slot, user.spent
        if slot == TRIVIAL and not spent.trivial:
            turn.put(SPENT, user.id, replace(spent, trivial=True))
        elif slot != NO_SLOT:
            turn.put(SPENT, user.id, replace(spent, action=True))
        if IDLE not in use.tags:
            purpose = "a Disengage" if use.times(spending.DISENGAGE) and not use.ability.cost else use.ability.name
            pools.spend(turn, user, spending.price_of(user, use), purpose)
        combat.free_attacks(turn, user, use)

    def reaction_price(self, owner: Actor, feature: Feature, cost: Cost) -> Price | None:
        assert isinstance(owner, Character)
        if DESPERATE not in feature.tags and (owner.defeated or owner.has_tagged(HELPLESS)):
            return None
        price = pools.price_of(owner, cost, REACTION, feature.tags)
        return None if pools.shortfall(owner, price) else price

    def pay_for_reaction(self, turn: Turn, owner: Actor, feature: Feature, price: Price) -> None:
        pools.spend(turn, Character(turn, owner.id), price, feature.name)

    def is_minor(self, view: View, intent: Intent, effort: Effort) -> bool:
        ability = BOOK.ability(intent.ability) if intent.ability else self.deeds.get(effort)
        return bool(ability and ability.slot == TRIVIAL) and not Character(view, HERO).spent.trivial

    def begin_fight(self, turn: Turn) -> None:
        rounds.begin(turn, Character(turn, HERO))

    def advance(self, turn: Turn) -> bool:
        hero = Character(turn, HERO)
        if hero.fighting and not hero.spent.action and not (hero.incapacitated and hero.spent.trivial):
            turn.emit("still_your_turn")
            return False
        rounds.next_turn(turn, hero)
        return True

    def end_fight(self, turn: Turn, fighters: Sequence[str]) -> None:
        super().end_fight(turn, fighters)
        hero, everyone = Character(turn, HERO), [Character(turn, id) for id in fighters]
        turn.put(rounds.ORDER, "", rounds.Order())
        for each in everyone:
            turn.put(SPENT, each.id, Spent())
            if each.side != HERO and each.sheet.xp and (each.defeated or each.side != people.FOES):
                _earn(turn, HERO, each.sheet.xp)
                turn.put(SHEET, each.id, replace(each.sheet, xp=0))
        recovery.recover(turn, hero, [each for each in everyone if not each.defeated])


def _earn(turn: Turn, who: str, xp: int) -> None:
    sheet = turn.get(SHEET, who)
    turn.put(SHEET, who, replace(sheet, xp=sheet.xp + xp))
    turn.emit("xp_earned", xp=xp)


BOOK.say("good", xp_earned="You earn {xp} XP.")
BOOK.say("aside", still_your_turn="That was your Trivial. You still have your Action.")
BOOK.say("refusal", needs_weapon="{name} needs a {kind} weapon in your hand.")
