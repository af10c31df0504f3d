"""The Geomancer."""

from fractions import Fraction

from tenfold.core.features import ASKS
from tenfold.core.hooks import modifier
from tenfold.core.modifiers import Modifier
from tenfold.core.timers import afflict
from tenfold.core.turn import Turn
from tenfold.rules.skyless.book import BOOK, DASH, FOCUS, SOAK, character_class
from tenfold.rules.skyless.damage import SCALE, Incoming
from tenfold.rules.skyless.sheet import Character
from tenfold.rules.skyless.spending import Use

geomancer = character_class(
    "Geomancer", "A mage of earth and stone, slow to fall.", (FOCUS, SOAK, DASH), ("Science", "Survive")
)


@geomancer.action("Pebble Armor", cost={FOCUS: 5}, tags={ASKS}, aka=("Pebble Armour",))
def pebble_armor(turn: Turn, user: Character, use: Use) -> None:
    """For 3 turns a skin of pebbles takes a quarter off all damage to you, that of conditions too.
    After that it costs 2 Focus a turn."""
    afflict(turn, user, pebbled, origin=pebble_armor.id, turns=3, upkeep=2)
    turn.emit("pebbled", who=user)


@geomancer.condition("Pebbled")
@modifier(Incoming)
def pebbled(owner: Character, hit: Incoming) -> Modifier:
    """Wearing Pebble Armor: all damage is cut by a quarter."""
    return Modifier(SCALE, Fraction(3, 4), pebble_armor.name)


BOOK.say("good", pebbled="Pebbles rattle up from the ground and flow over {who}.")
