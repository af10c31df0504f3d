# What goes with the hero all the way: the barge, its mechanic, the charge and the lamp.

things:
  barge:
    name: barge
    aka: [air-barge, Second Opinion, ship, gasbag, bag, deck, hull, engine, tiller, helm, propeller]
    in: quay
    is: [vehicle]
    tags: [air-barge, essential]
    skyless: {vehicle: air-barge, soak: 90, armour: 3, seats: 4}
    here: The barge Second Opinion nudges at her mooring.
    lore: She was built to carry manure, and has never once been dropped.
    text:
      - say: |
          Thirty feet of wicker deck under a gasbag that is mostly patches, with a tiller at the back and an
          engine like a kettle with ambitions. Board her, and she will go in any direction that has room.
      - if: scrapes >= 1
        then: The Needles have left their signature down her side.
    actions:
      attack, break, cut, burn, blast: {refuse: "It is a very long walk home, and most of it is vertical."}
      take, push, pull: {refuse: "It works the other way round. Board her."}
      switch on, use: {refuse: "Pim keeps the engine ticking over. Board her, and name a direction."}
      smell: Hot oil, wet wicker, and a faint memory of her former career.
      search, look in: Ballast, a bucket, and eleven spanners, each of which Pim can account for.

  charge:
    name: blasting charge
    aka: [powder, explosive, explosives, bomb, fuse, dynamite]
    in: hero
    text: |
      Six pounds of quarry powder in a cheese tin, with a short fuse. It will remove any one obstacle. Type
      "use charge" when you are sure which.
    actions:
      open, eat: {refuse: "Whatever the label says, it is not cheese."}
      shake: Pim makes a very small noise.
      use, light, burn, blast, throw, throw at, put on, put under, put near, tie:
        refuse: You have only the one, and there is nothing here that it would improve.

  lamp:
    name: brass lamp
    aka: [Company lamp, gift, present, oil, base, bottom, underside, pinhole, hole, drip]
    is: [light]
    tags: [metal]
    lore: The hole in its base was drilled on purpose. It has been laying a trail since it was handed over.
    text:
      - say: Handsome brass, stamped PELARGON LAMP COMPANY, and full of golden oil.
      - if: lamp-seen
        then: It drips through a drilled pinhole, and every drop shines. Anyone could follow it. You could drop it.
        else: It leaves a shining smear on your fingers, which is odd in so well-made a thing. It might repay a search.
      - if: knows
        then: You know now what the oil is made of.
    actions:
      search, look under, look in, turn, open, shake, fix, plug:
        - say: |
            There is a pinhole in the base, too round for an accident. Once a minute it lets fall one drop, which
            lies where it lands and shines. It is drilled where no plug will hold. You are meant to be followed.
        - set: {lamp-seen: true}
        - note: Strake's lamp lays a shining trail. I could drop it somewhere.
        - reward: discovery
      ditch:
        - if: not has lamp
          then: {refuse: "You are rid of it already."}
        - say: It goes end over end into the dark, with the Company's compliments.
        - move: {lamp: nowhere}
      drink, taste: It tastes of warm pennies, and for a while your tongue is visible through your cheek.

scripts:
  duck-under:
    - say: '"I could let out half our gas, walk her under the chain, and pump her up again. It''d take a watch."'
    - choose:
        Spend the watch:
          - say: It takes a watch. The sergeant looks on throughout, and can find nothing against it in the regulations.
          - set: {chain-down: true}
          - run: watch
        Not yet: '"Offer''s open."'
  pim-advises:
    - if: in parting
      then: '"High road if you can fly, low road if you can spare a watch. I''ve a preference, but I''ve also got a job."'
    - if: in needles and not threaded
      then: '"She''s thinner with some gas let out, and quieter with the engine stopped. Past that, go where the cloud went."'
    - if: in stair and not climbed
      then: '"I''ve a line for gaps, and I''m good with valves. With doors I generally knock."'
    - if: not (in parting or (in needles and not threaded) or (in stair and not climbed))
      then:
        - if: knows
          then: '"Light on, nets down. In that order, and I don''t say it''ll be popular."'
          else: '"North, till we hit whatever it is. And ask people things. They will know things, people."'

people:
  pim:
    name: Pim
    aka: [mechanic, skaly, companion, Pimpernel]
    pronoun: she
    in: quay
    is: [following]
    attitude: friendly
    temper: cautious
    wields: spanner
    tags: [essential]
    skyless: {species: Skaly, soak: 18, dash: 10, focus: 15, damage: 3, armour: 0, specializations: [Tinker]}
    here:
      - if: knows and not gate-open
        then: Pim keeps close, and has not whistled for some time.
        else: Pim, your mechanic, is whistling through her teeth.
    text: A Skaly, waist high, green where she is not oil. She wears her spanners in order of size, like medals.
    greeting:
      - if: knows and not gate-open
        then: '"I''m all right," says Pim, who has not been asked.'
        else: '"Go on," says Pim, with a split pin in her teeth.'
    wants: To have built one thing that did nobody any harm.
    lies: She says that she came for the wages. She built the net winch, and has not slept well since Dr Quoin asked to see it.
    topics:
      barge, Second Opinion, engine, flying: |
        "Board her and point. She won't climb much and she won't hurry, but she's never dropped anybody who
        was holding on."
      watches, time, clock, rest, sleep, barley, pools: |
        "Every long haul's a watch. So's a sit-down, and a proper sleep's two. Barley's dead at six, town's gone
        at nine. So if you've the puff to do a thing the quick way, do it, only don't use it all. There's
        generally another thing."
      cloud, light, Lightfall, glims, Mother:
        - if: knows
          then: '"I used to lie on the roof and watch it bunch up under the nets. I thought it was the draught."'
          else: '"It''s gas. Or dust. There''s two schools of thought, and they drink in different pubs."'
      nets, winch, gantry:
        - if: knows
          then: |
            "I built that winch. First thing I ever got paid for." She turns a spanner over. "There's a pawl on
            the left side. Knock that out and it all comes down. I'm only saying how it's made."
          else: '"Lovely bit of gearing," she says, and changes the subject to the engine.'
      Strake, captain, Company, lamp:
        - if: strake-gone
          then: '"I hope it was a long way down. Is that wrong? I hope it was medium."'
          else: '"Never had a present off the Company before. I''d turn it over and look for the price."'
      Reeve, Maudry, Tallow, town: '"She got us through the blight year. She''d do anything for Tallow. That''s not altogether a compliment."'
      Quoin, surveyor, doctor:
        - if: visited camp
          then: '"She''s generally right. It''s why she hasn''t many friends."'
          else: '"Asked me how much the nets weighed, full and empty. Went very quiet. Next thing, she''d taken the skiff."'
      Mort, Skirl, Hush, roost:
        - if: visited perch
          then: '"We brought a bomb," says Pim. "To these people. Let''s not mention it."'
          else: '"Owl people. Can''t abide light. So I see why they''d want it off, but where would they put it?"'
      charge, powder, bomb: '"One bang, one problem. I''d save it for a problem you really dislike."'
      herself, Pim, yourself, spanners: '"Forty-one hatchmates, and I''m the one who went into transport."'
      idea, plan, advice, what to do, should do, which way, way, next:
        - if: in chain and not chain-down
          then: {run: duck-under}
          else: {run: pim-advises}
      chain, toll, windlass, pin, Dunnock:
        - if: in chain and not chain-down
          then: {run: duck-under}
      slot, gas, gaps, roof, Needles:
        - if: in needles and not threaded
          then: {run: pim-advises}
      valve, steam, pipe:
        - if: in stair and flights == 1 and not climbed
          then:
            - say: '"Left-hand thread," says Pim, with reverence, and shuts it off with two fingers.'
            - run: next-flight
      crack, nursery, chicks:
        - if: visited nursery and not crack-shut
          then:
            - if: not in nursery
              then: {refuse: '"Ask me when we''re looking at it."'}
            - say: '"Scaffold, pitch and sailcloth. I can do it properly in a watch."'
            - choose:
                Spend the watch:
                  - say: You hold things and pass things for four hours. It is a beautiful patch.
                  - set: {crack-shut: true}
                  - run: watch
                Not yet: '"Poor little scraps," says Pim, not quite to you.'
      spindle, crank, gate:
        - if: in wheelhouse and not gate-open
          then:
            - say: '"I could file a crank out of my big spanner. Take a watch, and I''d want a moment alone with it first."'
            - choose:
                Spend the watch, and open the gate:
                  - run: watch
                  - say: It fits. You lean on it together.
                  - set: {gate-open: true}
                Not yet: She puts the spanner back, and pats it.
      Usher, android, switch:
        - if: visited porters-hall
          then: '"Anything that well made has an off switch. It''ll be where it can''t reach."'
      anything else:
        - vary:
            - '"Has it got moving parts? Then I couldn''t tell you."'
            - Pim thinks about it, and tightens something.
            - '"You''re the expedition. I''m the engine."'
    secrets:
      guilt, secret, wages: '"I heard them, when we first wound the nets tight. A sort of hum. I put more grease on."'
    actions:
      attack: {refuse: "She is the only one who knows which part of the engine to kick."}
      hug: '"Mind the spanners," says Pim, but she stays for it.'
      give charge, give crank, give report, give ledger, give horn, give jar, give lamp: {refuse: '"You hang on to that. I put things down and build them into other things."'}
