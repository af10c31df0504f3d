# The coat, the Sergeant who guards it, and what is behind the wine rack.
rooms:
  coal-hole:
    name: The Coal Hole
    tags: [indoors, stony, narrow, dim]
    text: |
      Moonlight comes down the chute from the yard, onto a great deal more coal than a house with no cooking could need. A
      line of sooty footprints, each the size of a tea tray, goes north into the wine cellar.
    lore: One scuttle, every night, for fifty years, and none for the last nine.
    details:
      chute, moonlight: You could scramble up it, at some cost to your appearance.
      footprints, prints, soot: A Hork's. They go north, turn west, and do not come back for some time.
      heap, pile: Best nuts, washed.
    exits:
      up: yard
      north: wine-cellar
    actions:
      follow:
        - You follow the footprints, at three steps to each.
        - go: wine-cellar

  wine-cellar:
    name: The Wine Cellar
    aka: [cellar]
    tags: [indoors, stony, dim]
    text: |
      A low vault, with one wine rack against the west wall and one bottle in it. Sooty footprints come from the coal hole, to
      the south, and walk straight into the rack. Lamplight shows from a passage to the east. Steps go up to the kitchen.
    lore: Nobody in this house has ever drunk anything. The rack is a door, and the bottle is its handle.
    details:
      vault, wall, steps, passage, lamplight: Dry brick. The west wall is a little warmer than the others.
      footprints, prints, soot: The last one is cut in half by the rack.
    exits:
      up: kitchen
      south: coal-hole
      east: passage
      west: {to: nursery, door: secret-door}
    actions:
      follow: They lead you up to the wine rack, nose to bottle.

  nursery:
    name: The Nursery
    tags: [indoors, stony, dim]
    text:
      - |
        Somebody has painted ducks on the vault. Beneath them, on eleven cots, lie eleven ribbed brown cocoons, each as big as a
        barrel and each tucked in. There is a stove, and a stool with a storybook on it. A ladder goes up to a trapdoor, and the
        wine cellar is east.
      - if: stove-lit
        then: It is as warm as a bakery.
        else: You can see your breath.
      - if: kett-told
        then: By the end cot, somebody large is humming a marching song, very slowly.
    lore: Every midnight a blue light came down through the ceiling, spread itself over the cots like a quilt, and did the voices.
    details:
      ducks, vault, duck: Done from a description.
      Pip, brother, end cot, end cocoon: The end one, by the stove. He has kicked his blanket off again, from inside.
      cots, cot, blankets, names, name: Each has a name on it. Tak, Orrin, Little Vesk. The end one says "Pip (Kett's brother). Kicks."
      stool: Worn by nobody at all, sitting on it every night.
      storybook, book, story, bedtime story: '*The Little Siege Engine That Could*, with a marker at chapter nine.'
      ladder, ceiling, trapdoor: The way up to the laundry, for someone ten feet tall with a coal scuttle.
      breath: It is much too cold in here for anything that is trying to grow.
    exits:
      east, out: {to: wine-cellar, door: secret-door}
      up: {to: laundry, door: trapdoor}
    enter:
      - make: {secret-door: not hidden}
      - if: not knows-young
        then:
          - |
            These are not urns. They are Myrmid children, soft as dumplings, asleep while their armour grows. Every one has a yellow
            ticket on it, and every ticket says Lot 212.
          - set: {knows-young: true}
          - move: {urn-ticket: hero}
          - You pull one off. Somebody ought to be shown it.
          - note: Lot 212 is eleven Myrmid children in their cocoons. They are getting cold, and the Sergeant is a Myrmid.
          - reward: discovery
    actions:
      go up:
        - if: scree-up
          then: continue
          else: {refuse: The trapdoor will not lift. There seems to be a butler on it.}
      listen: Eleven slow ticks, not quite in time.
      sing: You sing what you can remember of a lullaby. One by one, the ticks fall into step.
      read: You read them the rest of chapter nine. The end cot kicks at the exciting part.

  passage:
    name: The Strongroom Passage
    aka: [passage]
    tags: [indoors, stony, narrow]
    zones: [passage, door]
    text: |
      A brick passage, exactly one Myrmid wide, lit by a lamp on a bracket. It ends to the north in an iron gate. A kitbag is
      squared away against the wall. The wine cellar is back to the west.
    details:
      brick, wall, walls, lamp, bracket: The lamp has been trimmed to regulation height.
    exits:
      west: wine-cellar
      north, in: {to: strongroom, door: iron-gate}
    actions:
      pick lock, break iron-gate, unlock, go north, open iron-gate:
        - if: kett-aside or kett is defeated or kett is friendly or hero is hidden or not kett is in passage
          then: continue
        - if: has big-key and kett is not hostile
          then:
            - '"Keyholders may pass," says the Sergeant, feeling at her belt. "That is the order. I shall be thinking about it."'
            - set: {kett-aside: true}
            - continue
          else:
            - refuse: |
                A halberd comes down in front of you like a toll bar. "No," says the Sergeant. You might talk to her, fight her, sneak
                past her, or look for another way in.

  strongroom:
    name: The Strongroom
    tags: [indoors, stony]
    text: |
      Iron shelves, built for silver and filled with first editions. A tailor's dummy stands in the middle of the floor. The hoist
      goes up to the pantry, and the gate is south.
    details:
      shelves, shelf, first editions, books, silver: She sold the spoons to make room.
      dummy, tailor's dummy, floor: It has been doing its best, but it has not got the presence.
      hoist, hatch, rope, lift: You can haul yourself up in it.
    exits:
      south, out: {to: passage, door: iron-gate}
      up: pantry

things:
  coal:
    name: scuttle of coal
    aka: [coal, scuttle, fuel]
    in: coal-hole
    tags: [essential]
    here: A scuttle of coal stands ready filled.
    text: Each lump has been wrapped in newspaper, so as not to rattle.
  chain:
    name: rusty chain
    aka: [chain, chains]
    in: coal-hole
    tags: [metal, rope, essential]
    here: A rusty chain hangs on a nail.
    text: Two yards of it, off the old well. No ghost could ask for better.
    actions:
      shake, ring, wave, use: It clanks most dismally, but only you get the benefit. It wants some way to carry through the house.
  rack:
    name: wine rack
    aka: [rack, bottle, sherry, wine]
    in: wine-cellar
    is: [scenery]
    tags: [wooden]
    text: The bottle is labelled SHERRY, in the tone of someone who has read about it. Its neck is worn bright with pulling.
    actions:
      pull, push, move, take, turn, search, open, look behind, drink:
        - if: secret-door is hidden
          then:
            - The bottle tips, something clicks, and the whole rack swings out from the wall.
            - reveal: secret-door
            - make: {secret-door: open}
          else: It is a door handle, and not a good year.
  secret-door:
    name: low door
    aka: [secret door]
    is: [door, closed, hidden]
    tags: [wooden]
    text: Painted yellow on the inside, with a height chart.
  cocoons:
    aka: [cocoon, urns, urn, children, young, babies, eggs, egg, lot 212]
    in: nursery
    is: [scenery, plural]
    tags: [essential]
    rulings: false
    text:
      - if: stove-lit
        then: Glossy as conkers, and ticking briskly. The end one has a crack in it.
        else: Dull, and cool to the touch. They tick, but you find yourself waiting for each one.
    lore: Eleven sleepers, all dreaming of the same story, and wanting to know how it ends.
    actions:
      touch, hug, knock: Something inside turns over, and leans against your hand.
      take: {refuse: Each weighs as much as a pony. It would take a Myrmid to move them.}
      break, cut, open, burn, eat: {refuse: No.}
      wake: {refuse: They will come out when they are done.}
      read-to: You read them the rest of chapter nine. The end cot kicks at the exciting part.
  stove:
    in: nursery
    aka: [fire, fireguard]
    is: [scenery]
    tags: [metal]
    text:
      - if: stove-lit
        then: Roaring softly, behind its fireguard.
        else: Laid with kindling, with matches to hand, and nine days cold. It only needs coal.
    actions:
      light, burn, fill, use, put in coal, switch on, ability kindle:
        - if: stove-lit
          then: {refuse: It is drawing nicely.}
        - if: not has coal
          then: {refuse: "Kindling alone would be out in a minute. There is coal in the coal hole, south of the wine cellar."}
        - |
          You tip in the coal and put a match to it. The ducks come up gold. All round you the ticking quickens, like a shop full of
          clocks, and far overhead someone who has been spending herself on this room for nine nights is able to stop.
        - move: {coal: nowhere}
        - set: {stove-lit: true}
        - heal: heavy
        - reward: objective
  urn-ticket:
    name: yellow ticket
    aka: [ticket, lot ticket, urn ticket]
    tags: [writing, essential]
    text: '"Lot 212. Urn, one of eleven. Would crush."'

  kitbag:
    aka: [bag, kit, bootees]
    in: passage
    is: [scenery]
    text: Whetstone, shell polish, and six tiny knitted bootees, all for the same child.
    actions:
      search, open, look in: Under the whetstone and the shell polish are six tiny knitted bootees. Each has a P on it, and has been unpicked and done again.
  iron-gate:
    name: iron gate
    aka: [gate, bars, lock, strongroom door, door]
    is: [door, locked]
    key: big-key
    tags: [metal, bars, lock]
    text: Through the bars you can see a long plum-coloured coat, and the hatch of a hoist.
  big-key:
    name: strongroom key
    aka: [big key, iron key]
    in: kett
    text: It has been polished, like everything that she is issued with.
  coat:
    name: plum coat
    aka: [coat, clothes, overcoat, lot 2, pockets]
    in: strongroom
    tags: [essential]
    here: On the dummy hangs a long coat of plum-coloured wool.
    text: Sixty years old, with twenty-two pockets, each the size of a particular book. It stoops a little, even empty.
    lore: This is most of a person. The rest of her is upstairs.
    actions:
      wear: {refuse: "You get one arm in, and suddenly know the principal exports of six countries. You take it out again. It is occupied."}
      search: Bookmarks, mostly. In the inside pocket is a ticket for the night cart to the coast, fifty years out of date.
  mousetrap:
    name: patent thief-catcher
    aka: [trap, catcher, spring, wire, thief-catcher]
    in: strongroom
    is: [fixed]
    tags: [trap, machine]
    text: A wire runs from the dummy's neck to a boxing glove on a spring. Pounce's Patent, No. 4.
    trap:
      on: take coat
      notice: moderate
      disarm: easy
      spring:
        - A wire twangs, and a boxing glove comes out of the first editions. On the knuckles, backward, is printed YOU HAVE BEEN DETERRED.
        - harm: light

people:
  kett:
    name: Sergeant Kett
    aka: [Kett, sergeant, myrmid, guard, soldier, halberd, shell, knitting]
    pronoun: she
    in: passage
    zone: door
    grade: veteran
    attitude: wary
    temper: cautious
    wields: halberd
    tags: [incorruptible, stationary]
    simple10: {race: Myrmid, tier: 2, hits: 9, skills: []}
    here:
      - if: kett-aside
        then: Sergeant Kett is inspecting the wall, very thoroughly, with her back to the gate.
      - if: not kett-aside
        then: Sergeant Kett fills the end of the passage, seven feet of black Myrmid shell with a halberd in front of it.
    text: Her armour grew on her, and has been in five wars. Under one arm, where she thinks that it does not show, is some knitting.
    wants: To find where her little brother was sent to cocoon. Pounce says that he knows.
    lies: She says that she is doing this for the money.
    greeting:
      - if: kett-told
        then: '"Keep your voice down," whispers the Sergeant, and dust falls from the vault.'
        else: '"Halt," says the Sergeant. "Purl two. State your business."'
    topics:
      the coat, gate, strongroom, key, orders, job: |
        "Nobody touches the coat. I don't know why. I once guarded a hill for two years, and I never knew why that was either."
      knitting, brother, Pip, family, bootees, kitbag:
        - if: kett-told
          then: '"He kicked me," she says. "Through the shell. Did you see? He''s going to be a corporal."'
        - if: not kett-told and knows-young
          then: {run: kett-learns}
        - if: not knows-young
          then:
            - |
              "Pip. He went into cocoon while I was at the front. They get sent to a safe house, and nobody's told where; that's what's safe
              about it. Mr Pounce has found out, and he's going to tell me." A pause. "Tomorrow."
            - note: Sergeant Kett is looking for her brother, who is in a cocoon somewhere. Pounce keeps promising to say where.
      cocoons, urns, nursery, children, 212, rack:
        - if: knows-young
          then: {run: kett-learns}
      Pounce, pay, money: '"He''s the client. You don''t have to like the client. I find it helps to think of him as weather."'
      the ghost, Ibid, alive: |
        "Something blue goes through that cellar every midnight, heading west. Fainter each time. It's not after the coat, so it's not my business."
      herself, yourself, Myrmids, wars, armour: '"Sergeant, Ninth Foot. We''ve six each, so it''s a big regiment on paper."'
      the hoist, pantry: '"My orders are about the gate."'
      anything else: '"Couldn''t say. Move along, please."'
    actions:
      show urn-ticket, give urn-ticket: {run: kett-learns}
      show day-book, give day-book:
        - if: knows-young
          then: {run: kett-learns}
        - |
          She reads "keep saying 'tomorrow'" several times. "Have the key," she says. "And if you find out what Lot 212 is, I'd be obliged."
        - &kett-relents {set: {kett-aside: true}}
      persuade:
        - if: kett-aside
          then: {refuse: She needs no more persuading.}
        - if: knows-young
          then: {run: kett-learns}
        - check: {skill: persuade, difficulty: hard, retry: never}
          pass:
            - You ask what sort of man sets a soldier to keep an old lady from her coat. She thinks it over. "I'm going to drop my key now," she says.
            - *kett-relents
          fail: '"Can''t," she says, and means it. "He knows something I need." One hand goes to her knitting.'
      deceive:
        - if: kett-aside
          then: {refuse: There is no need.}
        - check: {skill: deceive, difficulty: hard, retry: never}
          pass:
            - You are from the auctioneer's, about the moth. You are so bored by it that she believes you, and hands over the key.
            - *kett-relents
          fail: '"No, you''re not," she says, quite kindly. "Try the truth. I''m told there''s some behind every wall in this house."'
      ability illusion:
        - if: kett-aside or kett is hostile
          then: continue
        - |
          You give her a parade ground, and a general with a chit for one key. She hands it over with a crash of heels. When the flags fade
          she looks at you for some time. "It was a properly made out chit," she says.
        - *kett-relents
      sneak past:
        - if: kett-aside or kett is hostile
          then: {refuse: This is no time for creeping.}
        - check: {skill: stealth, difficulty: hard}
          pass:
            - You wait until she comes to the heel of a bootee, which takes counting. Her key goes with you, and so does the gate, without a squeak.
            - move: {big-key: hero}
            - make: {iron-gate: open}
            - go: strongroom
          fail:
            - The passage is one Myrmid wide, and there is a Myrmid in it. "Right," she says, and puts down the knitting.
            - make: {kett: hostile}
    moves:
      - warn: The Sergeant tucks in her head and scrapes one foot. There is no room here to step aside.
        every: 4
        do:
          - check: {skill: might, difficulty: moderate}
            pass: You get your shoulder down and hold her. "Good," she says. "Who trained you?"
            fail:
              - It is like being run over by a stove.
              - harm: light
    defeat:
      - She carries you up to the kitchen, puts you in the recovery position, and leaves a note of what you did wrong. You lose an hour.
      - move: {kett: passage}
      - make: {kett: wary}
      - add: {night: 1}
      - go: kitchen

scenes:
  kett-stands-aside:
    when: kett-aside and not kett-told
    start:
      - make: {kett: friendly}
      - move: {big-key: hero}
  kett-beaten:
    when: in passage and kett is defeated and big-key is in kett
    start:
      - '"Fairly done," says the Sergeant, and holds out the key. "I''ll just stop here a bit, and think about my career."'
      - move: {big-key: hero}

scripts:
  kett-learns:
    - if: kett-told
      then: {refuse: '"I know," she says. "I''m not going to forget who told me."'}
    - if: kett is defeated
      then: She listens from the floor, and then she is not on the floor.
    - |
      You tell her what is behind the wine rack, and what is written on the end cot, and what the catalogue suggests doing with it.

      "Forty feet," says Sergeant Kett. "Nine days I've stood forty feet from him." She puts the key in your hand and closes your
      fingers on it, carefully, so as not to break any. "I resign. Whatever happens to this house, nobody's crushing anything."
      She goes west. You hear her not bother with the catch.
    - set: {kett-told: true}
    - set: {kett-aside: true}
    - make: {kett: loyal}
    - move: {big-key: hero}
    - move: {kett: nursery}
    - make: {secret-door: not hidden}
    - make: {secret-door: open}
    - reward: objective
