"""The Koira."""

from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.rules.skyless.book import DASH, SOAK, species
from tenfold.rules.skyless.checks import STEPS, Check
from tenfold.rules.skyless.combat import Striking
from tenfold.rules.skyless.damage import EXTRA
from tenfold.rules.skyless.knacks import about, easier
from tenfold.rules.skyless.sheet import Character

koira = species("Koira", "Fanged, sharp-eared and true to their pack.", {SOAK: 5, DASH: 5})


@koira.passive("Fangs Like Daggers")
@modifier(Striking)
def fangs_like_daggers(owner: Character, strike: Striking) -> Modifier | None:
    """Your unarmed attacks deal 1 more damage."""
    return Modifier(EXTRA, 1) if strike.weapon.has("unarmed") else None


koira.trait(
    "Acute Hearing", "Perceive checks that involve sound are a step easier.", easier("Perceive", about("sound"))
)


@koira.passive("Loyalty")
@modifier(Check, role="target")
def loyalty(owner: Character, check: Check) -> Modifier | None:
    """Persuading you to go against your orders or your pack is a step harder. Ours: that covers any
    Influence by an enemy, and any check that an adventure says is about loyalty."""
    against = owner.opposes(check.who) or "loyalty" in check.about
    return Modifier(STEPS, 1) if check.skill == "Influence" and against else None
