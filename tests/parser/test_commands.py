"""A table of commands, and the intent expected of each."""

import gzip
from pathlib import Path

import pytest
import yaml

from tenfold.core.features import Ability
from tenfold.lexicon import VERBS, compile_pattern, find_verb, rare_heads, rare_verbs, read_data
from tenfold.narration.templates import fill
from tenfold.parser.english import is_english
from tenfold.parser.loose import loose
from tenfold.resources import bundled
from tests.parser.house import AT_THE_CHEST, TO_THE_HALL, meaning, quick
from tests.table import every_ruleset

TABLE = yaml.load((Path(__file__).parent / "commands.yaml").read_bytes(), yaml.BaseLoader)

EXAMPLES = {"X": "lantern", "XS": "lantern", "Y": "guard", "FROM": "satchel", "DIR": "south", "TEXT": "toll"}


def misread(game, cases):
    return {line: got for wanted, lines in cases.items() for line in lines if (got := meaning(game, line)) != wanted}


@every_ruleset
@pytest.mark.parametrize("opening", TABLE)
def test_each_command_means_what_it_should(opening, ruleset):
    assert misread(quick(opening, ruleset), TABLE[opening]) == {}


@every_ruleset
@pytest.mark.parametrize("opening", TABLE)
def test_no_ability_shadows_an_everyday_command(opening, ruleset, monkeypatch):
    game = quick(opening, ruleset)
    hero = game.stage.rules.actor(game.view, "hero")
    abilities = [id for id, feature in game.stage.rules.book.features.items() if isinstance(feature, Ability)]
    everything = tuple(dict.fromkeys([*hero.feature_ids, *abilities]))
    own = type(hero).feature_ids
    monkeypatch.setattr(type(hero), "feature_ids", property(lambda a: everything if a.id == "hero" else own.__get__(a)))
    assert misread(game, TABLE[opening]) == {}


def test_every_rare_pattern_is_understood():
    game = quick(f"{TO_THE_HALL}. put lantern in satchel")
    sources = {source for word in rare_heads().sources for source in rare_heads().sources_at(word)}
    patterns = (list(compile_pattern(verb, source))[-1] for verb, source, _ in sorted(sources))
    lines = (" ".join(EXAMPLES.get(e.slot) or " ".join(e.phrases[-1]) for e in p.elements) for p in patterns)
    assert [line for line in lines if meaning(game, line) == "Trouble"] == []


def test_the_long_tail_is_long_and_has_no_verb_twice():
    names = [name.strip() for family in read_data("families.yaml")[0].values() for name in family["verbs"].split(",")]
    assert len(set(names)) == len(names) > 400
    assert all(find_verb(name) for name in read_data("synonyms.yaml")[0])


def test_every_saying_of_a_family_starts_with_its_verb():
    assert {saying.split()[0] for family in rare_verbs().values() for saying in family.say} == {"V"}


def test_every_word_of_the_thesaurus_borrows_a_pattern():
    lexicon = quick()._sitting.dialogue.parser.lexicon
    assert [word for word in loose().plainer if not any(each.borrowed for each in lexicon.patterns(word, True))] == []


@pytest.mark.parametrize("rules", ["simple10", "skyless", "d10"])
@pytest.mark.parametrize(
    ("line", "meant"),
    [("chastise the guard", "scold guard"), ("power the lantern", "switch on lantern"), ("wag it", "shake lantern")],
)
def test_an_uncommon_verb_is_read_as_a_known_one(rules, line, meant):
    assert meaning(quick(f"{TO_THE_HALL}. x lantern", rules), line) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("yeet the lantern", "throw lantern"),
        ("hex the lantern", "bewitch lantern"),
        ("metabolise", "digest"),
        ("squeeze the lantern", "squeeze lantern"),
        ("squeeze the lantern into the satchel", "put in lantern satchel"),
        ("fiddle", "fiddle"),
    ],
)
def test_a_verb_of_the_long_tail_takes_the_sense_that_fits(line, meant):
    assert meaning(quick(TO_THE_HALL), line) == meant


def test_the_data_can_be_read_without_libyaml():
    for path in bundled("grammar").rglob("*.yaml"):
        assert yaml.load(path.read_bytes(), yaml.BaseLoader), path


def test_the_english_list_is_sorted_and_read_to_both_ends():
    words = gzip.decompress(bundled("grammar/english.txt.gz").read_bytes()).decode().split()
    assert words == sorted(words)
    assert all(map(is_english, (*words[::50], words[-1])))
    assert not any(map(is_english, ("aaaa", "lokk", "zzzz")))


def test_every_stock_reply_can_be_worded():
    view = quick().view
    for name in (*VERBS, *rare_verbs()):
        verb = find_verb(name)
        assert all(verb.cases.values()), name
        for template in filter(None, (verb.reply, verb.person, *verb.cases.values())):
            assert fill(view, template, {"what": "sacks", "other": "guard"})[-1] in ".?!", name
        assert "{" not in verb.alone, name


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("touch water", "cold"),
        ("tickle me", "awake"),
        ("juggle lantern", "passes the time"),
        ("juggle chest", "have to lift"),
        ("water the ivy", "well enough without you"),
        ("knock on chest", "hollow"),
    ],
)
def test_a_reply_suits_the_thing(line, words):
    assert words in quick(AT_THE_CHEST).send(line).text


@pytest.mark.parametrize(
    "line",
    ["xyzzy", "plugh", "asdf qwer", "qqq lantern", "is flurb glorp", "foo, bar", "take lantern xyzzy", "take red key",
     "go west xyzzy", "colourless green ideas", "the", "and", "42", "?!"],
)  # fmt: skip
def test_nonsense_stays_unknown(line):
    assert quick(AT_THE_CHEST).send(line).status == "unknown"
