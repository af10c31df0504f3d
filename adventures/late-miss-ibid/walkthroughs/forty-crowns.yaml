# The job as advertised.
hero: gneiss
steps:
  - north
  - north
  - up
  - west
  - {do: break door, expect: linen-door is open}
  - west
  - {do: use jar on ghost, answer: Trap her}
  - east
  - east
  - down
  - {do: give jar to pounce, answer: Hand her over}
ending: paid
