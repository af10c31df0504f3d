import pytest

from tests.rules.skyless.arena import MISS, at, fight, friend


def guard(*actions, **more):
    return fight(*actions, calling="Bodyguard", **more)


def test_interpose_takes_an_allys_hit_and_meat_shield_buys_some_off():
    people = {"foe": {"temper": "cunning"}, "ann": friend()}
    game = guard("Meat Shield", size=(40, 20, 20), foe={"damage": 6}, people=people)
    game.ask("wait", 70).ask("yes").do("2", MISS)
    assert (game.hero.all[:2], game.figures("ann").soak) == ((33, 14), 30)


def test_always_meat_shield_cancels_what_it_can():
    assert guard("Meat Shield", size=(30, 10, 9)).do("always meat shield").do("wait", 70).hero.all[:2] == (28, 1)


def test_a_companion_interposes_from_its_own_pool():
    game = fight(people={"ann": friend(soak=50, **{"class": "Bodyguard"})}).do("wait", 70, MISS)
    assert (game.hero.soak, game.figures("ann").soak) == (30, 42)


@pytest.mark.parametrize(
    ("line", "left"), [("resolve", (30, 40)), ("resolve for 4", (24, 52)), ("spend 6 focus on resolve", (23, 54))]
)
def test_resolve(line, left):
    game = guard("Resolve").refuse("resolve", "no Soak").arrange(at("hero", soak=20)).do(line, MISS)
    assert (game.hero.soak, game.hero.focus) == left


def test_brace_halves_a_hit_and_multiplies_with_pebble_armor():
    game = guard("Brace for Impact", foe={"damage": 8}).do("brace", 70)
    assert (game.hero.all[:2], game.do("wait", 70).hero.soak) == ((26, 50), 18)
    both = guard("Brace for Impact", foe={"damage": 8}, hero={"mastered": ["Geomancer"]})
    assert both.do("pebble armor", MISS).do("brace", 70).hero.soak == 27
