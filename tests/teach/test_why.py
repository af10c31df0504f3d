"""`why`, tips, and exercises. The table reloads after every line, so each of these outlasts a save."""

import pytest

from tenfold import Game
from tenfold.rules.skyless import pools
from tests.table import arena
from tests.teach.pupils import DUELLIST, SOLDIER, WALL, table


def says(game, *phrases):
    assert [phrase for phrase in phrases if phrase not in game.text] == [], game.text


def test_a_simple10_roll_line_by_line():
    game = table("simple10", {"tier": 3}).do("backstab foe", 8).do("look").do("why")
    says(game, "shows 8", "+1 (the foe is 1 tier higher)", "success on 9 or more, from Backstab", "8 is 3 hits")
    says(game, "Not applied: Single: it lowers the Min of normal attacks only", "The book's", "Our ruling: Backstab")


def test_a_skyless_exchange_is_kept_whole_across_a_question():
    game = (
        table("skyless", {"armour": 1, "dash": 0}).ask("spend 5 dash on attack foe", 10, 1, 80, 1).do("yes").do("why")
    )
    says(game, "70%: Easy", "+10%: 1 boost", "80 is no more than 80", "-1: armour", "The foe's roll")


def test_a_d10_hit_line_by_line():
    game = table("d10", {"hp": 40, "armour": 1}).do("attack foe", 10, 1, 10).do("why")
    says(game, "+3: STR", "+3: rank in Melee Weapons", "16 beats 7 by 9", "x3: critical", "+3: overage", "Dealt: 20")


def test_a_refusal_names_its_rule():
    game = table("simple10").do("backstab foe", 6).refuse("backstab foe").do("why")
    says(game, "Backstab is recharging", "The book's: Recharge")


def test_with_nothing_to_explain():
    table("simple10").refuse("why", "Nothing has been rolled").refuse("why", "Nothing has been rolled")


def test_a_tip_is_given_once():
    game = table("simple10").do("attack foe", 4)
    says(game, "Tip: foes do not roll")
    assert "Tip" not in game.do("attack foe", 4).text


@pytest.mark.parametrize(
    ("ruleset", "line", "dice", "tip"),
    [
        ("simple10", "attack foe", (10,), "a critical success"),
        ("simple10", "attack foe", (1,), "a critical failure"),
        ("d10", "attack foe", (10, 1, 1), "a 1 fails"),
    ],
)
def test_the_first_time_that_a_rule_matters(ruleset, line, dice, tip):
    assert tip in table(ruleset).send(line, dice).text


def test_the_first_empty_pool():
    rope = WALL | {"actions": {"read": {"check": {"skill": "lore", "difficulty": "hard"}}}}
    game = table("skyless", things={"rune": rope})
    game.arrange(lambda turn, actor: pools.set_points(turn, actor("hero"), "focus", 5))
    says(game.do("spend 5 focus to read rune", 1), "an empty pool")


def test_tips_off_is_remembered_in_the_next_game():
    table("simple10").do("tips off")
    assert "Tip" not in table("simple10").do("attack foe", 4).text
    assert "Tip" in table("simple10").do("tips on").do("attack foe", 4).text


def test_at_a_terminal_a_tip_is_given_once_in_all_games():
    stage = table("simple10").game.stage
    texts = [Game(stage, dice=[4], autosave=True).send("attack foe").text for _ in range(2)]
    assert ["Tip" in text for text in texts] == [True, False]


def classroom(ruleset, exercise, foe=None):
    return table(ruleset, foe, scenes={"lesson": {"when": "in pit", "start": {"quiz": exercise}}})


def test_the_pupil_answers_before_the_result_is_shown():
    game = classroom("simple10", "damage").ask("attack foe", 8)
    assert "left" not in game.text
    says(game.do("3"), "Right", "2 of 5 left")
    game.do("attack foe", 6)


@pytest.mark.parametrize(("ruleset", "dice"), [("simple10", (8,)), ("skyless", (10, 1, 70)), ("d10", (10, 1, 7))])
def test_the_gauges_do_not_give_the_answer_away(ruleset, dice):
    def harmed(game):
        return [each.id for each in game.game.standing().fighters if each.gauges[0].value < each.gauges[0].most]

    game = classroom(ruleset, "damage").ask("attack foe", *dice)
    assert game.game.standing().fighters
    assert harmed(game) == []
    game.send("", None)
    assert "foe" in harmed(game)


def test_a_dodge_does_not_use_up_the_exercise():
    dodger = SOLDIER | {"skills": {"Melee Weapons": 3, "Dodge": 2}}
    game = arena("d10", dodger, None, scenes={"lesson": {"when": "in pit", "start": {"quiz": "verdict"}}})
    says(game.ask("attack foe", 1, 10).ask("yes", 2, 9, 1, 5), "Dodge: d10 rolls 9", "Do you hit?")


def test_a_trait_that_did_not_apply_says_what_was_missing():
    wall = WALL | {"actions": {"read": {"check": {"skill": "notice"}}}}
    game = arena("skyless", DUELLIST | {"species": "Cath"}, None, things={"wall": wall})
    says(game.ask("read wall").do("no", 50).do("why"), "Scent: this check does not involve smell")


def test_a_wrong_answer_is_explained_and_the_exercise_comes_round_again():
    game = classroom("simple10", "figure").ask("attack foe", 6).do("6")
    says(game, "the answer is 5", "-1 (Single)")
    says(game.ask("attack foe", 6).do(""), "The answer is 5")
    game.do("attack foe", 6)


@pytest.mark.parametrize(
    ("ruleset", "exercise", "dice", "answer"),
    [
        ("simple10", "verdict", (4,), "no"),
        ("simple10", "harm", (3,), "3"),
        ("skyless", "figure", (10, 1, 50), "70"),
        ("skyless", "verdict", (10, 1, 70), "yes"),
        ("skyless", "damage", (10, 1, 70), "5"),
        ("d10", "figure", (10, 1, 4), "10"),
        ("d10", "verdict", (10, 1, 1), "no"),
        ("d10", "damage", (10, 1, 7), "8"),
    ],
)
def test_each_exercise_has_its_answer(ruleset, exercise, dice, answer):
    assert "Right" in classroom(ruleset, exercise).ask("attack foe", *dice).send(answer, None).text


@pytest.mark.parametrize(("ruleset", "typed", "face"), [("simple10", "0", 10), ("skyless", "00", 100)])
def test_real_dice_show_their_highest_face_as_noughts(ruleset, typed, face):
    wall = WALL | {"actions": {"climb": {"check": {"skill": "athletics"}}}}
    game = Game(table(ruleset, things={"wall": wall}).game.stage, dice="ask")
    for answer in (typed, ""):
        asked = game.send("climb wall")
        asked = game.send("no") if "Boost" in asked.text else asked
        assert f"roll a d{face}" in asked.text
        (roll,) = game.send(answer).rolls
        assert roll["for"] in asked.text
        assert roll["face"] == face or not answer


def test_the_first_time_helpless():
    says(table("simple10").ask("attack foe", 1).do("no"), "Tip: at 0 hits you are helpless")
