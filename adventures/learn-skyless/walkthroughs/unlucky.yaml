# Fails every roll, and still delivers.
steps:
  - north
  - {do: jump the gap, dice: 90, answer: ["no", "yes"], says: Not quite}
  - {do: jump the gap, dice: 90, answer: ["no", "no"], expect: in cutting}
  - {do: attack the crab, dice: unlucky, until: hero is defeated}
  - {do: hint, says: Incapacitated}
  - {do: yield, says: delay}
  - north
  - {do: pick the lock, dice: 99, expect: gate is not locked}
  - north
  - {do: attack the body, dice: unlucky, until: hero is defeated}
  - {do: yield, expect: run-down, says: "The rule: advancement"}
  - give the head to the body
ending: whole
