"""How a simulation looks: a progress bar, and then a table for each fight."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from tenfold.author.simulation import Figures, matchups, simulate
from tenfold.core.text import counted, series

_BAR = 12
_COLOURS = {"fair": "green", "walkover": "yellow", "death trap": "red", "stalemate": "magenta"}


def report(
    name: str, ruleset: str | None, heroes: Sequence[str], fights: int, seed: int, cores: int | None, as_json: bool
) -> None:
    bouts, started = matchups(name, ruleset, heroes), time.perf_counter()
    aside = Console(stderr=True)
    columns = ("Fighting", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=aside, transient=True, auto_refresh=False, disable=not aside.is_terminal) as bar:
        task = bar.add_task("", total=len(bouts) * fights)
        figures = simulate(name, bouts, fights, seed, cores, lambda done: bar.update(task, advance=done, refresh=True))
    if as_json:
        print(json.dumps({"seed": seed, "matchups": [each.to_json() for each in figures]}))
    elif not figures:
        print("There is nobody to fight. Make someone hostile or wary, or give them a grade.")
    else:
        _show(figures)
        print(f"{len(bouts) * fights:,} fights in {time.perf_counter() - started:.1f} s.", file=aside.file)


def _show(figures: list[Figures]) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    order = list(dict.fromkeys(each.matchup.encounter for each in figures))
    by_fight = sorted(figures, key=lambda each: order.index(each.matchup.encounter))
    for encounter, rows in groupby(by_fight, lambda each: each.matchup.encounter):
        console.print(Text.assemble((encounter.name, "bold"), (f"  in {encounter.room}", "dim")))
        table = Table(box=None, header_style="dim", padding=(0, 1, 0, 0))
        for heading in ("Rules", "Hero", "", "Wins", "95%", "Dies", "Rounds", "Cost", ""):
            words = heading in ("Rules", "Hero", "")
            table.add_column(heading, justify="left" if words else "right", no_wrap=True, max_width=_BAR)
        for row in rows:
            table.add_row(*_cells(row))
        console.print(table, "")
    flagged = Counter(each.verdict for each in figures if each.verdict != "fair")
    found = series(counted(number, verdict) for verdict, number in flagged.items()) or "nothing to flag"
    console.print("Cost is the share of the hero's health/pools that a win takes.", style="dim")
    console.print(f"{counted(len(figures), 'matchup')}: {found}.")


def _cells(row: Figures) -> list[Text]:
    (low, high), colour, filled = row.interval, _COLOURS[row.verdict], round(row.rate("won") * _BAR)
    health, pools = row.cost or (0, 0)
    return [
        Text(row.matchup.rules),
        Text(row.matchup.hero.name or row.matchup.hero_id),
        Text.assemble(("█" * filled, colour), ("░" * (_BAR - filled), "dim")),
        Text(f"{row.rate('won'):.0%}"),
        Text(f"{low * 100:.0f}-{high * 100:.0f}", "dim"),
        Text(f"{row.rate('died'):.0%}"),
        Text(f"{row.rounds:.1f}"),
        Text((f"{health:.0%}" + (f"/{pools:.0%}" if pools else "")) if row.cost else "-"),
        Text("" if row.verdict == "fair" else row.verdict, f"bold {colour}"),
    ]
