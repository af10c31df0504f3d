# The sleepers, the one who can be woken, and the surgeon who stands before the pharmacy.
rooms:
  rotunda:
    name: Rotunda
    tags: [indoors, blugoss]
    text: |
      The hub of the ship. A dry fountain stands under a wall of donors' names, and a spiral stair goes up to the top deck and down to
      the engines. Cold air slides along the floor from the ward, to the west. The theatre is north, the day room east and Triage south.
    lore: The Director crosses here twice a day. For nine years she has gone round the east side of the fountain.
    details:
      fountain: A bronze nurse pours nothing over a bronze soldier. Somebody has had the coins.
      wall, names, donors: All ten corporations, in order of generosity. Six of them also made the ammunition.
      spiral stair, stair, stairs, floor, air: Carpet going up, and bare steel going down.
    exits: {south: triage, west: ward, north: theatre, east: dayroom, up: lobby, down: pumps}
  ward:
    name: Cold Ward
    aka: [ward]
    tags: [indoors, dim, blugoss]
    text: |
      Pods, in tiers, curving up out of sight with the hull. Each has a green lamp, a chart, and a face behind the frost. A stool stands
      in the aisle with a book on it. The night desk is north, and the rotunda east.
    lore: Nobody has died in this room for eleven years. Nobody has done anything else, either.
    details:
      green lamp, lamps, lamp: Green, says the label, means READY.
      chart, charts: NOT YET FIT TO WAKE, with last night's date and a small, round signature. They all say that.
      stool, aisle, book: A sea story. The marker is four pages from the end.
    exits: {east: rotunda, north: night-desk}
    enter:
      - if: not seen-sleepers
        then:
          - if: (nightlight is here and nightlight is not defeated) or has night-lamp
            then: |
              "Three hundred and twelve," says Nightlight. "You have seen them for yourself, so now I may discuss it. They are what was left of the
              Battle of the Shoals, and they are all alive."

              You are holding their engine under your arm.

              "It can go back in at the emergency helm, right aft. But the reactor will have to be relit, and the helm needs the master's key, and
              the Director has that. I am sorry to ask. I know that you only came for the one thing."
            else: |
              A board by the door says IN TONIGHT: 312. They are all alive, and you are holding their engine under your arm.

              Under it is a card in small, round writing. "If I am not with you: the governor can go back in at the emergency helm, right aft. The
              reactor must be relit, and the Director has the master's key. I am sorry to ask."
          - set: {seen-sleepers: true}
    actions:
      sing, shout: It goes a long way up, and nobody stirs. Nightlight has tried that.
  night-desk:
    name: Night Desk
    tags: [indoors]
    text: |
      A glass booth with a view of the ward. The desk has been sawn down to suit someone waist high, and has one drawer. On the wall is a
      rota. The ward is south, and a scrub passage runs east to the theatre.
    lore: Five weeks ago somebody sat here all night in front of one sheet of paper, with their lamp turned low.
    details:
      booth, glass, passage: Very clean. There is a mug, kept for visitors.
      rota, wall: One name, in every square, to the end of the century.
      mug: WORLD'S BEST APPLIANCE.
    exits: {south: ward, east: theatre}
  theatre:
    name: Operating Theatre
    aka: [theater, theatre]
    tags: [indoors, bright, blugoss]
    zones: [doors, table]
    text: |
      White tile, and a table under a great lamp. A rail in the ceiling runs from the table to the pharmacy hatch, in the north wall, and
      ends at a fuse box. The rotunda is south, and the night desk west.
    lore: It saved four thousand lives in this room, and then they stopped bringing it any.
    details:
      tile, tiles, great lamp, lamp, rail, ceiling, wall: Scrubbed until the pattern has gone.
      table: The straps have been laid open, invitingly.
      pharmacy hatch, hatch, straps: POST-OPERATIVE PATIENTS ONLY.
    exits:
      south: rotunda
      west: night-desk
      north:
        to: pharmacy
        if: surgeon-off or surgeon is defeated or hero is hidden
        else: |
          The surgeon slides along its rail, and hangs in your way. "Drugs are for afterwards. Do you consent?" You could answer it, or duck past,
          or go for the fuse box.
    hears:
      i do not consent, do not consent, i don't consent, no consent, i refuse, no: {run: refuse-surgery}
      i consent, yes: {run: accept-surgery}
    actions:
      "no, refuse, withhold": {run: refuse-surgery}
      "yes, lie down, consent": {run: accept-surgery}
      sneak past:
        - if: surgeon-off
          then: {refuse: It is not stopping you.}
        - check: {skill: stealth, difficulty: moderate}
          pass:
            - You keep to the one place where it cannot see, which is directly behind the lamp. It is still asking the room as you go through.
            - go: pharmacy
          fail:
            - '"The patient is confused," says the surgeon. "Consent is implied."'
            - make: {surgeon: hostile}
  pharmacy:
    name: Pharmacy
    tags: [indoors, blugoss]
    text: |
      Shelves built for a war, with almost nothing on them. At the back is a pallet of empty cartons. The theatre is south.
    lore: The Reveille was delivered, signed for and sold on, all in one afternoon. A nurse hid one.
    details:
      shelves, shelf: Labels for everything that can happen to a person.
      pallet, cartons, carton: REVEILLE, 312 DOSES. The delivery date is nine years ago. Somebody once meant to wake them all.
    exits: {"south, out": theatre}
  dayroom:
    name: Day Room
    tags: [indoors]
    text: |
      Armchairs face a dead screen, ready for convalescents. A banner says WELCOME BACK, and a jigsaw is laid out on a table. The mouth of the
      linen chute goes down. The garden is north, and the rotunda west.
    lore: The staff put up the banner on the day that the last patient was mended. The memo came that evening.
    details:
      armchairs, chairs, chair, screen: Still in their plastic.
      banner: The tape has been renewed many times, low down, by somebody standing on a chair.
      linen chute, chute, mouth: It is a good deal easier in this direction.
    exits: {west: rotunda, north: garden, down: laundry}
    actions:
      finish: {run: last-piece}
  garden:
    name: Recovery Garden
    aka: [garden]
    tags: [indoors, natural]
    text: |
      Under a glass dome, a fig tree that was meant to be pruned has had eleven years to itself. It has lifted the path, eaten a bench, and
      put one long branch over a balcony on the deck above. The day room is south.
    lore: The Director leaves her balcony open. It is the only thing aboard that she likes the smell of.
    details:
      dome, glass: Full of planet. The light is the colour of tea.
      path, bench: IN MEMORY OF, says the bench, and the rest is tree.
      balcony: There is a light on, and a shredder running.
    exits:
      south: dayroom
      up: {to: office, tags: [climb]}
    actions:
      go up, climb:
        - check: {skill: athletics, difficulty: moderate, about: [climb]}
          pass: It is a generous tree. You step over the rail without disturbing a leaf, and haul up anybody who is with you.
          fail:
            - The ship lurches, and you finish the climb through a pane of glass. The shredder covers the noise.
            - harm: light
        - go: office
      ability lighten, ability fly, ability teleport: [You go up through the leaves with no more fuss than a moth., {go: office}]

things:
  sleepers:
    aka: [pods, tiers, patients, faces, face, frost, soldiers, glass, hull, everyone]
    in: ward
    is: [scenery, plural]
    tags: [essential]
    text: Both uniforms, shelved together. You look for the wounds, and find only old, neat scars.
    actions:
      wake, open, inject, aid, switch off:
        - if: awake
          then: {refuse: "The rest must wait for the engines, and for a doctor."}
          else: {refuse: "There is charge enough to wake only one, and the woman in the first pod is nearest the surface."}
      knock, touch, talk, ask, tell: Your hand leaves a clear patch in the frost. Behind it somebody of about twenty goes on waiting.
      break, attack: {refuse: There are people in them.}
  jigsaw:
    aka: [puzzle, piece, last piece, table, gap]
    in: dayroom
    is: [scenery]
    text: A harbour. It is finished but for one piece, which has been left beside the gap for somebody else to have the pleasure.
    actions:
      use, take, fix, put in, put on, push: {run: last-piece}
  pod:
    name: first pod
    aka: [pod, bed, bed one, pod one, ferrant, sergeant, sergeant ferrant, woman, sleeper, woman's chart]
    in: ward
    is: [fixed]
    tags: [electronic, machine, essential]
    here:
      - if: awake
        then: The floor round the first pod is wet, and has bare footprints in it.
        else: In the first pod, a grey-haired woman is frowning as though she could hear all this.
    text:
      - FERRANT, M., SERGEANT, 9TH BOARDING. Under next of kin, it says "my idiots".
      - if: not awake
        then: There is charge enough to wake this one. It has a port for an injector; without one, it would take a medic or a caster.
    lore: She held a hatch for nineteen minutes so that a corporal named Rusk could get the others out.
    actions:
      open, wake, inject, use, switch on, switch off, pick lock, aid, use dose, use spare-dose, put in dose, put in spare-dose:
        - if: awake
          then: {refuse: The rest must wait for the engines.}
        - if: has dose or has spare-dose
          then:
            - The injector sighs into the port, and the frost runs.
            - if: has dose
              then: {move: {dose: nowhere}}
              else: {move: {spare-dose: nowhere}}
            - set: {awake: true}
          else:
            - check: {skill: heal, difficulty: hard}
              retry: never
              pass: ["You bring her up by hand, a degree at a time, counting the pulse aloud.", {set: {awake: true}}]
              fail: Her pulse stumbles, and you put the cold back quickly. It will have to be Reveille. There is some in the pharmacy, and the Kite in the laundry sells it.
      ability spark, ability knit, ability electrify, ability heal, ability mend:
        - if: awake
          then: {refuse: The rest must wait for the engines.}
        - You send the nanites in through the port, find her heart, and knock.
        - set: {awake: true}
      break, attack: {refuse: There is somebody in it.}
      talk, ask, tell, order, knock: The frown deepens. You would have to wake her.
  drawer:
    aka: [desk]
    in: night-desk
    is: [container, closed, scenery]
    text: The one drawer has no lock. Nobody has ever been curious.
  letter:
    aka: [reply, envelope]
    in: drawer
    tags: [writing, essential]
    text: |
      From the Coalition Office of Audit. "Dear A Friend, thank you for your letter. We take billing irregularities seriously, and will inspect
      the patients in person on the 14th. As a courtesy we have informed Blugoss and its suppliers." The 14th is tomorrow.
    actions:
      read, examine, take:
        - if: not read-letter
          then:
            - set: {read-letter: true}
            - note: An auditor is due tomorrow, because somebody wrote a letter. Ask Nightlight about it.
        - continue
  white-coat:
    name: white coat
    aka: [coat]
    in: night-desk
    is: [wearable]
    here: A white coat hangs on the door.
    text: SISTER ABARA. There is a knitting needle in the pocket. Machines aboard will take you for staff.
  fuse-box:
    name: fuse box
    aka: [fuse, fuses, box]
    in: theatre
    is: [scenery]
    tags: [electronic, machine]
    text: Six fuses, one for each arm.
    actions:
      pick lock, use, open, pull, break, switch off, tamper:
        - if: surgeon-off
          then: {refuse: It has been through enough.}
        - check: {skill: tinker, difficulty: moderate}
          pass: [You pull them in order. It counts backward from ten and gets to seven., {run: surgeon-done}, {run: surgeon-calm}]
          fail:
            - You pull the one for its bedside manner.
            - make: {surgeon: hostile}
      ability spark, ability magic bolt, ability electrify: [All six fuses go at once. The surgeon hangs like washing., {run: surgeon-done}, {run: surgeon-calm}]
  dose:
    name: injector
    aka: [injector, reveille, dose, drug]
    in: pharmacy
    here: One injector of Reveille has been taped under a shelf, low down.
    text: It ends cold sleep. Side effects include finding out what year it is.
    actions:
      drink, eat: {refuse: You have seldom been more awake.}
  ward-stim:
    name: stim
    in: pharmacy
    text: Out of date, like the war.
  ward-kit:
    name: first aid kit
    in: pharmacy
    text: Each dressing has its price printed on it.
  tree:
    name: fig tree
    aka: [tree, branch, leaves]
    in: garden
    is: [scenery]
    tags: [plant, climb, wooden]
    text: As good as a staircase, most of the way.
  fig:
    aka: [figs, fruit]
    in: garden
    is: [edible]
    here: One fig is ripe.
    text: The only thing on this ship that has been allowed to finish.
    after:
      eat: [It is absurdly good., {heal: light}]

people:
  surgeon:
    aka: [autosurgeon, arms, machine, doctor]
    pronoun: it
    in: theatre
    zone: table
    grade: veteran
    attitude: wary
    temper: reckless
    wields: bone saw
    tags: [machine, construct, unliving, droid]
    d10: {hp: 30, armour: 1, firewall: 3, attributes: {str: 2}, skills: {Melee Weapons: 3}, weapon: {name: bone saw, skill: Melee Weapons, damage: 2}}
    here:
      - if: surgeon-off
        then: The surgeon hangs in the corner with its arms folded.
        else: The surgeon hangs from the rail, all six arms gloved. "Hop up," it says. "Do you consent?"
    text: A chandelier of knives, with a beautiful voice.
    wants: One more operation. Anything. A mole.
    lies: It says that you will not feel a thing.
    greeting: It looks you over with real tenderness, stopping at the gall bladder.
    topics:
      consent, operation, surgery: '"I need only a yes. I am bound to accept a no, but I have never understood one."'
      the patients, sleepers, ward: '"I finished them. Every one, perfect. I keep asking how they are getting on."'
      Reveille, pharmacy, drugs: '"Through there. For afterwards."'
      anything else: '"That could come out."'
    actions:
      persuade, deceive, show white-coat:
        - if: surgeon-off
          then: {refuse: It is not stopping you.}
        - if: has white-coat
          then: ['"Sister! I did not see the coat. Do go through."', {run: surgeon-done}, {run: surgeon-calm}]
          else:
            - check: {skill: persuade, difficulty: moderate}
              pass: [You ask for a second opinion. It goes away to have one., {run: surgeon-done}, {run: surgeon-calm}]
              fail: '"I hear that you are anxious. But is it a yes, or a no?"'
    moves:
      - warn: The surgeon lowers a rubber mask, hissing. "Deep breaths."
        every: 3
        do:
          - check: {skill: athletics, difficulty: moderate}
            pass: You duck, and it anaesthetises the table.
            fail: [The room goes soft. When it comes back you have some new stitches., {harm: light}]
    phases:
      - start: '"Complications," says the surgeon happily, and unfolds the arms that it keeps for bone.'
    defeat:
      - You wake in the pharmacy, rested, and lighter by an appendix. It has taken rather a long time.
      - run: surgeon-done
      - run: surgeon-calm
      - heal: grave
      - add: {fall: 1}
      - go: pharmacy
  ferrant:
    name: Sergeant Ferrant
    aka: [ferrant, sergeant, maud, woman]
    pronoun: she
    grade: standard
    attitude: loyal
    temper: protective
    wields: drip stand
    tags: [essential]
    d10: {skills: {Melee Weapons: 3}, weapon: {name: drip stand, skill: Melee Weapons, damage: 1}}
    here: Sergeant Ferrant stands at ease, in a paper gown.
    text: Fifty, or sixty-one. She wears a paper gown as if it had been issued, and carries a drip stand at the port.
    wants: To call the roll, and have everybody answer.
    greeting:
      - if: stood-down
        then: '"He has got fat," says Ferrant, and blows her nose on the gown.'
        else: '"Report," says Ferrant.'
    topics:
      the war, Shoals, battle: '"It was about some rocks. Who got them?" You tell her that it is still before the courts. She nods for some time.'
      yourself, Ferrant, family, daughter, years: '"I have a girl of eight," she says, and does the sum, and does not say anything else.'
      Rusk, Danny, corporal, captain, mercenary, talk to him:
        - if: stood-down
          then: '"He will do. He wants feeding, and telling."'
          else:
            - if: met-rusk
              then: '"He wants to believe it. Show him something in writing, or have a go at persuading him, and I will do the rest."'
              else: '"Danny Rusk? Big lad. Cried at the dentist. If he is on this ship, you get me in front of him, and bring something he can read. He never would take a thing on trust."'
      the patients, sleepers, ward, enemy: '"Half of them were shooting at me. Still, eleven years in the same bedroom. They are all mine now."'
      salvage, notice, claim, ship: '"Own it? I never owned a thing that I could not carry." She looks at the walls. "It would want painting."'
      Blugoss, Connasin, Sayle, Director, Lacey: '"I should like five minutes. I would settle for a court."'
      Nightlight, book, story: '"I know that voice. It stopped four pages from the end, and I have been lying there wondering."'
      what to do, plan, help, next, falling, ship is falling, save, reactor, key, helm: '"Reactor, key, helm. Then shouting."'
      anything else: '"After my time."'
    actions:
      talk, ask, tell, order, show: [{run: sergeant-is-up}, continue]
      give bear: [{run: sergeant-is-up}, "She listens to what it has to say, and pulls its head off."]

scenes:
  reveille:
    when: awake
    start:
      - move: {ferrant: ward}
      - make: {ferrant: following}
      - |
        The lid lifts. The woman coughs up a pint of blue, and looks at the tiers, the dust and you.
      - if: (nightlight is here and nightlight is not defeated) or has night-lamp
        then: '"Good morning," says Nightlight. It has to have two tries at it.'
      - |
        "How long?" You tell her. "And how long have we got?" You tell her that too. Sergeant Ferrant pulls the drip out of her arm, and
        hefts the stand. "Right," she says. "I'll be upset later."
      - reward: objective
  sergeant-lost:
    when: ferrant is dead
    start:
      - make: {ferrant: not following}
      - move: {ferrant: nowhere}
      - if: nightlight is here and nightlight is not defeated
        then: '"Not on my shift," says Nightlight. It has her on a trolley and back in the cold at a speed that you did not know it had.'
        else: A tag in her gown begins to chirp. A crash trolley comes for her by itself, and takes her back to the cold.
      - She can be mended again, but not tonight.
  sergeant-down:
    when: ferrant is defeated and ferrant is not dead
    start: Sergeant Ferrant is out cold. She can speak for nobody until a rest, or first aid, has brought her round.
  friend-found-out:
    when: read-letter and not confessed and nightlight is here and nightlight is not defeated
    start: Nightlight has turned its lamp to the wall. It looks like somebody waiting to be asked about a letter.

scripts:
  sergeant-is-up:
    - if: ferrant is defeated
      then: {refuse: She is out cold. A rest would bring her round; so might first aid if she is wounded.}
  surgeon-done: {set: {surgeon-off: true}}
  surgeon-calm: {make: {surgeon: neutral}}
  refuse-surgery:
    - if: surgeon-off
      then: '"You have made that clear."'
      else:
        - All six arms sink. "That is your right," says the surgeon, and goes and hangs in the corner.
        - run: surgeon-done
        - run: surgeon-calm
  accept-surgery:
    - if: surgeon-off or surgeon is defeated
      then: The moment has passed.
      else:
        - It is over in nine seconds, and it is beautiful work. You are shown your appendix. "Thank you," whispers the surgeon, and lets you by.
        - harm: heavy
        - run: surgeon-done
        - run: surgeon-calm
  last-piece:
    - You pick up the last piece. It is a bit of sky. Then you think of who it is being kept for, and put it back exactly where it was.
