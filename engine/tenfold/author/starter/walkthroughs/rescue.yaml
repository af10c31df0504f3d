# "tenfold test" types these commands under every ruleset, and tells you if the story no longer goes this way.
steps:
  - {do: north, status: refused, says: locked}
  - look under flowerpot
  - take key
  - unlock door with key
  - north
  - up
  - {do: take cat, status: refused}
  - {do: give sardine to cat, expect: coaxed}
  - take cat
  - down
  - south
ending: rescued
