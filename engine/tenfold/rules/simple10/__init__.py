"""Simple10 RPG, 4th edition. Importing a module declares its features."""

from importlib import import_module
from pkgutil import iter_modules

from tenfold.core.ruleset import Ruleset
from tenfold.rules.simple10 import classes, flight, glossary, optional, talents, telekinesis
from tenfold.rules.simple10.ruleset import Simple10

for _module in iter_modules(classes.__path__):
    import_module(f"{classes.__name__}.{_module.name}")

RULES: Ruleset = Simple10()

__all__ = ["RULES", "flight", "glossary", "optional", "talents", "telekinesis"]
