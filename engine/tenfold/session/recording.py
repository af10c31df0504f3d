"""Writes play down as a walkthrough, in the format that `tenfold test` reads."""

from collections.abc import Sequence
from typing import Any

import yaml

from tenfold.solver.lines import Line

FOLDER = "walkthroughs"


def step_for(line: Line, status: str = "done") -> str | dict[str, Any]:
    """A question that was left to its default needs no answer."""
    answers = [answer for answer in line.answers if answer]
    step = {"do": line.command, "answer": answers, "dice": list(line.faces), "status": status * (status != "done")}
    given = {key: value for key, value in step.items() if value}
    return line.command if list(given) == ["do"] else given


def as_yaml(head: dict[str, Any], opening: Line, steps: Sequence[str | dict[str, Any]]) -> str:
    """`head` holds the keys that go above the steps. Those with no value are left out."""
    answered = [step_for(opening._replace(faces=()))] if any(opening.answers) else []
    given = {key: value for key, value in {**head, "dice": list(opening.faces)}.items() if value or value == 0}
    rows = (
        yaml.safe_dump([step], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)
        for step in (*answered, *steps)
    )
    top = "".join(
        yaml.safe_dump({key: value}, default_flow_style=None if isinstance(value, list) else False, allow_unicode=True)
        for key, value in given.items()
    )
    return f"{top}steps:\n" + "".join(f"  - {row.strip()[1:-1]}\n" for row in rows)
