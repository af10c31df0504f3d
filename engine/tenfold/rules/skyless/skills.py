"""The twelve skills, for rule look-up."""

from tenfold.rules.skyless.book import SKILLS, Chapter

skills = Chapter("Skill")

_SKILLS = {
    "Acrobatics": """Leaping, climbing, balance and getting past obstacles. A vault over a fence is Easy, a leap
        across a zone Moderate, a safe dive from a speeding wagon Hard, and a jump one zone straight up Heroic.""",
    "Hide": """Keeping yourself or a thing from being seen, heard or smelt. Standing still in shadow is Easy,
        passing a bored guard Moderate, losing a dozen watchers in a crowd Hard, and vanishing in daylight Heroic.""",
    "Melee": """Fighting at close quarters, armed or not, and warding off blows. An ordinary weapon is Easy, an
        improvised one Moderate, fists against heavy armour Hard, and turning a bullet Heroic.""",
    "Ride/Pilot": """Handling a mount or vehicle when it is dangerous. Steadying a young beast under fire is Easy,
        jumping it over a chasm Moderate, flying a barge among stalactites Hard, and riding out a maelstrom Heroic.""",
    "Shoot": """Attacking with anything thrown or fired. The weapon's four range brackets make a shot Easy,
        Moderate, Hard or Heroic, and thick fog or darkness makes it 2 steps harder.""",
    "Steal": """Taking, planting or tampering unnoticed. A wallet in a crowd is Easy, the gun of someone distracted
        Moderate, a grenade slipped onto an alert guard Hard, and the trousers off a drinker Heroic.""",
    "Influence": """Persuading, deceiving and threatening. A tenth off a price is Easy, talking down an outmatched
        foe Moderate, a false name that fools the wary Hard, and turning someone against their duty Heroic.""",
    "Perceive": """Searching, noticing, and reading people. Picking one thing from its lookalikes is Easy, seeing
        through a fair disguise Moderate, a Mort creeping in the dark Hard, and a coin in distant brush Heroic.""",
    "Science": """Scholarship, myth and local knowledge. A legend from home is Easy, current theory Moderate,
        obscure anatomy Hard, and naming an ancient artefact from a sliver Heroic.""",
    "Survive": """Tracking, foraging and finding the way in the wilds. Food in a calm glade is Easy, a fresh trail
        Moderate, a path between lava streams Hard, and a cold, hidden trail Heroic.""",
    "Tend": """Care of the hurt and the sick. It restores 3, 5, 7 or 10 Soak by its difficulty; ending Bleeding is
        Moderate, and ending poison or a Grave Injury Hard. In play it is the Cure action.""",
    "Tinker": """Mending, dismantling, and beating locks and traps. A damaged weapon is Easy, a common lock Moderate,
        stripping an armoured wagon fast Hard, and getting a ruined barge aloft in a day Heroic.""",
}
_ALIASES = {"Shoot": ("Ranged",), "Survive": ("Survival",), "Tinker": ("Repair",), "Ride/Pilot": ("Ride", "Pilot")}

for _name, _text in _SKILLS.items():
    _boost = f" {SKILLS[_name].capitalize()} boosts it."
    skills.entry("skill", _name, _text + _boost, aka=_ALIASES.get(_name, ()))
