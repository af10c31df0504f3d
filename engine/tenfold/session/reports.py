"""The report of a bug: a save of the game as it stood, with the line that broke it."""

import platform
import traceback
from datetime import datetime
from hashlib import blake2b
from pathlib import Path

import msgspec

from tenfold.core.events import Event, Refusal
from tenfold.session import saves
from tenfold.session.folder import argument
from tenfold.session.reply import Output
from tenfold.session.settings import Settings
from tenfold.session.sitting import Sitting

FOLDER = "reports"


class Report(saves.Save, kw_only=True):
    line: str
    settings: Settings
    system: str
    traceback: list[str]


def own_up(sitting: Sitting, line: str, error: Exception, out: Output) -> None:
    """Tell the player of a bug, once its line has been taken back."""
    out.tell(sitting.view, Refusal("bug", error=type(error).__name__), "refused")
    try:
        path = _write(sitting, line, error)
        out.tell(sitting.view, Event("bug_reported", adventure=argument(sitting.stage.path), report=argument(path)))
        sitting.keep(out)  # the line may have been autosaved before it broke
    except Exception as failure:  # the bug may be in saving itself
        out.tell(sitting.view, Event("bug_unreported", text=str(failure)))


def _write(sitting: Sitting, line: str, error: Exception) -> Path:
    """The same fault in the same game on the same day gives the same file."""
    save = msgspec.json.decode(saves.encode(sitting.stage, sitting.game), type=saves.Save)
    report = Report(
        **msgspec.structs.asdict(save),
        line=_encodable(line),
        settings=sitting.settings,
        system=f"Python {platform.python_version()} on {platform.system()}",
        traceback=_encodable("".join(traceback.format_exception(error))).splitlines(),
    )
    data = msgspec.json.encode(report)
    path = sitting.folder.path / FOLDER / f"{datetime.now():%Y%m%d}-{blake2b(data, digest_size=4).hexdigest()}.json"
    sitting.folder.write(path, data)
    return path


def read(path: Path) -> Report:
    report: Report = saves.read(path, Report)
    return report


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
