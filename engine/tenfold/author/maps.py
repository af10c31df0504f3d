"""`tenfold map`: the whole adventure as an SVG picture, or as a Mermaid chart. An author's text is only ever text."""

import math
import re
import textwrap
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from typing import TypeAlias

from tenfold.adventure.model import Adventure
from tenfold.author.corridors import LANES, Corridors
from tenfold.author.floor_plan import LEANINGS, Link, Plan, links_of, name_of, plan_of
from tenfold.core.text import counted
from tenfold.narration.atlas import COMPASS
from tenfold.narration.chart import Offset

Point: TypeAlias = tuple[float, float]

_ROOM = 168, 88
_PITCH = 252, 164
_MARGIN, _HEADER, _FOOTER, _NARROWEST = 72, 72, 76, 800
_PAPER, _INK, _FAINT, _GOLD, _RED, _BLUE = "#faf6ec", "#3b3630", "#7d7466", "#c8901a", "#b23a2e", "#2f6690"
_FLOORS = {-2: "#dcc9ae", -1: "#ecdfc8", 0: "#ffffff", 1: "#e3eef5", 2: "#cbdfec"}
_DASHES = {"open": "none", "barred": "7 5", "scripted": "1 6"}


def mermaid(adventure: Adventure) -> str:
    nodes = {id: f"r{number}" for number, id in enumerate(adventure.rooms)}
    lines = ["flowchart TD", *(f'  {node}["{_coded(name_of(adventure, id))}"]' for id, node in nodes.items())]
    for link in links_of(adventure):
        label = " / ".join(filter(None, (link.way, link.back))) or "by a script"
        label += f" ({name_of(adventure, link.door)})" if link.door else ""
        arrow = "<" * bool(link.back) + ("-->" if _style_of(link) == "open" else "-.->")
        lines.append(f'  {nodes[link.start]} {arrow}|"{_coded(label)}"| {nodes[link.end]}')
    return "\n".join([*lines, f"  style {nodes[adventure.start]} stroke:{_GOLD},stroke-width:3px", ""])


def _coded(text: str) -> str:
    """With an entity code for anything that Mermaid, Markdown or HTML might act on."""
    return re.sub(r"[^\w ,.'/()-]|_", lambda found: f"#{ord(found[0])};", text)


def svg(adventure: Adventure) -> str:
    plan = plan_of(adventure)
    lines = list(_lines(plan))
    points = [point for _, line, _ in lines for point in line]
    points += [_at((x * LANES + side, y * LANES + side)) for x, y in plan.spots.values() for side in (-1, 1)]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    width, height = max(_NARROWEST, right - left + 2 * _MARGIN), bottom - top + _HEADER + _FOOTER + _MARGIN
    cast: dict[str, list[str]] = {}
    for id, each in (adventure.people | adventure.things).items():
        cast.setdefault(each.place, []).append(id)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" width="{width:g}" '
        f'height="{height:g}" font-family="Georgia, \'DejaVu Serif\', serif" text-anchor="middle" fill="{_INK}">',
        f"<title>{_escaped(adventure.title)}</title>",
        f'<rect width="100%" height="100%" fill="{_PAPER}"/>',
        _text((width / 2, 48), _clipped(adventure.title, int(width / 19)), 27),
        _text((width / 2, 70), f"{counted(len(plan.spots), 'room')} · north is up", 12, _FAINT),
        f'<g transform="translate({(width - left - right) / 2:g} {_HEADER + _MARGIN / 2 - top:g})">',
        *(_stroke(line, _style_of(link), one_way=not link.back) for link, line, _ in lines),
        *(part for id in plan.spots for part in _room(adventure, plan, id, cast.get(id, []))),
        *(part for link, line, plain in lines for part in _signs(adventure, link, line, plain)),
        "</g>",
        *_legend(width / 2, height - 48),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _lines(plan: Plan) -> Iterator[tuple[Link, list[Point], bool]]:
    """Each link with its line, and whether the line alone shows its directions."""
    corridors, winding, joined = Corridors(plan.spots.values()), [], set()
    for link in plan.links:
        start, end = plan.spots[link.start], plan.spots[link.end]
        step = end[0] - start[0], end[1] - start[1]
        if step == COMPASS.get(link.way) and frozenset((start, end)) not in joined:
            joined.add(frozenset((start, end)))
            plain = not link.back or COMPASS.get(link.back) == (-step[0], -step[1])
            yield link, [_at(point) for point in corridors.straight(start, end)], plain
        else:
            winding.append(link)
    for link in sorted(winding, key=lambda link: math.dist(plan.spots[link.start], plan.spots[link.end])):
        leaving = LEANINGS[link.way] if link.way else (0, 0)
        entering = LEANINGS[link.back] if link.back else (-leaving[0], -leaving[1])
        line = corridors.winding(plan.spots[link.start], leaving, plan.spots[link.end], entering)
        yield link, [_inset(point, point in (line[0], line[-1])) for point in line], False


def _at(point: Offset) -> Point:
    """Where a point of the lattice is in the picture."""

    def along(axis: int) -> float:
        spot, lane = divmod(point[axis], LANES)
        half, gap = _ROOM[axis] / 2, _PITCH[axis] - _ROOM[axis]
        return spot * _PITCH[axis] + round((0, half, half + gap * 0.38, half + gap * 0.62, half + gap)[lane])

    return along(0), along(1)


def _inset(point: Offset, is_end: bool) -> Point:
    """Likewise, but with the lanes that meet a room's top and bottom kept clear of its corners."""
    x, y = _at(point)
    on_a_side = is_end and not point[1] % LANES
    return x if on_a_side else x + {1: -30, LANES - 1: 30}.get(point[0] % LANES, 0), y


def _style_of(link: Link) -> str:
    return "scripted" if not link.way else "barred" if link.barred else "open"


def _stroke(line: list[Point], style: str, one_way: bool = False) -> str:
    path = f"M{_xy(line[0])}"
    for before, corner, after in zip(line, line[1:], line[2:], strict=False):
        path += f" L{_xy(_toward(corner, before, 9))} Q{_xy(corner)} {_xy(_toward(corner, after, 9))}"
    drawn = (
        f'<path d="{path} L{_xy(line[-1])}" fill="none" stroke="{_FAINT}" stroke-width="2" '
        f'stroke-linecap="round" stroke-dasharray="{_DASHES[style]}"/>'
    )
    if one_way:
        angle = math.degrees(math.atan2(line[-1][1] - line[-2][1], line[-1][0] - line[-2][0]))
        turned = f"translate({_xy(line[-1])}) rotate({angle:.0f})"
        drawn += f'<path d="M0 0 L-12 -6 L-12 6 Z" fill="{_FAINT}" transform="{turned}"/>'
    return drawn


def _signs(adventure: Adventure, link: Link, line: list[Point], plain: bool) -> Iterator[str]:
    """A link's door, and the name of the way at each end where the line does not show it."""
    if link.door:
        middle = max(pairwise(line), key=lambda ends: math.dist(*ends))
        at = _toward(*middle, math.dist(*middle) / 2)
        yield _door(at, "locked" in adventure.things[link.door].states, name_of(adventure, link.door))
    for way, end, beside in () if plain else ((link.way, line[0], line[1]), (link.back, line[-1], line[-2])):
        if way:
            word = re.sub(r"(?<=[nsew])(orth|outh|ast|est)", "", way).upper() if way in COMPASS else way
            (x, y), half = _toward(end, beside, 12 if end[0] == beside[0] else 20), 6 + 3.4 * len(word)
            yield (
                f'<rect x="{x - half:g}" y="{y - 8:g}" width="{2 * half:g}" height="16" rx="8" '
                f'fill="{_PAPER}" stroke="{_FAINT}"/>{_text((x, y + 3.5), word, 10)}'
            )


def _door(at: Point, locked: bool, name: str) -> str:
    return (
        f'<rect x="{at[0] - 6:g}" y="{at[1] - 8:g}" width="12" height="16" rx="2" fill="{_RED if locked else _PAPER}" '
        f'stroke="{_INK}" stroke-width="1.5"><title>{_escaped(name)}</title></rect>'
    )


def _room(adventure: Adventure, plan: Plan, id: str, cast: list[str]) -> Iterator[str]:
    (x, y), level = _at((plan.spots[id][0] * LANES, plan.spots[id][1] * LANES)), plan.levels[id]
    dark, start = adventure.rooms[id].dark is not False, id == adventure.start
    name = name_of(adventure, id)
    rows = [
        (row, 14, _PAPER if dark else _INK)
        for row in textwrap.wrap(name[:1].upper() + name[1:], 18, max_lines=2, placeholder="…")
    ]
    folk = [each for each in cast if each in adventure.people]
    goods = [each for each in cast if each in adventure.things and "scenery" not in adventure.things[each].states]
    hostile = any(adventure.people[each].attitude == "hostile" for each in folk)
    colours = ("#f5a79d" if hostile else "#a9cfee", "#cfc7b8") if dark else (_RED if hostile else _BLUE, _FAINT)
    for ids, colour in zip((folk, goods), colours, strict=True):
        if ids:
            rows.append((_listed([name_of(adventure, each) for each in ids]), 10, colour))
    fill = "#45414d" if dark else _FLOORS[max(-2, min(2, level))]
    box = f'x="{x - _ROOM[0] / 2:g}" y="{y - _ROOM[1] / 2:g}" width="{_ROOM[0]}" height="{_ROOM[1]}" rx="7"'
    yield f"<g><title>{_escaped(', '.join([f'{name} ({id})', *(name_of(adventure, each) for each in cast)]))}</title>"
    yield f'<rect {box} fill="{_INK}" opacity="0.13" transform="translate(3 4)"/>'
    yield f'<rect {box} fill="{fill}" stroke="{_GOLD if start else _INK}" stroke-width="{4 if start else 1.5}"/>'
    baseline = y - sum(size + 5 for _, size, _ in rows) / 2 - 4
    for text, size, colour in rows:
        baseline += size + 5
        yield _text((x, baseline), text, size, colour)
    yield "</g>"


def _listed(names: list[str]) -> str:
    """As many as fit on a line, and a count of the rest."""
    for shown in range(min(4, len(names)), 0, -1):
        more = f" +{len(names) - shown}" if names[shown:] else ""
        if len(line := ", ".join(names[:shown]) + more) <= 27:
            return line
    return _clipped(names[0], 27 - len(more)) + more


def _legend(middle: float, y: float) -> Iterator[str]:
    def label(column: int, row: int, words: str) -> str:
        at = f'x="{middle - 322 + column * 124:g}" y="{y + row * 24 + 4:g}"'
        return f'<text {at} font-size="11" text-anchor="start" fill="{_FAINT}">{words}</text>'

    xs = [middle - 344 + column * 124 for column in range(6)]
    for column, (style, words) in enumerate(
        (("open", "one way"), ("barred", "conditional"), ("scripted", "by a script"))
    ):
        line = [(xs[column] - 16, y), (xs[column] + 14, y)]
        yield _stroke(line, style, one_way=not column) + label(column, 0, words)
    yield _door((xs[3], y), False, "door") + label(3, 0, "door")
    yield _door((xs[4], y), True, "locked door") + label(4, 0, "locked door")
    swatches = ((_FLOORS[0], "start"), (_FLOORS[2], "higher"), (_FLOORS[-2], "lower"), ("#45414d", "dark"))
    for column, (fill, words) in enumerate(swatches):
        edge = f'stroke="{_INK}"' if column else f'stroke="{_GOLD}" stroke-width="3"'
        yield f'<rect x="{xs[column] - 12:g}" y="{y + 17:g}" width="24" height="14" rx="3" fill="{fill}" {edge}/>'
        yield label(column, 1, words)
    for column, (colour, words) in enumerate(((_BLUE, "people"), (_RED, "hostile")), 4):
        yield _text((xs[column], y + 28), "Aa", 12, colour) + label(column, 1, words)


def _text(at: Point, words: str, size: int, colour: str = _INK) -> str:
    return f'<text x="{at[0]:g}" y="{at[1]:g}" font-size="{size}" fill="{colour}">{_escaped(words)}</text>'


def _escaped(text: str) -> str:
    """Less the two characters that XML cannot hold and the loader lets by."""
    return escape(re.sub("[\ufffe\uffff]", "", text))


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _toward(start: Point, end: Point, distance: float) -> Point:
    share = min(0.5, distance / (math.dist(start, end) or 1))
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"
