"""Noise, patrols, pacing, defeat and the oracle."""

import pytest

from tenfold.gm import pacing
from tests.world.house import house

OGRE = {"ogre": {"in": "yard", "attitude": "hostile", "temper": "reckless"}}


def test_noise_brings_a_foe_from_next_door_after_a_warning():
    game = house(people=OGRE).do("shout")
    assert ("from the north" in game.text, game.reply.people) == (True, {})
    assert list(game.do("wait").reply.people) == ["ogre"]
    assert "heard a noise" in game.do("why did the ogre do that").text


def test_the_stationary_and_the_peaceful_stay_put():
    people = {"ogre": {**OGRE["ogre"], "tags": "stationary"}, "cook": {"in": "yard"}}
    assert house(people=people).do("shout").do("wait").reply.people == {}


def test_a_patrol_keeps_to_its_round():
    game = house(people={"guard": {"in": "hall", "patrol": ["hall", "yard"], "pace": 2}})
    assert [bool(game.do("wait").reply.people) for _ in range(5)] == [True, False, False, True, True]


def test_a_wanderer_keeps_to_its_rooms():
    rooms = {"yard": {"exits": {"south": "hall", "north": "field"}}, "field": {"exits": {"south": "yard"}}}
    game = house(rooms=rooms, people={"cat": {"in": "field", "wanders": ["field", "yard"], "pace": 1}})
    assert not any(game.do("wait").reply.people for _ in range(6))
    assert any(game.do(line).reply.people for line in ("north", "wait", "wait"))


def test_a_lull_brings_a_complication_with_a_warning_first():
    game = house(people=OGRE)
    texts = [game.do("wait").text for _ in range(pacing.LULL)]
    assert ["from the north" in text for text in texts] == [False] * (pacing.LULL - 1) + [True]
    assert (game.reply.people, list(game.do("wait").reply.people)) == ({}, ["ogre"])


def test_the_authors_complications_come_first_and_pacing_can_be_switched_off():
    def waited(**more):
        game = house(complications=["A slate falls."], **more)
        return "".join(game.do("wait").text for _ in range(pacing.LULL))

    assert "A slate falls." in waited()
    assert "A slate falls." not in waited(pacing=False)


def test_some_failures_bring_a_complication():
    def failed(seed):
        jump = {"actions": {"jump": {"check": {"skill": "athletics"}}}}
        return "A slate falls." in house(hall=jump, complications=["A slate falls."], seed=seed).do("jump", 2).text

    assert {failed(seed) for seed in range(10)} == {True, False}


def _beaten(ogre=None, things=None, **more):
    people = {"ogre": {**OGRE["ogre"], **(ogre or {})}, **more.pop("people", {})}
    game = house(things, people=people, **more)
    game.send("take all", None)
    game.do("north").send("yield", None)
    return game


def test_defeat_leads_somewhere():
    assert _beaten().reply.room == "hall"
    cell = {"rooms": {"cell": {"tags": "cell"}}, "yard": {"exits": {"south": "hall", "down": "cell"}}}
    assert _beaten(**cell).reply.room == "cell"
    assert (
        "Mara bending over you" in _beaten(people={"mara": {"name": "Mara", "in": "hall", "attitude": "friendly"}}).text
    )


def test_a_robber_keeps_the_loot_but_never_what_the_story_needs():
    things = {"ring": {"price": 9}, "crown": {"price": 99}}
    game = _beaten({"temper": "cunning"}, things, endings={"crowned": {"when": "has crown and ogre is defeated"}})
    assert ("ring" in game.reply.carrying, "crown" in game.reply.carrying) == (False, True)


def test_the_oracle_follows_the_odds_and_costs_neither_a_turn_nor_a_die():
    def share(odds):
        game = house()
        answers = [game.game.send(f"oracle is omen {n} good? {odds}") for n in range(150)]
        assert (answers[-1].turn, answers[-1].rolls) == (0, [])
        return sum(answer.text.startswith("Yes") for answer in answers) / 150

    assert share("(unlikely)") < 0.4 < share("") < 0.6 < share("(likely)")


@pytest.mark.parametrize("seed", range(4))
def test_the_oracle_remembers_however_it_is_asked(seed):
    game = house(seed=seed)
    yes = game.do("oracle is the cellar guarded? (likely)").text.startswith("Yes")
    assert game.do("oracle the cellar, is it guarded").text.endswith("yes." if yes else "no.")
    assert game.do("oracle is the cellar unguarded").text.endswith("no." if yes else "yes.")


def test_the_oracle_agrees_with_the_heros_eyes_and_keeps_secrets():
    game = house({"chest": {"is": ["container", "closed"]}}, people={"cook": {"in": "hall"}})
    assert game.do("oracle is the chest open? (almost certain)").text.startswith("No.")
    assert game.do("oracle is the cook dead? (likely)").text.startswith("No.")
    question = "oracle is the yard guarded?"
    assert house(people=OGRE).do(question).text == house().do(question).text
    house().refuse("oracle who is the killer", "yes or a no")
