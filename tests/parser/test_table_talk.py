"""What people say at a table: names dropped into a sentence, speeches that run on, and turns of phrase."""

import pytest

from tenfold.parser import errands
from tenfold.parser.line import MAX_WORDS
from tenfold.world import fights
from tenfold.world.records import PLACE
from tests.parser.house import AT_THE_CHEST, TO_THE_HALL, meaning, quick
from tests.parser.test_sequels import TOPICS, talker
from tests.table import arena, every_ruleset

LAMP = {"lamp": {"in": "hero"}}


@pytest.mark.parametrize("lead", ["go ahead", "ok", "right then", "now then", "all right", "come on", "listen"])
def test_opening_words_before_a_name_are_passed_over(lead):
    assert talker().do(f"{lead} Foe, where is the ship?").text == "Which ship?"


def test_a_look_at_someone_and_a_command_are_two_commands():
    assert talker().do("look foe, go north").reply.room == "gate"


@pytest.mark.parametrize(
    "line",
    ["Foe, have this lamp", "Foe, take my lamp", "it's dark now Foe, keep the lamp", "here, this lamp is for you"],
)
def test_what_the_hero_holds_can_be_pressed_on_someone(line):
    game = arena("simple10", people={"foe": {"actions": {"give lamp": [{"move": {"lamp": "foe"}}]}}}, things=LAMP)
    assert game.do(line).view.get(PLACE, "lamp") == "foe"


def test_the_thing_that_is_pointed_at_is_shown():
    game = arena("simple10", people={"foe": {"actions": {"show lamp": "Shiny."}}}, things=LAMP)
    assert game.do("Foe, have a look at what I found in this lamp").text == "Shiny."


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("tell the foe that the ward is safe and warm", "Which ward?"),
        ("The ship is ready, Foe. Let's go.", "Which ship?"),
        ("talk to foe. what if I sink the ship?", "Which ship?"),
        ("talk to foe. Mara robbed the ward", "Which ward?"),
        ("talk to foe. I quit", "Words."),
    ],
)
def test_a_sentence_is_not_taken_for_a_command(line, answer):
    *before, last = line.split("talk to foe. ")
    game = talker().do("talk to foe") if before else talker()
    assert game.do(last).text == answer


@every_ruleset
@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("leave the lantern here by the chest", "put near lantern chest"),
        ("bend down to close the chest", "close chest"),
        ("look where the ivy climbs", "search ivy"),
        ("close the tarred-over chest", "close chest"),
        ("cut a piece off the ivy", "cut ivy"),
        ("sorry about the chest", "apologise the chest"),
    ],
)
def test_loose_wording(ruleset, line, meant):
    assert meaning(quick(AT_THE_CHEST, ruleset), line) == meant


def test_a_room_next_door_is_named_in_the_words_of_the_prose():
    grove = {"grove": {"name": "The Blue Grove", "exits": {"east": "pit"}}}
    game = arena("d10", foe=False, room={"text": "West is a toadstool grove.", "exits": {"west": "grove"}}, rooms=grove)
    assert game.refuse("peek into the grove", "go west").do("wander into the toadstool grove").reply.room == "grove"


def test_a_thing_is_taken_off_the_fitting_that_the_prose_hangs_it_on():
    things = {"dummy": {"in": "pit", "is": ["fixed"]}, "coat": {"in": "pit", "here": "A coat hangs on the dummy."}}
    assert arena("d10", foe=False, things=things).do("take the coat off the dummy").reply.carrying[-1] == "coat"


def test_one_answer_serves_for_two_things():
    keys = {id: {"name": f"{id} key", "in": "hero"} for id in ("red", "blue")}
    game = arena("d10", people={"foe": {"actions": {"give": "No, thank you."}}}, things=keys)
    assert game.do("give the foe the keys").text == "No, thank you."


def test_going_to_see_someone_is_only_a_journey():
    game = arena("d10", people={"foe": {"text": "Warts."}}).do("north").do("go and see the foe")
    assert game.reply.room == "pit" and "Warts." not in game.text


LEDGER = {"ledger": {"in": "hero"}}


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Foe, stop! Look at this ledger, your sergeant is alive", "He reads."),
        ("Foe, it is cold. Take me to the ward", "Which ward?"),
        ("it's over, Foe. Surrender", "He gulps."),
        ("Foe, I am the doctor, here to see the ward", "Which ward?"),
        ("ask the foe to leave the ship and just listen", "Which ship?"),
        ("is it our ship, you and I?", "Which ship?"),
        ("shove the ledger in his face", "He reads."),
        ("point out to the foe that the ship is sinking", "Which ship?"),
    ],
)
def test_the_rest_of_a_speech_is_for_the_same_hearer(line, answer):
    foe = {"topics": TOPICS, "pronoun": "he", "actions": {"show ledger": "He reads.", "threaten": "He gulps."}}
    game = arena("simple10", people={"foe": foe}, things=LEDGER)
    assert game.do(line).text.replace("\n\n", "\n") == answer


@pytest.mark.parametrize(("line", "place"), [("I drop this ledger", "pit"), ("drop the ledger", "pit")])
def test_the_hero_can_still_act_after_speaking(line, place):
    game = arena("simple10", people={"foe": {"topics": TOPICS}}, things=LEDGER)
    assert game.do(f"Foe, it is cold. {line}").view.get(PLACE, "ledger") == place


@pytest.mark.parametrize("line", ["consent to what, exactly?", "would you consent?"])
def test_a_question_does_nothing_rash(line):
    verbs = {"consent": {"say": ["consent TEXT?"], "reply": "Snip."}}
    game = arena("simple10", people={"foe": {"topics": TOPICS}}, verbs=verbs).do("talk to foe")
    assert game.do(line).text == "Words." and game.do("consent").text == "Snip."


def test_a_reason_for_looking_is_no_second_command():
    game = arena("d10", foe=False, things={"lamp": {"in": "hero", "actions": {"look under": "A hole."}}})
    assert game.do("look under the lamp and look for the price").text == "A hole."


def test_ill_take_one_is_a_purchase_at_a_stall():
    game = arena(
        "d10", people={"foe": {"tags": ["merchant"], "attitude": "neutral"}}, things={"bun": {"in": "foe", "price": 1}}
    )
    assert "bun" in game.refuse("take the bun", "selling").do("I'll take a bun, please").reply.carrying


def test_a_menu_entry_is_known_by_its_verb():
    menu = {"choose": {"I promise to bring down the nets": "Good.", "Refuse": "Bad."}}
    game = arena("d10", foe=False, room={"actions": {"jump": [menu]}}).ask("jump")
    assert game.do("promise her that I'll get the nets taken down").text == "Good."


def test_an_authors_phrase_is_not_suggested():
    game = arena("d10", foe=False, verbs={"announce": {"say": ["behold the light is back"]}})
    assert "light" not in game.send("behold everything else").text


def test_what_is_worn_can_be_got_out_of():
    game = arena("d10", foe=False, things={"suit": {"in": "hero", "is": ["wearable", "worn"]}})
    assert "take off" in game.do("get out of this suit").text


@pytest.mark.parametrize("line", ["now the other one", "next one", "ok, next one"])
def test_the_other_one_is_the_foe_who_is_left(line):
    game = arena("simple10", people={"foe": {"attitude": "hostile"}, "rat": {"attitude": "hostile"}})
    assert meaning(game.do("attack foe", 10).game, line) == "attack rat"


@pytest.mark.parametrize(
    ("rules", "meant"), [("simple10", "duck"), ("skyless", "dive-for-cover"), ("d10", "drop-prone")]
)
def test_to_get_down_in_a_fight_is_not_to_flee_downstairs(rules, meant):
    game = arena(rules, people={"foe": {"grade": "boss"}}, room={"exits": {"down": "gate"}}).game
    game.send("attack foe")
    while game.asking:
        game.send("")
    assert fights.in_fight(game.view)
    assert meaning(game, "get down") == meant


@pytest.mark.parametrize("line", ["go to the dining room", "go to the spare room", "go to store room", "x dining room"])
def test_a_room_that_is_not_known_is_not_this_one(line):
    assert meaning(quick(TO_THE_HALL), line) == "Trouble"


@pytest.mark.parametrize("line", ["go into the next room", "go to the other room"])
def test_the_next_room_is_a_question_of_which_way(line):
    assert quick(TO_THE_HALL).send(line).text == quick(TO_THE_HALL).send("go").text


@pytest.mark.parametrize("line", ["go to the hall", "go to this room", "go to the hall room"])
def test_this_room_is_still_known_by_its_own_name(line):
    assert meaning(quick(TO_THE_HALL), line) == "go to hall"


@pytest.mark.parametrize("clause", ["what the lamp does", "what is in the lamp", "what's written on the lamp"])
def test_to_show_what_a_thing_says_is_to_show_it(clause):
    assert meaning(arena("simple10", things=LAMP).game, f"show foe {clause}") == "show lamp foe"


def test_what_cannot_be_shown_is_told():
    assert talker().do("show foe where the ship is").text == "Which ship?"


def test_after_an_order_this_lamp_is_still_the_heros_to_drop():
    mara = {"attitude": "loyal", "is": ["following"]}
    game = arena("simple10", foe=False, people={"mara": mara}, things=LAMP).do("mara, stay. drop this lamp")
    assert game.game.view.get(PLACE, "lamp") == "pit"


@every_ruleset
@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("throw him my lantern", "throw to lantern guard"),
        ("invite the guard to come along", "order guard come along"),
        ("walk along the passage to the yard", "go to yard the passage"),
        ("fly me to the yard", "go to yard"),
    ],
)
def test_loose_wording_in_company(ruleset, line, meant):
    assert meaning(quick(TO_THE_HALL, ruleset), line) == meant


def test_saving_people_saves_no_game():
    assert not meaning(quick(TO_THE_HALL), "I will save him").startswith("save")
    assert meaning(quick(TO_THE_HALL), "save hall") == "save hall"


def test_an_answer_that_is_all_quotation_says_whose_it_is():
    game = talker(topics={"ship": '"Mine."', "ward": '"Cold," says the foe.'})
    assert game.do("whose ship is this?").text.startswith("(To the foe.)")
    assert "(To" not in game.do("what about the ward?").text + game.do("ask foe about ship").text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Mara has seen the ship", "Which ship?"),
        ("the ship is loaded and ready", "Which ship?"),
        ("will you wait?", "Words."),
        ("where is her will?", "Burnt."),
        ("thanks for the lamp", "Not at all."),
        ("present the foe with the lamp", "Too kind."),
    ],
)
def test_talk_that_only_looks_like_something_else(line, answer):
    foe = {"topics": {**TOPICS, "will": "Burnt."}, "actions": {"thank": "Not at all.", "give lamp": "Too kind."}}
    mara = {"name": "Mara", "attitude": "loyal", "is": ["following"], "topics": {"Mara": "Me?"}}
    game = arena("simple10", people={"foe": foe, "mara": mara}, things=LAMP).do("talk to foe")
    assert game.do(line).text == answer


def test_a_sentence_before_a_name_is_a_command_of_its_own():
    assert "Exits" in talker().do("look. Foe, where is the ship?").text


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("ask foe about ship. take this coin", "You take the coin"),
        ("ask foe about ship. give me a hint", "your goals"),
        ("tell the foe that the ship is here and inventory", "You are carrying"),
    ],
)
def test_a_command_after_a_reported_speech_is_not_lost(line, shown):
    game = arena("simple10", people={"foe": {"topics": TOPICS}}, things={"coin": {"in": "pit"}}).do(line)
    assert "Which ship?" in game.text and shown in game.text


@pytest.mark.parametrize("asking", ["odds", "what are the odds of"])
def test_asking_the_odds_of_an_order_strikes_no_blow(asking):
    game = arena("simple10", people={"mara": {"attitude": "loyal", "is": ["following"]}})
    assert "mara, attack foe" in game.do(f"{asking} mara, attack foe").text and not fights.in_fight(game.view)


def test_all_that_is_ordered_at_a_stall_is_bought_and_nothing_that_is_only_asked_about():
    wares = {id: {"in": "foe", "price": 1} for id in ("bun", "pie")}
    game = arena("d10", people={"foe": {"tags": ["merchant"], "attitude": "neutral"}}, things=wares)
    assert "bun" not in game.send("I would take the bun?").carrying
    assert {"bun", "pie"} <= set(game.do("I'll take the bun and the pie").reply.carrying)


def test_a_long_chain_is_never_read_as_one_errand(monkeypatch):
    lengths, readings = [], errands.readings

    def measured(lexicon, words, rare):
        lengths.append(len(words))
        return readings(lexicon, words, rare)

    monkeypatch.setattr(errands, "readings", measured)
    talker().do("ask foe about ship. let's go. " * 10)
    assert 0 < max(lengths) <= MAX_WORDS


@pytest.mark.parametrize("name", ["Lt. Voss", "Salt and Pepper", "Tom, the Miller", "Mr. Brown"])
def test_the_hearers_name_is_not_cut_into_commands(name):
    game = arena("simple10", people={"foe": {"name": name, "aka": ["foe"], "topics": TOPICS}})
    assert game.do("ask foe about ship. take me to the ward").text.split() == ["Which", "ship?", "Which", "ward?"]


@every_ruleset
@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("look the guard up and down", "examine guard"),
        ("how tough does he look?", "examine guard"),
        ("jump out at the guard", "threaten guard"),
        ("here's your lantern", "give lantern"),
        ("buy him a drink", "stand a drink guard"),
        ("carry on to the yard", "go to yard"),
        ("have a nose in the satchel", "look in satchel"),
        ("take a running jump", "jump"),
    ],
)
def test_turns_of_phrase_in_company(ruleset, line, meant):
    game = quick(TO_THE_HALL, ruleset)
    assert game._sitting.dialogue.parser.split(game.view, line) == (line, "")
    assert meaning(game, line).removesuffix(" guard" * (meant == "give lantern")) == meant


def test_a_thing_is_carried_to_someone_who_is_elsewhere():
    foe = {"attitude": "neutral", "actions": {"give lamp": [{"move": {"lamp": "foe"}}]}}
    game = arena("d10", people={"foe": foe}, things=LAMP).do("north").do("take the lamp to the foe")
    assert game.view.get(PLACE, "lamp") == "foe"


def test_getting_in_is_boarding_what_is_at_hand():
    game = arena("d10", foe=False, things={"punt": {"in": "pit", "is": ["vehicle"]}})
    assert meaning(game.game, "hop in") == "board punt"


def test_fighting_talk():
    crab = {"attitude": "hostile", "pronoun": "she", "tags": ["beast"], "simple10": {"hits": 30}}
    game = arena("simple10", people={"foe": {"attitude": "hostile", "pronoun": "it"}, "crab": crab})
    game.send("attack foe", [10])
    game.send("attack crab", [6])
    assert [meaning(game.game, line) for line in ("attack it", "go for the crab")] == ["attack crab"] * 2
    assert game.game._sitting.dialogue.parser.split(game.view, "get behind it and stab it") == ("stab it", "")


def test_a_room_close_by_is_meant_before_a_far_one_of_that_name():
    names = ["Reeve's Hall", "Lane", "Bridge", "Stair", "Porter's Hall"]
    exits = [{"south": f"r{at - 1}" if at else "gate"} | ({"north": f"r{at + 1}"} if at < 4 else {}) for at in range(5)]
    rooms = {f"r{at}": {"name": name, "exits": exits[at]} for at, name in enumerate(names)}
    game = arena("d10", foe=False, rooms=rooms | {"gate": {"exits": {"south": "pit", "north": "r0"}}})
    assert game.do("n. n. n. n. n. n. s").do("go back to the hall").reply.room == "r4"


def test_a_kit_that_cannot_help_is_not_shown_instead():
    kit = {"kit": {"in": "hero", "name": "first aid kit", "d10": {"gear": "first aid kit"}}}
    game = arena("d10", people={"foe": {"topics": TOPICS}}, things=kit)
    assert game.refuse("use the first aid kit on the foe").reply.events[0].kind == "unhurt"


def test_helping_someone_who_is_elsewhere_looks_up_no_rule():
    talker().do("north").refuse("help the foe", "not here")


def test_a_passage_with_a_script_is_taken_by_entering_it():
    passage = {"name": "scrub passage", "in": "pit", "is": ["scenery"], "actions": {"enter": [{"go": "gate"}]}}
    assert arena("d10", foe=False, things={"passage": passage}).do("take the scrub passage").reply.room == "gate"


@pytest.mark.parametrize("rules", ["d10", "skyless"])
def test_haggling_over_a_thing(rules):
    trader = {"tags": ["merchant"], "attitude": "neutral", "topics": {"bun": "Fresh."}}
    game = arena(rules, people={"foe": trader}, things={"bun": {"in": "foe", "price": 9}}).do("talk to foe")
    assert meaning(game.game, "haggle with the foe over the bun").startswith("haggle foe")
