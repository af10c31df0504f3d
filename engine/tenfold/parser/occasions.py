"""Words that mean something else on a certain occasion: at a stall, or across a battlefield."""

from tenfold.core.events import Refusal
from tenfold.core.intents import PERFORM, Intent
from tenfold.core.state import View
from tenfold.lexicon import WORDS
from tenfold.parser.lexer import command_start
from tenfold.parser.line import Typed
from tenfold.parser.names import names_of
from tenfold.parser.outcomes import Command, Trouble, Understood
from tenfold.world import actions, fights, sight, things

_RUSHING = ("charge", "rush", "run")
_ORDERING = (("i'll",), ("i", "will"), ("we'll",), ("i'd",), ("i", "would"))
_BOARDING = ("get", "hop", "climb")
_THE_NEXT = frozenset({"the", "other", "next", "one"})


def meant_instead(view: View, typed: Typed, intents: tuple[Intent, ...]) -> Understood | None:
    """`charge the wolf` from too far off for a blow is a move toward it, and `I'll take a bun` at a stall buys one."""
    intent, said = intents[0], typed.words[command_start(typed.words) :]
    if intent.verb == "attack" and said[0] in _RUSHING:
        step = Intent(PERFORM, intent.what, ability=view.rules.book.named("approach")[0].id)
        return Understood((step,)) if _is_refused_as(view, intent, "out_of_reach") else None
    if intent.verb == "take" and any(typed.words[: len(opening)] == opening for opening in _ORDERING):
        if typed.text.endswith("?") or not any(_is_refused_as(view, each, "for_sale") for each in intents):
            return None
        return Understood(tuple(_bought(view, each) for each in intents))
    if said[:2] == ("go", "for") and intent.what in fights.threats(view):
        return Understood((Intent("attack", intent.what),))
    if said[1:] == ("in",) and said[0] in _BOARDING and (boarding := actions.settled(view, Intent("board"))).what:
        return Understood((boarding,))
    if intent.verb == "follow" and intent.direction in sight.exits(view) and things.is_(view, intent.what, "scenery"):
        return Understood((Intent("go", direction=intent.direction),))  # whichever way the tracks run
    return None


def wants_the_next_foe(view: View, typed: Typed) -> bool:
    """`now the other one`, in a fight."""
    said = typed.words[command_start(typed.words) :] if fights.in_fight(view) else ()
    if said == ("one",):  # `next` was taken for a preamble
        said = typed.words[-2:]
    return bool(said[1:]) and _THE_NEXT.issuperset(said)


def misheard(view: View, typed: Typed, intent: Intent) -> Command | Trouble | None:
    """In a fight, `get down` is no bid for the stairs. And nobody who sets out for `the spare room` means this one."""
    *_, word, last = "", *typed.words
    if intent.verb == "go" and (word, last) == ("get", "down") and fights.in_fight(view):
        return Command("duck")
    if last != "room" or intent.verb not in ("go to", "enter") or intent.what != things.here(view):
        return None
    if word in ("", "this", "to", "into", "enter", *WORDS.articles, *names_of(view, intent.what).words):
        return None
    return Command("go") if word in _THE_NEXT else Trouble(Refusal("never_seen"), understood=True)


def _bought(view: View, taking: Intent) -> Intent:
    return Intent("buy", taking.what) if _is_refused_as(view, taking, "for_sale") else taking


def _is_refused_as(view: View, intent: Intent, kind: str) -> bool:
    refusal = actions.refusal(view, actions.settled(view, intent))
    return bool(refusal and refusal.kind == kind)
