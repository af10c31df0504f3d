"""The everyday verbs. Importing a module registers its verbs."""

from tenfold.world.verbs import doors, fighting, handling, looking, moving, riding, talking, trading, using
from tenfold.world.verbs.base import Verb, verb_for

__all__ = [
    "Verb",
    "doors",
    "fighting",
    "handling",
    "looking",
    "moving",
    "riding",
    "talking",
    "trading",
    "using",
    "verb_for",
]
