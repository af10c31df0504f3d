from tests.rules.skyless.arena import STILL, fight


def brute(*actions, **more):
    return fight(*actions, calling="Brute", **more).arrange(STILL)


def test_pummel_shoves_on_a_hit():
    game = brute().do("pummel foe", 71)
    assert (game.actor("foe").zone, game.do("pummel foe", 70).actor("foe").zone) == (0, 1)
    assert (game.foe.soak, game.hero.dash) == (33, 54)
    brute(hero={"weapon": "sword"}).refuse("pummel", "blunt")


def test_punish_dazes_and_floors_or_shoves():
    game = brute("Punish").ask("punish foe").do("prone")
    assert (game.foe.soak, "prone" in game.foe.conditions) == (33, True)
    game = fight("Punish", calling="Brute").do("punish foe back", 61)
    assert ("drive the foe back" in game.text, game.hero.soak) == (True, 30)


def test_headcrack_takes_focus_after_armour():
    assert brute("Headcrack", foe={"armour": 2}).do("headcrack").foe.all == (35, 5, 10)


def test_crush_injures_and_stuns_for_two_turns():
    game = fight("Crush", calling="Brute").do("crush foe", 25)
    assert (game.foe.soak, game.foe.conditions, game.hero.dash) == (30, ["flesh wound", "stunned"], 45)
    assert game.do("wait").do("wait", 70).hero.soak == 25
