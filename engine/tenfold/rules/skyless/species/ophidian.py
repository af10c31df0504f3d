"""Ophidians, and their castes."""

from tenfold.core.hooks import modifier, reaction
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import DAY, afflict
from tenfold.core.turn import Turn
from tenfold.rules.skyless.book import DASH, FOCUS, HEAT, REACTION, SCENE, SOAK, species
from tenfold.rules.skyless.build import PICK_ONE, UNPLAYABLE
from tenfold.rules.skyless.checks import Check
from tenfold.rules.skyless.combat import Struck
from tenfold.rules.skyless.conditions import OUT_OF_WATER, inflict, suffocating
from tenfold.rules.skyless.damage import EXTRA, Incoming
from tenfold.rules.skyless.knacks import easier
from tenfold.rules.skyless.resting import DRINK, Needing
from tenfold.rules.skyless.sheet import DARKVISION, MANY_HANDED, Character
from tenfold.rules.skyless.surroundings import is_gloomy

ophidian = species("Ophidian", "Many-armed, venomous serpents of the water, born to a caste.", {}, aka=("Ophidians",))

for _caste, _pools in (("Soldier", (SOAK, DASH)), ("Worker", (SOAK, FOCUS)), ("Officer", (DASH, FOCUS))):
    _text = f"+5 {_pools[0].capitalize()} and +5 {_pools[1].capitalize()}. An Ophidian is of one caste."
    ophidian.trait(_caste, _text, tags={PICK_ONE}, bonus=dict.fromkeys(_pools, 5))
ophidian.trait("Queen", "The ruling caste, which no hero can be.", tags={PICK_ONE, UNPLAYABLE})

ophidian.trait("Multiple Arms", "Each turn you get one more Handle Object.", tags={MANY_HANDED}, aka=("Muliple Arms",))


def _is_swimming(check: Check) -> bool:
    return bool(check.about & {"swim", "water"})


snake_body = ophidian.trait(
    "Amphibious Snake-Body",
    """You breathe water, and checks to move in it are a step easier; on land you need three times a
    human's water. Where it is dim or dark, Perceive is a step easier, but bright light blinds you
    unless you wear goggles. All heat and fire damage to you is 2 more. Ours: you see in the dark, and
    start with goggles.""",
    easier("Acrobatics", _is_swimming),
    easier("Perceive", lambda check: is_gloomy(check.who)),
    tags={DARKVISION},
)


@snake_body.also
@modifier(Incoming)
def _fears_fire(owner: Character, hit: Incoming) -> Modifier | None:
    return Modifier(EXTRA, 2) if HEAT in hit.tags else None


@snake_body.also
@modifier(Needing)
def _thirsty(owner: Character, needing: Needing) -> Modifier:
    return Modifier(DRINK, 2)


milked = ophidian.marker("Milked", "Today's venom has been used.")


def _can_envenom(owner: Character, struck: Struck) -> bool:
    victim = struck.target
    breathes_air = victim.living and not victim.has(snake_body) and "aquatic" not in victim.tags
    return struck.weapon.has("unarmed") and not owner.has(milked) and breathes_air and not victim.defeated


@ophidian.passive("Venom", slot=REACTION, terms="once a day")
@reaction(Struck, when=_can_envenom)
def venom(turn: Turn, owner: Character, struck: Struck) -> None:
    """Once in 24 hours, an unarmed hit can inject a venom that leaves the victim Suffocating for the
    scene, unless their head is under water. Ours: you decide after the hit. It does nothing to those
    who breathe water, or in a place that has water to duck into."""
    afflict(turn, owner, milked, seconds=DAY)
    inflict(turn, struck.target, suffocating, owner, until=SCENE, text=OUT_OF_WATER)
