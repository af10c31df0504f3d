"""The Fortitude tree."""

from tenfold.rules.d10.book import Tree
from tenfold.rules.d10.boons import adds, eases
from tenfold.rules.d10.checks import PAIN
from tenfold.rules.d10.sheet import GRIT, HP, LOAD

tree = Tree("Fortitude", "Lasting longer than the others.")

tree.trait("Endurance", 1, "+1 against fatigue. Ours: on long runs too.", adds(1, "fatigue", "long"))
tree.trait(
    "Fight For Life",
    1,
    """You stay awake while dying, and can crawl. Ours: from 0 HP down you are prone, and can only speak,
    use a stim, or crawl a zone in three turns. You bleed all the while.""",
    figures={GRIT: 1},
    also=("Combat",),
)
tree.trait("Great Fortitude", 1, "+2 on Fortitude checks.", adds(2, "Fortitude"))
tree.trait("High Pain Tolerance", 2, "Pain does not give you its -1.", eases(1, PAIN))
tree.trait(
    "Will to Live",
    2,
    "You fight on while dying, and bleed until -10. Ours: meanwhile, only stun equal to your full HP drops you.",
    figures={GRIT: 1},
    needs="Fight For Life",
)
tree.trait("Packmule", 1, "Your light load and your limit are each 30 lb more.", figures={LOAD: 30})
tree.trait("Toughness", (1, 1, 1), "3 more HP. It can be bought three times.", figures={HP: 3})
