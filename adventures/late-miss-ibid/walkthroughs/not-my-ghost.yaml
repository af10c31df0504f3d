# Straight out again.
hero: tuppence
steps:
  - {do: board cart, answer: Go alone}
ending: walked
