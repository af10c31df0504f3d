"""Finds what a noun phrase names, among the things in view."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from tenfold.adventure.model import Person
from tenfold.core.errors import nearest
from tenfold.core.events import Refusal
from tenfold.core.state import View
from tenfold.core.turn import HERO
from tenfold.lexicon import WORDS, words_of
from tenfold.parser.syntax import Phrase
from tenfold.world import sight, things
from tenfold.world.records import ADVENTURE, SEEN

EXACT, BY_NOUN, BY_ADJECTIVE = 3, 2, 1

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
def _names(names: tuple[str, ...]) -> Names:
    spelt = [words_of(name) for name in names]
    whole = [(*(w for w in words[:-1] if w not in WORDS.articles and w != "'s"), *words[-1:]) for words in spelt]
    nouns = {w for words in spelt for w, after in zip(words, (*words[1:], "of"), strict=False) if after in _LINKING}
    return Names(frozenset(whole), frozenset(nouns), frozenset(word for words in whole for word in words))


def names_of(view: View, id: str) -> Names:
    entity = things.entity(view, id)
    extra = WORDS.yourself if id == HERO else WORDS.here if id == things.here(view) else ()
    return _names((entity.name, *entity.aka, *sorted(extra)))


def _singulars(word: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
    return [word.removesuffix(plural) + singular for plural, singular in endings if word.endswith(plural)]


class Match(NamedTuple):
    """With `plural`, the phrase means all of these; without, one of them."""

    ids: list[str]
    plural: bool = False


class NoMatch(Exception):
    """`at` is the place of the word to blame. With `near`, other words named something in view."""

    def __init__(self, refusal: Refusal, at: int, near: str = "") -> None:
        self.refusal = refusal
        self.at = at
        self.near = near


class Memory:
    """Finds things that were seen earlier, without a scan of the world for each slip."""

    def __init__(self, view: View) -> None:
        self._view = view

    @cached_property
    def _by_word(self) -> dict[str, list[str]]:
        adventure, index = self._view.get(ADVENTURE), defaultdict(list)
        for id in (*adventure.things, *adventure.people):
            for word in names_of(self._view, id).words:
                index[word].append(id)
        return index

    def recall(self, view: View, words: tuple[str, ...]) -> str | None:
        ids = min((self._by_word.get(word, []) for word in words), key=len)
        return next((id for id in ids if view.get(SEEN, id) and names_of(view, id).fit(words) >= BY_NOUN), None)


class Scope:
    """What can be named now."""

    def __init__(self, view: View, pronouns: Mapping[str, tuple[str, ...]], memory: Memory) -> None:
        self.view = view
        self.pronouns = pronouns
        self.memory = memory

    @cached_property
    def ids(self) -> list[str]:
        return sight.scope(self.view)

    def best(self, words: tuple[str, ...], among: Iterable[str] | None = None) -> list[str]:
        """The things that fit the words best. The room itself is a last resort."""
        fits = {id: names_of(self.view, id).fit(words) for id in (self.ids if among is None else among)}
        if not (top := max(fits.values(), default=0)):
            room = things.here(self.view)
            return [room] if among is None and names_of(self.view, room).fit(words) >= BY_NOUN else []
        return [id for id, fit in fits.items() if fit == top]

    def find(self, phrase: Phrase, holder: str = "") -> Match:
        """Raises `NoMatch`. With a `holder`, only what is in that counts."""
        if phrase.pronoun:
            return self._referent(phrase)
        if phrase.owner:
            holder = self.find(phrase.owner).ids[0]
        among = [id for id in self.ids if things.holds(self.view, holder, id)] if holder else None
        match = Match(self.best(phrase.words, among), phrase.everything)
        for singular in [] if match.ids else _singulars(phrase.words[-1]):
            words = (*phrase.words[:-1], singular)
            fitting = [
                id for id in (self.ids if among is None else among) if names_of(self.view, id).fit(words) >= BY_NOUN
            ]
            match = Match(fitting, plural=True) if fitting else match
        if not match.ids and not holder:
            match = Match(self.best((*phrase.words[:-1], phrase.words[-1] + "s")))
        if phrase.ordinal:
            match = Match(match.ids[phrase.ordinal - 1 : phrase.ordinal])
        if not match.ids:
            raise self._failure(phrase, holder)
        return match

    def _referent(self, phrase: Phrase) -> Match:
        word = phrase.pronoun
        meant = self.pronouns.get(word, ())
        if not (found := [id for id in meant if id in self.ids]) and word != "it":
            found = [id for id in self.ids if id != HERO and pronoun_for(self.view, id) == word][:2]
            found = found if len(found) == 1 else []
        if not found:
            refusal = self._absent(meant[0]) if meant and things.exists(self.view, meant[0]) else None
            raise NoMatch(refusal or Refusal("no_referent", word=word), phrase.at[0])
        return Match(found, plural=len(found) > 1)

    def _absent(self, id: str) -> Refusal:
        if sight.in_the_dark(self.view):
            return Refusal("cannot_see_dark")
        shut = next((holder for holder in things.holders(self.view, id) if holder in self.ids), "")
        return (
            Refusal("shut_away", what=id, other=shut)
            if things.is_(self.view, shut, "closed")
            else Refusal("not_here", what=id)
        )

    def _failure(self, phrase: Phrase, holder: str) -> NoMatch:
        """Says the same of something unseen as of nonsense."""
        names = {id: names_of(self.view, id) for id in self.ids}
        if holder and (self.best(phrase.words) or not self.memory.recall(self.view, phrase.words)):
            return NoMatch(Refusal("not_in_there", other=holder), phrase.at[-1])
        if not phrase.ordinal and (seen := self.memory.recall(self.view, phrase.words)):
            return NoMatch(self._absent(seen), phrase.at[-1])
        named = [id for id in names if not names[id].nouns.isdisjoint(phrase.words)]
        near = max(named, key=lambda id: len(names[id].words.intersection(phrase.words)), default="")
        known = names[near].words if near else {word for each in names.values() for word in each.words}
        at, word = next(
            ((at, w) for at, w in zip(phrase.at, phrase.words, strict=True) if w not in known), (phrase.at[-1], "")
        )
        if near and word:
            return NoMatch(Refusal("left_over"), at, near)
        if sight.in_the_dark(self.view):
            return NoMatch(Refusal("cannot_see_dark"), at)
        guess = nearest(word, sorted(known)) if len(word) > 4 else None
        return NoMatch(Refusal("cannot_see_but", word=guess) if guess else Refusal("cannot_see"), at)


def pronoun_for(view: View, id: str) -> str:
    entity = things.entity(view, id)
    if things.is_(view, id, "plural"):
        return "them"
    return {"he": "him", "she": "her", "they": "them"}.get(entity.pronoun, "it") if isinstance(entity, Person) else "it"
