# Does as Mr Pell says, and gets every exercise right.
steps:
  - {do: examine the timetable, says: take the biscuit}
  - take the biscuit
  - {do: north, says: "The rule: checks"}
  - {do: jump the gap, dice: 30, answer: ["no", "yes"], says: Right}
  - {do: attack the crab, dice: [9, 2, 20, 30], answer: ["5", "no", "3"], says: Right}
  - {do: why, says: armour}
  - {do: attack the crab, dice: lucky, until: crab is defeated}
  - {do: north, says: "The rule: luck"}
  - {do: odds pick the lock, says: 20 Focus for 60%}
  - {do: spend 20 focus to pick the lock, dice: 60, answer: "60", says: Right}
  - {do: tend my wounds, dice: 50, answer: "yes", says: regain 4 Soak}
  - {do: north, says: "The rule: abilities"}
  - {do: flurry the body, dice: [9, 2, 20], answer: ["7", "yes"], says: Right}
  - {do: advise, says: Because}
  - {do: flurry the body, dice: lucky, until: body is defeated}
  - {do: train, answer: Melee}
  - give the head to the body
ending: whole
