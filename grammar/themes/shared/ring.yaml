# Where a hero tries each grade of foe, so that a generated adventure can be scaled to them.
title: The Ring
start: ring
rooms:
  ring: {}
people:
  foe: {in: ring, attitude: wary, temper: reckless, defeat: {end: lost}}
endings:
  won: {when: foe is defeated, win: true, text: Won.}
  lost: {text: Lost.}
