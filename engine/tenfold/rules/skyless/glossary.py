"""The core rules that belong to no one action, for rule look-up."""

from tenfold.rules.skyless.book import CORE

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
    aka=("check", "boost", "boosting", "skills", "specialization", "difficulty"),
)
CORE.entry(
    "rule",
    "Recovery",
    """After each major scene the pools refill, except for Drained points, which come back only with a
    night's sleep. Ours: it follows each fight, the end of a scene, a night's sleep, and one safe
    hour's rest a day. Conditions with turns left run their course first.""",
    aka=("drain",),
)
CORE.entry(
    "rule",
    "Turns",
    """In a fight, each turn gives you one Action and one Trivial, such as moving a zone or handling
    something. A second Trivial can replace the Action. Ours: the Action ends your turn, so type a
    Trivial first, or after it on the same line.""",
    aka=("turn", "combat", "fight", "trivial", "action", "trivialise", "handle object"),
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
    "Grave Injuries",
    """Dropping to 0 Soak brings a Grave Injury, rolled on a d100, and five of them kill. One heals for
    each week of adventuring or three days in bed. Ours: one that cannot repeat is rerolled.""",
    aka=("grave injury", "injury", "injuries", "death"),
)
