# A ready-made hero of each class.

alchemist:
  name: Tansy
  pronoun: she
  text: Her eyebrows have mostly grown back.
  simple10:
    race: Capra
    class: Alchemist
    skills: [Distill Life, Alchemist Fire, Lightning Grease, Acid Spray, Defense Mastery]
    talent: Alchemist Fire
    weapon: sling
    catalyst: alembic

bard:
  name: Osric
  pronoun: he
  text: Has been thrown out of better taverns than this one.
  simple10:
    race: Human
    class: Bard
    skills: [Inspire, Cheap Shot, Mulligan, Con Artist]
    talent: Cheap Shot
    weapon: rapier

chronomancer:
  name: Ixil
  pronoun: they
  text: Has already heard what you are about to say.
  simple10:
    race: Zhivur
    class: Chronomancer
    skills: [Future Strike, Undo, Rebound, Defense Mastery, Echoes of Time]
    talent: Future Strike
    weapon: staff
    catalyst: hourglass

cleric:
  name: Maud
  pronoun: she
  text: Mends what she can, and has words with the rest.
  simple10:
    race: Hork
    class: Cleric
    skills: [Heal, Penitence, Wrath, Mind Reader]
    talent: Wrath
    weapon: mace
    catalyst: holy symbol

cultist:
  name: Quill
  pronoun: they
  text: Read the whole book, though the first page said not to.
  simple10:
    race: Zhivur
    class: Cultist
    skills: [Evil Twin, Narrative Madness, Irrational Fear, Sealed Pact, Defense Mastery]
    talent: Evil Twin
    weapon: dagger

knight:
  name: Kethra
  pronoun: she
  text: Grew her own armour, and has never seen a reason to step aside.
  simple10:
    race: Myrmid
    class: Knight
    skills: [Slam, Martial Defender, Sentry, Daring Defenses, Quake]
    talent: Slam
    weapon: sword

mage:
  name: Sevrin
  pronoun: he
  text: A storm in a borrowed coat.
  simple10:
    race: Aeon
    class: Mage
    skills: [Magic Bolt, {Elementalist: Fire}, Energy Orb, Teleport]
    talent: Magic Bolt
    weapon: staff
    catalyst: crystal

monk:
  name: Bao
  pronoun: he
  text: Falls down a great deal, and always on purpose.
  simple10:
    race: Capra
    class: Monk
    skills: [Leg Sweep, Opening Punch, Stances, Deathblow, Purchasing Chi]
    talent: Leg Sweep
    weapon: staff

necromancer:
  name: Isolde
  pronoun: she
  text: Finds the dead better listeners, and better company.
  simple10:
    race: Aeon
    class: Necromancer
    skills: [Raise Dead, Lifestream, Commune, Nightmare, Enfeeble]
    talent: Lifestream
    weapon: scythe
    catalyst: skull

paladin:
  name: Tharos
  pronoun: he
  text: Swore an oath once, and has not stopped since.
  simple10:
    race: Drakin
    class: Paladin
    skills: [{Blast: undead}, Word of Power, Leap of Faith, Defense Mastery, Shatter]
    talent: Blast
    weapon: greatsword
    catalyst: holy symbol

rogue:
  name: Wren
  pronoun: she
  text: A cutpurse who has never been seen leaving anywhere.
  simple10:
    race: Human
    class: Rogue
    skills: [Backstab, Stealth, Sleight of Hand, Defense Mastery, Escape Artist]
    talent: Backstab
    weapon: dagger

shaman:
  name: Ruk
  pronoun: he
  text: Asks the ground politely, the first time.
  simple10:
    race: Drudge
    class: Shaman
    skills: [Earthen Strike, Natural Remedy, Shapeshift, Animal Mastery]
    talent: Earthen Strike
    weapon: staff
    catalyst: totem

smith:
  name: Brannock
  pronoun: he
  text: Can mend anything, and improves it whether asked to or not.
  simple10:
    race: Hork
    class: Smith
    skills: [Armor Padding, Hot Irons, Rustbite, Engineering, Combat Construct]
    talent: Rustbite
    weapon: hammer

tracker:
  name: Sable
  pronoun: she
  text: Knew that you were coming two valleys ago.
  simple10:
    race: Drudge
    class: Tracker
    skills: [Marksman Shot, Trick Ammo, Hawkeye, Survival, Reflex Shot]
    talent: Marksman Shot
    weapon: bow

warrior:
  name: Gudrun
  pronoun: she
  text: Has a name for her sword, and will not tell you it.
  simple10:
    race: Human
    class: Warrior
    skills: [Great Crush, Weapon Mastery, Battleforged, Parry]
    talent: hit
    weapon: greatsword
