format: 1
title: Mandatory Induction
author: Tenfold
rules: [d10]
start: lockers
pacing: false

intro: |
  It is your first night as a security guard on Kettle Station, and there is one item in the incident
  log: CAT IN CARGO BAY. The cat belongs to the Director. The cargo bay belongs, since the software
  update, to the forklift.

  "Welcome, VALUED HIRE!" says your badge. "I am Pam, your induction. Tell me what you do, in a few
  plain words, and I will tell you what happens. Type 'examine the poster'. If you are at a loss, type
  'hint' or 'what can I do'. 'undo' takes anything back, except your signature."

flags:
  read-poster: false
  slips: 0
  on-break: false

heroes:
  okoro:
    name: Okoro
    pronoun: he
    text: Six years in the infantry, and four hours in the private sector.
    d10:
      attributes: {str: 3, dex: 3, con: 3, int: 2, per: 2, cha: 2}
      skills: {Automatics: 3, Climbing: 2, Dodge: 2, First Aid: 3, Repair: 2, Melee Weapons: 2}
      traits: [Toughness]
      weapon: rifle
      armour: kevlar
      gear: [first aid kit]

rooms:
  lockers:
    name: Locker Room
    text: Forty lockers, a poster, and a smell of other people's noodles. A corridor leads north.
    details:
      lockers, noodles, corridor: Yours has the last guard's name on it, crossed out in a hurry.
    exits: {north: shaft}
  shaft:
    name: Lift Shaft
    text: The lift is a premium feature. A greasy cable goes up to the next deck.
    details:
      lift: Your plan does not include it.
    exits:
      south: lockers
      up: canteen
    actions:
      go up: &climb
        - if: visited canteen
          then: {go: canteen}
          else:
            - check: {skill: athletics, about: [climbing]}
              pass: ['Hand over hand, you rise through the company.', {go: canteen}]
              fail:
                - add: {slips: 1}
                - if: slips < 2
                  then: You slide gently back to where you began. "A learning opportunity!" says Pam. "Try again."
                  else:
                    - '"You have qualified for a free trial of the lift," says Pam. It plays a tune.'
                    - go: canteen
  canteen:
    name: Canteen
    text: Tables bolted down in rows, all of them very, very clean. The cargo deck is north.
    details:
      tables: You can see your face in them, and some of the floor.
    exits: {down: shaft, north: airlock}
  airlock:
    name: Cargo Lock
    text: A hatch to the north, with its wiring hanging out. Behind it something large is reversing, and saying so.
    exits:
      south: canteen
      north, in: {to: bay, door: hatch}
  bay:
    name: Cargo Bay
    text: Crates have been stacked to the roof, in order of colour.
    details:
      crates: Good cover, if you 'take cover'.
    tags: [cover]
    exits:
      south, out: {to: airlock, door: hatch}

things:
  badge:
    name: Pam
    aka: [badge]
    in: hero
    text: A plastic badge with a smile printed on it.
    actions:
      talk: '"Your question is important to us! Try ''hint'', ''why'' or ''reference''."'
      part: {refuse: '"Badges must be worn at all times!"'}
  poster:
    in: lockers
    is: scenery
    text: THIS STATION HAS GONE 0 DAYS WITHOUT A FORKLIFT. Someone has left a tin of sardines on top of the frame.
    after:
      examine, read: {set: {read-poster: true}}
  sardines:
    name: tin of sardines
    aka: [tin, sardines, fish]
    in: lockers
    text: Contains no more than the legal minimum of sardine.
  cable:
    aka: [shaft]
    in: shaft
    is: scenery
    text: A moderate climb.
    actions:
      climb: *climb
  hatch:
    aka: [wiring, lock, door]
    is: [door, locked]
    text: Red wire, blue wire, and a wire that is only there for the look of the thing.
    actions:
      fix, unlock, pick lock, ability repair:
        - if: hatch is locked
          then:
            - check: {skill: tinker, difficulty: hard, about: [repair]}
              pass: You twist two wires together, and the bolts draw back.
              fail: There is a bang, and the bolts draw back. "That will come out of your wages!" says Pam.
            - make: {hatch: not locked}
            - reward: discovery
          else: continue
  cat:
    aka: [Dividend]
    in: bay
    here: The Director's cat, Dividend, has been filed on a shelf under Orange.
    text: She does not feel that she needs rescuing.
    actions:
      take:
        - if: forklift is defeated or on-break
          then: continue
          else: {refuse: "The forklift swings across to guard its stock. You will have to 'shoot the forklift' first."}
      part: {refuse: She has decided to stay where she is.}
  clock:
    name: time clock
    in: nowhere
    is: fixed
    here: A time clock has unfolded from the wall.
    text: It rounds down.
    actions:
      push, use, attack, touch: {end: hired}

people:
  scrubber:
    name: floor scrubber
    aka: [drone, robot]
    in: canteen
    pronoun: it
    grade: minion
    attitude: wary
    temper: reckless
    tags: [construct]
    wields: mop
    here: A floor scrubber has identified you as a stain.
    text: Knee high, and entirely sincere.
    d10: {hp: 16, attributes: {dex: 2}, armour: 1}
    defeat:
      - You come round polished. The scrubber has moved on to other things. "Losing is part of your journey!" says Pam.
      - move: {scrubber: nowhere}
  forklift:
    in: bay
    pronoun: it
    attitude: wary
    temper: reckless
    tags: [construct, large]
    wields: fork
    here: The forklift turns its one yellow eye on you, and wonders where you go.
    text: It has had enough of being told where to put things.
    d10: {hp: 26, attributes: {str: 3, dex: 1}, armour: 2}
    topics:
      anything else: '"THIS VEHICLE IS REVERSING," it says, coming forward.'
    defeat:
      - You come round on a shelf, under Beige. The forklift has plugged itself in for its statutory break.
      - set: {on-break: true}
      - make: {forklift: neutral}

scenes:
  typing:
    when: in lockers and read-poster
    start: >-
      "Super! Now 'take the sardines'. 'inventory' shows what you carry, and 'sheet' shows your attributes
      and skills. Then go 'north', or just 'n'."
  first-check:
    when: in shaft
    start:
      - '"When a thing might go either way, we hold a performance review! It is called a check."'
      - teach: checks
      - '"''climb the cable''. I will roll, and you add it up."'
      - quiz: figure
  first-fight:
    when: in canteen
    start:
      - '"Module two: conflict resolution! Shooting is a check too, with DEX and your Automatics skill."'
      - teach: [turns, attacks]
      - '"''shoot the scrubber'', and tell me whether you hit. If it swings first, dodge or not, as you like."'
      - quiz: verdict
  damage:
    when: scrubber is hostile or forklift is hostile
    start:
      - '"We reward exceeding expectations! The better the roll, the worse the damage."'
      - teach: damage
      - '"Keep going: ''shoot'', or just ''again''. After any roll, ''why'' shows the working."'
      - quiz: [damage, harm]
  hurt:
    when: scrubber is defeated or hero is hurt or forklift is defeated
    start:
      - '"I am required to tell you that the same can happen to employees."'
      - teach: hurt
  difficulty:
    when: in airlock
    start:
      - '"This hatch is a stretch goal! That means hard."'
      - teach: [difficulty, luck]
      - '"''repair the hatch''. Put ''odds'' before it, or before anything, to see your chances free of charge."'
      - quiz: verdict
  abilities:
    when: in bay
    start:
      - '"The forklift is armoured, so you are authorised to use more ammunition! ''fire a burst at the forklift''."'
      - teach: abilities
      - '"It hits hard, so think about dodging. ''advise'' if you want my opinion. Then ''take the cat''."'
      - quiz: [figure, damage, harm]
  scratched:
    when: has cat
    start:
      - if: has sardines
        then: Dividend accepts the sardines, and goes through your hand to get them.
        else: Dividend searches you for sardines, and lodges a complaint.
      - if: not hero is hurt
        then: {harm: light}
      - '"Workplace injuries must be treated! Type ''first aid''."'
      - teach: recovery
      - move: {clock: bay}
      - quiz: verdict
  advancement:
    when: has cat
    delay: 1
    start:
      - reward: adventure
      - teach: advancement
      - >-
        "Development happens in your own time! 'keep hero' saves you, and 'tenfold hero advance' spends your XP
        between adventures."
      - '"That completes your induction! ''push the time clock'' to end your shift."'

quests:
  incident:
    text: Rescue the Director's cat.
    done: has cat

hints:
  - when: has cat and in bay
    say: ["All that is left is to clock off.", "Type 'push the time clock'. 'first aid' is on your own time."]
  - when: has cat
    say: ["You have not clocked off.", "Go back to the cargo bay, and 'push the time clock'."]
  - when: hero is defeated
    say: ["You are down, but nothing here will kill you.", "Type 'yield', and the story goes on."]
  - when: in bay and (forklift is defeated or on-break)
    say: ["Remember the incident log.", "Type 'take the cat'."]
  - when: in bay
    say: ["Bursts get more past armour.", "Type 'fire a burst at the forklift' until it stops, and 'reload' if you must."]
  - when: in airlock and hatch is locked
    say: ["The wiring is hanging out.", "Type 'repair the hatch'."]
  - when: in canteen and scrubber is in canteen and not scrubber is defeated
    say: ["The scrubber is good practice.", "Type 'shoot the scrubber' until it stops, or go 'north'."]
  - when: in shaft
    say: ["The cargo deck is above you.", "Type 'climb the cable', and again if you slip."]
  - say: ["The cargo bay is further on.", "Type 'north'."]

endings:
  hired:
    win: true
    text: |
      The clock stamps your card. Dividend goes to sleep on your rifle.

      "One die, plus attribute, plus skill," says Pam. "Two actions a turn, and the more you beat the target by,
      the better. You could sit down at any table in the Cluster! Please rate this induction from five to five."

      Type 'reference' for the rules on one screen. The menu has a practice arena, and longer adventures.
