"""Declarations: abilities, traits and conditions as data, each owning its hooks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypeVar

from tenfold.core.events import Refusal, Tone, Wording
from tenfold.core.modifiers import Tally

if TYPE_CHECKING:
    from tenfold.core.hooks import Hook
    from tenfold.core.meanings import Naming

Cost: TypeAlias = Mapping[str, int]  # by pool

FREE: Cost = {}

BASIC = "Basic"  # the group of the features that everyone has
NO_SLOT = "free"  # as a slot: it takes no time at all
ASKS = "asks"  # as a tag: it asks `Turn.confirm` under its own id
COSTLY = "costly"  # as a tag: it uses up something that its `cost` does not show


@dataclass(frozen=True)
class Price:
    """What a cost comes to for one creature now, and what changed it."""

    amounts: Cost
    tally: Tally = field(default_factory=Tally)

    def __str__(self) -> str:
        amounts = " and ".join(f"{n} {pool.capitalize()}" for pool, n in self.amounts.items() if n)
        causes = ", ".join(dict.fromkeys(modifier.label for modifier in self.tally.counted))
        return f"{amounts} (with {causes})" if amounts and causes else amounts


@dataclass(eq=False, kw_only=True, slots=True)
class Feature:
    """Anything a creature can have that the rules react to, or that a player can look up.

    `text` is the rule in our words. `ours` says what we ruled where the book is silent.
    """

    name: str
    group: str
    text: str
    kind: str
    ours: str = ""
    aka: tuple[str, ...] = ()
    tags: frozenset[str] = frozenset()
    hooks: list[Hook] = field(default_factory=list)
    grants: tuple[Feature, ...] = ()  # whoever has this has those too
    id: str = ""

    def also(self, hook: Hook) -> Hook:
        """Give this feature one more hook."""
        self.hooks.append(hook)
        return hook

    def facts(self) -> Iterable[tuple[str, str]]:
        """The declared figures, as rows for rule look-up."""
        return ()

    @property
    def asks(self) -> bool:
        """Whether it puts a yes-or-no question, to which the player may give a standing answer."""
        return ASKS in self.tags or any(hook.kind == "reaction" for hook in self.hooks)

    @property
    def summary(self) -> str:
        return re.split(r"(?<=\.) ", self.text, maxsplit=1)[0]

    def __repr__(self) -> str:
        return f"<{self.id}>"


class Target(NamedTuple):
    """What an ability is aimed at. `reach` is in zones, and None means any distance."""

    kind: Literal["nothing", "foe", "ally", "person", "thing"] = "nothing"
    reach: int | None = 0
    most: int = 1
    optional: bool = False
    yourself: bool = False
    dead: bool = False  # it must be a corpse

    @property
    def is_creature(self) -> bool:
        return self.kind in ("foe", "ally", "person")


class Option(NamedTuple):
    """Something that may be added to an ability, up to `most` times, at `cost` each.

    `says` are the phrases that ask for it; N in one stands for how many times.
    """

    id: str
    label: str
    cost: Cost = FREE
    most: int = 1
    says: tuple[str, ...] = ()


@dataclass(eq=False, kw_only=True, slots=True)
class Ability(Feature):
    """A feature that is used on purpose. All but `body` can be read without running anything.

    `slot` is the part of a turn it takes. `says` are patterns for the lexicon, beyond its name.
    `names` declares what the TEXT of those patterns may name.
    `counts_as` names the everyday verbs whose scripts it sets off.
    `requires(user, use)` gives the reason why it cannot be used now, if there is one.
    """

    body: Callable[..., None]
    slot: str
    cost: Cost = field(default_factory=dict)
    target: Target = Target()  # noqa: RUF009 (immutable)
    options: tuple[Option, ...] = ()
    says: tuple[str, ...] = ()
    names: tuple[Naming, ...] = ()
    counts_as: tuple[str, ...] = ()
    requires: Callable[..., Refusal | None] | None = None


F = TypeVar("F", bound=Feature)


_MOST_REPERTORIES = 2000
_WORD = re.compile(r"\w+")


class Repertory:
    """Some features together with those that they grant, and their hooks indexed by signal."""

    def __init__(self, own: list[Feature]) -> None:
        self.features = {feature.id: feature for feature in (*own, *(more for each in own for more in each.grants))}
        self.ids = tuple(self.features)
        self.hooks: dict[type, list[tuple[Feature, Hook]]] = {}
        for feature in self.features.values():
            for hook in feature.hooks:
                self.hooks.setdefault(hook.on, []).append((feature, hook))


class Book:
    """One ruleset's features and wording. `stages` fixes the order in which hooks run."""

    def __init__(self, name: str, stages: tuple[str, ...]) -> None:
        self.name = name
        self.stages = {stage: place for place, stage in enumerate(stages)}
        self.features: dict[str, Feature] = {}
        self.phrases: dict[str, Wording] = {}
        self._basics: list[Feature] = []
        self._named: dict[str, list[Feature]] = {}
        self._repertories: dict[tuple[str, ...], Repertory] = {}

    def add(self, feature: F) -> F:
        feature.id = f"{self.name}.{slug(feature.group)}.{slug(feature.name)}"
        if feature.id in self.features:
            raise ValueError(f"{feature.id} is declared twice")
        self.features[feature.id] = feature
        if feature.group == BASIC:
            self._basics.append(feature)
        for name in dict.fromkeys(map(slug, (feature.name, *feature.aka))):
            self._named.setdefault(name, []).append(feature)
        return feature

    def say(self, tone: Tone = "prose", /, **phrases: str | tuple[str, ...]) -> None:
        """Give the wording of events; several templates for one event are variants."""
        for kind, templates in phrases.items():
            if kind in self.phrases:
                raise ValueError(f"{kind} is worded twice")
            self.phrases[kind] = Wording(tone, (templates,) if isinstance(templates, str) else templates)

    def named(self, name: str, *kinds: str) -> list[Feature]:
        """The features with this name or alias, in any letter case, and of one of `kinds` if given."""
        return [f for f in self._named.get(slug(name), ()) if not kinds or f.kind in kinds]

    def ability(self, id: str) -> Ability:
        found = self.features[id]
        assert isinstance(found, Ability), id
        return found

    def of_kind(self, *kinds: str) -> list[Feature]:
        return [feature for feature in self.features.values() if feature.kind in kinds]

    def repertory(self, ids: tuple[str, ...]) -> Repertory:
        """What a creature with these features has, counting those that everyone has."""
        if (found := self._repertories.get(ids)) is None:
            if len(self._repertories) >= _MOST_REPERTORIES:
                self._repertories.clear()
            found = self._repertories[ids] = Repertory([*self._basics, *(self.features[id] for id in ids)])
        return found


def slug(name: str) -> str:
    return "-".join(_WORD.findall(name.lower().replace("'", "").replace("’", "")))


def rule_text(source: Callable[..., object] | str) -> dict[str, Any]:
    """A docstring as a feature's `text` and `ours`: whatever follows "Ours:" is our ruling."""
    prose = source if isinstance(source, str) else source.__doc__ or ""
    text, _, ours = " ".join(prose.split()).partition("Ours: ")
    return {"text": text.strip() or ours[:1].upper() + ours[1:], "ours": ours}
