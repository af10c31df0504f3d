"""Play in a terminal: a reply, a prompt, and round again."""

import gc
from collections.abc import Sequence

from rich.cells import cached_cell_len

from tenfold.game import Game
from tenfold.narration.battle import Fighter
from tenfold.narration.narrator import Passage
from tenfold.ui.lines import play_plain
from tenfold.ui.render import Screen
from tenfold.ui.settling import settle

_LINES_BETWEEN_FULL_COLLECTIONS = 50


def play_terminal(game: Game) -> None:
    if game.settings.plain == "on":
        play_plain(game)
        return
    welcome = [] if game.asking else [Passage("aside", "Type 'help' to see what works; Tab completes.", True)]
    print()
    fighters = _show(game, [*game.opening.passages, *welcome], ())
    # prompt_toolkit is slow to import, so the player can read and type meanwhile. It finds their keys waiting.
    print(f"\n{_mark(game)}", end="", flush=True)
    from tenfold.ui.prompt import Prompt

    prompt = Prompt(game)
    settle(game)
    print(end="\r", flush=True)
    while (line := prompt.read(_mark(game))) is not None:
        if line.strip() or game.asking:
            fighters = _show(game, game.send_or_report(line).passages, fighters)
            _tidy_up()
        if game.wants_to_quit:
            return
        if game.settings.plain != "off":
            play_plain(game, opening=False)
            return
        print()


def _tidy_up() -> None:
    """Each prompt leaves garbage in cycles, and rich remembers the width of every word. They come to megabytes.

    Some of that garbage outlives its own line, and only a full collection finds it.
    """
    cached_cell_len.cache_clear()
    gc.collect(generation=1 if gc.get_count()[2] < _LINES_BETWEEN_FULL_COLLECTIONS else 2)


def _mark(game: Game) -> str:
    return "? " if game.asking else "> "


def _show(game: Game, passages: list[Passage], before: Sequence[Fighter]) -> Sequence[Fighter]:
    """A reply, with the board if the fight has changed. An open question stays last."""
    screen, fighters = Screen(game.settings), game.standing().fighters
    if not fighters or fighters == before or game.settings.bars == "off":
        screen.show(passages)
        return fighters
    screen.show(passages[:-1] if game.asking else passages)
    screen.show_fight(fighters, before)
    screen.show([passages[-1]._replace(apart=True)] if game.asking else [])
    return fighters
