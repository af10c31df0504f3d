# A ready-made hero for each class.

blademaster:
  name: Ilsa Varn
  pronoun: she
  text: A duellist who has never needed to finish a sentence.
  skyless:
    species: Human
    class: Blademaster
    pools: {soak: 35, dash: 35, focus: 20}
    raised: {dash: 3}
    traits: [Quick]
    quirks: [Up Close and Dirty]
    anybody: Melee
    actions: [Blade Flurry, Charge]
    languages: [Pelargon, Koira]
    weapon: sword
    armour: leather
    gear: [tonic, lantern]

bodyguard:
  name: Brannoch Hale
  pronoun: he
  text: Has stood between someone and harm for twenty years.
  skyless:
    species: Koira
    class: Bodyguard
    pools: {soak: 40, dash: 30, focus: 20}
    raised: {soak: 3}
    specializations: [Melee]
    actions: [Resolve]
    languages: [Pelargon, Koira]
    weapon: mace
    armour: heavy
    gear: [tonic, lantern]

healer:
  name: Oomli
  pronoun: they
  text: A gentle Mykos who hums while the stitches go in.
  skyless:
    species: Mykos
    class: Healer
    pools: {soak: 32, dash: 20, focus: 38}
    raised: {focus: 3}
    quirks: [Optimist]
    specializations: [Tend]
    actions: [Healing Circle]
    languages: [Pelargon, Mykoi]
    weapon: pistol
    armour: leather
    gear: [healer's kit, antidote, lantern]

pyromancer:
  name: Zikka Flint
  pronoun: she
  text: A Skaly chemist, banned from three laboratories.
  skyless:
    species: Skaly
    class: Pyromancer
    pools: {soak: 33, dash: 20, focus: 37}
    raised: {focus: 3}
    quirks: [Geek]
    actions: [Spontaneous Combustion, Hurl Flame]
    languages: [Pelargon, Skaly]
    weapon: pistol
    armour: leather
    gear: [tonic, rope]

geomancer:
  name: Old Gabbro
  pronoun: he
  text: A Tellian who takes his time, and other people's footing.
  skyless:
    species: Tellian
    class: Geomancer
    pools: {soak: 30, dash: 20, focus: 40}
    raised: {focus: 3}
    actions: [Earthquake]
    languages: [Pelargon, Tellian]
    weapon: mace
    armour: leather
    gear: [tonic, lantern]

maleficus:
  name: Sessith
  pronoun: she
  text: An Ophidian officer whose grudges ripen slowly.
  skyless:
    species: Ophidian
    class: Maleficus
    pools: {soak: 37, dash: 18, focus: 35}
    raised: {focus: 3}
    traits: [Officer]
    quirks: [Skinny]
    actions: [Venom, Phantom Pain]
    languages: [Pelargon, Ophidian]
    weapon: sword
    armour: leather
    gear: [tonic, antidote]

marksman:
  name: Whitlow
  pronoun: he
  text: A Mort who has never been seen by anything that he shot.
  skyless:
    species: Mort
    class: Marksman
    pools: {soak: 35, dash: 38, focus: 17}
    raised: {dash: 3}
    quirks: [The Sniper's Eye]
    specializations: [Shoot]
    actions: [Sure Shot]
    languages: [Pelargon, Mort]
    weapon: rifle
    armour: leather
    gear: [tonic, dagger]

gunslinger:
  name: Calla Dray
  pronoun: she
  text: Quick with a pistol, and quicker to leave.
  skyless:
    species: Human
    class: Gunslinger
    pools: {soak: 30, dash: 38, focus: 22}
    raised: {dash: 3}
    traits: [Tough]
    anybody: Shoot
    actions: [Point Blank]
    languages: [Pelargon, Cath]
    weapon: pistol
    armour: leather
    gear: [tonic, grenade, lantern]

scoundrel:
  name: Pim Softfoot
  pronoun: he
  text: A Cath who was somewhere else at the time.
  skyless:
    species: Cath
    class: Scoundrel
    pools: {soak: 37, dash: 33, focus: 20}
    raised: {dash: 3}
    quirks: [Skinny, Kleptomaniac]
    specializations: [Hide, Steal]
    actions: [Get Away]
    languages: [Pelargon, Cath]
    weapon: pistol
    armour: leather
    gear: [dagger, tools, rope, lantern]

brute:
  name: Grosha
  pronoun: she
  text: A Koira docker who settles arguments with a maul.
  skyless:
    species: Koira
    class: Brute
    pools: {soak: 35, dash: 40, focus: 15}
    raised: {soak: 3}
    quirks: [Up Close and Dirty]
    actions: [Crush]
    languages: [Pelargon, Koira]
    weapon: maul
    armour: leather
    gear: [tonic, lantern]

jockey:
  name: Tam Rattle
  pronoun: he
  text: Has crashed everything once, and nothing twice.
  skyless:
    species: Human
    class: Jockey
    pools: {soak: 32, dash: 36, focus: 22}
    raised: {dash: 3}
    traits: [Tough]
    quirks: [Child of the Modern Age, Whacky Repairs]
    anybody: Shoot
    specializations: [Ride/Pilot, Tinker]
    actions: [Push the Limits]
    languages: [Pelargon, Machine Cant]
    weapon: pistol
    armour: leather
    gear: [tools, tonic, lantern]

navigator:
  name: Mirren Longtail
  pronoun: she
  text: A Cath pilot who carries every chart behind her eyes.
  skyless:
    species: Cath
    class: Navigator
    pools: {soak: 37, dash: 23, focus: 30}
    raised: {focus: 3}
    quirks: [Paranoid]
    specializations: [Survive]
    actions: [Maps Memorized]
    languages: [Pelargon, Cath]
    weapon: pistol
    armour: leather
    gear: [rope, lantern, rations, rations, tonic]

diplomat:
  name: Auberon Quill
  pronoun: he
  text: Carries a pistol, and considers drawing it a failure.
  skyless:
    species: Human
    class: Diplomat
    pools: {soak: 35, dash: 22, focus: 33}
    raised: {focus: 3}
    traits: [Smart]
    quirks: [Social Butterfly, Linguist]
    anybody: Influence
    actions: [Silver Tongue, Parley]
    languages: [Pelargon, Cath, Koira, Skaly, Ophidian]
    weapon: pistol
    armour: leather
    gear: [tonic, lantern]

field-researcher:
  name: Doctor Nettle
  pronoun: she
  text: A Skaly antiquarian with a trowel and no sense of danger.
  skyless:
    species: Skaly
    class: Field Researcher
    pools: {soak: 38, dash: 25, focus: 27}
    raised: {focus: 3}
    quirks: [Geek]
    specializations: [Science]
    actions: [That Belongs in a Museum]
    languages: [Pelargon, Ancient]
    weapon: pistol
    armour: leather
    gear: [tools, rope, lantern, tonic]

operative:
  name: Sable
  pronoun: they
  text: You have met them before, as someone else.
  skyless:
    species: Human
    class: Operative
    pools: {soak: 33, dash: 27, focus: 30}
    raised: {focus: 3}
    traits: [Tough]
    quirks: [Paranoid]
    anybody: Shoot
    specializations: [Perceive, Influence]
    actions: [Eye for the Detail]
    languages: [Pelargon, Koira]
    weapon: pistol
    armour: leather
    gear: [disguise kit, dagger, lantern, tonic]

weird-scientist:
  name: Unit Nine
  pronoun: it
  text: An Android that improves things, whether or not they were broken.
  skyless:
    species: Android
    class: Weird Scientist
    pools: {soak: 37, dash: 20, focus: 33}
    raised: {focus: 3}
    quirks: [Geek]
    anybody: Tinker
    actions: [Maniacal Cackle, For Science!]
    languages: [Pelargon, Machine Cant]
    weapon: pistol
    armour: leather
    gear: [tools, grenade, lantern]

aeromancer:
  name: Issa Skylark
  pronoun: she
  text: Was told that there is no sky, and took it personally.
  skyless:
    species: Human
    class: Aeromancer
    pools: {soak: 32, dash: 25, focus: 33}
    raised: {focus: 3}
    traits: [Tough]
    quirks: [Optimist]
    anybody: Shoot
    actions: [Hurl Anything, Fly]
    languages: [Pelargon, Mort]
    weapon: pistol
    armour: leather
    gear: [tonic, lantern]

aquamancer:
  name: Ulusk
  pronoun: he
  text: An Ophidian worker who brings his own river.
  skyless:
    species: Ophidian
    class: Aquamancer
    pools: {soak: 32, dash: 26, focus: 32}
    raised: {focus: 3}
    traits: [Worker]
    actions: [Create Icy Object, Blizzard/Fog]
    languages: [Pelargon, Ophidian]
    weapon: sword
    armour: leather
    gear: [tonic, rope]
