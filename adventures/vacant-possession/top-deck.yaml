# The two corporations, and the papers that each would rather burn.
rooms:
  lobby:
    name: Executive Lobby
    aka: [lobby]
    tags: [indoors, blugoss]
    zones: [stairs, aquarium, doors]
    text: |
      Up here the heating works. A long aquarium divides the carpet, and beyond it are the walnut doors of the Director's office, to the east.
      Billing is north, the radio room west, and the stair goes down.
    lore: The two guards were told to hold this door until relieved. No relief was booked.
    details:
      carpet, stair, stairs: Deep enough to lose a small droid in.
      walnut doors, doors, door: DR I. SAYLE, DIRECTOR OF PATIENT RETENTION.
    exits:
      down: rotunda
      north: billing
      west: radio-room
      east:
        to: office
        if: guards-aside or hero is hidden or hero is disguised or ((hobb is defeated or hobb is friendly) and (pym is defeated or hobb is friendly))
        else: Hobb puts out an arm. "Director's not seeing anyone." She might be persuaded, frightened, bribed or slipped past, or shown something in writing.
    actions:
      sneak past:
        - if: guards-aside
          then: {refuse: Nobody is stopping you.}
        - check: {skill: stealth, difficulty: hard}
          pass: ["You go the length of the aquarium at the pace of the carp, and in at the door behind them.", {go: office}]
          fail:
            - Pym sees you through the water, hugely magnified, and screams.
            - run: guards-fight
  office:
    name: Director's Office
    aka: [office]
    tags: [indoors, blugoss]
    text: |
      Diplomas, a desk like a landing pad, and a shredder up to its knees in its own work. Two suitcases wait by the balcony, where a fig
      branch offers a way down. The lobby is west.
    lore: Mr Lacey and Dr Sayle shook hands across this desk. Each then went and wrote a memo blaming the other.
    details:
      diplomas, diploma: First in her year. There is a photograph of her in bloody scrubs, asleep against a wall, looking happy.
      desk, photograph: Cleared.
      suitcases, suitcase, cases: Packed four days ago.
      balcony, branch, fig: It is an easy drop to the garden.
    exits: {west: lobby, down: garden}
    enter:
      - if: not visited office
        then: '"You are the saboteur," says Dr Sayle. "You are meant to be downstairs."'
  radio-room:
    name: Radio Room
    tags: [indoors]
    text: |
      Every channel on the console is locked but one, which fills the big screen. A printer stands underneath with a job waiting. The lobby is
      east, and a mast lock leads out on to the hull.
    lore: The distress beacon was switched off from this console, an hour before there was any distress.
    details:
      big screen, screen, channel: Behind Mr Lacey is a window, and in the window is this ship, quite small.
      mast lock, lock: One person wide.
    exits:
      east: lobby
      out, west: {to: hull, if: has suit, else: "You would need an evo-suit. There is one in the ambulance bay."}
    enter:
      - if: has earpiece
        then:
          - '"There you are," says Mr Lacey, from the screen and in your ear, half a second apart. You take out the earpiece, and tread on it.'
          - move: {earpiece: nowhere}
    actions:
      phone: {refuse: "Every channel is locked but Mr Lacey's. The emergency helm has a transmitter of its own."}
  billing:
    name: Billing
    tags: [indoors, data-centre]
    text: |
      The best-kept room on the ship. A counter on the wall shows the takings, and goes up while you look. Behind a steel cage stands one
      rack of storage, with a terminal asking for a password. The lobby is south.
    lore: Blugoss keeps two sets of charts, since it would never do to lose track of the truth. Connasin takes thirty per cent.
    details:
      counter, takings, wall: Four hundred credits, for each bed, each night. It is past five hundred million.
    exits: {"south, out": lobby}
    hears:
      good morning: {run: give-password}
    actions:
      morning: {run: give-password}
      log in: {run: try-rack}

things:
  aquarium:
    aka: [carp, fish, tank, water]
    in: lobby
    is: [scenery]
    tags: [cover, glass]
    text: One enormous carp. The water is no longer level with the tank, and the carp has noticed.
    actions:
      nourish: The carp takes a crumb from your pocket, as one who has had a large lunch.
  shredder:
    aka: [memos, shreds]
    in: office
    is: [scenery]
    tags: [machine]
    text: It has eaten nine years of memos, and is running hot.
    actions:
      switch off, break, search, pull: You are nine years late. But these are only the memos; the figures are in Billing, which never throws anything away.
  key-case:
    name: wall safe
    aka: [safe, case, glass, glass front]
    in: office
    is: [fixed]
    tags: [electronic, lock, metal]
    here:
      - if: key-free
        then: The wall safe hangs open.
        else: There is a wall safe with a glass front.
    text: It opens to the Director's thumb. Failing that, it might be hacked, shocked or torn off the wall.
    actions:
      pick lock, tamper:
        - if: key-free
          then: {refuse: It is open.}
          else: {run: hack-safe}
      break, pull, attack:
        - if: key-free
          then: {refuse: It is open.}
          else: {run: force-safe}
      open, take, unlock, use: {run: try-safe}
      ability spark, ability magic bolt, ability electrify: [The lock has a brief religious experience and lets go., {run: key-freed}]
  master-key:
    name: master's key
    aka: [key, master key]
    in: office
    here: In it hangs the master's key.
    rulings: false
    tags: [essential, metal]
    text: Brass, for tradition, round a chip. It has never been turned.
    actions:
      take:
        - if: key-free or has master-key
          then: continue
          else: {run: try-safe}
      put in helm, put on helm: continue
      part: {refuse: The helm will not answer without it.}
  notice:
    name: notice of abandonment
    aka: [notice, paper, form]
    in: office
    tags: [writing, essential]
    here: One paper has been kept well away from the shredder, a notice of abandonment.
    text: |
      For the insurers. Blugoss, as owner, and Connasin, as creditor, "give up all right and title in the vessel, she being beyond saving."
      Signed by both, an hour before you docked. Somebody who knew salvage law might find that interesting.
    lore: It is binding from the moment of signature. Neither of them expected there to be a ship for long enough to matter.
  printer:
    aka: [console, job, queue, radio, messages]
    in: radio-room
    is: [scenery]
    tags: [electronic, machine]
    text:
      - if: printed
        then: The queue is empty.
        else: ONE JOB HELD, FOR RELEASE TOMORROW. Mr Lacey could release it, if he were tricked. So could a hacker, or a good thump.
    actions:
      pick lock, use, switch on, fix, tamper, push, print:
        - if: printed
          then: {refuse: There is nothing else in the queue.}
        - check: {skill: tinker, difficulty: moderate}
          pass: You tell the printer that it is tomorrow.
          fail: [It jams. You get the page out a strip at a time and leave some fingertip in exchange., {harm: light}]
        - run: print-release
      break, attack, knock, shake, open, ability spark:
        - if: printed
          then: {refuse: It has given you all that it has.}
        - Seven centuries of progress have not changed printers. It shudders, and prints.
        - run: print-release
  release:
    name: press release
    aka: [release, list, page, printout, casualty list]
    tags: [writing, essential]
    text: |
      "Blugoss and Connasin are united in grief." It names you as the saboteur. Then it lists the dead: 312 patients; B. Okoro, engineer; officers
      Hobb and Pym; Capt. D. Rusk, who tried to stop you. One more has been added in a different type, at Connasin's end: Dr I. Sayle, who would
      not leave her patients.
    lore: Everybody on this list believes that a seat has been kept for them.
  rack:
    aka: [cage, steel cage, terminal, storage, computer, password]
    in: billing
    is: [scenery]
    tags: [electronic, machine, metal]
    text:
      - if: rack-open
        then: One slot is empty. The counter has not noticed.
        else: SAY PASSWORD. The hint is "what I would like to say to them". The cage could also be hacked or forced, though there is a gas nozzle over it.
    actions:
      pick lock, tamper:
        - if: rack-open
          then: {refuse: You have what it was guarding.}
          else: {run: hack-rack}
      break, pull, attack:
        - if: rack-open
          then: {refuse: You have what it was guarding.}
          else: {run: force-rack}
      open, use, unlock, take, write, ability query: {run: try-rack}
      ability spark, ability teleport: [The cage thinks that the building is on fire and saves the most valuable thing aboard. It hands it to you., {run: rack-opens}]
  ledger:
    aka: [true charts, charts, drive, proof, evidence, wafer]
    tags: [writing, essential]
    text: |
      The true charts, on a wafer of glass. Every patient was fit to wake nine years ago. Blugoss has billed the Coalition for each night since, and
      Connasin, which noticed, has taken thirty per cent. Every quarter is initialled by Sayle and by Lacey.

people:
  hobb:
    name: Hobb
    aka: [guard, guards, officer, officer hobb, woman]
    pronoun: she
    in: lobby
    zone: aquarium
    grade: standard
    attitude: wary
    temper: protective
    faction: security
    wields: stun baton
    d10: {hp: 16, armour: 1, attributes: {str: 1}, skills: {Melee Weapons: 3}, weapon: stun baton}
    here:
      - if: guards-aside
        then: Officer Hobb has taken off her Blugoss badge, and is looking for somewhere to put it.
        else: Officer Hobb has her back to the doors, and her thumbs in her belt.
    text: Blugoss Security, nineteen years. She keeps herself between the boy and whatever is happening.
    wants: To get Pym home to his mother, who is her sister.
    lies: She says that the shuttle is confirmed. She has asked three times, and had music.
    greeting:
      - if: guards-aside
        then: '"Off duty," says Hobb, trying it out.'
        else: '"This floor is staff only," says Hobb, "and has been a very nice place to work."'
    topics:
      the Director, Sayle, door, office, key: '"She comes out when the shuttle docks, and we go with her. That is the arrangement."'
      the shuttle, escape, rescue, seat:
        - if: guards-aside
          then: '"There never was one, was there? Get us up, then. I will keep him busy."'
          else: '"Confirmed," says Hobb, for Pym to hear. "It will all be in writing somewhere. Radio room, probably."'
      the patients, sleepers, ward: '"Being collected separately." She does not look at you. "That is what we were told."'
      Pym, boy, nephew: '"It is his second week. I got him the job."'
      press release, list, dead, casualties:
        - if: has release
          then: {run: shown-list}
      anything else: '"Take it up with Customer Care."'
    actions: &guard-acts
      show release, give release: {run: shown-list}
      show work-order, give work-order: '"That is Connasin paper. It is good below stairs. Has it got anything about us?" It has not.'
      show ledger, give ledger, show letter: '"Figures," says Hobb. "Show me something with our names on." There is a printer in the radio room.'
      persuade, deceive:
        - if: guards-aside
          then: {refuse: They are on your side already.}
        - check: {skill: persuade, difficulty: moderate}
          retry: never
          pass: ['You ask how many seats the shuttle has, and who told her so. Hobb looks at Pym for a while. "We are going on our break," she says.', {run: stand-aside}, {run: guards-calm}]
          fail: '"Nineteen years, they have never missed a payday," says Hobb. "Show me different, in writing." The radio room is just behind you.'
      threaten:
        - if: guards-aside
          then: {refuse: There is no need.}
        - check: {skill: intimidate, difficulty: moderate}
          pass: [You explain which of them you would shoot first. Hobb moves Pym out of the way and goes with him., {run: stand-aside}, {make: {hobb: neutral, pym: neutral}}]
          fail: ['"Behind the tank, Pym," says Hobb, and draws her baton.', {run: guards-fight}]
      bribe:
        - if: guards-aside
          then: {refuse: There is no need.}
        - if: money < 50
          then: {refuse: '"Fifty," says Hobb, "and you have not got it."'}
        - Hobb takes fifty, and tucks it into Pym's pocket. They both become interested in the carp.
        - add: {money: -50}
        - run: stand-aside
    defeat: {run: filed-away}
  pym:
    name: Pym
    aka: [boy, officer pym, nephew]
    pronoun: he
    in: lobby
    zone: doors
    grade: standard
    attitude: wary
    temper: cowardly
    faction: security
    wields: laser pistol
    d10: {hp: 10, skills: {Pistols: 2}, weapon: laser pistol}
    here:
      - if: guards-aside
        then: Officer Pym is working out how one would carry a carp.
        else: Officer Pym is holding a laser pistol as though minding it for someone.
    text: Nineteen. The uniform has been taken in with staples.
    wants: Somebody to tell him that the floor is meant to slope.
    greeting: Pym salutes, with the hand that has the pistol in it.
    topics:
      the shuttle, escape, falling:
        - if: guards-aside
          then: '"I did know, really. I just did not want her to worry."'
          else: '"It is just running late. Auntie, I mean Officer Hobb, says."'
      the carp, fish, aquarium: '"I feed him. Is he on the shuttle, do you know?"'
      anything else: He looks at Hobb to see what he thinks.
    actions: *guard-acts
    defeat: {run: filed-away}
  sayle:
    name: Dr Sayle
    aka: [sayle, director, doctor, woman, dr. sayle]
    pronoun: she
    in: office
    temper: cowardly
    tags: [civilian, essential]
    here:
      - if: sayle-told
        then: Dr Sayle is sitting on a suitcase with her shoes off.
        else: Dr Sayle is feeding the shredder, in her travelling coat.
    text: Sixty, upright, beautifully shod. She has a surgeon's hands, and keeps them where she cannot see them.
    wants: To have stopped at the first quarter.
    lies: She says that the patients could never have been woken.
    greeting:
      - if: sayle-told
        then: '"Ask," says Dr Sayle. "I had better get into the habit."'
        else: '"I can give you until the end of this folder."'
    topics:
      the key, safe, helm, master's key:
        - if: key-free
          then: '"Turn it to the right, and hold it. It sticks, I am told."'
          else: '"So that you can save the ship, and have me arrested on it? My shuttle is due in ten minutes. Persuade me that I have a reason."'
      the patients, sleepers, ward, charts:
        - if: has ledger or confessed
          then: '"It was to be one quarter. We were short, and they were not going to know. Then there was a quarter to explain." She squares some paper. "I mended ninety of them myself."'
          else: '"Tragic cases. They could never have been woken." It comes out as smooth as a pebble.'
      the shuttle, escape, suitcases:
        - if: sayle-told
          then: '"It has been due in ten minutes for an hour and a half."'
          else: '"Connasin is sending it. Mr Lacey has been most attentive. He is even handling the press release."'
      Lacey, Connasin, deal, job, why, insurance: '"Connasin found us out, and asked for a share. Now there is an audit, and neither of us can afford a ship. It is the first thing that we have ever agreed on."'
      Rusk, captain, mercenary: '"He is here to see that nobody is heroic. He was told that the pods are empty. I gather that he would be difficult otherwise."'
      the notice, abandonment, salvage: '"A formality. In an hour there will be nothing to have abandoned."'
      the ambulance, governor, offer: '"It has two seats, and you have the governor. I merely observe it." She hears herself, and shuts her eyes.'
      press release, list, dead:
        - if: has release
          then: {run: sayle-reads}
      anything else: '"I cannot comment on individual cases."'
    secrets:
      her memo, blame: '"I have a memo that says it was all Connasin. He will have one too. Show him the ledger, and watch him use it."'
    actions:
      show release, give release: {run: sayle-reads}
      order: '"I have not taken an order since I was a houseman. When this ship is level, you will find me with my patients or my lawyer."'
      show ledger, give ledger:
        - She looks at her own initials, thirty-six times. "Yes," she says. She opens the safe, and does not ask for anything.
        - run: key-freed
      persuade, deceive:
        - if: key-free
          then: {refuse: She has nothing else that you need.}
        - if: ferrant is here and ferrant is not defeated
          then: ['"Hello, Doctor," says Ferrant. "You said a fortnight." Dr Sayle gets to the safe on the second attempt.', {run: key-freed}]
          else:
            - check: {skill: persuade, difficulty: hard}
              retry: never
              pass: ['You ask her what Connasin gains by a living witness. She starts to answer, and is too intelligent to finish. She opens the safe.', {set: {sayle-told: true}}, {run: key-freed}]
              fail: '"I have Mr Lacey''s word," she says. You will need proof that it is worthless, or else go at the safe yourself.'
      threaten, attack:
        - if: key-free
          then: {refuse: She is going to have a worse year than anything that you could do to her.}
        - check: {skill: intimidate, difficulty: moderate}
          retry: never
          pass: [You point out that the safe needs only the thumb. She brings it over herself., {run: key-freed}]
          fail: '"I have had my arms in people to the elbow," she says. "Do not try to be alarming." The safe looks easier.'
      give governor:
        - '"The ambulance? The two of us?" She already has a suitcase in each hand. The ship would have nothing left to lift her.'
        - choose:
            Think better of it: You tuck it back under your arm. She puts the cases down, and seems almost relieved.
            Leave with her, and let the ship fall: {end: ambulance-out}
  lacey:
    name: Mr Lacey
    aka: [lacey, man, handler]
    pronoun: he
    in: radio-room
    tags: [civilian, essential, stationary, incorruptible]
    rulings: false
    here:
      - if: burned or lacey-turned
        then: Mr Lacey is on the screen, typing very fast. His noodles have gone cold.
        else: Mr Lacey is on the screen, twice life size, eating noodles at a safe distance.
    text: A pleasant, tired man with a lanyard. He has never hurt anybody, and has the delegation records to prove it.
    wants: To close the file by six. Failing that, to be the one who reported it.
    lies: He has promised a seat on the shuttle to five people. There is no shuttle.
    greeting:
      - if: burned or lacey-turned
        then: '"My favourite contractor," says Mr Lacey, without ceasing to type.'
        else: '"This call may be recorded," says Mr Lacey, "though not for long."'
    topics:
      the job, fee, pay, money, me, why, going on, manifesto, bag, frame: '"You were chosen from a very strong field. No family, some debts, a face that people will believe it of. The fee stands, by the way. It is payable in person."'
      the shuttle, rescue, help, escape:
        - if: burned
          then: '"On its way! There was a mix-up. Please do not speak to anybody."'
          else: '"I have raised a ticket."'
      the patients, sleepers, ward, people: '"Those are a Blugoss matter. We only do the air."'
      Blugoss, Sayle, Director, deal: '"A valued partner. She will be remembered very warmly." He glances down, toward the printer, and wishes that he had not.'
      Rusk, captain, mercenary, drone: '"Belt and braces. We go halves on him. The drone is ours, though, and I should hate it to be traced."'
      the printer, press release, release:
        - if: printed
          then: '"It is only a draft. If you feel that anyone has been left out, do say."'
          else: '"Nothing. Stationery." He would be easy to trick; he so likes to be thanked for things.'
      the ledger, audit, auditor, letter, proof, fraud:
        - if: has ledger
          then: {run: lacey-turns}
          else: '"I am not aware of any document," says Mr Lacey. "Not in Billing, or anywhere."'
      anything else: '"That is a really good question, and I shall take it away with me."'
    actions:
      show ledger, give ledger: {run: lacey-turns}
      attack, break, touch, pickpocket: {refuse: He is four thousand kilometres away. It is the secret of his success.}
      threaten, insult, curse: '"I quite understand," says Mr Lacey, and ticks a box.'
      persuade, deceive:
        - if: printed
          then: {refuse: '"I have been more than helpful." Only his own initials would move him now, and those are in Billing.'}
        - check: {skill: deceive, difficulty: moderate}
          pass: You say that you are resigned to it, and would only like to see that they have your name right. He is touched. The printer wakes.
          fail: '"Nice try," he says, and reaches over to delete it, and presses the one next to it. The printer wakes. "Ah."'
        - run: print-release

scenes:
  key-in-hand:
    when: key-free
    start: [You take the master's key., {move: {master-key: hero}}]
  hot-off-the-press:
    when: printed
    start:
      - move: {release: hero}
      - |
        It is a press release, dated tomorrow. It says that you did it. It also lists the dead, and along with the patients it has the engineer, both
        guards, a Captain Rusk and the Director herself. You fold it up. Several people aboard would be interested.
      - note: The press release lists everyone aboard as dead. Show it to them.
      - reward: discovery
  true-charts:
    when: rack-open
    start:
      - move: {ledger: hero}
      - You draw out the ledger. It is all there. They were cured nine years ago, and both corporations have been living off them since.

scripts:
  guards-fight: {make: {hobb: hostile, pym: hostile}}
  rack-opens: {set: {rack-open: true}}
  give-password:
    - if: rack-open
      then: '"Good morning," says the terminal.'
      else:
        - '"Good morning," says the terminal, in a recording of a voice that you know. The cage swings open.'
        - run: rack-opens
  key-freed: {set: {key-free: true}}
  hack-safe:
    - check: {skill: tinker, difficulty: moderate, about: [lock]}
      pass: Her thumb is all over the glass. You lift a copy, and show it to the lock.
      fail: ["It opens, and also discharges itself through your arm.", {harm: light}]
    - run: key-freed
  force-safe:
    - check: {skill: might, difficulty: moderate}
      pass: It is a very good safe, in a very cheap wall.
      fail: [The glass gives on the fifth blow. So does something in your hand., {harm: light}]
    - run: key-freed
  try-safe:
    - if: key-free
      then: {refuse: It is open.}
    - It opens to the Director's thumb.
    - choose:
        Hack the lock: {run: hack-safe}
        Force it: {run: force-safe}
        Leave it, and work on her: She might be persuaded or threatened, or shown something that she would not like.
  print-release: {set: {printed: true}}
  gassed: ["The cage opens, and so does the fire nozzle. You go in through the gas with your eyes shut.", {harm: heavy}]
  hack-rack:
    - check: {skill: tinker, difficulty: hard}
      pass: You present yourself as a customer who wishes to pay. Every door in the system flies open.
      fail: {run: gassed}
    - run: rack-opens
  force-rack:
    - check: {skill: might, difficulty: hard}
      pass: You fold the cage back over the gas nozzle, which solves two problems.
      fail: {run: gassed}
    - run: rack-opens
  try-rack:
    - if: rack-open
      then: {refuse: You have what it was guarding.}
    - choose:
        Give the password:
          - The hint is "what I would like to say to them".
          - riddle: [good morning, morning]
            pass: ['"Good morning," says the terminal, in a recording of a voice that you know.', {run: rack-opens}]
            fail: It is not that. Whoever signs the charts at night would know.
        Hack it: {run: hack-rack}
        Force the cage: {run: force-rack}
        Leave it: The counter goes up by another four hundred.
  stand-aside: {set: {guards-aside: true}}
  guards-calm: {make: {hobb: friendly, pym: friendly}}
  shown-list:
    - if: guards-aside
      then: '"I have read it, thanks."'
      else:
        - Hobb reads down to her own name without a flicker. Then she reads the next one. "They have spelled him wrong," she says, and opens the door for you.
        - run: stand-aside
        - run: guards-calm
  filed-away:
    - You are carried down a great many stairs, by two people arguing about whether this is right.
    - heal: grave
    - make: {hobb: wary, pym: wary}
    - add: {fall: 1}
    - go: morgue
  sayle-reads:
    - if: sayle-told
      then: '"I have it by heart."'
      else:
        - |
          She reads it as a draft that she has approved, until the last line. "*Would not leave her patients*," she says. "That is the
          cruellest thing that anyone has ever said about me." She puts her thumb on the safe. "When you have done it, I shall go down and
          start warming them. Somebody should who knows how."
        - set: {sayle-told: true}
        - run: key-freed
  lacey-turns:
    - if: lacey-turned
      then: '"Connasin is cooperating fully."'
      else:
        - |
          You hold it up to the camera, at the page with his initials. Mr Lacey puts down the noodles. "Connasin is shocked," he says slowly, trying it
          for size, "to learn what Blugoss has been doing. I cannot call off the Captain; he is on their paper. But I find that one of our drones has
          been taken aboard without permission." He presses something. "If you should live, do ring me first. I can be very generous."
        - set: {lacey-turned: true}
        - move: {drone: nowhere}
        - note: Lacey has withdrawn the drone from the helm.
        - reward: discovery
