"""Showing news while the player sits at the prompt."""

import time
from collections.abc import Callable
from threading import Thread

from tenfold.game import Game
from tenfold.narration.narrator import Passage, plain

PAUSE = 0.3  # seconds between looks


def keep_showing(is_due: Callable[[], bool], news: Callable[[], list[Passage]], game: Game) -> None:
    """Until the program ends. `news` must be safe to call from another thread, and gives nothing if it is too late."""
    from prompt_toolkit.application import get_app_or_none, run_in_terminal  # slow to import

    from tenfold.ui.render import Screen

    def show_above_the_prompt() -> None:
        if passages := news():
            Screen(game.settings).show([*passages, Passage("prose", "")])

    def look_out() -> None:
        while True:
            time.sleep(PAUSE)
            if not is_due():
                continue
            if (app := get_app_or_none()) and app.loop:
                app.loop.call_soon_threadsafe(run_in_terminal, show_above_the_prompt, context=app.context)
            elif passages := news():
                print(f"\n{plain(passages)}\n\n> ", end="", flush=True)

    Thread(target=look_out, daemon=True).start()
