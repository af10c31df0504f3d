"""Commands about the game itself.

To add one, give it an entry with `meta: true` in `grammar/verbs/`, and register a function with
`@command` in any module here. Every module of this package is imported.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
