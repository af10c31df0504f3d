"""The usual setting of a Skyless test."""

from msgspec.structs import replace

from tenfold.core.timers import afflict
from tenfold.rules.skyless import pools
from tenfold.rules.skyless.sheet import SHEET, Pools
from tests import table

#: The initiative dice for the hero to go before one foe.
FIRST = (9, 1)
#: A d100 on which a foe that does not boost misses.
MISS = 99


def arena(*actions, calling="Blademaster", hero=None, foe=None, size=(30, 60, 60), **more):
    """A hero with pools of just this `size`, against a 40-Soak foe who deals 5 and cannot boost."""
    block = {"class": calling, "actions": list(actions), "xp": 999, "weapon": "maul", **(hero or {})}
    foe = foe if foe is False else {"soak": 40, "dash": 5, "damage": 5, "armour": "none", **(foe or {})}
    game = table.arena("skyless", block, foe, **more)
    return game.arrange(lambda turn, actor: turn.put(SHEET, "hero", replace(actor("hero").sheet, pools=Pools(*size))))


def at(id, **points):
    """For `arrange`: set what is left in someone's pools."""
    return lambda turn, actor: [pools.set_points(turn, actor(id), pool, n) for pool, n in points.items()]


def suffering(id, *conditions, by=None, **fields):
    """For `arrange`: lay conditions or injuries on someone."""
    return lambda turn, actor: [afflict(turn, actor(id), each, by=actor(by or id), **fields) for each in conditions]
