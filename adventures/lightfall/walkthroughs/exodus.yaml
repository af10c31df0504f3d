# By stealth, leaving the gate shut.
hero: nine-tenths
steps:
  - south
  - west
  - take jar
  - east
  - north
  - board barge
  - north
  - {do: sneak past sergeant, dice: lucky, expect: chain-down}
  - east
  - take ledger
  - west
  - board barge
  - north
  - down
  - east
  - {do: sneak past great crab, dice: lucky, expect: has notebook}
  - west
  - board barge
  - north
  - {do: sneak past skirl, dice: lucky, expect: mort-leave}
  - {do: north, expect: trailed}
  - north
  - {do: sneak past usher, dice: lucky, expect: admitted}
  - north
  - {do: up, dice: lucky, expect: in camp}
  - north
  - show ledger to bosun
  - {do: sneak past strake, dice: lucky, expect: cable-cut}
  - {do: open jar, dice: lucky, expect: strake-gone}
  - east
  - down
  - board barge
  - west
  - south
  - east
  - {do: talk to reeve, answer: 1}
ending: exodus
