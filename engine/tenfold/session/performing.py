"""Plays one understood command, together with whatever part of the rest of its line belongs to it."""

from tenfold.core.events import Event
from tenfold.core.intents import Intent
from tenfold.lexicon import VERBS, words_of
from tenfold.narration.narrator import narrate
from tenfold.parser import line, sequels, speech
from tenfold.parser.nouns import LISTENER
from tenfold.parser.outcomes import Command, Outcome, Understood, Which
from tenfold.parser.parser import Parser
from tenfold.parser.sequels import Sequel
from tenfold.session.conversation import Running
from tenfold.session.journeys import travel
from tenfold.session.playthrough import Playthrough
from tenfold.session.reply import Output
from tenfold.world import routes, things
from tenfold.world.verbs import Verb


def is_about_the_game(intent: Intent) -> bool:
    return intent.verb in VERBS and VERBS[intent.verb].meta and intent.verb not in Verb.named


class Performance:
    def __init__(self, parser: Parser, game: Playthrough, out: Output) -> None:
        self.parser = parser
        self.game = game
        self.out = out

    def play(self, command: Command, intents: tuple[Intent, ...], rest: str) -> tuple[str, bool]:
        """Gives what is left of the line, and whether a fight would be no surprise."""
        game, view, out = self.game, self.game.state, self.out
        game.talk.last = command
        listeners = game.talk.pronouns.get(LISTENER, ())
        game.note_pronouns(intents)
        rest, sequel = self._after(command, intents[0], rest)
        if sequel and sequel.is_for_the_hearer and sequels.only_calls_out(view, intents[0]):
            return rest, False
        while sequel and sequel.is_speech and (spoken := sequels.in_one_breath(view, intents[0], sequel.intents[0])):
            intents = (spoken,)
            rest, sequel = self._after(command, spoken, sequel.rest)
        if intents[0].verb in routes.JOURNEYS and travel(game, command.text, intents[0], out):
            return rest, False
        then: tuple[Intent, ...] = ()
        if sequel and game.fits_after(intents[0], sequel.intents[0]):  # a minor action joins the turn of the main one
            then, rest, sequel = sequel.intents, sequel.rest, None
        is_spent = sequels.spending(view, intents[0], sequel) if sequel else None
        hearer, told = sequels.unnamed_hearer(view, command.text, intents[0]), len(out.passages)
        game.run(Running(command.text, intents, then), out)
        if hearer and hearer not in listeners:
            self._name_the_speaker(hearer, told)
        if sequel and is_spent and is_spent(game.view):
            rest = sequel.rest
        return rest, intents[0].verb == "attack" or bool(intents[0].ability)

    def _parse(self, command: Command) -> Outcome:
        talk = self.game.talk
        outcome = self.parser.parse(self.game.view, command, talk.pronouns, talk.told)
        if isinstance(outcome, Which) and outcome.phrase == speech.WHOM and not command.picks:
            return self._parse(Command(command.text, {speech.WHOM: outcome.among[0]}))  # the first hearer will hear it
        return outcome

    def _after(self, command: Command, first: Intent, rest: str) -> tuple[str, Sequel | None]:
        """The rest of the line as it is meant after this command, and what its next part would come to now."""
        if not rest:
            return "", None
        view = self.game.view
        text, remainder = self.parser.split(view, rest)
        outcome = self._parse(Command(text))
        if sequels.is_an_afterthought(view, first, text, outcome):
            return remainder, None
        commanding = sequels.goes_on_commanding(view, command.text, text, outcome)
        if said := "" if commanding else sequels.as_said_to(view, first, text, outcome):
            rest, outcome = line.joined(said, remainder), self._parse(Command(said))
        if not isinstance(outcome, Understood) or is_about_the_game(outcome.intents[0]):
            return rest, None
        second = outcome.intents[0]
        is_speech = sequels.is_bare_speech(view, second.text if said else text, second)
        return rest, Sequel(outcome.intents, remainder, is_speech, is_for_the_hearer=is_speech or bool(said))

    def _name_the_speaker(self, who: str, at: int) -> None:
        """An answer that is all quotation would not say whose it is."""
        view, passages = self.game.view, self.out.passages
        answer = "".join(passage.text for passage in passages[at : at + 1])
        named = things.words_in(things.entity(view, who).name).intersection(words_of(answer))
        if answer.startswith(('"', "“")) and not named:
            passages[at:at] = narrate(view, [Event("said_to", who=who)])
