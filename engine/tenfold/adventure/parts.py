"""Every part of a loaded adventure, however deep."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct

Path: TypeAlias = tuple[str | int, ...]


def parts_of(whole: object, path: Path = ()) -> Iterator[tuple[Path, Struct]]:
    """Each room, step, condition and so on, with the fields and keys that lead to it."""
    if isinstance(whole, Struct):
        yield path, whole
        for name in whole.__struct_fields__:
            if name != "blocks":
                yield from parts_of(getattr(whole, name), (*path, name))
    elif isinstance(whole, dict):
        for key, value in whole.items():
            yield from parts_of(value, (*path, str(key)))
    elif isinstance(whole, tuple):
        for each in whole:
            yield from parts_of(each, path)
