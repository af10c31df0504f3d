"""Draws the README's picture: a few turns of The Fog Bell, as the prompt shows them."""

import io
import re
import sys
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from tenfold import Game
from tenfold.ui.render import Screen

TO_THE_TOWER = ("tips off", "west", "take kipper", "east", "north", "north", "give kipper to goat", "take key", "north")
SHOWN = ("go upstairs", "spend 10 dash on charge", "parry")


def main(target: str) -> None:
    game, screen = Game("fog-bell", rules="skyless", seed=4), Screen()
    screen.console = console = Console(record=True, width=92, file=io.StringIO(), markup=False, highlight=False)
    for line in TO_THE_TOWER:
        game.send(line)
    for line in SHOWN:
        console.print(Text(f"{'?' if game.asking else '>'} {line}", "bold"))
        screen.show(game.send(line).passages)
        if line == SHOWN[-1]:
            screen.show_fight(game.standing().fighters, ())
        else:
            console.print()
    svg = console.export_svg(title="tenfold", theme=MONOKAI, unique_id="tenfold")
    Path(target).write_text(re.sub(r"@font-face \{.*?\}\s*", "", svg, flags=re.DOTALL), "utf-8")  # no fonts are fetched


if __name__ == "__main__":
    main(sys.argv[1])
