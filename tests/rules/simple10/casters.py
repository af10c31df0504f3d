"""The setting for the tests of the casters and the Bard."""

from functools import partial

from tenfold.rules.common import hands
from tenfold.world import fights, things
from tenfold.world.records import ATTITUDE
from tests.rules.simple10.arena import arena

FRIEND = {"is": ["following"], "attitude": "loyal"}


def _ready(turn, actor):
    if not actor("hero").armed:
        turn.put(hands.HAND, "hero", "made:talisman")
    fights.provoke(turn)


def _caster(name, *skills, hero=None, **more):
    """A Drudge of two classes, with a talisman in hand, and already beside anyone hostile."""
    block = {"class": [name, "Rogue"], "weapon": "unarmed", "catalyst": "talisman", **(hero or {})}
    return arena(*skills, hero=block, **more).arrange(_ready)


mage, cleric, bard, necromancer, shaman = (
    partial(_caster, name) for name in ("Mage", "Cleric", "Bard", "Necromancer", "Shaman")
)


def attitude(game, id="foe"):
    return game.view.get(ATTITUDE, id)


def carried(game):
    return [things.entity(game.view, id).name for id in things.contents(game.view, "hero")]


def rests(game, turns):
    for _ in range(turns):
        game.do("wait")
    return game
