"""From what the player named to a world that is ready to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tenfold import rules
from tenfold.adventure import loader
from tenfold.adventure.diagnostics import quoted
from tenfold.adventure.model import Adventure, Hero
from tenfold.core.errors import TenfoldError, suggest
from tenfold.core.ruleset import Ruleset
from tenfold.core.state import Layer, State, View
from tenfold.core.turn import HERO, Turn
from tenfold.gm.tactics import AutomaticGM
from tenfold.world.records import MADE, Made, populate

GM = AutomaticGM()


@dataclass(frozen=True)
class Stage:
    """An adventure under a ruleset, before any hero has set foot in it."""

    id: str
    path: Path
    adventure: Adventure
    rules: Ruleset
    base: Layer

    def new_state(self) -> State:
        return State(self.rules, self.base)


def playable_rules(listed: Sequence[str]) -> list[str]:
    """The rulesets that an adventure can be played under, its default first."""
    return [name for name in listed or rules.NAMES if name in rules.PLAYABLE]


def prepare(name: str | Path, ruleset: str | None = None) -> Stage:
    path = loader.locate(name)
    source = loader.Source(path)
    listed = source.rules()
    known = [each for each in listed if each in rules.NAMES]
    in_play = rules.load(ruleset or next(iter(playable_rules(known) or known)))
    adventure = source.load(rules.for_reading(in_play.id))
    if listed and in_play.id not in listed:
        raise TenfoldError(f"{adventure.title} is not written for {in_play.id}; {suggest(in_play.id, listed)}")
    turn = Turn(View(in_play, ()), GM)
    populate(turn, adventure)
    return Stage(loader.identify(path), path, adventure, in_play, turn.layer)


def find_hero(stage: Stage, name: str | Path | None) -> Hero:
    """One of the adventure's heroes by id or name, or else a hero file."""
    heroes = {
        id: hero if hero.name else Hero(id.capitalize(), hero.text, hero.pronoun, hero.blocks)
        for id, hero in stage.adventure.heroes.items()
    }
    if name is None:
        return next(iter(heroes.values()), Hero())
    wanted = str(name).lower()
    if found := next((hero for id, hero in heroes.items() if wanted in (id.lower(), hero.name.lower())), None):
        return found
    if Path(name).suffix or len(Path(name).parts) > 1:
        return loader.load_hero(Path(name), rules.for_reading(stage.rules.id))
    raise TenfoldError(
        f"there is no hero {quoted(str(name))}; {suggest(wanted, heroes, '' if heroes else 'give a hero file')}"
    )


def seat(stage: Stage, hero: Hero) -> Layer:
    """The records that put a hero at the start of an adventure."""
    turn = Turn(stage.new_state(), GM)
    turn.put(MADE, HERO, Made("person", hero.name or "Adventurer", text=hero.text, pronoun=hero.pronoun))
    stage.rules.seat_hero(turn, hero.blocks.get(stage.rules.id))
    return {slot: value for slot, value in turn.layer.items() if slot[0].shape}
