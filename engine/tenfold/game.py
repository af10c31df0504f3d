"""`Game`: the one door for every front end."""

import os.path
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tenfold.adventure import loader
from tenfold.adventure.model import Hero
from tenfold.core.errors import TenfoldError
from tenfold.core.events import Event, Gauge, Panel, Refusal
from tenfold.core.intents import Intent
from tenfold.core.state import Layer
from tenfold.core.tape import DICE, Dice
from tenfold.core.text import as_sentence
from tenfold.core.turn import HERO, TURNS
from tenfold.narration.narrator import label_of, tabulate
from tenfold.parser.completion import Suggestion, suggestions
from tenfold.session import heroes, library, saves, setup
from tenfold.session.conversation import Running
from tenfold.session.dialogue import Dialogue
from tenfold.session.folder import AUTO, SaveFolder
from tenfold.session.playthrough import Playthrough
from tenfold.session.reply import Output, Reply
from tenfold.session.setup import Stage
from tenfold.teach import help, lookup
from tenfold.world import fights, people, play, sight, things

DEFAULT_SAVE = "quicksave"


class Standing(NamedTuple):
    """What a status line shows."""

    hero: str
    gauges: Sequence[Gauge]
    conditions: Sequence[str]
    place: str
    turn: int
    foes: Sequence[tuple[str, Gauge]]


class Game:
    """One playthrough of an adventure. The arguments are those of `tenfold play`.

    `opening` is the reply that starts it. Bad input raises `TenfoldError` here, but never in `send`.
    """

    def __init__(
        self,
        adventure: str | Path | Stage,
        *,
        rules: str | None = None,
        hero: str | Path | Hero | None = None,
        seed: int | None = None,
        dice: Iterable[int] | Literal["ask"] = (),
        load: str | Path | None = None,
        saves_folder: Path | None = None,
        autosave: bool = False,
    ) -> None:
        self.wants_to_quit = False
        self._folder = SaveFolder(saves_folder)
        self._autosave = autosave
        self._slot: Path | None = None
        self._autosaved = b""
        self._fixed_seed = seed is not None
        source = Dice(
            secrets.randbits(32) if seed is None else seed, () if dice == "ask" else tuple(dice), dice == "ask"
        )
        self._dialogue = Dialogue(self._meta)
        out = Output()
        if load is None:
            self.stage = adventure if isinstance(adventure, Stage) else setup.prepare(adventure, rules)
            self._begin(heroes.seat(self.stage, self._hero(hero)), source, out)
        else:
            name = adventure.id if isinstance(adventure, Stage) else loader.identify(loader.locate(adventure))
            path = Path(load) if os.path.isfile(load) else self._folder.find(str(load), name)  # noqa: PTH113 (never raises)
            saved_rules = saves.read(path, saves.Header).rules
            if rules and rules.lower() != saved_rules:
                raise saves.BadSave(path, f"it was played under {saved_rules}", "leave out --rules")
            self.stage = adventure if isinstance(adventure, Stage) else setup.prepare(adventure, saved_rules)
            self._resume(path, out, source if source.forced or source.ask else None)
        self.opening = Reply.of(self._game.view, self._dialogue.closed(out))

    def send(self, line: str) -> Reply:
        """Play one line: a command, a chain of them, or the answer to a question."""
        was_over = play.is_over(self._game.view)
        out = self._dialogue.hear(line)
        if play.is_over(self._game.view) and not was_over and not self._game.question:
            if self._autosave and not self.stage.rules.is_dead(self._game.view, HERO):
                self._meta(Intent("keep hero"), out)
                out.status = "done"
            out.tell(self._game.view, Event("what_now"))
        if self._autosave:
            self._keep(out)
        return Reply.of(self._game.view, out)

    def undo(self) -> Reply:
        return self.send("undo")

    def save(self, name: str = DEFAULT_SAVE) -> Path:
        """Write a save and give its file. Raises `TenfoldError` if that cannot be done."""
        path = self._folder.file_for(name, self.stage.id)
        self._folder.write(path, saves.encode(self.stage, self._game))
        if self._autosave:
            self._folder.remember_place(self.stage.adventure.title, self.stage.path)
        return path

    def load(self, name: str) -> Reply:
        """Go on from a save. Raises `TenfoldError`, and changes nothing, if it cannot be used."""
        out = Output()
        self._resume(self._folder.find(name, self.stage.id), out)
        return Reply.of(self._game.view, self._dialogue.closed(out))

    def keep_hero(self) -> Path:
        """Write the hero, with their advancement and loot, to a new hero file."""
        if self.stage.rules.is_dead(self._game.state, HERO):
            raise TenfoldError("a dead hero has no more adventures; 'undo' first")
        return heroes.keep(heroes.as_they_stand(self._game.state), self._folder)

    def force_dice(self, faces: Iterable[int]) -> None:
        """Make these the next faces rolled, in place of any that are still waiting."""
        self._game.set_dice(forced=tuple(faces), ask=self._game.state.get(DICE).ask)

    @property
    def autosaved(self) -> bool:
        """Whether this playthrough has an autosave."""
        return self._slot is not None and self._slot.is_file()

    @property
    def asking(self) -> bool:
        """Whether the next line answers a question."""
        return self._game.question is not None

    def suggest(self, typed: str) -> list[Suggestion]:
        """Ways to finish a line."""
        view, question = self._game.view, self._game.question
        labels = [label_of(view, choice) for choice in question.choices] if question else []
        answers = [Suggestion(label, len(typed)) for label in labels if label.lower().startswith(typed.lower())]
        return answers or suggestions(view, typed)

    def standing(self) -> Standing:
        view = self._game.view
        foes = [id for id in fights.threats(view) if fights.in_fight(view) and id in sight.scope(view)]
        return Standing(
            things.entity(view, HERO).name,
            view.rules.gauges(view, HERO),
            people.conditions(view, HERO),
            "Darkness" if sight.in_the_dark(view) else things.room(view).name,
            view.get(TURNS),
            [(things.entity(view, id).name, view.rules.gauges(view, id)[0]) for id in foes],
        )

    @property
    def _game(self) -> Playthrough:
        return self._dialogue.game

    def _hero(self, given: str | Path | Hero | None) -> Hero:
        cast = heroes.cast_of(self.stage.adventure)
        if given is None or isinstance(given, Hero):
            return given or next(iter(cast.values()), Hero())
        return heroes.find(given, self.stage.rules, self._folder, cast)

    def _take_up(self, game: Playthrough, slot: Path | None = None) -> None:
        self._dialogue.take_up(game)
        self._slot = slot
        self._autosaved = saves.encode(self.stage, game) if self._autosave else b""

    def _begin(self, origin: Layer, dice: Dice, out: Output) -> None:
        state = self.stage.new_state()
        state.restore({**origin, (DICE, ""): dice})
        game = Playthrough(state, origin)
        game.run(Running(), out)
        self._take_up(game)

    def _resume(self, path: Path, out: Output, dice: Dice | None = None) -> None:
        save: saves.Save = saves.read(path)
        if save.adventure != self.stage.id and save.title != self.stage.adventure.title:
            raise saves.BadSave(path, f"it belongs to another adventure, {save.title}", "play that one to load it")
        stage = self.stage if save.rules == self.stage.rules.id else setup.prepare(self.stage.path, save.rules)
        game = saves.restore(stage, save, path)
        shown = saves.trial(game, path)
        if dice:
            game.set_dice(dice.forced, dice.ask)
        out.tell(game.view, Event("loaded", name=path.name.partition(".")[0]), "done")
        out.add(shown.passages, apart=True)
        self.stage = stage
        self._take_up(game, path if path.name.startswith(AUTO) and path.parent == self._folder.path else None)

    def _keep(self, out: Output) -> None:
        """Autosave, unless the line changed nothing."""
        data = saves.encode(self.stage, self._game)
        if data != self._autosaved and (self._slot or self._game.state.history or self._game.committed):
            try:
                self._slot = self._slot or self._folder.new_slot(self.stage.id)
                self._folder.write(self._slot, data)
                self._folder.remember_place(self.stage.adventure.title, self.stage.path)
                self._autosaved = data
            except TenfoldError as error:
                out.tell(self._game.view, Event("autosave_failed", text=str(error)))

    def _meta(self, intent: Intent, out: Output) -> None:
        game, rules = self._game, self.stage.rules
        out.status = "done"
        try:
            match intent.verb:
                case "undo":
                    game.undo(out)
                case "save":
                    self.save(intent.text or DEFAULT_SAVE)
                    out.tell(game.view, Event("saved", name=intent.text or DEFAULT_SAVE))
                case "load" if intent.text:
                    self._leave(out)
                    self._resume(self._folder.find(intent.text, self.stage.id), out)
                case "load" | "saves":
                    self._list_saves(out, load_sole=intent.verb == "load")
                case "restart":
                    self._leave(out)
                    out.tell(game.view, Event("restarted"))
                    dice = game.state.get(DICE)
                    self._begin(game.origin, dice if self._fixed_seed else replace(dice, seed=dice.seed + 1), out)
                case "keep hero":
                    path = self.keep_hero()
                    out.tell(game.view, Event("hero_kept", path=path, id=path.stem))
                case "quit":
                    self.wants_to_quit = True
                    out.tell(game.view, Event("goodbye"))
                case "rules":
                    panels = lookup.look_up(rules, intent.text) if intent.text else [lookup.index(rules)]
                    out.add([tabulate(panel)._replace(apart=True) for panel in panels], apart=True)
                case _:
                    out.add([tabulate(help.overview(rules))])
        except TenfoldError as error:
            out.tell(game.view, Refusal("fault", text=as_sentence(str(error))), "refused")

    def _leave(self, out: Output) -> None:
        """Earlier commands on this line must not be lost with the playthrough."""
        if self._autosave:
            self._keep(out)

    def _list_saves(self, out: Output, load_sole: bool) -> None:
        own = [e for e in self._folder.entries() if e.header and e.header.title == self.stage.adventure.title]
        named = [entry for entry in own if not entry.name.startswith(AUTO)]
        if load_sole and len(named) == 1:
            self._leave(out)
            self._resume(named[0].path, out)
        elif own:
            rows = tuple((entry.name, library.summary(entry)) for entry in own[:20])
            out.add([tabulate(Panel("Saves: type 'load' and a name", rows))])
        else:
            out.tell(self._game.view, Refusal("no_saves"), "refused")
