"""The save format: versioned JSON holding only what play has changed. It is untrusted on the way in."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from tenfold import rules
from tenfold.adventure.model import Room
from tenfold.adventure.terms import NOWHERE
from tenfold.core.effects import AFFECTED, EFFECTS
from tenfold.core.errors import TenfoldError
from tenfold.core.intents import Intent
from tenfold.core.state import UNDO_DEPTH, Draft, Layer, Step, Table, View
from tenfold.core.text import printable
from tenfold.core.turn import HERO, TURNS
from tenfold.narration.narrator import pose
from tenfold.session.conversation import Conversation, Running
from tenfold.session.playthrough import Playthrough
from tenfold.session.reply import Output, Reply
from tenfold.session.setup import Stage
from tenfold.world import records, things

FORMAT = 1
MAX_BYTES = 32_000_000
_MAX_NESTING = 1000  # things inside things; more than this is a loop

Rows: TypeAlias = dict[str, dict[str, Any]]  # by table, then by key


class Version(Struct):
    format: int


class Header(Version):
    """Enough to list a save, and to know what it needs."""

    adventure: str
    title: str
    rules: str
    hero: str
    room: str
    turn: int


class Save(Header):
    origin: Rows
    records: Rows
    history: list[tuple[str, Rows]]
    conversation: Conversation


class BadSave(TenfoldError):
    def __init__(self, path: Path, why: str, fix: str = "the file is untouched, so try another save") -> None:
        super().__init__(printable(f"cannot load {path.name}: {why}; {fix}"))


def encode(stage: Stage, game: Playthrough) -> bytes:
    state = game.state
    return msgspec.json.encode(
        Save(
            FORMAT,
            stage.id,
            stage.adventure.title,
            stage.rules.id,
            things.entity(state, HERO).name,
            things.room(state).name,
            state.get(TURNS),
            _rows(game.origin),
            _rows(state.overlay),
            [(command, _rows(replaced)) for command, replaced in state.history],
            game.talk,
        )
    )


def read(path: Path, shape: type[Any] = Save) -> Any:
    """A save's `Header`, or the whole `Save`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise BadSave(path, f"it is over the limit of {MAX_BYTES:,} bytes")
        text = data.decode("utf-8-sig")
        if (version := msgspec.json.decode(text, type=Version).format) != FORMAT:
            raise BadSave(path, f"it is in save format {version}, and this Tenfold reads {FORMAT}", "upgrade Tenfold")
        save = msgspec.json.decode(text, type=shape)
        if save.rules not in rules.PLAYABLE:
            raise BadSave(path, f"it is for a ruleset that this Tenfold does not have, '{save.rules[:40]}'")
        return save
    except OSError as error:
        raise BadSave(path, error.strerror or "it cannot be read", "check the path") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadSave(path, f"it is damaged ({error})") from None


def restore(stage: Stage, save: Save, path: Path) -> Playthrough:
    """The playthrough in a save. A command that was waiting for an answer has yet to be run again."""
    try:
        state, origin = stage.new_state(), _layer(save.origin)
        _apply(Draft(state), origin)
        state.merge(_apply(Draft(state), _layer(save.records)))
        state.history.extend(Step(command, _layer(rows)) for command, rows in save.history[-UNDO_DEPTH:])
        past = Draft(state)
        for step in reversed(state.history):
            _apply(past, step.replaced)
    except _Missing as missing:
        raise BadSave(path, f"it names '{missing}', which this adventure does not have") from None
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadSave(path, f"it is damaged ({error})") from None
    return Playthrough(state, origin, save.conversation)


def trial(game: Playthrough, path: Path) -> Output:
    """Bring a restored game to where it stopped, and show where that is.

    Records can be well formed and still make no sense, so any failure here is the save's.
    """
    out, waiting = Output(), game.talk.waiting
    try:
        if isinstance(waiting, Running):
            game.run(waiting, out)
        game.glance((Intent("look"),), out)
        game.glance((Intent("sheet"), Intent("inventory")), Output())
        Reply.of(game.view, out)
        if question := game.question:
            pose(game.view, question)
    except Exception as error:
        raise BadSave(path, f"it is damaged ({type(error).__name__}: {error})") from None
    return out


class _Missing(Exception):
    pass


def _rows(layer: Layer) -> Rows:
    rows: Rows = {}
    for (table, key), value in sorted(layer.items(), key=lambda item: (item[0][0].name, item[0][1])):
        if table.shape:
            rows.setdefault(table.name, {})[key] = value
    return rows


def _layer(rows: Rows) -> Layer:
    layer: Layer = {}
    for name, values in rows.items():
        table = Table.named.get(name)
        if not table or not table.shape:
            raise msgspec.ValidationError(f"there is no table '{name}'")
        layer |= {(table, key): msgspec.convert(value, table.shape) for key, value in values.items()}
    return layer


def _apply(draft: Draft, layer: Layer) -> Draft:
    """Write records, and check that they name only what exists."""
    for (table, key), value in layer.items():
        draft.put(table, key, value)
    book = draft.rules.book
    for (table, key), value in layer.items():
        if value != table.default:
            unknown = [
                id for id in _entities_in(table, key, value) if id not in ("", NOWHERE) and not things.exists(draft, id)
            ]
            unknown += [id for id in _features_in(draft, table, value) if id not in book.features]
            unknown += [value] if table is records.ENDING and value not in draft.get(records.ADVENTURE).endings else []
            if unknown:
                raise _Missing(unknown[0])
        if table is records.PLACE and any(n > _MAX_NESTING for n, _ in enumerate(things.holders(draft, key))):
            raise msgspec.ValidationError(f"'{key}' is inside itself")
    if not draft.get(records.MADE, HERO) or not isinstance(draft.get(records.ENTITY, things.here(draft)), Room):
        raise msgspec.ValidationError("the hero is missing")
    return draft


def _entities_in(table: Table[Any], key: str, value: Any) -> Iterator[str]:
    if table in records.BY_ENTITY or table is EFFECTS:
        yield key
    if table in (records.PLACE, records.LEADER, records.CAME_FROM):
        yield value
    elif table is records.FIGHT:
        yield from (value.room, *value.fighters)
    elif table is AFFECTED:
        yield from value
    elif table is EFFECTS:
        yield from (effect.source for effect in value)


def _features_in(view: View, table: Table[Any], value: Any) -> Iterator[str]:
    for effect in value if table is EFFECTS else ():
        yield from filter(None, (effect.kind, effect.origin, *effect.grants))
    yield from view.rules.references(value)
