# By the back ways: the chute, the tree and the battery.
hero: latch
steps:
  - east
  - east
  - north
  - {do: up, dice: lucky}
  - west
  - west
  - north
  - open drawer
  - read letter
  - {do: ask nightlight about the letter, expect: confessed}
  - south
  - east
  - east
  - north
  - {do: climb tree, dice: lucky}
  - {do: open safe, answer: Hack, dice: lucky, expect: has master-key}
  - west
  - north
  - {do: say good morning, expect: has ledger}
  - south
  - down
  - down
  - north
  - {do: sneak past sentry, dice: lucky}
  - {do: start reactor, dice: lucky, expect: lit}
  - north
  - north
  - {do: pull battery, dice: lucky, expect: stripped}
  - show ledger to rusk
  - {do: use helm, answer: Broadcast}
ending: public-record
