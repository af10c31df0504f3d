"""Ranks the readings of a command by what is in view, and by whether they would be refused."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from tenfold.core.errors import nearest
from tenfold.core.events import Refusal
from tenfold.core.features import Book
from tenfold.core.intents import Intent
from tenfold.core.state import View
from tenfold.core.turn import HERO
from tenfold.lexicon import HEADS, NOUN_SLOTS, Element, Pattern
from tenfold.parser import line
from tenfold.parser.lexer import Lexicon, Words
from tenfold.parser.line import Typed
from tenfold.parser.nouns import BY_NOUN, Memory, NoMatch, Scope, names_of
from tenfold.parser.outcomes import Command, Incomplete, Outcome, Trouble, Understood
from tenfold.parser.resolve import MustAsk, Resolver
from tenfold.parser.syntax import Reading, readings
from tenfold.world import actions, things, vocabulary

Pronouns: TypeAlias = Mapping[str, tuple[str, ...]]

# How good an outcome is, worst first.
FAR_FETCHED, TROUBLED, INCOMPLETE, REFUSED, AMBIGUOUS, POSSIBLE = range(6)

_EXAMPLES = {"X": "THING", "XS": "THING", "Y": "THING", "FROM": "THING", "DIR": "DIRECTION", "TEXT": "WORDS"}


class _Ranked(NamedTuple):
    rank: tuple[int, ...]
    outcome: Outcome


@cache
def _lexicon(book: Book, pools: tuple[str, ...], own: tuple[tuple[str, str], ...]) -> Lexicon:
    return Lexicon(book, pools, own)


class Parser:
    """For one adventure under one ruleset. It keeps nothing from one command to the next."""

    def __init__(self, view: View) -> None:
        own = tuple((name, source) for name, verb in vocabulary.own_verbs(view).items() for source in verb.say)
        self.lexicon = _lexicon(view.rules.book, view.rules.pools, own)
        self.memory = Memory(view)

    def split(self, view: View, text: str) -> tuple[str, str]:
        """The first command of a line, and the rest."""
        scope = Scope(view, {}, self.memory)

        def starts_anew(before: Words, after: Words) -> bool:
            if _addressed(scope, before):
                return False
            if not after or not any(not reading.wanting or len(after) > 1 for reading in readings(self.lexicon, after)):
                return False
            whole = readings(self.lexicon, (*before, "and", *after))
            in_a_name = any(
                "and" in phrase for r in whole for element in r.pattern.elements for phrase in element.phrases
            )
            a_thing = any(names_of(view, id).fit(after) >= BY_NOUN for id in scope.ids)
            return not in_a_name and not (a_thing and any("XS" in reading.slots for reading in whole))

        return line.first_command(text, starts_anew)

    def parse(self, view: View, command: Command, pronouns: Pronouns) -> Outcome:
        typed = line.typed(command.text)
        if not typed.words:
            return Trouble(Refusal("empty_line"), understood=False)
        if len(typed.words) > line.MAX_WORDS:
            return Trouble(Refusal("too_long", characters=line.MAX_LINE, words=line.MAX_WORDS), understood=False)
        scope = Scope(view, pronouns, self.memory)
        comma = typed.words.index(",") if "," in typed.words else 0
        if who := _addressed(scope, typed.words[:comma]):
            return Understood((Intent("order", who[0], text=typed.between(comma + 1, len(typed.words))),))
        found = readings(self.lexicon, typed.words)
        ranked = [_rank(scope, reading, typed, command, alone=len(found) == 1) for reading in found]
        return max(ranked, key=lambda each: each.rank).outcome if ranked else self._no_reading(scope, typed)

    def _no_reading(self, scope: Scope, typed: Typed) -> Trouble:
        rules, first = scope.view.rules, typed.words[0]
        if first == "spend":
            refusal = (
                Refusal("bad_spend", example=rules.spending_example.partition(";")[0])
                if rules.pools
                else Refusal("no_pools", rules=rules.title)
            )
            at = next((at + 1 for at, word in enumerate(typed.words[:-1]) if word in ("on", "to")), 0)
            if at and rules.pools and not self.lexicon.patterns(typed.words[at]):
                return self._unknown_verb(scope.view, typed, at)
            return Trouble(refusal, understood=not rules.pools)
        if first in ("yes", "no", "y") and len(typed.words) == 1:
            return Trouble(Refusal("nothing_asked"), understood=True)
        if found := scope.best(typed.words):
            return Trouble(Refusal("noun_alone", what=found[0], word=typed.text.strip()), understood=False)
        if patterns := self.lexicon.patterns(first):
            at = min(1, len(typed.words) - 1)
            guess = _example(first, next((pattern for pattern in patterns if not pattern.ability), patterns[0]))
            refusal = Refusal(
                "bad_shape" if at else "half_a_command", verb=typed.word(0), word=typed.word(at), guess=guess
            )
            return Trouble(refusal, understood=False, span=typed.spans[at])
        return self._unknown_verb(scope.view, typed, 0)

    def _unknown_verb(self, view: View, typed: Typed, at: int) -> Trouble:
        verbs = HEADS.sources
        guess = nearest(typed.words[at], (verb for verb in verbs if len(verb) > 2))
        refusal = Refusal("unknown_verb_but" if guess else "unknown_verb", word=typed.word(at), guess=guess)
        return Trouble(refusal, understood=False, span=typed.spans[at])


def _addressed(scope: Scope, words: Words) -> list[str]:
    return [id for id in scope.best(words) if id != HERO and things.is_person(scope.view, id)] if words else []


def _rank(scope: Scope, reading: Reading, typed: Typed, command: Command, alone: bool) -> _Ranked:
    view, ability = scope.view, reading.pattern.ability
    foreign = bool(ability) and ability not in view.rules.actor(view, HERO).feature_ids
    text = typed.between(token.start, token.end) if (token := reading.slots.get("TEXT")) else ""
    rank: tuple[int, ...]
    if foreign:
        return _Ranked((FAR_FETCHED, 1, reading.literals), Understood((Intent(reading.pattern.verb, ability=ability),)))
    try:
        intents = Resolver(scope, reading, command.picks, text).intents()
    except MustAsk as must:
        return _Ranked((INCOMPLETE if reading.wanting else AMBIGUOUS, reading.literals), must.which)
    except NoMatch as failure:
        rank = (TROUBLED, reading.literals, not reading.wanting, bool(failure.near), not ability)
        return _Ranked(rank, _trouble(view, failure, reading, typed))
    if reading.wanting:
        return _Ranked((INCOMPLETE, reading.literals, not ability), _incomplete(reading.wanting, typed))
    verb = vocabulary.entry(view, intents[0].verb)
    likelihood = 2 if alone or verb.meta else max(actions.likelihood(view, intent) for intent in intents)
    if likelihood or (text and not ability):  # free words fit anything, so only the shape can choose
        return _Ranked((POSSIBLE, reading.literals, likelihood, not text, bool(ability)), Understood(intents))
    rank = (FAR_FETCHED, 0) if text and ability else (REFUSED, reading.literals, not ability)
    return _Ranked(rank, Understood(intents))


def _trouble(view: View, failure: NoMatch, reading: Reading, typed: Typed) -> Trouble:
    span = typed.spans[failure.at] if failure.at >= 0 else None
    if not failure.near:
        return Trouble(failure.refusal, understood=True, span=span)
    phrases = (
        phrase for slot in NOUN_SLOTS if slot in reading.slots for part in reading.slots[slot] for phrase in part
    )
    blamed = next((phrase.at for phrase in phrases if failure.at in phrase.at), (failure.at,))
    name = "me" if failure.near == HERO else things.entity(view, failure.near).name
    guess = " ".join([*typed.words[: blamed[0]], name, *typed.words[blamed[-1] + 1 :]])
    return Trouble(Refusal("left_over", word=typed.word(failure.at), guess=guess), understood=False, span=span)


def _incomplete(wanting: tuple[Element, ...], typed: Typed) -> Incomplete:
    link = () if wanting[0].slot else wanting[0].phrases[0]
    slot = next(element.slot for element in wanting if element.slot)
    short = {"x": "examine", "t": "take", "o": "open", "l": "look"}
    said = " ".join((short.get(typed.words[0], typed.words[0]), *typed.words[1:], *link))
    prompt = f"{'Which way' if slot == 'DIR' else 'What'} do you want to {said}"
    return Incomplete(prompt, " ".join((typed.text.strip(), *link)), wants_noun=slot != "TEXT")


def _example(first: str, pattern: Pattern) -> str:
    head = next((phrase for phrase in pattern.elements[0].phrases if phrase[0] == first), (first,))
    return " ".join([*head, *(_EXAMPLES.get(e.slot) or " ".join(e.phrases[0]) for e in pattern.elements[1:])])
