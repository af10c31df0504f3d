# Reads nothing, wanders back, and leaves the crab alone.
steps:
  - eat the biscuit
  - {do: drop the head, status: refused}
  - north
  - {do: north, dice: lucky}
  - south
  - {do: north, expect: in cutting}
  - north
  - {do: north, status: refused}
  - {do: hint, says: Focus}
  - unlock the gate
  - north
  - {do: give the head to the body, status: refused}
  - {do: attack the body, dice: lucky, until: body is defeated}
  - put the head on the body
ending: whole
