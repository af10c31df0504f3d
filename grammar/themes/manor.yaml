# A country house, shut up but not empty.

entrance:
  drive:
    name: Carriage Drive
    at: on the carriage drive
    tags: [outdoors, dim]
    text: Wet gravel, black yews, and <place> standing over both with its shutters closed. A pony and trap wait, facing the way that they came.
    details:
      gravel, drive: Unraked for years.
      yews, yew: They were clipped into peacocks once, and have been growing into something else.
      house, shutters, manor: Nineteen windows. You have the impression of being counted back.
      pony, trap: The pony has made up its mind, and is only waiting for everyone else.
  hall:
    name: Entrance Hall
    glimpse: ["The front door stands ajar <way>, on a slice of dark hall.", "front door, door, hall"]
    tags: [indoors]
    text: Chequered marble, under a chandelier tied up in a bag. The tall clock has stopped, and a stuffed bear holds out a tray for your card.
    lore: The servants left in one night, and in good order, by rank.
    details:
      marble, floor: The dust has been walked in, by feet that did not always touch it.
      chandelier, bag: It turns a little, and turns back.
      bear, stuffed bear, tray, card: The last caller was the undertaker.
      tall clock, clock, case: Ten past three. Its case would hold a child, and the scratches suggest that it has.
    nook: inside the clock
    tell: Something is fouling the pendulum.

outer:
  kitchen:
    name: Kitchen
    glimpse: ["A smell of cold fat comes from the kitchen, <way>.", "smell, fat"]
    tags: [indoors, stony]
    text: Copper pans hang in order of size above a range as long as a hearse. A row of servants' bells runs over the flour bin, and one of them is still trembling.
    details:
      copper pans, pans, pan: Green, except for one that somebody keeps polished.
      range: Cold right through.
      bells, bell, row of bells: The label under the trembling one has been scratched out.
      flour bin, bin, flour: Half full, and the weevils have had their best years in it.
    nook: in the flour
    tell: Someone has been into it up to the elbow.
  library:
    name: Library
    glimpse: ["Books have slid out across the threshold of the library, <way>.", "books, threshold"]
    tags: [indoors, wooden, flammable]
    text: Damp has swollen the books until the shelves creak with them. A wing chair faces the empty grate, and a globe stands at its elbow.
    details:
      books, shelves, book, damp: Sermons, bought by the yard.
      wing chair, chair: The cushion is dented. As you watch, it slowly fills out.
      grate: Full of soot and jackdaw.
      globe: It is hinged at the equator, for keeping brandy from the vicar.
    nook: inside the globe
    tell: The northern hemisphere does not quite shut.
  dining-room:
    name: Dining Room
    glimpse: ["Tarnished silver glints in the dining room, <way>.", "silver"]
    tags: [indoors, wooden]
    text: The table is laid for twelve, and cobwebs have joined the candlesticks into one long tent. Eleven chairs are pushed in. A soup tureen has the place of honour.
    details:
      table, silver: Five forks each. Nobody got past the first.
      cobwebs, candlesticks, tent: The spiders, at least, have dined.
      chairs, chair: The twelfth is drawn out, just far enough for you.
      soup tureen, tureen, lid: In the shape of a cabbage, and big enough to bath a baby.
    nook: in the tureen
    tell: There is no dust on the lid.
  conservatory:
    name: Conservatory
    glimpse: ["Rain ticks on the glass of a conservatory <way>.", "rain, glass"]
    tags: [indoors, glass, plant]
    text: One vine has killed everything else, and is now lifting off the roof. Rain drips through the broken panes onto a wicker couch and a stack of flowerpots.
    details:
      vine: As thick as your thigh. It bears three grapes.
      roof, panes, rain, glass: The whole thing has risen a foot, like a hat.
      wicker couch, couch: The vine has got that too.
      stack of flowerpots, flowerpots, pots, stack: Each has a label, and each label is an epitaph.
    nook: among the flowerpots
    tell: One has been put back upside down.
  gun-room:
    name: Gun Room
    glimpse: ["Antlers crowd round the doorway of the gun room, <way>.", "antlers, doorway"]
    tags: [indoors, wooden]
    text: The racks are empty, but everything that the guns ever hit is still here. Heads cover the walls. A game bag hangs under a pike in a glass case.
    details:
      racks, rack, guns: The bailiffs got this far, and no further.
      heads, walls, antlers: Foxes, stags, and one spaniel, presumably by mistake.
      pike, glass case, case: Thirty pounds, and still angry.
      game bag, bag: Stiff with old weather.
    nook: in the game bag
    tell: It hangs as though it were not empty.
  music-room:
    name: Music Room
    glimpse: ["A single note sounds, now and then, from the music room <way>.", "note"]
    tags: [indoors, wooden]
    text: Gilt chairs stand in rows, facing a harp in a dust sheet. Every so often one key of the piano goes down by itself, as though someone were trying to remember how it went.
    details:
      gilt chairs, chairs, rows: Designed to keep an audience awake.
      harp, dust sheet, sheet: It is only a harp. You check twice.
      piano, lid: Rosewood. The note is an F, and ought not to be.
    nook: under the lid of the piano
    tell: Something is lying on the strings, and buzzing.

inner:
  gallery:
    name: Long Gallery
    glimpse: ["Pale faces recede along the long gallery, <way>.", "faces, gallery"]
    tags: [indoors, wooden]
    text: Nine generations of portraits hand the same chin down the wall. The carpet is worn through along the middle, by pacing, as far as a suit of armour and back.
    details:
      portraits, portrait, chin, wall, faces: They are not watching you. They are all watching something further in.
      carpet: The wear is recent.
      suit of armour, armour, visor: Made for an ancestor who stayed at home.
    nook: behind the visor
    tell: The visor is propped open a crack.
  nursery:
    name: Nursery
    glimpse: ["Something creaks to and fro in the nursery, <way>.", "creak"]
    tags: [indoors, wooden]
    text: A rocking horse is just coming to rest. There are bars on the window, and a doll's house that is this house exactly, down to the damp.
    details:
      rocking horse, horse: The saddle is warm.
      bars, window: Painted white, to be cheerful.
      doll's house, dollhouse, house, doll: There is one doll in it, in the nursery, bending over something very small.
    nook: in the tiny attics
    tell: The roof has been put back crooked.
  linen-room:
    name: Linen Room
    glimpse: ["Lavender and mildew drift from the linen room, <way>.", "lavender, mildew"]
    tags: [indoors, narrow, flammable]
    text: Sheets hang from the drying rails in ranks, and you have to part them like a crowd. Beyond the mangle sits a laundry hamper.
    details:
      sheets, rails, drying rails, sheet: None of them has anyone in it. That one is only a draught.
      mangle: It has a glove half way through.
      laundry hamper, hamper, laundry: The last wash was all black.
    nook: in the hamper
    tell: Its strap has been unbuckled.
  chapel:
    name: Chapel
    glimpse: ["Coloured light leaks from the chapel, <way>.", "coloured light"]
    tags: [indoors, stony]
    text: Four pews, and a window of a saint being patient about something. The family's memorials have used up the walls and started on the floor. The font is dry.
    details:
      pews, pew: The front one has cushions and a lock.
      window, saint: The moon is behind him, whichever way this room faces.
      memorials, walls, floor: Several say AT REST, in the tone of an order.
      font, cover: Older than the house, with an oak cover.
    nook: in the font
    tell: The cover has been shifted.
  sickroom:
    name: Sickroom
    glimpse: ["Straw has been laid to hush the way to the sickroom, <way>.", "straw"]
    tags: [indoors]
    text: Brown bottles cover the mantelpiece, getting larger from left to right. The mirror has been turned to the wall. On the bed, the mattress is rolled and tied.
    details:
      bottles, brown bottles, mantelpiece: Three doctors, each undoing the last.
      mirror, wall: Something taps on the other side. You leave it as it is.
      mattress, bed: Striped ticking, with a hollow that rolling has not got out.
    nook: inside the mattress
    tell: One seam has been slit.
  boudoir:
    name: Boudoir
    glimpse: ["A ghost of violets hangs about the boudoir, <way>.", "violets"]
    tags: [indoors, flammable]
    text: The silk is coming off the walls in long, tired strips. A birdcage stands open on the dressing table, beside a hatbox the size of a drum.
    details:
      silk, walls, strips: It was pink.
      birdcage, cage: The little swing is swinging.
      dressing table, table: Powder, pins, and a ring where the laudanum stood.
      hatbox, box: From a Paris milliner, and never paid for.
    nook: under the tissue paper
    tell: Its ribbon has been retied, badly.

complications:
  - Overhead, someone crosses a room, stops, and does not cross back.
  - The cold goes through you from one side to the other, and says excuse me.
  - Far off in the house a bell rings for a servant, and something goes to answer it.

tables:
  setting:
    - place: [Harrowden, Coldwater Hall, Marlpit House, Saint Osyth's, Withy Court, Ashlar Grange, Nethercote, Rooksmoor]
      family: [Vane, Thirkell, Dacre, Loveday, Maule, Scrope, Orme, Pargeter]
      surroundings: Damp, dust, and the marks where better things used to be.
      patron-name: [Mrs Gedge, Mrs Tulliver, Mrs Ockley, Mrs Bunce, Mrs Harbottle]
      patron:
        name: <patron-name>
        aka: [housekeeper, woman, umbrella]
        pronoun: she
        here: <Patron>, who was housekeeper here, stands under an umbrella and comes no nearer.
        text: Thirty years in that house have left her afraid of nothing except going back into it.
        wants: To see the shutters open again.
      patron-heals: She sits you on the step of the trap and does something brisk with iodine.
      patron-shrugs: “It was never my place to notice that.”
      lamp: {name: carriage lamp, aka: [lantern], text: "Brass, with a good inch of candle and matches in the base.", here: A carriage lamp has been set down ready for you.}
      tonic: {name: flask of brandy, aka: [flask, brandy], text: "Kept for shocks, and nearly finished."}
      tonic-taken: It goes down like a lit fuse, and you feel a good deal more alive than the company.
      takings: {name: purse of wages, aka: [purse, wages], text: "A quarter's pay, never collected."}
      weapon: {name: cavalry sabre, aka: [sword], weapon: sword, text: "Carried at a famous defeat, and as good as new."}

  plot:
    - frame: fetch
      title: [The Will at <place>, The Last Word of Sir Jasper <family>]
      intro: |
        Sir Jasper <family> left <place> to the parish, for a school. Then he died, thought better of it,
        and took the will back out of the lawyer's hand.

        Unless it is produced by Friday, the estate goes to a cousin who wants the lead off the roof.
        Two clerks have been in after it. <Patron> has sent for you.
      errand: Bring the will out to <patron>.
      lair:
        name: Counting Room
        tags: [indoors, wooden]
        text: Deed boxes climb to the ceiling round a desk with one candle on it. The flame is blue, and gives out cold.
        details:
          deed boxes, boxes, ceiling: Every field that he ever foreclosed on.
          chair: He bought it at a tenant's sale.
          desk, candle, flame: It has been burning since the funeral, and is no shorter.
      villain:
        name: Sir Jasper
        aka: [ghost, old man, <family>]
        pronoun: he
        tags: [undead, spirit]
        wields: ebony cane
        text: You can see the back of the chair through his waistcoat. Nobody has told him that it shows when a ghost has been crying.
        wants: To believe that somebody was sorry.
      prize: {name: will, aka: [testament], text: "Four pages, signed, and rimed with frost.", here: The will lies on the desk.}
      token: {name: child's slate, aka: [slate], text: "In chalk, with the S backward: SORRY YOU ARE DEAD SIR. Thirty-one children have made their marks."}
      letter:
        name: sexton's note
        text: “The children came to bury Sir Jasper, but the cousin had them turned away at the gate, so the church was empty. They had made him a slate. I could not find the heart to tell them that it never reached him.”
      letter-note: Sir Jasper never saw the slate that the village children made for his funeral.
      bribe: {name: bag of guineas, aka: [guineas, bag, money], text: So cold that it smokes., here: A bag of guineas sits at the very edge of the desk.}
      patron-on-villain: “Hard as a flint for seventy years, and then one generous act. I think that he expected more to come of it.”
      patron-on-prize: “He'll have it in the counting room, past <gate>. He never trusted anything that he wasn't sitting next to.”
      dealer-on-villain: He goes on about the funeral. There was something meant for him that never arrived, <token>. <token.aside>
      villain-before: Sir Jasper sits very upright, in the clothes that he was buried in.
      villain-after: Sir Jasper is reading thirty-one names, slowly, and growing fainter with each.
      villain-motive: “I attended my funeral,” says Sir Jasper. “I was the only one who did. I gave them a school, and not one of them would walk half a mile in the dry. Let them stay ignorant.”
      villain-offer: “There are two hundred guineas in that bag. Take them, and say that you found nothing.”
      villain-rebuff: “Words. Show me one scrap of evidence that anybody cared.”
      villain-bars: The cane comes down across the will, a hair from your fingers. You must beat Sir Jasper, or change his mind.
      villain-relents: |
        He holds it at arm's length, and then close. “They came? In those boots?” A long silence.

        “The S is backward,” he says, and blows his nose. “Somebody had better teach them. Take the thing.”
      villain-warns: Sir Jasper lifts one finger, and the topmost deed boxes begin to slide.
      villain-misses: Forty years of mortgages burst on the floor beside you.
      villain-hits: A box catches you with its corner.
      won: <Patron> reads the will under her umbrella, all four pages, and buttons it inside her coat. The school opens at Michaelmas.
      won-kindly: The back desk is always a little cold. The children leave it free, and show it their sums.
      won-by-force: Nothing more is seen of Sir Jasper. They name the school after the vicar.
      sold: You tell <patron> that you found nothing. The roof is off by Christmas. The guineas spend like any others, but they never get warm, and after a while neither do you.

    - frame: rescue
      boy: [Wilf, Davy, Noll, Perkin]
      title: [The Lady of <place>, Bedtime at <place>]
      intro: |
        The baker's boy went into <place> on Tuesday, for a dare. Every night since, there has been a
        light at one shutter, and a woman's voice singing.

        Lady <family> lost a son of just that age, forty years ago, and died still calling him in from the
        garden. It appears that she thinks that he has come.
      errand: Find <boy>, and bring him out to <patron>.
      lair:
        name: Night Nursery
        tags: [indoors]
        text: This is the one warm room in the house. A night-light burns beside a small brass bed, and toy soldiers stand guard along the fender.
        details:
          night-light, bed, brass bed, bedpost: Kept aired for forty years.
          toy soldiers, soldiers, fender: They have turned to face you.
      villain:
        name: Lady <family>
        aka: [ghost, woman, mother, collar]
        pronoun: she
        tags: [undead, spirit]
        wields: sewing scissors
        text: Grey silk, grey hair, grey hands. The hem of her dress is wet from searching the lake.
        wants: To know where her son went.
      prize: {name: <boy>, aka: [boy, child], pronoun: he, text: "Nine years old, in somebody else's nightshirt, and paler than he was on Tuesday."}
      bonds: {name: bedclothes, aka: [sheets, blankets], text: Tucked in by someone who means it.}
      prize-held: <Boy> lies in the bed, tied down by the tightness of the bedclothes.
      prize-says: “She keeps calling me Edmund. I want my tea.”
      prize-released: You haul the sheets loose. <Boy> comes out like a cork.
      token: {name: photograph, aka: [photo, picture], text: "A stout sea captain, with five children and the family chin. On the back: Mother, forgive me for running off. Edmund."}
      letter:
        name: steward's memorandum
        aka: [memo]
        text: “Another packet from Valparaiso, with a photograph. His lordship's orders stand. The boy chose the sea, and is drowned so far as her ladyship is concerned. Put it away with care.”
      letter-note: Edmund did not drown. He ran away to sea, and a photograph of him was kept from his mother.
      bribe: {name: rope of pearls, aka: [pearls, rope, necklace], text: Each is the size of a pea and the temperature of a pond., here: A rope of pearls hangs on the bedpost.}
      patron-on-villain: “The gentlest soul alive, when she was. They dragged the lake for a week and never found so much as his cap. I always wondered at that.”
      patron-on-prize: “He's a limb of Satan, but his mother's fond of him. She'll have put him in the night nursery, past <gate>.”
      dealer-on-villain: She was lied to about that son of hers, and <token> proves it. <token.aside>
      villain-before: Lady <family> sits by the bed, sewing a name into a collar.
      villain-after: Lady <family> is counting her grandchildren with one fingertip.
      villain-motive: “Hush,” says Lady <family>. “He has been out in the cold for such a long time. I took my eyes off him once, you know. I shall not do it again.”
      villain-offer: “Take my pearls for your trouble, and tell them that there is no baker's boy here.”
      villain-rebuff: “If this is not Edmund, then where is Edmund? You cannot show me. Nobody ever can.”
      villain-bars: The scissors open, quite softly, between you and the bed. You must beat Lady <family>, or show her the truth.
      villain-relents: |
        She looks for a long time. “He got fat,” she says, in wonder. “He got old, and fat, and had a
        beard.” She laughs, and the hem of her dress is dry.

        Then she notices the bed. “Whose child is that? His mother must be frantic.”
      villain-warns: Lady <family> draws a long breath, and the night-light leans toward her.
      villain-misses: You get your hands over your ears before she calls his name.
      villain-hits: She calls his name, and forty years of it go through your head.
      won: <Patron> boxes <boy>'s ears, wraps him in her own coat, and holds on to him all the way to the village.
      won-kindly: There is no light at the shutter that night. Some months later, in Valparaiso, five children mention a grey lady who comes to tuck them in.
      won-by-force: There is no more singing at <place>. But on still evenings something goes round and round the lake, no longer sure what it is looking for.
      sold: You say that the house is empty. The pearls fetch a great deal. By spring there are two voices singing behind the shutter, and the smaller one has learned to answer to Edmund.

    - frame: stop
      medium: [Doctor Quill, Doctor Sallis, Professor Lume, Doctor Crale]
      title: [The Sitting at <place>, The Black Candle of <place>]
      intro: |
        <Medium> rented <place> for the quiet, and nine nights ago he lit a candle there to call up his
        wife. She has not come. Everybody else has.

        The churchyard is emptying from the oldest end, and the dead are walking up the drive at all hours
        like people who have heard of a sale. Someone must put that candle out.
      errand: Put out the black candle.
      deed: extinguish
      deeds: extinguish, break, take, push, switch off
      lair:
        name: Drawing Room
        tags: [indoors]
        text: The furniture has been pushed back to make room for a chalk circle. Outside it, packed to the cornice and perfectly silent, the dead are waiting their turn.
        details:
          furniture, cornice: Furred with frost.
          chalk circle, circle, chalk: Redrawn so often that it stands up from the floor.
          dead, ghosts: Each has the look of someone who thought that they heard their name.
      villain:
        name: <medium>
        aka: [medium, man, widower]
        pronoun: he
        wields: poker
        text: Alive, though nine nights without sleep have narrowed the difference.
        wants: To know why she does not come.
      prize: {name: black candle, aka: [flame], text: The flame points downward., here: The black candle burns in the middle of the circle.}
      token: {name: planchette paper, aka: [paper, message], text: "One looping line, over and over: I AM QUITE HAPPY ARTHUR DO GO TO BED. CLARA."}
      letter:
        name: assistant's notice
        aka: [resignation]
        text: “Sir, I resign. I must also confess that your wife did answer, on the first night, while you were out of the room. I hid the planchette paper because I am paid by the sitting.”
      letter-note: The medium's wife answered on the first night. Her message, on the planchette paper, was hidden from him.
      bribe: {name: gold watch, aka: [watch], text: "Engraved, To Arthur, who is always late.", here: A gold watch lies just outside the chalk.}
      patron-on-villain: “He was a fraud for twenty years, and did no harm to anyone. Then she died, and he went and learned to do it properly.”
      patron-on-prize: “In the drawing room, past <gate>. On the good carpet.”
      dealer-on-villain: He's had his answer, if he only knew. It's on <token>. <token.aside>
      villain-before: <Medium> kneels in his shirtsleeves, searching every face.
      villain-after: <Medium> sits against the wall, yawning until the tears run.
      villain-motive: “Four hundred and six,” says <medium>, “and none of them Clara. She is only held up in the crowd. I shall empty every grave in England if I must.”
      villain-offer: “Have my watch. It is all that I have left. Take it, and give me one more night.”
      villain-rebuff: “I will stop when I hear it from her. Have you anything from her? No.”
      villain-bars: He is between you and the candle at once, with the poker up. You must beat <medium>, or bring him his answer.
      villain-relents: |
        “That is her G,” he says. “I never could fake her G.” He reads it all the way down, though every
        line is the same.

        The poker drops. “Would you put it out? I find that I can't.”
      villain-warns: <Medium> scuffs a gap in the chalk, on your side.
      villain-misses: You step aside, and a column of churchwardens pours past.
      villain-hits: Eleven dead people walk through you, one after another.
      won: The flame comes off between your fingers like a leech. There is a long, shuffling sigh, as at the end of a sermon, and the dead of the parish go home by the drive, raising their hats to <patron>.
      won-kindly: <Medium> sleeps for two days. He goes back to being a fraud, and is a great comfort to many.
      won-by-force: Last of all goes a small woman who has only just arrived. She stops beside the medium, and gives you a look that you will be some time forgetting.
      sold: You give him one more night, and he takes it, and the next. By Sunday they are coming from three counties. The watch keeps excellent time, and you consult it often, on the boat.

  gate:
    - gate: {name: baize door, text: "Green cloth and brass studs, to keep the family from hearing the work.", tags: [wooden]}
      gate-key: {name: housemaid's key, text: "Worn thin, on a loop of grey tape."}
      gate-ahead: A baize door <way> shuts off the family's wing.
      gate-behind: The baize door, <way>, leads back to <other>.
    - gate-way: up
      gate: {name: stair gate, aka: [stairs, staircase], text: "Wrought iron, floor to ceiling. The lock is on this side, to keep something upstairs.", tags: [metal]}
      gate-key: {name: iron key, text: "Its label says, NOT AFTER DARK."}
      gate-ahead: A staircase goes up, with an iron stair gate across its foot.
      gate-behind: The stairs go down, through their gate, to <other>.

  lair-door:
    - frame: by-key
      lair-door: {name: black door, aka: [crape], text: "Hung with crape. Frost has grown out of the keyhole, like a fern."}
      lair-key: {name: jet key, text: "Mourning jewellery, but it has been cut to turn."}
      lair-door-ahead: The cold is coming from a black door <way>.
      lair-door-behind: The black door is <way>.
    - frame: by-word
      word: [rosemary, evensong, juniper, candlemas, marigold]
      lair-door: {name: carved door, aka: [ear], text: "It has no handle and no keyhole. In the middle, very lifelike, is a wooden ear.", tags: [warded]}
      lair-key: {name: sampler, text: "In cross-stitch, with a border of ears: SAY <WORD> AND COME IN."}
      lair-door-opens: The wooden ear twitches, and the door swings in.
      lair-door-ahead: A carved door, <way>, seems to be listening.
      lair-door-behind: The carved door is <way>.

  secret:
    - secret-cover: {name: tapestry, aka: [hunt], text: "A stag hunt. The hounds ripple, though there is no window open. It might be worth searching."}
      secret-door: {name: low door, text: Made for a thin priest in a hurry.}
      secret-door-ahead: A tapestry stirs on the wall <way>.
      secret-door-behind: The low door is <way>.
      secret-found: You gather up the tapestry, and the draught leads your hand to a latch.
      secret-room:
        name: Priest Hole
        tags: [indoors, narrow]
        text: A brick slot, with a stool in it. Somebody has kept a tally on the wall, and the family has since used the place for whatever it did not wish to discuss.
        details:
          stool, brick, slot: Polished by waiting.
          tally, wall: It stops at sixty-one. You hope that he was let out.
      treasure: {name: silver chalice, aka: [cup], text: It unscrews into three innocent pieces.}
      snare: {name: tripwire, aka: [wire], text: It runs from the chalice to a loose lintel.}
      snare-sprung: A wire comes with it, and so does part of the ceiling.
    - secret-cover: {name: looking glass, aka: [pier glass, frame], text: "There are fingermarks all down one side of the frame. It might be worth searching."}
      secret-door: {name: jib door, text: "Papered to match the wall, and hung on silent hinges."}
      secret-door-ahead: A tall looking glass, <way>, shows the room without you in it.
      secret-door-behind: The jib door is <way>.
      secret-found: You press where the fingermarks are, and the glass swings out.
      secret-room:
        name: Spy Closet
        tags: [indoors, narrow]
        text: An armchair faces the back of the glass, through which everything can be seen. Pigeonholes hold a century of other people's letters.
        details:
          armchair, glass: Someone spent the best years of their life here.
          pigeonholes, letters: Steamed open, and filed by sin.
      treasure: {name: jewelled snuffbox, aka: [box], text: The price of somebody's silence.}
      snare: {name: rat trap, text: Set just where a hand would go.}
      snare-sprung: Something snaps shut on your fingers.

  dealer:
    - dealer:
        name: dead footman
        aka: [ghost, servant]
        pronoun: he
        tags: [undead, spirit]
        here: A dead footman stands to attention, with one bare hand behind his back.
        text: Six feet tall, and about a third there.
        wants: To be properly dressed.
      want: {name: white glove, text: "Cotton, left hand, darned at the thumb."}
      dealer-gossip: Thomas, that was. He fell downstairs with a jelly, and he's been too ashamed to leave.
      dealer-asks: “I cannot go to my rest in one glove,” murmurs the footman. “I had it last <want.at>, but I can't be seen there like this. If you would look, I could put <dealer.holds> in your way.”
      dealer-thanks: He draws it on, finger by finger, and presents <dealer.holds> as though on a salver. “I shall just see the evening out,” he says.
      dealer-content: “Quite suited, thank you.”
      dealer-shrugs: “I could not say, I am sure.”
    - dealer:
        name: burglar
        aka: [thief, sack]
        pronoun: she
        here: A burglar sits on her sack with her back to the wall, wishing that she had gone into service.
        text: She came for the spoons three nights ago, and has learned the house much better than she meant to.
        wants: Her luck back.
      want: {name: rabbit's foot, aka: [foot, charm], text: Rubbed quite bald.}
      dealer-gossip: I saw her go in at a window on Monday. She'll have pocketed something useful by now.
      dealer-asks: “I'm not moving without my rabbit's foot,” says the burglar. “Something took it off me and hid it <want.at>, giggling. Fetch it, and you can have <dealer.holds>.”
      dealer-thanks: She kisses it, digs down through the spoons, and hands you <dealer.holds>. “I'll go as soon as my legs do.”
      dealer-content: “We're square. You never saw me.”
      dealer-shrugs: “I only know about spoons.”

  guard:
    - guard:
        name: black mastiff
        aka: [dog, hound, collar]
        pronoun: it
        tags: [beast, undead]
        wields: jaws
        here:
          - if: <guard.holds-id> is in guard
            then: A black mastiff lies with <guard.holds> between its paws. It is not breathing, but it is growling.
            else: The black mastiff thumps its tail on the floor, without a sound.
        text: It was told to stay, eleven years ago, and nobody has told it anything since.
        wants: A game.
        actions: {"talk, ask": The growl drops by a tone. It looks past you for something to chase.}
      sop: {name: leather ball, text: Chewed almost square.}
      guard-gossip: Nero. He's been dead for years, but he was always a fool for his ball. It got lost <sop.at>.
      guard-yields: The ears go up. The mastiff looks at its duty, and at the ball, and you pick up <guard.holds> while it is being happy.
    - guard:
        name: butler
        aka: [Mr Crouch, Crouch, knife]
        pronoun: he
        tags: [undead]
        wields: carving knife
        here:
          - if: <guard.holds-id> is in guard
            then: The butler, who has kept very badly, stands with <guard.holds> in one hand and a carving knife in the other.
            else: The butler is holding a glass of port up to the place where his eye was.
        text: Held together by starch.
        wants: The last of the good port.
        topics: {anything else: "“The family is not at home,” he says, through a very dry throat."}
      sop: {name: bottle of port, aka: [port, bottle], text: "The last of the comet vintage, with the wax unbroken."}
      guard-gossip: Mr Crouch never gave up anything in his life, except for port. The last bottle was hidden from him <sop.at>.
      guard-yields: “The comet year,” breathes the butler. He needs both hands for it, and gives you <guard.holds> to hold.

  pest:
    - pest: {name: rat king, aka: [rats, rat], pronoun: it, tags: [beast], wields: teeth, text: "Nine rats, knotted at the tail, and for once agreed."}
      pest-gossip: The rats have got into a knot <pest.at>, and they go for anyone. You needn't go in there at all.
    - pest: {name: dressmaker's dummy, aka: [dummy], pronoun: it, tags: [construct, mindless], wields: pins, text: "It has no head, a fine figure, and a great many pins."}
      pest-gossip: The dressmaker's dummy walks, and it's spiteful. It's <pest.at>, and I should leave it there.

  prowler:
    - prowler: {name: drowned governess, aka: [governess], pronoun: she, tags: [undead], wields: ruler, text: "Pondweed to the waist, and perfect posture."}
      prowler-gossip: The governess is <prowler.at>, dripping, and she strikes first. She's confiscated <weapon>, if you think it worth the risk.
    - prowler: {name: headless colonel, aka: [colonel], pronoun: he, tags: [undead], wields: riding crop, text: The loss has not affected his opinions.}
      prowler-gossip: The colonel charges anything that moves <prowler.at>. He's dropped <weapon> there and can't see to find it.

  stray:
    - {}
    - frame: stray
      stray: {name: curate, aka: [Mr Pym, Pym], pronoun: he, wields: handbell, text: "Twenty-four, and a rowing blue. Nothing at college covered this."}
      stray-waits: A curate is saying the same line of a psalm over and over. He looks as if he would like to be talked to.
      stray-joins: “I came to do an exorcism,” he says, “and something corrected my Latin. Might I come with you? I can hit things.”
      stray-shrugs: “I believe that opinion is divided.”
      stray-saved: The curate preaches on it for the rest of his life, and gets braver every time.
    - frame: stray
      stray: {name: surveyor, aka: [Miss Arkwright], pronoun: she, wields: measuring rod, text: "Tweeds, a notebook, and a failing belief in arithmetic."}
      stray-waits: A surveyor is measuring the same wall for the fifth time. You might talk to her.
      stray-joins: “It is eleven feet longer going than coming back,” she says. “I should like to leave now. I'll follow you.”
      stray-shrugs: “That is outside my instructions.”
      stray-saved: The surveyor's report describes the property as having a great deal of character.

  deadline:
    - {}
    - {}
    - frame: deadline
      deadline: Midnight
      time-starts: Somewhere a stopped clock starts. You remember that nobody who was in this wing at midnight has ever been seen at breakfast.
      time-passes: All over the house, clocks strike the quarter past eleven. There is time, but not for everything.
      time-short: The clocks strike the three-quarters, with relish. You had better finish this.
      time-up: The clocks strike twelve, and the house closes like a hand. You are perfectly comfortable. In time you get a room of your own, and a noise to make in it.
