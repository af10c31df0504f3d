"""What several commands share: arguments, and showing passages."""

import sys
from typing import Annotated

import typer

from tenfold import rules
from tenfold.core.errors import suggest
from tenfold.narration.narrator import Passage, plain


def checked_ruleset(name: str | None) -> str | None:
    if name is not None and name.lower() not in rules.NAMES:
        raise typer.BadParameter(f"there is no ruleset '{name}'; {suggest(name, rules.NAMES)}")
    return name and name.lower()


AdventureName = Annotated[
    str, typer.Argument(metavar="ADVENTURE", help="A bundled name, a YAML file, or a folder holding adventure.yaml.")
]
RulesOption = Annotated[str | None, typer.Option("--rules", callback=checked_ruleset, help="simple10, skyless or d10.")]
Seed = Annotated[int | None, typer.Option(min=-(2**62), max=2**62, metavar="N", help="Make the dice repeatable.")]
Plain = Annotated[bool, typer.Option("--plain", help="Append-only text, with no colour or redrawing.")]


def new_app(**settings: object) -> typer.Typer:
    return typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False, **settings)  # type: ignore[arg-type]


def show(passages: list[Passage]) -> None:
    if sys.stdout.isatty():
        from tenfold.ui.render import Screen  # rich is slow to import

        Screen().show(passages)
    else:
        print(plain(passages))
