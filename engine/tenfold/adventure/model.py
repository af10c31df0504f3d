"""The adventure format, as types. The loader reads files by these, and nothing changes them after."""

from typing import Annotated, Any, ClassVar, NamedTuple, TypeAlias

from msgspec import Meta, Struct, field

from tenfold.adventure import conditions, keys, scripts, steps, terms
from tenfold.adventure.keys import Trigger
from tenfold.adventure.nodes import Node
from tenfold.adventure.schema import ReadBy, Reader, Ref
from tenfold.core.turn import HERO
from tenfold.lexicon import Verb

FORMAT = 1

Condition: TypeAlias = Annotated[conditions.Condition, ReadBy(conditions.read_condition)]
Text: TypeAlias = Annotated[steps.Script, ReadBy(scripts.read_text)]
EventScript: TypeAlias = Annotated[steps.Script, ReadBy(scripts.read_event)]
ActionScript: TypeAlias = Annotated[steps.Script, ReadBy(scripts.read_action)]


def _read_id(reader: Reader, node: Node) -> str:
    key = reader.scalar(node, "an id")
    return reader.ids[key.name].id if key.name in reader.ids else key.name


def _read_tag(reader: Reader, node: Node) -> str:
    return reader.scalar(node, "a tag").name


def _read_actions(reader: Reader, node: Node) -> dict[Trigger, steps.Script]:
    return keys.listed(reader, node, lambda key, name: keys.trigger_of(reader, key, name), ActionScript)


Prose: TypeAlias = Annotated[str, ReadBy(scripts.read_prose)]
Price: TypeAlias = Annotated[int, Meta(ge=0, le=10_000_000)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=100_000)]
Delay: TypeAlias = Annotated[int, Meta(ge=0, le=100_000)]
Id: TypeAlias = Annotated[str, ReadBy(_read_id)]
Tags: TypeAlias = tuple[Annotated[str, ReadBy(_read_tag)], ...]
Actions: TypeAlias = Annotated[dict[Trigger, steps.Script], ReadBy(_read_actions)]


class Named(NamedTuple):
    """A detail of a room, or a topic of talk, with the names it goes by."""

    names: tuple[str, ...]
    script: steps.Script


def _named(shape: Any) -> ReadBy:
    def read(reader: Reader, node: Node) -> tuple[Named, ...]:
        def entry(key: Any, value: Node) -> Named:
            return Named(tuple(keys.names_in(key)), reader.under(key, lambda: reader.read(value, shape)))

        return tuple(reader.each(reader.entries(node), lambda pair: entry(*pair)))

    return ReadBy(read)


class Exit(Struct, frozen=True):
    shorthand: ClassVar[str] = "to"

    to: Annotated[str, Ref("room")] = ""
    door: Annotated[str, Ref("thing")] = ""
    condition: Condition = field(default=True, name="if")
    otherwise: Text = field(default=(), name="else")
    by: Annotated[str, ReadBy(_read_tag)] = ""
    minutes: Annotated[int, Meta(ge=0, le=100_000)] = 0
    tags: Tags = ()


def _read_exit(reader: Reader, node: Node) -> Exit:
    errors = reader.report.errors
    exit = reader.struct(node, Exit)
    if not exit.to and not exit.otherwise and reader.report.errors == errors:
        raise reader.invalid(node, "this exit leads nowhere", "add 'to:', or 'else:' to say why it is barred")
    return exit


_AnExit: TypeAlias = Annotated[Exit, ReadBy(_read_exit)]


def _read_exits(reader: Reader, node: Node) -> dict[str, Exit]:
    return keys.listed(reader, node, lambda key, name: keys.direction_of(reader, key, name), _AnExit)


class Entity(Struct, frozen=True, kw_only=True):
    """Whatever has a name and can be described. With no `name`, its id serves."""

    name: str = ""
    aka: tuple[str, ...] = ()
    text: Text = ()
    lore: Text = ()
    tags: Tags = ()
    rulings: bool = True
    hears: Annotated[tuple[Named, ...], _named(ActionScript)] = ()
    actions: Actions = {}
    after: Actions = {}


class Room(Entity, frozen=True, kw_only=True):
    dark: Condition = False
    dark_text: Text = ()
    details: Annotated[tuple[Named, ...], _named(Text)] = ()
    exits: Annotated[dict[str, Exit], ReadBy(_read_exits)] = {}
    enter: Annotated[steps.Script, ReadBy(scripts.read_arrival)] = ()
    zones: Tags = ("near", "far")


def _read_trigger(reader: Reader, node: Node) -> Trigger | None:
    key = reader.scalar(node, "'enter', or an action such as 'open chest'")
    return None if key.name == "enter" else keys.trigger_of(reader, key, key.name)


class Trap(Struct, frozen=True):
    on: Annotated[Trigger | None, ReadBy(_read_trigger)] = None  # None: entering its room
    notice: terms.Difficulty = "moderate"
    disarm: terms.Difficulty = "moderate"
    spring: EventScript = (steps.Harm("heavy"),)


class Thing(Entity, frozen=True, kw_only=True):
    role: ClassVar[str] = "thing"

    place: Annotated[str, Ref("room", "thing", "person", HERO, terms.NOWHERE)] = field(default=terms.NOWHERE, name="in")
    states: tuple[terms.ThingState, ...] = field(default=(), name="is")
    here: Text = ()
    key: Annotated[str, Ref("thing")] = ""
    owner: Annotated[str, Ref("person")] = ""
    price: Price = 0
    weapon: terms.Weapon | None = None
    trap: Trap | None = None
    blocks: dict[str, Any] = {}


class Special(Struct, frozen=True):
    """A foe's own move. It is foretold by `warn`, and takes the foe's next turn."""

    warn: Text
    do: EventScript
    when: Condition = True
    every: Count = 4


class Phase(Struct, frozen=True):
    when: Condition | None = None  # None: on being hurt
    start: EventScript = ()
    temper: terms.Temper | None = None
    becomes: Annotated[str, Ref("person")] = ""


class Person(Entity, frozen=True, kw_only=True):
    role: ClassVar[str] = "person"

    place: Annotated[str, Ref("room", terms.NOWHERE)] = field(default=terms.NOWHERE, name="in")
    states: tuple[terms.PersonState, ...] = field(default=(), name="is")
    here: Text = ()
    pronoun: terms.Pronoun = "they"
    grade: terms.Grade = "standard"
    attitude: terms.Attitude = "neutral"
    temper: terms.Temper = "cautious"
    lethal: bool = False
    topics: Annotated[tuple[Named, ...], _named(ActionScript)] = ()
    secrets: Annotated[tuple[Named, ...], _named(ActionScript)] = ()
    wants: Text = ()
    lies: Text = ()
    faction: Annotated[str, ReadBy(_read_tag)] = ""
    wields: str = ""
    zone: Annotated[str, ReadBy(_read_tag)] = ""
    patrol: tuple[Annotated[str, Ref("room")], ...] = ()
    wanders: tuple[Annotated[str, Ref("room")], ...] = ()
    pace: Count = 3
    moves: tuple[Special, ...] = ()
    phases: tuple[Phase, ...] = ()
    defeat: EventScript = ()
    blocks: dict[str, Any] = {}


class Keepsake(Struct, frozen=True):
    """A thing that a hero brings with them. It has no scripts."""

    role: ClassVar[str] = "thing"
    shorthand: ClassVar[str] = "name"

    name: str
    aka: tuple[str, ...] = ()
    text: Prose = ""
    states: tuple[terms.ThingState, ...] = field(default=(), name="is")
    tags: Tags = ()
    price: Price = 0
    weapon: terms.Weapon | None = None
    blocks: dict[str, Any] = {}


class Hero(Struct, frozen=True):
    role: ClassVar[str] = "hero"

    name: str = ""
    text: Prose = ""
    pronoun: terms.Pronoun = "they"
    money: Price | None = None
    gear: tuple[Keepsake, ...] = ()
    blocks: dict[str, Any] = {}


class Scene(Struct, frozen=True):
    when: Condition
    start: EventScript = ()
    until: Condition | None = None
    finish: EventScript = ()
    repeat: bool = False
    delay: Delay = 0


class Quest(Struct, frozen=True):
    text: Prose
    done: Condition
    when: Condition = True
    failed: Condition = False
    reward: terms.Deed | None = None


class Clock(Struct, frozen=True):
    """A counter that fills. Scripts and conditions treat it as a flag."""

    size: Count
    name: str = ""
    every: Delay = 0  # turns to a tick; at 0 only scripts and failures move it
    when: Condition = True
    on_failure: bool = False
    hidden: bool = False
    at: dict[int, EventScript] = {}


class Ending(Struct, frozen=True):
    when: Condition = False
    win: bool = False
    text: Text = ()


class Hint(Struct, frozen=True):
    """`say` runs from a nudge to the answer."""

    say: tuple[Text, ...]
    when: Condition = True


def _read_ruleset(reader: Reader, node: Node) -> str:
    return reader.choice(node, reader.rulesets)


class Adventure(Struct, frozen=True, kw_only=True):
    role: ClassVar[str] = "adventure"

    format: Annotated[int, Meta(ge=FORMAT, le=FORMAT)] = FORMAT
    title: str
    author: str = ""
    rules: tuple[Annotated[str, ReadBy(_read_ruleset)], ...] = ()
    start: Annotated[str, Ref("room")]
    intro: Text = ()
    flags: dict[Id, Annotated[steps.FlagValue, ReadBy(scripts.read_flag_value)]] = {}
    heroes: dict[Id, Hero] = {}
    rooms: dict[Id, Room]
    things: dict[Id, Thing] = {}
    people: dict[Id, Person] = {}
    scenes: dict[Id, Scene] = {}
    endings: dict[Id, Ending] = {}
    quests: dict[Id, Quest] = {}
    clocks: dict[Id, Clock] = {}
    tables: dict[Id, Annotated[steps.Script, ReadBy(scripts.read_table)]] = {}
    verbs: Annotated[dict[str, Verb], ReadBy(lambda reader, node: reader.verbs)] = {}
    hints: tuple[Hint, ...] = ()
    complications: Annotated[steps.Script, ReadBy(scripts.read_table)] = ()
    rulings: bool = True
    pacing: bool = True
    needed: frozenset[str] = frozenset()  # what the story may depend on, so that the GM leaves it be
    blocks: dict[str, Any] = {}
