"""The folder of saves: naming, finding and writing its files."""

import errno
import json
import os
import re
import secrets
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from io import BytesIO
from itertools import count, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec
import platformdirs

from tenfold.adventure.diagnostics import quoted
from tenfold.core.errors import TenfoldError, suggest
from tenfold.core.features import slug
from tenfold.resources import CHECKOUT
from tenfold.session import saves

AUTO = "auto-"
EARLIER = "earlier-"  # a save that made way for another of its name
_PLACES = ".places"  # where the adventure of each autosave is, which no save is trusted to say
_NAME = re.compile(r"\w[\w -]{0,59}")
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *", re.IGNORECASE)
_DRAFT = ".tenfold-{}.tmp"
_PIECE = 1 << 16  # bytes
_STALE = 3600  # seconds, after which a draft must be that of a process that was killed


def is_device(stem: str) -> bool:
    """Whether Windows would take a file of this name, whatever its suffix, for a device."""
    return bool(_DEVICE.fullmatch(stem))


def check_name(name: str, of: str) -> None:
    if not _NAME.fullmatch(name):
        raise TenfoldError(f"{quoted(name)} cannot name {of}; use up to 60 letters, digits, spaces and hyphens")


def numbered(folder: Path, stem: str) -> Iterator[Path]:
    """Names for a new YAML file, in the order to try them: `isk`, `isk-2` and so on."""
    return (folder / (f"{stem}-{n}.yaml" if n > 1 or is_device(stem) else f"{stem}.yaml") for n in count(1))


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
        # pathlib interns every name, so a new one for each autosave would swell Python's table of them by megabytes.
        self._draft = _DRAFT.format(secrets.token_hex(8))

    def file_for(self, name: str, adventure: str) -> Path:
        check_name(name, "a save")
        if is_device(name):
            raise TenfoldError(f"Windows keeps the name {quoted(name)} for itself; choose another")
        wanted = f"{name}.{slug(adventure)[:60]}.json"
        return next((path for path in self._files() if path.name.lower() == wanted.lower()), self.path / wanted)

    def new_slot(self, adventure: str) -> Path:
        return self.file_for(f"{AUTO}{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(3)}", adventure)

    def find(self, name: str, adventure: str) -> Path:
        """The save with this name: this adventure's if there is one, so that another's can be explained."""
        named = [path for path in self._files() if name.lower() in (name_of(path).lower(), path.name.lower())]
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
                found.append(Entry(name_of(path), path, header, datetime.fromtimestamp(path.stat().st_mtime)))
        return sorted(found, key=lambda entry: entry.modified, reverse=True)

    def write(self, path: Path, data: bytes) -> None:
        """All or nothing: the old file stays whole until the new one is on disk."""
        with _drafted(path, data, self._draft) as draft:
            draft.replace(path)

    def write_slot(self, slot: Path, data: bytes, last: int | None, adventure: str) -> Path:
        """Autosave, and give the slot: a new one, if another session has written over the `last` fingerprint."""
        with _drafted(slot, data, self._draft) as draft:
            if _holds_another(slot, last):
                slot = self.new_slot(adventure)
            draft.replace(slot)
        return slot

    def write_save(self, path: Path, data: bytes, is_spare: Callable[[bytes], bool]) -> Path | None:
        """A save that is in the way is renamed unless it `is_spare`. Gives its new file."""
        aside = None
        with _drafted(path, data, self._draft) as draft:
            if (old := contents(path)) and not is_spare(old):
                name, _, rest = path.name.partition(".")
                names = (f"{EARLIER}{name}{f'-{n}' * (n > 1)}.{rest}" for n in count(1))
                aside = path.replace(next(free for name in names if not (free := path.with_name(name)).exists()))
            draft.replace(path)
        return aside

    def sweep(self) -> None:
        """Clear away the drafts that killed processes left."""
        with suppress(OSError):
            for draft in self.path.glob(_DRAFT.format("*")):
                if time.time() - draft.stat().st_mtime > _STALE:
                    draft.unlink()

    def places(self) -> dict[str, str]:
        """The files of the adventures that have been played at a terminal, by title."""
        try:
            return msgspec.convert(json.loads((self.path / _PLACES).read_bytes()), dict[str, str])
        except (OSError, ValueError, RecursionError, msgspec.DecodeError):
            return {}

    def remember_place(self, title: str, path: Path) -> None:
        if (places := self.places()).get(title) != str(path.resolve()):
            # Unlike msgspec, json takes a path that is not UTF-8.
            text = json.dumps(places | {title: str(path.resolve())})
            self.write(self.path / _PLACES, text.encode())

    def _files(self) -> list[Path]:
        try:
            return sorted(path for path in self.path.glob("*.json") if path.is_file())
        except OSError:
            return []


def argument(path: Path | str) -> str:
    """A path, quoted as this system's shell would need it."""
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def contents(path: Path) -> bytes:
    """Empty if the file cannot be read, and cut short if it is too long to be a save."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, saves.MAX_BYTES) + 1)
    except OSError:
        return b""


def fingerprint(data: bytes) -> int:
    """Tells one save from another, within one process."""
    return _fingerprint(BytesIO(data))


def _fingerprint(file: BinaryIO) -> int:
    """It reads a piece at a time, since a long game's save is a megabyte."""
    pieces = islice(iter(partial(file.read, _PIECE), b""), saves.MAX_BYTES // _PIECE + 1)
    return hash(tuple(map(hash, pieces)))


def _holds_another(path: Path, known: int | None) -> bool:
    try:
        with path.open("rb") as file:
            return path.stat().st_size > 0 and _fingerprint(file) != known
    except OSError:
        return False


@contextmanager
def _drafted(path: Path, data: bytes, name: str) -> Iterator[Path]:
    """A file beside `path` that holds the data, to be renamed. Raises `TenfoldError`."""
    draft = path.parent / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    except OSError as error:
        fix = "free some space" if error.errno == errno.ENOSPC else "check the folder"
        raise TenfoldError(f"cannot write to {path.parent} ({error.strerror}); {fix}, or set TENFOLD_SAVES") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def name_of(path: Path) -> str:
    return path.name.partition(".")[0]
