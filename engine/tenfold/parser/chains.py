"""Where one command ends and the next begins."""

from functools import lru_cache, partial
from itertools import dropwhile

from tenfold.core.state import View
from tenfold.lexicon import DIRECTIONS, HEADS, WORDS
from tenfold.parser import calls, line, speech, spelling
from tenfold.parser.english import is_english
from tenfold.parser.errands import deeds, errand, is_a_delivery
from tenfold.parser.lexer import Lexicon, Words, command_start, past_preambles, stems
from tenfold.parser.line import Typed
from tenfold.parser.loose import loose
from tenfold.parser.names import BY_NOUN
from tenfold.parser.nouns import Scope
from tenfold.parser.repeating import repetition
from tenfold.parser.rewording import unadorned
from tenfold.parser.sequels import CALLS_FOR_ATTENTION
from tenfold.parser.syntax import readings

_EXCLAIMED = (("i'm", "stuck"), ("never", "mind"), ("nevermind",))
# These are still commands, after a statement.
_PARTING_DEEDS = ("leave", "run", "flee", "wait", "attack", "look", "hide", "inventory", "save")
_ASKING_ODDS = frozenset({"odds", "chance", "chances", "what", "are", "the", "my", "of", "for", "on"})
_FLANKING = ("get", "slip", "circle")  # get behind him and stab him
_PAIRS = (("you", "i"), ("he", "i"), ("she", "i"))
_SPEAKING = ("tell", "ask", "promise", "assure", "warn")


def split(lexicon: Lexicon, view: View, text: str) -> tuple[str, str]:
    """The first command of a line, and the rest."""
    if _is_single(lexicon, text):
        return text, ""
    scope = Scope(view, {})
    sentence, later = line.first_command(text, lambda before, after: False)
    opening, _, remark = sentence.partition(",")
    if _is_an_interjection(line.typed(opening).words, line.typed(remark).words):
        return split(lexicon, view, line.joined(remark, later))
    if called := calls.name_first(scope, text, partial(is_a_command, lexicon)):
        return split(lexicon, view, called)
    if remark and speech.ends_in_a_call(scope, line.typed(sentence).words):
        return sentence, later
    first, rest = line.first_command(text, lambda before, after: _starts_anew(lexicon, scope, before, after))
    if rest and _is_a_flourish(line.typed(first).words):
        return split(lexicon, view, rest)
    if steps := errand(lexicon, view, line.typed(first)):
        return steps[0], line.joined(steps[1], rest)
    if rest and (steps := errand(lexicon, view, line.typed(text))):  # `go back and get it` is one errand
        return steps
    if rest and (shared := _shared_noun(lexicon, line.typed(first).words, rest)):
        return f"{first} {shared}", rest
    once, times = repetition(lexicon, line.typed(first))
    return (once, line.joined(*[once] * (times - 1), rest)) if times > 1 else (first, rest)


@lru_cache(maxsize=256)
def _is_single(lexicon: Lexicon, text: str) -> bool:
    """Whether a line is one command by its words alone, whatever is in view."""
    typed, unbroken = line.typed(text), line.first_command(text, lambda before, after: True) == (text, "")
    on_an_errand = bool(list(deeds(typed.words))) or is_a_delivery(typed.words)
    return unbroken and not on_an_errand and repetition(lexicon, typed)[1] == 1


def is_a_command(lexicon: Lexicon, words: Words) -> bool:
    """By its shape alone, allowing for a slip or an ending on its verb."""
    if words[1:] and any(not reading.wanting for reading in readings(lexicon, words, True)):
        return words[0] not in WORDS.articles
    words = words[: words.index("like", 1)] if "like" in words[1:] else words  # moan like a ghost
    words = unadorned(Typed("", words, ((0, 0),) * len(words))).words
    if not words or any(words[1:] or not reading.wanting for reading in readings(lexicon, words, True)):
        return bool(words) and words[0] not in WORDS.articles
    mends = stems(words[0]) if is_english(words[0]) else spelling.near(words[0], list(HEADS.sources))
    return bool(words[1:]) and any(readings(lexicon, (verb, *words[1:])) for verb in mends)


def _is_an_interjection(opening: Words, remark: Words) -> bool:
    """The first part of `wait, is it locked?` or `I'm stuck, give me a hint`."""
    if not remark or (*opening, *remark) in loose().formulas:
        return False
    chatty = remark[0] in (*WORDS.questions, *loose().subjects)
    return opening in _EXCLAIMED or (chatty and opening in CALLS_FOR_ATTENTION)


def _is_a_flourish(words: Words) -> bool:
    """The first part of `cup my hands and shout`, or of `oops, go back`."""
    said = words[command_start(words) :]
    flanking = said[1:2] == ("behind",) and said[2:] in (("it",), ("him",), ("her",)) and said[0] in _FLANKING
    return (
        flanking
        or said in (("oops",), ("whoops",))
        or (len(said) == 3 and said[0] in loose().bracing and said[1] == "my" and loose().is_of_the_body(said[2]))
    )


def _shared_noun(lexicon: Lexicon, verb: Words, rest: str) -> str:
    """What the first verb of `unlock and open the door` has left to the second."""
    own = readings(lexicon, verb)
    if not own or not all(reading.wanting and not reading.slots for reading in own):
        return ""
    after = line.typed(line.first_command(rest, lambda before, after: True)[0]).words
    nouns = (reading.slots.get("X") or reading.slots.get("XS") for reading in readings(lexicon, after))
    places = min((objects.phrases[0].at for objects in nouns if objects and objects.phrases[0].at), key=len, default=())
    return " ".join(after[at] for at in places)


def _starts_anew(lexicon: Lexicon, scope: Scope, before: Words, after: Words) -> bool:
    *_, start = past_preambles(before)
    said = tuple(word for word in before[start:-1] if word not in WORDS.adverbs and word != ".")  # `Mr. Brown`
    ordering = said[:1] in (("ask",), ("tell",), ("order",)) and said[-2:] in (("to", "go"), ("to", "come"))
    ordering = ordering or ("," in said and speech.is_address(scope, said[: said.index(",")]))
    if not said or said[0] in ("with", "using") or ordering or not is_a_command(lexicon, after):
        return False
    speaking = said[0] in _SPEAKING or said[:2] == ("come", "with") or said[:-1] in (("wait",), ("stay",))
    if speaking and (after == ("help",) or (before[-1] == "," and after[0] in loose().subjects)):
        return False  # `tell her not to worry, I'll bring them home`
    paired = (said[-1], *after) in _PAIRS or (said[0], said[-1], *after) == ("look", "up", "down")
    if before[-1] == "and" and paired and said[1:]:
        return False
    if before[-1] == "and" and said[0] in ("ask", "tell") and "to" in said[2:] and after[0] == "just":
        return False  # `ask him to stop and just listen`
    stating = not loose().finite.isdisjoint(said) and (speaking or not HEADS.at(said[0]))
    if (
        stating
        and before[-1] == "and"
        and not after[1:]
        and after[0] not in _PARTING_DEEDS
        and after[0] not in DIRECTIONS
    ):
        return False  # `tell her that they are safe and warm`
    if before[-1] == "," and _runs_on(lexicon, scope, said, after):
        return False
    whole = readings(lexicon, (*before[:-1], "and", *after))
    if any(r.options for r in whole) and not any(r.options for r in readings(lexicon, before[:-1])):
        return False
    in_a_name = any("and" in phrase for r in whole for element in r.pattern.elements for phrase in element.phrases)
    a_thing = any(names.fit(after) >= BY_NOUN for names in scope.names.values())
    return not in_a_name and not (a_thing and any({"X", "XS"} & reading.slots.keys() for reading in whole))


def _runs_on(lexicon: Lexicon, scope: Scope, said: Words, after: Words) -> bool:
    """`Nan, wait`; `Tobit, where are you?`; `go north, keeping low`; `wait, thanks`; `knock, again`."""
    calling = after[0] in WORDS.questions and not said[1:] and not lexicon.patterns(said[0], rare=True)
    manner = after[0].endswith("ing") and not lexicon.patterns(after[0], rare=True)
    return (
        calling
        or manner
        or said == ("here",)
        or _is_about_an_order(scope, said)
        or speech.is_address(scope, said[len(said) - said[::-1].index(",") :] if "," in said else said)
        or after in (("again",), ("harder",), ("louder",), ("let", "'s", "go"), *loose().formulas)
    )


def _is_about_an_order(scope: Scope, said: Words) -> bool:
    """`odds Nan, attack` asks about the whole order. Cut at its comma, it would have the hero attack."""
    name = tuple(dropwhile(_ASKING_ODDS.__contains__, said))
    return any(word in said for word in ("odds", "chance", "chances")) and bool(speech.called(scope, name))
