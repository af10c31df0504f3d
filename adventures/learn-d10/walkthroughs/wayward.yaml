# Reads nothing, wanders back, and leaves the scrubber alone.
steps:
  - {do: drop the badge, status: refused}
  - north
  - {do: up, dice: lucky}
  - down
  - {do: up, expect: in canteen}
  - north
  - {do: north, status: refused}
  - {do: hint, says: wiring}
  - unlock the hatch
  - north
  - {do: take the cat, status: refused}
  - {do: shoot the forklift in the head, dice: lucky, until: forklift is defeated}
  - take the cat
  - south
  - {do: hint, says: clocked off}
  - north
  - punch the clock
ending: hired
