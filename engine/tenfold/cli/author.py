"""The commands for authors."""

import typer

from tenfold.author.check import check as check_adventure
from tenfold.cli.shared import AdventureName, new_app

app = new_app()


@app.command()
def check(adventure: AdventureName) -> None:
    """Report every fault in an adventure."""
    if not check_adventure(adventure):
        raise typer.Exit(1)
