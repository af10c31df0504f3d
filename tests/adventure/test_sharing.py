"""What an adventure says once for all its rooms: verbs, shared scripts, actions and clocks on game time."""

import pytest

from tenfold import TenfoldError
from tenfold.adventure.conditions import Is
from tenfold.author.check import check
from tenfold.author.testing import run_tests
from tenfold.core.timers import afflict
from tenfold.core.turn import Turn
from tenfold.rules.simple10.puppets import distracted
from tenfold.session.setup import GM
from tenfold.world.records import FLAGS, QUESTS, SETTLED
from tenfold.world.truth import is_true
from tests.table import Table, written
from tests.world.house import house


def flag(table, id):
    return table.game.view.get(FLAGS, id)


@pytest.mark.parametrize("key", ["take", "get"])
def test_an_own_pattern_does_not_steal_the_key_of_a_standard_verb(key):
    fee = {"actions": {key: "Hands off.", "lower": "Down it comes."}}
    game = house({"fee": fee}, verbs={"lower": {"say": ["lower X", "take|get X down"]}})
    assert game.do("take fee").text == "Hands off."
    assert game.do("take fee down").text == "Down it comes."


def test_an_id_that_no_verb_can_act_on_does_not_cut_a_verb_short():
    game = house({"box": {"is": ["container", "locked"], "actions": {"pick lock": "Click."}}}, rooms={"lock": {}})
    assert game.do("pick the lock of the box").text == "Click."


def test_an_own_verb_can_be_keyed_by_another_of_its_words():
    game = house({"font": {"actions": {"hallow": "It glows."}}}, verbs={"bless": {"say": ["bless|hallow X"]}})
    assert game.do("bless font").text == "It glows."


def test_a_shared_script_can_refuse_and_can_run_another():
    scripts = {"pay": [{"if": "paid", "then": {"refuse": "Paid already."}}, {"run": "mark"}]}
    scripts |= {"mark": {"set": {"paid": True}}}
    hall = {"actions": {"jump": [{"run": "pay"}, "Up."], "sing": [{"run": "pay"}, "La."]}}
    game = house({}, hall, scripts=scripts, flags={"paid": False})
    assert game.do("jump").text == "Up."
    assert (game.send("sing").text, game.reply.status) == ("Paid already.", "refused")


def test_a_text_can_be_shared():
    assert "Rain falls." in house({}, yard={"text": {"run": "sky"}}, scripts={"sky": "Rain falls."}).do("n").text


def test_a_shared_reward_is_remembered_under_its_own_name():
    game = house({}, {"actions": {"jump": {"run": "prize"}}}, scripts={"prize": {"reward": "discovery"}})
    assert game.do("jump").game.view.get(SETTLED, "scripts/prize/reward 1")


def chain(length, width):
    return {f"s{n}": [{"run": f"s{n + 1}"}] * width for n in range(length)} | {f"s{length}": "Words. " * 500}


@pytest.mark.parametrize(
    ("scripts", "words"),
    [
        ({"s0": {"run": "s1"}, "s1": {"run": "s0"}}, "would run itself"),
        ({"s0": {"say": [{"run": "s0"}]}}, "would run itself"),
        ({"s0": {"refuse": "No."}}, r"'refuse' cannot be used here; .*see adventure.yaml, line \d"),
        ({"s0": "Hi.", "unused": {"go": "attic"}}, "no room 'attic'"),
        (chain(200, 1), "nested more than"),
        (chain(12, 3), "more than the limit"),
    ],
)
def test_faulty_shared_scripts(scripts, words):
    with pytest.raises(TenfoldError, match=words):
        house(scenes={"dawn": {"when": True, "start": {"run": "s0"}}}, scripts=scripts)


def test_a_shared_script_may_not_refuse_after_its_callers_roll():
    with pytest.raises(TenfoldError, match="cannot follow a roll"):
        house(
            actions={"jump": {"check": {"skill": "lore"}, "fail": {"run": "nay"}}}, scripts={"nay": {"refuse": "No."}}
        )


def test_the_adventures_actions_hold_in_each_room_without_its_own():
    game = house({}, yard={"actions": {"sing": "Birds answer."}}, actions={"sing": "Hush.", "jump": "Thud."})
    assert [game.do(line).text for line in ("sing", "n", "sing", "jump")][::2] == ["Hush.", "Birds answer."]
    assert game.text == "Thud."


def test_the_adventures_after_leaves_room_for_a_things():
    game = house({"cup": {"after": {"take": "It is warm."}}}, after={"take": "A board creaks."})
    assert game.do("take cup").text.split()[-6:] == ["A", "board", "creaks.", "It", "is", "warm."]


def test_check_and_test_see_through_what_is_shared(tmp_path, capsys):
    path = written(
        "title: T\nstart: hall\nflags: {up: false}\nrooms: {hall: {}, yard: {exits: {n: hall}}}\n"
        "actions: {jump: {run: leap}, sing: {go: yard}}\nscripts: {leap: {set: {up: true}}, idle: Hm.}\n"
        "endings: {aloft: {when: up, win: true}}\n"
    )
    assert check(str(path))
    assert [line.partition("warning: ")[2] for line in capsys.readouterr().out.splitlines()[:-1]] == [
        "the script 'idle' is never run; name it in a 'run' step, or remove it"
    ]
    (tmp_path / "walkthroughs").mkdir()
    (tmp_path / "walkthroughs" / "up.yaml").write_text("steps: [sing, jump]\nending: aloft\n")
    assert run_tests(str(path), "simple10", runs=0)
    assert "reached 2 of 2" in capsys.readouterr().out


def timed(**clock):
    hall = {"exits": {"north": {"to": "yard", "minutes": 45}}}
    clocks = {"night": {"size": 99, "minutes": 30, **clock}, "steps": {"size": 9, "every": 2}}
    return house({}, hall, clocks=clocks)


def test_a_clock_on_game_time_counts_journeys_and_keeps_the_odd_minutes():
    game = timed()
    assert (flag(game.do("n"), "night"), flag(game, "steps")) == (1, 0)
    assert flag(game.do("s").do("n"), "night") == 3
    assert flag(game.do("undo").do("n"), "night") == 3


def test_a_clock_on_game_time_counts_rests_and_turns():
    assert flag(timed().do("rest"), "night") >= 2
    game = timed(minutes=1)
    assert [flag(game.do("wait"), "night") for _ in range(10)][-2:] == [0, 1]


def test_time_that_passed_while_a_clock_stood_is_not_counted():
    assert flag(timed(when="visited yard and in hall").do("n").do("s"), "night") == 0


def test_a_clock_has_one_pace():
    with pytest.raises(TenfoldError, match="both 'every' and 'minutes'"):
        timed(every=3)


def test_a_quest_with_no_done_stays_open():
    assert house(quests={"live": {"text": "Live."}}).do("wait").game.view.get(QUESTS, "live") == "active"


def test_here_is_shown_where_a_script_brings_a_thing_in():
    crate = {"in": "nowhere", "here": "A crate has washed up."}
    game = house({"crate": crate}, {"actions": {"jump": {"move": {"crate": "hall"}}}})
    assert "washed up" in game.do("jump").do("look").text
    assert "washed up" not in game.do("take crate").do("n").do("drop crate").do("look").text


def test_a_here_that_asks_where_someone_is_goes_with_them():
    cat = {"in": "hall", "here": {"if": "cat is in yard", "then": "The cat hunts."}}
    game = house(people={"cat": cat}, actions={"jump": {"move": {"cat": "yard"}}})
    assert "hunts" not in game.text
    assert "The cat hunts." in game.do("jump").do("n").text


def test_a_condition_can_ask_whether_a_guard_notices_anyone():
    hall = {"exits": {"north": {"to": "yard", "if": "guard is oblivious", "else": "She bars the way."}}}
    game = house({}, hall, people={"guard": {"in": "hall"}})
    assert game.send("n").status == "refused"
    turn = Turn(game.game.view, GM)
    afflict(turn, turn.rules.actor(turn, "guard"), distracted)
    assert is_true(turn, Is("guard", "oblivious"))


def test_someone_can_be_moved_here_and_the_solver_knows_it(capsys):
    path = written(
        "title: T\nstart: hall\nrooms: {hall: {exits: {n: yard}}, yard: {exits: {s: hall}}}\npeople: {cat: {}}\n"
        "actions: {sing: {move: {cat: here}}}\nendings: {met: {when: cat is here and in yard, win: true}}\n"
    )
    assert check(str(path))
    assert capsys.readouterr().out.endswith("is sound.\n")
    game = Table(path).do("sing").do("n")
    assert "You have won" not in game.text
    assert "You have won" in game.do("sing").text


def test_a_greeting_comes_before_the_topics_and_small_words_find_none():
    topics = {"her ring": "Lost.", "you": "A baker."}
    game = house(people={"ann": {"in": "hall", "greeting": "She sniffs.", "topics": topics}})
    assert game.do("talk to ann").text.startswith("She sniffs.")
    assert "her ring" in game.text
    asked = [game.do(f"ask ann about {words}").text for words in ("ring", "you", "her cat")]
    assert asked[:2] == ["Lost.", "A baker."]
    assert "Lost." not in asked[2]
