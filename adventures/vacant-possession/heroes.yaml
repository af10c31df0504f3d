heroes:
  brandt:
    name: Oda Brandt
    pronoun: she
    text: A fighter. Six years in the Defense Force and nine in repossession, where people shoot at you for better reasons.
    d10:
      attributes: {str: 4, dex: 2, con: 3, int: 2, per: 2, cha: 2}
      skills: {Automatics: 3, Unarmed: 4, Intimidate: 4, Climbing: 3, First Aid: 2, Notice: 2, Pilot: 2}
      traits: [Firm Grip, Covering Fire, Toughness, Improved Initiative]
      weapon: smg
      armour: kevlar
      gear: [first aid kit, torch]
      credits: 60
    simple10:
      race: Hork
      class: Warrior
      skills: [Great Crush, Weapon Mastery, Battleforged, Parry]
      talent: strength
      weapon: maul
      weapon_name: door ram
      gear: [crowbar]
    skyless:
      species: Tellian
      class: Brute
      pools: {soak: 38, dash: 37, focus: 15}
      quirks: [Up Close and Dirty]
      actions: [Crush]
      weapon: maul
      armour: leather
      gear: [tonic]
  latch:
    name: Latch
    pronoun: he
    text: A sneak. Born in the ducts of Port, and still a little uneasy in any room that he has entered by the door.
    d10:
      attributes: {str: 2, dex: 4, con: 3, int: 3, per: 2, cha: 1}
      skills: {Pistols: 4, Stealth: 5, Hacking: 4, Sleight of Hand: 4, Climbing: 3}
      traits: [Sneaky, Toughness, Deft]
      weapon: pistol
      armour: kevlar
      gear: [tools, stim]
      credits: 60
    simple10:
      race: Drudge
      class: Rogue
      skills: [Backstab, Stealth, Sleight of Hand, Master Thief, Defense Mastery]
      talent: Backstab
      weapon: dagger
      gear: [lockpicks]
    skyless:
      species: Cath
      class: Scoundrel
      pools: {soak: 37, dash: 33, focus: 20}
      quirks: [Skinny]
      specializations: [Hide, Steal]
      actions: [Get Away]
      weapon: sword
      armour: leather
      gear: [tools, tonic]
  amory:
    name: Amory Dace
    pronoun: she
    text: A talker. A lawyer, until she won a case that she had been paid to lose. People hand her their keys and thank her.
    d10:
      attributes: {str: 1, dex: 3, con: 3, int: 2, per: 2, cha: 4}
      skills: {Pistols: 5, Persuade: 5, Bluff: 4, Barter: 2, Interrogate: 2, Notice: 2}
      traits: [Silver Tongue, Deft, Toughness]
      weapon: pistol
      armour: kevlar
      gear: [stim]
      credits: 150
    simple10:
      race: Human
      class: Bard
      skills: [Cheap Shot, Con Artist, Mimic Sound, Inspire, Defense Mastery]
      talent: social
      weapon: rapier
    skyless:
      species: Human
      class: Diplomat
      pools: {soak: 35, dash: 22, focus: 33}
      traits: [Smart]
      quirks: [Social Butterfly]
      anybody: Influence
      actions: [Silver Tongue, Parley]
      weapon: sword
      armour: leather
      gear: [tonic]
  teo:
    name: Teo Marsh
    pronoun: they
    text: A caster. They have a nanite gland on hire purchase, and took this job so that nobody like them would be sent to collect it.
    d10:
      attributes: {str: 1, dex: 3, con: 3, int: 2, per: 4, cha: 2}
      skills: {Nanite Usage: 5, Pistols: 5, Notice: 3, Medicine: 3, Knowledge (Science): 2, Electronics: 2}
      traits: [Nanite User, Nanite Reserves, Toughness]
      weapon: pistol
      armour: kevlar
      gear: [stim]
      credits: 60
    simple10:
      race: Aeon
      class: [Mage, Necromancer]
      skills: [Magic Bolt, Teleport, Illusion, Defense Mastery]
      talent: Magic Bolt
      weapon: staff
    skyless:
      species: Human
      class: Aeromancer
      pools: {soak: 32, dash: 25, focus: 33}
      traits: [Tough]
      anybody: Melee
      actions: [Hurl Anything, Fly]
      weapon: sword
      armour: leather
      gear: [tonic]
