"""One sitting at the table: the playthrough in hand, and the files that it is kept in."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias, TypeVar

from msgspec import Struct

from tenfold.core.errors import TenfoldError
from tenfold.core.events import Event, Refusal
from tenfold.core.intents import Intent
from tenfold.core.state import Layer, View
from tenfold.core.tape import DICE, Dice, Question
from tenfold.core.text import as_sentence
from tenfold.core.turn import HERO
from tenfold.narration import recap
from tenfold.session import coaching, homecoming, saves, settings, setup
from tenfold.session.conversation import Running
from tenfold.session.dialogue import Dialogue
from tenfold.session.folder import AUTO, SaveFolder, contents, fingerprint, name_of
from tenfold.session.playthrough import Playthrough
from tenfold.session.reply import Output
from tenfold.session.setup import Stage
from tenfold.world import play

T = TypeVar("T")

DEFAULT_SAVE = "quicksave"
MOST_HEARD = 10_000  # lines; a longer game cannot be recorded

MetaCommand: TypeAlias = Callable[["Sitting", Intent, Output], None]

_COMMANDS: dict[str, MetaCommand] = {}


def command(*verbs: str) -> Callable[[MetaCommand], MetaCommand]:
    """Register what a `meta` verb does. The status starts as `done`, and a `TenfoldError` is a refusal."""

    def register(run: MetaCommand) -> MetaCommand:
        _COMMANDS.update(dict.fromkeys(verbs, run))
        return run

    return register


class Heard(Struct, frozen=True):
    """One line of this playthrough. `asked` is the purpose of the question that was open when it was typed."""

    line: str
    asked: str | None
    status: str
    faces: tuple[int, ...]
    meta: str  # its verb, if it was only about the game itself

    @classmethod
    def of(cls, line: str, question: Question | None, out: Output) -> "Heard":
        asked, faces = question.purpose if question else None, tuple([roll.face for roll in out.rolls])
        return cls(line, asked, out.status, faces, "" if out.played else out.meta)


class Sitting:
    """It has no playthrough until `begin` or `resume`."""

    def __init__(self, stage: Stage, folder: SaveFolder, *, autosave: bool, fixed_seed: bool) -> None:
        self.stage = stage
        self.folder = folder
        self.autosave = autosave
        self.fixed_seed = fixed_seed
        self.wants_to_quit = False
        self.slot: Path | None = None
        self.dialogue = Dialogue(self.run_command)
        self.heard: list[Heard] | None = None  # None if they would not play the game again
        self.settings = settings.read(folder)
        self.autosave_trouble = ""  # why the last autosave failed, if it did
        self._autosaved: int | None = None  # the fingerprint of the last autosave
        self._known: dict[Path, int] = {}  # each save's fingerprint when this sitting last read or wrote it
        if autosave:
            folder.sweep()

    @property
    def game(self) -> Playthrough:
        return self.dialogue.game

    @property
    def view(self) -> View:
        return self.dialogue.game.view

    def all_or_nothing(self, act: Callable[[], T]) -> T:
        """If `act` raises, play is as it was before, even if it took up another playthrough."""
        game, slot, heard, count = self.dialogue.game, self.slot, self.heard, len(self.heard or ())
        stage, wants_to_quit = self.stage, self.wants_to_quit
        take_back = game.checkpoint()
        try:
            return act()
        except BaseException:
            take_back()
            if self.game is not game:
                self.slot, self._autosaved = slot, None
            self.stage, self.wants_to_quit, self.heard = stage, wants_to_quit, heard and heard[:count]
            self.dialogue.take_up(game)
            raise

    def hear(self, line: str) -> Output:
        game = self.game
        game.brief = self.settings.rooms == "brief"
        heard, question, was_over = self.heard, game.question, play.is_over(game.view)
        out = self.dialogue.hear(line)
        if heard is not None and heard is self.heard:
            heard.append(Heard.of(line, question, out))
            self.heard = heard if len(heard) <= MOST_HEARD else None
        coaching.remember_why(self.game, out, question)
        if self.settings.tips == "on":
            coaching.give_tip(self.game, out, question, self.folder if self.autosave else None)
        if not was_over and play.is_over(self.view) and not self.game.question:
            if self.autosave and not self.stage.rules.is_dead(self.view, HERO):
                self.run_command(Intent("keep hero"), out)
                out.status = "done"
            out.tell(self.view, Event("what_now"))
        self.keep(out)
        return out

    def prefer(self, preferred: settings.Settings) -> None:
        settings.write(self.folder, preferred)
        self.settings = preferred

    def run_command(self, intent: Intent, out: Output) -> None:
        out.status, out.meta = "done", intent.verb
        try:
            _COMMANDS[intent.verb](self, intent, out)
        except TenfoldError as error:
            out.tell(self.view, Refusal("fault", text=as_sentence(str(error))), "refused")

    def begin(self, origin: Layer, dice: Dice, out: Output) -> None:
        state = self.stage.new_state()
        state.restore({**origin, (DICE, ""): dice})
        game = Playthrough(state, origin)
        told = len(out.passages)
        game.run(Running(), out)
        game.record("", out.passages[told:])
        self._take_up(game)
        self.heard = [Heard.of("", None, out)]

    def resume(self, path: Path, out: Output, dice: Dice | None = None) -> None:
        found = contents(path)  # first, so that a write by another session cannot slip by unseen
        save: saves.Save = saves.read(path)
        if save.adventure != self.stage.id and save.title != self.stage.adventure.title:
            raise saves.BadSave(path, f"it belongs to another adventure, {save.title}", "play that one to load it")
        stage = self.stage if save.rules == self.stage.rules.id else setup.prepare(self.stage.path, save.rules)
        game = saves.restore(stage, save, path)
        shown = saves.trial(game, path)
        if dice:
            game.set_dice(dice.forced, dice.ask)
        out.tell(game.view, Event("loaded", name=name_of(path)), "done")
        out.show(recap.story_so_far(game.state))
        out.add(shown.passages, apart=True)
        self.stage, self.heard, self._known[path] = stage, None, fingerprint(found)
        self._take_up(game, path if path.name.startswith(AUTO) and path.parent == self.folder.path else None)

    def save(self, name: str, out: Output) -> Path:
        """A save of that name is set aside, and not replaced, if it is another game's that this sitting never read."""
        path, data = self.folder.file_for(name, self.stage.id), _loadable(saves.encode(self.stage, self.game))
        aside = self.folder.write_save(
            path, data, lambda old: fingerprint(old) == self._known.get(path) or saves.leads_to(old, self.game)
        )
        self._known[path] = fingerprint(data)
        out.tell(self.view, Event("saved", name=name))
        if aside:
            out.tell(self.view, Event("save_set_aside", name=name_of(aside)))
        if self.autosave:
            self.folder.remember_place(self.stage.adventure.title, self.stage.path)
        return path

    def keep_hero(self) -> Path:
        if self.stage.rules.is_dead(self.game.state, HERO):
            raise TenfoldError("a dead hero has no more adventures; 'undo' first")
        return homecoming.keep(homecoming.as_they_stand(self.game.state), self.folder)

    def keep(self, out: Output) -> None:
        """Autosave, if that is on and something has changed. A failure is told when it starts, and on leaving."""
        if not self.autosave:
            return
        data = saves.encode(self.stage, self.game)
        mark = fingerprint(data)
        if mark != self._autosaved and (self.slot or self.game.state.history or self.game.committed):
            try:
                slot = self.slot or self.folder.new_slot(self.stage.id)
                self.slot = self.folder.write_slot(slot, _loadable(data), self._known.get(slot), self.stage.id)
                self._known[self.slot] = self._autosaved = mark
                if self.slot != slot:
                    out.tell(self.view, Event("autosave_forked", name=name_of(self.slot)))
                self.folder.remember_place(self.stage.adventure.title, self.stage.path)
            except TenfoldError as error:
                if str(error) != self.autosave_trouble or self.wants_to_quit:
                    out.tell(self.view, Event("autosave_failed", text=as_sentence(str(error))))
                self.autosave_trouble = str(error)
            else:
                if self.autosave_trouble:
                    out.tell(self.view, Event("autosave_mended"))
                self.autosave_trouble = ""

    def _take_up(self, game: Playthrough, slot: Path | None = None) -> None:
        self.dialogue.take_up(game)
        self.slot = slot
        self._autosaved = fingerprint(saves.encode(self.stage, game)) if self.autosave else None


def _loadable(data: bytes) -> bytes:
    if limit := saves.limit_passed(data):
        raise TenfoldError(f"this game is over {limit} for a save")
    return data
