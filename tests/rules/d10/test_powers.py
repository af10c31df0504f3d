"""Nanite powers, and the traits that feed them."""

import pytest

from tenfold.world import things
from tests.rules.d10.arena import MISSES, ally, arena, body, challenge, fight, lost, total


def caster(*traits, start=fight, **more):
    return start("Nanite User", *traits, skills={"Nanite Usage": 3}, **more)


def test_shock_stuns_through_armour_and_damages_machines():
    assert caster(foe={"armour": 2}).do("shock foe for 3", 3).foe.stun == 8
    assert lost(caster(people={"foe": {"tags": ["droid"]}}).do("cast shock", 3)) == 4


def test_energy_blast():
    game = caster().do("energy blast", 8, 2)
    assert (lost(game), game.foe.conditions) == (6, ["prone"])


def test_blast():
    game = caster(at=1, people={"bob": {}}).do("blast foe", 6, 2, 9)
    assert (lost(game), lost(game, "bob"), game.hero.hp, game.hero.power) == (7, 3, 16, 4)


def test_hush():
    game = caster(start=arena, foe=False).do("cast hush", 3)
    assert [total(game, "Stealth"), *(total(game.do("wait"), "Stealth") for _ in range(3))] == [5, 5, 5, 3]


def test_weigh():
    game = caster(at=2).do("weigh foe", 3).do("wait")
    assert [game.actor("foe").zone, game.do("wait").actor("foe").zone] == [2, 0]


def test_weigh_lightens_a_friend():
    game = caster(start=arena, **challenge("athletics", verb="climb")).do("cast weigh on myself", 3)
    assert game.do("climb lever").reply.flags["won"]


def test_toxin():
    game = caster(foe={"armour": 3}).do("cast toxin on foe", 3, 2)
    assert [lost(game.do("wait", *MISSES)) for _ in range(3)] == [2, 4, 4]
    caster(people={"foe": {"tags": ["droid"]}}).refuse("cast toxin on foe", "nothing")


def test_resuscitation():
    game = caster(people=ally()).arrange(body("ally", wounds=19, bleeding=True)).do("resuscitate ally", 6)
    assert (game.figures("ally").hp, game.figures("ally").conditions) == (2, ["prone", "pain"])


def test_mend():
    game = caster().arrange(body(wounds=6)).do("cast mend", 6)
    assert game.do("wait", *MISSES).refuse("cast mend", "fresh wound").hero.hp == 14


def test_powers_on_things():
    props = {
        "straw": {"tags": ["flammable"]},
        "lamp": {"is": ["light"]},
        "pump": {"d10": {"broken": True, "threshold": 1}},
    }
    game = caster(start=arena, foe=False, things={id: {"in": "pit", **each} for id, each in props.items()})
    game.do("cast burn on the straw").do("cast shock on lamp").do("cast mend on pump", 3)
    assert [things.is_(game.view, *each) for each in (("straw", "lit"), ("lamp", "lit"), ("pump", "mended"))] == [
        True
    ] * 3


def test_casting_needs_a_gauntlet_and_power():
    caster().do("drop gauntlet").refuse("burn foe", "gauntlet")
    caster().arrange(body(power=6)).refuse("burn foe for 2", "you have 1")


def test_open_channels():
    assert lost(caster("Open Channels", "Open Channels").do("burn foe for 5", 2)) == 12
    caster("Open Channels").refuse("burn foe for 5", "only 4")


@pytest.mark.parametrize(
    ("traits", "line", "after"),
    [
        ((), "burn foe for 3", (4, 5)),
        (("Nano-Font",), "burn foe for 3", (5, 6)),
        (("Rapid Restore",), "burn foe for 3", (4, 6)),
        (("Efficient Channels",), "burn foe for 3", (5, 6)),
        (("Efficient Channels",), "burn foe", (6, 7)),
        (("Efficient Channels",) * 2, "burn foe", (7, 7)),
    ],
)
def test_spending_and_regaining(traits, line, after):
    game = caster(*traits).do(line, 1)
    assert tuple(game.do("wait", *MISSES).hero.power for _ in after) == after
