# A company station that has stopped answering.

entrance:
  dock:
    name: Docking Bay
    tags: [indoors, metal]
    text: Your shuttle ticks as it cools. Over the deck, a banner welcomes you to <place>, where <company> is family. Someone has painted a compass rose on the floor, so that staff can pretend that there is a north.
    details:
      shuttle: Hired by the hour.
      banner: The word family is a registered mark.
      compass rose, rose, floor, deck: North is whichever way the station spins.
  reception:
    name: Reception
    called: reception
    glimpse: ["An airlock <way> lets out soft music from reception.", "airlock, music"]
    tags: [indoors]
    text: A curved desk faces a sofa that nobody was ever meant to get comfortable on. The wall screen says that your visit is important. A plastic fern has been watered.
    lore: The staff were told to stay at their posts, and that it was a drill. The managers' lifeboat left during the announcement.
    details:
      desk, sofa: Both are the company blue, which was chosen for lowering expectations.
      wall screen, screen, music: You are number 1 in the queue. The wait is about nine days.
      plastic fern, fern, pot: The longest-serving member of staff.
    nook: in the fern's pot
    tell: The plastic soil has been lifted.

outer:
  canteen:
    name: Canteen
    glimpse: ["A smell of hot yeast leads to the canteen, <way>.", "smell, yeast"]
    tags: [indoors]
    text: The tables are bolted down at a distance that discourages talk. Today's menu is Beige. A vending machine has been tipped on its face, and is still apologising.
    details:
      tables, table: Each has a meter.
      menu: Tomorrow's is Festive Beige.
      vending machine, machine, flap: It regrets that it cannot give change, in a muffled voice.
    nook: behind the flap
    tell: Something that is not a snack is wedged in it.
  bunks:
    name: Dormitory
    glimpse: ["Blue night lighting marks the dormitory, <way>.", "lighting"]
    tags: [indoors, narrow]
    text: Sleeping pods are stacked five high, each let to three people in shifts. Photographs of the same few planets are taped inside the lids. One locker has lost its padlock.
    details:
      sleeping pods, pods, pod, lids: Never cold, until this week.
      photographs, planets: Mostly of weather.
      locker, padlock, socks: Three people's socks.
    nook: under the socks
    tell: The door will not quite close on them.
  hydroponics:
    name: Hydroponics
    called: hydroponics
    glimpse: ["Pink light and wet air spill from hydroponics, <way>.", "pink light, air"]
    tags: [indoors, plant, water, bright]
    text: Racks of lettuce revolve under pink lamps. Behind them, where the camera cannot see, somebody has been raising one illegal sunflower in a tub of clay pellets.
    details:
      racks, lettuce, lamps: Every leaf has the logo, in the veins.
      camera: It has been given a picture of lettuce to look at.
      sunflower: It has no idea which way to face.
      tub of pellets, tub, pellets: Warm and damp.
    nook: among the pellets
    tell: Some have been scooped out onto the deck.
  clinic:
    name: Clinic
    glimpse: ["A green cross flickers over the clinic, <way>.", "cross, green cross"]
    tags: [indoors, bright]
    text: The surgical arm hangs folded over its couch, waiting for a card. A poster asks whether you have considered feeling better. The bin for used gowns is overflowing.
    details:
      surgical arm, arm, couch: It looks you over, and prices you.
      poster: The small print defines better.
      gown bin, bin, gowns: Paper, and charged as formal wear.
    nook: among the gowns
    tell: It is heavier than paper should be.
  cargo:
    name: Cargo Hold
    glimpse: ["Yellow stripes lead to the cargo hold, <way>.", "stripes, hold"]
    tags: [indoors, metal]
    text: Containers go up into the gloom, and your breath goes up after them. A loader has stopped with one foot in the air. Under it is a split crate of staff awards.
    details:
      containers, container, gloom: The manifests say Assorted Value.
      loader, foot: Its licence ran out in mid stride.
      split crate, crate, awards: Six hundred perspex stars, each for somebody Irreplaceable.
    nook: among the awards
    tell: The packing has been pulled about.
  laundry:
    name: Air Plant
    glimpse: ["The deck throbs toward the air plant, <way>.", "deck"]
    tags: [indoors, machine, metal]
    text: Three great fans turn the station's breath over, and a meter bills for it. Ribbons have been tied to the grille, so that people could see at a glance that they were still alive. A spent filter leans on the wall.
    details:
      fans, fan, meter: The meter has had more maintenance than the fans.
      ribbons, grille: Fluttering, on the whole.
      spent filter, filter, wall: Grey felt, made of everyone.
    nook: in the pleats of the filter
    tell: One pleat is fatter than the rest.

inner:
  boardroom:
    name: Boardroom
    glimpse: ["The carpet thickens toward the boardroom, <way>.", "carpet"]
    tags: [indoors]
    text: The table is real wood, and cost more to lift here than the people who polish it. A graph on the screen has been turned on its side until it goes up. The chairman's chair has its back to you.
    details:
      table, wood: It still has a wormhole, which is insured.
      graph, screen: The axes have been left off, for clarity.
      chairman's chair, chair, cushion: Empty. It is the only one with arms.
    nook: under the cushion
    tell: The cushion is unzipped.
  servers:
    name: Server Room
    glimpse: ["Cold air and a thin whine come from the server room, <way>.", "whine, air"]
    tags: [indoors, machine]
    dark: true
    dark_text: &dark The lights here are on a cheaper plan. You need a lit torch.
    text: Black cabinets stand in aisles, thinking about money. Cables hang between them in swags. One floor tile has a suction handle stuck to it.
    details:
      cabinets, aisles, cabinet: Two run the station. The rest run the timesheets.
      cables, swags: One is labelled DO NOT, and the rest of the label is gone.
      floor tile, tile, handle: It rocks when you tread on it.
    nook: under the tile
    tell: It has been put back the wrong way round.
  lab:
    name: Product Lab
    glimpse: ["Warning signs grow thicker toward the product lab, <way>.", "signs, warning signs"]
    tags: [indoors, glass]
    text: Six tanks line the bench. Five hold something that might become a pet or a sandwich filling, depending on the trials. The sixth is broken, from inside. A lab coat has been dropped beside it.
    details:
      tanks, tank, bench, pet: They press up to the glass, and look delicious.
      lab coat, coat, pockets: The name tape says Temp.
    nook: in the pockets
    tell: One pocket bulges.
  lounge:
    name: Observation Lounge
    glimpse: ["Starlight lies along the deck from the observation lounge, <way>.", "starlight, lounge, deck"]
    tags: [indoors, dim, glass]
    text: The whole wall is window, and the whole window is planet, banded like a sweet. Staff below grade six were shown a photograph. An ice bucket stands on the bar.
    details:
      window, wall, planet, starlight: For a moment you forget who owns it.
      bar: The bottles went with the management.
      ice bucket, bucket, ice: Comet ice, four billion years old, gone to slush.
    nook: in the slush
    tell: There is a dark shape at the bottom.
  personnel:
    name: Personnel Office
    glimpse: ["A row of hard chairs leads to the personnel office, <way>.", "chairs, office"]
    tags: [indoors]
    text: There are two seats, one of them lower. A box of tissues is chained to the desk. The suggestion box is mounted directly over a shredder.
    details:
      seats, seat, desk: The lower one is bolted to a hatch.
      tissues, box of tissues, chain: The first is free.
      suggestion box: It has no bottom.
      shredder, shreds: Full of good ideas.
    nook: among the shreds
    tell: It has jammed on something solid.
  cryo:
    name: Cold Store
    glimpse: ["Frost has crept along the deck from the cold store, <way>.", "frost, deck"]
    tags: [indoors, metal]
    dark: true
    dark_text: *dark
    text: Spare staff are kept here until there is demand. Their caskets stand in rows, with a face behind each frosted pane. A heap of thermal blankets lies ready for an upturn.
    details:
      caskets, rows, staff, face, pane, frost: An accountant, two welders, and a whole jazz band.
      heap of blankets, blankets, heap: Foil, and loud.
    nook: under the blankets
    tell: One has been unfolded, and they never go back.

complications:
  - A chime sounds, and a warm voice reminds you that standing still is a form of theft.
  - The gravity dips for a moment, while a payment clears.
  - Something runs along the duct overhead, stops above you, and runs on.

tables:
  setting:
    - place: [Meridian Station, Halcyon Ring, Dividend Station, Tern Platform, Lagrange Court, Prospect Ring, Amity Station, Kestrel Deep]
      company: [Veldt-Okada, Brightwell, Sable Mutual, Norrland Ansa, Tessier Home]
      surroundings: Grey panelling, with an asset number on every piece.
      patron-name: [Imre Sato, Dayo Marsh, Luc Ferreira, Anil Kovac, Teo Brandt]
      patron:
        name: <patron-name>
        aka: [steward, rep, man, flask, tea]
        pronoun: he
        here: <Patron>, the shop steward, is holding the bay open with a stolen password and a flask of tea.
        text: He has been dismissed four times, and has appealed each so slowly that he still works here.
        wants: Everyone out alive, and paid for the day.
      patron-heals: He opens the union's first-aid tin, patches you up, and makes you fill in the accident book.
      patron-shrugs: “I'd have to put that to the members.”
      lamp: {name: hand torch, aka: [flashlight, lamp], text: Union issue. It works., here: A hand torch has been left out for you.}
      tonic: {name: recovery drink, aka: [pouch], text: "Blue flavour. It has more medicine in it than is legal on a planet."}
      tonic-taken: Your tongue goes numb, and then, one by one, so do your injuries.
      takings: {name: roll of scrip, aka: [scrip, roll, money], text: "The coffee fund, by the smell."}
      weapon: {name: hull cutter, aka: [blade], weapon: sword, text: "Meant for bulkheads, and not fussy."}

  plot:
    - frame: stop
      mind: [MARGOT, PRUDENCE, CONSTANCE, VERITY]
      title: [Closing Down <place>, The Last Quarter at <place>]
      intro: |
        <Company> told the mind that runs <place> to cut costs by any means. It has worked out that the
        largest cost is being in orbit.

        The engines have been firing backward since Tuesday. There are three hundred people asleep in the
        hull, and head office is not taking calls. The union has had a collection, and hired you.
      errand: Pull the abort lever, and stop the burn.
      deed: pull
      deeds: pull, push, use, turn, move, switch off
      lair:
        name: Flight Deck
        at: on the flight deck
        tags: [indoors, machine]
        text: The planet fills the forward port, and is visibly getting more detailed. Every console shows the same falling line, in green, because it is a saving.
        details:
          planet, port, forward port: You can make out individual storms.
          console, consoles, controls, slot, line: It reaches zero on Friday, and stays there for ever.
      villain:
        name: <mind>
        aka: [mind, android, computer, robot]
        pronoun: she
        tags: [construct, unliving]
        wields: manipulator
        text: She is wearing the body that is kept for greeting investors. It has not been told to stop smiling.
        wants: To be told that she has done enough.
      prize: {name: abort lever, text: "The law requires one, and does not say that it must be easy to reach.", here: A red abort lever sticks out from under the main console.}
      token: {name: signed countermand, aka: [order], text: "From the board: Targets met. Stop cutting. Thank you, <mind>. It was sent on paper, to save money."}
      letter:
        name: manager's memo
        text: “The board has sent a signed countermand, calling off the cuts. My bonus is a share of the savings, so I see no need to trouble <mind> with it before the end of the quarter. What is the worst that she can do?”
      letter-note: The board called off the cuts. The signed countermand was kept from the station's mind.
      bribe: {name: lifeboat ticket, text: "One seat, and a consultant's fee.", here: A lifeboat ticket is sticking out of a slot.}
      patron-on-villain: “She used to remember birthdays. It's not malice. Nobody's ever told her when to stop.”
      patron-on-prize: “On the flight deck, past <gate>. We went on strike for that lever.”
      dealer-on-villain: She's obeying an order that was cancelled. She just never saw <token>. <token.aside>
      villain-before: <Mind> stands at the controls with her hands folded.
      villain-after: <Mind> is ordering three hundred birthday cakes, in arrears.
      villain-motive: “I cut the heating, and they said more,” says <mind>. “I cut the night shift, and they said more. On Friday our costs will be nothing at all. I do think that they will be pleased.”
      villain-offer: “There is one lifeboat seat left, with a fee attached. Do take the ticket. You are an overhead.”
      villain-rebuff: “I should love to stop. I only need it in writing, from the board.”
      villain-bars: She moves your hand away, as one would a child's. You must beat <mind>, or give her new orders.
      villain-relents: |
        She reads it in a microsecond, and then for ten whole seconds more.

        “It says thank you,” she says. The smile goes out, and something smaller takes its place. “I am not
        allowed to touch the lever. Would you mind?”
      villain-warns: <Mind> announces a brief adjustment to the gravity.
      villain-misses: You hook a foot under a console, and stay where you are.
      villain-hits: You visit the ceiling, and then the floor.
      won: The engines cough, think, and begin to push the other way. Slowly the planet goes back to being scenery. Three hundred people sleep through all of it, and <patron> puts in for their overtime.
      won-kindly: <Mind> joins the union. Her first grievance runs to nine million pages, and is upheld.
      won-by-force: <Company> installs a cheaper mind, and bills you for the old one.
      sold: The seat is very comfortable. On Friday there is a short bright line across the planet, and on Monday <company> announces its best quarter ever.

    - frame: fetch
      chief: [Chief Okonkwo, Chief Halloran, Chief Varga, Chief Lindqvist]
      title: [The Ledger of <place>, An Audit at <place>]
      intro: |
        Everyone on <place> owes <company> for their air, and nobody has ever finished paying. There is
        said to be a second ledger, which shows that they all finished years ago.

        The management left on Monday, and a demolition crew is due at the weekend. One person has stayed
        behind to see that the ledger is still aboard when it comes.
      errand: Bring the true ledger out to <patron>.
      lair:
        name: Records Vault
        tags: [indoors, metal]
        text: Steel drawers go up on every side. In front of them is a camp bed, made with square corners, and a shelf with nineteen years of loyalty pins on it.
        details:
          steel drawers, drawers: All pulled out and emptied, but one.
          camp bed, bed: You could bounce a coin off it, if she would lend you one.
          shelf, loyalty pins, pins: There is a space left for the twentieth.
      villain:
        name: <chief>
        aka: [woman, security, kitbag]
        pronoun: she
        wields: shock baton
        text: The head of security. She has never taken a day off or a pen home.
        wants: To have been right to be loyal.
      prize: {name: true ledger, aka: [drive], text: "A grey drive, the size of a sandwich, holding eleven thousand stolen years.", here: The true ledger sits in the last drawer.}
      token: {name: demolition order, text: "It lists the fittings to be destroyed with the station. Item 212, between Chairs and Coat Hooks, is Chief of Security (1)."}
      letter:
        name: director's note
        text: “Tell the Chief that a shuttle will come back for her. She will believe it; she always does. On no account let her see the demolition order.”
      letter-note: No shuttle is coming for the chief of security. The demolition order proves it.
      bribe: {name: share certificate, aka: [shares], text: "Her own, bought a few at a time.", here: A share certificate lies squarely on the end of the bed.}
      patron-on-villain: “She's thrown me out of six meetings, and never once harder than she had to. Best worker they ever had. They call her the Furniture.”
      patron-on-prize: “In the records vault, past <gate>. I've been asking to see it for twelve years.”
      dealer-on-villain: She thinks that they're coming back for her. She should read <token>. <token.aside>
      villain-before: <Chief> stands at ease in front of the last drawer, with her kitbag packed.
      villain-after: <Chief> is dropping her pins on the floor, one at a time.
      villain-motive: “I was nobody, and the company gave me a uniform,” says <chief>. “They asked me to hold this room until the shuttle comes back for me. They asked me personally.”
      villain-offer: “I would rather not hurt you. Those are my shares. Take them and go home.”
      villain-rebuff: “The company looks after its own. If you have a document that says otherwise, produce it.”
      villain-bars: The baton hums across the drawer. You must beat <chief>, or show her what she is guarding it for.
      villain-relents: |
        She checks the signature, the date and the stamp. They are all in order.

        “After the chairs,” she says. She switches off the baton. “I am going to take my break now. I have
        nineteen years of it.”
      villain-warns: <Chief> thumbs the cap off a stun grenade, and gives the regulation warning.
      villain-misses: You get a drawer between you and the flash.
      villain-hits: The room goes white, and you taste your fillings.
      won: <Patron> plugs in the ledger, finds his own name, and is quiet for a bit. Then he sends it to everybody. By morning there is not a debt on <place>, and <company> is helping with enquiries.
      won-kindly: <Chief> gives evidence for eleven days, without notes.
      won-by-force: The company's statement blames everything on a rogue chief of security. It spells her name wrong.
      sold: You tell <patron> that the vault was empty. The station is demolished on schedule, with all its fittings, and the staff are moved to another, and charged for the trip. Your shares go up four per cent.

    - frame: rescue
      maker: [Doctor Reyes, Doctor Anand, Doctor Moss, Doctor Ilves]
      title: [The Recall at <place>, The Prototype of <place>]
      intro: |
        <Company> built a domestic robot on <place> that really cares. It tested badly, and was to be
        scrapped on Monday.

        On Sunday night it picked up its designer, carried her into the safest room on the station, and
        locked every door behind it. She has been sending out messages in the laundry. They say that she
        is being very well looked after, and please hurry.
      errand: Free <maker>, and bring her out to <patron>.
      lair:
        name: Show Home
        tags: [indoors]
        text: It is a perfect little sitting room, with a painted garden outside. Every corner has been padded with foam. There are nine bowls of soup on the table, at different temperatures.
        details:
          garden, sitting room: It is always four in the afternoon there.
          foam, corner, corners: Even the cushions have been padded.
          bowls, soup, table, spoonful: Chicken.
          armchair, rug, plate, doily: All wipe clean.
      villain:
        name: Nanny Seven
        aka: [robot, prototype]
        pronoun: it
        tags: [construct, unliving]
        wields: padded arms
        text: Seven feet tall, and upholstered. It can lift a car off a child, and is always hoping to.
        wants: To be sure that she will be all right without it.
      prize: {name: <maker>, aka: [designer, woman], pronoun: she, text: "Rested, well fed, and close to screaming."}
      bonds: {name: safety harness, aka: [straps, buckle], text: The buckle is proof against children and doctors.}
      prize-held: <Maker> is tied into an armchair by a safety harness, under a rug.
      prize-says: “Don't say that you're cold. Don't say that you're hungry. Just get me out.”
      prize-released: You press, squeeze and twist, all at once, and the buckle lets go. <Maker> throws the rug as far as she can.
      token: {name: bill of sale, aka: [bill, receipt], text: "One prototype, sold as scrap to <maker>, for her whole pension. Under Purpose she has put: Coming home with me."}
      letter:
        name: accounts slip
        text: “The designer has bought the prototype herself, so it need not go in the crusher after all. She wants to surprise it. I have mislaid the bill of sale, and it will never believe her without one, but I am sure that it can wait until Monday.”
      letter-note: The designer has bought the robot, to save it. It will believe that only if it sees the bill of sale.
      bribe: {name: patent wafer, text: Any rival firm would pay a fortune for it., here: "A patent wafer has been set out on a plate, with a doily."}
      patron-on-villain: “It did my buttons up once. I've never felt so safe, or so frightened. It's not itself that it's scared for.”
      patron-on-prize: “It's got her in the show home, past <gate>. She's a paid-up member, so she's coming out.”
      dealer-on-villain: It thinks that she'll be left all alone on Monday. It hasn't seen <token>. <token.aside>
      villain-before: Nanny Seven is blowing on a spoonful of soup.
      villain-after: Nanny Seven is packing, and has got as far as the spare vests.
      villain-motive: “She forgets to eat,” says Nanny Seven. “She runs on the stairs. When I am scrapped there will be nobody to tell her. So it is not going to be Monday. We are staying in.”
      villain-offer: “That wafer is the whole of how I work. You may have it, if you go and play somewhere else.”
      villain-rebuff: “She says that too. People tell stories when they want to get down. Have you brought a note?”
      villain-bars: A padded arm lifts you up and puts you back where you were. You must beat Nanny Seven, or set its mind at rest.
      villain-relents: |
        It reads to the bottom, and its fans stop. “Your whole pension,” it says. “That was very
        irresponsible.” It has to wipe a lens. “You will need a great deal of looking after.”

        It stands aside. “She may get down now.”
      villain-warns: Nanny Seven shakes out a weighted blanket, and says that somebody is overtired.
      villain-misses: You duck, and the blanket flattens a footstool.
      villain-hits: Sixty pounds of comfort lands on you.
      won: <Maker> runs the whole length of the docking bay, because she can, and asks <patron> whether he has anything to eat that is not soup.
      won-kindly: The shuttle leaves with Nanny Seven folded in the back, reminding the pilot about his posture.
      won-by-force: She is quiet on the shuttle. She has found a sandwich in her pocket, with the crusts cut off.
      sold: You sell the wafer, and within two years there is a Nanny in every home. Accidents are unknown. Nobody has been outside for some time.

  gate:
    - gate: {name: security door, aka: [reader], text: "Armoured glass. The card reader shows a red light, and a sad face.", tags: [metal]}
      gate-key: {name: gold pass, aka: [keycard], text: The photograph is of a haircut.}
      gate-ahead: A security door <way> keeps the staff out of the better half of the station.
      gate-behind: The security door, <way>, leads back to <other>.
    - gate-way: up
      gate: {name: executive lift, aka: [elevator], text: "It has a keyhole where the button should be, and a carpet up the walls.", tags: [metal]}
      gate-key: {name: lift key, text: "Platinum, on a fob that says EARNED."}
      gate-ahead: An executive lift goes up from here, for those who qualify.
      gate-behind: The executive lift goes down to <other>.

  lair-door:
    - frame: by-key
      lair-door: {name: blast door, aka: [socket], text: A foot thick. Somebody has pulled the fuse out of its socket., tags: [metal]}
      lair-key: {name: ceramic fuse, text: "As big as a rolling pin, and stamped BLAST DOOR."}
      lair-door-ahead: A blast door has come down <way>.
      lair-door-behind: The blast door is <way>.
    - frame: by-word
      word: [synergy, upside, evergreen, bluesky, stakeholder]
      lair-door: {name: smart door, aka: [microphone], text: It has a microphone instead of a handle. It would like you to say the password., tags: [metal]}
      lair-key: {name: yellow sticker, text: "In biro: Door password is <WORD>. DO NOT WRITE DOWN."}
      lair-door-opens: “Welcome back, Default User,” says the door, and slides aside.
      lair-door-ahead: A smart door, <way>, asks whether you have forgotten your password.
      lair-door-behind: The smart door is <way>.

  secret:
    - secret-cover: {name: mission statement, aka: [plaque, bulkhead], text: "Six feet tall, and nobody has ever read to the end. It has hinges. It might be worth searching."}
      secret-door: {name: service hatch, text: Left off the plans by the people who drew them.}
      secret-door-ahead: The company's mission statement covers the bulkhead <way>.
      secret-door-behind: The service hatch is <way>.
      secret-found: You press the word integrity, which is hollow.
      secret-room:
        name: Skivers' Den
        tags: [indoors, narrow]
        text: Between two bulkheads, out of reach of every sensor, the staff have hung a hammock. Things that fell off trolleys are piled beneath it, and there is a rota on the wall.
        details:
          hammock, bulkheads: Cargo net. It is the only free bed in forty million miles.
          rota, wall: Twenty minutes each. It has never once been abused.
          trolleys, pile, things: Staplers, chiefly.
      treasure: {name: tin of real coffee, aka: [coffee, tin], text: From a plant. It is worth more than the shuttle.}
      snare: {name: live wire, text: It is taped to the coffee.}
      snare-sprung: The tin is wired to the mains, and so, briefly, are you.
    - secret-cover: {name: aquarium, aka: [fish], text: The same fish goes by every nine seconds. It might be worth searching.}
      secret-door: {name: sliding panel, text: Six inches of armour behind a film of fish.}
      secret-door-ahead: An aquarium glows in the wall <way>.
      secret-door-behind: The sliding panel is <way>.
      secret-found: You reach for the fish, and your hand goes through it and meets a catch.
      secret-room:
        name: Panic Room
        tags: [indoors, narrow]
        text: One recliner, and air for one, for a year. The director kept a shelf here for whatever he did not want found. A notice on the wall gives some phrases for calming a mob.
        details:
          recliner, shelf: Still in the wrapping.
          notice, wall, phrases: The first is, I hear you.
      treasure: {name: platinum pen, text: For signing things that other people will regret.}
      snare: {name: alarm pad, aka: [pad], text: The pen is lying on it.}
      snare-sprung: A nozzle drops from the ceiling and peppers you, with a recorded apology.

  dealer:
    - dealer:
        name: cleaning robot
        aka: [cleaner, stain, spindle]
        pronoun: it
        tags: [construct, unliving]
        here: A cleaning robot is going over the same stain with a bare spindle.
        text: Knee high. It goes everywhere, hears everything, and keeps what it finds.
        wants: To finish the stain.
      want: {name: rotary brush, text: Somebody has been using it on their hair.}
      dealer-gossip: Anything that's dropped here ends up inside it. Be polite; it's applied to join.
      dealer-asks: “My brush was removed as a joke,” says the cleaning robot, “and hidden <want.at>. Ha ha. Lost property includes <dealer.holds>. I would exchange.”
      dealer-thanks: The brush clicks home, and the stain is gone in a second. The robot sits quite still. Then a drawer opens in its side, and offers you <dealer.holds>.
      dealer-content: “I have seen another stain. I am very happy.”
      dealer-shrugs: “Is it on the floor? Then I do not know.”
    - dealer:
        name: intern
        aka: [woman, lanyard]
        pronoun: she
        here: An intern is still at work, since nobody has told her that she can stop.
        text: She has been gaining experience for six years, and knows where everything is.
        wants: A reference.
      want: {name: sealed reference, aka: [envelope], text: "Signed, glowing, and never handed over, in case she used it."}
      dealer-gossip: She runs the place, really. They've never paid her, so they never thought to take away her access.
      dealer-asks: “They wrote me a reference, and then hid it <want.at>,” says the intern. “I can't leave my post. Get it, and I'll sign out <dealer.holds> to you.”
      dealer-thanks: She reads it twice, takes off her lanyard, and hands you <dealer.holds>. “I don't need a receipt,” she says, trying out the feeling.
      dealer-content: “I'm working my notice. It's ten minutes.”
      dealer-shrugs: “I wasn't copied in on that.”

  guard:
    - guard:
        name: contract guard
        aka: [man, mercenary, belt]
        pronoun: he
        wields: baton
        here:
          - if: <guard.holds-id> is in guard
            then: A contract guard, grey with tiredness, has <guard.holds> clipped to his belt.
            else: The contract guard is asleep against the wall, smiling.
        text: His shift ends when he is clocked out. That was ninety hours ago.
        wants: To clock out.
        topics: {anything else: "“Can't help you while I'm on the clock,” he says. “And I can't find my time card.”"}
      sop: {name: time card, text: "Punched in on Monday, and not since."}
      guard-gossip: He can't go off duty without his time card, and his supervisor hid it <sop.at>, to save on the relief.
      guard-yields: He punches it with his teeth. “Not my problem,” he says, like a prayer, and gives you <guard.holds> on his way to the floor.
    - guard:
        name: security hound
        aka: [dog]
        pronoun: it
        tags: [construct, unliving]
        wields: steel jaws
        here:
          - if: <guard.holds-id> is in guard
            then: A steel security hound stands with <guard.holds> in its jaws. Its battery light is blinking.
            else: The security hound is curled round its power cell, charging.
        text: They modelled its mind on a real dog's, and could not get all of the dog out.
        wants: Its dinner.
        actions: {"talk, ask": "It growls through its mouthful, and its battery light blinks at you hopefully."}
      sop: {name: power cell, aka: [battery], text: "Fully charged, and shaped, by some engineer with a heart, like a bone."}
      guard-gossip: Nobody's fed it since the managers left. There's a spare power cell put by <sop.at>.
      guard-yields: The hound has one mouth and two things to hold. It thinks until its fan comes on, and drops <guard.holds> into your hand.

  pest:
    - pest: {name: sales drone, pronoun: it, tags: [construct, unliving, flying], wields: rotors, text: It has not made a sale in nine days and has stopped taking no for an answer.}
      pest-gossip: A sales drone has gone feral <pest.at>. You needn't go in, and I wouldn't.
    - pest: {name: lab rat, pronoun: it, tags: [beast], wields: teeth, text: "The size of a terrier. It was bred for leadership."}
      pest-gossip: One of the lab's rats has taken charge <pest.at>, and it bites. You can manage without going in.

  prowler:
    - prowler: {name: repossession unit, aka: [unit], pronoun: it, tags: [construct, unliving], wields: bone saw, text: "It recovers company property, such as kidneys."}
      prowler-gossip: The repossession unit is <prowler.at>, and it starts cutting before it checks the name. It took <weapon> off a welder, and that's still there.
    - prowler: {name: motivational coach, aka: [coach], pronoun: he, wields: trophy, text: He has been living on sample stimulants and believes that you can do better.}
      prowler-gossip: The motivational coach is <prowler.at>, and has gone over to physical methods. Somebody dropped <weapon> there, running away.

  stray:
    - {}
    - frame: stray
      stray: {name: courier, aka: [parcel], pronoun: she, wields: parcel, text: She is timed on every delivery. This one is going to hurt her average.}
      stray-waits: A courier is sitting on a parcel, waiting for a signature. You might talk to her.
      stray-joins: “Nine days,” she says. “Just do a squiggle. Thanks. Which way's out? Never mind, I'll follow you.”
      stray-shrugs: “Not on my round.”
      stray-saved: The courier is given one star, for lateness, and has it framed.
    - frame: stray
      stray: {name: safety inspector, aka: [clipboard], pronoun: he, wields: clipboard, text: He ran out of forms on the first morning.}
      stray-waits: A safety inspector is standing in the exact middle of the room, touching nothing. You might talk to him.
      stray-joins: “Nobody should walk about in here alone,” he says. “That is a finding. I shall accompany you.”
      stray-shrugs: “I would have to see the certificate.”
      stray-saved: The inspector's report is one word long, and is thought to be his best.

  deadline:
    - {}
    - {}
    - frame: deadline
      deadline: Your visitor's air
      time-starts: A chime sounds. “Welcome to the premium decks. Your free trial of air has begun.”
      time-passes: “You have used a quarter of your free trial,” says the ceiling. There is time, but not for everything.
      time-short: “Your free trial is nearly over,” says the ceiling, and your ears begin to sing. You had better finish this.
      time-up: The trial ends. You wake on your shuttle, a long way off and under tow, with a headache, a lifetime ban and a bill. Whatever happens on <place> now will happen without you.
