"""Checking the names in a ruleset block against the book."""

from collections.abc import Iterable

from tenfold.adventure.diagnostics import quoted
from tenfold.core.errors import suggest
from tenfold.core.features import Book, slug
from tenfold.core.ruleset import Fault


def match(name: str, known: Iterable[str]) -> str | None:
    """The entry of `known` that `name` spells, in any letter case."""
    return next((entry for entry in known if slug(entry) == slug(name)), None)


def unknown(at: tuple[str | int, ...], noun: str, name: str, known: Iterable[str]) -> Fault:
    return Fault(at, f"there is no {noun} {quoted(name)}", suggest(name, known))


def unknown_entry(at: tuple[str | int, ...], book: Book, name: str, *kinds: str) -> Fault:
    return unknown(at, kinds[0], name, (feature.name for feature in book.of_kind(*kinds)))
