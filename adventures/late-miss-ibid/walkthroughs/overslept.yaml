# The clock runs out.
hero: gneiss
steps:
  - north
  - north
  - up
  - east
  - {do: lie on bed, answer: Doze, until: night >= 7}
  - {do: lie on bed, answer: Doze}
ending: sold
