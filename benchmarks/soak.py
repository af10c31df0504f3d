"""Play random and half-sensible lines over every bundled adventure and ruleset, and fuzz the readers between games.

python benchmarks/soak.py [--lines 1000000] [--seconds N] [--seed 1]

Game N depends only on N, so `--seed N --games 1` plays it again. Each kind of fault is printed once.
"""

import argparse
import json
import re
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import yaml

from tenfold import Game, TenfoldError
from tenfold.core.text import printable
from tenfold.core.turn import HERO
from tenfold.lexicon import VERBS, YAML_LOADER
from tenfold.session import heroes, library, setup
from tenfold.session.reply import Reply
from tenfold.session.setup import Stage
from tenfold.teach.options import options
from tenfold.world import play, sight, things, trade
from tenfold.world.records import CONTENTS, FIGHT, PLACE

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures" / "format-1"
LENGTH = 200  # lines in one game
PATIENCE = 60  # lines, after which a fallen hero must be up or the story over

ODDITIES = (
    *"\x00\x1b\t\r\n\"'`\\/.,:;!?*&#%@-[]{}()<>|~=é²٣İß😀\u202e\ufeff\u2028",
    *("", " ", "0", "-1", "1e9", "9" * 30, "{what}", "[/b]", "null", "all", "it", "and", "then", "but", "hero"),
)
CONDITION_WORDS = "not and or has in is visited ( ) >= == < 1 -1 drawn money coin chest well bandit hero open defeated"
JSON_VALUES = (None, True, 0, -1, 10**18, 1.5, "", "hero", "road", "bandit", "\x1b[2J", [], [[]], ["x"], {}, {"": 1})


class Broken(Exception):
    """An invariant does not hold."""


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise Broken(invariant)


def garbled(text: str, whim: Random) -> str:
    """With a stretch cut out, repeated, or replaced by something odd."""
    start = whim.randint(0, len(text))
    end = start + whim.choice((0, 1, 1, 3, 12))
    return text[:start] + whim.choice((whim.choice(ODDITIES), "", text[start:end] * 2)) + text[end:]


def mangled(tree: Any, whim: Random) -> Any:
    """Parsed JSON or YAML with one value dropped or replaced."""
    if not tree or not isinstance(tree, dict | list) or whim.random() < 0.08:
        return whim.choice(JSON_VALUES)
    key = whim.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    if whim.random() < 0.1:
        del tree[key]
    else:
        tree[key] = mangled(tree[key], whim)
    return tree


def route_of(stage: Stage, whim: Random) -> list[str]:
    """The commands of a walkthrough, to lead play deep into the adventure."""
    files = sorted((stage.path.parent / "walkthroughs").glob("*.yaml"))
    steps = yaml.load(whim.choice(files).read_bytes(), YAML_LOADER)["steps"] if files else []
    return [str(step.get("do", "look") if isinstance(step, dict) else step) for step in steps]


def next_line(game: Game, whim: Random) -> str:
    view, luck = game.view, whim.random()
    if (question := game.question) and luck < 0.85:
        return whim.choice(["", "1", "2", "3", "yes", "no", *(choice.label for choice in question.choices)])
    if play.is_over(view) and luck < 0.7:
        return whim.choice(["undo", "undo. undo. undo", "restart"])
    noun, other = (things.entity(view, whim.choice([HERO, *sight.scope(view)])).name for _ in range(2))
    if luck < 0.15:
        return whim.choice([*sight.exits(view), "wait"])
    if luck < 0.4:
        rows = options(view).rows  # the last is of questions for the GM, which are slow, and are among the verbs
        return whim.choice(whim.choice(rows[:-1] or rows)[1].split(", "))
    feature = whim.choice(view.rules.actor(view, HERO).features or [view.rules.attack])
    verb = whim.choice([whim.choice(list(VERBS)), feature.name])
    line = whim.choice([verb, f"{verb} {noun}", f"{verb} {noun} {whim.choice(['on', 'to', 'with', 'in'])} {other}"])
    if luck < 0.8:
        return line
    return garbled(line, whim) if luck < 0.95 else f"{line}. {next_line(game, whim)}"


def check_world(game: Game, reply: Reply) -> None:
    view = game.view
    require(reply.text and reply.text == printable(reply.text), "a reply is printable text")
    require(game.asking == (reply.status == "question"), "the status says whether a question is open")
    json.dumps(reply.to_json())
    require(trade.purse(view) >= 0, "the purse is not below nothing")
    for id in [key for layer in view.layers[:-1] for table, key in layer if table is PLACE]:
        require(id not in islice(things.holders(view, id), 100), "nothing is inside itself")
        place = view.get(PLACE, id)
        require(place == PLACE.default or view.get(CONTENTS, place).count(id) == 1, "a thing is listed where it is")
    for who in (HERO, *reply.people):
        require(all(gauge.value <= gauge.most for gauge in view.rules.gauges(view, who)), "no gauge is overfull")
    if (fight := view.get(FIGHT)) and not game.asking and not play.is_over(view):
        require(fight.room == reply.room, "a fight is where the hero is")
    game.standing()


def check_save(game: Game, folder: Path) -> None:
    """A twin loaded from a save saves the same, and always has something to do."""
    path = game.save("soak")
    twin = Game(game.stage, load=path, saves_folder=folder)
    require(twin.save("twin").read_bytes() == path.read_bytes(), "a save loses nothing")
    waited = False
    for attempt in range(PATIENCE):
        view, question = twin.view, twin.question
        if not question and (play.is_over(view) or (waited and not view.rules.is_down(view, HERO))):
            return
        if question:
            ways_out = ("", "1") if question.default is not None else ("1", "no", "cancel", "no idea")
            twin.send(ways_out[attempt % len(ways_out)])
        elif waited:  # the hero is down, and some rules leave it to the player when to give in
            if twin.send("yield").status == "refused":
                twin.send("wait")
        else:
            waited = twin.send("wait").status in ("done", "question") or bool(sight.ways(view))
    raise Broken("there is always something to do")


class Soak:
    def __init__(self, scratch: Path, lines: int, deadline: float) -> None:
        self.scratch, self.lines, self.deadline = scratch, lines, deadline
        self.done: Counter[str] = Counter()
        self.faults: Counter[str] = Counter()
        self.stages = []
        for each in library.listings():  # copies, since `record` writes beside an adventure
            folder = shutil.copytree(each.path.parent, scratch / each.id)
            self.stages += [setup.prepare(folder, name) for name in each.rules]
        self.casts = {stage.rules.id: list(heroes.pregenerated(stage.rules).values()) for stage in self.stages}
        self.fixtures = {name: setup.prepare(FIXTURES, name) for name in self.casts}

    @property
    def is_over(self) -> bool:
        return self.done["lines"] >= self.lines or time.monotonic() > self.deadline

    @contextmanager
    def watching(self, what: Callable[[], str]) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            at = traceback.extract_tb(error.__traceback__)[-1]
            kind = str(error) if isinstance(error, Broken) else f"{type(error).__name__} at {at.filename}:{at.lineno}"
            self.faults[kind] += 1
            if self.faults[kind] == 1:
                print(f"\n{what()}\n{traceback.format_exc(limit=-5)}", flush=True)

    def play(self, seed: int) -> None:
        whim, stage, typed = Random(seed), self.stages[seed % len(self.stages)], [""]
        hero, route = whim.choice(self.casts[stage.rules.id]), route_of(stage, whim)[::-1]
        with (
            tempfile.TemporaryDirectory(dir=self.scratch) as folder,
            self.watching(lambda: f"Game {seed}: {stage.id}, {stage.rules.id}, {hero.name}, after {typed[-6:]}"),
        ):
            game = Game(stage, hero=hero, seed=seed, saves_folder=Path(folder))
            keenness = whim.choice((0, 0.3, 0.9))
            for number in range(1, LENGTH + 1):
                if self.is_over:
                    return
                follows = route and not game.asking and whim.random() < keenness
                typed.append(line := route.pop() if follows else next_line(game, whim))
                before = None if game.asking else dict(game.view.layers[0])
                self.done["lines"] += 1
                check_world(game, reply := game.send(line))
                if before and reply.status in ("refused", "unknown") and not re.search(r"[^\w ]|then|and", line):
                    require(game.view.layers[0] == before, "a refusal changes nothing")
                if not number % 50:
                    check_save(game, Path(folder))
                    game.suggest(garbled(line, whim))

    def fuzz(self, seed: int) -> None:
        """Each reader must refuse what it is given with a `TenfoldError`, or else give a game that plays."""
        whim, path = Random(seed), self.scratch / "fuzzed.yaml"
        stage = whim.choice(list(self.fixtures.values()))
        name, adventure = stage.rules.id, stage.path.read_text("utf-8")
        other = whim.choice([each for each in self.stages if each.id.startswith("learn-")]).path.read_text("utf-8")
        hero, save = ((FIXTURES / f"{name}.{kind}").read_text("utf-8") for kind in ("yaml", "json"))
        words = [whim.choice([*CONDITION_WORDS.split(), whim.choice(ODDITIES)]) for _ in range(whim.randint(1, 6))]
        cases: list[tuple[str, str, dict[str, Any]]] = [
            ("conditions", adventure.replace("in town", json.dumps(" ".join(words))), {}),
            ("conditions", adventure.replace("in town", json.dumps(garbled("not (has coin or drawn > 1)", whim))), {}),
            ("adventures", garbled(whim.choice([adventure, other]), whim), {}),
            ("adventures", json.dumps(mangled(yaml.load(other, YAML_LOADER), whim)), {}),
            ("heroes", garbled(hero, whim), {"rules": name, "hero": path}),
            ("heroes", json.dumps(mangled(yaml.load(hero, YAML_LOADER), whim)), {"rules": name, "hero": path}),
            ("saves", garbled(save, whim), {"load": path}),
            *(("saves", json.dumps(mangled(json.loads(save), whim)), {"load": path}) for _ in range(5)),
        ]
        for reader, text, given in cases:
            path.write_text(text, "utf-8")
            self.done[reader] += 1
            with self.watching(lambda: f"Game {seed}: fuzzing {reader}"), suppress(TenfoldError):  # noqa: B023
                game = Game(stage if given else path, seed=seed, saves_folder=self.scratch, **given)
                send = game.send_or_report if reader == "saves" else game.send  # well formed records can be nonsense
                for line in ("", "n", "attack", "", "sheet", "undo", "restart"):
                    require((said := send(line).text) == printable(said), "a reply is printable text")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after this long")
    parser.add_argument("--games", type=int, help="stop after this many")
    parser.add_argument("--seed", type=int, default=1, help="the number of the first game")
    limits, start = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        soak = Soak(Path(scratch), limits.lines, start + limits.seconds)
        for seed in islice(count(limits.seed), limits.games):
            soak.play(seed)
            if soak.is_over:
                break
            soak.fuzz(seed)
    print(", ".join(f"{number:,} {what}" for what, number in soak.done.items()), f"in {time.monotonic() - start:.0f} s")
    print("\n".join(f"{number} x {kind}" for kind, number in soak.faults.items()) or "No faults.")
    sys.exit(bool(soak.faults))


if __name__ == "__main__":
    main()
