"""The commands for making an adventure. Each imports its tool only when it is run, so that `play` starts quickly."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from tenfold.cli.shared import AdventureName, RulesOption, new_app
from tenfold.core.errors import TenfoldError
from tenfold.game import Game
from tenfold.session import setup
from tenfold.session.folder import argument

app = new_app()


def watched(live: bool) -> Callable[..., Game]:
    """What makes the game for `play --watch`. If `live`, a reload is shown without waiting for a line."""
    from tenfold.author.watch import WatchedGame
    from tenfold.ui.interrupting import keep_showing

    def start(adventure: str, **options: Any) -> Game:
        game = WatchedGame(adventure, **options | {"autosave": False})
        if live:
            keep_showing(game.has_changed, game.reload, game)
        return game

    return start


@app.command()
def new(name: Annotated[str, typer.Argument(metavar="NAME", help="The folder to make, such as lost-mine.")]) -> None:
    """Start an adventure of your own."""
    from tenfold.author.scaffold import create

    print("\n".join(f"Wrote {path}" for path in create(name)))
    print(f"\nPlay it while you edit it: tenfold play {argument(name)} --watch")


@app.command()
def schema() -> None:
    """Print the JSON Schema of adventures and heroes, for editors."""
    from tenfold.author.json_schema import as_json

    print(as_json())


@app.command("map")
def map_(
    adventure: AdventureName,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a .svg or .mmd file, and don't print.")
    ] = None,
    as_mermaid: Annotated[bool, typer.Option("--mermaid", help="A Mermaid chart, in place of SVG.")] = False,
) -> None:
    """Draw every room of an adventure."""
    from tenfold.author import maps

    if output and output.suffix.lower() not in (".svg", ".mmd"):
        raise typer.BadParameter("the file's name must end in .svg or .mmd", param_hint="--output")
    if output and as_mermaid and output.suffix.lower() == ".svg":
        raise typer.BadParameter("a Mermaid chart goes in a .mmd file", param_hint="--output")
    draw = maps.mermaid if as_mermaid or (output and output.suffix.lower() == ".mmd") else maps.svg
    drawn = draw(setup.prepare(adventure).adventure)
    if not output:
        print(drawn, end="")
        return
    try:
        output.write_text(drawn, "utf-8")
    except OSError as error:
        raise TenfoldError(f"cannot write {output} ({error.strerror}); check the path") from None
    print(f"Wrote {output}")


@app.command()
def simulate(
    adventure: AdventureName,
    ruleset: RulesOption = None,
    hero: Annotated[list[str] | None, typer.Option(metavar="ID|FILE", help="This hero, or 'all'. Repeatable.")] = None,
    fights: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="Fights for each matchup.")] = 200,
    seed: Annotated[
        int, typer.Option(min=-(2**62), max=2**62, metavar="N", help="The same seed, the same figures.")
    ] = 1,
    cores: Annotated[int | None, typer.Option(min=1, max=60, metavar="N", help="By default, all of them.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="As one JSON object.")] = False,
) -> None:
    """Have bots play every fight, to see whether it is fair."""
    from tenfold.author.scoreboard import report

    report(adventure, ruleset, hero or (), fights, seed, cores, as_json)
