"""Making and advancing a hero at the keyboard."""

import secrets
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tenfold.adventure.model import Hero
from tenfold.adventure.terms import Pronoun
from tenfold.core.creation import Asker
from tenfold.core.ruleset import Ruleset
from tenfold.core.tape import draw
from tenfold.core.turn import HERO
from tenfold.narration.narrator import tabulate
from tenfold.session import heroes
from tenfold.session.making import Making, Step
from tenfold.ui import choices
from tenfold.ui.choices import Item, say

_NAMES = (
    "Anselm", "Bree", "Corin", "Dagny", "Edda", "Fenn", "Gudrun", "Hale", "Imre", "Jory", "Kestrel", "Lio",
    "Maud", "Nim", "Orla", "Pim", "Quill", "Rook", "Sabe", "Tam", "Una", "Vesna", "Wick", "Yara",
)  # fmt: skip
_PRONOUNS: tuple[Pronoun, ...] = ("they", "she", "he")


def random_hero(book: Ruleset, seed: int | None, name: str = "") -> Hero:
    seed = secrets.randbits(32) if seed is None else seed
    block = Making(book.forge.create, seed).roll_the_rest()
    return Hero(name or _name(seed), pronoun=_PRONOUNS[draw(seed, "pronoun", 0, 3) - 1], blocks={book.id: block})


def new_hero(book: Ruleset, seed: int | None = None, name: str = "") -> Hero:
    """Raises `Left` if the player gives up."""
    seed = secrets.randbits(32) if seed is None else seed
    ways = [(Item("Choose each step"), False), (Item("Roll one for me", "you can still go back over it"), True)]
    rolled = choices.choose(f"A new {book.title} hero. How?", ways)
    hero = _guide(book, Hero(name or "Your hero"), book.forge.create, seed, rolled)
    name = name or choices.read(f"\nWhat is your hero called? (Enter for {_name(seed)}): ")[:40] or _name(seed)
    pronoun = choices.choose(f"How should the story speak of {name}?", [(Item(each), each) for each in _PRONOUNS])
    return replace(hero, name=name, pronoun=pronoun)


def advance_hero(book: Ruleset, hero: Hero) -> Hero:
    block = hero.blocks.get(book.id) or book.forge.hero_block(heroes.alone(book, hero))
    return _guide(book, hero, lambda ask: book.forge.advance(ask, block), secrets.randbits(32), rolled=False)


def sheet_text(book: Ruleset, hero: Hero) -> str:
    return tabulate(book.sheet(heroes.alone(book, hero), HERO)).text


def _name(seed: int) -> str:
    return _NAMES[draw(seed, "name", 0, len(_NAMES)) - 1]


def _guide(book: Ruleset, hero: Hero, procedure: Callable[[Asker], Any], seed: int, rolled: bool) -> Hero:
    making = Making(procedure, seed)
    if not rolled and isinstance(making.next(), Step):
        say("\nAt any step: 'back' undoes a choice, 'roll' leaves this one to the dice, and 'roll all' the rest.")
    while True:
        step = making.roll_the_rest() if rolled else making.next()
        if isinstance(step, Step):
            rolled = _ask(making, step)
            continue
        made = replace(hero, blocks={**hero.blocks, book.id: step})
        say(f"\n{sheet_text(book, made)}", indent=4)
        if not making.answers:
            return made
        options = [Item("Keep this hero"), Item("Back a step"), Item("Roll afresh"), Item("Start again")]
        choice = choices.choose("Will that do?", list(zip(options, ("keep", "back", "roll", "again"), strict=True)))
        if choice == "keep":
            return made
        making.answers, rolled = making.answers[:-1] if choice == "back" else [], choice == "roll"


def _ask(making: Making, step: Step) -> bool:
    """Put one choice to the player, and say whether they want the rest rolled."""
    items = [Item(offer.label, offer.note) for offer in step.offers]
    choices.show_list(step.prompt, items)
    hint = "Choose" if items else f"{step.numbers[0]} to {step.numbers[-1]} (Enter for {step.usual})"
    while True:
        typed = choices.read(f"\n{hint}: ").lower()
        if typed in ("roll all", "roll one for me"):
            return True
        if typed in ("back", "undo"):
            if making.back():
                return False
            print("This is the first step.")
        elif (answer := making.roll(step) if typed == "roll" else _answer(typed, step, items)) is not None:
            making.answers.append(answer)
            if typed == "roll":
                print(f"The dice say: {answer}.")
            return False
        else:
            print(
                f"Type {'a number or a name from the list' if items else 'a number in that range'}, 'back' or 'roll'."
            )


def _answer(typed: str, step: Step, items: list[Item]) -> str | int | None:
    if items:
        place = choices.place_of(typed, items) if typed else None
        return None if place is None else items[place].label
    number = int(typed) if typed.isdecimal() and len(typed) < 9 else None if typed else step.usual
    return number if number in step.numbers else None
