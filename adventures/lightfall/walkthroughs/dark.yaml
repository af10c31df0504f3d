# Up and down the Throat until there is no time left.
steps:
  - board barge
  - north
  - south
  - north
  - south
  - north
  - {do: south, says: the barley dies}
  - north
  - {do: south, says: nobody to go back to}
  - north
ending: dark
