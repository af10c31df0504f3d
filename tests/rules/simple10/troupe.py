"""More of the usual setting: a hero of a given class, a friend, and things to work on."""

from tenfold.core.turn import HERO
from tenfold.world import things
from tests.rules.simple10.arena import arena

PAL = {"pal": {"attitude": "loyal", "is": ["following"]}}
TOUGH = {"hits": 30}


def class_arena(name, **block):
    """An `arena` for a hero who is also a Rogue, so that multiclass skills are open."""

    def build(*skills, hero=None, **more):
        return arena(*skills, hero={"class": [name, "Rogue"], **block, **(hero or {})}, **more)

    return build


def task(skill, difficulty="moderate"):
    """A script that says "Done." if its check passes."""
    return [{"check": {"skill": skill, "difficulty": difficulty}, "pass": "Done.", "fail": "Failed."}]


def locked_door(**fields):
    """The `room` and `things` that put a locked door in the way north."""
    door = {"is": ["door", "locked"], **fields}
    return {"room": {"exits": {"north": {"to": "gate", "door": "door"}}}, "things": {"door": door}}


def carried(game, who=HERO):
    return [things.entity(game.view, id).name for id in things.contents(game.view, who)]


def present(game):
    """The names of the others in the hero's room."""
    return [other.name for other in game.actor().others()]
