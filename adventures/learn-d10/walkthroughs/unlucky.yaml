# Fails every roll, and is hired anyway.
steps:
  - north
  - {do: climb the cable, dice: 2, answer: "2", says: Not quite}
  - {do: climb the cable, dice: 1, expect: in canteen}
  - {do: punch the scrubber, dice: unlucky, until: hero is defeated}
  - {do: hint, says: down}
  - {do: yield, says: polished}
  - north
  - {do: repair the hatch, dice: 1, expect: hatch is not locked}
  - north
  - {do: punch the forklift, dice: unlucky, until: hero is defeated}
  - {do: yield, expect: on-break}
  - take the cat
  - {do: hint, says: clock}
  - wait
  - push the time clock
ending: hired
