"""The Nanite tree."""

from tenfold.rules.d10 import powers
from tenfold.rules.d10.book import VISCEROTH, Tree
from tenfold.rules.d10.sheet import CASTER, CEILING, POWER, REGEN, STEADY_REGEN, THRIFT

tree = Tree("Nanite", "Tech-magic, from an implant in the wrist.", (VISCEROTH,))

USER = "Nanite User"

tree.trait(
    USER,
    2,
    "An implant lets you cast nanite powers. Ours: it needs no lower trait, and comes with a gauntlet and every power.",
    powers.charge,
    powers.regenerate,
    root=True,
    figures={CASTER: 1},
    grants=powers.POWERS,
    gear="caster gauntlet",
)
tree.trait("Nanite Reserves", (1, 1, 1), "3 more power. It can be bought three times.", figures={POWER: 3}, needs=USER)
tree.trait(
    "Open Channels",
    (1, 2),
    "Spend 1 more power in a round. A second purchase is rank 2.",
    figures={CEILING: 1},
    needs=USER,
)
tree.trait(
    "Nano-Font", 3, "Your power comes back even on turns when you spend some.", figures={STEADY_REGEN: 1}, needs=USER
)
tree.trait(
    "Rapid Restore",
    (2, 3),
    "1 more power comes back each time. A second purchase is rank 3.",
    figures={REGEN: 1},
    needs=USER,
)
tree.trait(
    "Efficient Channels",
    (2, 3),
    "Every cast costs 1 less, but 1 at least. A second purchase, at rank 3, lets it cost nothing.",
    figures={THRIFT: 1},
    needs=USER,
)
