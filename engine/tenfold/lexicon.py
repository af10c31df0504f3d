"""The words of the command language, shared by the parser and the adventure loader.

A pattern is a row of elements. `put|place` offers alternatives, `out_of` is two words, and a final
`?` makes an element optional. Capitals are slots: X and Y are nouns, XS is a list of them, FROM is
where X is to be found, DIR is a direction and TEXT is any words.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import msgspec
import yaml

from tenfold.resources import bundled

YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar stays text

NOUN_SLOTS = ("X", "XS", "Y", "FROM")
SLOTS = (*NOUN_SLOTS, "DIR", "TEXT")

WORD = re.compile(r"(?<!\w)-?\d+(?:\.\d+|%)|(?<!\w)-\d+|\w+(?:['’](?!s\b)\w+)*|['’]s\b|[,.;]", re.IGNORECASE)


def fold(word: str) -> str:
    """A word without its letter case, accents or curly apostrophes."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.replace("’", "'").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_of(text: str) -> tuple[str, ...]:
    return tuple(word for word in WORD.findall(fold(text)) if word not in (",", ".", ";"))


class Element(NamedTuple):
    """A slot, or else the phrases that may stand here."""

    slot: str
    phrases: tuple[tuple[str, ...], ...] = ()


class Pattern(NamedTuple):
    """One way to say a verb, or an ability."""

    verb: str
    elements: tuple[Element, ...]
    ability: str = ""


class Verb(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of `grammar/verbs/`; `everyday.yaml` explains the fields."""

    say: tuple[str, ...]
    kin: tuple[str, ...] = ()
    effort: str = "act"
    meta: bool = False
    holds: str = ""
    reply: str = ""
    person: str = ""
    alone: str = ""


class Words(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`grammar/words.yaml`, which explains the fields."""

    directions: dict[str, tuple[str, ...]]
    classes: dict[str, tuple[str, ...]]
    articles: frozenset[str]
    ordinals: tuple[str, ...]
    numbers: tuple[str, ...]
    preambles: tuple[str, ...]
    fillers: frozenset[str]
    yourself: frozenset[str]
    here: frozenset[str]


def compile_pattern(verb: str, source: str, ability: str = "") -> Iterator[Pattern]:
    """One pattern for each way of keeping or leaving out the optional elements."""
    choices: list[list[Element | None]] = []
    for part in source.split():
        name = part.removesuffix("?")
        phrases = tuple(tuple(phrase.split("_")) for phrase in name.split("|"))
        element = Element(name) if name in SLOTS else Element("", phrases)
        choices.append([None, element] if part.endswith("?") else [element])
    for elements in product(*choices):
        yield Pattern(verb, tuple(filter(None, elements)), ability)


def read_data(pattern: str) -> list[Any]:
    """The YAML files under `grammar/` that match a glob, in order of name."""
    return [yaml.load(path.read_bytes(), YAML_LOADER) for path in sorted(bundled("grammar").glob(pattern))]


WORDS = msgspec.convert(read_data("words.yaml")[0], Words)
VERBS = {
    name: msgspec.convert(verb, Verb, strict=False) for file in read_data("verbs/*.yaml") for name, verb in file.items()
}
PATTERNS = [p for name, verb in VERBS.items() for source in verb.say for p in compile_pattern(name, source)]
DIRECTIONS = {word: name for name, words in WORDS.directions.items() for word in (name, *words)}


@cache
def verb_names() -> dict[str, str]:
    """Every phrase by which an author may name a verb: `grab`, `pick up`, `look under`."""
    names = {name: name for name, verb in VERBS.items() if not verb.meta}
    for pattern in sorted(PATTERNS, key=lambda pattern: len(pattern.elements)):
        if not VERBS[pattern.verb].meta:
            for phrases in product(*(element.phrases for element in pattern.elements if element.phrases)):
                names.setdefault(" ".join(word for phrase in phrases for word in phrase), pattern.verb)
    names.pop("", None)
    return names
