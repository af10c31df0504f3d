"""The folder of saves: naming, finding and writing its files."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
import platformdirs

from tenfold.adventure.diagnostics import quoted
from tenfold.core.errors import TenfoldError, suggest
from tenfold.core.features import slug
from tenfold.resources import CHECKOUT
from tenfold.session import saves

AUTO = "auto-"
_PLACES = ".places"  # where the adventure of each autosave is, which no save is trusted to say
_NAME = re.compile(r"\w[\w -]{0,59}")


class Entry(NamedTuple):
    """A save on disk. It has no header if it cannot be read."""

    name: str
    path: Path
    header: saves.Header | None
    modified: datetime


class SaveFolder:
    """A save is `NAME.ADVENTURE.json`, so that two adventures never share one."""

    def __init__(self, path: Path | None = None) -> None:
        usual = CHECKOUT / "saves" if CHECKOUT else platformdirs.user_data_path("tenfold") / "saves"
        self.path = path or Path(os.environ.get("TENFOLD_SAVES") or usual)

    def file_for(self, name: str, adventure: str) -> Path:
        if not _NAME.fullmatch(name):
            raise TenfoldError(f"{quoted(name)} cannot name a save; use up to 60 letters, digits, spaces and hyphens")
        wanted = f"{name}.{slug(adventure)[:60]}.json"
        return next((path for path in self._files() if path.name.lower() == wanted.lower()), self.path / wanted)

    def new_slot(self, adventure: str) -> Path:
        return self.file_for(f"{AUTO}{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}", adventure)

    def find(self, name: str, adventure: str) -> Path:
        """The save with this name: this adventure's if there is one, so that another's can be explained."""
        named = [path for path in self._files() if name.lower() in (_name_of(path).lower(), path.name.lower())]
        if not named:
            known = [entry.name for entry in self.entries() if not entry.header or entry.header.adventure == adventure]
            raise TenfoldError(
                f"there is no save {quoted(name)}; {suggest(name, known, '' if known else 'make one with: save NAME')}"
            )
        return max(named, key=lambda path: path.name.lower().endswith(f".{slug(adventure)[:60]}.json"))

    def entries(self) -> list[Entry]:
        """Newest first."""
        found = []
        for path in self._files():
            header = None
            with suppress(saves.BadSave):
                header = saves.read(path, saves.Header)
            with suppress(OSError):
                found.append(Entry(_name_of(path), path, header, datetime.fromtimestamp(path.stat().st_mtime)))
        return sorted(found, key=lambda entry: entry.modified, reverse=True)

    def write(self, path: Path, data: bytes) -> None:
        """All or nothing: the old file stays whole until the new one is on disk."""
        temporary = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", suffix=".tmp", delete=False) as file:
                temporary = Path(file.name)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        except OSError as error:
            if temporary:
                with suppress(OSError):
                    temporary.unlink()
            raise TenfoldError(
                f"cannot write to {path.parent} ({error.strerror}); free some space, or set TENFOLD_SAVES"
            ) from None

    def places(self) -> dict[str, str]:
        """The files of the adventures that have been played at a terminal, by title."""
        try:
            return msgspec.json.decode((self.path / _PLACES).read_bytes(), type=dict[str, str])
        except (OSError, msgspec.DecodeError):
            return {}

    def remember_place(self, title: str, path: Path) -> None:
        if (places := self.places()).get(title) != str(path.resolve()):
            self.write(self.path / _PLACES, msgspec.json.encode(places | {title: str(path.resolve())}))

    def _files(self) -> list[Path]:
        try:
            return sorted(path for path in self.path.glob("*.json") if path.is_file())
        except OSError:
            return []


def _name_of(path: Path) -> str:
    return path.name.partition(".")[0]
