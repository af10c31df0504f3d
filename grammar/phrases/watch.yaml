# What is said when an adventure has been edited under a game. world.yaml explains the layout.

aside:
  save_lost: "The adventure no longer has {names}; play goes on without."
  save_reset: "The adventure has changed the kind of value in {names}, so what was saved there is lost."
  save_shortened: "Undo now stops short of the start, since earlier turns used something that the adventure no longer has."
