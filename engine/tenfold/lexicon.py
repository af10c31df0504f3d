"""The words of the command language, shared by the parser and the adventure loader.

A pattern is a row of elements. `put|place` offers alternatives, `out_of` is two words, and a final
`?` makes an element optional. Capitals are slots: X and Y are nouns, XS is a list of them, FROM is
where X is to be found, DIR is a direction and TEXT is any words.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise, product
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
    """One way to say a verb, or an ability. A `borrowed` one was made from a plainer verb's."""

    verb: str
    elements: tuple[Element, ...]
    ability: str = ""
    borrowed: bool = False

    @property
    def is_unlinked(self) -> bool:
        """Whether it has two slots side by side."""
        return any(one.slot and other.slot for one, other in pairwise(self.elements))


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
    cases: dict[str, str] = {}
    far: bool = False
    risky: bool = False
    defers: bool = False


class Family(Verb, frozen=True, forbid_unknown_fields=True):
    """An entry of `grammar/families.yaml`, which explains the fields."""

    verbs: str = ""

    def sayings(self, phrase: str) -> tuple[str, ...]:
        word = phrase.replace(" ", "_")
        return tuple(" ".join(word if part == "V" else part for part in source.split()) for source in self.say)

    def member(self, phrase: str) -> Verb:
        def worded(template: str) -> str:
            return template.replace("{verb}", re.sub(r"\bmy(?=self\b|\b)", "your", phrase))

        replies = (worded(self.reply), worded(self.person), worded(self.alone))
        cases = {kind: worded(template) for kind, template in self.cases.items()}
        return Verb(self.sayings(phrase), self.kin, self.effort, False, self.holds, *replies, cases, defers=self.defers)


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
    adverbs: frozenset[str]
    afterthoughts: tuple[str, ...]
    particles: frozenset[str]
    prepositions: frozenset[str]
    questions: frozenset[str]
    minor: frozenset[str]
    untelling: frozenset[str]
    subjects: tuple[tuple[str, ...], ...]
    ambient: frozenset[str]
    alike: tuple[frozenset[str], ...]
    roles: dict[str, frozenset[str]]
    kinds: dict[str, frozenset[str]]


def compile_pattern(verb: str, source: str, ability: str = "") -> Iterator[Pattern]:
    """One pattern for each way of keeping or leaving out the optional elements."""
    choices: list[list[Element | None]] = []
    for part in source.split():
        element = _element(part.removesuffix("?"))
        choices.append([None, element] if part.endswith("?") else [element])
    for elements in product(*choices):
        yield Pattern(verb, tuple(filter(None, elements)), ability)


@lru_cache(maxsize=1024)
def _element(name: str) -> Element:
    return Element(name) if name in SLOTS else Element("", tuple(tuple(each.split("_")) for each in name.split("|")))


class Heads:
    """Patterns by their first word. Each is compiled only once that word has been typed."""

    def __init__(self, verbs: Mapping[str, Verb] | None = None) -> None:
        self.sources: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        self._compiled: dict[str, tuple[Pattern, ...]] = {}
        for name, verb in (verbs or {}).items():
            for source in verb.say:
                self.add(name, source)

    def add(self, verb: str, source: str, ability: str = "") -> None:
        entry = verb, source, ability
        for word in dict.fromkeys(_first_words(source)):
            self.sources[word].append(entry)

    def sources_at(self, word: str) -> list[tuple[str, str, str]]:
        return self.sources[word]

    def at(self, word: str) -> tuple[Pattern, ...]:
        if word in self.sources and word not in self._compiled:
            patterns = (pattern for source in self.sources_at(word) for pattern in compile_pattern(*source))
            self._compiled[word] = tuple(filter(None, (_starting(pattern, word) for pattern in patterns)))
        return self._compiled.get(word, ())


def _first_words(source: str) -> Iterator[str]:
    for part in source.split():
        name = part.removesuffix("?")
        yield from DIRECTIONS if name == "DIR" else (phrase.partition("_")[0] for phrase in name.split("|"))
        if name == part:
            return


def _starting(pattern: Pattern, word: str) -> Pattern | None:
    """A pattern without the openings that do not start with this word; None if none does."""
    if not pattern.elements or pattern.elements[0].slot:
        return pattern if pattern.elements and word in DIRECTIONS else None
    phrases = tuple(phrase for phrase in pattern.elements[0].phrases if phrase[0] == word)
    return pattern._replace(elements=(Element("", phrases), *pattern.elements[1:])) if phrases else None


def read_data(pattern: str) -> list[Any]:
    """The YAML files under `grammar/` that match a glob, in order of name."""
    return [yaml.load(path.read_bytes(), YAML_LOADER) for path in sorted(bundled("grammar").glob(pattern))]


WORDS = msgspec.convert(read_data("words.yaml")[0], Words)
VERBS = {
    name: msgspec.convert(verb, Verb, strict=False) for file in read_data("verbs/*.yaml") for name, verb in file.items()
}
DIRECTIONS = {word: name for name, words in WORDS.directions.items() for word in (name, *words)}
HEADS = Heads(VERBS)


@cache
def rare_verbs() -> dict[str, Family]:
    """The long tail, each with its family. It is read only when the everyday verbs are not enough."""
    families = msgspec.convert(read_data("families.yaml")[0], dict[str, Family], strict=False).values()
    members = ((phrase.strip(), family) for family in families for phrase in family.verbs.split(","))
    return {phrase: family for phrase, family in members if phrase not in VERBS}


class _RareHeads(Heads):
    """A family's sayings, which all start with the verb, are spelt out only when it is typed. There are thousands."""

    def __init__(self) -> None:
        super().__init__()
        self.sources.update((phrase.partition(" ")[0], []) for phrase in rare_verbs())

    def sources_at(self, word: str) -> list[tuple[str, str, str]]:
        members = ((phrase, family) for phrase, family in rare_verbs().items() if phrase.partition(" ")[0] == word)
        sayings = [(phrase, source, "") for phrase, family in members for source in family.sayings(phrase)]
        return sayings + self.sources[word]


@cache
def rare_heads() -> Heads:
    heads = _RareHeads()
    for verb, sources in read_data("synonyms.yaml")[0].items():
        for source in sources:
            heads.add(verb, source)
    return heads


@lru_cache(maxsize=256)
def find_verb(name: str) -> Verb | None:
    if name in VERBS:
        return VERBS[name]
    return family.member(name) if (family := rare_verbs().get(name)) else None


def _plainness(pattern: Pattern) -> tuple[bool, int]:
    """Of the patterns that share a name, the least has it: `get` is `get X`, not `get DIR`."""
    first = pattern.elements[0].phrases[:1]
    return first != ((pattern.verb,),) and Element("DIR") in pattern.elements, len(pattern.elements)


@cache
def _names_from(heads: Heads, word: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for pattern in sorted(heads.at(word), key=_plainness):
        verb = find_verb(pattern.verb)
        if verb and not verb.meta and pattern.elements[0].phrases:
            for phrases in product(*(element.phrases for element in pattern.elements if element.phrases)):
                names.setdefault(" ".join(word for phrase in phrases for word in phrase), pattern.verb)
    names.pop("", None)
    return names


class _VerbNames(Mapping[str, str]):
    """Works out only the phrases that are asked for, since there are thousands."""

    def __getitem__(self, phrase: str) -> str:
        if phrase in VERBS and not VERBS[phrase].meta:
            return phrase
        word = phrase.partition(" ")[0]
        if name := _names_from(HEADS, word).get(phrase):
            return name
        if any(tuple(phrase.split()) in p.elements[0].phrases for p in HEADS.at(word)):
            raise KeyError(phrase)  # it opens an everyday pattern, which comes before any rare one
        return phrase if phrase in rare_verbs() else _names_from(rare_heads(), word)[phrase]

    def __iter__(self) -> Iterator[str]:
        own: Iterable[str] = (name for name, verb in VERBS.items() if not verb.meta)
        return iter(dict.fromkeys([*own, *(phrase for word in HEADS.sources for phrase in _names_from(HEADS, word))]))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def verb_names() -> Mapping[str, str]:
    """Every phrase by which an author may name a verb: `grab`, `pick up`, `look under`."""
    return _VerbNames()
