# Reads nothing, wanders back, and slips past the scarecrow.
steps:
  - {do: drop tuppence, status: refused}
  - talk to tuppence
  - north
  - {do: up, dice: lucky}
  - south
  - {do: north, expect: in orchard}
  - north
  - {do: north, status: refused}
  - {do: hint, says: lock}
  - {do: unlock the door, dice: unlucky}
  - north
  - {do: eat the pie, status: refused, says: goose}
  - {do: attack the goose, dice: lucky, until: goose is defeated}
  - take the pie
  - {do: eat the pie}
ending: eaten
