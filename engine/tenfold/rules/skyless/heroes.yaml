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
