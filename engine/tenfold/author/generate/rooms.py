"""Rooms as the format wants them, with their real exits written into their text."""

from typing import Any

from tenfold.author.generate.lots import Lots
from tenfold.author.generate.plan import PRICES, Plan
from tenfold.author.generate.slots import chosen, fill
from tenfold.author.generate.themes import Tree, frame

_THEME_ONLY = ("called", "at", "glimpse", "nook", "tell")


def called(room: Tree) -> str:
    return str(room.get("called") or f"the {room['name'].lower()}")


def at(room: Tree) -> str:
    return str(room.get("at") or f"in {called(room)}")


def toward(way: str) -> str:
    return {"up": "above you", "down": "below you"}.get(way, f"to the {way}")


def nook_in(room: Tree, hidden: str, place: str) -> Tree:
    """The room's last detail, as a thing that can be searched."""
    names, text = list(room["details"].items())[-1]
    name, *aka = names.split(", ")
    found = [f"You feel about {room['nook']}, and your fingers close on something.", {"reveal": hidden}]
    search = {"if": f"{hidden} is hidden", "then": found, "else": "There is nothing more to find."}
    return {
        "name": name,
        "aka": aka,
        "in": place,
        "is": ["scenery"],
        "text": [text, {"if": f"{hidden} is hidden", "then": room["tell"]}],
        "actions": {"search, look in, look under, look behind, move, open, dig": [search]},
    }


def furnished(id: str, rooms: dict[str, Tree], plan: Plan, slots: dict[str, Any], lots: Lots) -> Tree:
    room, paths = rooms[id], plan.chart.paths(plan.chart.start)
    details = list(room["details"].items())
    nook = [details.pop()[0]] if id in (plan.places[price] for price in PRICES.values()) else []
    exits: Tree = {}
    sentences, plain = [], {}
    for way, other in plan.chart.exits[id].items():
        here = slots | {"way": toward(way), "other": called(rooms[other])}
        door, onward = plan.door_between(id, other), len(paths[other]) > len(paths[id])
        exits[way] = {"to": other, "door": door} if door else other
        names = called(rooms[other]).removeprefix("the ")
        if door:
            sentences.append(fill(f"<{door}-{'ahead' if onward else 'behind'}>", here))
        elif onward:
            sentence, glimpsed = rooms[other]["glimpse"]
            sentences.append(fill(sentence, here))
            names += f", {glimpsed}"
        else:
            plain[way] = called(rooms[other])
        if not (door and onward):
            details.append((names, fill("<way-detail>", here)))
    if id != plan.chart.start:
        details.append(("walls, wall, floor, ceiling", fill("<surroundings>", slots)))
    text = f"{room['text'].strip()}\n\n{' '.join([*sentences, *_ways_back(plain, lots)])}"
    kept = {key: value for key, value in room.items() if key not in _THEME_ONLY}
    return kept | {
        "aka": ["room"],
        "text": text,
        "details": _distinct(details, nook),
        "exits": exits | room.get("exits", {}),
    }


def _ways_back(ways: dict[str, str], lots: Lots) -> list[str]:
    """One sentence for all the exits that lead no deeper."""
    if not ways:
        return []
    (way, other), *rest = ways.items()
    line = chosen(frame("story")["lines"]["way-across" if rest else "way-back"], lots)
    sentence = fill(line, {"way": toward(way), "other": other}).removesuffix(".")
    clauses = [sentence, *(f"{name} {toward(direction)}" for direction, name in rest)]
    return [f"{', '.join(clauses[:-1])}, and {clauses[-1]}." if rest else f"{sentence}."]


def _distinct(details: list[tuple[str, str]], reserved: list[str]) -> dict[str, str]:
    """Each name stays with the first detail that has it."""
    used, kept = [name for names in reserved for name in names.split(", ")], {}
    for names, text in details:
        if fresh := [name for name in dict.fromkeys(names.split(", ")) if name not in used]:
            kept[", ".join(fresh)] = text
            used += fresh
    return kept
