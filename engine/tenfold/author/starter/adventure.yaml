# yaml-language-server: $schema=tenfold.schema.json
# The line above lets your editor complete and check this file as you type.
# A line that starts with # is a comment. Indent with spaces, never tabs.

title: Starter
intro: The miller's cat has been shut in the old mill since Tuesday, and the miller has a bad knee.
start: lane                  # the id of the first room

# Flags remember what has happened. Each starts with the value given here.
flags:
  coaxed: false

rooms:
  lane:                      # the id, by which the rest of this file knows the room
    name: Mill Lane          # what the player sees
    text: The lane ends at the mill, to the north. A flowerpot stands by the step.
    details:                 # scenery that can be examined, with its names
      step: Worn to a dish.
      mill: It has not turned in years.
    exits:
      north: {to: mill-floor, door: mill-door}

  mill-floor:
    name: Mill Floor
    text: Everything is grey with old flour. A ladder leads up.
    details:
      flour: Small paw prints cross it.
      ladder: It is missing some rungs.
    exits:                   # exits are one-way, so give the way back too
      south: {to: lane, door: mill-door}
      up: loft

  loft:
    name: Loft
    text: One rafter crosses the loft, well above your head.
    details:
      rafter: You could climb it.
    exits:
      down: mill-floor
    actions:                 # scripts for verbs
      climb:
        - check: {skill: athletics, difficulty: easy}    # rolls the dice, under any ruleset
          pass: You swing up, admire the view, and drop down again. The cat is unimpressed.
          fail: You slide off in a cloud of flour.

things:
  flowerpot:
    in: lane
    is: scenery
    aka: pot
    text: It sits a little crooked, as if something were under it.
    actions:
      search, look under, take, push:
        - if: iron-key is hidden
          then: {reveal: iron-key}
          else: Only woodlice.
  iron-key: {in: lane, is: hidden, text: Cold and heavy.}
  mill-door: {is: [door, locked], key: iron-key, text: Stout and weathered.}
  sardine: {in: hero, text: The miller said that you would need it.}
  cat:
    in: loft
    text: She looks hungry.
    here: A cat glares down at you.
    actions:
      give sardine, show sardine:
        - She comes down, eats it whole, and decides that you will do.
        - move: {sardine: nowhere}
        - set: {coaxed: true}
      take:
        - if: coaxed
          then: continue     # go on to what "take" usually does
          else: {refuse: She backs out of reach. Perhaps food would tempt her.}

people:
  miller:
    in: lane
    pronoun: he
    attitude: friendly
    text: He is floury and worried.
    topics:                  # for "ask miller about key"
      key, door: '"Try under the flowerpot."'
      cat: '"She would do anything for a sardine."'
  rat:
    in: mill-floor
    pronoun: it
    grade: minion            # minion, standard, veteran, elite or boss
    attitude: wary           # make it hostile, and it attacks on sight
    tags: beast
    text: It has grown very large on flour.

# The story ends as soon as one of these holds.
endings:
  rescued:
    when: has cat and in lane
    win: true
    text: The cat walks home ahead of the miller, as though it had all been her idea.
