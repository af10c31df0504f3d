"""The commands for authors. Each imports its tool only when it is run, so that `play` starts quickly."""

from typing import Annotated

import typer

from tenfold.cli.shared import AdventureName, RulesOption, new_app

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
