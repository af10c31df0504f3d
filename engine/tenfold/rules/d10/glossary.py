"""The rules that belong to no one action, and the gear, for rule look-up."""

from tenfold.rules.d10.book import CORE, Chapter
from tenfold.rules.d10.gear import ARMOUR, GEAR, WEAPONS


def _rule(name: str, text: str, *aka: str) -> None:
    CORE.entry("rule", name, text, aka=aka)


_rule(
    "Checks",
    """Roll a d10, and add an attribute and a skill, against a number or a rival's roll. A 1 fails, and
    a 10 is a critical. Ours: meeting a number passes, but a tied contest goes to the defender. A 10
    must still reach its mark. Untrained skills are 0, and where two attributes could serve you use the
    better. Easy is 6, moderate 9, hard 12 and heroic 15.""",
    *("check", "rolls", "skills", "difficulty", "contested", "opposed rolls", "critical", "criticals"),
)
_rule(
    "Overage",
    """Beating a target by a skill's rate, usually 3, earns one level of overage, and so does each
    further 3. With a weapon, each level is 1 more damage.""",
)
_rule(
    "Threshold",
    """A long task needs several successes. Ours: a pass scores 1, and 1 more for each overage.""",
    "thresholds",
)
_rule(
    "The Stack",
    """Everyone rolls d10 + Initiative, and acts from highest to lowest, round after round; ties go to the
    higher modifier. Ours: other ties go to you. Faster foes act before the attack that starts a fight.""",
    *("stack", "initiative stack", "combat", "fight"),
)
_rule(
    "Turns",
    """A turn is two standard actions, or one full action. Ours: each command is one action, and the
    others act once yours are spent or you 'wait'. Type free actions before your last.""",
    *("turn", "actions", "standard action", "full action", "free action", "round"),
)
_rule(
    "Zones",
    """Ours: a room is a row of zones about 30 feet apart, and everyone in a zone is within reach. Shots
    are -1 for each zone. A fight starts with everyone together, unless you open it with a longarm or
    add 'from afar' to your shot.""",
    *("zone", "range"),
)
_rule(
    "HP", "You have 10 + 2 x CON health points. Armour and shields take their share of a hit first.", "health", "damage"
)
_rule(
    "Stun",
    """Fists and batons deal stun, which knocks out. Ours: it is a tally of its own, reduced by armour.
    You drop when it reaches your current HP, and an hour's rest clears it.""",
)
_rule("Pain", "Pain is -1. Ours: it comes at half HP or less, and hinders attacks, dodges and skills, but not saves.")
_rule(
    "Standing DC",
    """What an attack must roll to hit someone who is not dodging: 5 + DEX, and any cover. Ours: the
    unaware add no DEX.""",
    "DC",
)
_rule(
    "Speed", "5 feet an action for each point of STR and DEX. Ours: a move is always one zone; Speed tells in a sprint."
)
_rule("Single-shot", "Such a gun fires once a turn. Ours: working its action takes no time.", "SS")
_rule("Semi-Automatic", "Such a gun fires once for each standard action, with recoil after the first.", "SA")
_rule("Full-Auto", "A full action, fired as a Wide Burst or a Narrow Burst. Ours: it takes 10 rounds.", "FA")
_rule(
    "Recoil",
    """Shots after a round's first are harder. Ours: each earlier shot since your turn began is -1, a
    burst -2 and full auto -3.""",
    *("fire modes", "ammunition"),
)
_rule(
    "Called Shot",
    """The head is -3 to hit, and a limb -2. Ours: a head hit doubles base damage unless it is a
    critical, and a limb hit ignores armour. Type 'shoot the guard in the head'.""",
)
_rule(
    "Shooting on the Move",
    """Ours: a move may include one shot at -3, and a sprint one at -4. Type 'shoot the guard while
    retreating', 'while advancing' or 'at a run'. A 1 on any shot into an ally's melee hits the ally.""",
)
_rule(
    "Armour",
    "Armour comes off each hit. Ours: each point of AP ignores one of armour, and a hit deals 1 at least. "
    + "; ".join(f"{name.capitalize()} stops {each.stops}" for name, each in ARMOUR.items() if each.stops)
    + ". The last two are -1 to Stealth and Dodge.",
    *("armor", "AP"),
)
_rule("Shields", "A shield absorbs damage that gets past armour. Ours: it recharges after each fight.", "shield")
_rule(
    "Power Pool", "A Nanite User has 5 + PER power points. Ours: the pool refills outside a fight.", "power", "nanites"
)
_rule("Power Points/Rounds", "No more than 3 power points can be spent in a round. Ours: after any discount.")
_rule("Power Point Regen", "One point comes back on a turn when none was spent. Ours: as that turn ends.")
_rule(
    "Spirit Pool",
    """A Wilderlands hero has 5 + 2 x one attribute. Ours: you choose which. The book gives nothing to
    spend it on, so it is only shown.""",
    "spirit",
)
_rule(
    "Creation",
    """A new hero has points for attributes, skills and traits. A trait costs 5 a rank. Ours: 15, 20 and
    20 points. A rating costs 1 a point, and none starts at 6. A trait above rank 1 needs a lower one
    from a tree that lists it. Spare points are kept.""",
    *("attributes", "traits", "trees"),
)
_rule(
    "Advancement",
    """XP buys attributes, skills and traits. Ours: a step costs twice the new rating, and 5 more for a
    6. One attribute can rise for each adventure. A discovery is 1 XP, an objective 3 and an adventure 10.""",
    *("XP", "experience"),
)

_settings = Chapter("Setting", "setting")
_settings.entry(
    "setting",
    "Future d10: The Visceroth Cluster",
    """Four star systems around the year 2720, shared by humans, Kites and Aspir, and run by ten
    corporations. It has guns, hacking, piloting and nanites. Ours: it is the default.""",
    aka=("Visceroth", "Future d10"),
)
_settings.entry(
    "setting",
    "The Wilderlands",
    """Grim fantasy, with its own weapon skills, Alchemy and a Spirit Pool. Ours: it has no classes, guns,
    technology or nanites. The Aim tree works with bows, and melee traits with its close weapons.""",
    aka=("Wilderlands",),
)
_settings.entry(
    "setting",
    "z10 Apocalypse: The StoneBridge Residents",
    """Present-day survival among zombies. Ours: Visceroth's rules, less nanites, tech gloves, Off-Worlder
    and Binary. Infection is a disease that the adventure calls for, resisted by Fortitude.""",
    aka=("z10",),
)

for _weapon in WEAPONS.values():
    _text = f"Ours: {_weapon.skill}; {_weapon}; {_weapon.price} credits."
    Chapter("Weapon", "weapon").entry("weapon", _weapon.name.capitalize(), _text)
for _name, _gear in GEAR.items():
    Chapter("Gear", "gear").entry("gear", _name.capitalize(), f"Ours: {_gear.text} It costs {_gear.price} credits.")
