from tenfold.rules.skyless import pools
from tenfold.rules.skyless.classes import maleficus
from tests.rules.skyless.arena import FIRST, MISS, arena, at, suffering


def test_a_cursed_foe_pays_three_more_to_boost():
    game = arena(calling="Maleficus", foe={"dash": 30}).do("curse foe", *FIRST, MISS)
    assert (game.hero.focus, game.foe.dash) == (55, 17)


def test_phantom_pain_adds_to_damage_without_setting_itself_off():
    game = arena(size=(40, 60, 60)).do("attack foe", *FIRST, MISS, MISS).arrange(at("hero", soak=30))
    game.arrange(suffering("hero", maleficus.pained, by="foe", turns=5))
    assert game.do("disengage").hero.soak == 26
    assert game.do("wait", 70).hero.soak == 20
    assert game.arrange(lambda turn, actor: pools.regain(turn, actor("hero"), "soak", 6)).hero.soak == 24


def test_phantom_pain_is_cast_on_a_foe():
    game = arena("Phantom Pain", calling="Maleficus").do("cast phantom pain on foe", *FIRST, MISS)
    assert game.do("attack foe", 70, MISS).foe.soak == 32
