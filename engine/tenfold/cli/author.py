"""The commands for authors. Each imports its tool only when it is run, so that `play` starts quickly."""

import sys
from typing import Annotated

import typer

from tenfold.cli.shared import AdventureName, RulesOption, Seed, new_app

app = new_app()


@app.command()
def check(adventure: AdventureName) -> None:
    """Report every fault in an adventure."""
    from tenfold.author.check import check as check_adventure

    if not check_adventure(adventure):
        raise typer.Exit(1)


@app.command()
def test(
    adventure: AdventureName,
    ruleset: RulesOption = None,
    runs: Annotated[int, typer.Option(min=0, metavar="N", help="Games of random play under each ruleset.")] = 10,
    seed: Annotated[int, typer.Option(min=0, max=10**9, metavar="N", help="The seed of the first of them.")] = 1,
    all_gaps: Annotated[bool, typer.Option("--all", help="List everything that was never reached.")] = False,
) -> None:
    """Run an adventure's walkthroughs, and play it at random."""
    from tenfold.author.testing import run_tests

    if not run_tests(adventure, ruleset, runs, seed, all_gaps):
        raise typer.Exit(1)


@app.command()
def solve(
    adventure: AdventureName,
    ruleset: RulesOption = None,
    hero: Annotated[str | None, typer.Option(metavar="ID|FILE", help="A hero's id or file.")] = None,
    seed: Seed = 1,
    seconds: Annotated[
        float, typer.Option(min=0, max=86_400, metavar="N", help="How long to search for endings.")
    ] = 30,
    write: Annotated[bool, typer.Option("--write", help="Save each route as a walkthrough.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="As one JSON object.")] = False,
) -> None:
    """Find a route to each ending, and the traps from which none can be won."""
    from tenfold.author import solve as solving

    solution = solving.solve(adventure, ruleset, hero, seed or 0, seconds)
    print(solving.as_json(solution) if as_json else solving.as_text(solution))
    for path in solving.write_walkthroughs(solution) if write else ():
        print(f"Wrote {path}", file=sys.stderr if as_json else sys.stdout)
    if not solution.is_whole:
        raise typer.Exit(1)
