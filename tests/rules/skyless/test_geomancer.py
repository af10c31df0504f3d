import pytest

from tests.rules.skyless.arena import FIRST, MISS, arena

HOSTILE = {"foe": {"attitude": "hostile"}}


@pytest.mark.parametrize(("damage", "taken"), [(8, 6), (5, 3), (1, 1)])
def test_pebble_armor_takes_off_a_quarter(damage, taken):
    game = arena(calling="Geomancer", foe={"damage": damage}, people=HOSTILE).do("pebble armor", *FIRST, 70)
    assert 30 - game.hero.soak == taken


def test_pebble_armor_needs_upkeep_after_three_turns():
    game = arena(calling="Geomancer", people=HOSTILE).do("cast pebble armor", *FIRST, MISS).do("wait", MISS)
    game.ask("wait", MISS).do("yes").ask("wait", MISS).do("yes").ask("wait", MISS).do("no")
    assert (game.hero.focus, game.hero.conditions) == (51, [])
