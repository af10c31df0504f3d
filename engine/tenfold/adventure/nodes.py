"""YAML as a tree of text that remembers where it came from.

Nothing is converted here, so `no` and `12:30` stay as they were typed until a schema says what
they are. The tree is built from parser events, which lets us stop at a limit without paying for
what lies beyond it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from tenfold.adventure import syntax
from tenfold.adventure.diagnostics import Mark, Report, quoted
from tenfold.core.text import printable
from tenfold.lexicon import YAML_LOADER

MAX_BYTES = 8_000_000
MAX_DEPTH = 60
MAX_ALIASED = 500_000  # characters that aliases may add to one file


@dataclass(slots=True)
class Node:
    mark: Mark
    size: int = field(default=1, kw_only=True)
    depth: int = field(default=0, kw_only=True)

    def find(self, path: Iterable[str | int]) -> Node:
        """The node at the end of a path of keys and list places, or the last one on the way to it."""
        node = self
        for step in path:
            if isinstance(node, Map) and (child := node.get(str(step))):
                node = child
            elif isinstance(node, Seq) and isinstance(step, int) and step < len(node.items):
                node = node.items[step]
        return node


@dataclass(slots=True)
class Scalar(Node):
    text: str
    style: str = ""  # "" when plain, else the quote or block character

    @property
    def empty(self) -> bool:
        return not self.style and self.text in ("", "~", "null")

    @property
    def name(self) -> str:
        """The text as a key, id or keyword: in lower case, less any curly quotes around it."""
        return " ".join(self.text.strip().strip("“”‘’").lower().split())


@dataclass(slots=True)
class Seq(Node):
    items: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class Map(Node):
    entries: dict[str, tuple[Scalar, Node]] = field(default_factory=dict)  # by the key's `name`
    repeats: list[Node] = field(default_factory=list)  # the values of duplicate keys

    def get(self, name: str) -> Node | None:
        entry = self.entries.get(name.lower())
        return entry[1] if entry else None


@dataclass
class Budget:
    """What is left of the limits, for the files that make up one adventure."""

    bytes: int = MAX_BYTES
    aliased: int = MAX_ALIASED


def read(path: Path, report: Report, budget: Budget | None = None) -> Node:
    """Parse a file. Raises `FaultyFile` if it cannot be parsed at all."""
    top = Mark(printable(str(path)))
    budget = budget or Budget()
    try:
        with path.open("rb") as file:
            data = file.read(max(0, budget.bytes) + 1)
        budget.bytes -= len(data)
        if budget.bytes < 0:
            raise report.fatal(top, f"the text is over the limit of {MAX_BYTES:,} bytes", "shorten it")
        source = data.decode("utf-8-sig")
    except OSError as error:
        raise report.fatal(top, f"cannot read the file ({error.strerror})", "check the path") from None
    except UnicodeDecodeError as error:
        mark = top._replace(line=data.count(b"\n", 0, error.start) + 1)
        raise report.fatal(mark, "this is not UTF-8 text", "save the file as UTF-8") from None
    return _Builder(source, top, report, budget).build()


class _Builder:
    def __init__(self, source: str, top: Mark, report: Report, budget: Budget) -> None:
        self.source = source
        self.top = top
        self.report = report
        self.anchors: dict[str, Node] = {}
        self.budget = budget

    def build(self) -> Node:
        if bad := yaml.reader.Reader.NON_PRINTABLE.search(self.source):
            before = self.source[: bad.start()].split("\n")
            mark = Mark(self.top.file, len(before), len(before[-1]) + 1)
            raise self.report.fatal(mark, f"control character U+{ord(bad[0]):04X}", "delete it")
        self.events = yaml.parse(self.source, YAML_LOADER)
        documents = []
        try:
            for event in self.events:
                if isinstance(event, yaml.DocumentStartEvent):
                    documents.append(self._node(next(self.events), 0))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        documents = [node for node in documents if not (isinstance(node, Scalar) and node.empty)]
        if not documents:
            raise self.report.fatal(self.top, "the file is empty", "see docs/format.md for what goes in it")
        for extra in documents[1:]:
            self.report.error(extra.mark, "a second YAML document starts here", "remove the '---' above")
        return documents[0]

    def _mark(self, at: Any) -> Mark:
        return Mark(self.top.file, at.line + 1, at.column + 1) if at else self.top

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> Exception:
        problem = error.problem or "unreadable"
        unclosed = error.context_mark and ("expected ':'" in problem or "end of stream" in problem)
        mark = self._mark(error.context_mark if unclosed else error.problem_mark)
        if "nesting depth" in problem:
            return self.report.fatal(mark, f"nested more than {MAX_DEPTH} deep", "flatten it")
        opened = self._mark(error.context_mark or error.problem_mark).line
        slip = syntax.explain(self.source, problem, mark.line - 1, mark.column - 1, opened - 1)
        return self.report.fatal(
            Mark(mark.file, slip.line + 1, slip.column + 1), printable(slip.what), printable(slip.fix)
        )

    def _node(self, event: yaml.Event, depth: int) -> Node:
        mark = self._mark(event.start_mark)
        node = self._aliased(event, mark) if isinstance(event, yaml.AliasEvent) else Node(mark)
        if depth + node.depth > MAX_DEPTH:
            raise self.report.fatal(mark, f"nested more than {MAX_DEPTH} deep", "flatten it")
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, mark)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = self._collection(event, mark, depth)
        else:
            return node
        if event.tag:
            fix = "write 'not' to negate a condition, and put quotes around text that starts with '!'"
            self.report.error(mark, f"YAML reads {quoted(event.tag)} as a tag", fix)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _aliased(self, event: yaml.AliasEvent, mark: Mark) -> Node:
        node = self.anchors.get(event.anchor or "")
        if node is None:
            what = f"YAML reads '*{event.anchor}' as an alias, and nothing before it has that anchor"
            raise self.report.fatal(mark, what, "put quotes around text that starts with '*'")
        self.budget.aliased -= node.size
        if self.budget.aliased < 0:
            what = f"aliases add more than the limit of {MAX_ALIASED:,} characters"
            raise self.report.fatal(mark, what, "use fewer of them")
        return node

    def _scalar(self, event: yaml.ScalarEvent, mark: Mark) -> Scalar:
        end = event.end_mark.index if event.end_mark else 0
        if not event.style and re.match(r" #\w", self.source[end : end + 3]):
            what = f"' #' starts a comment, so the text ends at {quoted(event.value[-30:])}"
            self.report.warn(mark, what, "put the text in quotes, or a space after the '#'")
        return Scalar(mark, printable(event.value), event.style or "", size=len(event.value) + 1)

    def _collection(self, start: yaml.CollectionStartEvent, mark: Mark, depth: int) -> Node:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        size = 1 + sum(child.size for child in children)
        deepest = 1 + max((child.depth for child in children), default=0)
        if isinstance(start, yaml.SequenceStartEvent):
            return Seq(mark, children, size=size, depth=deepest)
        mapping = Map(mark, size=size, depth=deepest)
        for key, value in zip(children[::2], children[1::2], strict=True):
            self._enter(mapping, key, value, in_braces=bool(start.flow_style))
        return mapping

    def _enter(self, mapping: Map, key: Node, value: Node, in_braces: bool) -> None:
        if not isinstance(key, Scalar):
            self.report.error(key.mark, "a key must be plain text", "put it in quotes")
        elif in_braces and isinstance(value, Scalar) and not value.text and not value.style:
            fix = "put the whole text in quotes"
            if re.fullmatch(r"[\w-]+:[\w-]+", key.text):
                what, fix = "there is no space after the colon", f"write {quoted(key.text.replace(':', ': '))}"
            elif mapping.entries:
                what = f"inside braces a comma ends the text, so {quoted(key.text)} is left over"
            else:
                what = f"YAML reads the braces around {quoted(key.text)} as a mapping"
            self.report.error(key.mark, what, fix)
        elif key.name in mapping.entries:
            first = mapping.entries[key.name][0].mark.line
            what = f"duplicate key {quoted(key.text)} (first on line {first})"
            self.report.error(key.mark, what, "merge the two, or rename one")
            mapping.repeats.append(value)
        else:
            mapping.entries[key.name] = (key, value)
