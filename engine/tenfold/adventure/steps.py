"""The steps of a script."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct

from tenfold.adventure.conditions import Condition
from tenfold.adventure.terms import Deed, Difficulty, Severity, Skill

FlagValue: TypeAlias = bool | int | str


class Say(Struct, frozen=True):
    text: str


class If(Struct, frozen=True):
    condition: Condition
    then: Script
    otherwise: Script


class Check(Struct, frozen=True):
    key: str  # names this check in saves
    skill: Skill
    difficulty: Difficulty
    about: tuple[str, ...]
    once: bool
    passed: Script
    failed: Script


class Set(Struct, frozen=True):
    flag: str
    value: FlagValue


class Add(Struct, frozen=True):
    flag: str
    amount: int


class Move(Struct, frozen=True):
    subject: str
    to: str


class Make(Struct, frozen=True):
    subject: str
    state: str
    on: bool = True


class Reveal(Struct, frozen=True):
    subject: str


class Go(Struct, frozen=True):
    room: str


class Harm(Struct, frozen=True):
    severity: Severity


class Heal(Struct, frozen=True):
    severity: Severity


class Reward(Struct, frozen=True):
    key: str  # names this reward in saves
    deed: Deed


class Note(Struct, frozen=True):
    text: str


class End(Struct, frozen=True):
    ending: str


class Refuse(Struct, frozen=True):
    text: str


class Continue(Struct, frozen=True):
    pass


Step: TypeAlias = (
    Say | If | Check | Set | Add | Move | Make | Reveal | Go | Harm | Heal | Reward | Note | End | Refuse | Continue
)
Script: TypeAlias = tuple[Step, ...]
