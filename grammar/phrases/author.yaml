# The wording of the commands for authors. world.yaml explains the layout.

aside:
  recorded: "Wrote this game so far, as a walkthrough, to {path}."
