"""Speed and memory, beside Tale and Inform 6 under dfrotz, on the same world. docs/performance.md has the method."""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml

COMMANDS = ("look", "take stone", "inventory", "examine stone", "drop stone", "go east")
RUN = 3000  # commands
TENFOLD = [sys.executable, "-m", "tenfold", "play"]

TALE_STORY = """
from tale.story import *

class Story(StoryBase):
    config = StoryConfig()
    config.name, config.author, config.version = "Ring", "Nobody", "1"
    config.supported_modes = {GameMode.IF}
    config.player_name, config.player_gender, config.player_race = "ann", "f", "human"
    config.startlocation_player = config.startlocation_wizard = "ring.start"
    config.zones, config.savegames_enabled = ["ring"], False

    def welcome(self, player):
        return ""
"""
TALE_ZONE = """
from tale.base import Exit, Item, Location

rooms = [Location(f"Room {{n}}", "A bare room.") for n in range({size})]
for n, room in enumerate(rooms):
    room.insert(Item("stone", descr="A grey stone."), None)
    room.add_exits([Exit("east", rooms[(n + 1) % len(rooms)], "A way east.")])
start = rooms[0]
"""


class Usage(NamedTuple):
    seconds: float
    mebibytes: float


def usage(command: list[str], count: int, folder: Path) -> Usage:
    """The processor time and peak memory of a program that is given this many commands, and then quits."""
    typed, shown = folder / "typed.txt", folder / "shown.txt"
    typed.write_text("".join(f"{line}\n" for line in (*islice(cycle(COMMANDS), count), "quit", "y")))
    settings = {"TENFOLD_SAVES": tempfile.mkdtemp(dir=folder), "PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": ""}
    with typed.open() as source, shown.open("w") as sink:
        paced = "tale.main" in command
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE} if paced else {"stdin": source, "stdout": sink}
        child = subprocess.Popen(command, **streams, stderr=sink, cwd=folder, env=os.environ | settings)
        if paced:
            sink.write(_line_by_line(child, count))
        _, _, used = os.wait4(child.pid, 0)
    if shown.read_text().count("A grey stone") < count // len(COMMANDS):
        sys.exit(f"{command} did not play every command:\n{shown.read_text()[-500:]}")
    return Usage(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)


def _line_by_line(child: subprocess.Popen[bytes], count: int) -> str:
    """Tale drops lines that are typed ahead, and never sees the end of its input."""
    assert child.stdin and child.stdout
    replies = []
    for line in (*islice(cycle(COMMANDS), count), ""):
        reply = b""
        while not reply.endswith(b">> ") and (chunk := os.read(child.stdout.fileno(), 1 << 16)):
            reply += chunk
        replies.append(reply.decode())
        os.write(child.stdin.fileno(), f"{line}\n".encode())
    os.kill(child.pid, signal.SIGKILL)
    return "".join(replies)


def tenfold(folder: Path, size: int) -> list[str]:
    rooms = {f"room-{n}": {"text": "A bare room.", "exits": {"east": f"room-{(n + 1) % size}"}} for n in range(size)}
    things = {f"stone-{n}": {"name": "stone", "in": f"room-{n}", "text": "A grey stone."} for n in range(size)}
    path = folder / f"ring-{size}.yaml"
    path.write_text(yaml.safe_dump({"title": "Ring", "start": "room-0", "rooms": rooms, "things": things}))
    return [*TENFOLD, str(path), "--plain", "--seed", "1"]


def tale(folder: Path, size: int) -> list[str]:
    if not find_spec("tale"):
        return []
    (zones := folder / "ring" / "zones").mkdir(parents=True)
    (zones.parent / "story.py").write_text(TALE_STORY)
    (zones / "__init__.py").touch()
    (zones / "ring.py").write_text(TALE_ZONE.format(size=size))
    return [sys.executable, "-m", "tale.main", "--game", str(zones.parent), "--delay", "0"]


def inform(folder: Path, size: int) -> list[str]:
    dfrotz = shutil.which("dfrotz", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not dfrotz or not shutil.which("inform6"):
        return []
    objects = "".join(
        f'Object r{n} "Room {n}" with description "A bare room.", e_to r{(n + 1) % size} has light;\n'
        f'Object -> s{n} "stone" with name \'stone\', description "A grey stone.";\n'
        for n in range(size)
    )
    (folder / "ring.inf").write_text(
        f'Include "parser"; Include "verblib";\n{objects}[Initialise; location = r0;]; Include "grammar";'
    )
    subprocess.run(["inform6", "-v5", "ring.inf"], cwd=folder, check=True, capture_output=True)
    return [dfrotz, "-m", "-q", "ring.z5"]


def report(name: str, command: list[str], folder: Path, count: int = RUN, tries: int = 3) -> None:
    start = min(usage(command, 0, folder) for _ in range(tries + 1))
    run = min(usage(command, count, folder) for _ in range(tries))
    each = (run.seconds - start.seconds) / count * 1000
    print(f"{name:<36}{start.seconds:>8.2f} s{each:>9.2f} ms{run.mebibytes:>8.0f} MiB", flush=True)


def crowded_turn(name: str) -> float:
    """The median time, in milliseconds, of a round against six foes."""
    from tenfold import Game, rules  # not sooner: a child's peak memory starts from its parent's
    from tenfold.session import arena

    stage, times = arena.stage_for(rules.load(name), [arena.PARTNERS["standard"]] * 6), []
    for seed in range(10):
        game = Game(stage, seed=seed)
        for _ in range(4):
            start = time.process_time()
            reply = game.send("no" if game.asking else "wait")
            times += [(time.process_time() - start) * 1000] * (len(reply.text.splitlines()) > 5)
    return median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the comparison at 100 rooms")
    quick = parser.parse_args().quick
    engines: dict[str, Callable[[Path, int], list[str]]] = {"Tenfold": tenfold, "Tale": tale, "dfrotz": inform}
    print(f"{'':<36}{'start':>10}{'a command':>12}{'memory':>12}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for engine, build in engines.items():
            if command := build(folder, 100):
                report(f"{engine}, 100 rooms", command, folder)
            else:
                print(f"{engine} is not installed")
        if quick:
            return
        report("Tenfold, 1,000 rooms", tenfold(folder, 1000), folder, tries=1)
        report("Tenfold, 10,000 rooms", tenfold(folder, 10_000), folder, tries=1)
        report("Tenfold, 100 rooms, 30,000 commands", tenfold(folder, 100), folder, 10 * RUN, tries=1)
        print(
            f"Lightfall, at its first prompt: {usage([*TENFOLD, 'lightfall', '--plain'], 0, folder).mebibytes:.0f} MiB"
        )
    for ruleset in ("simple10", "skyless", "d10"):
        print(f"A round against six foes, {ruleset}: {crowded_turn(ruleset):.0f} ms")


if __name__ == "__main__":
    main()
