"""The next part of a line may not be a new command: it may go on with a speech, or spell out a step just taken."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from tenfold.core.intents import Intent
from tenfold.core.state import View
from tenfold.core.turn import HERO
from tenfold.lexicon import HEADS, words_of
from tenfold.parser import line
from tenfold.parser.loose import loose
from tenfold.parser.outcomes import Outcome, Trouble, Understood
from tenfold.world import actions, fights, people, prose, routes, sight, things, topics, vocabulary

CALLS_FOR_ATTENTION = (("wait",), ("look",), ("listen",), ("hang", "on"), ("hold", "on"), ("stop",))

_SPOKEN = ("ask", "tell", "say", "order", "talk")
_BETWEEN_TWO = frozenset({"me", "us", "your", "yourself", "this"})
_FOR_THE_PLAYER = ("hint", "inventory", "sheet", "abilities", "journal", "exits", "map", "undo")
_AT_A_LOSS = ("cannot_see", "unimportant", "never_seen", "left_over", "bad_shape")
_SEEKING = (("look", "for"), ("check", "for"), ("search", "for"), ("feel", "for"))


class Sequel(NamedTuple):
    """What the next part would come to now, and the `rest` of the line after it."""

    intents: tuple[Intent, ...]
    rest: str
    is_speech: bool
    is_for_the_hearer: bool  # as speech is, and a thing held out


def _hearer(view: View, intent: Intent) -> str:
    """Whom an intent is said to, if it is speech."""
    spoken = intent.verb in loose().formulas.values() or vocabulary.entry(view, intent.verb).effort == "speak"
    who = actions.settled(view, intent).what if spoken else ""
    return who if things.is_person(view, who) else ""


def is_an_afterthought(view: View, first: Intent, sentence: str, outcome: Outcome) -> bool:
    """`let's go` after a speech, and `look for the price` when that is only why the lamp was turned over."""
    words = words_of(sentence)
    idle = isinstance(outcome, Trouble) and outcome.refusal.kind in ("unimportant", "never_seen")
    seeking = words[:2] in _SEEKING and bool(first.what) and first.verb not in routes.JOURNEYS
    return (idle and seeking) or (words in loose().rallying and bool(_hearer(view, first)))


def as_said_to(view: View, first: Intent, sentence: str, outcome: Outcome) -> str:
    """After a speech, the next sentence with the hearer's name before it, if it is no command for the hero."""
    who, words = _hearer(view, first), words_of(sentence)
    if not who or not words:
        return ""
    intent = outcome.intents[0] if isinstance(outcome, Understood) else Intent("")
    if words[0] == "you" and HEADS.at("".join(words[1:2])) and words[1] not in loose().finite:  # `You knock it out`
        return f"{_name_to_call(view, who)}, {sentence.partition(' ')[2]}"
    if _hearer(view, intent):
        strays = intent.verb in ("ask", "tell") and is_bare_speech(view, sentence, intent) and intent.what != who
        return f"{_name_to_call(view, who)}, {sentence}" if strays else ""
    if _is_the_heros_own(view, words, intent) or intent.verb in vocabulary.own_verbs(view):
        return ""
    directed = not _BETWEEN_TWO.isdisjoint(words) or loose().formulas.get(words) == "demand surrender"
    weapon = view.rules.in_hand(view, HERO)  # `Put the sword down`, when each has one
    directed = directed or (who in fights.threats(view) and intent.verb == "drop" and intent.what == weapon)
    senseless = isinstance(outcome, Trouble) and bool(words[1:]) and outcome.refusal.kind in _AT_A_LOSS
    return f"{_name_to_call(view, who)}, {sentence}" if directed or senseless else ""


def _name_to_call(view: View, who: str) -> str:
    """As much of a name as will not be cut into two commands: the `Voss` of `Lt. Voss`."""
    name = things.entity(view, who).name
    while rest := line.first_command(name, lambda before, after: True)[1]:
        name = rest
    return name


def goes_on_commanding(view: View, opening: str, sentence: str, outcome: Outcome) -> bool:
    """`ask Nan about it` is not in the hero's voice, so neither is a `take this coin` or `give me a hint` after it."""
    if not isinstance(outcome, Understood) or "".join(words_of(opening)[:1]) not in _SPOKEN:
        return False
    words, wording = words_of(sentence), vocabulary.entry(view, outcome.intents[0].verb)
    pointing = _BETWEEN_TWO.intersection(words) == {"this"} and words[0] != "you" and wording.effort != "speak"
    return pointing or outcome.intents[0].verb in _FOR_THE_PLAYER


def _is_the_heros_own(view: View, words: tuple[str, ...], intent: Intent) -> bool:
    """`I draw my sword`, `give him this`, `look at me`, `drop this lamp`."""
    parting = intent.verb == "drop" and "this" in words and things.holds(view, HERO, intent.what)
    acting = parting or (words[0] == "i" and bool(intent.verb))
    return acting or intent.verb in ("give", "show") or (intent.verb, intent.what) == ("examine", HERO)


def only_calls_out(view: View, intent: Intent) -> bool:
    """`Stop!` or `Listen!` to a stranger, which matters less than whatever is said next."""
    stranger = intent.verb == "order" and people.side(view, intent.what) != HERO
    return stranger and words_of(intent.text) in CALLS_FOR_ATTENTION


def unnamed_hearer(view: View, sentence: str, intent: Intent) -> str:
    """Whom a sentence goes to, if it does not say and there is more than one that it could be."""
    who = _hearer(view, intent) if is_bare_speech(view, sentence, intent) else ""
    return who if who and len(set(people.others_here(view)).intersection(sight.scope(view))) > 1 else ""


def is_bare_speech(view: View, sentence: str, intent: Intent) -> bool:
    """Whether a sentence was itself the words to say, and named nobody to hear them."""
    return vocabulary.entry(view, intent.verb).effort == "speak" and words_of(intent.text) == words_of(sentence)


def in_one_breath(view: View, first: Intent, second: Intent) -> Intent | None:
    """Two sentences to one person get one answer, unless that person has a different one for each."""
    if not (who := _hearer(view, first)):
        return None
    second = replace(second, what=who)
    answers = [_answer(view, who, each) for each in (first, second)]
    if answers[1] in (None, answers[0]):
        return first
    return None if answers[0] else second


def _answer(view: View, who: str, intent: Intent) -> object:
    """What is particular in someone's answer, if anything is."""
    if intent.order.script or intent.order.demand or (intent.order.kind and people.side(view, who) == HERO):
        return intent.order
    if intent.verb not in _SPOKEN:
        return None if actions.is_idle(view, intent) else intent.verb
    return topics.find_topic(view, who, intent.text) if topics.has_a_topic(view, who, intent.text) else None


def spending(before: View, first: Intent, sequel: Sequel) -> Callable[[View], bool]:
    """Gives the test, once the first part has run, of whether the sequel is done already or has no hearer left."""
    second, start = sequel.intents[0], things.here(before)
    hearer, goal = _hearer(before, first) if sequel.is_speech else "", _leads_to(before, second)

    def is_spent(after: View) -> bool:
        carried = first.what and things.here(after) != start  # get in the hoist and go down
        no_way = second.verb == "go" and second.direction not in things.room(after).exits
        return bool(goal == things.here(after) or (carried and no_way) or (hearer and hearer not in sight.scope(after)))

    return is_spent


def _leads_to(view: View, intent: Intent) -> str:
    """The room that `in the front door` or `up the ladder` is a way to. A bare direction is a step of its own."""
    if intent.what not in sight.scope(view) or not (intent.verb in routes.JOURNEYS or intent.verb.startswith("climb")):
        return ""
    way = prose.way_through(view, intent.what, called=" ".join(words_of(intent.called)[-1:]))
    return sight.exits(view)[way].to if way else ""
