"""The species, each with its traits."""

from tenfold.rules.skyless.book import DASH, FOCUS, SOAK, Learned, species
from tenfold.rules.skyless.build import ANYBODY, PICK_ONE

human = species("Human", "Adaptable, numerous and at home anywhere.", {SOAK: 3, DASH: 3, FOCUS: 3}, aka=("Humans",))
human.declare(Learned, "trait", "Anybody", "One Specialization of your choice is free.", tags={ANYBODY})
for _name, _pool in (("Tough", SOAK), ("Quick", DASH), ("Smart", FOCUS)):
    _text = f"+10 {_pool.capitalize()}. A Human has one of Tough, Quick and Smart."
    human.declare(Learned, "trait", _name, _text, tags={PICK_ONE}, bonus={_pool: 10})
