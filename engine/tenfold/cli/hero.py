"""`tenfold hero`: make, show and advance heroes."""

from pathlib import Path
from typing import Annotated

import typer

from tenfold import rules
from tenfold.adventure import loader
from tenfold.cli.shared import RulesOption, Seed, new_app, show
from tenfold.core.errors import TenfoldError
from tenfold.core.events import Panel
from tenfold.core.ruleset import Ruleset
from tenfold.core.turn import HERO
from tenfold.narration.narrator import tabulate
from tenfold.session import heroes
from tenfold.session.folder import SaveFolder
from tenfold.ui import menu, wizard
from tenfold.ui.choices import Left

app = new_app(help="Make, show and advance heroes.", no_args_is_help=True)

Name = Annotated[
    str, typer.Argument(metavar="HERO", help="A hero file, one of your own heroes, or a pregenerated one.")
]


def _file(name: str) -> Path | None:
    return Path(name) if Path(name).suffix or Path(name).parts[1:] else heroes.file_of(name, SaveFolder())


def _books(name: str, ruleset: str | None) -> list[Ruleset]:
    """The rulesets that a hero has blocks for, unless one is named."""
    if ruleset:
        return [rules.load(ruleset)]
    every = [rules.load(each) for each in rules.PLAYABLE]
    if path := _file(name):
        blocks = loader.load_hero(path, rules.for_reading(*rules.PLAYABLE)).blocks
        return [book for book in every if book.id in blocks] or every[:1]
    return [book for book in every if name.lower() in heroes.pregenerated(book)] or every[:1]


@app.command()
def new(
    ruleset: RulesOption = None,
    name: Annotated[str, typer.Option(help="What the hero is called.")] = "",
    random: Annotated[bool, typer.Option("--random", help="Roll the whole hero, and ask nothing.")] = False,
    seed: Seed = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write it, if not among your heroes.")
    ] = None,
) -> None:
    """Make a hero, step by step."""
    if out and out.exists():
        raise TenfoldError(f"{out} already exists; choose another file, or delete that one")
    try:
        book = rules.load(
            ruleset or (rules.PLAYABLE[0] if random else menu.choose_rules("For which rules?", list(rules.PLAYABLE)))
        )
        hero = wizard.random_hero(book, seed, name) if random else wizard.new_hero(book, seed, name)
    except Left:
        raise TenfoldError("No hero was made.") from None
    if random:
        print(wizard.sheet_text(book, hero))
    if out:
        SaveFolder().write(out, heroes.as_yaml(hero).encode())
    path = out or heroes.keep(hero, SaveFolder())
    print(f"\nSaved as {path}.\nTo play: tenfold play ADVENTURE --rules {book.id} --hero {out or path.stem}")


@app.command("show")
def show_(name: Name, ruleset: RulesOption = None) -> None:
    """Show a hero's sheet and abilities."""
    panels = []
    for book in _books(name, ruleset):
        hero = heroes.find(name, book, SaveFolder())
        view = heroes.alone(book, hero)
        gear = [Panel("Brought from earlier adventures", tuple((each.name, each.text) for each in hero.gear))]
        panels += [book.sheet(view, HERO), book.repertoire(view, HERO), *(gear if hero.gear else [])]
    show([tabulate(panel)._replace(apart=bool(place)) for place, panel in enumerate(panels)])


@app.command()
def advance(name: Name, ruleset: RulesOption = None) -> None:
    """Spend what a hero has earned. The result is a new file among your heroes."""
    book = _books(name, ruleset)[0]
    path = _file(name)
    hero = loader.load_hero(path, rules.for_reading(*rules.PLAYABLE)) if path else heroes.find(name, book, SaveFolder())
    try:
        advanced = wizard.advance_hero(book, hero)
    except Left:
        raise TenfoldError("Nothing was changed.") from None
    if advanced == hero:
        print("\nNothing was changed.")
    else:
        kept = heroes.keep(advanced, SaveFolder())
        print(f"\nSaved as {kept}.\nTo play: tenfold play ADVENTURE --rules {book.id} --hero {kept.stem}")


@app.command("list")
def list_(ruleset: RulesOption = None) -> None:
    """List your own heroes, and the pregenerated ones."""
    own = tuple((path.stem, str(path)) for path in heroes.own_heroes(SaveFolder()))
    panels = [Panel("Your heroes", own)] if own else []
    for book in map(rules.load, [ruleset] if ruleset else rules.PLAYABLE):
        rows = tuple((id, f"{hero.name}. {hero.text}") for id, hero in heroes.pregenerated(book).items())
        panels.append(Panel(f"Pregenerated for {book.title}", rows))
    show([tabulate(panel)._replace(apart=bool(place)) for place, panel in enumerate(panels)])
