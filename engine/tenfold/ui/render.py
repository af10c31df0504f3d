"""Passages on a terminal, through rich. Everything is `Text`, so nothing is read as markup."""

from collections.abc import Iterable

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.panel import Panel as Frame
from rich.table import Table
from rich.text import Text

from tenfold.core.events import Panel, Tone
from tenfold.narration.narrator import Passage

MEASURE = 92  # prose is hard to read in longer lines

# Only the terminal's own colours, so that they suit its theme, light or dark.
_STYLES: dict[Tone, str] = {
    "title": "bold magenta",
    "heading": "bold cyan",
    "exits": "cyan",
    "aside": "dim",
    "good": "green",
    "bad": "red",
    "refusal": "italic",
    "question": "bold",
}
_ROLL_MARKS: dict[Tone, tuple[str, str]] = {"passed": ("✔", "green"), "failed": ("✘", "red")}


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)

    def show(self, passages: Iterable[Passage]) -> None:
        width = min(self.console.width, MEASURE)
        for passage in passages:
            if passage.apart:
                self.console.print()
            self.console.print(_rendered(passage), width=width)


def _rendered(passage: Passage) -> RenderableType:
    if passage.panel:
        return _framed(passage.panel)
    if passage.tone in _ROLL_MARKS:
        mark, colour = _ROLL_MARKS[passage.tone]
        text = Text.assemble((f"{mark} ", colour), passage.text)
        text.highlight_regex(r"(?<=rolls )\d+", "bold")
        text.highlight_regex(r"(critical )?(success|failure)", f"bold {colour}")
        return Padding.indent(text, 2)
    if passage.tone == "question":
        prompt, newline, choices = passage.text.partition("\n")
        return Text.assemble((prompt, _STYLES["question"]), newline, choices)
    return Text(passage.text, _STYLES.get(passage.tone, ""))


def _framed(panel: Panel) -> Frame:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True, max_width=26)
    for _ in range(max(map(len, panel.rows), default=2) - 2):
        table.add_column(style="cyan", max_width=20)
    table.add_column(overflow="fold")
    for row in panel.rows:
        table.add_row(*map(Text, row))
    return Frame(
        table, box.ROUNDED, title=Text(panel.title, "bold"), title_align="left", border_style="dim", expand=False
    )
