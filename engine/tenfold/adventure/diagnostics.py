"""What is wrong with a file, where, and the likely fix."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tenfold.core.errors import TenfoldError


class Mark(NamedTuple):
    file: str
    line: int = 1
    column: int = 1


class Diagnostic(NamedTuple):
    mark: Mark
    severity: Literal["error", "warning"]
    what: str
    fix: str

    def __str__(self) -> str:
        file, line, column = self.mark
        return f"{file}:{line}:{column}: {self.severity}: {self.what}; {self.fix}"


class FaultyFile(TenfoldError):
    """A file that cannot be used, with everything that was found in it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))


class Report:
    """Gathers diagnostics, so that one run shows them all."""

    def __init__(self) -> None:
        self._found: set[Diagnostic] = set()
        self.errors = 0

    def error(self, mark: Mark, what: str, fix: str) -> None:
        self.errors += 1
        self._found.add(Diagnostic(mark, "error", what, fix))

    def warn(self, mark: Mark, what: str, fix: str) -> None:
        self._found.add(Diagnostic(mark, "warning", what, fix))

    def fatal(self, mark: Mark, what: str, fix: str) -> FaultyFile:
        """The exception for an error past which nothing can be read."""
        self.error(mark, what, fix)
        return FaultyFile(self.diagnostics)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found)


def one_of(kinds: Iterable[str]) -> str:
    """`room, thing or person`."""
    *others, last = kinds
    return f"{', '.join(others)} or {last}" if others else last


def a(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def quoted(text: str) -> str:
    """A user's text, short enough for a one-line message."""
    line = " ".join(text.split())
    return f"'{line if len(line) <= 50 else line[:47] + '...'}'"
