"""The pictures: a map of the explored rooms, and the board of a fight."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.table import Table
from rich.text import Text

from tenfold.core.events import Gauge
from tenfold.narration.battle import Fighter
from tenfold.narration.chart import Chart, Offset, Plot, Sheet

_GAP = 4  # columns between rooms
_NARROWEST, _WIDEST = 10, 28  # a room's label
_BAR = 10
_ROOMY = 80  # columns


def draw_map(chart: Chart, width: int) -> Text | None:
    """None if it will not fit."""
    blocks = []
    for sheet in chart:
        if not (columns := _columns(sheet, width)):
            return None
        blocks.append(Text("\n").join([*_rows(sheet, columns), *_footnotes(sheet)]))
    return Text("\n\n").join([*blocks, Text("[You are here]   ? unexplored", "dim")])


def _columns(sheet: Sheet, width: int) -> dict[int, int] | None:
    """How wide each column of rooms can be. The widest give way first."""
    columns: dict[int, int] = {}
    for (x, _), plot in sheet.items():
        columns[x] = max(columns.get(x, 0), min(_WIDEST, cell_len(plot.name) + 2))
    while sum(columns.values()) + _GAP * (len(columns) + 1) > width:
        widest = max(columns, key=columns.__getitem__)
        if columns[widest] <= _NARROWEST:
            return None
        columns[widest] -= 1
    return columns


def _rows(sheet: Sheet, columns: dict[int, int]) -> Iterator[Text]:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*sheet, strict=True))
    for y in range(ys.start - 1, ys.stop):
        rooms, below = Text(), Text()
        for x in range(xs.start - 1, xs.stop):
            if x in xs:
                rooms += _label(sheet.get((x, y)), columns[x])
                below.append(_link(sheet, (x, y), (0, 1), "│").center(columns[x]), "dim")
            across = _link(sheet, (x, y), (1, 0), "─" * _GAP)
            slants = _link(sheet, (x, y), (1, 1), "╲"), _link(sheet, (x + 1, y), (-1, 1), "╱")
            rooms.append(across.center(_GAP), "dim")
            below.append(("╳" if slants == ("╲", "╱") else "".join(slants)).center(_GAP), "dim")
        for line in (rooms, below):
            line.rstrip()
            if line.plain or ys.start <= y < ys.stop - 1:
                yield line


def _link(sheet: Sheet, at: Offset, step: Offset, line: str) -> str:
    """What lies between a spot and the next one along, seen from either end."""
    ends = (sheet.get(at), step), (sheet.get((at[0] + step[0], at[1] + step[1])), (-step[0], -step[1]))
    if any(plot and way in plot.joined for plot, way in ends):
        return line
    return "?" if any(plot and way in plot.unexplored for plot, way in ends) else ""


def _label(plot: Plot | None, width: int) -> Text:
    if not plot:
        return Text(" " * width)
    name = " ".join(plot.name.split())
    name = name if cell_len(name) <= width - 2 else set_cell_size(name, width - 3) + "…"
    spare = width - 2 - cell_len(name)
    left, right = ("─" if (way, 0) in plot.joined else " " for way in (-1, 1))
    middle = (f"[{name}]", "bold cyan") if plot.here else (f" {name} ", "")
    return Text.assemble((left * (spare // 2), "dim"), middle, (right * (spare - spare // 2), "dim"))


def _footnotes(sheet: Sheet) -> Iterator[Text]:
    for plot in sheet.values():
        if plot.others:
            yield Text(f"{' ' * _GAP}{plot.name}: " + ", ".join(f"{way} to {to}" for way, to in plot.others), "dim")


def draw_fight(fighters: Sequence[Fighter], before: Sequence[Fighter], width: int) -> Table:
    """A row each, zone by zone. The first gauge is a bar, and whatever has changed since `before` says by how much."""
    earlier = {(fighter.id, gauge.name): gauge.value for fighter in before for gauge in fighter.gauges}
    board = Table.grid(padding=(0, 1))
    zones = min(width // 6, max(cell_len(fighter.zone) for fighter in fighters))
    names = min(width // 4, max(cell_len(fighter.name) for fighter in fighters))
    for column in (zones, names, _BAR):
        board.add_column(no_wrap=True, width=column)
    for place, fighter in enumerate(fighters):
        figures = [
            _figure(gauge, earlier.get((fighter.id, gauge.name), gauge.value), in_full=not at or width >= _ROOMY)
            for at, gauge in enumerate(fighter.gauges)
            if gauge.most
        ]
        conditions = [Text(condition, "italic magenta") for condition in fighter.conditions]
        board.add_row(
            Text("" if place and fighters[place - 1].zone == fighter.zone else fighter.zone, "dim"),
            Text(fighter.name, "bold" if fighter.friend else "bold red"),
            bar(fighter.gauges[0]),
            _packed([*figures, *conditions], width - zones - names - _BAR - 3),
        )
    return board


def _packed(items: list[Text], width: int) -> Text:
    """In lines that never break an item."""
    lines = items[:1]
    for item in items[1:]:
        if lines[-1].cell_len + 2 + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], "  ", item)
        else:
            lines.append(item)
    return Text("\n").join(lines)


def bar(gauge: Gauge) -> Text:
    """It is empty only at nothing, and full only at the most."""
    share = max(0, min(1, gauge.value / gauge.most)) if gauge.most > 0 else 0
    filled = round(share * _BAR) if share in (0, 1) else max(1, min(_BAR - 1, round(share * _BAR)))
    return Text.assemble(("█" * filled, "green" if share > 0.5 else "red"), ("░" * (_BAR - filled), "dim"))


def _figure(gauge: Gauge, was: int, in_full: bool) -> Text:
    change = gauge.value - was
    text = Text(f"{gauge.name} {gauge.value}" + f"/{gauge.most}" * in_full)
    return text.append(f"({change:+})", "bold green" if change > 0 else "bold red") if change else text
