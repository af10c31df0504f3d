# Outside: the way in, the way out, and the Drudges who have the gloves.
rooms:
  gate:
    name: The Front Gate
    aka: [gate, lane]
    tags: [outdoors, settlement]
    text: |
      Two gateposts, each topped with a stone book. Between them the drive runs north to Margin House, which is tall,
      thin and dark, but for one bluish window on the first floor. A carrier's cart waits in the lane, its horse asleep
      between the shafts.
    lore: Every evening for sixty years, someone in a hat came as far as this gate, looked down the lane, and went back in.
    details:
      gateposts, gatepost, posts, gate, stone book, books: One book is open and one is shut. The open one says CONTINUED ON NEXT POST.
      drive, driveway: Gravel, raked into ruled lines. It goes north.
      house, Margin House: Three floors and a dome. It looks as if it had been shelved between two larger houses, since borrowed.
      window, bluish window, light, glow: The light goes to and fro, to and fro. Ghosts are said to walk, but this one is pacing.
      lane, road: It goes to the town one way, and to everywhere else the other.
      carrier, driver, tarpaulin: A pair of boots under a tarpaulin. He leaves whenever somebody gets in.
      notice, notice of sale: '"…BY ORDER OF THE EXEC", and then tooth marks.'
    exits:
      north, in: drive
      south: {else: "The town is that way, and so are the people to whom you owe forty crowns. If you mean to go for good, board the cart."}

  drive:
    name: The Gravel Sweep
    aka: [drive, sweep]
    tags: [outdoors, settlement, stony]
    text: |
      Furniture stands about on the gravel in the moonlight, like guests after a fire. Every piece wears a yellow ticket.
      Steps go up to the front door, north. An arch leads west to the stable yard, a path east to the garden, and the gate is south.
    lore: The auctioneer's vans were ordered three weeks ago, which was twelve days before there was any call for them.
    details:
      furniture, chairs, chair, sofa, piece: Nine chairs and a sofa, as good as new. She kept books on them.
      steps, doorstep: Five of them, going up north to the door. They are to be sold as a set.
      yellow ticket, tickets, ticket: Lot 88, a chair. Lot 89, a chair. Lot 90, the doorstep.
      gravel: Lot 91.
      moon, moonlight, sky: Nearly full, and so far without a ticket.
      house: It leans over you, like someone reading over your shoulder.
      front door, door, knocker: Propped open with a thesaurus. Also wedged, jammed and chocked.
      arch, path: There is firelight through the arch, and a smell of damp fur. The path smells of box hedge.
    exits:
      north, in, up: hall
      west: yard
      east: garden
      south: gate
    actions:
      knock: The door is open already. "If you are a bidder, six o'clock," calls a voice. "If you are the ghost person, wipe your feet."

  garden:
    name: The Alphabetical Garden
    aka: [garden]
    tags: [outdoors, natural]
    text: |
      The beds run from aconite to zinnia, whatever the plants may feel about it. A washing line is strung between the
      pear and the quince. Ivy climbs the house, all the way to the roof. The conservatory is north, and the drive is west.
    lore: Nine days ago a doctor stood under this line, took the pulse of a wet glove, and shook his head.
    details:
      beds, bed, plants, flowers, aconite, zinnia, hedge, box: The mint has got as far as P, and is being spoken to.
      washing line, line, pegs, wreath: |
        Five pegs, with a black ribbon tied to each. This is where she was found: hat, coat and gloves, quite empty, and
        beautifully clean.
      pear, quince, trees, tree: Next-door neighbours for forty years, with nothing in common but the alphabet.
      house, wall, roof, conservatory: Glass below, brick above, and at the very top a dome with smoke coming out of it.
    exits:
      north, in: conservatory
      west: drive
    actions:
      ability commune: Nobody has died in this garden but the occasional slug. The slugs are sure of it.
      go up: &ivy
        - check: {skill: athletics, difficulty: moderate, about: [climb]}
          pass: You go up past three floors of bookshelves, and over the gutter.
          fail:
            - At the second floor the ivy lets go of the house. You swing, meet a drainpipe with your face, and finish the climb on that.
            - harm: light
        - go: roof

  yard:
    name: The Stable Yard
    aka: [yard, stables]
    tags: [outdoors, settlement, stony]
    zones: [arch, brazier]
    text: |
      Cobbles, a pump, and a brazier with three bedrolls round it. The stable clock looks down from its turret. The kitchen
      door is north and the laundry northwest, a coal chute goes down, and the arch leads back east.
    lore: Eight nights running the trail has led from these gloves to the linen room, and the old Drudge has told nobody why it puzzles her.
    details:
      pot: The pot has been licked so often that it is getting thin.
      cobbles, arch, stable, stables, door, kitchen door: Swept. The stables are full of atlases.
      pump, water: It gives a cough, and a cupful.
      brazier, fire, bedrolls, bedroll, biscuit: Three beds, one pot, and in the pot one biscuit, being made to last.
      stable clock, clock, turret: It has struck {night} of the eight hours between ten and the sale.
      coal chute, chute: Black, steep and about your width.
      mounting block, block: Three stone steps up to no horse.
    exits:
      east: drive
      north: kitchen
      northwest: laundry
      down: coal-hole

things:
  horse:
    in: gate
    is: [scenery]
    aka: [shafts]
    tags: [bulky]
    text: He knows the way to the coast so well that he does it without waking.
    actions:
      touch, hug: He leans on you, still asleep, until you have to stop.
      wake, talk, knock: One ear turns toward you, takes a message, and turns back.
      climb, board, enter: {refuse: He comes with a cart. You could board that.}

  ivy:
    in: garden
    is: [scenery]
    aka: [creeper, vine, drainpipe]
    tags: [climb, plant]
    text: As thick as your wrist, and filed under I only by a great effort of training. It would bear you to the roof.
    actions:
      climb: *ivy

  cart:
    name: carrier's cart
    aka: [cart, wagon]
    in: gate
    is: [scenery]
    tags: [wooden, bulky]
    text: The night cart to the coast, with room for three on the sacks. It goes when you board it, and it does not come back.
    actions:
      enter, board, climb, sit, use:
        - choose:
            Stay, and see the night out: You take your foot off the step. The horse sleeps on.
            Whistle for Miss Ibid, and take her to see the sea:
              - if: dressed and kett-told and not jarred
                then: {end: abroad}
            Go alone, and give up the job (this ends the story): {end: walked}

  gloves:
    name: grey gloves
    aka: [gloves, clothes, glove, pair of gloves, lot 3]
    in: yard
    is: [plural]
    tags: [essential, out-of-reach]
    here: A pair of grey gloves is laid out on the mounting block, for sniffing.
    text: Grey kid, with ink on the right forefinger. They have kept the shape of someone marking her place.
    lore: Whoever wore these is not dead. They are still faintly trying to turn a page.
    actions:
      wear: {refuse: It would be like putting on somebody's hands.}
      take:
        - if: not gloves is in yard or haunch-won or haunch is defeated or haunch is friendly
          then: continue
        - if: haunch is hostile
          then: {refuse: "Not with Mother Haunch standing over them, showing all her teeth."}
        - if: hero is hidden
          then:
            - You come at them from downwind, a finger's length at a time. Not a nose twitches.
            - move: {gloves: hero}
          else:
            - check: {skill: sleight, difficulty: hard, about: [loot]}
              pass:
                - You warm your hands at the brazier, remark on the cold, and stroll away with two more hands than you came with.
                - move: {gloves: hero}
              fail:
                - |
                  You have them, and then something has you, by the ankle. "Thief!" it says, with its mouth full.
                  You could run, or fight, or try to explain.
                - move: {gloves: hero}
                - make: {haunch: hostile}
                - make: {snap: hostile}
                - make: {snuffle: hostile}

people:
  haunch:
    name: Mother Haunch
    aka: [Haunch, drudge, drudges, mother, tracker, old drudge, pack, shawl]
    pronoun: she
    in: yard
    zone: brazier
    grade: standard
    attitude: wary
    temper: protective
    faction: pack
    wields: ladle
    simple10: {race: Drudge, hits: 4, weapon: club}
    here:
      - if: haunch-won
        then: Mother Haunch sits with her back to the mounting block, pointedly smelling the other way.
        else: Mother Haunch, a grey-muzzled Drudge in a shawl, sits by the brazier with one eye open.
    text: The best nose in three counties, hired to track the ghost. She has the look of a craftswoman who has been told to do it wrong.
    wants: A square meal for her pups, and for somebody to ask her professional opinion.
    lies: She tells Pounce that the trail is cold. It is as warm as toast.
    greeting:
      - if: haunch-won
        then: '"Pull up a cobble," says Mother Haunch.'
        else: '"I know what you had for breakfast," says Mother Haunch, "and that it was yesterday. What do you want?"'
    topics:
      the gloves:
        - if: haunch-won
          then: '"What gloves? I''m looking at the pump."'
          else: |
            "Signed for. They stay on that block until I'm paid, or fed, or somebody gives me a reason. I'm open to being persuaded.
            I'm not open to being robbed."
      the hat, coat: '"Same lady. Same ink. And no more dead than I am, if anybody was to ask."'
      the ghost, Ibid, scent, trail, smell, opinion, nose, hunt, hunting, tracking:
        - if: met
          then: |
            "You've been near it. Ink, lavender and mortification." She leans closer. "If you know something about whether she's
            alive, you tell me so."
          else: |
            "Forty years I've tracked, and dead has a smell. That thing upstairs smells embarrassed."
      alive, Ibid is alive, Ibid is not dead, living, not dead, truth, undressed:
        - if: met
          then: {run: haunch-learns}
      Pounce, pay, money, wages: |
        "Payment on completion. He smells of hair oil and other people's ink."
      pups, Snap, Snuffle, food, ham, hungry: |
        "Snap's the one biting you and Snuffle's the one about to. They're good boys. They're just mostly stomach."
      the cellar, cocoons, urns: |
        "There's something under that laundry smells like warm toffee and beetles. Eleven of it. Not my job, so I've not said."
      herself, yourself, Drudges, pack: '"Tracker, widow, mother of nine. These are the two that nobody would take."'
      anything else: She sniffs the question, and leaves it where it is.
    actions:
      give ham, show ham, throw ham, throw at ham:
        - |
          There is a short brown blur, and the ham is a bone. Mother Haunch watches her sons lie down, round at last. "That's
          guest-right, that is," she says gruffly. "I couldn't stop a guest taking a pair of gloves."
        - move: {ham: nowhere}
        - set: {haunch-won: true}
      give mothballs, show mothballs, throw mothballs, throw at mothballs:
        - |
          She takes a professional sniff, and her eyes cross. "I'b blide," she says. "Boys! I cad't sbell a thig!" All three go
          and put their heads under the pump. Nobody is minding the gloves.
        - set: {haunch-won: true}
      show day-book, give day-book:
        - |
          She runs a claw down to "Drudges: dispute the bill." It goes through the page. "Have the gloves," she says. "Have the block."
        - set: {haunch-won: true}
      ability illusion:
        - if: haunch-won or haunch is hostile
          then: continue
        - |
          You give her a beech wood, at dawn, forty years ago, with a hare in it. Her feet twitch. When she comes back her eyes are wet. "That's
          what a hunt should be," she says. "Not this. Take the things."
        - set: {haunch-won: true}
      persuade, deceive:
        - if: haunch-won
          then: {refuse: '"I said you could have them."'}
        - check: {skill: persuade, difficulty: moderate, retry: never}
          pass:
            - |
              You ask, as one professional to another, whether she really believes in this ghost. It all comes out: the trail, the
              biscuit, the hair oil. "Oh, take them," she says. "It's a bad hunt, and I'm sick of it."
            - set: {haunch-won: true}
          fail: |
            "Fine words," she says, "and my boys can't eat them." She looks toward the kitchen, and so do they.
    moves:
      - warn: Mother Haunch gives two short barks, and begins to circle behind your knees.
        every: 4
        do:
          - check: {skill: athletics, difficulty: easy}
            pass: You step over her as she comes, and she has words with the pump.
            fail:
              - It is the oldest trick that the pack has. You go over backward onto the cobbles.
              - harm: light
    defeat: &dragged
      - |
        They drag you indoors by the collar and leave you on the kitchen mat, as a present for somebody. It is an hour
        before you feel like moving.
      - move: {haunch: yard, snap: yard, snuffle: yard}
      - make: {haunch: wary}
      - make: {snap: wary}
      - make: {snuffle: wary}
      - add: {night: 1}
      - go: kitchen

  snap:
    name: Snap
    aka: [pup, pups, puppy, boy]
    pronoun: he
    in: yard
    grade: minion
    attitude: wary
    temper: reckless
    faction: pack
    wields: teeth
    simple10: {race: Drudge, wounds: 5}
    here: Her pup Snap is watching your ankles.
    text: Half grown, and most of that is feet.
    wants: Ham.
    topics:
      anything else: '"Have you got any ham?" says Snap.'
    actions: &pup
      give ham, throw at ham:
        - The pups meet in the middle of the ham. "That's guest-right," says their mother. "Take what you came for."
        - move: {ham: nowhere}
        - set: {haunch-won: true}
      touch, hug: One hind leg begins to thump. "Not on duty," says his mother, and it stops.
    defeat: *dragged

  snuffle:
    name: Snuffle
    aka: [pup, puppy, boy, brother]
    pronoun: he
    in: yard
    zone: brazier
    grade: minion
    attitude: wary
    temper: cowardly
    faction: pack
    wields: teeth
    simple10: {race: Drudge, wounds: 5}
    here: His brother Snuffle is watching the biscuit.
    text: The thoughtful one. He is thinking about ham.
    wants: Ham, but he would not like to ask.
    topics:
      anything else: '"Mum does the talking," says Snuffle.'
    actions: *pup
    defeat: *dragged

scenes:
  pack-stands-down:
    when: haunch-won
    start:
      - make: {haunch: friendly}
      - make: {snap: friendly}
      - make: {snuffle: friendly}
  pack-beaten:
    when: in yard and haunch is defeated and not haunch-won
    start: '"That''ll do, boys," says Mother Haunch. "We''re not paid enough. We''re not paid at all."'
    finish:
      - make: {snap: neutral}
      - make: {snuffle: neutral}

scripts:
  haunch-learns:
    - |
      "I knew it!" She hits the cobbles with her ladle. "I said to him, that's no ghost, and he said he wasn't paying for
      opinions. Well, the pack doesn't hunt the living, not indoors. Take her the gloves, poor soul."
    - set: {haunch-won: true}
