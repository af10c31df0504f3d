"""State, dice, events and abilities: what every ruleset stands on. Imports nothing else of ours."""
