# Old mine workings, and the caves that they broke into.

entrance:
  camp:
    name: Base Camp
    called: the camp
    at: at the camp
    tags: [outdoors, natural, stony]
    text: Two tents and a kettle, on a shelf of turf high up <place>. A mule is eating one of the guy ropes.
    details:
      tents, tent, guy ropes, guy rope: Pitched for a week, a month ago.
      crate: It held the expedition's champagne, which went first.
      kettle: It has not been off the boil since the trouble began.
      turf, shelf, hill: It rings hollow under your heel.
      mule: It has been underground, and does not discuss it.
  adit:
    name: The Adit
    called: the adit
    glimpse: ["The mouth of the adit opens in the hillside <way>, breathing out cold.", "mouth, hillside"]
    tags: [stony, dim]
    text: Daylight gets ten paces in and thinks better of it. Rails run between sagging props, past a board of brass tallies, to an ore cart lying on its side.
    lore: The miners did not run out of ore. They broke through into something, and voted to become shepherds.
    details:
      daylight: Have a good look. It has to last.
      rails, props, prop: The props have sprouted, white and hopeless.
      board, tallies, brass tallies: One for each miner below. Three have been hanging for sixty years.
      ore cart, cart, ore: It has spilled half its load.
    nook: under the spilled ore
    tell: The ore has been scraped into a heap.

outer:
  pump-house:
    name: Pump Chamber
    glimpse: ["A rusted pipe leads off to the pump chamber, <way>.", "pipe"]
    tags: [stony, water, machine]
    text: A waterwheel as tall as a church stands in a slot cut to fit it. Every minute or so one bucket fills, and the whole wheel groans and moves an inch. The engineer's toolbox is still on its bracket.
    details:
      waterwheel, wheel, slot, bucket, pipe: It was carried down in pieces, and will never leave.
      toolbox, bracket, tools: The tools have rusted into one tool.
    nook: in the toolbox
    tell: There is bright metal on the hinge.
  bait-cabin:
    name: Miners' Mess
    glimpse: ["A sacking curtain hangs across the miners' mess, <way>.", "curtain, sacking, mess"]
    tags: [stony]
    text: Benches have been cut from the rock, each worn to the shape of its owner. Candle smoke has written names all over the roof. In the corner squats a stove.
    details:
      benches, bench, rock: You try one, and it is plainly somebody else's.
      names, roof, smoke: Also a sum, a hymn, and a libel on the foreman.
      stove, ash: Its chimney goes into a crack, and is said to come out in the next valley.
    nook: in the cold ash
    tell: Ash has been spilled in front of it, and not long ago.
  stope:
    name: Great Stope
    glimpse: ["Your footsteps come back late from the great stope, <way>.", "stope"]
    tags: [stony, climb]
    text: The vein was taken out whole, and left a gash that goes up beyond any light. Ladders zigzag into it. Tons of waste rock are stacked overhead on timbers, above a wheelbarrow that someone left in a hurry.
    details:
      vein, gash: A thread of lead still glitters in it, too thin to pay.
      ladders, ladder: Every third rung is a memory.
      waste rock, rock, timbers: The miners called these deads, and did not cough under them.
      wheelbarrow, barrow: Upside down, with its legs in the air.
    nook: under the wheelbarrow
    tell: One side is propped on something.
  magazine:
    name: Powder Store
    glimpse: ["A painted skull marks the way to the powder store, <way>.", "skull"]
    tags: [stony, narrow]
    text: The walls are lined with planks, pegged so that no nail can spark. Felt slippers wait in a row. The powder itself has long since turned to porridge in its keg.
    details:
      walls, planks, pegs: The most careful joinery in the county.
      felt slippers, slippers, row: Five pairs, and one odd one. You would rather not know.
      keg, powder: Grey, wet and harmless.
    nook: behind the keg
    tell: It has been rolled out from the wall, and rolled back.
  stable:
    name: Pony Stable
    glimpse: ["There is a faint, homely smell of horse from the pony stable, <way>.", "smell, stable"]
    tags: [stony]
    text: Four stalls, whitewashed, each with a name over it. Somebody painted a window on the end wall, with a field in it, at the height of a pony's eye. The manger is full of pale, sprouted oats.
    details:
      stalls, stall, name, names: Captain, Bess, Tinker and Other Bess.
      window, field, wall: The paint has been licked.
      manger, oats: They came up white, a yard long, looking for the sun.
    nook: among the oats
    tell: The stalks are crushed in the middle.
  shrine:
    name: Knockers' Corner
    called: knockers' corner
    at: at knockers' corner
    glimpse: ["A small, patient tapping comes from knockers' corner, <way>.", "tapping, corner"]
    tags: [stony, magic]
    text: Here the miners left the ends of their pasties for whoever it is that taps. Little clay figures crowd a ledge, under a hard felt hat on a spike.
    details:
      pasties, ends, crumbs, tapping: Not a crumb is left. The tapping stops while you look.
      clay figures, figures, ledge: The miners made the ones in front. The ones behind are better.
      felt hat, hat, spike: Stiff with resin, and dented to the brim.
    nook: inside the hat
    tell: It sits too high on its spike.

inner:
  organ:
    name: Organ Loft
    glimpse: ["Drops of water are playing something slow in the organ loft, <way>.", "drops, water"]
    tags: [natural, stony]
    dark: true
    dark_text: &dark It is the kind of dark that has never been anything else. You need a lit lamp.
    text: Stalactites hang in ranks, from bass to treble, and each drip strikes its own note. Below them a curtain of flowstone has set in the act of blowing aside.
    details:
      stalactites, ranks, drip, drops, water: An inch a century. They are nearly at the end of the first bar.
      curtain of flowstone, flowstone, curtain: So thin that your light comes through it, the colour of bacon.
    nook: behind the flowstone
    tell: There is a muddy handprint on its edge.
  lake:
    name: Still Lake
    at: by the still lake
    glimpse: ["The floor slopes to a still lake <way>.", "lake, floor"]
    tags: [natural, stony, water]
    text: The water is so clear that you find its edge with your boot. Glow-worms hang above it in constellations, and white fish hang below. A coracle has been pulled up on the shore.
    details:
      water, lake, edge, shore: Cold enough to ring.
      glow-worms, worms, constellations: Each star is a mouth.
      white fish, fish: They have no eyes, and turn to look at you anyway.
      coracle, boat: More hole than hide.
    nook: under the coracle
    tell: It has been dragged, lately, about a foot.
  fungus:
    name: Fungus Garden
    glimpse: ["A greenish glow seeps from the fungus garden, <way>.", "glow, garden"]
    tags: [natural, plant, dim]
    text: Toadstools grow shoulder high, shining like bad fish. They are in straight rows, and somebody has been weeding. At the end of one row is a compost heap.
    details:
      toadstools, fungus, rows, row, glow: Each has a little notch cut in its stem, by a left-handed gardener.
      compost heap, compost, heap: Mostly bat. It is pleasantly warm.
    nook: in the compost
    tell: It has been dug into, and patted flat.
  paintings:
    name: Hall of Hands
    glimpse: ["A line of red dots leads along the wall to the hall of hands, <way>.", "dots, red dots, hands"]
    tags: [natural, stony]
    dark: true
    dark_text: *dark
    text: Hundreds of hands have been printed here in red ochre, among horses that move when your light does. A bear's skull has been set on a boulder to watch them.
    details:
      hands, ochre, hand: The lowest are very small. Somebody was lifted up to do the highest.
      horses, horse: Six lines each, and you can tell which one bites.
      bear's skull, skull, boulder: As long as your arm, and glazed with lime.
    nook: between the jaws
    tell: The glaze has been cracked at the hinge.
  chasm:
    name: Windy Ledge
    at: on the windy ledge
    glimpse: ["The air is hurrying toward a windy ledge <way>.", "air, ledge"]
    tags: [natural, stony, gap]
    dark: true
    dark_text: *dark
    text: The path keeps close to the wall, and so do you. On the other hand is a chasm, with a river at the bottom too far down to sound wet. Earlier visitors have built a cairn.
    details:
      path, wall, ledge: A yard wide, and feels like less.
      chasm, river, bottom: You drop a pebble. You are still listening.
      cairn, stones: One stone for each who got this far. You add yours.
    nook: among the stones
    tell: The top has been taken off and rebuilt.
  geode:
    name: Crystal Grotto
    glimpse: ["Something throws your light back from the crystal grotto, <way>.", "grotto"]
    tags: [natural, stony]
    dark: true
    dark_text: *dark
    text: You are standing inside a jewel. Violet crystals point at you from every side, each with a tiny lamp in it. They have begun to grow over an old knapsack.
    details:
      crystals, crystal, jewel: They turn grey in daylight, as several ruined men could tell you.
      knapsack, pack: Its owner put it down for a moment.
    nook: in the knapsack
    tell: The crystals on its flap have been snapped.

complications:
  - Somewhere a stone falls, and goes on falling.
  - The draught stops, as though something had stepped into a passage and filled it.
  - Three taps come from inside the rock. After a polite interval, they come again.

tables:
  setting:
    - place: [Gaunt Fell, Old Harrow, Crake Scar, Mickle Tor, Blea Rigg, Hob's Pike, Raven Crag, Cold Knuckle]
      surroundings: Wet grey limestone, with a whole hill on top of it.
      patron-name: [Ansa Roke, Hedda Garth, Marit Skelly, Bryn Tallow, Orla Venn]
      patron:
        name: <patron-name>
        aka: [guide, woman, splint, leg]
        pronoun: she
        here: <Patron>, the guide, sits on a crate with her leg in a splint, glaring at the hill.
        text: She has been further into this hill than anyone living, and came the last half mile out on her elbows.
        wants: To be going in herself.
      patron-heals: She cleans you up with tea, and binds you with what is left of a tent.
      patron-shrugs: “If it isn't made of limestone, I've no opinion.”
      lamp: {name: miner's lamp, aka: [lantern], text: "Brass, freshly filled, with a flint wheel.", here: A miner's lamp stands by the kettle. You will want it.}
      tonic: {name: slab of mint cake, aka: [cake, slab], text: "Sugar, and enough peppermint to see by."}
      tonic-taken: Your teeth ring, your eyes water, and your legs are new.
      takings: {name: poke of silver, aka: [poke, silver], text: "Somebody's private savings, from somebody else's mine."}
      weapon: {name: steel pick, aka: [pickaxe], weapon: sword, text: "Light, sharp and beautifully balanced."}

  plot:
    - frame: stop
      title: [The Dry Wells of <place>, The Sluice Under <place>]
      wright: [Gorm Ulder, Brannock Dray, Torvald Ness]
      intro: |
        The river that comes out of <place> has turned three mills since before there were records. A
        month ago it stopped, between one bucket and the next.

        The valley is down to cider. <Patron> went in to see why, and heard hammering, and a man's voice
        calling a roll that nobody answered. Then she fell down a hole. It is your turn.
      errand: Turn the sluice wheel, and give the valley back its river.
      deed: turn
      deeds: turn, open, pull, push, use, break
      lair:
        name: Great Sluice
        at: at the great sluice
        tags: [stony, water]
        text: One man has dammed a river, with pit props and fury. Behind the dam the water stands to the roof. Below it, a drowned shaft is slowly coming up for air.
        details:
          dam, props, pit props: It weeps at every joint, but it is good work.
          plans, sheaf: Drawn on the backs of sixty years of memorial cards.
          water, river, roof: A month of it, leaning.
          shaft, drowned shaft: The wet mark has dropped forty feet. There are six hundred to go.
      villain:
        name: <wright>
        aka: [foreman, old man, man]
        pronoun: he
        wields: sledgehammer
        text: Eighty years old, with forearms like bollards. He was foreman here on the day that the water came in.
        wants: To bring up the three men whom he left below.
      prize: {name: sluice wheel, aka: [sluice], text: One good turn would lift the gate., here: An iron sluice wheel stands on top of the dam.}
      token: {name: pay book, aka: [book], text: "The last page is for the day of the flood. Against three names: Slipped off early by the air shaft. Gone to the goldfields. Do not tell the foreman."}
      letter:
        name: clerk's confession
        aka: [paper]
        text: “Nobody drowned. The three of them left their tallies hanging and ran off with the wages, and I had a share. It is all in the pay book. The foreman thinks that he shut the flood door on them, and I have let him.”
      letter-note: The three miners whom the foreman mourns never drowned. The pay book proves it.
      bribe: {name: silver ingot, aka: [ingot], text: "His life's savings, in one lump.", here: A silver ingot is holding down a sheaf of plans.}
      patron-on-villain: “He shut the flood door sixty years ago and saved ninety men. It's the other three that he counts.”
      patron-on-prize: “He's built a dam, somewhere past <gate>. There'll be a wheel. There's always a wheel.”
      dealer-on-villain: He's grieving for men who died in their beds. It's written down in <token>. <token.aside>
      villain-before: <Wright> stands between you and the wheel, leaning on a sledgehammer.
      villain-after: <Wright> sits on the dam, saying three names in an entirely new tone.
      villain-motive: “Pascoe, Lunn and Little Jack,” says <wright>. “I shut the door on them. I'll have this shaft dry and carry them up, if it takes ten years, and the valley can drink its own spit.”
      villain-offer: “Take the ingot. Tell them that the river's gone for good, and they should move.”
      villain-rebuff: “Three tallies on the board, three men below. Show me different.”
      villain-bars: The sledgehammer comes to rest on the wheel. You must beat <wright>, or show him that there is nobody to bring up.
      villain-relents: |
        His thumb goes along the line twice. “Goldfields,” he says. “I put up a stone. I have been every
        Sunday.” His shoulders start to shake, and it is some time before either of you knows which way.

        “The idle, thieving little toads. Oh, thank God. It turns to the left.”
      villain-warns: <Wright> sets his hammer against a wedge in the dam, and sights along it at you.
      villain-misses: A bar of water goes past your ear.
      villain-hits: A bar of water knocks you off your feet.
      won: The gate lifts, and the whole hill clears its throat. By the time that you reach daylight all three mills are turning, and people are standing in the river in their clothes.
      won-kindly: <Wright> takes ship for the goldfields in the spring. He takes the hammer.
      won-by-force: The shaft fills again in an hour. Three tallies still hang on the board, and now there is nobody who looks at them.
      sold: You tell them that the river has gone. They believe you, and by autumn the valley is empty. The ingot buys you a house in a wet county, where you lie awake and listen to the gutters.

    - frame: fetch
      title: [The Hearthstone of <place>, What Sits Under <place>]
      wyrm: [Old Mother Slake, Grandmother Coil, Old Skarn]
      intro: |
        The village under <place> has never needed firewood. It has a stone, about the size of a loaf,
        that is always hot. Or it had, until something came up through the floor of the inn and took it.

        The first snow is on the tops. <Patron> followed the track as far as she could, and says that
        it was made by a belly.
      errand: Bring the hearthstone out to <patron>.
      lair:
        name: Brood Chamber
        tags: [natural, stony]
        text: The walls have been polished by centuries of someone turning round before lying down. In the middle is a nest of warm gravel, with a shed skin for a blanket.
        details:
          walls, wall: You can see your face in them, looking edible.
          nest, gravel: Raked daily.
          shed skin, skin, blanket: Forty feet long, and tucked in at the corners.
      villain:
        name: <wyrm>
        aka: [wyrm, worm, dragon, serpent]
        pronoun: she
        tags: [large]
        wields: fangs
        text: White, nearly blind, and as thick as a barrel. She is the last of her kind, as far as she knows.
        wants: To feel it kick.
      prize: {name: hearthstone, aka: [stone], text: "Smooth, oval and just too hot to hold. You can see how the mistake was made.", here: The hearthstone glows in the nest.}
      token: {name: leathery egg, text: "Stone cold, and labelled Specimen 41. When you hold it against you, something inside turns over."}
      letter:
        name: collector's diary
        aka: [journal]
        text: “Took a leathery egg from the nest while the creature slept. She has been crying through the passages for days, feeling every boulder. I dare not carry it out past her, and have had to let it out of my hands. It is, I think, still alive.”
      letter-note: The wyrm took the hearthstone for her own stolen egg. The real egg is still in the caves.
      bribe: {name: uncut ruby, aka: [gem], text: She uses it to scratch herself., here: An uncut ruby lies where she has nudged it toward you.}
      patron-on-villain: “Three hundred years she's been down there and never took so much as a sheep. Something's upset her.”
      patron-on-prize: “It'll be in her nest, past <gate>. Wrap it in something.”
      dealer-on-villain: She's sitting on a rock because she can't find <token>. <token.aside>
      villain-before: <Wyrm> lies round the nest, three times.
      villain-after: <Wyrm> has tied herself in a knot round her egg, and is humming.
      villain-motive: “It was lost,” says <wyrm>, in a voice like a cart on shingle, “and I have found it. It is round, and it is warm. It has not moved yet, but it has had a shock.”
      villain-offer: “Take the red pebble, little thief. Your kind like those. Take it, and leave me my child.”
      villain-rebuff: “If this is not my egg, then my egg is gone. So this is my egg. Unless you have another?”
      villain-bars: A coil slides between you and the nest. You must beat <wyrm>, or give her something that she wants more.
      villain-relents: |
        Her tongue goes over it once. Inside, something knocks.

        She takes it from you more gently than you have ever been handed anything. “I did think that
        the other was very quiet,” she says. “Put it by me for a moment, to warm this one. There. Now take it.”
      villain-warns: <Wyrm> draws her tail back along the wall.
      villain-misses: You jump, and a ton of tail goes under you.
      villain-hits: The tail sweeps you across the floor.
      won: You carry the hearthstone down the hill in the kettle, through the first of the snow, with <patron> behind you on the mule. By midnight there is not a cold foot in the village.
      won-kindly: In spring, something the size of an eel comes up through the floor of the inn, and goes to sleep on the stone. They call it Specimen.
      won-by-force: The hill is very quiet afterward. The old people say that it used to hum.
      sold: The ruby takes you a long way south. You hear that it was a hard winter, and that the village is a sheepfold now. Under the hill she is still waiting for it to hatch.

    - frame: rescue
      scholar: [Professor Ames, Professor Okoro, Professor Lisle, Professor Brandt]
      title: [The Hostage of <place>, The King Under <place>]
      intro: |
        <Scholar> went into <place> to prove that there is no such thing as a knocker. On Monday her hat
        was left outside the tent, with a very small ransom note that nobody can read.

        The knockers kept faith with the miners for three hundred years, and tapped before every roof
        fall. Nobody knows what has turned them.
      errand: Free <scholar>, and bring her out to <patron>.
      lair:
        name: Low Court
        tags: [stony]
        text: It is a magnificent hall, four and a half feet high. Hundreds of eyes glint among the pillars, and all of them are on a throne made from a miner's dinner pail.
        details:
          hall, pillars, pillar: Carved all over with pictures of pies.
          eyes, knockers, courtiers: They will not interfere. They seem to be betting.
          throne, pail, dinner pail: It has been empty for sixty years, in the sense that matters.
      villain:
        name: knocker king
        aka: [knocker]
        pronoun: he
        wields: silver pick
        text: Knee high, and made chiefly of beard and grievance. He can split a boulder by knowing where.
        wants: To be told that he was not forgotten.
      prize: {name: <scholar>, aka: [scholar, woman], pronoun: she, text: "Muddy, furious, and revising her views."}
      bonds: {name: fuse cord, aka: [knots, rope], text: "Some two thousand knots, all tiny."}
      prize-held: <Scholar> is tied to a pillar with a great deal of fuse cord.
      prize-says: “I maintain that they are a kind of echo. One of them has my spectacles.”
      prize-released: You find the one knot that the others depend on. <Scholar> stands up, and hits her head.
      token: {name: tin of saffron cake, aka: [tin, saffron cake], text: "Soldered shut. Punched in the lid: FOR THE SMALL GENTLEMEN, WITH THANKS, FROM ALL OF US. MINE CLOSING. SORRY."}
      letter:
        name: pit boy's letter
        text: “Dear Mam, on the last day the men trusted me to carry their goodbye present down to the knockers, a tin of saffron cake. I got frightened and dropped it and said that I had been. Do you think that it matters?”
      letter-note: The miners left the knockers a parting gift, a tin of saffron cake, which never arrived.
      bribe: {name: gold nugget, aka: [nugget, gold], text: He has plenty. It is no good to eat., here: A gold nugget has been rolled out in front of you.}
      patron-on-villain: “My grandfather swore by them. Always left them his crust. He said that the men did right by them at the end, too.”
      patron-on-prize: “They'll have her in their court, past <gate>. I hope that she's not lecturing.”
      dealer-on-villain: He thinks that the miners left without a word. He never got <token>. <token.aside>
      villain-before: The knocker king sits on his pail with his arms folded.
      villain-after: The knocker king is dividing a cake into four hundred parts.
      villain-motive: “Three hundred years we knocked for them,” says the king. “Then one day, nobody. Not a crust, not a goodbye. And now this one comes to say that we never were. She stays until we are.”
      villain-offer: “Or take the yellow stone, go up, and forget her. Your sort are good at that.”
      villain-rebuff: “Talk is air. They left us nothing. Show me one crumb that says otherwise.”
      villain-bars: The silver pick taps the floor by your foot, and the floor cracks. You must beat the king, or mend his grievance.
      villain-relents: |
        He reads the lid with his fingers. Then he reads it aloud, and a sound goes round the pillars like
        rain starting.

        “Sixty years in the post,” he says gruffly. “Well. It's a keeping cake. Take your professor.”
      villain-warns: The king cocks his head, and knocks twice on a pillar.
      villain-misses: A slab drops out of the roof, exactly where you were.
      villain-hits: A slab drops out of the roof, and does not altogether miss.
      won: <Scholar> comes out into the daylight, accepts her hat from <patron>, and says that her book will need a new last chapter, and a new title.
      won-kindly: The valley takes to leaving a pasty at the adit on Fridays. That winter something knocks on the schoolhouse wall until everyone runs out to look, a minute before the roof comes in.
      won-by-force: Nothing ever knocks in <place> again. The roofs fall without warning now, like roofs anywhere.
      sold: You report that there was no trace of her. The nugget is quite real. But wherever you live after that there is a tapping in the wall at night, spelling out something with footnotes.

  gate:
    - gate: {name: flood door, aka: [workings], text: "Boiler plate. The miners put it where their work broke into the caves, and not only for the water.", tags: [metal]}
      gate-key: {name: square key, aka: [crank], text: "A foot long, with a handle for both hands."}
      gate-ahead: The workings end <way>, at a riveted flood door.
      gate-behind: The flood door, <way>, leads back to <other>.
    - gate-way: down
      gate: {name: shaft grating, aka: [shaft, padlock], text: "Padlocked. Below it the shaft drops into caves that nobody dug.", tags: [metal]}
      gate-key: {name: padlock key, text: Wired to a cork.}
      gate-ahead: A shaft goes down through the floor, under an iron grating.
      gate-behind: The shaft climbs up, through its grating, to <other>.

  lair-door:
    - frame: by-key
      lair-door: {name: round stone, aka: [door, socket], text: "Balanced so finely that a child could roll it, if the spiral socket were filled.", tags: [stone]}
      lair-key: {name: ammonite, aka: [fossil], text: "A stone spiral, worn bright by being turned."}
      lair-door-ahead: A round stone, too round for nature, stops the passage <way>.
      lair-door-behind: The round stone is <way>.
    - frame: by-word
      word: [galena, hollow, underhill, barytes, echo]
      lair-door: {name: singing slab, aka: [door], text: It hums when you speak. The right word would shake it out of its seat., tags: [stone]}
      lair-key: {name: scratched slate, text: "Someone has tried forty words and crossed them out. The forty-first, ringed twice, is <WORD>. Say it aloud."}
      lair-door-opens: The slab takes up the word, louder and louder, and walks aside on its own trembling.
      lair-door-ahead: A singing slab closes the way <way>, and murmurs back at every sound.
      lair-door-behind: The singing slab is <way>.

  secret:
    - secret-cover: {name: waterfall, aka: [cascade], text: It sounds hollower than it should. It might be worth searching.}
      secret-door: {name: tarred hatch, text: "Cut from a boat, and quite watertight."}
      secret-door-ahead: A thin waterfall comes down the rock <way>.
      secret-door-behind: The tarred hatch is <way>.
      secret-found: You put an arm through the water, and knock on wood.
      secret-room:
        name: Distillery
        tags: [stony, narrow]
        text: A copper still fills most of this dry little pocket in the rock. Stone jars stand round it, with whatever their owners found below and thought it best not to mention.
        details:
          copper still, still, rock, pocket: The exciseman walked past it for thirty years, getting wet.
          stone jars, jars: You draw one cork, and your lamp burns blue.
      treasure: {name: silver cup, aka: [quaich], text: For tasting. It has been eaten thin.}
      snare: {name: snare wire, text: It runs from the cup to a shelf of jars.}
      snare-sprung: A wire twangs, and a gallon jar arrives on your head.
    - secret-cover: {name: rockfall, aka: [rubble, rocks, opening], text: "Very neat, for an accident. It might be worth searching."}
      secret-door: {name: canvas door, text: "Painted like rock, by someone who had looked at a lot of it."}
      secret-door-ahead: A rockfall fills an opening <way>.
      secret-door-behind: The canvas door is <way>.
      secret-found: The first boulder that you try weighs nothing. It is sacking and plaster.
      secret-room:
        name: Hermit's Cell
        tags: [stony, narrow]
        text: Someone came here to get away from it all, and then collected it all. Shelves of lost property surround a bed of dry moss.
        details:
          shelves, lost property, property: Boots, mostly left.
          bed, moss: The hermit has gone somewhere quieter.
      treasure: {name: fire opal, aka: [gem], text: There is a small sunset going on inside it.}
      snare: {name: deadfall, text: "A flat rock, a stick, and a string tied to the opal."}
      snare-sprung: A string tightens, a stick jumps, and a flat rock makes its point.

  dealer:
    - dealer:
        name: prospector
        aka: [old man, biscuit]
        pronoun: he
        here: A prospector is sucking a biscuit, without hope.
        text: He has been about to strike it rich for forty-four years.
        wants: To chew.
      want: {name: set of teeth, aka: [teeth, dentures], text: "Walrus ivory, with a spring."}
      dealer-gossip: He's been down there since before I was born, and picks up everything that anyone drops.
      dealer-asks: “Took my teeth out <want.at>,” says the prospector, indistinctly, “and something hid them. Bring them here, and <dealer.holds> is yours.”
      dealer-thanks: He puts them in, bites the biscuit in half, and shuts his eyes. Without opening them, he holds out <dealer.holds>.
      dealer-content: “Never better,” he says, with every consonant.
      dealer-shrugs: “Is there silver in it? Then no.”
    - dealer:
        name: mapmaker
        aka: [woman, cartographer, sheets, map]
        pronoun: she
        here: A mapmaker sits among her sheets, turning one of them round and round.
        text: The best in the country. She would die before admitting that she is lost, and is in a fair way to.
        wants: To know which way is north.
      want: {name: brass compass, text: "Engraved, From the Survey, for never once asking the way."}
      dealer-gossip: She came up with our party, and said that she'd only be an hour. Don't say the word lost.
      dealer-asks: “I am not lost,” says the mapmaker. “My compass is. It went astray <want.at>, wherever that has got to. I would give <dealer.holds> for it.”
      dealer-thanks: She watches the needle settle, turns her map the other way up, and says, “As I thought.” She gives you <dealer.holds>.
      dealer-content: “I shall stay and ink this in. By choice.”
      dealer-shrugs: “That is off the edge of my sheet.”

  guard:
    - guard:
        name: troll
        pronoun: he
        tags: [large]
        wields: pit prop
        here:
          - if: <guard.holds-id> is in guard
            then: A young troll is playing with <guard.holds>, and not gently.
            else: The troll is playing the same two notes, in and out, in perfect bliss.
        text: Barely ninety, and still soft in places.
        wants: Something that makes a noise.
        topics: {anything else: "“Mine,” says the troll, who has only the one word. He looks to see whether you have brought anything noisy."}
      sop: {name: mouth organ, aka: [harmonica], text: Two of the notes still work.}
      guard-gossip: He's only a baby, and he'll swap anything for a noise. There was a mouth organ put away <sop.at>.
      guard-yields: The troll breathes in through it by accident, and is transfigured. He lets <guard.holds> fall, and you catch it.
    - guard:
        name: cave bear
        pronoun: she
        tags: [beast, large]
        wields: claws
        here:
          - if: <guard.holds-id> is in guard
            then: A cave bear is dozing with her chin on <guard.holds>. One eye is open.
            else: The cave bear is wearing a treacle tin on her nose, and wishes for nothing more.
        text: Her kind died out long ago, but she was asleep at the time.
        wants: Something sweet.
        actions: {"talk, ask": "She sniffs your pockets, one by one, and sighs."}
      sop: {name: tin of treacle, aka: [treacle], text: Sticky even on the outside.}
      guard-gossip: She'd sell her cubs for treacle. The last tin was hidden from her <sop.at>.
      guard-yields: The bear rises like a haystack in a flood, and follows the tin into a corner. You pick up <guard.holds>, and wipe it.

  pest:
    - pest: {name: giant centipede, pronoun: it, tags: [beast], wields: pincers, text: "A yard long, and all of it in a hurry."}
      pest-gossip: There's a centipede <pest.at> that goes for the ankles. You can get by without going in.
    - pest: {name: claim jumper, aka: [man], pronoun: he, wields: shovel, text: "He has found nothing, and will defend it to the death."}
      pest-gossip: A claim jumper has set up <pest.at>, and swings at all comers. You can get by without meeting him.

  prowler:
    - prowler: {name: white crayfish, aka: [crab], pronoun: it, tags: [beast, eyeless], wields: claws, text: "The size of a calf. You can see its last meal through it."}
      prowler-gossip: A white crayfish hunts <prowler.at>. The last man who tried it left <weapon> there, and not much else.
    - prowler: {name: limestone man, aka: [statue], pronoun: it, tags: [undead, mindless], wields: fists, text: A miner who sat too long under a drip.}
      prowler-gossip: The limestone man walks <prowler.at>, and hates anything that can still bend. He's left <weapon> lying there, if you're brave.

  stray:
    - {}
    - frame: stray
      stray: {name: porter, aka: [Dob, lad, load, candle], pronoun: he, wields: tent pole, text: "He was told to wait here, and is a very good porter."}
      stray-waits: A porter is standing beside the stub of his last candle, under a full load. You might talk to him.
      stray-joins: “They said that they'd be back directly,” he says. “That was the ninth.” He puts down the load, and keeps a tent pole. “I'll come with you.”
      stray-shrugs: “I only carry things.”
      stray-saved: The porter puts in for three weeks' waiting time, and gets it.
    - frame: stray
      stray: {name: shepherd, aka: [girl, Tib], pronoun: she, wields: crook, text: "About sixteen, and not lost so much as thorough."}
      stray-waits: A shepherd is whistling into a crack in the rock. You might talk to her.
      stray-joins: “You've not seen a ewe?” she says. “No. Well, I'll look wherever you're going.”
      stray-shrugs: “Has it got wool on?”
      stray-saved: The shepherd's ewe turns out to have been at home all along.

  deadline:
    - {}
    - {}
    - frame: deadline
      deadline: The rain
      time-starts: Your ears pop. Far overhead it has begun to rain, and all of it will be coming this way. You have a few hours.
      time-passes: Every drip has doubled its pace. There is time, but not for everything.
      time-short: Brown water is running over your boots, with grass in it. You had better finish this.
      time-up: The flood arrives with a noise like a goods train. Some time later it puts you out of a hole in the next valley, alive, bootless and eleven miles from any way of finishing what you began.
