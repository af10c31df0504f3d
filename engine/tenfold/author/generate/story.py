"""Putting an adventure together: one part from each of a theme's tables, set in the frames, on a new map."""

from itertools import groupby
from typing import Any, NamedTuple

from tenfold.author.generate import rooms, themes
from tenfold.author.generate.lots import Lots
from tenfold.author.generate.plan import PRICES, Plan, draw_plan
from tenfold.author.generate.slots import chosen, fill, the
from tenfold.author.generate.themes import Tree, merged

_CAST = ("things", "people")
_TIMES = {1: "", 2: " twice", 3: " three times"}


class Story(NamedTuple):
    """`adventure` is in the public format, and so is each of the `walkthroughs`, which are named for their endings."""

    seed: int
    theme: str
    adventure: Tree
    walkthroughs: dict[str, Tree]

    @property
    def plot(self) -> str:
        """Each plot has a lair of its own, and is known by it."""
        return str(self.adventure["rooms"]["lair"]["name"])


def compose(seed: int, theme_name: str | None = None) -> Story:
    theme_name = theme_name or Lots(seed, "theme").pick(themes.names())
    theme, lots = themes.load(theme_name), Lots(seed, f"{theme_name}/words")
    draft = _draft(theme, Lots(seed, f"{theme_name}/parts"))
    slots = {name: chosen(line, lots) for name, line in draft["lines"].items()} | draft.get("scripts", {})
    plan = draw_plan(theme, slots.get("gate-way"), Lots(seed, f"{theme_name}/map"))

    adventure = draft["adventure"]
    known = theme["entrance"] | theme["outer"] | theme["inner"] | adventure["rooms"]
    used = {id: known[id] for id in plan.chart.paths(plan.chart.start)}
    adventure = merged(adventure, _placements(adventure, used, plan))
    slots |= {"seed": str(seed), "start": plan.chart.start}
    slots |= _facts(adventure, used, plan, slots)
    adventure["rooms"] = {id: rooms.furnished(id, used, plan, slots, lots) for id in used}
    adventure["complications"] = theme["complications"]
    return Story(seed, theme_name, fill(adventure, slots), fill(_walkthroughs(plan, draft["route"]), slots))


def _walkthroughs(plan: Plan, route: dict[str, list[str]]) -> dict[str, Tree]:
    approach, finish = plan.approach(route), plan.finish(route)
    steps: dict[str, list[str | Tree]] = {
        "mercy": ["show <token.name> to <villain.name>", *finish],
        "victory": [{"do": "attack <villain.name>", "dice": "lucky", "until": "villain is defeated"}, *finish],
        "bought": [{"do": "take <bribe.name>", "answer": "accept"}],
    }
    return {ending: {"steps": [*approach, *rest], "ending": ending} for ending, rest in steps.items()}


def _draft(theme: Tree, lots: Lots) -> Tree:
    """In a part, a mapping adds to the room, thing or person of that id, and anything else is a line."""
    draft = themes.frame("story")
    for table in theme["tables"].values():
        for key, value in lots.pick(table).items():
            if key == "frame":
                draft = merged(draft, themes.frame(value))
            elif isinstance(value, dict):
                section = next(name for name in ("rooms", *_CAST) if key in draft["adventure"][name])
                draft = merged(draft, {"adventure": {section: {key: value}}})
            else:
                draft = draft | {"lines": draft["lines"] | {key: value}}
    return draft


def _placements(adventure: Tree, used: dict[str, Tree], plan: Plan) -> Tree:
    placed = {
        section: {id: {"in": room} for id, room in plan.places.items() if id in adventure[section].keys() - plan.doors}
        for section in _CAST
    }
    things: Tree = placed["things"]
    for need, keeper in plan.keepers.items():
        if price := PRICES.get(keeper):
            room = plan.places[price]
            things[need]["in"] = keeper
            things[price]["is"] = ["hidden"]
            things[f"{price}-nook"] = rooms.nook_in(used[room], price, room)
    return placed


def _facts(adventure: Tree, used: dict[str, Tree], plan: Plan, lines: dict[str, Any]) -> dict[str, str]:
    """The slots that tell the truth about this map."""
    facts = {id: rooms.called(used[id]) for id in adventure["rooms"]}
    paths = plan.chart.paths(plan.chart.start, (plan.places["pest"], plan.places["prowler"]))
    for id, entity in (adventure["things"] | adventure["people"]).items():
        name = fill(entity["name"], lines)
        facts |= {id: the(name), f"{id}.name": name}
    for id, room in plan.places.items():
        facts |= {f"{id}.at": rooms.at(used[room]), f"{id}.room-id": room}
        if room in paths:
            facts[f"{id}.way"] = _directions(paths[room])
    for door, far in plan.doors.items():
        facts[f"{door}.side"] = rooms.toward(plan.chart.paths(plan.places[door])[far][0])
    for need, keeper in plan.keepers.items():
        facts |= {f"{need}.{kind}": f"<{keeper}-{kind}>" for kind in ("rumour", "aside", "nudge", "answer")}
        facts |= {f"{keeper}.holds": f"<{need}>", f"{keeper}.holds-name": f"<{need}.name>", f"{keeper}.holds-id": need}
    return facts


def _directions(path: list[str]) -> str:
    legs = [(way, len(list(run))) for way, run in groupby(path)]
    return ", then ".join(way + _TIMES.get(steps, f" {steps} times") for way, steps in legs)
