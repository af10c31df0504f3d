"""What a route comes to at the table."""

from typing import NamedTuple


class Line(NamedTuple):
    """One command, the answers to its questions, and the faces that it rolls. The opening has no command."""

    command: str
    answers: tuple[str, ...]
    faces: tuple[int, ...]
