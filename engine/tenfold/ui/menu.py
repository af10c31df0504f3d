"""The menu that bare `tenfold` shows. It only prints and reads lines, so it works everywhere."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from tenfold import rules
from tenfold.core.errors import TenfoldError
from tenfold.core.text import printable
from tenfold.game import Game
from tenfold.session import library, setup
from tenfold.session.folder import SaveFolder
from tenfold.ui.lines import read_lines

T = TypeVar("T")

_MOST_SAVES = 9


class Item(NamedTuple):
    label: str
    note: str = ""


class Left(Exception):
    """The player left the menu."""


def choose(question: str, options: Sequence[tuple[Item, T]]) -> T:
    """Takes a number or the start of a label; Enter takes the first."""
    if len(options) == 1:
        return options[0][1]
    print(f"\n{question}")
    for number, (item, _) in enumerate(options, 1):
        print(printable(f"  {number}. {item.label}" + (f": {item.note}" if item.note else "")))
    for line in read_lines("\nChoose (Enter for 1): "):
        typed = line.strip().lower() or "1"
        for number, (item, value) in enumerate(options, 1):
            if typed == str(number) or (not typed.isdecimal() and item.label.lower().startswith(typed)):
                return value
        if typed in ("q", "quit", "exit"):
            break
        print(f"Type a number from 1 to {len(options)}, or 'quit'.")
    raise Left


def run(autosave: bool) -> Game | None:
    """The game that the player chose, or None if they left."""
    print("Tenfold: tabletop adventures for one.")
    try:
        while True:
            try:
                return _main(autosave)
            except TenfoldError as error:
                print(f"\n{error}")
    except Left:
        return None


def _main(autosave: bool) -> Game:
    found = library.resumable(SaveFolder())
    saved = [
        (Item(f"Continue {entry.header.title}" if entry.header else entry.name, library.summary(entry)), (entry, path))
        for entry, path in found
    ]
    options = [(saved[0][0], "continue")] if saved else []
    options += [
        (Item("New game"), "new"),
        *([(Item("Load an earlier save"), "load")] if saved[1:] else []),
        (Item("Quit"), "quit"),
    ]
    match choose("What would you like to do?", options):
        case "quit":
            raise Left
        case "new":
            return _new_game(autosave)
        case choice:
            entry, path = (
                saved[0][1]
                if choice == "continue"
                else choose("Which save?", [(Item(e.name, item.note), (e, p)) for item, (e, p) in saved[:_MOST_SAVES]])
            )
            return Game(path, load=entry.path, autosave=autosave)


def _new_game(autosave: bool) -> Game:
    listing = choose("Which adventure?", [(Item(each.title), each) for each in library.listings()])
    ruleset = choose(f"{listing.title}: which rules?", [(Item(*rules.BLURBS[name]), name) for name in listing.rules])
    stage = setup.prepare(listing.path, ruleset)
    heroes = [(Item(hero.name or id, hero.text), id) for id, hero in stage.adventure.heroes.items()]
    return Game(stage, hero=choose("Who will you be?", heroes) if heroes else None, autosave=autosave)
