format: 1
title: The Examination Pie
author: Tenfold
rules: [simple10]
start: lane
pacing: false

intro: |
  To join the Worshipful Company of Thieves you must steal one pie from Mother Oakum, who has been
  baking them for the purpose for thirty years and has lost four.

  Your examiner is a jackdaw named Tuppence. "Here is how it goes," she says. "You say what you do,
  in a few plain words, and I say what happens. Type 'examine the notice'. If you are ever at a loss,
  type 'hint' or 'what can I do'. 'undo' takes anything back."

flags:
  read-notice: false
  tries: 0
  goose-gone: false
  knows-recovery: false

heroes:
  pip:
    name: Pip
    pronoun: they
    text: An apprentice thief with clean fingernails, so far.
    simple10:
      race: Human
      class: Rogue
      skills: [Backstab, Stealth, Sleight of Hand, Escape Artist, Defense Mastery]
      talent: Sleight of Hand
      weapon: dagger

rooms:
  lane:
    name: Pudding Lane
    text: Moonlight on wet cobbles. A notice is nailed to the gatepost, and north is the foot of Mother Oakum's wall.
    details:
      cobbles, moonlight, moon, gatepost, wall: None of it is on the syllabus.
    exits: {north: wall-foot}
  wall-foot:
    name: Under the Wall
    text: A garden wall, shaggy with ivy and worn smooth in places by earlier candidates.
    exits:
      south: lane
      up, north: orchard
    actions:
      go up, go north: &climb
        - if: visited orchard
          then: {go: orchard}
          else:
            - check: {skill: athletics}
              pass: [You go up the ivy like a rumour., {go: orchard}]
              fail:
                - add: {tries: 1}
                - if: tries < 2
                  then: The ivy lets go, and so do you. "A failure is only what happens next," says Tuppence. "Try again."
                  else:
                    - You fall off again, against a little door in the wall. It was not locked. "I saw nothing," says Tuppence.
                    - go: orchard
  orchard:
    name: Orchard
    text: Old apple trees stand about in their nightclothes of lichen. The cottage is north.
    details:
      trees, apples, lichen: Cookers. You can smell what becomes of them.
    exits: {south: wall-foot, north: porch}
  porch:
    name: Back Porch
    text: Boots, a bench, and a warm smell of cloves coming round the kitchen door to the north.
    details:
      boots: Enormous.
      bench: A good place to 'rest'.
    exits:
      south: orchard
      north, in: {to: kitchen, door: kitchen-door}
  kitchen:
    name: Kitchen
    text: Copper pans, a banked fire, and a stair going up to where Mother Oakum is not even pretending to be asleep.
    details:
      pans, fire, stair: She keeps a tidy crime scene.
    exits:
      south, out: {to: porch, door: kitchen-door}

things:
  jackdaw:
    name: Tuppence
    aka: [jackdaw, bird, examiner]
    in: hero
    text: A jackdaw with a tiny pencil behind what would be her ear.
    actions:
      talk: '"No conferring. But ''hint'' is allowed, and so are ''why'' and ''reference''."'
      part: {refuse: She walks back up your sleeve. "I go where you go."}
  notice:
    in: lane
    is: scenery
    text: CANDIDATES MUST SUPPLY THEIR OWN OVEN GLOVE. Underneath, someone has left one.
    after:
      examine, read: {set: {read-notice: true}}
  glove:
    name: oven glove
    in: lane
    is: wearable
    text: Quilted, with a pattern of little sacks marked SWAG.
  ivy:
    aka: [wall, garden wall]
    in: wall-foot
    is: scenery
    text: It would bear your weight, on a good day.
    actions:
      climb: *climb
  kitchen-door:
    name: kitchen door
    aka: [lock]
    is: [door, locked]
    text: A serious lock, for a pie.
    actions:
      pick lock, unlock:
        - if: kitchen-door is locked
          then:
            - check: {skill: tinker, difficulty: hard}
              pass: The lock thinks it over, and gives in.
              fail: >-
                Your pick snaps. Overhead a window opens, and a key comes down on a string, unlocks the
                door and goes up again. "She has a pie getting cold," says Tuppence. "Hard things mostly fail."
            - make: {kitchen-door: not locked}
            - reward: discovery
          else: continue
  pie:
    aka: [apple pie]
    in: kitchen
    here: On the table, under a single candle, stands the pie.
    text: Apple and clove. The word WELL? is spelt out on top in pastry.
    actions:
      take:
        - if: goose is defeated or goose-gone
          then: continue
          else: {refuse: "The goose looks at your hand, and then at you. You will have to 'attack the goose' first."}
      eat:
        - if: has pie
          then: {end: eaten}
          else: {refuse: Steal it first. There is an order to these things.}

people:
  scarecrow:
    in: orchard
    pronoun: it
    attitude: wary
    temper: reckless
    tags: [construct]
    wields: broom
    here: A scarecrow in a Company hat turns its turnip to follow you, and raises a broom.
    text: It has failed more candidates than the written paper.
    topics:
      anything else: It rustles, in a way that suggests that talking is next term.
    defeat:
      - The scarecrow props you against a tree, dusts you down and falls over, to show how it should have gone.
      - '"Losing a fight is seldom the end of a story," says Tuppence. "North."'
      - move: {scarecrow: nowhere}
      - go: porch
  goose:
    name: goose
    aka: [Bishop]
    in: kitchen
    pronoun: he
    attitude: wary
    temper: reckless
    tags: [beast]
    wields: beak
    here: Between you and the table stands a goose. His name is Bishop, and it is on a great many doctors' notes.
    text: He is a tier above you, and knows it.
    simple10: {tier: 3, hits: 5}
    defeat:
      - Bishop stands on your chest for a while. Then, honour satisfied, he goes up to bed.
      - '"Nothing in the rules says that you have to win," says Tuppence. "Take the pie."'
      - move: {goose: nowhere}
      - set: {goose-gone: true}

scenes:
  typing:
    when: in lane and read-notice
    start: >-
      "Good. Now 'take the glove'. 'inventory' shows what you carry, and 'sheet' who you are. Then go
      'north'. A single letter will do: 'n'."
  first-check:
    when: in wall-foot
    start:
      - '"When a thing might go either way, we ask a die," says Tuppence. "That is called a check."'
      - teach: checks
      - '"So ''climb the wall''. I shall roll, and you shall tell me how it went."'
      - quiz: verdict
  first-fight:
    when: in orchard
    start:
      - '"A fight is the same roll, and a dagger is a Single weapon. The scarecrow is your own tier: your equal, I am sorry to say."'
      - teach: [attacks, luck]
      - '"''attack the scarecrow'', and tell me what you need."'
      - quiz: figure
  damage:
    when: scarecrow is hostile or goose is hostile
    start:
      - '"The one roll says how hard, too, and in which direction. A low one is the other fellow hitting you."'
      - teach: damage
      - if: hero is defeated
        then: '"After any roll, ''why'' shows my working. Even that one."'
        else: '"Keep at it: ''attack'', or just ''again''. After any roll, ''why'' shows my working."'
      - quiz: [damage, harm]
  falling:
    when: scarecrow is defeated or goose is defeated or hero is defeated
    start:
      - '"Hits are only puff and bruises," says Tuppence. "Wounds are what count."'
      - teach: hurt
  getting-up:
    when: hero is defeated
    start:
      - teach: recovery
      - set: {knows-recovery: true}
  scarecrow-down:
    when: scarecrow is defeated
    start:
      - reward: discovery
      - '"That will do. We leave the helpless alone in this Company. Go ''north'' when you are ready."'
  turns:
    when: scarecrow is defeated or in porch
    start:
      - '"The Company does not fight crowds, by the way, and here is why."'
      - teach: turns
  tiers:
    when: in porch
    start:
      - '"Get your breath back if you need it: ''rest''. Now, this lock is hard, and everything has a tier."'
      - teach: difficulty
      - '"''pick the lock''. Put ''odds'' before it, or before anything, to see your chances for nothing."'
      - quiz: figure
  skills:
    when: in kitchen
    start:
      - >-
        Tuppence lowers her voice. "Plain stabbing is for soldiers. You have skills: 'abilities' lists them.
        'backstab the goose' is critical more often. Better, 'hide' first, and then any success is a critical."
      - teach: abilities
      - '"Mind his tier, and remember what a dagger does not help with. ''advise'' if you want my opinion."'
      - quiz: [figure, damage, harm]
  burnt:
    when: has pie
    start:
      - if: has glove
        then: The glove smokes gently, and has a hole in the thumb. So, now, have you.
        else: The dish is straight from the oven. You remember something about a glove.
      - if: not hero is hurt
        then: {harm: light}
      - '"Occupational. Type ''rest'', and I shall do my adding up."'
      - if: not knows-recovery
        then: {teach: recovery}
  marks:
    when: has pie
    delay: 1
    start:
      - Tuppence licks her pencil. "For getting in."
      - reward: objective
      - '"For surviving the goose."'
      - reward: objective
      - '"And for the pie."'
      - reward: adventure
      - teach: advancement
      - '"''train'' now, if you like. Then there is only the last part of the paper: dispose of the evidence. ''eat the pie''."'

quests:
  exam:
    text: Steal Mother Oakum's pie.
    done: has pie

hints:
  - when: has pie
    say: ["No evidence may be left.", "'rest' and 'train' if you wish, and then 'eat the pie'."]
  - when: in kitchen and (goose is defeated or goose-gone)
    say: ["Nothing stands between you and it.", "Type 'take the pie'."]
  - when: hero is defeated
    say: ["You are helpless, but not finished.", "Type 'recover' to get up, or 'yield' to give in."]
  - when: in kitchen
    say: ["The goose is a tier above you, so use your skills.", "'hide', then 'backstab the goose'. While it recharges, 'attack'."]
  - when: in porch and kitchen-door is locked
    say: ["You are a thief, and that is a lock.", "Type 'pick the lock'."]
  - when: in orchard and not scarecrow is defeated
    say: ["The scarecrow is here to be practised on.", "Type 'attack the scarecrow' until one of you falls, or go 'north'."]
  - when: in wall-foot
    say: ["The pie is on the other side of the wall.", "Type 'climb the wall', and again if you slip."]
  - say: ["The pie is in the cottage, to the north.", "Type 'north'."]

endings:
  eaten:
    win: true
    text: |
      It is a magnificent pie. From upstairs comes the sound of someone writing 5 on a wall.

      "Passed," says Tuppence, through a beakful of crust. "One die against a Min; tiers move the Min; your
      miss is their blow. You could sit down at any table in the land."

      Type 'reference' for the rules on one screen. The menu has a practice arena, and longer adventures.
