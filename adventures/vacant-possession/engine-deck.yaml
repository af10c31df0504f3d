# The reactor, its keeper and its sentry. The hull goes round the sentry.
rooms:
  pumps:
    name: Pump Deck
    aka: [pumps]
    tags: [indoors, connasin]
    text:
      - Down here everything is Connasin grey and has a meter on it.
      - if: lit
        then: The pumps are all holding their notes.
        else: The pumps are running down, each on its own falling note.
      - A yellow line is painted across the way north, to the gallery. There is a cabin to the west, the morgue is east, and the stair goes up.
    lore: The two corporations once went to court over which of them owned the yellow line.
    details:
      pumps, pump, meter, meters: Air, water and cold, by the litre. The meters have a battery of their own.
      yellow line, line: CONNASIN PLANT. ARMED RESPONSE. HAVE YOUR PAPERWORK READY.
      stair, stairs: Bare steel.
    exits: {up: rotunda, north: gallery, west: cabin, east: morgue}
  cabin:
    name: Engineer's Cabin
    aka: [cabin]
    tags: [indoors]
    text: |
      A bunk, a still made from a dialysis machine, and a calendar with the days crossed off. Twenty-nine Connasin safety awards are screwed to the
      wall, with a space left for one more. The pump deck is east.
    lore: He has put in for a transfer every year, and every year withdrawn it, because the relief might not bleed the number four pump.
    details:
      bunk: Made, with corners. You could rest here, if the planet would wait.
      still, dialysis machine, machine: It takes out the impurities, and he drinks them.
      calendar, days: Friday has a ring round it, and the word PENSION.
      awards, award, wall, space: For a year without incident. Each is a picture of a watch.
    exits: {"east, out": pumps}
  morgue:
    name: Morgue
    tags: [indoors, cell, dim]
    text: |
      Forty steel drawers, and it is the warmest room on the deck, for it has not been needed in years. One drawer is pulled out, and has a fresh label.
      Beside it stands a fireproof box, the size of a coffin. The pump deck is west.
    lore: Somebody was measured for that box from a photograph on a job board.
    details:
      label, fresh label, pillow: Your name, correctly spelled.
      fireproof box, box, coffin: It has a beacon and a heat shield. One body is meant to be recovered from all this, and it is your size.
    exits: {"west, out": pumps}
  gallery:
    name: Long Gallery
    aka: [gallery]
    tags: [indoors, connasin]
    zones: [line, pipes, door]
    text: |
      Thirty metres of straight corridor, with a bank of pipes halfway for the only cover. The reactor door is at the north end. A junction box is on
      the wall at this one, by the way south.
    lore: The sentry has fired once, at a moth. Connasin billed Blugoss for the rounds.
    details:
      corridor, wall, reactor door, door: There is a neat line of holes in the wall, and a very small scorch mark.
    exits:
      south: pumps
      north:
        to: reactor
        if: sentry-off or sentry is defeated or hero is hidden
        else: The sentry's barrels spin up. "PRESENT PAPERWORK." You could show it some, or creep along the pipes, or try the junction box, or shoot it.
    actions:
      sneak past:
        - if: sentry-off
          then: {refuse: It is not watching any more.}
        - check: {skill: stealth, difficulty: moderate}
          pass: You go along behind the hot pipe, at just its temperature, and throw the switch on the sentry's back.
          fail: ["It sees a heel. You do the last ten metres faster than you have ever done anything, and fall on the switch.", {harm: heavy}]
        - run: sentry-done
        - run: sentry-calm
        - go: reactor
  reactor:
    name: Reactor Hall
    tags: [indoors]
    text:
      - if: lit
        then: The core is a ring of violet too bright to look at, and the whole hall hums.
        else: The core hangs in the middle of the hall like a dead chandelier, ticking as it cools.
      - |
        A catwalk goes round it, past a control desk and a hand crank as tall as you are. The gallery is south, and the thrust frame north. A service
        lock leads out on to the hull.
    lore: It is the best-kept reactor in the Cluster, and nobody has ever come to see.
    details:
      catwalk, hall, service lock, lock: You could eat off it. There are boot prints going north, very deep.
      boot prints, prints: Powered armour. One set.
    exits:
      south: gallery
      north: frame
      out, west: {to: hull, if: has suit, else: "You would need an evo-suit. There is one in the ambulance bay."}

things:
  hooch:
    name: jar of hooch
    aka: [hooch, jar, drink, liquor]
    in: cabin
    text: Clear, and slightly warmer than the room.
    actions:
      drink: [Several of your injuries stop reporting in., {heal: heavy}, {move: {hooch: nowhere}}]
  cold-drawers:
    name: steel drawers
    aka: [drawers, drawer]
    in: morgue
    is: [scenery, plural]
    text: Empty. The open one has a pillow in it, which is Nightlight's idea of how things should be done.
    actions:
      open, pull, search: You try a few. Thirty-nine are empty, and the fortieth is reserved.
      enter, lie down: {refuse: Not yet.}
  pipes:
    aka: [pipe, bank]
    in: gallery
    is: [scenery, plural]
    tags: [cover, good-cover, metal]
    text: One of them is as warm as a body. Somebody creeping behind it would be hard to make out.
  junction:
    name: junction box
    aka: [box, junction]
    in: gallery
    is: [scenery]
    tags: [electronic, machine]
    text: The sentry's licence is checked through here, once a second.
    actions:
      pick lock, use, open, fix, switch off, break, tamper:
        - if: sentry-off
          then: {refuse: It is off.}
        - check: {skill: tinker, difficulty: moderate}
          pass: ['You cancel its subscription. "WE ARE SORRY TO SEE YOU GO," says the sentry, and droops.', {run: sentry-done}, {run: sentry-calm}]
          fail: ['"TAMPERING VOIDS YOUR WARRANTY," says the sentry, and opens fire.', {make: {sentry: hostile}}]
      ability spark, ability magic bolt, ability electrify: [The box coughs. The sentry begins installing an update., {run: sentry-done}, {run: sentry-calm}]
  core:
    name: reactor core
    aka: [core, reactor, ring, control desk, desk, controls, igniter]
    in: reactor
    is: [scenery]
    tags: [electronic, machine, essential, reactor]
    text:
      - if: lit
        then: Ninety-eight per cent, and steady.
        else: It shut itself down when the governor came out. You could start it from the desk, or turn the crank, or shock the igniter. A mistake would hurt. The engineer would not make one.
    actions:
      light, switch on, launch, use, fix, pick lock, tamper:
        - if: lit
          then: {refuse: It is lit. Leave it alone.}
        - check: {skill: tinker, difficulty: hard}
          pass: Forty switches, in an order that you work out from which are most worn.
          fail: ["You get thirty-nine switches right. There is a flash that you see through your hand, and then it catches anyway.", {harm: heavy}]
        - run: light-core
      ability spark, ability kindle, ability magic bolt, ability electrify:
        - if: lit
          then: {refuse: It is lit. Leave it alone.}
        - You reach into the igniter with everything that you have, and for a moment you are the smallest part of a star.
        - run: light-core
      switch off, break, attack, extinguish: {refuse: You have already done that once today.}
  crank:
    name: hand crank
    aka: [crank, handle]
    in: reactor
    is: [scenery]
    text: It charges the igniter. FOUR PERSONS, says the plate.
    actions:
      turn, use, push, pull:
        - if: lit
          then: {refuse: It has done its work.}
        - check: {skill: might, difficulty: moderate}
          pass: You are four persons, for about a minute.
          fail: [It kicks back on the last turn and throws you across the catwalk. But it was the last turn., {harm: heavy}]
        - run: light-core

people:
  bez:
    name: Bez Okoro
    aka: [bez, okoro, engineer, mr okoro, man]
    pronoun: he
    in: cabin
    tags: [civilian, essential]
    here:
      - if: bez-won
        then: Bez Okoro is listening to his reactor with his eyes shut.
        else: Bez Okoro sits on the bunk in his best overalls, with a packed toolbag on his knees, waiting to be collected.
    text: Connasin's man aboard. He is round, grey and not quite drunk enough, and he winces each time that a pump drops a note.
    wants: To be told that thirty years meant something to somebody.
    lies: He says that it is a drill.
    greeting:
      - if: bez-won
        then: Bez holds up a finger until the reactor has finished what it was saying.
        else: '"Are you the taxi?" says Bez. "No. No, you have not the look."'
    topics:
      the reactor, engines, relight, help, core:
        - if: lit
          then: '"Hark at her," he says.'
          else: '"Head office said to let her go cold, and touch nothing. It is a drill. I retire on Friday; I am not going to start disobeying now." He could be persuaded, you think. He is longing to be.'
      pension, Friday, Connasin, awards, yourself, Lacey:
        - if: bez-won
          then: '"I am going to live to be a hundred, and they are going to pay for every day of it."'
          else: '"Thirty years. Mr Lacey rang me himself. He said that I need not worry about the pension any more."'
      the sentry, turret, gallery, gun: '"She only wants to see a work order. Any will do, so long as it is ours. Mind, she reads slowly, so hold it still."'
      the helm, Rusk, captain, armour, hoist: '"Big fellow went aft with a box of charges. All that steel, and he has stood himself right under my magnetic hoist. I nearly said something."'
      the patients, sleepers, ward: '"They will have been taken off. They must have." He listens. "Only the cold pumps are still drawing."'
      the still, hooch, drink: '"Help yourself. It is good for wounds, from either side."'
      press release, list, dead:
        - if: has release
          then: {run: bez-reads}
      anything else: '"Not my side of the line."'
    actions:
      show release, give release: {run: bez-reads}
      show governor, give governor: '"Paid up to next year, that is. I sent the receipt myself." He goes rather quiet.'
      persuade, deceive, threaten, order:
        - if: bez-won
          then: {refuse: He needs no more telling.}
        - if: ferrant is here and ferrant is not defeated
          then: ['He looks at the woman in the paper gown. "They never took them off," he says, and reaches for his boots.', {run: bez-goes}]
          else:
            - check: {skill: persuade, difficulty: moderate}
              retry: never
              pass: ['You say that it will go down as an incident, in his last week. He looks at the space on the wall. "It will *not*," he says.', {run: bez-goes}]
              fail: '"They would not do that to me. I would have to see it in print." There is a printer in the radio room. Or you could light her yourself.'
  sentry:
    name: sentry gun
    aka: [sentry, turret, gun, barrels]
    pronoun: it
    in: gallery
    zone: door
    grade: veteran
    attitude: wary
    temper: reckless
    wields: twin barrels
    tags: [turret, machine, construct, unliving, stationary]
    d10: {hp: 24, armour: 2, firewall: 2, attributes: {dex: 2}, skills: {Pistols: 3}, weapon: pistol}
    here:
      - if: sentry-off
        then: The sentry gun is looking at the floor.
        else: Over the far door a sentry gun turns to face you. "PRESENT PAPERWORK."
    text: An Augstrom twin-barrel, with a document scanner where you would expect the sights.
    wants: Paperwork.
    greeting: '"THIS UNIT DOES NOT DO CHAT."'
    topics:
      anything else: '"VERBAL AGREEMENTS ARE NOT BINDING. PRESENT PAPERWORK."'
    actions:
      show work-order, give work-order, use work-order:
        - It reads every word. "ADMIT BEARER," it concludes. "BEARER IS LISTED AS DECEASED FROM 06:00. ENJOY YOUR VISIT."
        - run: sentry-done
        - run: sentry-calm
      show, give: '"THAT IS NOT A CONNASIN WORK ORDER."'
    moves:
      - warn: The sentry's barrels blur. "FINAL NOTICE."
        every: 3
        do:
          - check: {skill: athletics, difficulty: moderate}
            pass: You get flat, and the burst takes the paint off the wall above you.
            fail: [The burst walks up the corridor and over you., {harm: heavy}]
    defeat:
      - You come round on the safe side of the yellow line, where the floor polisher has nudged you, an inch at a time. It has taken a long while.
      - heal: grave
      - make: {sentry: wary}
      - add: {fall: 1}
      - go: pumps

scenes:
  bez-at-work:
    when: bez-won
    start:
      - He goes out with the toolbag. You hear him say something short to the sentry, and then, farther off, something tender.
      - move: {bez: reactor}
      - run: sentry-done
      - run: sentry-calm
      - run: light-core
  first-light:
    when: lit
    start: The deck thumps like a heart. One after another the pumps pick up their notes, and the lights come up white. The ship has power, and lacks only someone to steer.

scripts:
  sentry-done: {set: {sentry-off: true}}
  sentry-calm: {make: {sentry: neutral}}
  light-core: {set: {lit: true}}
  bez-goes: {set: {bez-won: true}}
  bez-reads:
    - if: bez-won
      then: '"Twenty-eight," he says bitterly.'
      else:
        - He finds his name. "*After twenty-eight years' service*," he reads. He stands up, and he is perfectly sober. "It is *thirty*."
        - run: bez-goes
