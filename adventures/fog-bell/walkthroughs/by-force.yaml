# Through the door, and then through Brack.
hero: odo
steps:
  - north
  - north
  - {do: pick lock, dice: unlucky, expect: tower-door is locked}
  - {do: pick lock, dice: lucky, expect: tower-door is not locked}
  - north
  - take skillet
  - up
  - {do: attack brack, dice: lucky, until: brack is defeated}
  - up
  - {do: ring bell, dice: {simple10: 10, skyless: 1}, says: The skillet}
ending: home
