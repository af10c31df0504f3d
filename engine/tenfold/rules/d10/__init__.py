"""The d10 Core System, by Adam Lese. Importing a module declares its features."""

from importlib import import_module
from pkgutil import iter_modules

from tenfold.core.ruleset import Ruleset
from tenfold.rules.d10 import actions, glossary, traits
from tenfold.rules.d10.ruleset import D10

for _package in (actions, traits):
    for _module in iter_modules(_package.__path__):
        import_module(f"{_package.__name__}.{_module.name}")

RULES: Ruleset = D10()

__all__ = ["RULES", "glossary"]
