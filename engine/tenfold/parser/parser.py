"""Makes sense of one command: as it stands if it can, and then by ever more generous means."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import TypeAlias

from msgspec.structs import replace

from tenfold.core.events import Refusal
from tenfold.core.features import Book
from tenfold.core.state import View
from tenfold.lexicon import HEADS
from tenfold.parser import blame, chains, guesses, idioms, line, occasions, orders, ranking, remarks, speech, spelling
from tenfold.parser.generosity import generously, is_worth_rethinking, second_thoughts
from tenfold.parser.lexer import Lexicon
from tenfold.parser.line import Typed
from tenfold.parser.loose import loose
from tenfold.parser.nouns import NoMatch, Scope
from tenfold.parser.outcomes import Command, Incomplete, Outcome, Trouble, Understood, Which
from tenfold.parser.shapeless import no_reading
from tenfold.parser.syntax import readings
from tenfold.parser.weighing import Grade, Ranked
from tenfold.world import vocabulary

Pronouns: TypeAlias = Mapping[str, tuple[str, ...]]

_PERSONAL = frozenset(
    {"i'll", "i'm", "i", "we", "we'll", "don't", "dont", "you", "your", "explain"}
)  # such a line may only look like a command
_VAGUE = ("something", "anything", "someone", "somebody")


@lru_cache(maxsize=16)
def _lexicon(book: Book, pools: tuple[str, ...], own: tuple[tuple[str, str], ...]) -> Lexicon:
    return Lexicon(book, pools, own)


class Parser:
    """For one adventure under one ruleset. It keeps nothing from one command to the next."""

    def __init__(self, view: View) -> None:
        own = tuple((name, source) for name, verb in vocabulary.own_verbs(view).items() for source in verb.say)
        self.lexicon = _lexicon(view.rules.book, view.rules.pools, own)
        self._is_a_command = partial(chains.is_a_command, self.lexicon)

    def split(self, view: View, text: str) -> tuple[str, str]:
        """The first command of a line, and the rest."""
        return chains.split(self.lexicon, view, text)

    def parse(
        self, view: View, command: Command, pronouns: Pronouns, told: Sequence[str] = (), *, guess: bool = True
    ) -> Outcome:
        """Without `guess`, a bare noun and a stray remark are not commands, and only a slip on a verb is mended."""
        typed = line.typed("help" if command.text == "?" else command.text)
        if not typed.words:
            return Trouble(Refusal("empty_line"), understood=False)
        if len(typed.words) > line.MAX_WORDS:
            return Trouble(Refusal("too_long", characters=line.MAX_LINE, words=line.MAX_WORDS), understood=False)
        typed = line.typed("attack") if guess and occasions.wants_the_next_foe(view, typed) else typed
        scope = Scope(view, pronouns, told)
        outcome = self._read(scope, typed, command, guess)
        if isinstance(outcome, Understood) and (meant := occasions.misheard(view, typed, outcome.intents[0])):
            return self.parse(view, meant, pronouns) if isinstance(meant, Command) else meant
        if isinstance(outcome, Understood):
            outcome = occasions.meant_instead(view, typed, outcome.intents) or outcome
            outcome = speech.directed(scope, outcome.intents, command.picks)
        if isinstance(outcome, Understood) and outcome.intents[0].verb in orders.VERBS:
            return Understood(tuple(orders.understood(self.lexicon, scope, each) for each in outcome.intents))
        return outcome

    def _read(self, scope: Scope, typed: Typed, command: Command, guess: bool) -> Outcome:
        if "," in typed.words:
            if spoken := speech.addressed(scope, typed, command.picks, self._is_a_command):
                return spoken
            if guess and (spoken := speech.bidding(scope, typed)):
                return spoken
            later = typed.words[typed.words.index(",") + 1 :]
            if later[0] in loose().subjects or later in loose().formulas or not self._is_a_command(later):
                typed = speech.without_a_flourish(typed)  # but `no, go south` goes south
            if rest := speech.after_a_greeting(typed):
                spoken = speech.formula(scope, typed.words)
                return spoken or self._read(scope, rest, replace(command, text=rest.text), guess)
        personal = guess and (typed.text.endswith("?") or not _PERSONAL.isdisjoint(typed.words[:3]))
        if personal and (spoken := self._as_conversation(scope, typed, command)):
            return spoken
        ranked = ranking.best(scope, readings(self.lexicon, typed.words), typed, command.picks)
        if (ranked.doubtful or not ranked.makes_sense) and (meant := self._as_an_idiom(scope, typed, command)):
            return meant
        if is_worth_rethinking(scope.view, ranked):
            ranked = second_thoughts(self.lexicon, scope, typed, command.picks, ranked)
        if ranked.makes_sense and isinstance(ranked.outcome, Understood):
            return guesses.renamed(self.lexicon, scope, typed, ranked.intent) or ranked.outcome
        if not ranked.makes_sense:
            scope.lenient = True
            phrase = speech.formula(scope, typed.words) if guess and not personal else None
            if guess and (spoken := phrase or self._as_speech(scope, typed, command)):
                return spoken
            if guess and (named := guesses.only_a_name(self.lexicon, scope, typed, command.picks)):
                return named
            ranked, typed = generously(self.lexicon, scope, typed, command.picks, ranked)
        if guessed := self._guess(scope, typed, command, ranked) if guess else self._mended_verb(scope, typed, ranked):
            return guessed
        if isinstance(ranked.outcome, NoMatch):
            return self._without_the_noun(scope, ranked.outcome, typed, command)
        return ranked.outcome or no_reading(self.lexicon, scope.view, typed)

    def _as_conversation(self, scope: Scope, typed: Typed, command: Command) -> Outcome | None:
        """What a line with a question mark, an `I` or a `you` means, though it may have the shape of a command."""
        if spoken := speech.formula(scope, typed.words) or remarks.request(scope, typed) or remarks.query(scope, typed):
            return spoken
        called = speech.to_the_listener(scope, typed)
        return speech.addressed(scope, called, command.picks, self._is_a_command) if called else None

    def _as_an_idiom(self, scope: Scope, typed: Typed, command: Command) -> Outcome | None:
        for plain in idioms.plainly(typed) if typed.text == command.text else ():  # one never stands for another
            outcome = self._read(Scope(scope.view, scope.pronouns, scope.told), plain, command, guess=False)
            if isinstance(outcome, Understood | Which):
                return outcome
        return None

    def _as_speech(self, scope: Scope, typed: Typed, command: Command) -> Outcome | None:
        """A wondering aloud, a favour asked, a threat, or words to someone with the comma left out."""
        if (
            spoken := remarks.wondering(scope, typed)
            or remarks.favour(scope, typed)
            or speech.threat(scope, typed.words)
        ):
            return spoken
        called = None if HEADS.at(typed.words[0]) else speech.with_a_comma(scope, typed)
        return speech.addressed(scope, called, command.picks, self._is_a_command) if called else None

    def _guess(self, scope: Scope, typed: Typed, command: Command, ranked: Ranked) -> Outcome | None:
        if ranked.grade >= Grade.INCOMPLETE:
            return guesses.renamed(self.lexicon, scope, line.typed(command.text), ranked.intent)
        unread, whole = ranked.grade is Grade.NO_READING, line.typed(command.text)
        return (
            (guesses.bare_noun(self.lexicon, scope, typed, command.picks) if unread or ranked.foreign else None)
            or guesses.respelt(self.lexicon, scope, whole)
            or remarks.remark(scope, whole, unread, self._is_sensible(scope, whole))
        )

    def _is_sensible(self, scope: Scope, typed: Typed) -> bool:
        """Whether every word is a real one, or else is written as a name."""
        subject = not loose().finite.isdisjoint(typed.words[1:2])  # any first word may have a capital
        return all((at or subject) and typed.word(at).istitle() for at in spelling.slips(self.lexicon, scope, typed))

    def _mended_verb(self, scope: Scope, typed: Typed, ranked: Ranked) -> Outcome | None:
        mistyped = ranked.grade is Grade.NO_READING and self._is_a_command(typed.words)
        mended = guesses.respelt(self.lexicon, scope, typed) if mistyped else None
        return mended if mended and mended.safe else None

    def _without_the_noun(self, scope: Scope, failure: NoMatch, typed: Typed, command: Command) -> Outcome:
        """`open something` has yet to say what, and `listen to the music` is `listen` if the music is only prose."""
        trouble, phrase = blame.explain(scope, failure, typed), failure.phrase
        if typed.words[0] == "cast" and ("spell" in typed.words or trouble.refusal.kind == "cannot_see"):
            return no_reading(self.lexicon, scope.view, typed)
        vague = bool(phrase.words) and phrase.words[0] in _VAGUE
        if not vague and trouble.refusal.kind != "unimportant":
            return trouble
        shorter = typed.only(range(phrase.at[0] if vague else 1))
        found = ranking.best(scope, readings(self.lexicon, shorter.words, True), shorter, command.picks)
        wanted = vague or found.intent.verb in ("listen", "smell")
        return (
            found.outcome
            if wanted and isinstance(found.outcome, Understood | Incomplete) and not found.foreign
            else trouble
        )
