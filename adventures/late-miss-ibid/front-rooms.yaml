# The hall, where Pounce hires the hero; the Registrar and Form 9; the library, and the evidence.
rooms:
  hall:
    name: The Entrance Hall
    aka: [hall]
    tags: [indoors]
    text: |
      Books go up the walls and, two to a tread, up the stairs. There is a bare hatstand by the door. The ballroom is north,
      the conservatory east, the kitchen west through a baize door, and the drive south.
    lore: A man with a tape measure stood here a month ago, looked up, and saw a blue light go down through the floor with nothing on.
    details:
      books, walls, wall, book: These are only the ones that she was in the middle of.
      stairs, staircase, tread, stair: There is a path up the centre, one foot wide.
      banisters, banister: Forty-one. He keeps hoping for forty-two.
      hatstand, stand: Never used. She would as soon have hung up her head.
      baize door, door, baize: Green, and grazed to a height of four feet.
    exits:
      north: ballroom
      east: conservatory
      west: kitchen
      south, out: drive
      up: landing
    actions:
      slide: You go up a few steps and come down in style, to where Lot 96, the knob, is waiting.
      listen: From upstairs, faintly, "Woe." Then, trying it another way, "Alas."

  conservatory:
    name: The Conservatory
    tags: [indoors, natural, dim]
    text: |
      Warm, wet and green. Ferns press against the glass, and a brass speaking tube comes down the wall and ends in a sort
      of lily. The hall is west, the library north, and the garden south.
    lore: The tube runs up to the bedroom. She used it to read to the ferns.
    details:
      ferns, fern, plants: Exceptionally well informed.
      glass, wall, panes, windows: Misted over. It would take a picture nicely, if you had a magic lantern.
      speaking tube, tube, lily: This is the listening end. The label says FROM BEDROOM.
      flowerpot, pot, compost, tub: Best loam. It is claiming it on expenses.
    exits:
      west: hall
      north: library
      south, out: garden
    actions:
      wail: '"I can see that it is you," says the Registrar. "A wail should come from elsewhere. There is a tube."'
      shake chain, ring chain, use chain, wave chain, drop chain: '"That is a person with a chain," says the Registrar. "A clank should come from elsewhere. Sound carries in the bathroom pipes."'

  library:
    name: The Library
    tags: [indoors, wooden]
    text: |
      You had thought that the rest of the house was the library. Here the shelves go up out of sight, and are being sold by
      the yard. One armchair has been worn to the shape of a coat. The study door is north, the ballroom west, and the
      conservatory south.
    lore: The armchair has been sat in for sixty years, and for the last nine nights as well.
    details:
      shelves, shelf, books, book: |
        Everything from *Ants* to *Zhivur, Some Guesses About*. The travel books are the most thumbed. All those on the sea
        have lost their spines.
      armchair, chair: The seat is warm, and prickles like a cat in a thunderstorm.
      lectern: Built like a gun carriage, and needs to be.
    exits:
      north: {to: study, door: study-door}
      west: ballroom
      south: conservatory

  study:
    name: The Study
    tags: [indoors]
    text: |
      Mr Pounce has moved in, and the room smells of hair oil. Her things have been swept off the desk to make way for his
      blotter. The waste basket is full. The library is south.
    lore: Ten nights ago a man sat here with his tongue between his teeth, learning to make a Greek E.
    details:
      hair oil, oil, things, her things: Her spectacles, which she wore for the look of the thing, are under his sandwich.
      sandwich, spectacles: Potted meat, on tortoiseshell.
      blotter: In mirror writing, over and over, "Dear Scree. Dear Scree. My dear Scree."
      waste basket, basket, paper, drafts: Thirty drafts of a note about laundry. The handwriting starts as his and ends as hers.
    exits:
      south, out: {to: library, door: study-door}

things:
  jar:
    name: stoneware jar
    aka: [jar, lid, pickle jar, spirit jar]
    tags: [essential, magic]
    text:
      - if: jarred
        then: It is warm, and very quiet, in the manner of someone who is not speaking to you. You could still open it.
        else: A gallon jar with a lead-lined lid. Under the new label, GHOST, you can read the old one, ONIONS. You would use it on the ghost.
    lore: Lead does nothing to ghosts. It is only good for keeping in an Aeon, and whoever ordered it knew that.
    actions:
      open, break, empty:
        - if: jarred
          then:
            - |
              A blue streak goes out of the jar and away through the house, toward the linen room. It leaves a smell of onions,
              and the words "We shall say no more about it."
            - set: {jarred: false}
            - move: {ibid: linen-room}
          else: You lift the lid, are reminded of onions, and put it back.
      listen, shake:
        - if: jarred
          then: A very small voice is going through the rivers of the world.
          else: Nothing, with a hint of vinegar.
      use: {refuse: There is no ghost here to put in it.}

  catalogue:
    name: sale catalogue
    aka: [catalog, catalogue, lots]
    in: hall
    tags: [writing, flammable]
    here: A sale catalogue lies on the bottom stair.
    text: |
      "Lot 1, a hat (reserved for Sir I. Smoulder). Lot 2, a coat (view in strongroom). Lot 3, gloves (on loan to trackers).
      Lots 4 to 211, furniture, and books by the yard. Lot 212, eleven garden urns, ribbed, behind the wine rack; would crush
      for hardcore."

      The printer's date is three weeks old. She has been dead for nine days.
    lore: It was set in type while its subject was upstairs, reading.

  form:
    name: Form 9
    aka: [form, form nine, certificate, application, boxes]
    tags: [writing, essential]
    text:
      - APPLICATION TO LIST A DWELLING AS HAUNTED. A listed dwelling may not be sold. The ghost must be interviewed by the applicant.
      - {if: wailed, then: "One wail: ticked.", else: "One wail, from elsewhere: blank."}
      - {if: clanked, then: "One clank: ticked.", else: "One clank, of chain: blank."}
      - {if: appeared, then: "One apparition: ticked.", else: "One apparition, in the Registrar's presence: blank."}

  dictionary:
    aka: [unabridged, big book]
    in: library
    is: [fixed]
    tags: [bulky, writing]
    here: The dictionary lies on a lectern, as big as a calf. Something is marking a place in it.
    text:
      - |
        It is open at AEON. "A mind without a body, which makes shift with clothes. Parted from them, it dwindles, and in ten days
        or so goes out. Is often mistaken for a g—" The rest of the line has been cut out with a small, sharp, auctioneer's penknife.
      - if: study-key is hidden
        then: Further on, the pages bulge. It might be worth a search.
    actions:
      search, open, turn, consult, pull:
        - if: study-key is hidden
          then:
            - The spare key to the study is filed under K.
            - reveal: study-key
            - move: {study-key: hero}
          else: You look up one word, and then it is some time later, and you know a lot about newts.
  study-key:
    name: study key
    aka: [small key, spare key, bookmark]
    in: library
    is: [hidden]
    text: Small, brass, and pressed quite flat, like a flower.
  study-door:
    name: study door
    is: [door, locked]
    key: study-key
    tags: [wooden, glass, lock]
    text: Half glazed, with a card on it that says PRIVATE, L. POUNCE. Miss Ibid kept a spare key, and kept everything in alphabetical order.
  desk: {name: desk, in: study, is: [supporter, scenery], tags: [wooden], text: "Lot 140. He has put his feet on it, and knocked a crown off the estimate."}
  day-book:
    name: day-book
    aka: [daybook, day book, diary, ledger, evidence, proof, Pounce's book]
    in: desk
    tags: [writing, essential]
    text: |
      Mr Pounce writes everything down. "3rd. Valued books. Miss I. will not sell. Observed that she leaves her clothes every
      midnight for an hour. 9th. Ordered catalogue. 20th. Left note for butler, in her hand: wash everything. 21st. Condolences.
      Secured garments. Ten days should do it.

      "To do. Drudges: dispute the bill. Drakin: hat is not really a relic. Sergeant: keep saying 'tomorrow'; on no account let
      her see Lot 212. Ghost-catcher: pay in the foreign crowns."
    actions:
      examine, read, take, open: [{set: {read-book: true}}, continue]
  tickets:
    name: roll of tickets
    aka: [ticket, tickets, sold ticket, red ticket, label, sticker, roll]
    in: desk
    tags: [essential]
    text: Red, gummed, and each printed SOLD, PACK AT ONCE. A line on the roll says "Keep away from Remover."
    actions:
      use, wear: {refuse: 'You would need something to stick one on, and a reason to want it packed.'}

people:
  pounce:
    name: Mr Pounce
    aka: [Pounce, auctioneer, executor, man, Lucius, waistcoat, gavel]
    pronoun: he
    in: hall
    attitude: neutral
    temper: cunning
    tags: [civilian, essential, stationary, incorruptible]
    here: Mr Pounce, the auctioneer, is counting the banisters.
    text: A sleek human in a mourning waistcoat, with a gavel where other men keep a watch. He has already priced your boots.
    wants: Six o'clock, and nobody in that coat.
    lies: He knows that there is no ghost, and that Miss Ibid is not dead. He arranged it.
    greeting:
      - if: stopped
        then: '"I was about to suggest," says Mr Pounce, "that there had been a happy mistake."'
      - if: showdown and not stopped
        then: '"No bids from the floor!" screams Mr Pounce.'
      - if: not showdown and met
        then: '"You have been a long time," says Mr Pounce, "and you smell of lavender."'
      - if: not showdown and not met
        then: '"Thirty-nine, forty. Yes? Do be brief, I am on commission."'
    topics:
      the job, ghost, jar, haunting, moaning:
        - if: met
          then: |
            "It spoke to you? They do. It will claim to be all sorts of people. The thing is not to get drawn into conversation,
            and to get the lid on."
          else: |
            "First floor, west end, in the linen room. Use the jar on it, and give the jar to me. On no account listen to it, or
            lend it anything to wear."
      Miss Ibid, Ibid, death, dead: |
        "A laundry accident. She would not have felt a thing after the first rinse. As there was no family I stepped forward, at
        the usual thirty per cent."
      the sale, auction, catalogue, date, six: |
        "Six sharp, in the ballroom. The date on the catalogue? A printer's error. They are often early."
      the clothes, hat, coat, gloves: |
        "In three separate places, under guard. Purely for their sentimental value."
      pay, money, crowns, fee, reward, advance, deposit: '"Forty crowns, on delivery. Of a kind. I never pay in advance; it only encourages people."'
      the will, heirs, inheritance, relatives: '"No will, and no heirs. I looked most carefully, and burned nothing."'
      urns, 212, cocoons: '"Ugly things. One of them ticks. I have a road-mender interested."'
      Registrar, Zhivur: '"A formality. I offered it a small present, and it has been asking me ever since to itemise it."'
      Remover, crate, machine: '"My own patent. It can clear a ten-room house in an hour, whether or not the family has got up."'
      Pica, Scree, servants, staff, butler: '"The girl goes in the morning. The butler I have put down as a rockery."'
      alive, Ibid is alive, Ibid is not dead, forgery, fraud, note, truth, murder:
        - if: met or read-book
          then: |
            "I have a certificate that says that she is dead. What has she got?" He smiles. "Not so much as a pocket to keep it in."
      anything else: '"The card did say no questions."'
    secrets:
      the plot, confession, secret: |
        "She would not sell. Thirty thousand volumes, and she was only reading them! I never touched her. I merely had her washed."
    actions:
      attack: {refuse: "He has a certificate, a lawyer and a very large crate, and would like nothing better than to have you arrested. This one must be beaten on paper."}
      accuse, blame, arrest: '"Have you that in writing?" says Mr Pounce, and then looks as if he wished that he had not mentioned writing.'
      threaten: He writes it down, and asks you how you spell "entrails".
      pickpocket: You get a handful of hair oil and a pawn ticket for his mother.
      persuade, deceive, bribe: '"I am moved," says Mr Pounce. "Thirty per cent of me is deeply moved."'
      give jar, show jar:
        - if: jarred
          then:
            - choose:
                Keep hold of it: '"Take your time," says Mr Pounce. "It will keep."'
                Hand her over, and be paid (this ends the story): {end: paid}
          else: {refuse: 'He shakes it, and hands it back. "I am not paying for onions."'}
      show hat, show coat, show gloves, give hat, give coat, give gloves: |
        He goes the colour of tripe. "Bait," you explain. "Ah," he says. "Yes. But not too near it." You hear him go and
        oil something.
      show day-book, give day-book:
        - if: showdown and not stopped and not exposed
          then:
            - You begin to read aloud from the 3rd. Mr Pounce drops the Remover's leading rein to snatch at the book, and it walks into a pillar.
            - set: {exposed: true}
            - run: jam-spring
          else: '"A novel," he says, rather high. "I dabble." His eyes go toward the Registrar''s end of the house.'
      put on tickets, use tickets, give tickets:
        - if: showdown and not stopped and not ticketed
          then:
            - |
              You pat him on the back. The Remover turns, reads, and has him in brown paper to the armpits before he can countermand it.
              Conflicting orders make a nasty noise in its gears.
            - set: {ticketed: true}
            - run: jam-spring
          else: {refuse: 'He peels it off. "Those are not toys."'}

  registrar:
    name: the Registrar
    aka: [zhivur, official, clerk, markings, sash]
    pronoun: it
    in: conservatory
    attitude: neutral
    tags: [civilian, essential, incorruptible, unswayable, stationary]
    here: One of the taller plants is wearing a sash. It is the Registrar of Births and Deaths, a Zhivur, standing in a flowerpot.
    text: Eight feet of pale stalk, with no face, and markings like a column of figures. Its voice seems to come from just behind your own teeth.
    wants: For the register to be correct. It has had a bad feeling about page 340 for nine days.
    greeting:
      - if: showdown
        then: '"The register is open," says the Registrar, "and I would be obliged if nobody wrapped it."'
        else: '"The office is closed," says the Registrar. "However, I am rooted here."'
    topics:
      Miss Ibid, Ibid, death, dead, register: |
        "Page 340. The deceased was found to be absent from her clothing. I was not happy, but there is no column for that."
      being alive, alive, Ibid is alive, Ibid is not dead, living, law, person, proof, mistake, clothes, hat, coat, gloves:
        - |
          "A death may be corrected by the deceased, in person. A person is a head, a body and a hand to sign with. For an Aeon that
          is a hat, a coat and gloves, her own. I open the register in the ballroom, as soon as there is anyone to open it for."
      the ghost, haunting, haunted, form, nine, another way, listing, wail, clank, apparition:
        - if: has form or certified
          then: |
            "One wail and one clank, from elsewhere. One apparition, here. I am not required to ask how they are produced. I mention
            that there is a speaking tube in the bedroom, that the bathroom pipes carry, and that the attic contains a magic lantern."
          else:
            - |
              "There is no ghost until I have listed one. If I did, the house could not be sold. They are a protected species." A form
              comes out from somewhere among its folds. "Three signs, witnessed by me. She would remain dead, of course. Many prefer it."
            - move: {form: hero}
      Pounce, fraud, forgery, note: '"I have no opinion of Mr Pounce. I keep it in a separate file. I would look at anything in writing."'
      the sale, auction, six: '"At six the hammer falls, and then it has all been legal from the start."'
      itself, yourself, Zhivur, pot, flowerpot, fungus, mushroom, home: |
        "People ask whether we are mushrooms, or demons, or from the stars." There is a long, restful pause. "They do ask."
      anything else: '"That is another department."'
    actions:
      attack: {refuse: 'There is a form for that, and it is sixty pages long.'}
      persuade, deceive, threaten, bribe: Your words go in a long way, and you do not hear them land. "In writing, please," says the Registrar.
      show day-book, give day-book:
        - if: exposed
          then: {refuse: '"I have taken a copy."'}
        - |
          It holds each page against its chest for a moment. Its markings go slowly from grey to a dreadful pink. "This does not make
          her alive," it says. "But it will make him very sorry. And I find that his machine has no licence for its third spring."
        - set: {exposed: true}
        - run: jam-spring
        - reward: objective
      show form, give form:
        - if: certified
          then: '"It is in order. The ballroom, please."'
          else: '"Three ticks, and an interview with the ghost. You may read it to see how you are getting on."'
      show sheet, give sheet: '"That is a sheet. It might be an apparition if somebody were to wear it here."'

scenes:
  hiring:
    when: in hall and not hired and not showdown
    start:
      - |
        "The ghost person! Pounce, of Pounce and Pounce. The other Pounce is also me." He puts a stoneware jar into your arms.
        "Upstairs, and west to the end. Pop it in, bring it to me, forty crowns. It may try to talk. It is very important that you
        should not listen."
      - move: {jar: hero}
      - set: {hired: true}
      - note: Mr Pounce will pay forty crowns for the ghost in the jar. It is upstairs, at the west end.
  evidence:
    when: read-book
    start:
      - note: Pounce forged the note that had her clothes washed. Several people would be interested in his day-book.
      - reward: discovery
  sheet-apparition:
    when: in conservatory and sheet is worn and has sheet and has form and not appeared and not showdown
    start:
      - check: {skill: deceive, difficulty: moderate}
        pass: You glide between the ferns with your arms out, grieving. It is the performance of your life.
        fail:
          - You glide between the ferns, tread on your hem, and go through a cucumber frame. "Poltergeist," says the Registrar charitably.
          - harm: light
      - set: {appeared: true}
  apparition-ticked:
    when: appeared
    start: On Form 9, a tick appears against "apparition".
  listing:
    when: wailed and clanked and appeared and met and not jarred
    start:
      - Form 9 goes warm, and stamps itself. Along the bottom it now says BRING TO BALLROOM.
      - set: {certified: true}
