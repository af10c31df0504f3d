"""A typed line as words, and the splitting of a chain into commands."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tenfold.lexicon import WORD, WORDS, fold

MAX_LINE = 2000
MAX_WORDS = 40  # in one command

_ENDS = (".", ";", "then")
_JOINS = (",", "and")
_NAMING = re.compile(r"\s*(save|load|restore)\b.*?(?=\.\s|\.$|;|\s+then\s|$)", re.IGNORECASE)
_QUOTING = re.compile(r"\s*(say|shout|whisper|answer)\b.*", re.IGNORECASE)


class Typed(NamedTuple):
    """Words in the lexicon's spelling, each with its span in the text."""

    text: str
    words: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]

    def between(self, start: int, end: int) -> str:
        """The words from `start` up to `end` as they were typed, with the punctuation around them."""
        left = self.spans[start - 1][1] if start else 0
        right = self.spans[end][0] if end < len(self.spans) else len(self.text)
        return self.text[left:right].strip().strip("\"'“”‘’").strip()

    def word(self, at: int) -> str:
        return self.text[slice(*self.spans[at])]


def typed(text: str, stops: bool = False) -> Typed:
    """Without `stops`, the text is one command, so what would end one is dropped."""
    found = [(word, match.span()) for match in WORD.finditer(text) if (word := fold(match[0])) not in WORDS.fillers]
    if not stops:
        found = [(word, span) for word, span in found if word not in (".", ";")]
        while found and found[-1][0] == ",":
            found.pop()
        while found and found[0][0] == ",":
            found.pop(0)
    return Typed(text, tuple(word for word, _ in found), tuple(span for _, span in found))


def first_command(text: str, starts_anew: Callable[[tuple[str, ...], tuple[str, ...]], bool]) -> tuple[str, str]:
    """The first command of a line, and the rest.

    At each `and` or comma, `starts_anew(before, after)` decides whether a new command follows.
    """
    text = _trimmed(text)
    if verbatim := _QUOTING.match(text) or _NAMING.match(text):
        return verbatim[0].strip(), _trimmed(text[verbatim.end() :])
    line = typed(text, stops=True)
    words = line.words
    for at, word in enumerate(words[: MAX_WORDS + 1]):
        if word in _ENDS or (at and word in _JOINS and starts_anew(words[:at], _next_part(words[at + 1 :]))):
            return re.sub(r"(,|\band|\s)+$", "", text[: line.spans[at][0]], flags=re.I), _trimmed(
                text[line.spans[at][1] :]
            )
    return text.strip(), ""


def _next_part(words: tuple[str, ...]) -> tuple[str, ...]:
    end = next((at for at, word in enumerate(words) if word in (*_ENDS, *_JOINS)), len(words))
    return words[: min(end, MAX_WORDS)]


def _trimmed(text: str) -> str:
    return re.sub(r"^(?:[\s.;,]|then\b|and\b)+", "", text, flags=re.IGNORECASE)
