"""Offers the readings of a command: each a pattern of the lexicon, and the tokens that it makes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tenfold.core.features import Ability, Book, Option
from tenfold.core.intents import PERFORM
from tenfold.lexicon import (
    DIRECTIONS,
    HEADS,
    WORDS,
    Element,
    Heads,
    Pattern,
    compile_pattern,
    find_verb,
    rare_heads,
    words_of,
)
from tenfold.parser.loose import loose

Words: TypeAlias = tuple[str, ...]

_CLASSES = {word: name for name, words in WORDS.classes.items() for word in words}
_SPENDING = ("spend", "pay", "use", "put", "burn")
_LINKS = ("on", "to", "for", "into")
_SPENDING_AFTER = ("spending", "spend", "paying")
_SPENDING_A_POOL = ("with", "for", "using")
_INVOKING = ("use", "cast", "do", "perform", "invoke", "activate", "try", "attempt", "conjure", "unleash", "launch")
_PREAMBLES = {tuple(preamble.split()) for preamble in WORDS.preambles}
_LONGEST_PREAMBLE = max(map(len, _PREAMBLES))
_TOOL = (Element("", (("with",), ("using",))), Element("Y"))
_DANGLING = (("about",), ("for",), ("to",))  # `ask the guard about` has stopped short
_POSSESSIVES = ("my", "his", "her", "its", "their")
_ANY_POOL = ("point", "points")


class Token(NamedTuple):
    """A terminal of `commands.lark`, covering the words from `start` up to `end`."""

    type: str
    value: str
    start: int = 0
    end: int = 0


class Candidate(NamedTuple):
    """`wanting` holds the elements of the pattern that the words stopped short of."""

    pattern: Pattern
    tokens: tuple[Token, ...]
    wanting: tuple[Element, ...] = ()


class Lexicon:
    """An adventure's `own` patterns by verb, the everyday verbs, and one ruleset's abilities."""

    def __init__(self, book: Book, pools: tuple[str, ...], own: tuple[tuple[str, str], ...] = ()) -> None:
        self.book = book
        self.pools = (*pools, *_ANY_POOL)
        self.own, self.abilities = Heads(), Heads()
        self._with_rare: dict[str, tuple[Pattern, ...]] = {}
        for verb, source in own:
            self.own.add(verb, source)
        abilities = [feature for feature in book.features.values() if isinstance(feature, Ability)]
        deeds = {option.id: option for each in abilities if each.kind == "deed" for option in each.options}
        self._ability_options: dict[str, tuple[Pattern, ...]] = {
            "": _option_patterns(deeds.values())
        }  # a deed's suit every everyday verb
        for ability in abilities:
            if ability.kind != "deed":
                for source in (*ability.says, *_by_name(ability)):
                    self.abilities.add(PERFORM, source, ability.id)

    def patterns(self, word: str, rare: bool = False) -> tuple[Pattern, ...]:
        """Those that start with a word. The `rare` ones include any verb done with a tool."""
        found = (*self.own.at(word), *HEADS.at(word), *self.abilities.at(word))
        if not rare:
            return found
        if word not in self._with_rare and (found := (*found, *rare_heads().at(word), *self._borrowed(word))):
            tooled = (p._replace(elements=(*p.elements, *_TOOL)) for p in found if _could_take_a_tool(p))
            self._with_rare[word] = (*found, *tooled)
        return self._with_rare.get(word, ())

    def _borrowed(self, word: str) -> Iterator[Pattern]:
        """The patterns of plainer verbs, as this one would start them: `go up X` gives `scurry up X`."""
        for plainer in loose().plainer.get(word, ()):
            every = (*HEADS.at(plainer), *rare_heads().at(plainer))
            lent = [p for p in every if _is_lent(p, plainer)] or [p for p in every if _is_only_a_synonym(p, plainer)]
            for pattern in (*self.own.at(plainer), *lent):
                first, *rest = pattern.elements
                opening = Element("", tuple((word, *phrase[1:]) for phrase in first.phrases))
                yield pattern._replace(elements=(opening, *rest), borrowed=True)

    def candidates(self, words: Words, rare: bool) -> Iterator[Candidate]:
        for start in past_preambles(words):
            if start < len(words):
                yield from self._clauses(words, start, len(words), rare)
                yield from self._spending_first(words, start, rare)
                yield from self._spending_last(words, start, rare)

    def _spending_first(self, words: Words, start: int, rare: bool) -> Iterator[Candidate]:
        amount, at = self._amount(words, start + 1) if words[start] in _SPENDING else ((), 0)
        if amount and at + 1 < len(words) and words[at] in _LINKS:
            head = at + 1 + (words[at + 1] in WORDS.articles)
            for stem in (words[head], *stems(words[head])) if head < len(words) else ():
                for found in self._clauses((*words[:head], stem, *words[head + 1 :]), head, len(words), rare):
                    yield found._replace(tokens=(Token("SPEND", ""), *amount, Token("LINK", ""), *found.tokens))

    def _spending_last(self, words: Words, start: int, rare: bool) -> Iterator[Candidate]:
        for at in range(max(start + 1, len(words) - 3), len(words) - 1):
            amount, end = self._amount(words, at + 1)
            marked = words[at] in _SPENDING_AFTER or (words[at] in _SPENDING_A_POOL and len(amount) == 2)
            if amount and marked and end == len(words):
                for found in self._clauses(words, start, at - (words[at - 1] in (",", "and")), rare):
                    yield found._replace(tokens=(*found.tokens, Token("SPEND", ""), *amount))

    def _amount(self, words: Words, at: int) -> tuple[tuple[Token, ...], int]:
        if at >= len(words) or (number := number_in(words[at])) is None:
            return (), at
        tokens = [Token("NUMBER", str(number))]
        if at + 1 < len(words) and words[at + 1] in self.pools:
            tokens.append(Token("POOL", "" if words[at + 1] in _ANY_POOL else words[at + 1]))
        return tuple(tokens), at + len(tokens)

    def _clauses(self, words: Words, start: int, end: int, rare: bool) -> Iterator[Candidate]:
        for pattern in self.patterns(words[start], rare) if start < end else ():
            yield from self._matches(pattern, words, start, end)
        if start + 1 < end and words[start] in _INVOKING:
            at = start + 1 + (words[start + 1] in WORDS.articles and start + 2 < end)
            for name in dict.fromkeys((start + 1, at)):
                for pattern in self.abilities.at(words[name]):
                    for found in self._matches(pattern, words, name, end):
                        yield found._replace(tokens=(found.tokens[0]._replace(start=start), *found.tokens[1:]))

    def _matches(self, pattern: Pattern, words: Words, start: int, end: int) -> Iterator[Candidate]:
        if pattern.ability not in self._ability_options:
            self._ability_options[pattern.ability] = _option_patterns(self.book.ability(pattern.ability).options)
        for options, stop in _options(self._ability_options[pattern.ability], words, start, end):
            for tokens, wanting in match(pattern.elements, words, start, stop):
                yield Candidate(pattern, (*_with_verb(tokens), *options), wanting)


def number_in(word: str) -> int | None:
    digits = word.removesuffix("%")
    if digits.isascii() and digits.isdecimal() and len(digits) < 10:
        return int(digits)
    return WORDS.numbers.index(word) if word in WORDS.numbers else None


def _by_name(ability: Ability) -> Iterator[str]:
    """The patterns that every ability has. Any of them may follow `use` or `cast`."""
    names = "|".join("_".join(words_of(name)) for name in (ability.name, *ability.aka))
    target = ability.target
    if target.kind != "thing" or target.optional:
        yield names
    if target.kind != "nothing":
        yield (aimed := f"{names} on|at|against|to|toward|into? {'XS' if target.most > 1 else 'X'}")
        if target.kind == "foe":
            yield f"{aimed} with|using Y"


def _option_patterns(options: Iterable[Option]) -> tuple[Pattern, ...]:
    return tuple(p for option in options for say in option.says for p in compile_pattern(option.id, say))


def _is_lent(pattern: Pattern, plainer: str) -> bool:
    """`scurry to X` is `go to X`; but `scurry for X` is no attack, and `scurry X` is nothing."""
    first, *rest = pattern.elements
    kindred = pattern.verb.partition(" ")[0] == plainer or plainer in loose().kindred.get(pattern.verb, ())
    return kindred and not (plainer == "go" and (plainer,) in first.phrases and rest == [Element("X")])


def _is_only_a_synonym(pattern: Pattern, word: str) -> bool:
    """Whether a word that names no action opens this pattern by itself: `activate`, for `switch on`."""
    verb = find_verb(pattern.verb)
    return (word,) in pattern.elements[0].phrases and not (verb and verb.meta)


def _could_take_a_tool(pattern: Pattern) -> bool:
    if pattern.ability or [element.slot for element in pattern.elements if element.slot] not in (["X"], ["XS"]):
        return False
    verb = find_verb(pattern.verb)
    return not verb or not (verb.holds == "X" or verb.far)


def past_preambles(words: Words) -> Iterator[int]:
    """Each place where the command proper might start: at the first word, and after each preamble."""
    start: int | None = 0
    while start is not None:
        yield start
        ends = range(min(len(words), start + _LONGEST_PREAMBLE), start, -1)
        start = next((end + (words[end : end + 1] == (",",)) for end in ends if words[start:end] in _PREAMBLES), None)


@lru_cache(maxsize=64)
def command_start(words: Words) -> int:
    """The place of the first word that is no preamble, or else of the last preamble."""
    return max(start for start in past_preambles(words) if start < len(words) or not start)


def stems(word: str) -> list[str]:
    """What a verb might be without its ending: `climbing`, `hiding`, `running`, `opens`, `looked`."""
    cut = [word.removesuffix(ending) for ending in ("ing", "ed") if word.endswith(ending) and len(word) > 4]
    cut = [stem for stem in cut if stem not in DIRECTIONS or len(stem) > 2]  # `swing` is not going `sw`
    found = [each for stem in cut for each in (stem, stem + "e", *([stem[:-1]] if stem[-1] == stem[-2] else []))]
    return found + [word.removesuffix(ending) for ending in ("s", "es") if word.endswith(ending) and len(word) > 3]


def _options(
    patterns: Iterable[Pattern], words: Words, start: int, end: int
) -> Iterator[tuple[tuple[Token, ...], int]]:
    """Each way to read the last words as options, with where the rest of the command stops."""
    yield (), end
    for pattern in patterns:
        for at in range(start + 1, end):
            if (numbers := _option_at(pattern.elements, words[at:end])) is not None:
                others = [other for other in patterns if other.verb != pattern.verb]
                for earlier, stop in _options(others, words, start, at - (words[at - 1] in (",", "and"))):
                    yield (*earlier, Token("OPTION", pattern.verb), *numbers), stop


def _option_at(elements: tuple[Element, ...], words: Words) -> tuple[Token, ...] | None:
    if not elements or not words:
        return None if elements or words else ()
    for phrase in elements[0].phrases:
        number = number_in(words[0]) if phrase == ("N",) else None
        if number is not None or words[: len(phrase)] == phrase:
            rest = _option_at(elements[1:], words[len(phrase) :])
            if rest is not None:
                return rest if number is None else (Token("NUMBER", str(number)), *rest)
    return None


def match(
    elements: tuple[Element, ...], words: Words, at: int, end: int
) -> Iterator[tuple[tuple[Token, ...], tuple[Element, ...]]]:
    """Each way to fit the words to a pattern: the tokens, and the elements that the words stopped short of."""
    if at == end:
        slots = [bool(element.slot) for element in elements]
        if not elements or slots in ([True], [False, True]) or slots[:2] == [True, False]:
            yield (), elements
        return
    for tokens, stop in _fill(elements[0], words, at, end) if elements else ():
        for rest, wanting in match(elements[1:], words, stop, end):
            if wanting and not rest and elements[0].slot == "TEXT":  # free words would make anything a good start
                continue
            side_by_side = elements[0].slot and rest and rest[0].type != "PARTICLE"
            yield (*tokens, *([Token("PARTICLE", "")] if side_by_side else ()), *rest), wanting


def _fill(element: Element, words: Words, at: int, end: int) -> Iterator[tuple[tuple[Token, ...], int]]:
    """Each way in which one element can cover words from `at` on."""
    for phrase in element.phrases:
        if words[at:end][: len(phrase)] == phrase:
            yield (Token("PARTICLE", " ".join(phrase), at, at + len(phrase)),), at + len(phrase)
    if element.slot == "DIR":
        at += words[at] == "the" and at + 1 < end
        for stop in range(at + 1, min(end, at + 2) + 1):
            if direction := DIRECTIONS.get("".join(words[at:stop])) if stop == at + 1 or len(words[at]) > 2 else None:
                yield (Token("DIRECTION", direction, at, stop),), stop
    elif element.slot and words[at - 1 : at + 1] != ("out", "of"):  # `get out of the boat` is not `get out the boat`
        for stop in range(end, at, -1):
            if element.slot != "TEXT":
                yield from ((tokens, stop) for tokens in _noun_tokens(words, at, stop))
            elif words[at:stop] not in _DANGLING:
                yield (Token("TEXT", "", at, stop),), stop


def _noun_tokens(words: Words, start: int, end: int) -> Iterator[tuple[Token, ...]]:
    """With words such as `and` and `second` as grammar; and again as part of a name."""
    kept = [(at, word) for at, word in enumerate(words[start:end], start) if word not in WORDS.articles]
    if words[end - 1] == "a":  # as in "guard A"
        kept.append((end - 1, "a"))
    if not kept and words[end - 1] in ("that", "this", "those", "these"):
        kept = [(end - 1, "it" if words[end - 1] in ("that", "this") else "them")]
    if not kept and words[end - 1] in ("his", "their"):  # pick his pocket
        kept = [(end - 1, "him" if words[end - 1] == "his" else "them")]
    if kept[2:] and (kept[0][1], kept[1][1]) == ("all", "her"):
        del kept[1]
    if len(kept) > 1 and kept[0][1] == "her" and words[kept[0][0] + 1] not in WORDS.articles:
        kept = kept[1:]
    owned = kept and kept[0][0] > start and words[start] in _POSSESSIVES
    kept = [(at, word) for at, word in kept if word != "for" or _CLASSES.get(words[at - 1]) != "EXCEPT"]
    classed = tuple(Token(_class_of(word, last=at == end - 1), word, at, at + 1) for at, word in kept)
    if classed and owned and classed[0].type == "WORD":
        yield (Token("WHOSE", words[start]), *classed)
    elif classed:
        yield classed
    if any(token.type not in (("WORD",) if classed[1:] else ("WORD", "ALL", "PRONOUN", "OTHER")) for token in classed):
        plain = tuple(token._replace(type="WORD") for token in classed if token.value not in (",", "'s"))
        yield from [plain] if plain else ()


def _class_of(word: str, last: bool) -> str:
    return _CLASSES.get(word) or (
        "ORDINAL" if word in WORDS.ordinals else "COUNT" if number_in(word) and not last else "WORD"
    )


def _with_verb(tokens: tuple[Token, ...]) -> tuple[Token, ...]:
    if tokens[0].type == "PARTICLE":
        return (tokens[0]._replace(type="VERB"), *tokens[1:])
    return (Token("VERB", "", tokens[0].start, tokens[0].start), *tokens)
