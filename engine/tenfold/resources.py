"""Where the files that ship with Tenfold are, in a checkout or an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

#: The repository's root when running from one, else None.
CHECKOUT = None if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent.parent


def bundled(name: str) -> Path:
    """The path of something under `grammar/` or `adventures/`."""
    return (CHECKOUT or _PACKAGE) / name
