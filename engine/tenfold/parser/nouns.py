"""Finds what a noun phrase names, among the things in view."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from tenfold.adventure.model import Person, Room
from tenfold.core.state import View
from tenfold.core.turn import HERO
from tenfold.lexicon import DIRECTIONS, WORDS, words_of
from tenfold.parser.lexer import Words, number_in
from tenfold.parser.syntax import Phrase
from tenfold.world import fights, kinds, people, prose, sight, things
from tenfold.world.records import STATES

EXACT, BY_NOUN, BY_ADJECTIVE = 3, 2, 1
LISTENER = "listener"  # kept among the pronouns: whoever was last spoken to

_YOURSELF = sorted(WORDS.yourself)
_STAND_INS = ("one", "ones", "thing")  # the brass one
_ALL_AROUND = (("room",), ("area",))  # this one, even in sight of a "music room"
_LINKING = frozenset({"of", "with", "in", "on", "the"})  # the word before one of these is a noun too


class Names(NamedTuple):
    """The words that one thing answers to."""

    whole: frozenset[tuple[str, ...]]
    nouns: frozenset[str]
    words: frozenset[str]

    def fit(self, words: tuple[str, ...]) -> int:
        if not self.words.issuperset(words):
            return 0
        return EXACT if words in self.whole else BY_ADJECTIVE if self.nouns.isdisjoint(words) else BY_NOUN


@lru_cache(maxsize=4096)
def _names(names: tuple[str, ...], personal: bool) -> Names:
    spelt = [words_of(name) for name in names]
    whole = [(*(w for w in words[:-1] if w not in WORDS.articles and w != "'s"), *words[-1:]) for words in spelt]
    nouns = {w for words in spelt for w, after in zip(words, (*words[1:], "of"), strict=False) if after in _LINKING}
    if personal and names[0].istitle():  # either half of "Nan Pellow"
        nouns.update(whole[0])
    return Names(frozenset(whole), frozenset(nouns), frozenset(word for words in whole for word in words))


def names_of(view: View, id: str) -> Names:
    entity = things.entity(view, id)
    return _names((entity.name, *entity.aka, *(_YOURSELF if id == HERO else ())), isinstance(entity, Person))


def singulars(word: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
    return [word.removesuffix(plural) + singular for plural, singular in endings if word.endswith(plural)]


class Match(NamedTuple):
    """With `plural`, the phrase means all of these; without, one of them."""

    ids: list[str]
    plural: bool = False


class NoMatch(Exception):
    """A phrase names nothing. Saying why takes longer, and is left to `blame` for the reading that wins."""

    def __init__(self, phrase: Phrase, holder: str = "", far: bool = False) -> None:
        self.phrase = phrase
        self.holder = holder
        self.far = far


class Scope:
    """What can be named now. A `lenient` scope also knows things by their looks, places and roles."""

    def __init__(self, view: View, pronouns: Mapping[str, tuple[str, ...]], lenient: bool = False) -> None:
        self.view = view
        self.pronouns = pronouns
        self.lenient = lenient

    @cached_property
    def ids(self) -> list[str]:
        return sight.scope(self.view)

    @cached_property
    def names(self) -> dict[str, Names]:
        return {id: names_of(self.view, id) for id in self.ids}

    @cached_property
    def prose(self) -> set[str]:
        """The words that describe the room."""
        return set(words_of(prose.of_room(self.view))) - WORDS.minor - WORDS.prepositions - WORDS.articles

    @property
    def listener(self) -> str:
        """Whoever was last spoken to, if they are still in view."""
        return next((id for id in self.pronouns.get(LISTENER, ()) if id in self.ids), "")

    def foes_called_it(self) -> list[str]:
        foes = fights.threats(self.view) if fights.in_fight(self.view) else []
        return [id for id in foes if id in self.ids and pronoun_for(self.view, id) == "it"]

    def best(self, words: Words, among: Iterable[str] | None = None) -> list[str]:
        """The things that fit the words best. The room itself is a last resort."""
        names = self.names if among is None else {id: names_of(self.view, id) for id in among}
        fits = {id: fit for id, each in names.items() if (fit := each.fit(words))}
        if among is None and words in _ALL_AROUND and EXACT not in fits.values():
            return [things.here(self.view)]
        if not fits:
            return [things.here(self.view)] if among is None and self._means_here(words) else []
        top = max(fits.values())
        return [id for id, fit in fits.items() if fit == top]

    def find(self, phrase: Phrase, holder: str = "") -> Match:
        """Raises `NoMatch`. With a `holder`, only what is in that counts."""
        if phrase.pronoun:
            match = self._referent(phrase.pronoun)
        else:
            holder = self.find(phrase.owner).ids[0] if phrase.owner else holder
            among = [id for id in self.ids if things.holds(self.view, holder, id)] if holder else None
            match = self._named(phrase.words, among)
            if not match.ids and self.lenient:
                match = self._described(phrase.words, among)
        ids = match.ids
        if phrase.other:
            ids = [id for id in ids if id not in self._lately_meant()] if ids[1:] else ids
        if phrase.ordinal:
            ids = ids[-1:] if phrase.ordinal < 0 else ids[phrase.ordinal - 1 : phrase.ordinal]
        if not ids:
            raise NoMatch(phrase, holder)
        return Match(ids, (match.plural or phrase.everything) and not phrase.ordinal)

    def find_anywhere(self, phrase: Phrase) -> Match:
        """For going and seeking: what is here, then rooms that are known, then what was seen elsewhere."""
        try:
            near = self.find(phrase)
        except NoMatch:
            near = Match([])
        if any(self._outranks_a_room(id, phrase) for id in near.ids):
            return near
        if phrase.pronoun:
            found = near.ids or [id for id in self.pronouns.get(phrase.pronoun, ()) if things.exists(self.view, id)]
        else:
            rooms = self.rooms(phrase.words, BY_NOUN if near.ids else BY_ADJECTIVE)
            found = rooms or near.ids or self.recall(phrase.words) or self.next_door(phrase.words)
        if not found:
            raise NoMatch(phrase, far=True)
        return Match(found)

    def _outranks_a_room(self, id: str, phrase: Phrase) -> bool:
        """Scenery does not, and `cellar` is the cellar before it is the cellar key."""
        loosely = bool(phrase.words) and names_of(self.view, id).fit(phrase.words) == BY_ADJECTIVE
        return not (loosely or things.is_(self.view, id, "scenery"))

    def rooms(self, words: Words, at_least: int = BY_NOUN) -> list[str]:
        seen = [id for id in sight.remembered(self.view) if isinstance(things.entity(self.view, id), Room)]
        return [id for id in self.best(words, seen) if names_of(self.view, id).fit(words) >= at_least]

    def recall(self, words: Words) -> list[str]:
        """The things and people of that name that were seen earlier. A room's details are soon forgotten."""
        view = self.view
        seen = [id for id in sight.remembered(view) if "/" not in id and not isinstance(things.entity(view, id), Room)]
        return [id for id in self.best(words, seen) if names_of(view, id).fit(words) >= BY_NOUN]

    def next_door(self, words: Words) -> list[str]:
        """A room that has not been seen can be named only if the prose here names it."""
        beyond = [exit.to for exit in sight.exits(self.view).values()]
        return self.best(words, beyond) if self.prose.issuperset(words) else []

    def _means_here(self, words: Words) -> bool:
        own = tuple(word for word in words if word not in WORDS.here)
        if own and sight.in_the_dark(self.view):
            return False
        return not own or names_of(self.view, things.here(self.view)).fit(own) >= (BY_NOUN if own == words else 1)

    def _named(self, words: Words, among: list[str] | None) -> Match:
        if found := self.best(words, among):
            return Match(found, plural=self._is_collective(words, found))
        pool = self.ids if among is None else among
        for singular in singulars(words[-1]):
            if found := [id for id in pool if self.names[id].fit((*words[:-1], singular)) >= BY_NOUN]:
                return Match(found, plural=True)
        if words[-1] in _STAND_INS:
            return Match(self.best(words[:-1], among) if words[1:] else self._like_the_last(), words[-1] == "ones")
        return Match(self.best((*words[:-1], words[-1] + "s"), pool))

    def _is_collective(self, words: Words, ids: list[str]) -> bool:
        """Whether a plural, such as `clothes`, is another name that several loose things share."""
        return bool(ids[1:] and words[-1].endswith("s") and not words[-1].endswith("ss")) and all(
            words in self.names[id].whole
            and words[-1] not in words_of(things.entity(self.view, id).name)
            and "portable" in kinds.of(self.view, id)
            for id in ids
        )

    def _described(self, words: Words, among: list[str] | None) -> Match:
        """`the key on the hook`, `the north door`, `the rusty key`, `guard 2`, `the enemy`."""
        pool = self.ids if among is None else among
        if at := next((at for at in range(1, len(words) - 1) if words[at] in WORDS.prepositions), 0):
            head = self._named(words[:at], among)
            head = head if head.ids else self._described(words[:at], among)
            if found := self._placed(head.ids, words[at + 1 :]):
                return Match(found, head.plural)
        if words[1:] and (number := number_in(words[-1])):
            return Match(self.best(words[:-1], pool)[number - 1 : number])
        called = [id for id in pool if words[-1] in self.names[id].nouns] or self._in_role(words[-1], pool)
        alike = next((nouns for nouns in WORDS.alike if words[-1] in nouns), frozenset())
        called = called or [id for id in pool if self.names[id].nouns & alike]
        found = [id for id in called if self._looks(id).issuperset(words[:-1])] or self.best(("".join(words),), pool)
        return Match(found, plural=words[-1] in ("enemies", "foes", "opponents", "monsters", "bodies", "corpses"))

    def _placed(self, ids: list[str], where: Words) -> list[str]:
        where = tuple(word for word in where if word not in WORDS.prepositions) or where
        if landmarks := self.best(where):
            return [id for id in ids if any(things.holds(self.view, each, id) for each in landmarks)] or ids
        known = WORDS.ambient | WORDS.roles["self"] | (self.prose - DIRECTIONS.keys())
        return [id for id in ids if (self._looks(id) | known).issuperset(where)]

    def _looks(self, id: str) -> set[str]:
        """Words that are true of something, though they are no part of its name."""
        view, names = self.view, names_of(self.view, id)
        words = {*names.words, *(word + "s" for word in names.words), *view.get(STATES, id), *kinds.of(view, id)}
        words |= {*words_of(prose.of_thing(view, id)), *prose.words_before(view, names.nouns), "nearest", "nearby"}
        ways = [way for way, exit in sight.exits(view).items() if exit.door == id]
        words |= {word + ending for word, way in DIRECTIONS.items() if way in ways for ending in ("", "ern")}
        if things.is_person(view, id):
            return words | set(people.conditions(view, id))
        lacking = {"closed": "open", "locked": "unlocked", "lit": "unlit"}
        return words | {word for state, word in lacking.items() if not things.is_(view, id, state)}

    def _in_role(self, noun: str, pool: list[str]) -> list[str]:
        role = next((role for role, nouns in WORDS.roles.items() if noun in nouns), "")
        if role == "weapon":
            return [id for id in pool if id == self.view.rules.in_hand(self.view, HERO)]
        if role == "self" and self.recall((noun,)):
            return []
        found = [id for id in pool if role in kinds.of(self.view, id)]
        folk = [id for id in pool if id != HERO and things.is_person(self.view, id)]
        folk = [id for id in folk if "beast" not in things.entity(self.view, id).tags]
        return found or [id for id in folk if things.person(self.view, id).pronoun == role]

    def _lately_meant(self) -> list[str]:
        meant = (ids for word, ids in self.pronouns.items() if word != LISTENER)
        return [ids[0] for ids in meant if len(ids) == 1 and things.exists(self.view, ids[0])]

    def _like_the_last(self) -> list[str]:
        """What `one` may mean: things of the same sort as one that was lately named."""
        for last in self._lately_meant():
            alike = [id for id, names in self.names.items() if names.nouns & names_of(self.view, last).nouns]
            if set(alike) - {last}:
                return alike
        return []

    def _referent(self, word: str) -> Match:
        found = [id for id in self.pronouns.get(word, ()) if id in self.ids]
        if not found and word == "it":
            return Match(self.foes_called_it())
        if not found:
            found = [id for id in self.ids if id != HERO and pronoun_for(self.view, id) == word]
            return Match(found if word != "them" or len(found) == 1 else [])
        return Match(found, plural=len(found) > 1)


def pronoun_for(view: View, id: str) -> str:
    entity = things.entity(view, id)
    if things.is_(view, id, "plural"):
        return "them"
    return {"he": "him", "she": "her", "they": "them"}.get(entity.pronoun, "it") if isinstance(entity, Person) else "it"
