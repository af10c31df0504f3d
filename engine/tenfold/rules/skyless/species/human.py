"""Humans."""

from tenfold.rules.skyless.book import DASH, FOCUS, SOAK, species
from tenfold.rules.skyless.build import PICK_ONE
from tenfold.rules.skyless.species import shared

human = species("Human", "Adaptable, numerous and at home anywhere.", {SOAK: 3, DASH: 3, FOCUS: 3}, aka=("Humans",))

shared.anybody(human)
for _name, _pool in (("Tough", SOAK), ("Quick", DASH), ("Smart", FOCUS)):
    _text = f"+10 {_pool.capitalize()}. A Human has one of Tough, Quick and Smart."
    human.trait(_name, _text, tags={PICK_ONE}, bonus={_pool: 10})
