"""Talking to people, and handing them things."""

from tenfold.adventure import steps
from tenfold.adventure.model import Named
from tenfold.core.events import Refusal
from tenfold.core.intents import Intent
from tenfold.core.state import View
from tenfold.core.text import series
from tenfold.core.turn import HERO, Turn
from tenfold.lexicon import WORDS, words_of
from tenfold.world import describe, people, scripts, sight, society, story, things
from tenfold.world.records import ATTITUDE
from tenfold.world.truth import is_true
from tenfold.world.verbs.base import Verb, verb

ANYTHING_ELSE = "anything else"  # the topic that answers whatever no other does

# These can be part of a topic's name, but are no sign that it was meant. They are stems, with no last "s".
_SMALL_WORDS = {
    "about", "and", "are", "at", "did", "do", "doe", "for", "from", "he", "her", "hi", "him", "how", "i", "in", "it",
    "me", "my", "of", "on", "she", "that", "their", "they", "thi", "to", "wa", "what", "when", "where", "who", "why",
    "with", "you", "your",
}  # fmt: skip


def open_topics(view: View, who: str, compelled: bool = False) -> list[Named]:
    """A topic that is one `if` with no `else` does not exist until its condition holds."""

    def is_open(script: steps.Script) -> bool:
        match script:
            case (steps.If(condition, _, ()),):
                return is_true(view, condition)
        return True

    person = things.person(view, who)
    confides = compelled or view.get(ATTITUDE, who) == "loyal"
    return [topic for topic in (*(person.secrets if confides else ()), *person.topics) if is_open(topic.script)]


def find_topic(view: View, who: str, text: str, compelled: bool = False) -> Named | None:
    """The topic with the longest name among the words, else one with a telling word; of equals, the first asked."""

    def stems(phrase: str) -> set[str]:
        return {word.removesuffix("s") for word in words_of(phrase) if word not in WORDS.articles} - {"'"}

    def earliness(name: set[str]) -> int:
        words = words_of(text)
        return next((len(words) - at for at, word in enumerate(words) if word.removesuffix("s") in name), 0)

    def fit(topic: Named) -> tuple[int, int, int]:
        names = [stems(name) for name in topic.names if name.lower() != ANYTHING_ELSE]
        fits = ((len(name) * (name <= asked), len(name & telling), earliness(name & telling)) for name in names)
        return max(fits, default=(0, 0, 0))

    asked, topics = stems(text), open_topics(view, who, compelled)
    telling = asked - _SMALL_WORDS
    best = max(topics, key=fit, default=None)
    if best and any(fit(best)):
        return best
    return next((topic for topic in topics if ANYTHING_ELSE in map(str.lower, topic.names)), None)


def _sole_listener(view: View) -> str:
    """The one person here, not counting the hero's own companions or the fallen if there is anyone else."""
    in_view = [id for id in people.others_here(view) if id in sight.scope(view)]
    likely = [id for id in in_view if people.side(view, id) != HERO and not people.is_defeated(view, id)] or in_view
    return likely[0] if len(likely) == 1 else ""


def has_an_answer(view: View, text: str) -> bool:
    """Whether the one person here has something particular to say to these words."""
    return bool(who := _sole_listener(view)) and people.is_alert(view, who) and has_a_topic(view, who, text)


def has_a_topic(view: View, who: str, text: str) -> bool:
    """Whether someone has something particular to say to these words."""
    topic = find_topic(view, who, text)
    return topic is not None and ANYTHING_ELSE not in map(str.lower, topic.names)


def _cannot_hear(view: View, who: str) -> Refusal | None:
    if not who:
        return Refusal("to_whom" if set(people.others_here(view)) & set(sight.scope(view)) else "nobody_here")
    if who == HERO:
        return Refusal("not_to_yourself")
    if not things.is_person(view, who):
        return Refusal("not_a_person", what=who)
    if view.rules.is_dead(view, who):
        return Refusal("past_hearing", who=who)
    return Refusal("not_awake", who=who) if people.is_senseless(view, who) else None


class _Speech(Verb):
    def completed(self, view: View) -> Intent:
        return self.instead(self.intent.verb, what=self.what or _sole_listener(view))

    def check(self, view: View) -> Refusal | None:
        return _cannot_hear(view, self.what)

    def offer_topics(self, turn: Turn) -> None:
        names = [topic.names[0] for topic in open_topics(turn, self.what)]
        if names := [name for name in names if name.lower() != ANYTHING_ELSE]:
            turn.emit("topics", who=self.what, topics=series(names, "or"))


@verb("talk")
class Talk(_Speech):
    def perform(self, turn: Turn) -> None:
        if not describe.show_text(turn, things.person(turn, self.what).greeting):
            turn.emit(f"greeted_{turn.get(ATTITUDE, self.what)}", who=self.what)
        society.greeting_memory(turn, self.what)
        self.offer_topics(turn)


@verb("ask", "tell")
class Ask(_Speech):
    def perform(self, turn: Turn) -> None:
        topic = find_topic(turn, self.what, self.intent.text)
        if not topic or scripts.run(turn, topic.script, self.intent):
            turn.emit("no_topic", who=self.what)
            self.offer_topics(turn)


@verb("say")
class Say(Ask):
    """The room and the things in it have the first chance to hear."""

    def check(self, view: View) -> Refusal | None:
        return None if story.can_hear(view, self.intent.text) else super().check(view)

    def perform(self, turn: Turn) -> None:
        if not story.hear(turn, self.intent.text) and not super().check(turn):
            super().perform(turn)


@verb("goodbye", "apologise", "thank", "wave")
class Courtesy(Verb):
    def completed(self, view: View) -> Intent:
        return self.instead(self.intent.verb, what=self.what or _sole_listener(view))

    def check(self, view: View) -> Refusal | None:
        to_another = self.what != HERO and things.is_person(view, self.what)
        return _cannot_hear(view, self.what) if to_another else super().check(view)


@verb("ask to pass")
class AskToPass(Courtesy):
    def redirect(self, view: View) -> Intent | None:
        return self.instead("persuade", text="let me pass") if self.what else None


@verb("beckon along")
class BeckonAlong(Courtesy):
    def redirect(self, view: View) -> Intent | None:
        return self.instead("order", text="follow me") if self.what else None


@verb("yes", "no")
class Answer(Verb):
    def check(self, view: View) -> Refusal | None:
        return Refusal("nothing_asked")


@verb("show")
class Show(Verb):
    def completed(self, view: View) -> Intent:
        return self.instead(self.intent.verb, other=self.other or _sole_listener(view))

    def check(self, view: View) -> Refusal | None:
        return _cannot_hear(view, self.other)

    def perform(self, turn: Turn) -> None:
        topic = find_topic(turn, self.other, things.entity(turn, self.what).name)
        if not topic or scripts.run(turn, topic.script, self.intent):
            turn.emit("shown", what=self.what, who=self.other)


@verb("give")
class Give(Show):
    def check(self, view: View) -> Refusal | None:
        unwanted = Refusal("unwanted", what=self.what, who=self.other)
        return super().check(view) or (None if people.side(view, self.other) == HERO else unwanted)

    def perform(self, turn: Turn) -> None:
        things.move(turn, self.what, self.other)
        describe.notice(turn, [self.what])
        turn.emit("given", what=self.what, who=self.other)
