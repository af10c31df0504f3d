import pytest

from tenfold.world import things
from tests.rules.skyless.arena import MISS, STILL, arena, fight, trial


def researcher(*actions, start=arena, **more):
    return start(*actions, calling="Field Researcher", **more)


def test_the_theory_of_a_foe():
    game = researcher(foe={"armour": 2, "species": "Ophidian"}).do("know the theory on foe")
    assert all(fact in game.text for fact in ("Soak 40 of 40", "Snake-Body", "maul, for 5 a hit: 8 hits"))
    assert game.hero.focus == 53


def test_the_theory_names_the_attack_that_does_most_for_its_price():
    game = researcher(hero={"mastered": ["Pyromancer"]}).do("assess the foe")
    assert "Spontaneous Combustion, 15 damage for 5 Focus" in game.text
    assert (game.foe.all, game.reply.rolls) == ((40, 5, 15), [])


def test_the_theory_of_an_obstacle():
    stuff = {**trial("might", "hard"), "box": {"in": "pit", "is": ["container", "locked"], "key": "pin"}, "pin": {}}
    game = researcher(foe=False, things=stuff).do("know the theory")
    assert all(fact in game.text for fact in ("push rock (Hard Melee)", "the pin"))
    researcher(foe=False).refuse("know the theory", "no danger")


def test_smatterings_gets_one_question_across():
    game = researcher("Smatterings", foe={"languages": ["Mort"]}, people={"foe": {"topics": {"rain": "It rains."}}})
    assert "It rains." in game.do("smatterings on foe").do("ask foe about rain").text
    game.refuse("ask foe about rain", "Mort")
    researcher("Smatterings").refuse("smatterings on foe", "No gap")


def test_smatterings_gets_the_gist_of_a_text():
    slab = {"slab": {"in": "pit", "text": "Turn back. Or else.", "skyless": {"language": "Ancient"}}}
    assert researcher("Smatterings", things=slab).do("translate slab").text.endswith("Turn back.")


def test_the_museum_finds_a_hidden_relic_next_door_or_costs_five():
    urn = {"urn": {"in": "gate", "is": ["hidden"], "tags": ["relic"]}}
    game = researcher("That Belongs in a Museum", things=urn).do("that belongs in a museum")
    assert ("north" in game.text, game.hero.focus, things.is_(game.view, "urn", "hidden")) == (True, 45, False)
    assert researcher("That Belongs in a Museum").do("museum").hero.focus == 55
    researcher("That Belongs in a Museum", size=(30, 30, 14)).refuse("museum", "15 Focus")


@pytest.mark.parametrize(
    ("trick", "told"),
    [
        ("bleeding", "Bleeding for 5"),
        ("burning", "Burning for 3"),
        ("blinding", "Blinded for 1"),
        ("deafening", "Deafened for 3"),
        ("restraint", "is Restrained"),
    ],
)
def test_improvise_rides_on_the_next_hit(trick, told):
    game = researcher("Improvise", start=fight).arrange(STILL).do(f"improvise {trick}")
    assert (told in game.do("attack foe", 70).text, game.hero.dash, game.hero.conditions) == (True, 55, [])


def test_improvise_is_wasted_on_a_miss():
    game = researcher("Improvise", start=fight).arrange(STILL).ask("improvise").do("").do("attack foe", MISS)
    assert game.do("attack foe", 70).foe.conditions == ["stunned"]
