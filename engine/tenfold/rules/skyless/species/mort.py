"""The Mort."""

from tenfold.rules.skyless.book import species
from tenfold.rules.skyless.knacks import easier
from tenfold.rules.skyless.sheet import DARKVISION, FLIES
from tenfold.rules.skyless.surroundings import is_gloomy

mort = species("Mort", "Owl-winged hunters of the dark.", {})

mort.trait(
    "Night Hunter",
    """Where it is dim or dark, your Hide and Perceive checks are a step easier. Bright light blinds you
    unless you wear goggles. Ours: you see in the dark, and start with a pair.""",
    easier("Hide", lambda check: is_gloomy(check.who)),
    easier("Perceive", lambda check: is_gloomy(check.who)),
    tags={DARKVISION},
)
mort.trait(
    "Owl's Wings",
    """You can fly, unless your wings are restrained. Ours: 'take wing' and 'land' in a fight; climbs and
    gaps need no check.""",
    tags={FLIES},
)
