"""What the player might type next. It offers only what is in view, and what the hero can do."""

from collections.abc import Iterator
from typing import NamedTuple

from tenfold.core.features import Ability
from tenfold.core.state import View
from tenfold.core.timers import UNLISTED
from tenfold.core.turn import HERO
from tenfold.lexicon import VERBS
from tenfold.world import sight, things


class Suggestion(NamedTuple):
    """`text` replaces the last `replaces` characters typed."""

    text: str
    replaces: int
    note: str = ""


def suggestions(view: View, typed: str) -> list[Suggestion]:
    command = typed.lower().rpartition(".")[2].rpartition(" then ")[2].lstrip()
    starts = [0, *(at + 1 for at, letter in enumerate(command) if letter == " ")]
    found: dict[str, Suggestion] = {}
    for start in starts:
        begun = command[start:]
        if found and not begun:
            break
        for text, note in _nouns(view) if start else _verbs(view):
            words = text.lower().split()
            if any(" ".join(words[at:]).startswith(begun) for at in range(len(words) if start else 1)):
                found.setdefault(text, Suggestion(text, len(begun), note))
        if start and command[:start].split()[-1] in ("on", "to", "use", "cast", "rules"):
            for text, note in _abilities(view):
                if begun and text.startswith(begun):
                    found.setdefault(text, Suggestion(text, len(begun), note))
    return list(found.values())


def _abilities(view: View) -> Iterator[tuple[str, str]]:
    for feature in view.rules.actor(view, HERO).features:
        if isinstance(feature, Ability) and UNLISTED not in feature.tags:
            yield feature.name.lower(), feature.summary


def _verbs(view: View) -> Iterator[tuple[str, str]]:
    yield from _abilities(view)
    yield from ((direction, "") for direction in sight.exits(view))
    yield from ((name, "") for name in VERBS if name not in ("put in", "put on", "look toward"))
    yield "put", ""
    if view.rules.pools:
        yield "spend", ""


def _nouns(view: View) -> Iterator[tuple[str, str]]:
    yield from ((things.entity(view, id).name, "") for id in sight.scope(view) if id != HERO)
    yield from ((direction, "") for direction in sight.exits(view))
