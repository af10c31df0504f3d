"""The ruleset as a whole: look-up, wording, and an adventure from start to finish."""

import pytest

from tenfold.rules.d10 import RULES
from tenfold.teach import lookup
from tests import table


@pytest.mark.parametrize(
    "name", ["overage", "BF", "Fight for Life", "Melee Tree", "Detonations", "Hughes", "rifle", "z10"]
)
def test_entries_can_be_looked_up(name):
    assert lookup.look_up(RULES, name)[0].rows


def test_every_prerequisite_and_tree_exists():
    traits = RULES.book.of_kind("trait")
    assert {trait.needs for trait in traits} - {trait.name for trait in traits} == {""}
    assert all(RULES.book.named(f"{tree} Tree") for trait in traits for tree in trait.trees)


def test_a_hero_with_no_block_can_win_a_fight():
    adventure = {
        "title": "Gate",
        "start": "road",
        "rooms": {"road": {"exits": {"north": {"to": "town", "if": "guard is defeated", "else": "No."}}}, "town": {}},
        "people": {"guard": {"in": "road", "attitude": "wary"}},
        "endings": {"through": {"when": "in town", "win": True}},
    }
    game = (
        table.Table(table.written(adventure), rules="d10").refuse("north").do("attack guard", 9, 1, 4).do("attack", 4)
    )
    assert ("You earn 1 XP" in game.text, game.do("north").reply.ending) == (True, "through")
