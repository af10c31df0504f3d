# Commands for learning the game. everyday.yaml explains the fields.

why:
  meta: true
  say: ["why not?", why is|was that, "why did|do|can't|cant|couldn't i TEXT", "explain the|that|my? last? roll", explain]
odds:
  meta: true
  say:
    - "odds|chances|chance of|for|to|on|if_i|that_i? TEXT?"
    - "what are the|my odds|chances of|for|to|on|if_i|that_i? TEXT?"
options:
  meta: true
  say: ["what can i do|try|type here|now|next?", what are my options|choices, choices]
advise:
  meta: true
  say: ["advise me?", advice|tactics, what would you do]
hint:
  meta: true
  say: ["hint|hints|clue|stuck", "give me? a|another hint|clue", another|next hint, "i'm|im|i_am|am stuck"]
tips:
  meta: true
  say: ["tips TEXT?"]
reference:
  meta: true
  say: ["quick? reference|ref", cheat_sheet|cheatsheet|crib]
rewind:
  meta: true
  risky: true
  say: [rewind]
