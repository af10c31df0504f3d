"""Other ways to put a command, for when it makes no sense as it stands.

Each is made from the typed words and never from another rewording, so there is always an end to them.
"""

from collections.abc import Iterator

from tenfold.lexicon import DIRECTIONS, WORDS
from tenfold.parser.lexer import Lexicon, past_preambles, stems
from tenfold.parser.line import Typed

_AFTERTHOUGHTS = sorted((tuple(phrase.split()) for phrase in WORDS.afterthoughts), key=len, reverse=True)
_REASONS = ("so", "because", "until", "while", "hoping", "looking", "searching", "trying", "without", "like")
_HELPERS = ("go", "come", "keep", "start", "begin", "continue", "do")  # go get the lamp; keep digging
_WITH = ("with", "using")
_MEASURES = ("short", "quick", "brief", "little")
_PARTS = ("bottom", "base", "underside", "top", "back", "front", "side", "sides", "edge", "end", "surface", "rest")
_RELATIVES = ("that", "which", "i", "he", "she", "they", "we", "you")
_POSSESSIVES = ("his", "her", "their", "its", "the", "my")


def unadorned(typed: Typed) -> Typed:
    """Without adverbs and afterthoughts, unless there is nothing else."""
    places = [at for at, word in enumerate(typed.words) if word not in WORDS.adverbs]
    while places and typed.words[places[0]] == ",":
        del places[0]
    while words := tuple(typed.words[at] for at in places):
        ending = next((end for end in (*_AFTERTHOUGHTS, (",",)) if words[-len(end) :] == end != words), None)
        if not ending:
            break
        del places[-len(ending) :]
    return typed.only(places) if places else typed


def rewordings(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """The likeliest first."""
    *_, start = (start for start in past_preambles(typed.words) if start < len(typed.words))
    command = typed.only(range(start, len(typed.words)))
    for form in _verb_forms(lexicon, command):
        if form.words != typed.words:
            yield form
        yield from _tool_last(form)
        yield from _ability_first(lexicon, form)
        yield from _without_a_reason(lexicon, form)
        yield from _without_a_route(form)
        yield from _without_a_particle(form)
        yield from _without_a_body_part(form)
        yield from _without_a_measure(form)
        yield from _without_a_part(form)
        yield from _without_a_history(form)
        yield from _without_a_sum(form)


def _verb_forms(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    helped = [typed.only(range(1, len(typed.words)))] if typed.words[0] in _HELPERS and typed.words[1:] else []
    for each in (typed, *helped):
        yield each
        yield from (each.changed(0, stem) for stem in stems(each.words[0]) if lexicon.patterns(stem, rare=True))


def _tool_last(typed: Typed) -> Iterator[Typed]:
    """`use the key to open the door`, and `with the key, open the door`."""
    words = typed.words
    for at in range(2, len(words) - 1) if words[0] in ("use", *_WITH) else ():
        deed = range(at + (words[at] in ("to", ",")), len(words))
        if words[0] != "use" or words[at] == "to":
            yield typed.changed(0, "with").only([*deed, *range(at)])


def _ability_first(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`hit the guard with fireball`."""
    words = typed.words
    if any(pattern.verb == "attack" for pattern in lexicon.patterns(words[0])):
        for at in (at for at in range(1, len(words) - 1) if words[at] in _WITH):
            name = at + 1 + (words[at + 1] in WORDS.articles and at + 2 < len(words))
            if lexicon.abilities.at(words[name]):
                yield typed.only([*range(name, len(words)), *range(1, at)])


def _without_a_reason(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`open the chest to see what is inside`."""
    words = typed.words
    for at in range(1, len(words) - 1):
        purpose = at > 1 and words[at] == "to" and lexicon.patterns(words[at + 1], rare=True)
        if purpose or words[at] in _REASONS or words[at : at + 2] in (("in", "order"), ("in", "case"), ("to", "see")):
            yield unadorned(typed.only(range(at)))


def _without_a_route(typed: Typed) -> Iterator[Typed]:
    """`head north along the causeway`."""
    words = typed.words
    for at in range(1, min(len(words) - 1, 4)):
        if words[at - 1] in DIRECTIONS and words[at] in (*WORDS.prepositions, "up", "down", "via"):
            yield typed.only(range(at))


def _without_a_body_part(typed: Typed) -> Iterator[Typed]:
    """`take the gag out of his mouth`, `pull the ring off the guard's finger`."""
    words = typed.words
    if len(words) < 5 or words[-1] not in WORDS.body or words[-2] not in (*_POSSESSIVES, "'s"):
        return
    if words[-2] == "'s":
        yield typed.only(range(len(words) - 2))
    links = [at for at in range(2, len(words) - 2) if words[at] in ("out", "off", "from")]
    yield from (typed.only(range(at)) for at in links[-1:])


def _without_a_measure(typed: Typed) -> Iterator[Typed]:
    """`take a short rest`."""
    words = typed.words
    if words[3:] and words[1] == "a" and words[2] in _MEASURES:
        yield typed.only([0, 1, *range(3, len(words))])


def _without_a_part(typed: Typed) -> Iterator[Typed]:
    """`look at the bottom of the lamp`."""
    words = typed.words
    for at in range(1, len(words) - 2):
        if words[at] in _PARTS and words[at + 1] == "of":
            yield typed.only([*range(at), *range(at + 2, len(words))])


def _without_a_history(typed: Typed) -> Iterator[Typed]:
    """`examine the lamp that he gave me`."""
    words = typed.words
    for at in range(3, len(words) - 1):
        if words[at] in _RELATIVES and "the" in words[:at] and words[at - 1] not in (*WORDS.particles, *_RELATIVES):
            yield typed.only(range(at))


def _without_a_sum(typed: Typed) -> Iterator[Typed]:
    """`offer him 50 crowns`."""
    words = typed.words
    if words[3:] and words[0] in ("offer", "pay", "slip") and words[-2].isdecimal():
        yield typed.changed(len(words) - 2, "money").only(range(len(words) - 1))


def _without_a_particle(typed: Typed) -> Iterator[Typed]:
    """`eat up the bread`, `open the chest up`, `climb back down the ladder`."""
    places = range(len(typed.words))
    spare = [at for at in places[1:] if typed.words[at] in WORDS.particles]
    beside_another = [at for at in spare if at + 1 in spare or at - 1 in spare]
    for dropped in dict.fromkeys([*beside_another, *(at for at in spare if at in (1, places[-1]))]):
        yield typed.only(at for at in places if at != dropped)
    if spare[:2] == [1, 2]:
        yield typed.only([0, *places[3:]])
