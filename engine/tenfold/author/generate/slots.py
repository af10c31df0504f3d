"""Filling the <slots> in a theme's text."""

import re
from collections.abc import Mapping
from typing import Any

from tenfold.author.generate.lots import Lots

_SLOT = re.compile(r"<([\w.-]+)>")
_STRAIGHT = str.maketrans("“”", '""')  # themes curl their quotes, which YAML then leaves alone


def fill(value: Any, slots: Mapping[str, Any]) -> Any:
    """A copy with every slot filled, in keys too. `<Slot>` takes a capital, and `<SLOT>` all capitals.

    A slot on its own may stand for a whole script.
    """
    if isinstance(value, dict):
        return {fill(key, slots): fill(each, slots) for key, each in value.items()}
    if isinstance(value, list):
        return [fill(each, slots) for each in value]
    if not isinstance(value, str):
        return value
    if (whole := _SLOT.fullmatch(value)) and isinstance(script := slots.get(whole[1]), list):
        return fill(script, slots)

    def words(slot: re.Match[str]) -> str:
        text: str = fill(slots[slot[1].lower()], slots)
        if slot[1].isupper():
            return text.upper()
        return text[:1].upper() + text[1:] if slot[1][0].isupper() else text

    return _SLOT.sub(words, value).translate(_STRAIGHT).strip()


def chosen(line: str | list[str], lots: Lots) -> str:
    """A line that is a list offers alternatives."""
    return lots.pick(line) if isinstance(line, list) else line


def the(name: str) -> str:
    return name if name[0].isupper() else f"the {name}"
