# No fight, and no roll that matters: papers, a password and a witness.
hero: amory
steps:
  - east
  - east
  - wear wristband
  - north
  - {do: ask ixil about salvage, expect: knows-salvage}
  - west
  - north
  - north
  - {do: say no, expect: surgeon-off}
  - north
  - take injector
  - south
  - west
  - south
  - {do: wake ferrant, expect: awake}
  - east
  - up
  - west
  - {do: hit printer, expect: has release}
  - east
  - show release to hobb
  - east
  - {do: show release to sayle, expect: has master-key}
  - take notice
  - west
  - down
  - down
  - west
  - {do: show release to bez, expect: lit}
  - east
  - north
  - north
  - north
  - north
  - {do: show release to rusk, expect: stood-down}
  - {do: use helm, answer: Claim the ship}
ending: vacant-possession
