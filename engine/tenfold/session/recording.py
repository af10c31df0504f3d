"""Writes play down as a walkthrough, in the format that `tenfold test` reads."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from tenfold.adventure.loader import MAIN_FILE
from tenfold.core.errors import TenfoldError
from tenfold.session.setup import Stage
from tenfold.solver.lines import Line

FOLDER = "walkthroughs"
DEFAULT = "default"  # as an answer

Step: TypeAlias = str | dict[str, Any]


def folder_of(stage: Stage) -> Path:
    return stage.path.parent / FOLDER


def step_for(line: Line, status: str = "done") -> Step:
    """A question that was left to its default needs no answer, unless another follows it."""
    answers = list(line.answers)
    while answers and not answers[-1]:
        answers.pop()
    step = {
        "do": line.command,
        "answer": [answer or DEFAULT for answer in answers],
        "dice": list(line.faces),
        "status": "" if status == "done" else status,
    }
    given = {key: value for key, value in step.items() if value}
    return line.command if list(given) == ["do"] else given


def write(path: Path, stage: Stage, head: dict[str, Any], opening: Line, steps: Sequence[Step]) -> None:
    """`head` holds more keys to go above the steps. Those with no value are left out."""
    owner = "" if stage.path.name == MAIN_FILE else stage.id
    head = {"adventure": owner, "rules": stage.rules.id, **head, "dice": list(opening.faces)}
    answered = [step_for(opening._replace(faces=()))] if any(opening.answers) else []
    rows = [f"{key}: {_inline(value)}" for key, value in head.items() if value or value == 0]
    rows += ["steps:", *(f"  - {_inline(step)}" for step in (*answered, *steps))]
    try:
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(rows) + "\n", "utf-8")
    except OSError as error:
        raise TenfoldError(f"cannot write {path} ({error.strerror}); check the folder") from None


def _inline(value: object) -> str:
    in_a_list: str = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)
    return in_a_list.strip()[1:-1]
