"""The book is all there, and its arithmetic holds."""

import pytest
import yaml

from tenfold.rules.simple10 import RULES
from tests.rules.simple10.arena import arena

BOOK = RULES.book
CLASSES = (
    "Alchemist", "Bard", "Chronomancer", "Cleric", "Cultist", "Knight", "Mage", "Monk",
    "Necromancer", "Paladin", "Rogue", "Shaman", "Smith", "Tracker", "Warrior",
)  # fmt: skip


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_has_11_skills_and_4_for_a_multiclass(name):
    skills = [skill for skill in BOOK.of_kind("skill") if skill.group == name and skill.name != "Purchasing Chi"]
    assert sorted(skill.points for skill in skills if not skill.multiclass) == [1] * 5 + [2] * 4 + [3] * 2
    assert [skill.points for skill in skills if skill.multiclass] == [2] * 4


def test_there_are_eight_races_and_a_hero_of_each_class():
    assert len(BOOK.of_kind("race")) == 8
    assert sorted(yaml.safe_load(RULES.forge.pregenerated.read_text("utf-8"))) == [name.lower() for name in CLASSES]


def test_the_odds_of_a_normal_attack_with_a_single_weapon():
    games = [arena(hero={"weapon": "sword"}).do("attack foe", face) for face in range(1, 11)]
    dealt = [5 - game.foe.hits for game in games]
    assert sum(map(bool, dealt)) == 6
    assert sum(game.foe.hits == 0 for game in games) == 1
    assert sum(game.hero.hits == 0 for game in games) == 1
    assert sum(dealt) == 16
