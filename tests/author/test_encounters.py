"""Who counts as a fight."""

import pytest

from tenfold.author.encounters import encounters_of
from tenfold.world.records import ADVENTURE
from tests.world.house import house


@pytest.mark.parametrize(
    ("keys", "fights"),
    [
        ({}, 1),
        ({"tags": "civilian"}, 0),
        ({"actions": {"attack": {"refuse": "Not the clerk."}}}, 0),
        ({"tags": "civilian", "attitude": "hostile"}, 1),
    ],
)
def test_a_bystander_with_a_grade_is_no_encounter(keys, fights):
    game = house(people={"clerk": {"in": "yard", "grade": "minion", **keys}})
    assert len(encounters_of(game.view.get(ADVENTURE))) == fights
