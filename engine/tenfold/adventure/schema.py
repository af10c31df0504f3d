"""Converts nodes to typed values, led by the types themselves, and reports every misfit."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NewType,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import msgspec
from msgspec import Struct

from tenfold.adventure.diagnostics import Report, a, one_of, quoted
from tenfold.adventure.misnomers import likely, likely_key
from tenfold.adventure.nodes import Map, Node, Scalar, Seq
from tenfold.adventure.terms import NOWHERE
from tenfold.core.ruleset import Ruleset
from tenfold.core.turn import HERO
from tenfold.lexicon import Heads, Verb

T = TypeVar("T")

TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
INTEGER = re.compile(r"[-+]?[0-9]{1,9}")

SECTION_OF = {
    "flag": "flags",
    "pregenerated hero": "heroes",
    "room": "rooms",
    "thing": "things",
    "person": "people",
    "scene": "scenes",
    "ending": "endings",
    "quest": "quests",
    "table": "tables",
    "script": "scripts",
}

_PARTS_OF_ONE = {"text", "in", "exits", "when"}  # keys that only something with an id has
_MOST_SUGGESTIONS = 200  # past this many errors, looking for near misses among all ids is not worth it


class Invalid(Exception):
    """A node cannot be converted. The report already says why."""


class ReadBy(NamedTuple):
    """In `Annotated`: the function that converts this type, and the type as it is `written`, if that differs."""

    read: Callable[[Reader, Node], Any]
    written: Any = None


# Kinds of text that a `written` type can call for.
NewId = NewType("NewId", str)
Directions = NewType("Directions", str)  # one, or several with commas
RulesetName = NewType("RulesetName", str)


class Ref:
    """In `Annotated`: the text is the id of something of one of these kinds."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds


class Declared(NamedTuple):
    id: str  # as its declaration spells it
    kind: str


class Reader:
    """Reads one adventure or hero. `rulesets` holds None for those whose blocks go unread.

    A struct may have a `shorthand`, the field that a bare text fills, and a `role`, which lets it
    hold ruleset blocks.
    """

    def __init__(self, report: Report, rulesets: Mapping[str, Ruleset | None], thorough: bool = False) -> None:
        self.thorough = thorough  # every ruleset that exists is loaded
        self.report = report
        self.rulesets = rulesets
        self.ids = {HERO: Declared(HERO, HERO), NOWHERE: Declared(NOWHERE, NOWHERE)}
        self.flags: dict[str, bool | int | str] = {}
        self.verbs: dict[str, Verb] = {}  # the adventure's own
        self.own_heads = Heads()
        self.named: set[str] = set()  # the ids that anything but an `in` refers to
        self.path: list[str] = []  # the keys that lead to the node being read
        self.names: dict[str, str] = {}  # keys of `ids`, by the name that the player sees
        self.misread: set[str] = set()  # things whose `is` may have been lost to a fault
        self.excused: set[str] = set()  # ids whose declaration has a fault, which has been reported
        self.shared: dict[str, Node] = {}  # the scripts that `run` can name
        self.running: list[str] = []  # those of them that are being read, the outermost first
        self.copied = 0  # the characters that they have added so far

    def invalid(self, node: Node, what: str, fix: str) -> Invalid:
        self.report.error(node.mark, what, fix)
        return Invalid()

    def read(self, node: Node, shape: Any) -> Any:
        origin, args = _parts(shape)
        if origin is Annotated:
            return self._annotated(node, *args)
        if origin in (Union, UnionType):
            return self.read(node, _fitting(node, args))
        if origin is Literal:
            return self.choice(node, args)
        if origin is tuple:
            return tuple(self.each(self.items(node), lambda item: self.read(item, args[0])))
        if origin is dict:
            return dict(self.each(self.entries(node), lambda entry: self._entry(*entry, *args)))
        if issubclass(shape, Struct):
            return self.struct(node, shape)
        if shape is bool:
            return TRUTH[self.choice(node, TRUTH, "write true or false")]
        return self.integer(node) if shape is int else " ".join(self.scalar(node, "text").text.split())

    def each(self, items: Iterable[T], read: Callable[[T], Any]) -> Iterator[Any]:
        """Read every item that can be read, so that one fault does not hide the next."""
        for item in items:
            with suppress(Invalid):
                yield read(item)

    def under(self, key: Scalar, read: Callable[[], T]) -> T:
        self.path.append(key.name)
        try:
            return read()
        finally:
            self.path.pop()

    def scalar(self, node: Node, wanted: str) -> Scalar:
        if isinstance(node, Map):
            raise self.invalid(node, f"expected {wanted}, but found keys", "put text that holds ': ' in quotes")
        if not isinstance(node, Scalar):
            raise self.invalid(node, f"expected {wanted}, but found a list", "give one, in quotes if it has brackets")
        if not node.text.strip():
            raise self.invalid(node, "the value is missing", f"give {wanted}")
        return node

    def items(self, node: Node) -> list[Node]:
        """A list's items. One item needs no brackets."""
        if isinstance(node, Seq):
            return node.items
        return [] if isinstance(node, Scalar) and node.empty else [node]

    def entries(self, node: Node) -> list[tuple[Scalar, Node]]:
        if isinstance(node, Map):
            return list(node.entries.values())
        if isinstance(node, Seq):
            raise self.invalid(node, "expected 'key: value' lines, but found a list", "remove the dashes")
        if isinstance(node, Scalar) and not node.empty:
            what = f"expected 'key: value' lines, but found {quoted(node.text)}"
            raise self.invalid(node, what, "give each value a key, with a space after the colon")
        return []

    def choice(self, node: Node, among: Iterable[str], otherwise: str = "") -> str:
        options = list(among)
        name = self.scalar(node, "one of: " + ", ".join(options)).name
        if name not in options:
            words = name.replace(",", " ").split()
            if len(words) > 1 and set(words) <= set(options) and self.path[-1:] == ["is"]:
                raise self.invalid(node, "a list needs brackets and commas", f"write [{', '.join(words)}]")
            raise self.invalid(node, f"{quoted(name)} is not allowed here", likely(name, options, otherwise))
        return name

    def integer(self, node: Node) -> int:
        text = self.scalar(node, "a number").name
        if not INTEGER.fullmatch(text):
            fix = "write just the number, in at most nine digits"
            if self.path[:1] == ["clocks"] and (span := re.fullmatch(r"(\d{1,6}) minutes?", text)):
                fix = f"for game time, write 'minutes: {span[1]}' in place of this line"
            raise self.invalid(node, f"{quoted(text)} is not a whole number", fix)
        return int(text)

    def reference(self, node: Node, name: str, *kinds: str) -> str:
        found = self.ids.get(name)
        if found and found.kind in kinds:
            if self.path[-1:] not in (["in"], ["owner"]):
                self.named.add(found.id)
            return found.id
        wanted = one_of(kind for kind in kinds if kind not in (HERO, NOWHERE))
        if found:
            raise self.invalid(node, f"{quoted(name)} is {a(found.kind)}, not {a(wanted)}", f"name {a(wanted)}")
        if name in self.excused:
            self.report.errors += 1
            raise Invalid
        fix = f"add it under '{SECTION_OF[wanted]}'" if wanted in SECTION_OF else "check its id, or add it"
        if (called := self.ids.get(self.names.get(name, ""))) and called.kind in kinds:
            fix = f"use its id, '{called.id}', and not its name"
        elif self.report.errors < _MOST_SUGGESTIONS:
            fix = likely(name, (each.id for each in self.ids.values() if each.kind in kinds), fix)
        raise self.invalid(node, f"there is no {wanted} {quoted(name)}", fix)

    def counter(self, node: Node, name: str) -> str:
        """The id of a flag that must hold a number."""
        flag = self.reference(node, name, "flag")
        if type(self.flags.get(flag, 0)) is not int:
            raise self.invalid(node, f"the flag {quoted(flag)} is not a number", "start it at 0 under 'flags'")
        return flag

    def kind_of(self, id: str) -> str:
        return self.ids[id.lower()].kind

    def struct(self, node: Node, shape: type[T]) -> T:
        fields, role = fields_of(cast(Any, shape)), getattr(shape, "role", "")
        shorthand = getattr(shape, "shorthand", "")
        if shorthand and isinstance(node, Scalar) and not node.empty:
            entries: list[tuple[Scalar, Node]] = [(Scalar(node.mark, shorthand), node)]
        else:
            entries = self.entries(node)
        values: dict[str, Any] = {"blocks": {}} if role else {}
        errors = self.report.errors

        def read_entry(key: Scalar, value: Node) -> None:
            if field := fields.get(key.name):
                values[field.name] = self.under(key, lambda: self.read(value, field.shape))
            elif role and key.name in self.rulesets:
                if rules := self.rulesets[key.name]:
                    values["blocks"][key.name] = self._block(value, rules.blocks.get(role, _NoBlock))
            else:
                known = [*fields, *(self.rulesets if role else ())]
                fix = likely_key(key.name, known)
                if fix.startswith("use one of") and isinstance(value, Map) and _PARTS_OF_ONE & value.entries.keys():
                    fix = "if it is the id of something, indent it two spaces further than its section's heading"
                raise self.invalid(key, f"unknown key {quoted(key.text)}", fix)

        list(self.each(entries, lambda entry: read_entry(*entry)))
        if self.report.errors > errors and self.path[:-1] == ["things"] and not values.get("states"):
            self.misread.add(self.path[1])
        missing = [key for key, field in fields.items() if field.required and field.name not in values]
        for key in missing:
            if not any(given.name == key or likely(given.name, [key], "-") != "-" for given, _ in entries):
                self.report.error(node.mark, f"'{key}' is missing", f"add '{key}:'")
        if missing or (self.report.errors > errors and hasattr(shape, "faults")):
            raise Invalid
        return shape(**values)

    def _block(self, node: Node, shape: Any) -> Any:
        block = self.read(node, shape)
        for fault in block.faults():
            self.report.error(node.find(fault.at).mark, fault.what, fault.fix)
        return block

    def _entry(self, key: Scalar, value: Node, key_shape: Any, value_shape: Any) -> tuple[Any, Any]:
        return self.read(key, key_shape), self.under(key, lambda: self.read(value, value_shape))

    def _annotated(self, node: Node, shape: Any, note: object) -> Any:
        if isinstance(note, ReadBy):
            return note.read(self, node)
        if isinstance(note, Ref):
            return self.reference(node, self.scalar(node, "an id").name, *note.kinds)
        value = self.read(node, shape)
        if isinstance(note, msgspec.Meta) and not note.ge <= value <= note.le:
            raise self.invalid(node, f"{value} is out of range", f"use a number from {note.ge} to {note.le}")
        return value


class _NoBlock(Struct):
    """Stands for a block that a ruleset has no use for, so that any key in it is unknown."""

    def faults(self) -> tuple[()]:
        return ()


class Field(NamedTuple):
    name: str
    shape: Any
    required: bool


@cache
def fields_of(shape: type[Struct]) -> dict[str, Field]:
    """The fields that a file may give, by their keys. The loader fills in `blocks` and `needed`."""
    hints = get_type_hints(shape, include_extras=True)
    found = (field for field in msgspec.structs.fields(shape) if field.name not in ("blocks", "needed"))
    return {field.encode_name: Field(field.name, hints[field.name], field.required) for field in found}


def _parts(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape), get_args(shape)


def _fitting(node: Node, shapes: tuple[Any, ...]) -> Any:
    """The member of a union that has the node's form: keys, a list, a number or text."""

    def fits(shape: Any) -> bool:
        origin, args = _parts(shape)
        if origin is Annotated:
            return fits(args[0])
        if origin is dict or (isinstance(shape, type) and issubclass(shape, Struct)):
            return isinstance(node, Map)
        if shape is int:
            return isinstance(node, Scalar) and bool(INTEGER.fullmatch(node.name))
        return isinstance(node, Seq if origin is tuple else Scalar)

    real = [shape for shape in shapes if shape is not NoneType]
    return next(filter(fits, real), real[0])
