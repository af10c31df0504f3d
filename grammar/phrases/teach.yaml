# The wording of lessons, hints, tips and advice.

question:
  ask_verdict: "Work it out: {text}"
  ask_figure: "Work it out: {text} Type a number."

good:
  quiz_right: "Right. {text}"

bad:
  quiz_wrong: "The answer is {right}. {text} You will get another go."

aside:
  quiz_shown: "The answer is {right}. {text}"
  tip: "Tip: {text}"
  tips_on: Tips are on. Each is shown once.
  tips_off: Tips are off, in every adventure, until you type 'tips on'.
