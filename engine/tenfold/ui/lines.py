"""The front ends that only read and append lines: plain text, and JSON."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress

from tenfold.core.text import printable
from tenfold.game import Game


def read_lines(prompt: str = "") -> Iterator[str]:
    """Lines from standard input, until it ends or the player interrupts."""
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield input(prompt)


def play_plain(game: Game, opening: bool = True) -> None:
    """A piped command is echoed, so that the output reads as a transcript."""
    typing = sys.stdin.isatty()
    if opening:
        print(game.opening.text, flush=True)
    for line in read_lines("\n> " if typing else ""):
        if not typing and not line.strip() and not game.asking:
            continue
        if not typing:
            print(f"\n> {printable(line).strip()[:200]}")
        print(game.send(line).text, flush=True)
        if game.wants_to_quit:
            return


def play_json(game: Game) -> None:
    print(json.dumps(game.opening.to_json()), flush=True)
    for line in read_lines():
        print(json.dumps(game.send(line).to_json()), flush=True)
