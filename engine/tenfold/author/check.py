"""`tenfold check`: every fault of an adventure, in one run."""

from tenfold import rules
from tenfold.adventure import loader
from tenfold.adventure.diagnostics import FaultyFile
from tenfold.core.text import counted


def check(name: str) -> bool:
    """Print the diagnostics, and say whether the adventure can be played."""
    path = loader.locate(name)
    try:
        source = loader.Source(path)
        source.load(rules.for_reading(*rules.PLAYABLE), thorough=rules.PLAYABLE == rules.NAMES)
        found = source.report.diagnostics
    except FaultyFile as faulty:
        found = faulty.diagnostics
    for diagnostic in found:
        print(diagnostic)
    errors = sum(diagnostic.severity == "error" for diagnostic in found)
    counts = [counted(n, noun) for n, noun in ((errors, "error"), (len(found) - errors, "warning")) if n]
    print(f"Found {' and '.join(counts)}." if found else f"{path} is sound.")
    return not errors
