"""A typed line as words, and the splitting of a chain into commands."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from tenfold.lexicon import DIRECTIONS, WORD, WORDS, fold

MAX_LINE = 2000
MAX_WORDS = 40  # in one command

_ENDS = (".", ";", "then")
_JOINS = (",", "and")
_NAMING = re.compile(r"\s*(save|load|restore|transcript)\b.*?(?=\.\s|\.$|;|\s+then\s|$)", re.IGNORECASE)
_SPEAKING = ("say", "shout", "yell", "whisper", "answer", "reply", "write", "type")  # what follows may have commas
_QUOTED = re.compile(r"""["“][^"“”]*["”]|(?<=\s)['‘]\w[^'‘’]*['’](?!\w)""")
_LEADING = re.compile(r"^(?:[\s.;,]|[\"”]+(?=\s|$)|then\b|and\b)+", re.IGNORECASE)
_MID_LINE_MARK = re.compile(r"[?!](?=\s+\w[^\"“”]*$)")  # it ends a sentence as a full stop does
_TITLES = ("mr", "mrs", "ms", "dr", "st")
_BEFORE_AN_INITIAL = ("is", "was", "about", "sir", "lady", "captain", *_TITLES)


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

    def only(self, places: Iterable[int]) -> "Typed":
        """The words at these places, in this order."""
        kept = list(places)
        return Typed(self.text, tuple(self.words[at] for at in kept), tuple(self.spans[at] for at in kept))

    def changed(self, at: int, word: str) -> "Typed":
        return self._replace(words=(*self.words[:at], word, *self.words[at + 1 :]))

    def word(self, at: int) -> str:
        return self.text[slice(*self.spans[at])]


@lru_cache(maxsize=256)
def typed(text: str, stops: bool = False) -> Typed:
    """Without `stops`, the text is one command, so what would end one is dropped, and so is a stray comma."""
    found = [(word, match.span()) for match in WORD.finditer(text) if (word := fold(match[0])) not in WORDS.fillers]
    if not stops:
        found = [(word, span) for word, span in found if word not in (".", ";")]
        found = [each for at, each in enumerate(found) if each[0] != "," or (at and found[at - 1][0] != ",")]
        if found and found[-1][0] == ",":
            found.pop()
    return Typed(text, tuple(word for word, _ in found), tuple(span for _, span in found))


def first_command(text: str, starts_anew: Callable[[tuple[str, ...], tuple[str, ...]], bool]) -> tuple[str, str]:
    """The first command of a line, and the rest.

    At each `and` or comma, which is the last of `before`, `starts_anew(before, after)` decides
    whether a new command follows.
    """
    text = _trimmed(_MID_LINE_MARK.sub(r"\g<0>.", text) if "?" in text or "!" in text else text)
    if verbatim := _NAMING.match(text):
        return verbatim[0].strip(), _trimmed(text[verbatim.end() :])
    line = typed(text, stops=True)
    words = line.words
    if len(words) > 1 and all(len(word) < 3 and word in DIRECTIONS for word in words):  # n n e
        return line.word(0), text[line.spans[1][0] :]
    for at, word in enumerate(words[: MAX_WORDS + 1]):
        if word in _ENDS:
            breaks = word != "." or not at or not _is_abbreviated(line, at - 1)
        else:
            joined = at and word in _JOINS and words[0] not in _SPEAKING
            breaks = bool(joined) and starts_anew(words[: at + 1], _next_part(words[at + 1 :]))
        start, end = line.spans[at]
        if breaks and not any(0 < quote.start() < start < quote.end() for quote in _QUOTED.finditer(text)):
            return re.sub(r"(,|\band|\s)+$", "", text[:start], flags=re.I), _trimmed(text[end:])
    return text.strip(), ""


def joined(*commands: str) -> str:
    """A line of those that are not empty."""
    return ". ".join(filter(None, commands))


def _is_abbreviated(line: Typed, at: int) -> bool:
    """`Mr.`, and the initial in `who is D. Rusk`."""
    initial = len(line.words[at]) == 1 and line.word(at).isupper() and line.words[at - 1] in _BEFORE_AN_INITIAL
    return line.words[at] in _TITLES or (at > 0 and initial)


def _next_part(words: tuple[str, ...]) -> tuple[str, ...]:
    end = next((at for at, word in enumerate(words) if word in (*_ENDS, *_JOINS)), len(words))
    return words[: min(end, MAX_WORDS)]


def _trimmed(text: str) -> str:
    return _LEADING.sub("", text)
