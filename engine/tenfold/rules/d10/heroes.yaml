# Ready-made heroes, each of a different style.

soldier:
  name: Dara Okonkwo
  pronoun: she
  text: Came out of the Cluster Wars with a rifle and no pension.
  d10:
    attributes: {str: 3, dex: 3, con: 3, int: 2, per: 2, cha: 2}
    skills: {Automatics: 5, Dodge: 2, First Aid: 3, Climbing: 3, Notice: 3, Intimidate: 2, Repair: 2}
    traits: [Firm Grip, Covering Fire, Toughness, Improved Initiative]
    weapon: rifle
    armour: kevlar
    gear: [first aid kit, grenade, torch]
    credits: 50

gunslinger:
  name: Jory Quill
  pronoun: he
  text: Owes money in four systems, and has outdrawn the collectors in three.
  d10:
    attributes: {str: 2, dex: 4, con: 2, int: 2, per: 2, cha: 3}
    skills: {Pistols: 5, Dodge: 3, Bluff: 4, Notice: 2, Stealth: 2, Sleight of Hand: 2, Pilot: 2}
    traits: [Double Tap, Deft, Quick Attack]
    weapon: pistol
    armour: kevlar
    gear: [stim, torch]
    credits: 120

marksman:
  name: Sefa Lindqvist
  pronoun: she
  text: A survey ranger who counts her shots by the season.
  d10:
    attributes: {str: 2, dex: 4, con: 2, int: 2, per: 4, cha: 1}
    skills: {Longarms: 5, Stealth: 4, Notice: 3, Navigate: 3, Climbing: 3, Shadowing: 2}
    traits: [Dead Eye, Selective Targeting, Tracker]
    weapon: long rifle
    armour: kevlar
    gear: [stim, rope, torch]
    credits: 110

bruiser:
  name: Big Tam
  pronoun: he
  text: Three-time dockside champion of Port, and gentle with animals.
  d10:
    attributes: {str: 4, dex: 2, con: 4, int: 1, per: 2, cha: 2}
    skills: {Unarmed: 5, Intimidate: 4, Climbing: 3, Running: 2, Notice: 3, Mechanic: 3}
    traits: [Brawler, Flurry, Toughness]
    weapon: unarmed
    armour: kevlar
    gear: [stim, rope, torch]
    credits: 110

blade:
  name: Ishi Varrow
  pronoun: they
  text: A tournament duellist, banned for winning too quickly.
  d10:
    attributes: {str: 3, dex: 4, con: 3, int: 1, per: 2, cha: 2}
    skills: {Melee Weapons: 5, Gymnastics: 4, Stealth: 3, Notice: 3, Etiquette: 2, Persuade: 3}
    traits: [Finesse, Heavy Handed, Deft]
    weapon: sword
    armour: kevlar
    gear: [stim, torch]
    credits: 120

infiltrator:
  name: Moth
  pronoun: she
  text: Has been inside every corporate headquarters, and is on no visitor list.
  d10:
    attributes: {str: 2, dex: 4, con: 2, int: 2, per: 3, cha: 2}
    skills: {Pistols: 3, Stealth: 5, Lockpicking: 4, Sleight of Hand: 3, Search: 2, Disguise: 3}
    traits: [Sneaky, Living Shadow]
    weapon: pistol
    armour: kevlar
    gear: [tools, stim, torch]
    credits: 60

technician:
  name: Pell Anand
  pronoun: he
  text: A ship's engineer who apologises to machines before he opens them.
  d10:
    attributes: {str: 2, dex: 3, con: 3, int: 4, per: 2, cha: 1}
    skills: {Shotguns: 4, Hacking: 4, Repair: 4, Computers: 2, First Aid: 2, Demolitions: 2, Search: 2}
    traits: [Slam-fire, Binary, Tech-Savvy, Skill Specialty (Hacking)]
    weapon: shotgun
    armour: kevlar
    gear: [tools, first aid kit, torch]
    credits: 70

face:
  name: Celeste Marrow
  pronoun: she
  text: Once sold a moon, twice.
  d10:
    attributes: {str: 1, dex: 3, con: 2, int: 2, per: 3, cha: 4}
    skills: {Pistols: 4, Persuade: 4, Bluff: 3, Barter: 3, Interrogate: 3, Notice: 3}
    traits: [Silver Tongue, Merchant, Toughness]
    weapon: pistol
    armour: kevlar
    gear: [stim, comm, torch]
    credits: 80

caster:
  name: Yun Castellan
  pronoun: they
  text: A Prometheus test subject who left with the prototype still in their arm.
  d10:
    attributes: {str: 1, dex: 3, con: 3, int: 2, per: 4, cha: 2}
    skills: {Nanite Usage: 5, Pistols: 3, Notice: 3, Dodge: 2, Knowledge (Science): 4, Search: 3}
    traits: [Nanite User, Nanite Reserves, Open Channels]
    weapon: pistol
    armour: kevlar
    gear: [stim, torch]
    credits: 120

warden:
  name: Hild of the Marches
  pronoun: she
  text: Keeps the Wilder from the last village, one winter at a time.
  d10:
    setting: wilderlands
    spirit: con
    attributes: {str: 4, dex: 2, con: 4, int: 1, per: 2, cha: 2}
    skills: {Heavy Melee: 5, Climbing: 3, Navigate: 3, Notice: 3, Intimidate: 3, First Aid: 3}
    traits: [Brawler, Sweep Attack, Fight For Life]
    weapon: greatsword
    armour: leather
    gear: [first aid kit, rope, torch]
    credits: 120
