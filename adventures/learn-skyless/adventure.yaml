format: 1
title: Tickets, Please
author: Tenfold
rules: [skyless]
start: platform
pacing: false

intro: |
  There is no sky in Geondia, only more ceiling, and the Deep Line runs under all of it. You are a
  courier, and tonight's parcel is the head of an Android ticket inspector. It came off on a sharp bend.
  The rest of him has carried on working.

  "Pell," says the head, from your satchel. "You tell me what you do, in a few plain words, and I tell
  you what comes of it. Type 'examine the timetable'. If you are at a loss, type 'hint' or 'what can I
  do'. 'undo' takes anything back, which is more than the railway does."

flags:
  read-timetable: false
  slips: 0
  run-down: false

heroes:
  marl:
    name: Marl
    pronoun: she
    text: A Koira courier who has never lost a parcel, though she has had to argue with several.
    skyless:
      species: Koira
      class: Blademaster
      pools: {soak: 30, dash: 35, focus: 25}
      actions: [Blade Flurry, Charge]
      weapon: sword
      armour: leather
      gear: [healer's kit]

rooms:
  platform:
    name: Lantern Halt
    text: One bench, one lamp full of glow-worms, and a timetable. The line runs north into the dark.
    details:
      bench, lamp, worms, glow-worms, line: Railway property, all of it, down to the worms.
    exits: {north: viaduct}
  viaduct:
    name: Broken Viaduct
    text: The rails leap a chasm, but the walkway does not. There is a gap in it as long as a dining table.
    details:
      rails, chasm, walkway: A long way down, someone has thoughtfully strung a net.
    exits:
      south: platform
      north: cutting
    actions:
      go north, jump: &jump
        - if: visited cutting
          then: {go: cutting}
          else:
            - check: {skill: athletics}
              pass: ['You land running. "Mind the gap," says Pell, a little late.', {go: cutting}]
              fail:
                - add: {slips: 1}
                - if: slips < 2
                  then: >-
                    You drop into the lost-property net, among the umbrellas, and climb back. "Points spent
                    are spent, pass or fail," says Pell. "Again?"
                  else:
                    - The net again. This time you notice that its other ladder goes up the far side.
                    - go: cutting
  cutting:
    name: Mushroom Cutting
    text: Pale caps the size of cartwheels lean over the track, which goes on north.
    details:
      caps, mushrooms, track: They were cleared last week.
    exits: {south: viaduct, north: barrier}
  barrier:
    name: Ticket Barrier
    text: An iron gate shuts off the terminus to the north. Its lock is a brass puzzle of fares and zones.
    exits:
      south: cutting
      north, in: {to: terminus, door: gate}
  terminus:
    name: Terminus
    text: A vault of sooty glass with rock behind it, built by someone who had heard of daylight.
    details:
      vault, glass, rock: On a clear day you can see the rock.
    exits:
      south, out: {to: barrier, door: gate}

things:
  head:
    name: Mr Pell
    aka: [pell, head, parcel]
    in: hero
    text: A brass head with a moustache of fine wire, and the cap still on.
    actions:
      talk: '"Enquiries are at the other window. Try ''hint'', ''why'' or ''reference''."'
      part: &restore
        - if: in terminus and (body is defeated or run-down)
          then: {end: whole}
          else: {refuse: '"I am to be delivered to my body, and not before it has stopped swinging."'}
      fix, use: *restore
  timetable:
    in: platform
    is: scenery
    text: Every train is marked DELAYED (INSPECTOR). A biscuit has been left on the ledge for stranded passengers.
    after:
      examine, read: {set: {read-timetable: true}}
  biscuit:
    in: platform
    is: edible
    text: Railway issue. It could stop a bullet, and looks as though it has.
  gap:
    in: viaduct
    is: scenery
    text: Moderate, as gaps go.
    actions:
      jump, climb, enter: *jump
  gate:
    aka: [lock, puzzle, iron gate]
    is: [door, locked]
    text: It wants the cheapest return fare for two adults and a goat.
    actions:
      pick lock, unlock:
        - if: gate is locked
          then:
            - check: {skill: tinker, difficulty: hard}
              pass: The goat, you realise, travels as luggage. The lock clicks.
              fail: The dials spin back. Pell sighs, and says "Staff" in a carrying voice. The lock clicks.
            - make: {gate: not locked}
            - reward: discovery
          else: continue

people:
  crab:
    name: tunnel crab
    in: cutting
    pronoun: it
    grade: minion
    attitude: wary
    temper: reckless
    tags: [beast]
    wields: claw
    here: A tunnel crab squats on the line, wearing a signal lamp for a shell.
    text: It has no ticket.
    skyless: {soak: 14, damage: 4, armour: 1, dash: 0}
    defeat:
      - The crab goes through your pockets, finds nothing that it can wear, and leaves. "Losing is only a delay," says Pell.
      - move: {crab: nowhere}
  body:
    name: body
    aka: [inspector, figure]
    in: terminus
    pronoun: it
    attitude: wary
    temper: reckless
    tags: [construct]
    wields: ticket punch
    here: A headless figure in a splendid coat is punching holes in everything that it can reach.
    text: It cannot see your ticket, and so you do not have one.
    skyless: {soak: 24, damage: 6, armour: 2}
    topics:
      anything else: '"It can''t hear you," says Pell. "I have the ears."'
    defeat:
      - It punches a neat hole in your collar, stamps your forehead VOID, and runs down with a long sigh.
      - set: {run-down: true}

scenes:
  typing:
    when: in platform and read-timetable
    start: >-
      "Quite. Now 'take the biscuit'. 'inventory' shows what you carry, and 'sheet' shows your three pools
      of points: Soak, Dash and Focus. Then go 'north', or just 'n'."
  first-check:
    when: in viaduct
    start:
      - '"When a thing might go either way, the dice decide," says Pell. "That is a check, and this one is Moderate."'
      - teach: [checks, difficulty]
      - '"''jump the gap''. You will be offered a boost; say ''no'' for now, and tell me how it went."'
      - quiz: verdict
  first-fight:
    when: in cutting
    start:
      - '"Fare dodger," says Pell. "Hitting it is a check like any other."'
      - teach: [attacks, damage]
      - '"''attack the crab'', until it sees reason. If it hits, you may Parry; say ''no'' once, for science. After any roll, ''why'' shows the working."'
      - quiz: [damage, harm]
  turns:
    when: crab is hostile or body is hostile
    start:
      - teach: turns
  hurt:
    when: crab is defeated or hero is hurt or body is hostile
    start:
      - '"Soak is how much you can shrug off. It is what comes after Soak that goes in the accident book."'
      - teach: hurt
  crab-down:
    when: crab is defeated
    start:
      - teach: recovery
      - '"So a point that you save is a point wasted. ''north'', please."'
  boosting:
    when: in barrier
    start:
      - '"Hard, that lock. But down here nobody trusts to luck. We buy it."'
      - teach: luck
      - >-
        "'odds pick the lock' shows the prices, and costs nothing. Then try 'spend 20 focus to pick the lock', or
        any sum that you like."
      - quiz: figure
  tending:
    when: in barrier and gate is not locked
    start:
      - The gate takes its fare, which is a piece of your thumb.
      - harm: light
      - '"Soak comes back after a fight, but you are just before one. ''tend my wounds'', and then ''north''."'
      - quiz: verdict
  abilities:
    when: in terminus
    start:
      - >-
        "There I am. Oh dear. You had better be a Blademaster about it: 'abilities' lists your tricks. 'flurry the
        body' cannot miss, and when it hits back, you can Parry. They draw on the same Dash, so choose."
      - teach: abilities
      - '"''advise'' if you want my opinion. Do try to spare the coat."'
      - quiz: [damage, harm]
  advancement:
    when: body is defeated or run-down
    start:
      - if: not crab is defeated
        then: {teach: recovery}
      - reward: adventure
      - teach: advancement
      - '"''train'' now, if you like. And then, if it is no trouble, ''give the head to the body''."'

quests:
  delivery:
    text: Bring Mr Pell to the rest of Mr Pell, and make it keep still.
    done: body is defeated or run-down

hints:
  - when: in terminus and (body is defeated or run-down)
    say: ["The parcel has not been delivered yet.", "Type 'give the head to the body'."]
  - when: hero is defeated
    say: ["You are Incapacitated, but nobody here will kill you.", "Type 'yield', and the story goes on."]
  - when: in terminus
    say: ["Your Dash refills afterwards, so spend it.", "'flurry the body' while your Dash lasts, and then 'attack'."]
  - when: in barrier and gate is locked
    say: ["Focus can make a hard check an easy one.", "Type 'spend 20 focus to pick the lock'."]
  - when: in cutting and crab is in cutting and not crab is defeated
    say: ["The crab is good practice.", "Type 'attack the crab' until it stops, or go 'north'."]
  - when: in viaduct
    say: ["The way north is over the gap.", "Type 'jump the gap', and again if you fall."]
  - say: ["The terminus is at the north end of the line.", "Type 'north'."]

endings:
  whole:
    win: true
    text: |
      The head goes on with a click. Mr Pell gets up, straightens the coat, and looks round at several
      thousand holes.

      "Roll low," he says. "Buy what you cannot leave to chance, and spend it all, for it comes back. You
      could sit down at any table in Geondia." He holds out his hand. "Ticket, please."

      Type 'reference' for the rules on one screen. The menu has a practice arena, and longer adventures.
