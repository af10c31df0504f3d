# The climax. Rusk can be shot, or prised out of his armour, or talked round. Each friend and paper makes the talk easier.
rooms:
  frame:
    name: Thrust Frame
    aka: [frame]
    tags: [indoors, dim]
    text: |
      Girders as thick as trees carry the push of the engines, when there is any. A demolition charge is taped to each. To the north, through an open
      hatch, someone large is whistling a marching song. The reactor is south. This would be the place to get your breath, and your papers, in order.
    lore: He has placed every charge where it will be quickest. He believes the ship to be empty, and still he did that.
    details:
      girders, girder, engines: They groan, now that the air has begun to pull.
      demolition charge, charges, charge, tape: In case the planet should miss. They answer to a trigger on his belt, and are harmless without it.
      hatch, song: EMERGENCY HELM. The song is "The Ninth Goes In by the Window".
    exits: {south: reactor, north: bridge}
    actions:
      disarm: {refuse: "There are forty of them. It would be quicker to part Captain Rusk from the trigger."}
    enter:
      - if: ferrant is here and ferrant is not defeated and not met-rusk
        then: Ferrant has stopped dead. "I taught him that," she says. "He still has the middle wrong."
  bridge:
    name: Emergency Helm
    aka: [bridge, helm room]
    tags: [indoors]
    zones: [hatch, crates, helm]
    text: |
      An iron gallery at the very stern, with one great window full of storm. Crates of spares are lashed along the deck, under a magnetic hoist.
      At the far end is the helm, with an empty socket. The hatch is south.
    lore: The builders put this here for the worst day of the ship's life, and gave it the best view.
    details:
      window, storm, planet, Anselm: You can see individual lightning now.
      gallery, deck, hatch: Riveted, by people who did not trust anything newer.
    exits: {"south, out": frame}
    enter:
      - if: not met-rusk
        then:
          - set: {met-rusk: true}
          - |
            The whistling stops. "You'll be the saboteur," says the man in the armour. "Rusk. I am paid to see that an empty ship goes down, and that you are
            in a box when it does. I'm in no hurry about the second part. But touch that helm and I will be."
          - if: ferrant is here and ferrant is not defeated
            then: |
              "Corporal Rusk," says Ferrant, "stand up straight." The armour does it before he can stop it. "She's dead," he says. "They wrote to me. That's a
              face job, and it's a filthy trick." But he has not raised the gun. One thing more might do it.
          - |
            You could fight him, or talk, if you have anything to show. He is standing under the hoist, and his battery is on his back, where a quiet hand
            might reach it.
    actions:
      launch, use governor, tie governor, use master-key, turn master-key: {run: take-the-helm}
      sneak past: {run: pull-battery}

things:
  crates:
    aka: [crate, spares]
    in: bridge
    is: [scenery, plural]
    tags: [cover, metal]
    text: Engine parts. They would stop most things.
  battery:
    aka: [cell, power cell, pack]
    in: bridge
    is: [scenery]
    text: Between his shoulders, with a quick-release handle. The armour weighs three hundred kilos without it.
    actions:
      take, pull, turn, switch off, take off: {run: pull-battery}
  hoist:
    name: magnetic hoist
    aka: [hoist, magnet, crane, lever]
    in: bridge
    is: [scenery]
    tags: [electronic, machine]
    text: Rated for five tonnes. It could be worked from here by anyone handy, or shocked awake, or simply swung at him.
    actions:
      use, switch on, pick lock, tamper:
        - run: hoist-spent
        - set: {tried-hoist: true}
        - check: {skill: tinker, difficulty: hard}
          pass: {run: hoisted}
          fail: ["It picks up a crate of washers instead, and he takes the point.", {run: rusk-fights}]
      push, pull, move, throw:
        - run: hoist-spent
        - set: {tried-hoist: true}
        - check: {skill: might, difficulty: hard}
          pass: [You run it down its rail with your whole weight. It takes him in the chest and does not let go., {set: {stripped: true}}]
          fail: [He stops it with one hand and sends it back., {harm: light}, {run: rusk-fights}]
      ability spark, ability magic bolt, ability electrify:
        - run: hoist-spent
        - set: {tried-hoist: true}
        - check: {skill: notice, difficulty: hard}
          pass: {run: hoisted}
          fail: [You are half a second early. It gets his coffee flask., {run: rusk-fights}]
  helm:
    aka: [socket, wheel, controls, transmitter, engines, ship, keyhole]
    in: bridge
    is: [scenery]
    tags: [essential]
    text:
      - A socket, a keyhole, a wheel and a transmitter.
      - if: burned
        then: Two lights are flashing on the transmitter. Use the helm to answer.
        else: It needs the governor, the master's key and a live reactor. With those, you have only to use the helm.
    actions:
      use, steer, turn, launch, switch on, fix, take, unlock, put in, put on, tie, phone, talk: {run: take-the-helm}

people:
  rusk:
    name: Captain Rusk
    aka: [rusk, captain, man, mercenary, armour, armor, danny]
    pronoun: he
    in: bridge
    zone: crates
    grade: elite
    attitude: wary
    temper: cautious
    faction: adjusters
    wields: arm gun
    d10: {hp: 34, armour: 1, shield: 4, attributes: {dex: 2}, skills: {Pistols: 3, Notice: 3}, weapon: pistol}
    here:
      - if: stood-down
        then: Captain Rusk is taking the detonators out of things.
        else: Captain Rusk stands between you and the helm, in powered armour the colour of a wet road.
    text: Forty, with a boy's ears. Under the company badge on his chest plate, an older one has been painted over, carefully, so that the shape still shows.
    wants: To have gone back through that hatch for his sergeant.
    lies: He says that he never wonders what is in the ships.
    greeting: &rusk-greets
      - if: stood-down
        then: '"Can''t stop," says Rusk. "Forty of these, and I did them properly."'
        else: '"Talk away," says Rusk. "I am paid by the job."'
    topics: &rusk-talk
      the job, contract, Connasin, Blugoss, Lacey, Sayle: '"They go halves on me. First time I have known them agree. I did think that was odd."'
      the patients, sleepers, ward, pods, people:
        - if: stood-down
          then: '"I came in by the stern. I could have walked up one flight and looked."'
          else: '"Taken off years ago, those that lived. I have a certificate." He taps it. "People in your position always say there is somebody aboard. Persuade me, or show me something."'
      the badge, Ferrant, sergeant, Ninth, song, war, bed one, letters, alive:
        - if: stood-down
          then: '"Eleven years I have been sending flowers to a wall."'
          else: '"She held a hatch for me, and died of it, on this ship. So I will be glad to see it burn, if you want to know." Your word will not shift that. Hers might.'
      the cutter, escape, clamps, charges: '"Set the last one, walk to my boat, go home. Why?"'
      anything else: '"Not in the contract."'
    actions: &rusk-acts
      pickpocket: {run: pull-battery}
      show notice, give notice: '"That says that she is abandoned. I knew that. Show me that she is not."'
      show release, give release, show ledger, give ledger:
        - if: helm-clear
          then: {refuse: He has seen enough.}
        - if: (ferrant is here and ferrant is not defeated) or stripped or (has release and has ledger)
          then: {run: convinced}
          else: He reads it through. "Anybody can print a thing," he says, but he reads it again. You might persuade him now. The press release and the ledger together would settle it, and so would someone from the ward.
      persuade, deceive, threaten:
        - if: helm-clear
          then: {refuse: He is not in your way.}
        - if: (ferrant is here and ferrant is not defeated) or stripped or has release or has ledger
          then:
            - check: {skill: persuade, difficulty: hard}
              retry: never
              pass: {run: convinced}
              fail: {run: unconvinced}
          else:
            - check: {skill: persuade, difficulty: heroic}
              retry: never
              pass: {run: convinced}
              fail: {run: unconvinced}
    moves:
      - warn: A rack unfolds from Rusk's shoulder, and a red dot settles on your chest.
        every: 4
        do:
          - check: {skill: athletics, difficulty: moderate}
            pass: You go over a crate, and the rocket turns the one behind it into a hail of washers.
            fail: [The rocket bursts at your feet and the window sings., {harm: heavy}]
    phases:
      - start: Rusk tears off his cracked visor. "All right," he says. "Now I'm in a hurry."
        temper: reckless
    defeat: {run: boxed}
  rusk-afoot:
    name: Rusk
    aka: [captain, captain rusk, man, mercenary, danny]
    pronoun: he
    grade: veteran
    attitude: wary
    temper: reckless
    wields: wrench
    d10: {hp: 25, armour: 0, attributes: {str: 2, dex: 2}, skills: {Melee Weapons: 3}, weapon: {name: wrench, skill: Melee Weapons, damage: 2}}
    here:
      - if: stood-down
        then: Rusk is taking the detonators out of things, in his socks.
        else: Rusk stands before the helm in his undersuit, with a wrench.
    text: Without the armour he is only large. He has 9TH BOARDING tattooed on one arm, and a date on the other.
    wants: A reason to put the wrench down.
    greeting: *rusk-greets
    topics: *rusk-talk
    actions: *rusk-acts
    defeat: {run: boxed}
  drone:
    aka: [spotter]
    pronoun: it
    in: bridge
    zone: helm
    grade: minion
    attitude: wary
    temper: protective
    faction: adjusters
    wields: needle gun
    tags: [machine, droid, construct, unliving, flying]
    d10: {hp: 4, firewall: 1, skills: {Pistols: 1}, weapon: laser pistol}
    here: A Connasin drone hangs at his shoulder, filming.
    text: Its serial number has been covered with tape. It takes its orders from the armour, and its lease from Mr Lacey.
    defeat: {run: boxed}

scenes:
  shelled:
    when: stripped and not helm-clear
    start:
      - move: {rusk: nowhere, drone: nowhere, battery: nowhere, rusk-afoot: bridge}
      - |
        Every light on the armour goes out, and everything that took orders from it drops like fruit. After a moment the back opens, and Rusk climbs
        out in his socks. He picks up a wrench, and puts himself in front of the helm again. He looks much more like a man who might read something.
  gave-way:
    when: stood-down
    start:
      - make: {rusk: friendly, rusk-afoot: friendly}
      - if: drone is here and drone is not defeated
        then: He plucks the drone out of the air, and folds it in half.
      - move: {drone: nowhere}
      - set: {helm-clear: true}
      - if: stripped
        then: {move: {rusk-afoot: frame}}
        else: {move: {rusk: frame, battery: nowhere}}
      - He goes out to see to his charges. The helm is yours to use.
      - reward: objective
  beaten:
    when: (rusk is defeated or rusk-afoot is defeated) and not helm-clear
    start:
      - move: {drone: nowhere}
      - set: {helm-clear: true}
      - if: nightlight is here and nightlight is not defeated
        then: Nightlight takes the trigger off his belt, and stops to put something soft under his head. The helm is yours to use.
        else: You take the trigger off his belt. The helm is yours to use.
      - reward: objective

scripts:
  take-the-helm:
    - if: not helm-clear
      then: {refuse: "Captain Rusk is in the way, and has said what he will do about it."}
    - if: not lit
      then: {refuse: "The helm is dead. The reactor must be relit first, two rooms south."}
    - if: not has master-key
      then: {refuse: "It wants the master's key, from the Director's office on the top deck."}
    - if: not burned
      then:
        - The governor goes home with a click. You turn the key, take the wheel, and ask eighty thousand tonnes of hospital to change its mind.
        - check: {skill: pilot, difficulty: moderate}
          pass: She comes up like a whale, slowly and all at once, streaming fire from every aerial. On the top deck a carp slops once, and is level.
          fail:
            - She comes up sideways. You lose the mast, the garden dome and the entire gift shop, and a thousand bears go down into Anselm like a blessing. But she comes up.
            - set: {rough: true}
        - set: {burned: true}
        - move: {governor: nowhere}
        - The window turns from brown to black, and has stars in it.
        - if: (nightlight is here and nightlight is not defeated) or has night-lamp
          then: '"Three hundred and twelve," says Nightlight, who has counted.'
        - |
          Two lights begin to flash on the transmitter: Blugoss Legal, and Mr Lacey. A third switch is marked ALL SHIPS. Everyone is about to
          learn what happened here, from whoever speaks first.
    - choose:
        Claim the ship as salvage, for the patients:
          - if: has notice and ferrant is following and knows-salvage
            then:
              - if: ferrant is here and ferrant is not defeated
                then: {end: vacant-possession}
                else: The claim must come from a patient, awake and at the microphone. Bring Sergeant Ferrant here on her feet, and use the helm again.
        Broadcast the ledger to all ships:
          - if: has ledger
            then: {end: public-record}
        Let the two of them bid for the ledger:
          - if: has ledger
            then: {end: retainer}
        Call the police, and take the blame:
          - end: named-party
        Let them ring, while you look round the ship: The ship is safe, and they can wait. With proof from Billing, or a word with a salvor, you might have more to say. Use the helm again when you are ready.
  rusk-fights: {make: {rusk: hostile, drone: hostile}}
  pull-battery:
    - if: stripped or helm-clear
      then: {refuse: The armour is past caring.}
    - if: tried-cell
      then: {refuse: He is keeping his back to the wall now.}
    - set: {tried-cell: true}
    - check: {skill: stealth, difficulty: hard}
      pass:
        - You leave your jacket talking to him from behind a crate, go round by the cable trough, and turn the battery a quarter left. It is heavier than it looks. So, now, is he.
        - set: {stripped: true}
      fail:
        - You have two fingers on it when he says, "Mirrors," and turns round.
        - run: rusk-fights
  hoist-spent:
    if: stripped or helm-clear or tried-hoist
    then: {refuse: Nobody is going to stand under it now.}
  hoisted:
    - The hoist hums. Captain Rusk has time to say "Oh, for" before he meets it.
    - set: {stripped: true}
  convinced:
    - if: ferrant is here and ferrant is not defeated
      then: |
        "You left your helmet on the bus at Selenar," says Ferrant, "and I signed for another, and I never told a soul." Rusk makes a noise as if he had been
        trodden on. "I'd have come, Sarge," he says. "They said you were dead." "I know, lad. Get out of the way."
      else: |
        It goes in slowly, like a splinter. "Bed one," he says. "Ferrant, M. She is *here*?" He unhooks the trigger from his belt, looks for somewhere
        to put it, and gives it to you.
    - set: {stood-down: true}
  unconvinced:
    - '"No," says Rusk. "Because if that is true, then I am something that I am not going to be." The gun comes up. Only proof will stop him now.'
    - if: stripped
      then: {make: {rusk-afoot: hostile}}
      else: {run: rusk-fights}
  boxed:
    - add: {drawers: 1}
    - if: drawers >= 3
      then: {end: total-loss}
    - |
      You wake in a fireproof box, and kick until the lid gives. The ship has fallen a long way. Tucked into your collar is a docket: "Stay put. If you have
      a witness or a paper, you should have said. No air holes the third time. D.R."
    - heal: grave
    - make: {rusk: wary, rusk-afoot: wary, drone: wary}
    - add: {fall: 1}
    - go: morgue
