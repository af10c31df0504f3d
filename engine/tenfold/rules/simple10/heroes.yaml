# A ready-made hero of each class.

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
