"""Filling in a template. Templates are ours; whatever is filled in stays plain text.

Fields are those of `str.format`. The facts `who`, `whom`, `what` and `other` become a `Noun`, and
`things` becomes `Nouns`. A field that starts a sentence gets a capital.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache
from string import Formatter
from typing import Any, NamedTuple

from tenfold.core.state import View
from tenfold.narration.nouns import Noun, Nouns

NOUN_FACTS = ("who", "whom", "what", "other")

_FIELD_OR_BRACE = re.compile(r"\{(\w+)(?:\.(?:a|s|they|them|their|themself)|:[a-z]+)?\}|[{}]")


class _Piece(NamedTuple):
    literal: str
    fact: str
    attribute: str
    verb: str


@cache
def pieces(template: str) -> tuple[_Piece, ...]:
    parsed = ((literal, (field or "").partition("."), spec) for literal, field, spec, _ in Formatter().parse(template))
    return tuple(_Piece(literal, field[0], field[2], spec or "") for literal, field, spec in parsed)


def defused(text: str, nouns: Collection[str]) -> str:
    """An author's text as a template, in which only these nouns are fields."""

    def kept(found: re.Match[str]) -> str:
        return found[0] if found[1] in nouns else found[0].replace("{", "{{").replace("}", "}}")

    return _FIELD_OR_BRACE.sub(kept, text)


def fill(view: View, template: str, facts: Mapping[str, Any]) -> str:
    text = ""
    for literal, fact, attribute, verb in pieces(template):
        text += literal
        if fact:
            value = facts[fact]
            if fact in NOUN_FACTS:
                value = Noun(view, str(value))
            elif fact == "things":
                value = Nouns(view, value)
            words = format(getattr(value, attribute) if attribute else value, verb)
            starts = fact != "text" and (not text.strip() or text.endswith((". ", "? ", "! ")))
            text += words[:1].upper() + words[1:] if starts else words
    return text.strip(" ")
