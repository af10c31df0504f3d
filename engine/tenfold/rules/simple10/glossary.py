"""The core rules that belong to no one skill, for rule look-up."""

from tenfold.rules.simple10.book import CORE

CORE.entry(
    "rule",
    "Min",
    """Every roll is one d10, and succeeds if its result reaches the Min, normally 6. Bonuses and
    penalties change the result; tiers and some skills change the Min. An Automatic skill counts as
    rolling its Min.""",
    aka=("roll", "rolls", "check", "minimum", "automatic"),
)
CORE.entry(
    "rule",
    "Critical",
    """A face of 10 is a critical success and a face of 1 a critical failure, whatever the bonuses.
    Some skills and weapons widen either range. An autocrit makes any success critical. Ours: a face
    in a range is critical whatever the Min; where ranges overlap, failure wins, except on a 10.""",
    aka=("crit", "crits", "autocrit"),
)
CORE.entry(
    "rule",
    "Tier",
    """Creatures and tasks have a tier, from 0, Trivial, to 10, Legend; a new hero is 2, Beginner.
    Each tier that you are above your target lowers the Min by 1, and each below raises it by 1.
    Ours: easy, moderate, hard and heroic tasks are tiers 0, 2, 4 and 6. Ten marks earn a tier.""",
    aka=("tiers", "marks"),
)
CORE.entry(
    "rule",
    "Hits and Wounds",
    """You have 5 of each. Hits are scrapes and tiredness: at 0 you are Helpless. Wounds are real
    injuries: at 0 you are dead. Ours: only a foe marked lethal takes your last wound.""",
    aka=("hits", "hit", "wounds", "wound", "damage"),
)
CORE.entry(
    "rule",
    "Turns",
    """Each turn you have a normal action and an instant action. Foes seldom roll: they are taken to
    roll the opposite of you, so your failure is their counterattack. At the end of the turn, each
    foe that nobody attacked deals 1 hit. Ours: the normal action ends your turn, so type an instant
    first, or after it on the same line.""",
    aka=("turn", "combat", "fight", "instant", "counterattack", "counter"),
)
