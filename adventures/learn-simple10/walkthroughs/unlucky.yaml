# Fails every roll, and still passes.
steps:
  - north
  - {do: climb the wall, dice: 2, answer: "yes", says: Not quite}
  - {do: climb the wall, dice: 1, answer: "no", expect: in orchard}
  - {do: attack the scarecrow, dice: 1, answer: "6", says: "The rule: recovery", expect: hero is defeated}
  - {do: hint, says: helpless}
  - {do: recover, dice: 3}
  - {do: yield, expect: in porch, says: "The rule: turns"}
  - {do: pick the lock, dice: 2, expect: kitchen-door is not locked}
  - north
  - {do: backstab the goose, dice: 1}
  - {do: yield, expect: goose-gone}
  - take the pie
  - {do: rest, says: "The rule: advancement"}
  - eat the pie
ending: eaten
