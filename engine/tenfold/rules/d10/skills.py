"""Attributes, saves and skills: everything that a check can be made with."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tenfold.core.features import Feature
from tenfold.rules.d10.book import MODERN, SETTINGS, VISCEROTH, WILDERLANDS, Chapter

STR, DEX, CON, INT, PER, CHA = ATTRIBUTES = ("str", "dex", "con", "int", "per", "cha")


@dataclass(eq=False, kw_only=True)
class Rating(Feature):
    """What a check is made with. `fields` are suggestions, for a skill that is ranked by subject."""

    attributes: tuple[str, ...]
    rate: int = 3
    settings: tuple[str, ...] = SETTINGS
    fields: tuple[str, ...] = ()

    def facts(self) -> Iterator[tuple[str, str]]:
        yield "Rolled with", " or ".join(attribute.upper() for attribute in self.attributes)
        if self.kind == "skill":
            yield "Overage", f"one level for each {self.rate} over"


RATINGS: dict[str, Rating] = {}


class _Heading(Chapter):
    def __call__(self, name: str, attributes: str, text: str, **fields: Any) -> None:
        RATINGS[name] = self.declare(Rating, self.kind, name, text, attributes=tuple(attributes.split()), **fields)

    def names(self) -> tuple[str, ...]:
        return tuple(name for name, rating in RATINGS.items() if rating.group == self.name)


_attribute = _Heading("Attribute", "attribute")
_attribute("Strength", STR, "Close attacks and their damage, climbing, Speed and what you can carry.", aka=("STR",))
_attribute("Dexterity", DEX, "Shooting, dodging, Stealth, Initiative and how hard you are to hit.", aka=("DEX",))
_attribute("Constitution", CON, "Two HP a point, Fortitude, and how fast rest heals you.", aka=("CON",))
_attribute("Intelligence", INT, "Knowledge, and the technical and medical skills.", aka=("INT",))
_attribute("Perception", PER, "Notice, aiming, Will, nanites, and how much stress you can bear.", aka=("PER",))
_attribute("Charisma", CHA, "The social skills, from haggling to threats.", aka=("CHA",))
ATTRIBUTE_NAMES = dict(zip(ATTRIBUTES, _attribute.names(), strict=True))

_save = _Heading("Save", "save")
_save("Fortitude", CON, "The roll against fatigue and bodily strain. Ours: against disease and toxins too.")
_save("Reflex", DEX, "The roll against sudden danger. Ours: against 9 it halves the damage of a blast.")
_save("Will", PER, "The roll against mental wear. Ours: it also resists threats, persuasion and stress.")
_save("Initiative", DEX, "Rolled as a fight opens, for your place in the stack. Ours: a 1 or 10 is only a number.")

_combat = _Heading("Combat", "skill")
_combat("Unarmed", STR, "Fists and holds: 1 + STR stun, and 2 more for each overage.", rate=2)
_combat("Melee Weapons", STR, "Blades, clubs and batons. Ours: STR adds to their damage.", aka=("Melee",))
_combat("Exotic Weapon", "str dex", "Ours: filament swords, bows and other oddities.", settings=MODERN)
_combat("Pistols", DEX, "Handguns, at -1 for each zone of range.", settings=MODERN)
_combat("Automatics", DEX, "Guns that can fire bursts, at -1 for each zone of range.", settings=MODERN)
_combat("Shotguns", DEX, "Hard-hitting guns that weaken with range, at -1 for each zone.", settings=MODERN)
_combat("Longarms", DEX, "Marksmen's rifles. Ours: -3 for every four zones of range, rounded down.", settings=MODERN)
_combat("Heavy Weapons", "str dex", "Machine guns and launchers, at -1 for each zone of range.", settings=MODERN)
_combat("Gunnery", "str dex", "Ours: guns on a mount, a turret or a vehicle.", settings=MODERN)
_combat("Nanite Usage", PER, "Rolled for every nanite power. It needs the Nanite User trait.", settings=(VISCEROTH,))

_wild = _Heading("Wilderlands Combat", "skill")
for _name, _attributes, _arms in (
    ("Light Bladed", "str dex", "daggers"),
    ("Light Bashing", STR, "clubs"),
    ("Light Ranged", DEX, "slings"),
    ("Medium Bladed", "str dex", "swords"),
    ("Medium Bashing", STR, "maces"),
    ("Medium Ranged", DEX, "bows"),
    ("Heavy Melee", STR, "greatswords and other two-handed arms"),
    ("Heavy Ranged", STR, "war bows"),
):
    _wild(_name, _attributes, f"A Wilderlands weapon skill. Ours: for {_arms}.", settings=(WILDERLANDS,))

_social = _Heading("Social", "skill")
_social("Barter", CHA, "Haggling: each overage moves prices 5% your way.", rate=2)
_social("Bluff", CHA, "Telling a lie and being believed.")
_social("Con", CHA, "Swindling someone out of something.", rate=2)
_social("Etiquette", CHA, "Knowing the forms, and seeming to belong.", rate=2)
_social("Gather Information", "cha per", "Picking up what is known in a place.")
_social("Interrogate", CHA, "Getting out of people what they would rather keep.")
_social("Intimidate", CHA, "Getting your way by fear.")
_social("Persuade", CHA, "Winning someone over.")
_social("Seduce", CHA, "Getting your way by charm.", rate=2)

_trade = _Heading("Profession", "skill")
_trade("Chemistry", INT, "Analysing substances and making drugs.", rate=2, settings=MODERN)
_trade("Alchemy", INT, "The Wilderlands' Chemistry.", rate=2, settings=(WILDERLANDS,))
_trade(
    "Craft",
    INT,
    "Making things from parts. It is ranked by kind, as in Craft (Weapons).",
    fields=("Weapons", "Gear"),
    aka=("Craft(Subcategory)",),
)
_trade("Demolitions", INT, "Placing and defusing charges.")
_trade("First Aid", INT, "Patching wounds from a kit.")
_trade("Medicine", INT, "Diagnosis and surgery.", rate=2)
_trade("Repair", INT, "Mending what is broken.")
_trade("Sabotage", INT, "Making a device fail.")

_rogue = _Heading("Stealth/Rogue", "skill")
_rogue("Disguise", PER, "Passing as someone else.", rate=2)
_rogue("Escape Artist", DEX, "Slipping out of holds and bonds.")
_rogue("Forgery", INT, "Making false papers.")
_rogue("Lockpicking", DEX, "Opening a mechanical lock without its key.")
_rogue("Notice", PER, "Catching what is there to be caught, without looking for it. Ours: it opposes stealth and lies.")
_rogue("Shadowing", PER, "Following someone unsuspected.")
_rogue("Sleight of Hand", DEX, "Picking pockets and planting things.")
_rogue("Stealth", DEX, "Going unseen. Each overage is +1 on your next Stealth roll.")

_moving = _Heading("Movement/Awareness", "skill")
_moving("Climbing", STR, "Walls, ropes and cliffs. Ours: rolled where the adventure calls for a climb.", rate=2)
_moving("Dodge", DEX, "Getting out of an attack's way. Each overage is +1 Standing DC until you act.", rate=2)
_moving("Gymnastics", DEX, "Jumping and tumbling. It can stand in for Dodge, and an overage makes that dodge free.")
_moving("Navigate", PER, "Finding the way. Each overage takes 5% off a journey.", rate=2)
_moving("Running", "str dex", "Sprinting. Ours: a long run is rolled with CON.", aka=("Run",))
_moving("Search", "int per", "Looking for something on purpose.")
_moving("Swim", STR, "Crossing water. Ours: rolled where the adventure calls for a swim.", rate=2)
_moving(
    "Pilot",
    DEX,
    "Driving and flying. It is ranked by craft, as in Pilot (Spacecraft).",
    fields=("Ground Craft", "Personal Craft", "Spacecraft", "Cruisers"),
    settings=MODERN,
    aka=("Pilot(Subcategory)",),
)

_tech = _Heading("Tech/Med", "skill")
_tech("Computers", INT, "Getting answers out of a terminal. Ours: it can replace Hacking at -2.", settings=MODERN)
_tech("Electronics", INT, "Working and mending electronic gear.", rate=2, settings=MODERN)
_tech("Hacking", INT, "Breaking through a firewall, to a lock, a turret or a gun.", settings=MODERN)
_tech("Mechanic", INT, "Repair and Craft, for machines and vehicles.", rate=2, settings=MODERN)

_Heading("Scholar", "skill")(
    "Knowledge",
    INT,
    "What you have learned. It is ranked by field, as in Knowledge (History).",
    fields=("History", "Science", "Technology", "Biology", "Corporations", "Underworld"),
)

SKILLS = {name: rating for name, rating in RATINGS.items() if rating.kind == "skill"}
WEAPON_SKILLS = (*_combat.names(), *_wild.names())
SOCIAL_SKILLS = _social.names()
TECHNICAL_SKILLS = (*_trade.names(), *_tech.names())
PEACEFUL_SKILLS = tuple(name for name in SKILLS if name not in (*WEAPON_SKILLS, "Dodge"))


@lru_cache(maxsize=1024)
def split(name: str) -> tuple[str, str]:
    """`Knowledge (History)` as a name and its subject."""
    head, _, subject = name.partition("(")
    return head.strip(), subject.strip(") ")
