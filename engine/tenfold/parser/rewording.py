"""Other ways to put a command, for when it makes no sense as it stands."""

from collections.abc import Iterator
from itertools import islice, takewhile

from tenfold.lexicon import DIRECTIONS, HEADS, NOUN_SLOTS, WORDS, Pattern, rare_verbs
from tenfold.parser import line
from tenfold.parser.english import is_english
from tenfold.parser.lexer import Lexicon, Words, command_start, number_in, stems
from tenfold.parser.line import Typed
from tenfold.parser.loose import loose

_MOST_REWORDINGS = 32
_MOST_UNLINKED = 4  # words
_AFTERTHOUGHTS = sorted((tuple(phrase.split()) for phrase in WORDS.afterthoughts), key=len, reverse=True)
_REASONS = (
    "so", "because", "since", "now", "until", "till", "while", "before", "after", "when", "if", "unless",
    "as", "like", "without", "hoping", "looking", "searching", "trying", "keeping",
    "making", "being", "taking", "pretending",
)  # fmt: skip
_HELPERS = ("go", "come", "keep", "start", "begin", "continue", "do", "get", "try", "finish", "resume")  # keep digging
_WITH = ("with", "using")
_MEASURES = (
    "short",
    "quick",
    "brief",
    "little",
    "good",
    "long",
    "hard",
    "big",
    "gentle",
    "close",
    "closer",
    "proper",
    "last",
    "final",
    "running",
    "flying",
    "more",
)
_RELATIVES = ("that", "which", "who", "where", "i", "he", "she", "they", "we", "you")
_POSSESSIVES = ("his", "her", "their", "its", "the", "my", "'s")
_AMOUNTS = ("a", "some", "all", "my", "few", "couple", "of", "the")
_PLACING = WORDS.prepositions | {"up", "down", "out", "past", "among", "underneath", "round"}
_SAID_LAST = {"on": "switch on", "off": "switch off", "down": "pull", "up": "push", "open": "open", "shut": "close"}
_ALL_OF_IT = (("it", "all"), ("them", "all"))
_RUN_UPS = ("rush", "run", "dash", "hurry", "leap", "jump", "step", "move", "reach", "bend", "lean", "kneel", "stoop")
_SEEKING = ("turn", "flip", "look", "search", "feel", "check")
_TELLS = ("says", "said", "shows", "proves", "contains", "holds", "does", "is")
_CHECKS = ("check", "roll", "test", "skill")


def unadorned(typed: Typed) -> Typed:
    """Without adverbs and afterthoughts, unless there is nothing else."""
    places = [at for at, word in enumerate(typed.words) if not _is_an_adverb(word)]
    while places and typed.words[places[0]] == ",":
        del places[0]
    while words := tuple(typed.words[at] for at in places):
        ending = next((end for end in (*_AFTERTHOUGHTS, (",",)) if words[-len(end) :] == end != words), None)
        if not ending:
            break
        del places[-len(ending) :]
    return typed.only(places) if places else typed


def _is_an_adverb(word: str) -> bool:
    regular = word.endswith(("fully", "ously", "ingly", "edly", "ively", "ently", "antly", "ically", "lessly", "ishly"))
    return word in WORDS.adverbs or (regular and is_english(word))


def rewordings(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """Those that take the fewest changes first."""
    command = typed.only(range(command_start(typed.words), len(typed.words)))
    return islice(_breadth_first(lexicon, command, {typed.words}), _MOST_REWORDINGS)


def _breadth_first(lexicon: Lexicon, command: Typed, seen: set[Words]) -> Iterator[Typed]:
    waiting = [command]
    for form in waiting:  # grows as it goes
        for other in (form, *_changes(lexicon, form)):
            if other.words and other.words not in seen:
                seen.add(other.words)
                waiting.append(other)
                yield other


def _changes(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """The likeliest first."""
    if not lexicon.book.named(" ".join(takewhile("to".__ne__, typed.words[1:]))):
        yield from _tool_last(typed)
    yield from _verb_forms(lexicon, typed)
    yield from _verb_last(typed)
    if not lexicon.patterns(typed.words[0], rare=True):
        return
    yield from _without_abuse(typed)
    yield from _without_a_manner(typed)
    yield from _without_an_aside(typed)
    yield from _ability_first(lexicon, typed)
    yield from _as_a_bribe(typed)
    yield from _as_a_showing(typed)
    yield from _as_a_deed(typed)
    yield from _as_typing(typed)
    yield from _as_everything(typed)
    yield from _as_a_verb(lexicon, typed)
    yield from _without_a_way_made(typed)
    yield from _without_a_run_up(lexicon, typed)
    yield from _without_a_pointing(typed)
    yield from _without_a_reason(lexicon, typed)
    yield from _without_a_route(typed)
    yield from _without_a_body_part(typed)
    yield from _without_a_particle(typed)
    yield from _without_a_portion(typed)
    yield from _without_a_history(typed)
    yield from _without_a_place(lexicon, typed)
    yield from _with_a_particle(lexicon, typed)
    yield from _with_my(lexicon, typed)
    yield from _with_a_link(lexicon, typed)


def _without(typed: Typed, start: int, end: int) -> Typed:
    return typed.only([*range(start), *range(end, len(typed.words))])


def _verb_forms(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    first, *rest = typed.words
    bound_for = first in ("go", "come") and rest[1:] == ["room"]  # the store room
    helped = first in _HELPERS and rest and rest[0] not in WORDS.particles and not bound_for
    if helped or (first in ("see", "check", "look") and rest and rest[0] in WORDS.questions):
        yield _without(typed, 0, 1)
    if "," in rest and (first in (*WORDS.prepositions, *_REASONS) or first.endswith("ing")):
        yield _without(typed, 0, typed.words.index(",") + 1)  # holding my nose, open the jar
    if rest and len(first) < 4 and HEADS.at(first + rest[0]):  # c limb the tree
        yield _without(typed.changed(1, first + rest[0]), 0, 1)
    if rest[:1] == [first] or (rest and len(first) == 1 and first.isalpha() and not HEADS.at(first)):  # a stray key
        yield _without(typed, 0, 1)
    plain = (*([] if HEADS.at(first) else stems(first)), *([first.removeprefix("re")] if _is_done_again(first) else []))
    yield from (typed.changed(0, stem) for stem in plain if lexicon.patterns(stem, rare=True))


def _is_done_again(word: str) -> bool:
    """`retie` is; `recall` is a verb in its own right."""
    return len(word) > 5 and word not in rare_verbs()


def _tool_last(typed: Typed) -> Iterator[Typed]:
    """`use the key to open the door`, and `with the key, open the door`."""
    words = typed.words
    for at in range(2, len(words) - 1) if words[0] in ("use", *_WITH) else ():
        deed = range(at + (words[at] in ("to", ",")), len(words))
        if words[0] != "use" or words[at] == "to":
            yield typed.changed(0, "with").only([*deed, *range(at)])


def _verb_last(typed: Typed) -> Iterator[Typed]:
    """`lamp on`, `lever down`, `door open`."""
    if 1 < len(typed.words) <= 3 and (verb := _SAID_LAST.get(typed.words[-1])) and _may_be_a_noun(typed.words[0]):
        yield line.typed(" ".join([verb, *typed.words[:-1]]))


def _may_be_a_noun(word: str) -> bool:
    return word in ("light", "switch") or not HEADS.at(word)


def _without_abuse(typed: Typed) -> Iterator[Typed]:
    """`open the door, stupid`, `sit down you silly machine`."""
    words = typed.words
    for at in range(1, len(words) - 1):
        if words[at] in (",", "you") and not loose().abuse.isdisjoint(words[at:]):
            yield typed.only(range(at))


def _without_a_manner(typed: Typed) -> Iterator[Typed]:
    """`hand it over with a sweet smile`, `listen to the nurse singing`."""
    words = typed.words
    if words[-1] in loose().manners and "with" in words[-4:-1]:
        yield typed.only(range(len(words) - 1 - words[::-1].index("with")))
    if words[0] in ("listen", "watch", "hear") and words[2:] and words[-1].endswith("ing"):
        yield typed.only(range(len(words) - 1))


def _without_an_aside(typed: Typed) -> Iterator[Typed]:
    """`stay here, good luck`, `take the pan, it might be useful`."""
    words = typed.words
    for at in range(1, len(words) - 1):
        if words[at] == "," and (
            words[at + 1 :] in loose().formulas or words[at + 1] in (*loose().subjects, *loose().endearments)
        ):
            yield typed.only(range(at))


def _ability_first(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`hit the guard with fireball`, `use telekinesis to lift the coat off the hook`."""
    words = typed.words
    if words[0] in ("use", "cast") and "to" in words[2:-2] and lexicon.abilities.at(words[1]):
        to = words.index("to", 2)
        end = next((at for at in range(to + 3, len(words)) if words[at] in _PLACING), len(words))
        yield typed.only([*range(1, to), *range(to + 2, end)])
        yield typed.only(range(1, to))
    for at in (at for at in range(1, len(words) - 1) if words[at] in _WITH):
        name = at + 1 + (words[at + 1] in WORDS.articles and at + 2 < len(words))
        if lexicon.abilities.at(words[name]) and not HEADS.at(words[name]):
            yield typed.only([*range(name, len(words)), *range(1, at)])


def _as_a_bribe(typed: Typed) -> Iterator[Typed]:
    """`offer him 50 crowns`, `give a coin to the beggar`."""
    words, money = typed.words, loose().money
    end = next((at + 1 for at in range(len(words) - 1, 0, -1) if words[at] in money or words[at].isdecimal()), 0)
    if words[0] not in loose().paying or not end:
        return
    start = end - 1
    while start > 1 and (words[start - 1] in (*money, *_AMOUNTS) or number_in(words[start - 1]) is not None):
        start -= 1
    amount = next(filter(None, map(number_in, words[start:end])), int(words[start:end] == ("a", "coin")))
    whom = words[1:start] or (words[end + 1 :] if words[end : end + 1] == ("to",) else ())
    if whom:
        yield line.typed(" ".join(["bribe", *whom, *(["with", str(amount)] if amount else [])]))


def _as_a_showing(typed: Typed) -> Iterator[Typed]:
    """`show him what the letter says` shows the letter. `show him how it works` can only tell him."""
    words = typed.words
    if words[0] != "show" or words[1:2] in (("me",), ("us",)):
        return
    if not (at := next((at for at in range(2, len(words) - 1) if words[at] in (*WORDS.questions, "that")), 0)):
        return
    whom, clause = words[1:at], words[at + 1 :]
    if words[at] == "what" and "the" in clause:
        named = takewhile(lambda word: word not in _TELLS, clause[clause.index("the") :])
        yield line.typed(" ".join(["show", *named, "to", *whom]))
    yield line.typed(" ".join(["tell", *whom, "about", *clause]))


def _as_a_deed(typed: Typed) -> Iterator[Typed]:
    """`roll perception`, `make a persuasion check on the guard`."""
    words = typed.words
    if words[0] == "roll" or not set(_CHECKS).isdisjoint(words[1:]) or words[0] == "use":
        at = next((at for at, word in enumerate(words[:4]) if word in loose().skills), None)
        if at is not None:
            target = [word for word in words[at + 1 :] if word not in (*_CHECKS, "on", "against", "to", "for")]
            yield from (line.typed(" ".join([verb, *target])) for verb in (words[at], *loose().skills[words[at]]))
        if words[:2] == ("roll", "for") or (words[-1] in _CHECKS and words[0] != "use") or (at and words[0] == "roll"):
            yield line.typed("roll")


def _as_typing(typed: Typed) -> Iterator[Typed]:
    """`press 5`, `dial 555 on the telephone`."""
    if typed.words[0] in ("press", "push", "dial", "enter", "punch", "input") and "".join(typed.words[1:2]).isdecimal():
        yield typed.changed(0, "type")


def _as_everything(typed: Typed) -> Iterator[Typed]:
    """`take anything useful`, `take whatever is on the shelf`, `drop my things`."""
    words = typed.words
    yield from (_without(typed, at, at + 1) for at in range(1, len(words)) if words[at : at + 2] in _ALL_OF_IT)
    at = next((at for at, word in enumerate(words[:4]) if word in loose().indefinites and word != "something"), 0)
    if at and words[0] in ("take", "get", "grab", "pick", "collect", "gather", "steal", "drop", "examine", "x"):
        place = next((words[on + 1 :] for on in range(at, len(words)) if words[on] in ("on", "in", "from", "off")), ())
        verb = words[: 1 + (words[1] == "up")]
        yield line.typed(" ".join([*verb, "all", *(["from", *place] if place else [])]))


def _as_a_verb(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`take shower`, `take a quick nap on the cot`, `have a rummage in the chest`, `give the lever a good pull`."""
    words = typed.words
    if words[0] not in ("take", "have", "make", "get", "do", "give"):
        return
    article = next((at for at in range(1, len(words) - 1) if words[at] in ("a", "one", "another", "some")), 0)
    if not article:
        yield from [_without(typed, 0, 1)] if len(words) == 2 and words[1] in loose().deeds else []
        return
    at = article + 1 + (words[article + 1] in _MEASURES and article + 2 < len(words))
    if at > article + 1:
        yield _without(typed, article + 1, at)
    if (
        (article == 1) != (words[0] == "give")
        and words[at] not in (*loose().portions, "fire", "light")
        and lexicon.patterns(words[at], rare=True)
    ):
        yield typed.only([at, *range(1, article), *range(at + 1, len(words))])


def _without_a_way_made(typed: Typed) -> Iterator[Typed]:
    """`push my way through the crowd`, `feel my way north`."""
    if typed.words[1:3] in (("my", "way"), ("our", "way")) and typed.words[3:]:
        yield _without(typed.changed(0, "go"), 1, 3)


def _without_a_run_up(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`rush over to protect Nan`, `bend down to tie the rope`."""
    words = typed.words
    at = 1 + (words[1:2] in (("over",), ("in",), ("forward",), ("up",), ("down",), ("back",), ("across",)))
    if words[0] in _RUN_UPS and words[at : at + 1] == ("to",) and words[at + 2 :]:
        yield from [_without(typed, 0, at + 1)] if lexicon.patterns(words[at + 1], rare=True) else []


def _without_a_pointing(typed: Typed) -> Iterator[Typed]:
    """`leave it here on the landing`, `stand over there by the door`, `turn to where the pages bulge`."""
    words = typed.words
    for at in range(1, len(words) - 2):
        if words[at] in ("here", "there") and words[at + 1] in _PLACING:
            yield _without(typed, at - (words[at - 1] in ("over", "right") and at > 1), at + 1)
        elif words[at : at + 2] == ("where", "the") and words[0] in _SEEKING and words[at + 3 :]:
            yield typed.changed(0, "search").only([0, at + 2])


def _without_a_reason(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`open the chest to see what is inside`."""
    words = typed.words
    for at in range(1, len(words) - 1):
        purpose = at > 1 and words[at] == "to" and lexicon.patterns(words[at + 1], rare=True)
        if (
            purpose
            or (words[at] in _REASONS and words[0] not in WORDS.questions)
            or words[at : at + 2] in (("in", "order"), ("in", "case"), ("to", "see"))
        ):
            yield unadorned(typed.only(range(at - (words[at - 1] == "even" and at > 1))))
        elif at > 1 and words[at] == "for" and words[at - 1] not in WORDS.particles:
            yield typed.only(range(at))


def _without_a_route(typed: Typed) -> Iterator[Typed]:
    """`head north along the causeway`, `carry him upstairs`."""
    words = typed.words
    for at in range(1, min(len(words) - 1, 4)):
        if words[at - 1] in DIRECTIONS and words[at] in (*WORDS.prepositions, "up", "down", "via"):
            yield typed.only(range(at))
    if words[1:2] in (("up",), ("down",)) and words[-1] in WORDS.kinds["way"]:  # in the dark, `go up the steps`
        yield typed.only(range(2))
    for at in (at for at in range(2, len(words) - 1) if words[at] in ("up", "down")):  # slip past him up the ladder
        yield from [typed.only(range(at))] if words[0] == "follow" or words[1] in ("past", "by") else []
    if words[1:] and words[-1] in ("upstairs", "downstairs", "outside", "indoors", "outdoors", "home"):
        yield typed.only(range(len(words) - 1))


def _without_a_body_part(typed: Typed) -> Iterator[Typed]:
    """`take the gag out of his mouth`, `hit him over the head with the pan`, `hang the lamp on my belt`."""
    words = typed.words
    for at in range(3, len(words)):
        if words[at - 1] not in _POSSESSIVES or not (loose().is_of_the_body(words[at]) or words[at] in loose().pockets):
            continue
        if words[at - 1] == "my" and words[at] in loose().pockets and words[at - 2] in ("in", "into", "on", "inside"):
            yield typed.changed(0, "take").only(range(at - 2))
        if words[at - 1] == "'s":
            yield _without(typed, at - 1, at + 1)
        links = [link for link in range(2, at - 1) if words[link] in (*WORDS.prepositions, "out", "up")]
        yield from (_without(typed, link, at + 1) for link in links[-1:])


def _without_a_portion(typed: Typed) -> Iterator[Typed]:
    """`look at the bottom of the lamp`, `take a lump of coal`."""
    words = typed.words
    for at in range(1, len(words) - 2):
        if words[at] in loose().portions and words[at + 1] == "of":
            yield _without(typed, at, at + 2)
        elif words[at] == "half":
            yield _without(typed, at, at + 1)


def _without_a_history(typed: Typed) -> Iterator[Typed]:
    """`examine the lamp that he gave me`, `take the key hanging from the hook`."""
    words = typed.words
    for at in range(2, len(words) - 1):
        if words[at - 1] in (*WORDS.particles, *WORDS.articles, *_RELATIVES):
            continue
        if (words[at] in _RELATIVES and "the" in words[:at]) or (
            words[at].endswith(("ing", "ed")) and words[at + 1] in WORDS.prepositions
        ):
            yield typed.only(range(at))


def _without_a_place(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`kick him down the stairs`: a last phrase that the verb has no use for."""
    words = typed.words
    links = (pattern.elements[-2] for pattern in lexicon.patterns(words[0], rare=True) if _has_two_slots(pattern))
    used = {word for link in links for phrase in link.phrases for word in phrase}
    for at in range(2, len(words) - 1):
        if words[at] in _PLACING - used and all(map(is_english, words[at:])):
            yield typed.only(range(at))


def _with_a_particle(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`sit chair`, for a verb that never takes a noun without one."""
    verb, *rest = typed.words
    shapes = [pattern.elements[1:] for pattern in lexicon.patterns(verb, rare=True) if not pattern.ability]
    if verb in WORDS.questions:
        return
    if rest and rest[0] not in _PLACING and not any(shape and shape[0].slot in NOUN_SLOTS for shape in shapes):
        links = [shape[0].phrases[0] for shape in shapes if [each.slot for each in shape] == ["", "X"]]
        yield from (line.typed(" ".join([verb, *link, *rest])) for link in links[:1])


def _with_my(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`clear throat`, where there is a set phrase that it is short for."""
    words = typed.words
    openings = {phrase for pattern in lexicon.patterns(words[0], rare=True) for phrase in pattern.elements[0].phrases}
    for at in (at for at in range(1, len(words)) if (*words[:at], "my", words[at]) in openings):
        yield line.typed(" ".join([*words[:at], "my", *words[at:]]))


def _with_a_link(lexicon: Lexicon, typed: Typed) -> Iterator[Typed]:
    """`put key box`, `unlock door key`, `take lamp rope`: nouns with the word between them left out."""
    verb, *nouns = typed.words
    if not 1 < len(nouns) <= _MOST_UNLINKED or not WORDS.particles.isdisjoint(nouns) or not _PLACING.isdisjoint(nouns):
        return
    own = (each for each in lexicon.patterns(verb) if not each.ability and (verb,) in each.elements[0].phrases)
    shapes = [pattern.elements[1:] for pattern in own]
    links = [
        shape[1].phrases[0] for shape in shapes if [each.slot for each in shape] in (["X", "", "Y"], ["XS", "", "Y"])
    ]
    lists = [("and",)] if any([each.slot for each in shape] == ["XS"] for shape in shapes) else []
    for link in dict.fromkeys([*lists, *links[:2]]):
        yield from (line.typed(" ".join([verb, *nouns[:at], *link, *nouns[at:]])) for at in range(1, len(nouns)))
    if lists and nouns[2:]:
        yield line.typed(f"{verb} {' and '.join(nouns)}")


def _has_two_slots(pattern: Pattern) -> bool:
    return sum(bool(element.slot) for element in pattern.elements) > 1 and not pattern.ability


def _without_a_particle(typed: Typed) -> Iterator[Typed]:
    """`eat up the bread`, `open the chest up`, `climb back down the ladder`, `take the list down from the post`."""
    words, last = typed.words, len(typed.words) - 1
    spare = [at for at in range(1, last + 1) if words[at] in WORDS.particles]
    linking = (*WORDS.particles, *WORDS.prepositions)
    beside_another = [at for at in spare if at - 1 in spare or (at < last and words[at + 1] in linking)]
    for dropped in dict.fromkeys([*beside_another, *(at for at in spare if at in (1, last))]):
        yield _without(typed, dropped, dropped + 1)
