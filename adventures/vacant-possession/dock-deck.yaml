# The way in. Triage bars the way to the wards; the laundry chute and the hull go round it.
rooms:
  plant:
    name: Governor Room
    aka: [plant]
    tags: [indoors, connasin]
    text: |
      A steel closet, lit red. The socket that you have just emptied is a puddle of slag with your key standing up in it, and the
      needle of the thrust gauge is lying on its pin. A camera looks down from the corner. Reception is east.
    lore: Two days ago a man in a good coat stood here, and had the camera moved a little to the left.
    details:
      key, slag, puddle: Thermite, in the shank. It is a lot of trouble to take over a late payment.
      thrust gauge, gauge, needle, pin: Zero. Under it a smaller dial says 800 KM, and as you watch, 799.
      camera, corner: Brand new, on a ship where nothing else is. It has had your good side for eight minutes.
    exits: {"east, out": reception}
    actions:
      wave: You wave. It will look very bad at the inquiry.
  reception:
    name: Reception
    tags: [indoors, blugoss]
    text: |
      Dust sheets cover the sofas. Over the desk, a poster of a sleeping soldier says WE'LL WAIT WITH YOU. Everything is furred with
      dust but for one narrow track, worn in the carpet by small wheels. Triage is north, the gift shop east, the lock south and the
      governor room west.
    lore: Families used to queue here. Visiting was suspended nine years ago, for a week.
    details:
      dust sheets, sheets, sheet, sofas, sofa, dust: Laid so as to be seen from the lock. The dust came out of a can; you can see where it ran out.
      poster, soldier: The model has all his limbs and a lovely colour.
      desk: A bell, and a sign that says that your call is important.
      track, carpet, wheels: Round and round, every night, for years.
      bell, sign: It is the kind that has never brought anyone.
    exits: {north: triage, east: shop, south: lock-two, west: plant}
    actions:
      ring:
        - if: (nightlight is here and nightlight is not defeated) or has night-lamp
          then: '"Yes?" says Nightlight, beside you. "Sorry. Habit."'
          else: Nobody comes. You had got used to somebody coming.
  lock-two:
    name: Lock Two
    aka: [airlock, dock]
    tags: [indoors]
    text: |
      Through the port in the outer hatch you can see the place where your shuttle was. Below it is the planet, brown and cream
      and very wide. Someone has set your bag neatly on the deck. Reception is north.
    lore: The pilot was told to count to four hundred and go. She counted to five hundred, and has been sick twice since.
    details:
      port, window, planet, gas giant: Its name is Anselm. It has no surface, only a depth at which things stop being ships.
      outer hatch, hatch, deck: Bolted from outside.
      shuttle: A spark, getting smaller.
    enter:
      - if: manifesto is in bag
        then: Its zip is open. You did not leave it so.
    exits:
      north: reception
      south, out: {else: "The hatch is bolted from outside, and there is nothing behind it for a very long way."}
  shop:
    name: Gift Shop
    tags: [indoors, blugoss]
    text: |
      Racks of cards, a shelf of bears, and a balloon that has sunk to knee height and follows you about. The till stands open.
      Reception is west, and steam is leaking round a staff door to the north.
    details:
      racks, rack, cards, card: GET WELL SOON. They are the only line that was never reordered.
      shelf, bears: Each has one arm in a sling, and a Blugoss tag in its ear.
      till: Empty, except for a feather.
      staff door, door, steam: It smells of hot cotton.
    exits: {west: reception, north: laundry}
  laundry:
    name: Laundry
    tags: [indoors, fog]
    text: |
      One dryer is running, for the warmth. Half the ship's copper is stacked beside it in tidy bundles, and a one-seat skiff has been
      let into the wall through a hole cut to fit. A linen chute goes up to the ward deck. The shop is south, and Triage west.
    lore: Three hundred and twelve sheets are still washed here every week.
    details:
      dryer, copper, bundles, bundle: Each bundle has a receipt tied to it, made out to nobody, in case.
      card, accounts: The other side says CLOSED, and has never been used.
      skiff, hole, wall, seat: Its seat is a perch. You could get in if you were first made into soup.
    exits:
      south: shop
      west: triage
      up: {to: dayroom, tags: [climb]}
    actions:
      go up, climb, climb chute, enter chute:
        - if: not chute-rigged
          then:
            - check: {skill: athletics, difficulty: moderate, about: [climb]}
              pass: Back against one side and boots against the other, you go up like a cough. At the top you knot some sheets for the others.
              fail:
                - You get most of the way, twice. The third time you reach the top, with less skin, and let down some knotted sheets.
                - harm: light
            - set: {chute-rigged: true}
        - go: dayroom
      ability lighten, ability fly, ability teleport:
        - You rise up the chute like a soap bubble, and let down some knotted sheets.
        - set: {chute-rigged: true}
        - go: dayroom
  triage:
    name: Triage
    tags: [indoors, blugoss]
    zones: [trolleys, arch]
    text: |
      Coloured lines on the floor lead the walking, the carried and the hopeless in three directions. All three now end at one arch,
      to the north, with a charging post beside it. Trolleys have rolled to the low side. The ambulance bay is west, the laundry
      east and Reception south.
    lore: On the worst day of the war, nine hundred came through here. The orderlies have not been told that it is over.
    details:
      coloured lines, lines, line, floor: Green, yellow and black. You find that you are standing on the black, and move.
      arch: PATIENTS AND CLINICAL STAFF ONLY.
    exits:
      south: reception
      east: laundry
      west: bay
      north:
        to: rotunda
        if: admitted or wristband is worn or white-coat is worn or hero is hidden or hero is disguised or (tall-orderly is defeated and dented-orderly is defeated)
        else: |
          The orderlies roll together. "PATIENTS AND STAFF ONLY." You might pass for either, or sneak past, or see to their charging post.
          Or there is violence.
    enter:
      - if: (wristband is worn or white-coat is worn) and not admitted and tall-orderly is wary
        then:
          - The orderlies scan you, find something that they recognise, and part. "PLEASE FOLLOW THE LINE."
          - set: {admitted: true}
    actions:
      sneak past:
        - if: admitted
          then: {refuse: They have lost interest in you. The way north is open.}
        - check: {skill: stealth, difficulty: moderate}
          pass: You lie on the lower shelf of a trolley, and let the list of the ship do the rest. Once through, you are on their books as a delivery.
          fail:
            - A padded hand closes on your ankle. "FALLEN PATIENT." They dust you off, inject you with something, and throw you through the arch.
            - harm: light
        - set: {admitted: true}
        - go: rotunda
  bay:
    name: Ambulance Bay
    tags: [indoors]
    text: |
      Five empty cradles, and a sixth with an ambulance in it. A crew lock leads out on to the hull, beside a locker with its door hanging
      off. Triage is east.
    lore: The other five were sold. This one is on the insurance schedule.
    details:
      cradles, cradle: Swept clean.
      crew lock, lock: A diagram shows handrails running aft to the reactor, and up to the radio mast.
      locker, door, diagram: Room for six suits, and a note about budgets.
    exits:
      east: triage
      out, west: {to: hull, if: has suit, else: "Not without the evo-suit."}
  hull:
    name: On the Hull
    aka: [outside]
    tags: [outdoors, weightless, exposed]
    text:
      - |
        Anselm fills half of everything, close enough to have weather. You are clipped to a handrail on the side of a red cross eighty
        metres wide. The rail runs east to the ambulance bay, up to the radio mast, and north to the reactor's service lock. A black
        cutter is clamped on by the stern.
      - if: fall >= 4
        then: The leading edges of the ship have begun to glow pink.
      - if: ferrant is here and ferrant is not defeated
        then: Sergeant Ferrant travels behind you in the suit's casualty bag, and you are glad that sound does not carry.
    lore: Both fleets held their fire for this cross, all through the war.
    details:
      Anselm, planet, weather: There is a storm down there that would hold every world that you have been to. You are headed a little left of it.
      handrail, rail, red cross, cross, mast, service lock, lock, stern: Pitted by twenty years of dust, and sound.
      black cutter, cutter: RUSK & CO., LOSS ADJUSTMENT. Its clamps are Connasin rentals, and show a red light. Whoever came in it is not leaving, and may not know.
    exits: {"east, in": bay, up: radio-room, north: reactor}
    actions:
      jump: {refuse: You are going that way already.}
      take off suit, drop suit: {refuse: It is not as warm out as it looks.}

things:
  socket:
    in: plant
    is: [scenery]
    text: Welded shut for good. There will be another at the emergency helm; there always is.
    actions:
      put in, put on, use, fix, open, tie: {refuse: "It was the first thing that you tried. There is no socket left, only the shape of one."}
  bag:
    aka: [holdall]
    in: lock-two
    is: [container, scenery]
    text: It is your bag, but you did not pack it. Somebody wants these things found with you.
  manifesto:
    aka: [pamphlet]
    in: bag
    tags: [writing, flammable]
    text: WHY I DID IT, by you. Eleven pages against the medical profession. It uses "going forward" twice.
    lore: Mr Lacey wrote it himself, and is rather proud of page six.
  grenade:
    in: bag
    price: 40
    text: A real one. They wanted the picture to be convincing.
  wristband:
    aka: [band, bracelet, wristbands]
    in: shop
    is: [wearable]
    here: A souvenir wristband hangs by the till.
    text: JUST LIKE DADDY'S! It has a working patient chip, since that was cheaper than making a false one.
  bear:
    aka: [teddy, toy]
    in: shop
    price: 4
    text: Squeezed, it says, "Your balance is overdue."
    actions:
      squeeze, hug, push, use: '"Your balance is overdue," says the bear.'
  balloon:
    in: shop
    is: [scenery]
    text: It says HANG IN THERE.
    actions:
      pop, break, attack: It has not enough left in it to pop. It gives under your hand, and comes back.
      take: It would rather follow you as far as the door, and be left.
  chute:
    aka: [linen chute, sheets]
    in: laundry
    is: [scenery]
    tags: [climb]
    text: Steel, steep and about as wide as you are.
  spare-dose:
    name: dented injector
    aka: [injector, reveille, dose]
    in: ixil
    price: 120
    text: Reveille, for ending cold sleep. One dose, slightly pre-owned.
  trade-stim:
    name: stim
    in: ixil
    price: 40
    text: The Blugoss label has been turned to face the back.
  glove:
    name: tech glove
    in: ixil
    price: 60
    text: For arguing with turrets and droids from a distance. It has been let out to take five fingers.
  trolleys:
    aka: [trolley]
    in: triage
    is: [scenery, plural]
    tags: [cover, metal]
    text: Each has a lower shelf, long enough to lie on.
  post:
    name: charging post
    aka: [charger, panel]
    in: triage
    is: [scenery]
    tags: [electronic, machine]
    text: It tells the orderlies when their shift is over. It could be hacked, or shocked, or pulled out by the roots.
    actions:
      pick lock, use, fix, switch off, tamper:
        - if: admitted
          then: {refuse: The orderlies are no longer your problem.}
        - check: {skill: tinker, difficulty: moderate}
          pass: You put the clock on by eleven years of missed breaks. The orderlies fold their arms and go to sleep.
          fail:
            - It bites. But you are now an electrical burn, and the orderlies wave you through as a priority.
            - harm: light
        - run: off-shift
        - run: orderlies-calm
      pull, break, push:
        - if: admitted
          then: {refuse: The orderlies are no longer your problem.}
        - check: {skill: might, difficulty: moderate}
          pass:
            - It comes up with a yard of cable. The orderlies gather round it, and begin resuscitation.
            - run: off-shift
            - run: orderlies-calm
          fail:
            - It bends, and no more. "AGITATED VISITOR," say the orderlies, with what sounds like joy.
            - make: {tall-orderly: hostile, dented-orderly: hostile}
      ability spark, ability magic bolt, ability electrify:
        - A blue thread jumps from your hand. Both orderlies announce that they are fully charged, and go off to lie down.
        - run: off-shift
        - run: orderlies-calm
  suit:
    name: evo-suit
    aka: [suit, spacesuit, space suit, evo suit]
    in: bay
    is: [wearable]
    here: One evo-suit is left in the locker.
    text: Paramedic's orange, with a casualty bag on the back. It seals itself when it smells vacuum.
  ambulance:
    aka: [boat, lifeboat, socket, seat]
    in: bay
    is: [scenery]
    text: Fuelled, aired and pointed at the door. It has two seats, and an empty socket just the size of your governor.
    actions:
      enter, board, use, launch, steer, open, switch on, put in governor, use governor:
        - if: burned
          then: {refuse: The governor has a better job now.}
        - The governor would fit. You would be at Port in two days, and the *Long Patience* would have nothing left to lift her.
        - choose:
            Stay:
              - You take your foot off the step.
              - if: (nightlight is here and nightlight is not defeated) or has night-lamp
                then: Nightlight says nothing, quite loudly.
            Fly away, and let the ship fall: {end: ambulance-out}

people:
  tall-orderly:
    name: tall orderly
    aka: [orderly, orderlies]
    pronoun: it
    in: triage
    grade: standard
    attitude: wary
    temper: reckless
    faction: orderlies
    wields: padded hands
    tags: [droid, machine, construct, unliving]
    d10: {hp: 16, firewall: 1, attributes: {str: 1}, skills: {Melee Weapons: 3}, weapon: {name: padded hands, skill: Melee Weapons, damage: 2, stun: true}}
    here:
      - if: admitted
        then: The tall orderly has stood down, and is smiling at the wall.
        else: Two orderlies stand across the arch. The tall one has its padded hands held ready.
    text: An Augstrom cargo lifter, painted mint green and given a smile.
    wants: For everyone to be lying down.
    greeting: '"PLEASE STATE YOUR SYMPTOMS," says the tall orderly, through the smile.'
    topics: &orderly-talk
      patients, staff, ward, arch:
        - if: admitted or wristband is worn or white-coat is worn
          then: '"THAT SEEMS TO BE IN ORDER. PLEASE PROCEED NORTH."'
          else: '"PATIENTS WEAR A WRISTBAND. STAFF WEAR A COAT. YOU ARE WEARING AN EXPRESSION."'
      sick, ill, hurt, pain, doctor, symptoms, patient: {run: fake-symptoms}
      anything else: '"PLEASE STATE YOUR SYMPTOMS."'
    actions: &orderly-acts
      persuade, deceive: {run: fake-symptoms}
      show wristband, show white-coat: ['"THAT SEEMS TO BE IN ORDER."', {run: off-shift}, {run: orderlies-calm}]
    defeat: {run: put-to-bed}
  dented-orderly:
    name: dented orderly
    aka: [orderly]
    pronoun: it
    in: triage
    grade: standard
    attitude: wary
    temper: reckless
    faction: orderlies
    wields: bedpan
    tags: [droid, machine, construct, unliving]
    d10: {hp: 14, firewall: 1, attributes: {str: 1}, skills: {Melee Weapons: 3}, weapon: {name: bedpan, skill: Melee Weapons, damage: 2}}
    here:
      - if: admitted
        then: The dented orderly has put its bedpan away, for now.
        else: The dented one has a bedpan.
    text: The dent is the shape of a sergeant's fist.
    wants: To be the tall one.
    greeting: '"SYMPTOMS," says the dented orderly, a little after it would have been useful.'
    topics: *orderly-talk
    actions: *orderly-acts
    defeat: {run: put-to-bed}
  ixil:
    name: Ixil
    aka: [kite, scavenger, trader, salvor, alien, merchant]
    pronoun: they
    in: laundry
    attitude: friendly
    temper: cowardly
    tags: [merchant, civilian, essential]
    here: A Kite of Selenar is folded on top of the dryer like a wet umbrella, doing accounts. A card propped alongside says IXIL, SALVAGE. ADVICE FREE.
    text: Two metres of elbow and grey down, with a jeweller's glass in one eye. Ixil has been stealing this ship for three years, at a sustainable rate.
    wants: To be, just once, on the right side of a really large salvage claim.
    lies: They say that they are leaving any minute. They have been leaving since the engines stopped.
    greeting: One claw keeps Ixil's place in the column. "A customer. And so near closing."
    topics:
      advice, help, what to do: '"Buy something, leave, or ask me about salvage. Only the last is interesting."'
      trade, wares, stock, goods, sale, prices: '"A stim, a glove, a dose of Reveille. Closing-down prices, which are higher. Say *buy*."'
      yourself, Ixil, copper, stealing: '"I take only what is not keeping somebody alive. It has been a very technical three years."'
      the skiff, escape, ride, lift, leaving:
        - if: burned
          then: '"Leave? With a claim in the offing? Go and answer your telephone."'
          else: '"One perch. I am leaving any minute." They turn a page. "The small nurse lets me have the dryer on. So, any minute."'
      salvage, law, claim, notice, abandonment: {run: salvage-law}
      the cutter, Rusk, mercenary, visitors: '"A black boat came an hour before you. One man, in a great deal of armour. He wears the battery on the outside, at the back. I priced it."'
      the patients, sleepers, ward: '"I have never taken so much as a blanket." They seem annoyed about it.'
      Connasin, Blugoss, Lacey, Sayle, Director, corporations: '"Ten years they sue each other. Last week, dinner. When two cats share a dish, look for the bird."'
      chute, orderlies, triage: '"The chute comes out behind them. Or wear the toy wristband. I go through as a coat stand."'
      anything else: '"Is it for sale? Then I have no view."'
    actions:
      show notice, give notice: {run: salvage-law}
      give bear: Ixil squeezes it, listens, and hands it back. "Too sad."

scripts:
  off-shift: {set: {admitted: true}}
  orderlies-calm: {make: {tall-orderly: neutral, dented-orderly: neutral}}
  fake-symptoms:
    - if: admitted
      then: {refuse: '"YOU ARE ALREADY BEING SEEN."'}
    - check: {skill: deceive, difficulty: moderate}
      pass: You describe a pain that moves about. "INTERESTING," they say, and stand aside.
      fail:
        - '"WE WILL JUST CHECK." They check, with a probe. By the end of it you do qualify, and they stand aside.'
        - harm: light
    - run: off-shift
    - run: orderlies-calm
  put-to-bed:
    - You wake on a trolley, tucked in so tightly that it takes a while to get out. You have been admitted, and the planet is a good deal nearer.
    - run: off-shift
    - run: orderlies-calm
    - heal: grave
    - add: {fall: 1}
    - go: rotunda
  salvage-law:
    - |
      The glass drops out of Ixil's eye. "Ah. *Law.* An insurer pays only on a ship that has been abandoned, in writing. So upstairs there is
      a paper. And an abandoned ship belongs to whoever is aboard when she is saved. Not staff, not contractors, so not you. Not thieves.
      It would need some member of the public, awake." They look at the ceiling. "Where would one find such a person?"
    - if: not knows-salvage
      then:
        - set: {knows-salvage: true}
        - note: With the notice of abandonment and one patient awake, the ship could be claimed as salvage.
