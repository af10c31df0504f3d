"""Runs commands against the state, and holds a command open while a question is answered."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from tenfold.core.events import Event, Refusal
from tenfold.core.intents import Effort, Intent
from tenfold.core.state import Layer, View
from tenfold.core.tape import DICE, DRAWN, NO, YES, Choice, Paused, Question, Tape
from tenfold.core.turn import HERO, Turn
from tenfold.narration.narrator import Passage, narrate
from tenfold.session import pronouns
from tenfold.session.conversation import Choosing, Completing, Conversation, Exchange, Guessing, Running
from tenfold.session.reply import Output
from tenfold.session.rewinding import Rewindable
from tenfold.session.setup import GM
from tenfold.session.transcript import MOST_KEPT
from tenfold.teach.classroom import Classroom
from tenfold.world import actions, fights, play, things
from tenfold.world.records import CONTENTS, SEEN
from tenfold.world.verbs import verb_for

_GLANCES = ("look", "examine", "exits", "inventory", "sheet", "abilities", "journal", "where")


@lru_cache(maxsize=512)
def _shared(passage: tuple[str, str]) -> tuple[str, str]:
    """Much of a transcript is said again and again, and one copy will do."""
    return passage


class Playthrough:
    """`origin` is how the hero started, for `restart`."""

    def __init__(self, state: Rewindable, origin: Layer, talk: Conversation | None = None) -> None:
        self.state = state
        self.origin = origin
        self.talk = talk or Conversation()
        self.brief = False  # whether to leave out the text of a room that has been seen
        self._paused: tuple[Turn, Paused] | None = None

    @property
    def view(self) -> View:
        """The world as the player knows it, which at an open question is the draft."""
        return self._paused[0] if self._paused else self.state

    @property
    def question(self) -> Question | None:
        match self.talk.waiting:
            case None:
                return None
            case Choosing(_, _, among, labels):
                choices = map(Choice, among, labels) if labels else map(Choice, among)
                return Question(HERO, "which", Event("which"), tuple(choices))
            case Completing(prompt):
                return Question(HERO, "noun", Event("ask_noun", prompt=prompt))
            case Guessing((guess,)):
                return Question(HERO, "guess", Event("did_you_mean", text=guess), (YES, NO), numbered=False)
            case Guessing(guesses):
                return Question(HERO, "guess", Event("which"), tuple(Choice(guess, guess) for guess in guesses))
        return self._paused[1].question if self._paused else None

    @property
    def committed(self) -> bool:
        """Whether the waiting command has gone too far to be dropped for another."""
        waiting = self.talk.waiting
        if not isinstance(waiting, Running):
            return False
        binding = self._paused is not None and self._paused[1].question.binding
        return binding or bool(waiting.rolled) or not waiting.intents

    def checkpoint(self) -> Callable[[], None]:
        """Gives what puts the world, the conversation and the open question back as they are now."""
        talk, paused = replace(self.talk, pronouns=dict(self.talk.pronouns)), self._paused
        last_said = talk.log[-1] if talk.log else None
        self.state.checkpoint()

        def take_back() -> None:
            self.state.take_back()
            self.talk, self._paused = talk, paused
            while talk.log and talk.log[-1] is not last_said:
                talk.log.pop()

        return take_back

    def set_dice(self, forced: tuple[int, ...], ask: bool) -> None:
        """Change where the next dice come from. A waiting command keeps those that it has rolled."""
        waiting, dice = self.talk.waiting, self.state.get(DICE)
        if self._paused and isinstance(waiting, Running):
            self.talk.waiting = replace(waiting, faces=tuple(roll.face for roll in self._paused[0].rolls))
            self.state.restore(
                {slot: value for slot, value in self._paused[0].layer.items() if slot == (DRAWN, "dice")}
            )
        self.state.restore({(DICE, ""): replace(dice, forced=forced, ask=ask)})

    def drop_question(self) -> None:
        self.talk.waiting, self.talk.rest, self._paused = None, "", None

    def answer(self, answer: str, out: Output) -> None:
        running = self.talk.waiting
        assert isinstance(running, Running)
        assert self._paused
        turn, paused = self._paused
        self.run(replace(running, answers={**turn.tape.answers, paused.key: answer}), out)
        if out.status == "done" and not out.passages:
            out.tell(self.view, Event("nothing_more"))

    def run(self, running: Running, out: Output) -> list[Event]:
        """Play a command from its start, showing only what the player has not yet seen."""
        turn = Classroom(self.state, GM, Tape(running.answers, running.faces))
        self.talk.waiting = self._paused = None
        try:
            done = play.play(turn, running.intents, running.then) if running.intents else play.open_story(turn)
        except Paused as paused:
            self._paused = turn, paused
            self.talk.waiting = replace(running, shown=len(turn.events), rolled=len(turn.rolls))
            out.status = "question"
        else:
            out.status = "done" if done else "refused"
        out.played = out.played or out.status != "refused"
        unseen = running.shown if out.status != "refused" else 0
        events = turn.events[unseen:]
        if self.brief and things.here(turn) != things.here(self.state) and self.state.get(SEEN, things.here(turn)):
            events = [event for event in events if event.kind != "room_text"]
        out.add(narrate(turn, events, unseen), apart=True)
        out.rolls += turn.rolls[running.rolled :]
        out.events += events
        self.talk.told = pronouns.still_told(self.talk.told, events)
        if (CONTENTS, things.here(turn)) in turn.layer and out.status != "refused":
            pronouns.note_newcomers(self.state, turn, self.talk.pronouns)
        if revealed := [Intent("", event.facts["what"]) for event in turn.events if event.kind == "revealed"]:
            self.note_pronouns(tuple(revealed))
        if (CONTENTS, HERO) in turn.layer and out.status != "refused":
            pronouns.note_handed(self.state, turn, turn.events, self.talk.pronouns)
        if out.status == "done" and running.intents:
            self.state.commit(turn, running.text)
        elif out.status == "done":
            self.state.merge(turn)
        return turn.events

    def record(self, line: str, passages: list[Passage]) -> None:
        """Add to the transcript."""
        self.talk.log.append(Exchange(line, tuple([_shared(passage[:2]) for passage in passages])))
        del self.talk.log[:-MOST_KEPT]

    def glance(self, intents: tuple[Intent, ...], out: Output) -> bool:
        """Answer a mere look without touching the game, as is allowed at an open question."""
        turn = Turn(self.view, GM)
        settled = [actions.settled(turn, intent) for intent in intents]
        if not all(intent.verb in _GLANCES for intent in settled):
            return False
        for intent in settled:
            verb_for(intent).perform(turn)
        out.add(narrate(turn, turn.events), apart=True)
        return True

    def fits_after(self, first: Intent, then: Intent) -> bool:
        """Whether a second command belongs to the same turn of a fight as the first."""
        view, rules = self.state, self.state.rules
        first, then = actions.settled(view, first), actions.settled(view, then)
        efforts = actions.effort_of(view, first), actions.effort_of(view, then)
        fighting = bool(first.ability) and (
            rules.book.ability(first.ability).target.kind == "foe" or fights.in_fight(view)
        )
        return (
            fighting
            and efforts[0] is not Effort.FREE
            and not rules.is_minor(view, first, efforts[0])
            and rules.is_minor(view, then, efforts[1])
        )

    def note_pronouns(self, intents: tuple[Intent, ...]) -> None:
        if [intent for intent in intents if intent.what or intent.other or intent.also]:
            pronouns.note_named(self.view, self.talk.pronouns, intents)

    def undo(self, out: Output) -> None:
        """Take back the waiting command, or else the last one."""
        waiting = self.talk.waiting
        if isinstance(waiting, Running):
            text = waiting.text if waiting.intents else None
        else:
            text = self.state.undo()
        if text is None:
            out.tell(self.view, Refusal("nothing_to_undo"), "refused")
            return
        self.drop_question()
        self.talk.told = ()
        pronouns.forget_the_unmade(self.state, self.talk.pronouns)
        out.played = True
        out.tell(self.view, Event("undone", text=text), "done")
        self.glance((Intent("look"),), out)
