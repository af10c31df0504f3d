# The wording of lessons, hints, tips and advice.

question:
  ask_verdict: "Work it out: {text}"
  ask_figure: "Work it out: {text} Type a number."

prose:
  hint: "Hint {number} of {most}: {text} ('hint' again for more.)"
  last_hint: "Hint {number} of {most}: {text}"
  no_hint: "I can't see the way from here. Try 'journal' for your goals, 'map' for where you have not been, and 'what can I do'."

good:
  quiz_right: "Right. {text}"

bad:
  quiz_wrong: "Not quite: the answer is {right}. {text} You will get another go."

aside:
  quiz_shown: "The answer is {right}. {text}"
  first_tip: "Tip: {text} ('why' explains any roll; 'tips off' ends these.)"
  tip: "Tip: {text}"
  tips_on: Tips are on. Each is shown once; 'tips off' ends them.
  tips_off: Tips are off, in every adventure, until you type 'tips on'.

refusal:
  nothing_to_explain: "Nothing has been rolled or refused yet. After a roll, 'why' shows the working."
  no_odds: "Put 'odds' before something that your hero might do: 'odds attack the guard', 'odds climb the wall'."
  odds_which: "That could mean any of {things}. Ask again, and say which."
  odds_incomplete: "The odds of '{text}' what? Ask again, with the whole command."
  odds_misspelt: "Did you mean 'odds {text}'?"
