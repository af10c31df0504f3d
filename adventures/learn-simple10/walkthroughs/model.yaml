# Does as Tuppence says, and gets every exercise right.
steps:
  - {do: examine the notice, says: take the glove}
  - take the glove
  - {do: north, says: "The rule: checks"}
  - {do: climb the wall, dice: 7, answer: "yes", says: Right}
  - {do: attack the scarecrow, dice: 6, answer: "5", says: "The rule: damage"}
  - {do: attack, dice: 4, answer: "2", says: Right}
  - {do: why, says: Single}
  - {do: attack, dice: 9, answer: "4", says: "The rule: hurt", expect: scarecrow is defeated}
  - north
  - rest
  - {do: odds pick the lock, says: 30%}
  - {do: pick the lock, dice: 8, answer: "8", says: Right}
  - {do: north, says: "The rule: abilities"}
  - {do: advise, says: goose}
  - {do: hide, dice: 8, answer: "7", says: Right}
  - {do: backstab the goose, dice: 7, answer: "5", expect: goose is defeated}
  - {do: take the pie, says: "The rule: recovery"}
  - {do: rest, says: rise to tier 3}
  - {do: train, answer: ["1", "1"]}
  - eat the pie
ending: eaten
