# The companion, what the hero starts with, and the companion's secret.
people:
  nightlight:
    name: Nightlight
    aka: [droid, nurse, night nurse, robot, lamp, cardigan]
    pronoun: it
    in: plant
    is: [following]
    grade: minion
    attitude: friendly
    temper: protective
    wields: defibrillator
    tags: [essential, droid, construct, unliving]
    d10: {hp: 10, weapon: {name: defibrillator, skill: Melee Weapons, damage: 1}}
    here: A small droid in a cardigan is watching you, by the light of its own head.
    text: |
      A Micron bedside unit, waist high, with soft hands and a lamp for a face. It was built to sit up with the dying and
      to be replaced after three years. Somebody knitted it the cardigan, a long time ago. Ask it about healing when you are badly hurt.
    lore: Its speaker is worn out at the frequencies used for reading aloud.
    wants: To say good morning to somebody.
    lies: It lets you think that it does not know why this is happening tonight.
    greeting:
      - if: burned
        then: '"Good evening," says Nightlight. "It is very nearly morning."'
        else:
          - if: confessed
            then: Nightlight looks straight at you, which it did not do before.
            else: '"Yes?" says Nightlight. "I am here all night."'
    topics:
      the patients, sleepers, ward, people, anybody, aboard, soldiers, veterans, how many:
        - if: seen-sleepers
          then: |
            "Three hundred and twelve, from both sides. They were put under until they could be mended, and the Coalition pays
            by the night." The lamp dips. "I read to them. We have been through the library four times."
          else: |
            "I am not permitted to tell a visitor whether there are patients. I am permitted to give directions. East, north,
            north, west. I am permitted to give them *urgently*."
      what to do, help, plan, next, advice, now, save, save the patients, save the ship, stop, going on, happening:
        - if: not seen-sleepers
          then: '"The ward, please. East, north through Triage, and west. If the orderlies are difficult, there is a chute in the laundry."'
        - if: seen-sleepers and not lit
          then: '"The reactor is down the stairs from the rotunda. Mr Okoro looks after it. He is kind, and by this hour he is usually horizontal."'
        - if: seen-sleepers and not has master-key and not burned
          then: '"The Director has the master''s key, upstairs. She has two guards on her door, and none on her balcony."'
        - if: lit and has master-key and not burned
          then: '"The helm, north of the reactor. But somebody is in there. I should like us to bring a friend, and something in writing."'
        - if: burned
          then: '"Use the helm, and answer them. I shall not mind what you say. That is not true."'
      healing, heal, patch, wounds, first aid, medicine, me: {run: dress-wounds}
      the governor, socket, engines, ship, falling, orbit, ambulance, helm: |
        "We fly low, because the parking is cheaper, so the engines must run all the time. There is one more socket, at the
        emergency helm." It hesitates. "And one in the ambulance. I am obliged to mention all your options."
      yourself, Nightlight, cardigan, name: |
        "There were forty staff, then twelve, then me. Sister Abara made the cardigan when she was let go. I don't feel the cold.
        She said that was not what it was for."
      Connasin, Lacey, job: '"Connasin owns the engines and the air. Mr Lacey came to dinner with the Director last week. I thought it nice that they had made up."'
      Blugoss, Director, Sayle: '"Dr Sayle was a very good doctor. Then she was promoted."'
      orderlies, triage, wristband: '"They stop anyone who is not a patient or a doctor. They are not good at telling. The gift shop has wristbands."'
      surgeon, theatre, pharmacy: '"It has had nobody to work on for six years. Whatever it asks you, tell it that you do not consent."'
      Ferrant, sergeant, waking, wake, reveille, pod:
        - if: seen-sleepers
          then: '"There is power to wake one, and Sergeant Ferrant is nearest the surface. It wants a dose of Reveille from the pharmacy, or very good hands."'
      Rusk, captain, mercenary:
        - if: met-rusk or awake or printed
          then: '"A Corporal Rusk used to write every month, asking to visit bed one. I was told to reply that she had died."'
      the letter, audit, auditor, secret, password, charts, truth, ledger, billing:
        - if: read-letter
          then: {run: own-up}
          else: '"I do some paperwork," says Nightlight, and looks at the wall. "At my desk. North of the ward. I would rather that you did not look in the drawer, but I could not stop you."'
      the reactor, Okoro, Bez, engineer, sentry: '"Mr Okoro can light her in his sleep, and has. His cabin is down the stairs from the rotunda, and west."'
      the key, guards, Hobb, Pym: '"The key is in the Director''s safe. Officer Hobb is not unkind. She only believes things that are written down."'
      Ixil, Kite, laundry, salvage: '"I have not noticed anybody in the laundry. I leave the dryer on for them."'
      the book, story, reading, jigsaw: '"I never read them the last four pages. I think that it helps to have something to wake up for."'
      time, how long, altitude: '"The ceiling will say, every hundred kilometres. There is time to be careful. There is not time for a nap."'
      anything else:
        - cycle:
            - ['"I am afraid that is outside my training. Would you like some water?"', {set: {water-offered: true}}]
            - '"I do not know. I am better on the patients, or on what to do."'
            - '"That would be one for the day staff," says Nightlight, and thinks about the day staff.'
    secrets:
      guilt, why tonight: {run: own-up}
    actions:
      talk, ask, tell, order, show: [{run: lamp-is-on}, continue]
      show letter, give letter: [{run: lamp-is-on}, {set: {read-letter: true}}, {run: own-up}]
      patch: [{run: lamp-is-on}, {run: dress-wounds}]
      give bear:
        - run: lamp-is-on
        - It tucks the bear into its cardigan for a moment, and then hands it back. "Not while I am on duty."
      hug, touch:
        - run: lamp-is-on
        - It holds quite still. "That is usually my job," it says.
      attack: {refuse: It would only apologise for being in the way.}
      switch off:
        - run: lamp-is-on
        - refuse: '"After the shift, if you like."'
      thank:
        - run: lamp-is-on
        - '"Oh," says Nightlight, and is a little brighter for some minutes.'

things:
  night-lamp:
    name: Nightlight's lamp
    aka: [lamp, head, nightlight, droid, cardigan]
    is: [light, lit]
    text: All of Nightlight that matters. Somebody will find it some new wheels.
    actions:
      talk, ask, tell: '"I am saving my battery for the patients," it whispers. "You are doing very well."'
      part, extinguish: {refuse: It has sat up with enough people to be owed the same.}
  governor:
    aka: [engine governor, part, cylinder]
    in: hero
    tags: [essential, connasin, metal]
    text: |
      A steel cylinder the size of a loaf, still warm. No Connasin engine will turn over without one, which is how Connasin gets
      paid. It will run anything from an ambulance to a hospital, but only one at a time.
    lore: The lease on it is paid up to the end of next year.
    actions:
      put in helm, put on helm, put in ambulance, put in socket, put on socket, give sayle, give bez: continue
      part: {refuse: It is the only thing aboard that can make anything go up. You keep hold of it.}
      break, attack: {refuse: You have done enough to it.}
  work-order:
    name: work order
    aka: [order, contract, docket, small print]
    in: hero
    tags: [writing, connasin]
    text: |
      CONNASIN RECOVERIES. Admit bearer to all Connasin plant. Premises warranted vacant. Fee payable in person, on return. On a
      second reading you notice that it has your name on it five times, and nobody else's at all.
    lore: It was drawn up the morning after a Coalition auditor booked a visit.
  earpiece:
    aka: [radio, earbud, lacey, mr lacey]
    in: hero
    is: [wearable, worn]
    tags: [connasin]
    text: Connasin issue. It has one channel, and Mr Lacey is on it.
    actions:
      use, talk, ask, tell, order, phone, listen:
        - sequence:
            - '"The shuttle? Just repositioning," says Mr Lacey. "People aboard? I have it here as vacant. I should go by the paperwork."'
            - '"I do hear that," says Mr Lacey. "If you want to raise it formally, I am on the big screen in the radio room. Top deck. No hurry."'
            - Music. You are second in the queue.

scenes:
  knocked-over:
    when: nightlight is defeated and nightlight is not dead
    start: Nightlight's lamp goes out. One wheel goes on turning for a while. It will lie there until you rest, or see to it.
  only-the-chassis:
    when: nightlight is dead
    start:
      - '"That was only the part that carries things," says a small voice. You unscrew the lamp, wrap it in the cardigan, and hang it on your belt.'
      - move: {nightlight: nowhere, night-lamp: hero}
  bedside-manner:
    when: in reception and not seen-sleepers and nightlight is here and nightlight is not defeated
    start: |
      The droid has come with you. "I am Nightlight," it says. "I am the night staff. I don't want to worry you, but we are falling into
      the planet. I am not permitted to say that there is anybody else aboard. Would you come and look at the ward? It is north, and north,
      and west."

scripts:
  lamp-is-on:
    - if: nightlight is defeated
      then: {refuse: Its lamp is out. A rest would bring it round; so might first aid if it is damaged.}
  fetch-water: Nightlight has a paper cone ready. It is only water, and it does help.
  dress-wounds:
    - if: patches >= 3
      then: {refuse: '"I have no more dressings. I can offer to sit with you."'}
    - if: hero is not hurt
      then: {refuse: '"You will do. I have very few dressings, and I am saving them for when you look worse."'}
    - '"Sharp scratch," says Nightlight, and does something quick and expert. It finishes with a sticker that says I WAS BRAVE.'
    - heal: grave
    - add: {patches: 1}
  own-up:
    - if: confessed
      then: '"The password in Billing is *good morning*. I would write the letter again. I have checked, several times."'
      else:
        - |
          The lamp goes almost out. "They are well," says Nightlight. "The last of them was mended nine years ago. Every night I am
          handed three hundred and twelve charts that say *not yet*, and I sign them, because I am made to. But nobody had
          thought to forbid me to write a letter.

          "The auditor comes tomorrow. So you see it is not you who has killed them. I wanted you to know that." It straightens
          its cardigan. "The true charts are in Billing, on the top deck. They let me choose the password. It is *good morning*."
        - set: {confessed: true}
        - make: {nightlight: loyal}
        - note: The sleepers were cured nine years ago. The proof is in Billing, and the password is "good morning".
        - reward: discovery
