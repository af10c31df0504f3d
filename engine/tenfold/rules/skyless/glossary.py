"""The core rules that belong to no one action, for rule look-up."""

from tenfold.rules.skyless.book import CORE, Chapter
from tenfold.rules.skyless.gear import PRICES, PROPERTIES, summary_of

CORE.entry(
    "rule",
    "Pools",
    """Soak takes damage, Dash pays for feats of the body, and Focus for those of the mind and magic.
    Ours: spending needs the whole sum and cannot empty Soak. Empty Dash or Focus has no penalty.""",
    aka=("soak", "dash", "focus", "pool", "spend", "spending"),
)
CORE.entry(
    "rule",
    "Checks",
    """Roll a d100, and pass on the chance or less: Easy 70%, Moderate 50%, Hard 20%, Heroic 0%. Each
    +10% costs 5 points from the skill's pool, but the step to 100% costs 15. With a Specialization
    they cost 3 and 10. Ours: a check shifted past Easy is automatic. A specialist who names an
    ordinary price, such as 10, gets every step that it covers and keeps the change.""",
    aka=("check", "boosting", "skills", "specialization", "difficulty"),
)
CORE.entry(
    "rule",
    "Recovery",
    """After each major scene the pools refill, except for Drained points, which come back only with a
    night's sleep. Ours: it follows each fight, the end of a scene, a night's sleep, and one safe
    hour's rest a day. Conditions with turns left run their course first.""",
    aka=("drain", "scene"),
)
CORE.entry(
    "rule",
    "Turns",
    """In a fight, each turn gives you one Action and one Trivial, such as moving a zone or handling
    something. A second Trivial can replace the Action. Ours: the Action ends your turn, so type a
    Trivial first, or after it on the same line.""",
    aka=("turn", "combat", "fight", "trivial", "action"),
)
CORE.entry(
    "rule",
    "Zones",
    """Ours: a room is a row of zones, usually near and far, each one range increment from the next.
    Everyone in a zone is engaged. A fight starts with everyone together, but a shot or Charge that
    opens it is made from one zone away.""",
    aka=("zone", "range", "engaged"),
)
CORE.entry(
    "rule",
    "Trivialise",
    """Give up your Action for a second Trivial. Ours: there is nothing to type; a second Trivial in a turn
    does this by itself.""",
    aka=("trivialize",),
)
CORE.entry(
    "rule",
    "Handle Object",
    """A Trivial: draw or stow something, work a lever or a door, and the like. Ours: in a fight, every
    command such as 'take', 'open', 'wield' or 'reload' is one.""",
)
CORE.entry(
    "rule",
    "Creation",
    """Share 90 points among the pools, at least 15 in each. Take a species, a class with its Signature
    Action, up to two quirks and two languages, then spend 100 XP and 500 Aurum. Ours: the 15 is
    before bonuses, and whatever is not spent is kept.""",
    aka=("character creation",),
)
CORE.entry(
    "rule",
    "Mastery",
    """With both Specializations and all three Advanced Actions of your class, you may take a new one. You
    keep what you have, gain its Signature Action, and from then on pay its prices. Ours: a
    Specialization counts however you came by it, and a new class adds nothing to your pools.""",
    aka=("change class", "changing class"),
)
CORE.entry(
    "rule",
    "Non-Class Specialization",
    "A Specialization outside your class's pair costs 60 XP, and does not count toward mastery.",
)
CORE.entry(
    "rule",
    "Aurum",
    """The money of Pelargon; a new hero has 500 to spend on gear. Ours: what is left is your purse, and
    goods sell for half their price.""",
    aka=("money",),
)
CORE.entry(
    "rule",
    "Weapon Properties",
    "Ours: " + "; ".join(f"{name}: {effect}" for name, effect in PROPERTIES.items()) + ".",
    aka=("weapon property", "properties", "weapons", *(name for name in PROPERTIES if name != "reload")),
)

_wares = Chapter("Gear")
for _ware, _price in PRICES.items():
    _summary = summary_of(_ware).rstrip(".")
    _wares.entry("gear", _ware.capitalize(), f"Ours: {_price:,} Aurum. {_summary[0].upper()}{_summary[1:]}.")
