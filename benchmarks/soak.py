"""Play random and half-sensible lines over every bundled adventure and ruleset, and fuzz the readers between games.

python benchmarks/soak.py [--lines 1000000] [--seconds N] [--cores N] [--seed 1]

Game N depends only on N, so `--seed N --games 1` plays it again. Each core prints each kind of fault once.
"""

import argparse
import gc
import json
import os
import re
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import fuzzing
from fuzzing import ODDITIES, Broken, garbled, require
from msgspec.structs import replace

from tenfold import Game
from tenfold.author import walkthrough
from tenfold.author.random_play import sensible_command
from tenfold.core.text import printable
from tenfold.core.turn import HERO
from tenfold.lexicon import DIRECTIONS, VERBS
from tenfold.parser.parser import Parser
from tenfold.session import heroes, homecoming, library, setup
from tenfold.session.folder import SaveFolder
from tenfold.session.reply import Reply
from tenfold.session.setup import Stage
from tenfold.teach.options import options
from tenfold.ui.wizard import random_hero
from tenfold.world import play, sight, things, trade
from tenfold.world.records import CONTENTS, FIGHT, PLACE

LENGTH = 400  # lines in one game
PATIENCE = 60  # lines, after which a fallen hero must be up or the story over
REPORT_EVERY = 50_000  # lines

SEARCHING = ("hint", "rewind", "advise")  # each can take as long as a hundred other lines, so they are typed less
EVERYDAY = [name for name in VERBS if name not in SEARCHING]


class Typist:
    """Thinks of lines: some from what is in view, some from the lexicon, some from a walkthrough, and some nonsense."""

    def __init__(self, game: Game, route: list[str], whim: Random) -> None:
        self.game, self.route, self.whim = game, route[::-1], whim
        self.keenness = whim.choice((0, 0.1, 0.6))  # to follow the route
        self.offered: list[str] = []

    def line(self) -> str:
        game, whim, luck = self.game, self.whim, self.whim.random()
        if (question := game.question) and luck < 0.85:
            return whim.choice(["", "1", "2", "3", "yes", "no", *(choice.label for choice in question.choices)])
        if play.is_over(game.view) and luck < 0.7:
            return whim.choice(["undo", "undo", "undo. undo. undo", "undo. undo. undo", "restart"])
        if self.route and whim.random() < self.keenness:
            return self.route.pop()
        if luck < 0.25:
            return sensible_command(game, whim)
        if luck < 0.45:
            return self._offered()
        line = self._ability() if luck < 0.53 else self._verb()
        if (luck := whim.random()) < 0.7:
            return line
        if luck < 0.78:
            return " ".join(line.split()[: whim.randint(1, 4)])
        if luck < 0.9:
            return garbled(line, whim)
        return f"{line}. {self.line()}" if luck < 0.98 else " ".join(whim.choices([*line.split(), *ODDITIES], k=5))

    def _offered(self) -> str:
        """One of the game's own suggestions. They are drawn three at a time, so some are stale."""
        if not self.offered:
            rows = options(self.game.view).rows  # the last is of questions for the GM, which are among the verbs
            self.offered = [self.whim.choice(row[1].split(", ")) for row in self.whim.choices(rows[:-1] or rows, k=3)]
        return self.offered.pop()

    def _ability(self) -> str:
        view = self.game.view
        return self._loosely(self.whim.choice(view.rules.actor(view, HERO).features or [view.rules.attack]).name)

    def _verb(self) -> str:
        whim = self.whim
        verb = whim.choice(SEARCHING if whim.random() < 0.002 else EVERYDAY)
        if whim.random() < 0.2 or not VERBS[verb].say:
            return self._loosely(verb)
        parts = (part for part in whim.choice(VERBS[verb].say).split() if part[-1] != "?" or whim.random() < 0.5)
        return " ".join(self._filled(part.removesuffix("?")) for part in parts)

    def _filled(self, part: str) -> str:
        """Words for one part of a verb's pattern."""
        if part == "DIR":
            return self.whim.choice(list(DIRECTIONS))
        if part == "TEXT" and self.whim.random() < 0.5:
            return self._ability()
        return self._noun() if part.isupper() else self.whim.choice(part.split("|")).replace("_", " ")

    def _loosely(self, verb: str) -> str:
        """With nouns, whether or not it takes them."""
        words = [verb, self._noun(), self.whim.choice(["on", "to", "with", "in"]), self._noun()]
        return " ".join(words[: self.whim.choice((1, 2, 2, 4))])

    def _noun(self) -> str:
        view, whim = self.game.view, self.whim
        if (luck := whim.random()) < 0.05:
            return whim.choice(["it", "them", "all", "him", "her", "me"])
        holder = whim.choice([HERO, things.here(view), things.here(view)])
        name = things.entity(view, whim.choice([HERO, *things.within(view, holder)])).name
        return name.split()[-1] if luck < 0.3 else name  # one word may fit several things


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


def may_be_a_chain(game: Game, line: str) -> bool:
    """If so, the commands before its refusal stand. `s s` is one."""
    return bool(re.search(r"[^\w ]|then|and", line) or Parser(game.view).split(game.view, line)[1])


def check_save(game: Game) -> None:
    """A twin loaded from a save saves the same, and always has something to do."""
    path = game.save("soak")
    twin = Game(game.stage, load=path)
    require(twin.save("twin").read_bytes() == path.read_bytes(), "a save loses nothing")
    waited = False
    for attempt in range(PATIENCE):
        view, question = twin.view, twin.question
        if not question and (play.is_over(view) or (waited and not view.rules.is_down(view, HERO))):
            return
        if question:
            ways_out = ("", "1") if question.default is not None else ("1", "no", "cancel", "no idea")
            twin.send(ways_out[attempt % len(ways_out)])
        elif waited:  # the hero is down, and some rules leave it to the player when to give in, or go to bed
            for line in ("yield", "rest", "sleep", "wait"):
                if twin.send(line).status != "refused":
                    break
        else:
            waited = twin.send("wait").status in ("done", "question") or bool(sight.ways(view))
    raise Broken("there is always something to do")


def check_hero(game: Game) -> None:
    """A hero who goes home can set out again."""
    if game.send("keep hero").status == "done":
        Game(game.stage, hero=game.keep_hero())


@dataclass
class Tally:
    done: Counter[str] = field(default_factory=Counter)
    statuses: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    lines: Counter[tuple[str, str]] = field(default_factory=Counter)  # by adventure and ruleset
    reached: set[tuple[str, str, str]] = field(default_factory=set)  # an adventure, and a room or ending in it
    reachable: set[tuple[str, str, str]] = field(default_factory=set)
    slowest: tuple[float, str] = (0, "")
    seconds: float = 0  # of processor time

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.done + other.done,
            self.statuses + other.statuses,
            self.faults + other.faults,
            self.lines + other.lines,
            self.reached | other.reached,
            self.reachable | other.reachable,
            max(self.slowest, other.slowest),
            self.seconds + other.seconds,
        )

    def __str__(self) -> str:
        rows = []
        for name in sorted({name for name, _ in self.lines}):
            played = ", ".join(f"{n:,} {rules}" for (id, rules), n in sorted(self.lines.items()) if id == name)
            reached, reachable = (Counter(kind for id, kind, _ in each if id == name) for each in self.coverage)
            seen = ", ".join(f"{reached[kind]} of {most} {kind}" for kind, most in sorted(reachable.items()))
            rows.append(f"{name}: {played}; {seen}")
        rows += [_listed(self.statuses), f"The slowest line took {self.slowest[0]:.2f} s: {self.slowest[1]}"]
        rows += [f"{_listed(self.done)}, in {self.seconds:.0f} s of processor time"]
        return "\n".join(rows + ([f"{number} x {kind}" for kind, number in self.faults.items()] or ["No faults."]))

    @property
    def coverage(self) -> tuple[set[tuple[str, str, str]], ...]:
        return self.reached & self.reachable, self.reachable


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{number:,} {what}" for what, number in counts.most_common())


class Soak:
    """One core's share."""

    def __init__(self, scratch: Path, lines: int, seconds: float) -> None:
        self.scratch, self.lines, self.deadline = scratch, lines, time.monotonic() + seconds
        self.tally = Tally()
        self.stages: list[Stage] = []
        for each in library.listings():  # copies, since `record` and the fuzzing write there
            folder = shutil.copytree(each.path.parent, scratch / each.id)
            self.stages += [setup.prepare(folder, name) for name in each.rules]
        self.casts = {stage.rules.id: list(heroes.pregenerated(stage.rules)) for stage in self.stages}
        self.fixtures = {name: setup.prepare(fuzzing.FIXTURES, name) for name in self.casts}
        self.routes = [[walkthrough.load(path, each) for path in walkthrough.files_of(each)] for each in self.stages]
        for stage in self.stages:
            self.tally.reachable |= {(stage.id, "rooms", id) for id in stage.adventure.rooms}
            self.tally.reachable |= {(stage.id, "endings", id) for id in stage.adventure.endings}
        gc.freeze()  # or the collector would go through every adventure again and again

    @property
    def is_over(self) -> bool:
        return self.tally.done["lines"] >= self.lines or time.monotonic() > self.deadline

    @contextmanager
    def watching(self, what: Callable[[], str]) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            at = traceback.extract_tb(error.__traceback__)[-1]
            kind = str(error) if isinstance(error, Broken) else f"{type(error).__name__} at {at.filename}:{at.lineno}"
            self.tally.faults[kind] += 1
            if self.tally.faults[kind] == 1:
                print(f"\n{what()}\n{traceback.format_exc(limit=-6)}", flush=True)

    def game(self, seed: int) -> None:
        whim, place, typed = Random(seed), seed % len(self.stages), [""]
        stage, save = self.stages[place], ""
        routes = [each for each in self.routes[place] if each.walkthrough.is_for(stage.rules.id)]
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            os.environ["TENFOLD_SAVES"] = folder
            hero = whim.choice(whim.choice([self.casts[stage.rules.id], list(stage.adventure.heroes) or [""]]))
            if whim.random() < 0.25:
                hero = homecoming.keep(random_hero(stage.rules, seed, "Rolled"), SaveFolder()).stem
            about = f"Game {seed}: {stage.id}, {stage.rules.id}, {hero}"
            with self.watching(lambda: f"{about}, after {typed[-6:]}"):
                typist = started(whim.choice(routes), stage, hero, seed, whim)
                self.play(typist, typed, about)
                check_hero(typist.game)
                save = typist.game.save("last").read_text("utf-8")
            for path in set(walkthrough.files_of(stage)) - {each.path for each in self.routes[place]}:
                path.unlink()  # it was recorded
            fixture = self.fixtures[stage.rules.id]
            for case in fuzzing.cases(stage, fixture, save, Path(folder, "fuzzed.yaml"), whim) if save else ():
                self.tally.done[case.reader] += 1
                with self.watching(partial("{}, fuzzing {}".format, about, case.reader)):
                    case.run()

    def play(self, typist: Typist, typed: list[str], about: str) -> None:
        tally, game = self.tally, typist.game
        name, rules = game.stage.id, game.stage.rules.id
        for number in range(1, LENGTH + 1):
            if self.is_over:
                return
            typed.append(line := typist.line())
            before = None if game.asking else dict(game.view.layers[0])
            tally.done["lines"] += 1
            tally.lines[name, rules] += 1
            start = time.process_time()
            reply = game.send(line)
            if (seconds := time.process_time() - start) > tally.slowest[0]:
                tally.slowest = seconds, f"{line!r} ({about})"
            tally.statuses[reply.status] += 1
            tally.reached |= {(name, "rooms", reply.room), (name, "endings", reply.ending or "")}
            check_world(game, reply)
            if before and reply.status in ("refused", "unknown"):
                require(game.view.layers[0] == before or may_be_a_chain(game, line), "a refusal changes nothing")
            if not number % 50:
                check_save(game)
                game.suggest(garbled(line, typist.whim))


def started(filed: walkthrough.Filed, stage: Stage, hero: str, seed: int, whim: Random) -> Typist:
    """Most games first follow some of a walkthrough, or as much of that as this hero and these dice allow."""
    steps = filed.walkthrough.steps
    stop = whim.choice((0, len(steps), *whim.choices(range(len(steps)), k=3)))
    route = [step.do for step in steps[stop:] if step.do]
    if not stop:
        return Typist(Game(stage, hero=hero or None, seed=seed, dice="ask" if whim.random() < 0.1 else ()), route, whim)
    player = walkthrough.Player(
        filed._replace(walkthrough=replace(filed.walkthrough, steps=steps[:stop], hero=hero, seed=seed, ending="")),
        stage,
    )
    for _ in islice(player.failures(), 4):  # a slip or two need not end the way
        pass
    return Typist(player.game, route, whim)


def share(limits: argparse.Namespace, core: int) -> Tally:
    """Games are dealt to the cores in turn."""
    last = limits.seed + (limits.games or sys.maxsize - limits.seed)
    with tempfile.TemporaryDirectory() as scratch:
        soak = Soak(Path(scratch), len(range(core, limits.lines, limits.cores)), limits.seconds)
        for games, seed in enumerate(range(limits.seed + core, last, limits.cores), 1):
            if soak.is_over:
                break
            soak.game(seed)
            soak.tally.done["games"] += 1
            if not games % (REPORT_EVERY // LENGTH):
                print(f"Core {core + 1} has played {soak.tally.done['lines']:,} lines.", flush=True)
    soak.tally.seconds = time.process_time()
    return soak.tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lines", type=int, default=1_000_000)
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after this long")
    parser.add_argument("--games", type=int, help="stop after this many")
    parser.add_argument("--seed", type=int, default=1, help="the number of the first game")
    parser.add_argument("--cores", type=int, default=1)
    limits = parser.parse_args()
    with ProcessPoolExecutor(max(1, limits.cores - 1)) as others:
        shares = others.map(partial(share, limits), range(1, limits.cores))
        total = sum(shares, share(limits, 0))
    print(total)
    sys.exit(bool(total.faults))


if __name__ == "__main__":
    main()
