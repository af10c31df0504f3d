"""Androids."""

from tenfold.rules.skyless.book import DASH, FOCUS, SOAK, species
from tenfold.rules.skyless.conditions import bleeding, invigorated, poisoned, suffocating
from tenfold.rules.skyless.knacks import harder, immune_to
from tenfold.rules.skyless.sheet import MECHANICAL
from tenfold.rules.skyless.species import shared

android = species(
    "Android", "A thinking machine, whom many will not call a person.", {SOAK: 3, DASH: 3, FOCUS: 3}, aka=("Androids",)
)

shared.anybody(android)
android.trait(
    "Mechanic Body",
    """You cannot be Poisoned, Bleeding, Suffocating or Invigorated. Neither time nor Tend heals your
    injuries; they must be repaired. If you die, you can be recrafted. Ours: Cure uses Tinker on you,
    at the same difficulties. Recovery and a Healer's actions work as usual, and you need no food.""",
    immune_to(poisoned, bleeding, suffocating, invigorated),
    tags={MECHANICAL},
)
android.trait("Social Stigma", "Your Influence checks are a step harder.", harder("Influence"))
