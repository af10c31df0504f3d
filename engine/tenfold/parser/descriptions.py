"""Finds things by what is true of them, when no name fits: their looks, places, roles and parts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tenfold.core.turn import HERO
from tenfold.lexicon import DIRECTIONS, HEADS, WORDS, rare_heads, words_of
from tenfold.parser.english import is_english
from tenfold.parser.lexer import Words, number_in
from tenfold.parser.loose import loose
from tenfold.parser.names import Match, names_of, singulars
from tenfold.world import kinds, people, prose, sight, things
from tenfold.world.records import STATES

if TYPE_CHECKING:
    from tenfold.parser.nouns import Scope

_CROWDS = ("enemies", "foes", "opponents", "monsters", "bodies", "corpses")
_DESCRIPTIVE = ("ed", "ing", "y", "ic", "ive", "able", "ible", "ant", "ent")
_LACKING = {"closed": "open", "locked": "unlocked", "lit": "unlit"}


def described(scope: Scope, words: Words, among: list[str] | None) -> Match:
    """`the key on the hook`, `the north door`, `the rusty key`, `guard 2`, `the enemy`, `the desk drawer`."""
    pool = scope.ids if among is None else among
    at = next((at for at in range(1, len(words) - 1) if words[at] in WORDS.prepositions), 0)
    if at and not (words[at] == "to" and words[at + 2 :] and HEADS.at(words[at + 1])):  # the key to open the door
        head = scope.meant(words[:at], among)
        if found := _placed(scope, head.ids, words[at + 1 :]):
            return head._replace(ids=found)
    if words[2:] and words[-3].endswith("ed") and words[-2] in WORDS.particles:  # the wrapped-up parcel
        return scope.meant((*words[:-2], words[-1]), among)
    if words[1:] and (number := number_in(words[-1])):
        numbered = scope.best(words[:-1], pool)
        return Match(numbered[number - 1 : number]) if numbered else Match(_wholes(scope, words[:-1], pool), part=True)
    if found := _by_looks(scope, _called(scope, words[-1], pool), words[:-1]) or scope.best(("".join(words),), pool):
        return Match(found, plural=words[-1] in _CROWDS)
    if words[-1] == "room" and any(word.endswith("ing") and word not in scope.prose for word in words[:-1]):
        return Match([])  # the dining room is some other room
    idle = _incidental(scope, words)
    if (telling := tuple(word for word in _telling(words[:-1]) if word not in idle)) != words[:-1]:
        return scope.meant((*telling, words[-1]), among)
    return Match(_wholes(scope, words, pool), part=True)


def of_my_own(scope: Scope, words: Words, owned: list[str]) -> Match:
    """`my face` and `my light`, though something else here answers to that very word."""
    if words == ("light",):
        return Match([id for id in owned if things.is_(scope.view, id, "light")])
    return Match([HERO], part=True) if words[-1] in WORDS.roles["self"] and scope.best(words) else Match([])


def is_part_of(scope: Scope, words: Words, id: str) -> bool:
    sorts = {*names_of(scope.view, id).nouns, *kinds.of(scope.view, id), *(["person"] if id == HERO else [])}
    fits = not sorts.isdisjoint(loose().wholes.get(words[-1], ()))
    return fits and (_looks(scope, id) | {"left", "right"}).issuperset(_telling(words[:-1]))


def taken_for_a_person(scope: Scope, pronoun: str) -> list[str]:
    """Whom `him` or `her` may mean when nobody here is one: a figure in the scenery, or a machine that talks."""
    role = WORDS.roles.get({"him": "he", "her": "she"}.get(pronoun, ""), frozenset())
    last = [id for word in ("it", "them") for id in scope.pronouns.get(word, ()) if id in scope.ids]
    figures = [id for id in last if scope.names[id].nouns & role]
    return figures or scope.foes_called_it() or [id for id in (scope.listener,) if id]


def _telling(adjectives: Words) -> Words:
    """Those that could tell one thing from another. Nobody means to rule much out by `coldest` or `seaward`."""
    idle = {word for word in adjectives if word in loose().adjectives or _is_ornamental(word)}
    return tuple(word for word in adjectives if word not in idle)


def _is_ornamental(word: str) -> bool:
    return len(word) > 6 and word.endswith(("est", "ward", "ish", "ous", "ful", "less"))


def _is_descriptive(word: str) -> bool:
    a_verb = word in loose().plainer or word in HEADS.sources or word in rare_heads().sources
    shaped = len(word) > 4 and word.endswith(_DESCRIPTIVE) and is_english(word) and not a_verb
    return shaped or word in ("front", "outer", "inner")


def _incidental(scope: Scope, words: Words) -> Words:
    """Words such as `mouldy` and `smoked` before a noun, so long as they describe nothing else of that name."""
    shaped = [word for word in words[:-1] if _is_descriptive(word)]
    namesakes = {*scope.recall(words[-1:]), *scope.best(words[-1:])} if shaped else ()
    taken = {word for id in namesakes for word in _looks(scope, id)} | {*_LACKING, *_LACKING.values()}
    return tuple(word for word in shaped if word not in taken)


def _called(scope: Scope, noun: str, pool: list[str]) -> list[str]:
    alike = next((nouns for nouns in WORDS.alike if noun in nouns), frozenset())
    return (
        [id for id in pool if not scope.names[id].nouns.isdisjoint((noun, noun + "s", *singulars(noun)))]
        or _in_role(scope, noun, pool)
        or [id for id in pool if scope.names[id].nouns & alike]
    )


def _by_looks(scope: Scope, ids: list[str], adjectives: Words) -> list[str]:
    return [id for id in ids if not adjectives or _looks(scope, id).issuperset(adjectives)]


def _wholes(scope: Scope, words: Words, pool: list[str]) -> list[str]:
    """What `the handle` or `the coat pocket` is part of. For a part of the body, only the prose says whose."""
    if words[-1] not in loose().wholes:
        return []
    if words[1:] and (named := scope.best(words[:-1], pool)):
        return named
    found = [id for id in pool if _is_spoken_of(scope, words[-1], id) and is_part_of(scope, words, id)]
    if words[-1] in ("lock", "keyhole"):
        found = [id for id in found if getattr(things.entity(scope.view, id), "key", "")] or found
    return [id for id in found if not things.holds(scope.view, HERO, id)] or found


def _is_spoken_of(scope: Scope, part: str, id: str) -> bool:
    return not things.is_person(scope.view, id) or (id != HERO and part in words_of(prose.of_thing(scope.view, id)))


def _placed(scope: Scope, ids: list[str], where: Words) -> list[str]:
    where = tuple(word for word in where if word not in (*WORDS.prepositions, "front", "next", "top")) or where
    if landmarks := scope.best(where):
        return [id for id in ids if any(things.holds(scope.view, each, id) for each in landmarks)] or ids
    known = WORDS.ambient | WORDS.roles["self"] | (scope.prose - DIRECTIONS.keys()) | {"left", "right", "middle"}
    return [id for id in ids if (_looks(scope, id) | known).issuperset(_telling(where))]


def _looks(scope: Scope, id: str) -> set[str]:
    """Words that are true of something, though they are no part of its name."""
    view, names = scope.view, names_of(scope.view, id)
    words = {*names.words, *(word + "s" for word in names.words), *view.get(STATES, id), *kinds.of(view, id)}
    words |= (
        {*words_of(prose.of_thing(view, id)), *prose.words_before(view, names.nouns)} - WORDS.minor - WORDS.questions
    )
    words |= {word.removesuffix("s") for word in words}  # the onion jar, labelled ONIONS
    ways = [way for way, exit in sight.exits(view).items() if exit.door == id]
    words |= {word + ending for word, way in DIRECTIONS.items() if way in ways for ending in ("", "ern")}
    if things.is_person(view, id):
        return words | set(people.conditions(view, id))
    return words | {word for state, word in _LACKING.items() if not things.is_(view, id, state)}


def _in_role(scope: Scope, noun: str, pool: list[str]) -> list[str]:
    view, role = scope.view, next((role for role, nouns in WORDS.roles.items() if noun in nouns), "")
    if role == "weapon":
        return [id for id in pool if id == view.rules.in_hand(view, HERO)]
    if not role or (role == "self" and scope.recall((noun,))):
        return []
    found = [id for id in pool if role in kinds.of(view, id)]
    folk = [id for id in pool if id != HERO and things.is_person(view, id)]
    folk = [id for id in folk if "beast" not in things.entity(view, id).tags]
    return found or [id for id in folk if things.person(view, id).pronoun == role]
