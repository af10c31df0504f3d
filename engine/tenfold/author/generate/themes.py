"""Reading the tables under grammar/themes."""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from tenfold.core.errors import TenfoldError, suggest
from tenfold.resources import bundled

Tree: TypeAlias = dict[str, Any]


def names() -> list[str]:
    return sorted(path.stem for path in bundled("grammar/themes").glob("*.yaml"))


def load(name: str) -> Tree:
    if name not in names():
        raise TenfoldError(f"there is no theme '{name}'; {suggest(name, names())}")
    return _read(bundled(f"grammar/themes/{name}.yaml"))


def frame(name: str) -> Tree:
    found: Tree = _read(bundled("grammar/themes/shared/frames.yaml"))[name]
    return found


def merged(first: Any, second: Any) -> Any:
    """Mappings join key by key and lists end to end. Otherwise the second wins."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {key: merged(first.get(key), value) for key, value in second.items()}
    return first + second if isinstance(first, list) and isinstance(second, list) else second


@cache
def _read(path: Path) -> Tree:
    tree: Tree = yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return tree
