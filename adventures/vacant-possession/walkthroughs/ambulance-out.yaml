steps:
  - east
  - north
  - west
  - {do: enter ambulance, answer: Fly away}
ending: ambulance-out
