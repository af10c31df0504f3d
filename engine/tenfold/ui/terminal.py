"""The prompt: history, completion and a status line."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style

from tenfold.core.text import printable
from tenfold.game import Game, Standing
from tenfold.narration.narrator import Passage
from tenfold.ui.render import Screen

_STYLE = Style.from_dict({"prompt": "bold", "name": "bold", "low": "bold bg:ansired"})


class _Completer(Completer):
    def __init__(self, game: Game) -> None:
        self.game = game

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for text, replaces, note in self.game.suggest(document.text_before_cursor):
            yield Completion(printable(text), -replaces, display_meta=note)


def status_line(standing: Standing) -> StyleAndTextTuples:
    parts: StyleAndTextTuples = [("class:name", f" {standing.hero} ")]
    for name, value, most in standing.gauges:
        parts += [
            ("", " "),
            ("class:low" if value * 4 <= most else "", f"{name.capitalize()} {value}/{most}"),
            ("", " "),
        ]
    parts += [("class:name", f" {', '.join(standing.conditions)} ")] if standing.conditions else []
    foes = ", ".join(f"{name} {gauge.value}/{gauge.most}" for name, gauge in standing.foes)
    parts.append(("", f"│ vs {foes} " if foes else f"│ {standing.place} │ turn {standing.turn} "))
    return [(part[0], printable(part[1]).replace("\n", " ")) for part in parts]


def play_terminal(game: Game) -> None:
    screen = Screen()
    session: PromptSession[str] = PromptSession(
        completer=_Completer(game), complete_while_typing=False, reserve_space_for_menu=4, style=_STYLE
    )
    screen.console.print()
    screen.show(
        [
            *game.opening.passages,
            *([] if game.asking else [Passage("aside", "Type 'help' to see what works; Tab completes.", True)]),
        ]
    )
    while not game.wants_to_quit:
        screen.console.print()
        try:
            line = session.prompt(
                [("class:prompt", "? " if game.asking else "> ")], bottom_toolbar=status_line(game.standing())
            )
        except KeyboardInterrupt:
            if session.default_buffer.text:
                continue
            return
        except EOFError:
            return
        if line.strip() or game.asking:
            screen.show(game.send(line).passages)
