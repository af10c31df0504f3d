"""The entry point, and the commands for players."""

import io
import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Annotated, Literal

import typer

from tenfold import rules
from tenfold.cli import author, generate, workshop
from tenfold.cli import hero as hero_commands
from tenfold.cli.shared import AdventureName, Plain, RulesOption, Seed, checked_ruleset, new_app, show
from tenfold.core.errors import TenfoldError
from tenfold.core.text import printable
from tenfold.game import Game
from tenfold.narration.narrator import tabulate
from tenfold.session import lessons, library, reports, settings
from tenfold.session.folder import SaveFolder
from tenfold.teach import lookup
from tenfold.ui import lines, menu

app = new_app()
app.add_typer(hero_commands.app, name="hero")
app.add_typer(author.app)
app.add_typer(generate.app)
app.add_typer(workshop.app)


def _faces(text: str) -> tuple[int, ...] | Literal["ask"]:
    if text.lower() == "ask":
        return "ask"
    faces = text.replace(",", " ").split()
    if not all(face.isascii() and face.isdecimal() and len(face) < 4 and 1 <= int(face) <= 100 for face in faces):
        raise typer.BadParameter("give faces from 1 to 100, such as 7,3,10, or the word ask", param_hint="--dice")
    return tuple(map(int, faces))


def _is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _play(game: Game, as_plain: bool) -> None:
    if as_plain or not _is_terminal():
        lines.play_plain(game)
    else:
        from tenfold.ui.terminal import play_terminal  # prompt_toolkit is slow to import

        play_terminal(game)
    if sys.stdin.isatty() and game.autosaved:
        print("Your game is saved. Run tenfold again and choose Continue.")


@app.callback(invoke_without_command=True)
def tenfold(context: typer.Context, as_plain: Plain = False) -> None:
    """Play tabletop RPGs alone, as text adventures. With no command, shows a menu."""
    if context.invoked_subcommand is None and (game := menu.run(sys.stdin.isatty(), generate.surprise)):
        _play(game, as_plain)


@app.command()
def play(
    adventure: AdventureName,
    ruleset: RulesOption = None,
    hero: Annotated[
        str | None, typer.Option(metavar="ID|FILE", help="A hero's id or file; see 'tenfold hero list'.")
    ] = None,
    seed: Seed = None,
    dice: Annotated[str, typer.Option(metavar="7,3,10|ask", help="Roll these faces first, or roll real dice.")] = "",
    load: Annotated[str | None, typer.Option(metavar="NAME|FILE", help="Resume a save.")] = None,
    as_plain: Plain = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line for each line of input.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="For authors: reload on save, and add @ commands.")] = False,
) -> None:
    """Play an adventure."""
    autosave = sys.stdin.isatty() and not as_json
    start = workshop.watched(live=autosave) if watch else Game
    game = start(adventure, rules=ruleset, hero=hero, seed=seed, dice=_faces(dice), load=load, autosave=autosave)
    if as_json:
        lines.play_json(game)
    else:
        _play(game, as_plain)


@app.command()
def learn(
    ruleset: Annotated[
        str | None, typer.Argument(metavar="[RULES]", callback=checked_ruleset, help="simple10, skyless or d10.")
    ] = None,
    seed: Seed = None,
    dice: Annotated[str, typer.Option(metavar="7,3,10|ask", help="Roll these faces first, or roll real dice.")] = "",
    as_plain: Plain = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line for each line of input.")] = False,
) -> None:
    """Learn a ruleset by playing a short story. With no RULES, lists the lessons."""
    found = lessons.lessons()
    if ruleset:
        play(str(found[ruleset].path), seed=seed, dice=dice, as_plain=as_plain, as_json=as_json)
    else:
        print(
            "\n".join(f"tenfold learn {name}: {each.title} ({rules.BLURBS[name][1]})" for name, each in found.items())
        )


@app.command()
def replay(
    adventure: AdventureName, report: Annotated[Path, typer.Argument(metavar="REPORT", help="The report's file.")]
) -> None:
    """Play again the line in a bug report."""
    found = reports.read(report)
    with tempfile.TemporaryDirectory() as scratch:  # the line may be one that saves
        settings.write(SaveFolder(Path(scratch)), found.settings)
        game = Game(adventure, load=report, saves_folder=Path(scratch))
        print(f"{game.opening.text}\n\n> {printable(found.line)}", flush=True)
        print(game.send(found.line).text)


@app.command("list")
def list_(as_json: Annotated[bool, typer.Option("--json", help="As a JSON array.")] = False) -> None:
    """List the bundled adventures."""
    found = library.listings()
    if as_json:
        print(json.dumps([each._asdict() | {"path": str(each.path)} for each in found]))
    else:
        print("\n".join(f"{each.id}: {each.title} ({', '.join(each.rules)})" for each in found))


@app.command("rules")
def rules_(
    ruleset: Annotated[
        str, typer.Argument(metavar="RULES", callback=checked_ruleset, help="simple10, skyless or d10.")
    ],
    entry: Annotated[list[str] | None, typer.Argument(help="A rule, class or ability.")] = None,
) -> None:
    """Look up a rule, class or ability."""
    book = rules.load(ruleset)
    panels = lookup.look_up(book, " ".join(entry)) if entry else [lookup.index(book)]
    show([tabulate(panel)._replace(apart=bool(place)) for place, panel in enumerate(panels)])


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline=None)
    try:
        app(prog_name="tenfold")
    except TenfoldError as error:
        sys.exit(printable(str(error)))
