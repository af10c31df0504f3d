"""Rule look-up, read from the declarations."""

from tenfold.adventure.diagnostics import quoted
from tenfold.core.errors import TenfoldError, suggest
from tenfold.core.events import Panel
from tenfold.core.features import Feature
from tenfold.core.ruleset import Ruleset
from tenfold.core.timers import UNLISTED

_NEVER_SHOWN = ("deed", "marker")


def _entries(rules: Ruleset) -> list[Feature]:
    return [feature for feature in rules.book.features.values() if feature.kind not in _NEVER_SHOWN]


def index(rules: Ruleset) -> Panel:
    """The names of the entries that head the others."""
    entries = _entries(rules)
    headings = {feature.name for feature in entries if feature.name == feature.group}
    rows: dict[str, list[str]] = {}
    for feature in entries:
        if feature.name == feature.group:
            rows.setdefault(feature.kind.capitalize(), []).append(feature.name)
        elif feature.group not in headings:
            rows.setdefault(feature.group, []).append(feature.name)
    return Panel(
        f"{rules.title}: look up any of these", tuple((label, ", ".join(names)) for label, names in rows.items())
    )


def look_up(rules: Ruleset, name: str) -> list[Panel]:
    """Every entry of that name. Raises `TenfoldError` if there is none."""
    found = [feature for feature in rules.book.named(name) if feature.kind not in _NEVER_SHOWN]
    if not found:
        fix = suggest(name, (feature.name for feature in _entries(rules)), "'rules' alone lists the entries")
        raise TenfoldError(f"{rules.title} has no entry {quoted(name)}; {fix}")
    return [_entry(rules, feature) for feature in found]


def _entry(rules: Ruleset, feature: Feature) -> Panel:
    heads = feature.name == feature.group
    members = [
        f.name
        for f in _entries(rules)
        if heads
        and f.group == feature.name
        and f is not feature
        and f.kind not in ("status", "condition")
        and UNLISTED not in f.tags
    ]
    only_ours = feature.ours.lower() == feature.text.lower()
    rows = [
        *([] if only_ours else [("Rule", feature.text)]),
        *([("Our ruling", feature.ours[:1].upper() + feature.ours[1:])] if feature.ours else []),
        *([] if heads and not getattr(feature, "pools", ()) else feature.facts()),
        *([("Has", ", ".join(members))] if members else []),
    ]
    place = (
        feature.kind if heads or feature.group.lower() in (feature.kind, "core") else f"{feature.group} {feature.kind}"
    )
    return Panel(f"{feature.name} ({place})", tuple(rows))
