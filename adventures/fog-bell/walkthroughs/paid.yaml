# In by the cave, and out with the money.
steps:
  - west
  - take lantern
  - light lantern
  - east
  - north
  - east
  - take tally book
  - north
  - up
  - up
  - up
  - {do: show tally book to brack, expect: brack-turned}
  - {do: up, says: fifty crowns}
  - take purse
ending: paid
