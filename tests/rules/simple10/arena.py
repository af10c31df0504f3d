"""The usual setting of a Simple10 test: nothing on either side changes the roll."""

from tenfold.rules.simple10 import harm
from tests import table

HOSTILE = {"attitude": "hostile"}


def arena(*skills, foe=None, hero=None, **more):
    """A tier 2 Drudge Rogue with a pair of blades and these skills. `hero` changes the block."""
    block = {"race": "Drudge", "class": "Rogue", "weapon": "dual", "skills": list(skills), **(hero or {})}
    return table.arena("simple10", block, foe, **more)


def crowd(*ids, **person):
    """The `people` for a fight with the foe and some more like it, all hostile."""
    return {id: {**HOSTILE, **person} for id in ("foe", *ids)}


def at(id, hits=None, wounds=None):
    """For `arrange`: set someone's figures. At 0 hits they are helpless, at no cost."""

    def change(turn, actor):
        if hits == 0:
            harm.fall(turn, actor(id), price=True, costly=False)
        harm.set_vitals(turn, actor(id), hits, wounds)

    return change


def task(skill="athletics", difficulty="moderate", about=(), tags=(), **more):
    """An empty pit, where `jump` is a check that says "Made it." or "Fell."."""
    check = {"check": {"skill": skill, "difficulty": difficulty, "about": about}, "pass": "Made it.", "fail": "Fell."}
    return arena(foe=False, room={"actions": {"jump": [check]}, "tags": list(tags)}, **more)


def of_class(name):
    """An `arena` for a hero of this class and of no other, or with `second` as well."""

    def seat(*skills, second=None, hero=None, **more):
        return arena(*skills, hero={"class": [name, *filter(None, [second])], **(hero or {})}, **more)

    return seat
