"""Numbered lists to choose from. They only print and read lines, so they work everywhere."""

import shutil
import sys
import textwrap
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from tenfold.core.text import printable
from tenfold.ui.lines import read_lines

T = TypeVar("T")


class Item(NamedTuple):
    label: str
    note: str = ""


class Left(Exception):
    """The player left without choosing."""


def say(text: str, indent: int = 0) -> None:
    width = min(shutil.get_terminal_size().columns, 100) - 1
    for line in printable(text).split("\n"):
        print(textwrap.fill(line, width, subsequent_indent=" " * indent))


def show_list(question: str, items: Sequence[Item]) -> None:
    say(f"\n{question}")
    for number, (label, note) in enumerate(items, 1):
        say(f"  {number:>{len(str(len(items)))}}. {label}" + (f": {note}" if note else ""), indent=6)


def read(prompt: str) -> str:
    """One line. Raises `Left` at `quit`, an interrupt or the end of input."""
    line = next(read_lines(prompt), None)
    if line is None or line.strip().lower() in ("q", "quit", "exit"):
        print()
        raise Left
    if not sys.stdin.isatty():
        print(printable(line))
    return " ".join(printable(line).split())


def place_of(typed: str, items: Sequence[Item]) -> int | None:
    """Which item a number, a label, or the start of just one label means."""
    if typed.isdecimal() and len(typed) < 5:
        return int(typed) - 1 if 1 <= int(typed) <= len(items) else None
    labels = [item.label.lower() for item in items]
    begun = [place for place, label in enumerate(labels) if label.startswith(typed.lower())]
    return labels.index(typed.lower()) if typed.lower() in labels else begun[0] if len(begun) == 1 else None


def choose(question: str, options: Sequence[tuple[Item, T]]) -> T:
    """Enter takes the first."""
    items = [item for item, _ in options]
    if len(options) == 1:
        return options[0][1]
    show_list(question, items)
    while (place := place_of(read("\nChoose (Enter for 1): ") or "1", items)) is None:
        print(f"Type a number from 1 to {len(options)}, or 'quit'.")
    return options[place][1]
