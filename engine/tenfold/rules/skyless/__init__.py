"""Skyless: Geondia. Importing a module declares its features."""

from importlib import import_module
from pkgutil import walk_packages

from tenfold.core.ruleset import Ruleset
from tenfold.rules.skyless.ruleset import Skyless

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)

RULES: Ruleset = Skyless()
