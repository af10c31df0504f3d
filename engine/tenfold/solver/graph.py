"""Facts, and rules that make facts from others. Once made, a fact is never lost."""

import operator
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from tenfold.core.intents import Intent
from tenfold.core.state import Table

Fact: TypeAlias = int
Gate: TypeAlias = frozenset[Fact] | None  # facts that must all hold; None can never be passed
Slot: TypeAlias = tuple[Table[Any], str]
_Part = TypeVar("_Part")

NO_FACTS = frozenset[Fact]()  # shared, since even an empty set takes 200 bytes
OPEN: Gate = NO_FACTS
DOUBT = 1e100  # the cost of what only a ruling or an ability could bring about

_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">": operator.gt, ">=": operator.ge,
    "in": lambda value, among: value in among, "not in": lambda value, among: value not in among,
    "is": operator.contains, "is not": lambda states, state: state not in states,
    "set": lambda value, _: bool(value), "unset": lambda value, _: not value, "any": lambda value, _: True,
}  # fmt: skip
OPPOSITE = {"<": ">=", "<=": ">", "==": "!=", "in": "not in", "is": "is not", "set": "unset"}
OPPOSITE |= {second: first for first, second in OPPOSITE.items()}


class Move(NamedTuple):
    """Something to try, in one `room` or in any."""

    intent: Intent
    room: str = ""


class Test(NamedTuple):
    """A fact that can be read straight from the state."""

    slot: Slot
    how: str
    value: Any = None

    def passes(self, held: Any) -> bool:
        return _TESTS[self.how](held, self.value)

    @property
    def variable(self) -> tuple[Slot, str]:
        """Each of a thing's states varies apart from the others."""
        return self.slot, self.value if self.how in ("is", "is not") else ""


class Change(NamedTuple):
    slot: Slot
    how: Literal["=", "+", "is", "is not"]
    value: Any

    @property
    def variable(self) -> tuple[Slot, str]:
        return Test(*self).variable

    def may_pass(self, test: Test) -> bool:
        if self.how == "=":
            return test.passes(self.value)
        if self.how != "+":
            return self.how == test.how
        return bool(self.value) and test.how not in (("<", "<=") if self.value > 0 else (">", ">="))


@dataclass(eq=False, slots=True)
class Rule:
    """`guards` are the facts that would keep it from running, where the player cannot just leave it undone.

    An `undoing` rule, such as dropping something, is kept only if it makes a fact that is wanted.
    """

    needs: Collection[Fact]
    makes: tuple[Fact, ...] = ()
    change: Change | None = None
    move: Move | None = None
    cost: float = 0
    guards: Collection[Fact] = NO_FACTS
    undoing: bool = False


def both(*gates: Gate) -> Gate:
    return None if None in gates else NO_FACTS.union(*filter(None, gates))


def _packed(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    return tuple(sorted(facts))


class Graph:
    """Facts are numbered as they are first named."""

    def __init__(self) -> None:
        self.names: list[Hashable] = []
        self.numbers: dict[Hashable, Fact] = {}
        self.rules: list[Rule] = []
        self._parts: dict[Any, Any] = {}

    def add(self, rule: Rule) -> None:
        """There are thousands of rules, so they share those of their parts that are equal, and keep no sets."""
        rule.needs, rule.guards = self._shared(_packed(rule.needs)), self._shared(_packed(rule.guards))
        rule.makes, rule.move = self._shared(rule.makes), self._shared(rule.move)
        if change := rule.change:
            rule.change = self._shared(Change(self._shared(change.slot), change.how, change.value))
        self.rules.append(rule)

    def _shared(self, part: _Part) -> _Part:
        return self._parts.setdefault(part, part)  # type: ignore[no-any-return]

    def fact(self, name: Hashable) -> Fact:
        if name not in self.numbers:
            self.numbers[name] = len(self.names)
            self.names.append(name)
        return self.numbers[name]

    def gate(self, name: Hashable) -> Gate:
        return frozenset([self.fact(name)])

    def test(self, table: Table[Any], key: str, how: str, value: Any = None) -> Gate:
        return self.gate(Test(self._shared((table, key)), how, value))

    def derive(self, name: Hashable, gate: Gate, cost: float = 0) -> None:
        if gate is not None:
            self.add(Rule(gate, (self.fact(name),), cost=cost))

    def either(self, *gates: Gate) -> Gate:
        ways = list(dict.fromkeys(gate for gate in gates if gate is not None))
        ways = [way for way in ways if not any(other < way for other in ways)]
        if len(ways) < 2:
            return ways[0] if ways else None
        if (name := ("either", *sorted(map(_packed, ways)))) not in self.numbers:
            for way in ways:
                self.derive(name, way)
        return self.gate(name)

    def toll(self, name: Hashable, cost: float) -> Gate:
        """A gate that is always open, at a price."""
        if ("toll", name) not in self.numbers:
            self.derive(("toll", name), OPEN, cost=cost)
        return self.gate(("toll", name))

    def tests(self) -> list[tuple[Fact, Test]]:
        return [(fact, name) for fact, name in enumerate(self.names) if isinstance(name, Test)]

    def prune(self, goals: Iterable[Fact]) -> tuple[list[Rule], set[Fact]]:
        """Keep only the rules that bear on the goals, for better or worse. Gives them, and the facts that they read."""
        self._parts.clear()
        tests, makers = defaultdict(list), defaultdict(list)
        changers: dict[Hashable, list[Rule]] = defaultdict(list)
        for fact, test in self.tests():
            tests[test.variable].append((fact, test))
        for rule in self.rules:
            if change := rule.change:
                passed = tuple(fact for fact, test in tests.get(change.variable, ()) if change.may_pass(test))
                rule.makes = self._shared(passed)
                changers[change.variable] += [] if rule.undoing else [rule]
            for fact in rule.makes:
                makers[fact].append(rule)
        kept: set[Rule] = set()
        wanted = set(waiting := list(goals))
        while waiting:
            name = self.names[fact := waiting.pop()]
            for rule in (*makers[fact], *(changers.pop(name.variable, ()) if isinstance(name, Test) else ())):
                kept.add(rule)
                waiting += (new := {*rule.needs, *rule.guards} - wanted)
                wanted |= new
        for rule in kept:
            rule.makes = self._shared(tuple(fact for fact in rule.makes if fact in wanted))
        self._parts.clear()
        self.rules = [rule for rule in self.rules if rule in kept]
        return self.rules, wanted
