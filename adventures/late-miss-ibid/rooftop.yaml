# The moths, the roof, and the Drakin who is sitting on the hat.
rooms:
  attic:
    name: The Attic
    tags: [indoors, wooden, dim]
    zones: [ladder, rafters]
    text: |
      Trunks stand under the rafters, all labelled for the coast and none ever sent. What was in them now hangs in lace. A skylight
      to the north gives up onto the roof, and the ladder goes down.
    lore: Fifty years of holiday clothes, bought one spring at a time. The moths have been selectively bred on them.
    details:
      lace, clothes, holiday clothes: You can make out the ghost of a bathing dress.
      sock, socks: Going, going.
      rafters: Hung with empty cocoons, like a pawnshop for mittens.
      ladder: It goes down to the landing.
    exits:
      down: landing
      north, up, out:
        to: roof
        if: moths-busy or hero is hidden or moth is defeated or not moth is in attic
        else: |
          The moths drop in front of the skylight, and look at what you are wearing. You might fight them or sneak past them; or they might
          be got rid of with wool, a flame or mothballs.
    actions:
      throw mothballs, drop mothballs, use mothballs, show mothballs, give mothballs, throw at mothballs, wave mothballs, shake mothballs:
        - One mothball rolls across the boards. The moths look at it as you might look at a lit bomb, and leave by a hole in the eaves.
        - &moths-go {set: {moths-busy: true}}
      throw muffler, drop muffler, use muffler, show muffler, give muffler, throw at muffler, wave muffler:
        - You toss them the muffler. They take an end each, and go off into the eaves to meet in the middle.
        - move: {muffler: nowhere}
        - *moths-go
      ability illusion:
        - if: moths-busy
          then: continue
        - You hang a second moon outside a hole in the eaves, rather better than the first. They go to it like poets.
        - *moths-go

  roof:
    name: The Leads
    aka: [roof]
    tags: [outdoors]
    text: |
      A flat walk between chimneys, with the whole county laid out in the moonlight and, at the very edge, a line of silver. The
      observatory dome is east, smoking slightly. The attic skylight is south, and the ivy goes down to the garden.
    lore: She never came up here by day. By day you can see that the silver line is the sea.
    details:
      chimneys, chimney, slates, pots, walk, gutter: Only one chimney is sooty, and it does not belong to any room that you were shown.
      county, moonlight, moon, view, line, silver, sea: That is the sea. It is only forty miles.
      dome, observatory, smoke, sign: A slate has been hung on the door. HERE BE DRAGON, it says, and "(knock)".
      skylight: It leads to the attic.
      ivy: Easier down than up.
    exits:
      east, in: observatory
      south: attic
      down: garden

  observatory:
    name: The Observatory
    tags: [indoors]
    zones: [door, telescope, hoard]
    text: |
      A copper dome, open to the stars, with a brass telescope on a swivel. At the far side is a hoard. It consists of seven
      teaspoons, a curtain ring and a trombone. The roof is west.
    lore: He counts the teaspoons every night, and then writes to his mother that it is going very well.
    details:
      dome, stars, swivel: The slit is just wide enough for a pair of wings, if they are modest ones.
      hoard, teaspoons, spoons, curtain ring, ring: It has been spread out to look like more.
    exits:
      west, out: roof

things:
  muffler:
    name: woollen muffler
    aka: [muffler, scarf, wool]
    in: landing
    is: [wearable]
    here: A woollen muffler has been left on the ladder.
    text: Nine feet of best lambswool, dropped by a porter who went up to the attic and came down in a hurry.
  projector:
    name: magic lantern
    aka: [projector, slide, slides]
    in: attic
    tags: [machine, essential]
    here: A magic lantern sits on one of the trunks.
    text: It throws pictures on any pale surface. The slide in it is No. 14, "A Bather".
    actions:
      use, light, switch on, shine, show registrar:
        - if: in conservatory and has form and not appeared
          then:
            - |
              On the misted glass appears a vast, dim figure in a striped costume, wringing its hands, or possibly a towel. "Horrible," says the
              Registrar.
            - set: {appeared: true}
          else: A stout figure in stripes wavers on the air. In the conservatory, with the right form, it might pass for an apparition.
  skylight:
    in: attic
    is: [scenery]
    text: The skylight is unlatched. It is just a matter of what is between you and it.
    actions:
      open: It is open. The roof is north.
      enter, climb, exit, use:
        - if: moths-busy or hero is hidden or moth is defeated or not moth is in attic
          then: {go: roof}
          else: {refuse: "The moths are in the way. You might fight them or sneak past them, or try wool, a flame or mothballs."}
  trunks:
    aka: [trunk, labels, luggage]
    in: attic
    is: [scenery, plural]
    text: WANTED ON VOYAGE, says each one.
    actions:
      open, search, look in: Fifty sun hats, eaten down to the wire, and a bucket and spade with the price still on.
  trombone:
    in: observatory
    is: [scenery]
    tags: [metal]
    text: Brass, but he has been told that it will ripen.
    actions:
      ring, use: It makes a long, descending, disappointed noise. "So *that* is what it is for," says Sir Smoulder.
      take: {refuse: It is nine-tenths of all that he has in the world.}
  telescope:
    in: observatory
    is: [scenery]
    tags: [metal, bulky]
    text: Built for the stars, but rusted in one position, pointing at the horizon.
    actions:
      look through, use, look in: A small harbour, upside down, with the moon on the water. The eyepiece is worn smooth.
  hat:
    name: black hat
    aka: [hat, clothes, straw hat, lot 1, cherries, hatpin]
    in: observatory
    tags: [essential, out-of-reach]
    here: On top of the hoard, in the place of honour, is a black straw hat with cherries on it.
    text: Black straw, with three cherries and a pencil through the band. Even with nobody under it, it looks about to ask you something.
    lore: Not a relic of any wizard. It is simply where a very clever person keeps her head.
    actions:
      wear: {refuse: "It gets within an inch of your head, and you understand long division as never before. It is too much like trespassing."}
      eat: {refuse: The cherries are wax. Ask Pica how she knows.}
      take:
        - if: not hat is in observatory or smoulder-won or smoulder is defeated or smoulder is friendly
          then: continue
        - if: smoulder is hostile
          then: {refuse: There is a good deal of Drakin in the way.}
        - if: hero is hidden
          then:
            - You lift it off the hoard, and leave the trombone where it was. He goes on admiring his claws.
            - move: {hat: hero}
          else:
            - check: {skill: stealth, difficulty: hard, about: [loot]}
              pass:
                - You ask if that is his best side. While he is showing you the other, the hat goes behind your back.
                - move: {hat: hero}
              fail:
                - You have the hat, and your foot in the trombone. "A BURGLAR!" he cries, radiant. "My first! Oh, stay there, I shall smite you!"
                - move: {hat: hero}
                - make: {smoulder: hostile}

people:
  moth:
    name: great moth
    aka: [moth, moths, big moth, emperor]
    pronoun: it
    in: attic
    zone: rafters
    grade: standard
    attitude: wary
    temper: reckless
    faction: moths
    wields: mandibles
    tags: [beast, flammable, stationary]
    simple10: {tier: 2, hits: 4, wounds: 1}
    here: A moth the size of a turkey hangs by the skylight, finishing a sock.
    text: It has eyes on its wings, and all four are on your trousers.
    wants: Wool. Failing that, to get very close to a flame.
    actions: &moth-ways
      talk, ask: It unrolls its tongue, and tries your cuff.
      sneak past:
        - check: {skill: stealth, difficulty: moderate}
          pass:
            - You go by on all fours under a dust sheet, being cotton.
            - go: roof
          fail:
            - A board creaks. Feathery feelers swing round, and read your label.
            - make: {moth: hostile}
            - make: {small-moth: hostile}
    moves:
      - warn: The great moth spreads its wings, and shivers. They are thick with dust.
        every: 4
        do:
          - check: {skill: survive, difficulty: moderate}
            pass: You hold your breath until it settles.
            fail:
              - You sneeze so hard that you find a rafter with your head.
              - harm: light
    defeat: &grazed
      - You wake an hour later at the foot of the ladder, unhurt in the main, and a good deal better ventilated.
      - move: {moth: attic, small-moth: attic, late-moth: nowhere}
      - make: {moth: wary}
      - make: {small-moth: wary}
      - add: {night: 1}
      - go: landing
  small-moth:
    name: mothling
    aka: [lesser, small one, little one]
    pronoun: it
    in: attic
    grade: minion
    attitude: wary
    temper: reckless
    faction: moths
    wields: mandibles
    tags: [beast, flammable, stationary]
    here: A mothling, no bigger than a hen, is waiting for the other sock.
    text: Still growing.
    wants: The other sock.
    actions: *moth-ways
    defeat: *grazed
  late-moth:
    name: hatchling
    aka: [damp one, new one]
    pronoun: it
    grade: minion
    attitude: hostile
    temper: reckless
    faction: moths
    wields: mandibles
    tags: [beast, flammable, stationary]
    text: Two minutes old, and already in a fight.
    defeat: *grazed

  smoulder:
    name: Sir Smoulder
    aka: [Smoulder, Ignatius, drakin, dragon, knight, wings]
    pronoun: he
    in: observatory
    zone: hoard
    grade: veteran
    attitude: wary
    temper: reckless
    wields: claws
    tags: [flying]
    simple10: {race: Drakin, tier: 3, hits: 8, skills: []}
    here:
      - if: smoulder-won
        then: Sir Smoulder is gazing nobly at the stars, in case anyone is looking.
        else: Sir Ignatius Smoulder, a Drakin, is coiled round the hoard as far as a person with knees can coil.
    text: Six feet of scarlet scales and injured dignity. He is smoking from both nostrils, with the help of a small cigar held out of sight.
    wants: To be called a dragon, just once, by someone who is not being paid. Failing that, anything big and shiny.
    lies: He says that this is only his travelling hoard.
    greeting:
      - if: smoulder-won
        then: '"Ah, my public," says Sir Smoulder.'
        else: '"WHO DARES," says Sir Smoulder, and coughs. "Sorry. Who dares?"'
    topics:
      the hat, relic: |
        "The Dread Hat of Ibid. Mr Pounce let me have it on approval. It is the heart of my hoard, and I would part with it only for a greater
        treasure, or in single combat, or to someone who really appreciated me."
      hoard, treasure, spoons, trombone, swap, trade: |
        "This is merely what I travel with." He moves a spoon. "One would like something in the way of a castle. Golden, you know. With turrets."
      dragons, Drakin, family, cousin, himself, yourself, mother: |
        "We are cousins. I write to them every year." He examines a claw. "They are very busy, of course. One is often taken for a dragon
        oneself. One would be, that is, if anyone happened to call one it."
      Miss Ibid, Ibid, ghost, alive:
        - if: met
          then: |
            "Alive? Then I have been sitting on a lady's *head*?" He goes a deeper scarlet, and rallies. "But a dragon never gives anything
            back. It is the whole point. Unless he were persuaded that it was magnificent of him."
          else: '"I do not notice ghosts. I have been keeping the door shut because of the draught."'
      a duel, fight, combat, challenge: '"Attack me whenever you like! I have a speech ready."'
      Pounce, auctioneer: '"A civil fellow. He called me ''Your Immensity''. It was on the invoice."'
      fire, smoke, cigar, breath: '"What cigar?"'
      anything else: '"Such things are beneath me. Most things are; it is why I chose the roof."'
    hears:
      dragon, magnificent, you are a dragon, mighty dragon, great dragon:
        - if: not smoulder-won and smoulder is not defeated
          then: &flattered
            - |
              He goes quite still. "Would you say that again?" You do. His wings come slowly up, and knock over the trombone. "A dragon," he says
              thickly, "can afford to be generous. Take the hat. Tell people that I was terrible."
            - &smoulder-gives {set: {smoulder-won: true}}
    actions:
      hail:
        - if: smoulder-won
          then: '"I know," he says, and has to blow his nose.'
          else: *flattered
      challenge: {refuse: '"I accept! Attack when ready."'}
      insult, mock, taunt:
        - '"LIZARD?" he says, though you had not got that far.'
        - make: {smoulder: hostile}
      persuade, deceive, compliment, flatter, praise, bow:
        - if: smoulder-won
          then: {refuse: '"Do go on," he says, but he has nothing else to give you.'}
        - check: {skill: persuade, difficulty: moderate}
          pass:
            - You remark that you have met several dragons, and that he is the first who looked like one.
            - if: not smoulder-won
              then: *flattered
          fail: You call him the finest Drakin that you ever saw. "*Drakin*," he says, and a smoke ring hits you in the eye. It was the wrong noun.
      tell:
        - if: smoulder-won or smoulder is defeated
          then: continue
        - choose:
            Lay it on thick, and call him a dragon to his face: *flattered
            Leave it at that: continue
      ask: continue
      ability illusion:
        - if: smoulder-won or smoulder is hostile
          then: continue
        - |
          You give him ninety feet of wing, a mountain of gold, and a letter from his cousins. It lasts half a minute. "Oh," he says afterward,
          in a small voice. "Thank you. Do have the hat."
        - *smoulder-gives
      give mould, show mould:
        - |
          His pupils go from slits to saucers. "Is that a *castle*?" You say that it has been in the family for years, and that there is none like
          it for blancmange. "Blancmange," he whispers. "I have heard of that kingdom. Take the hat!"
        - move: {mould: smoulder}
        - *smoulder-gives
      show day-book, give day-book:
        - '"''Not really a relic''," he reads. "He has sold me a *hat*." He pushes it toward you with one toe. "I shall be wanting a word with that man."'
        - *smoulder-gives
      give: {refuse: 'He turns it over with a claw. "Have you anything shinier? With turrets?"'}
    moves:
      - warn: Sir Smoulder takes an enormous breath, and a quick pull at the cigar.
        every: 3
        do:
          - check: {skill: athletics, difficulty: moderate}
            pass: You duck behind the telescope. Nearly a foot of flame goes by. "Did you see that?" he cries.
            fail:
              - It is mostly sparks, but one goes down your neck.
              - harm: light
    phases:
      - start: '"A hit! A palpable hit! Oh, this is just like the books!" He flaps up onto the telescope, and begins to take you seriously.'
        temper: cunning
    defeat:
      - |
        He flies you down to the garden himself, thanking you all the way, and asks whether you would mind signing something for his
        mother. You lie among the lupins for an hour.
      - move: {smoulder: observatory}
      - make: {smoulder: wary}
      - add: {night: 1}
      - go: garden

scenes:
  moths-to-the-flame:
    when: in attic and candle is lit and (has candle or candle is in attic) and not moths-busy and moth is not defeated
    start:
      - The moths see your candle, and it is love. You tilt the lantern so that it shines on the slates outside, and they blunder out after the gleam.
      - *moths-go
  moths-leave:
    when: moths-busy
    start:
      - move: {moth: nowhere}
      - move: {small-moth: nowhere}
      - move: {late-moth: nowhere}
  moth-hatches:
    when: in attic and moth is hostile and moth is hurt and moth is not defeated and not moths-busy
    start:
      - A hatbox bursts, and a hatchling climbs out, still damp.
      - move: {late-moth: attic}
  smoulder-stands-down:
    when: smoulder-won
    start:
      - make: {smoulder: friendly}
      - if: hat is in observatory
        then: {move: {hat: hero}}
  smoulder-slain:
    when: in observatory and smoulder is defeated and not smoulder-won
    start: '"Slain," says Sir Smoulder blissfully, and arranges himself. "On my hoard. By a hero. Wait until the cousins hear."'
