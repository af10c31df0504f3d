# Does as Pam says, and gets every exercise right.
steps:
  - {do: examine the poster, says: take the sardines}
  - take the sardines
  - {do: north, says: "The rule: checks"}
  - {do: climb the cable, dice: 6, answer: "11", says: Right}
  - {do: shoot the scrubber, dice: [9, 2, 5], answer: "yes", says: "The rule: damage"}
  - {do: shoot the scrubber, dice: [8, 1, 1], answer: "6", says: Right}
  - {do: why, says: recoil}
  - {do: shoot the scrubber, dice: lucky, until: scrubber is defeated}
  - {do: north, says: "The rule: difficulty"}
  - {do: odds repair the hatch, says: 30%}
  - {do: repair the hatch, dice: 8, answer: "yes", says: Right}
  - {do: north, says: "The rule: abilities"}
  - {do: fire a burst at the forklift, dice: [9, 2, 5], answer: ["12", "8"], says: Right}
  - {do: advise, says: forklift}
  - {do: fire a burst at the forklift, dice: lucky, until: forklift is defeated}
  - {do: take the cat, says: "The rule: recovery"}
  - {do: first aid, dice: 5, answer: "yes", says: "The rule: advancement"}
  - push the time clock
ending: hired
