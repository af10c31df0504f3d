"""Skyless: Geondia. Importing a module declares its features."""

from importlib import import_module
from pkgutil import iter_modules

from tenfold.core.ruleset import Ruleset
from tenfold.rules.skyless import classes, glossary, species
from tenfold.rules.skyless.ruleset import Skyless

for _module in iter_modules(classes.__path__):
    import_module(f"{classes.__name__}.{_module.name}")

RULES: Ruleset = Skyless()

__all__ = ["RULES", "glossary", "species"]
