# The companion, and what she says along the way.
people:
  pica:
    name: Pica
    aka: [capra, girl, boot girl, boot-girl, goat, maid, apron, horns]
    pronoun: she
    in: gate
    is: [following]
    grade: minion
    attitude: loyal
    temper: protective
    wields: horns
    tags: [essential]
    simple10: {race: Capra, tier: 1, hits: 3, wounds: 20}
    here: Somebody small is chewing, close by.
    text: |
      A Capra, four feet tall with the horns, in what is left of an apron. She has been boot-girl here for two
      years, the longest that any of her family has stayed anywhere. There are no longer many boots.
    wants: To go on living here. She would die sooner than tell her mother.
    lies: She says that she is only staying until she has finished the curtains.
    greeting:
      - cycle:
          - '"Mmf," says Pica, and swallows. "What?"'
          - '"It wasn''t me," says Pica. "Oh. Go on, then."'
    topics:
      Miss Ibid, Ibid, mistress, Aeon:
        - if: met
          then: |
            "She's alive," says Pica, "and I ate her funeral wreath." She thinks. "Don't tell her it was small."
          else: |
            "She caught me eating volume four, and she didn't shout. She asked what I thought of it. Then she taught
            me to read, so's I'd know." The chewing slows. "I read everything first, now."
      the ghost, moaning, haunting, sheet:
        - if: met
          then: |
            "I did think it had very good grammar."
          else: |
            "Up the stairs and west, right to the end. It goes 'Woe'. Only once it went 'Woe is I', and then it argued
            with itself for an hour."
      what to do, help, next, plan, advice, idea, hint:
        - if: not met
          then: |
            "See Mr Pounce in the hall, then go up and see the ghost. I'd knock. Nobody's tried knocking."
        - if: met and not dressed and not showdown
          then: |
            "Hat's up top with the dragon, coat's down the bottom with the soldier, gloves are in the yard with the
            noses. Then back to Miss Ibid with them. And I'd like a look in that study, where he keeps his writing."
        - if: dressed and not showdown
          then: |
            "Ballroom! Unless she'd rather do something else. Has anybody asked her?"
        - if: showdown and not stopped
          then: |
            "Pull its key out! Push it over! Tell it something confusing! Drop the chandelier on it! Or hit it!"
        - if: stopped
          then: |
            "Sign the register, before he thinks of something."
      Pounce, auctioneer, study, note: |
        "He came to value the books, a month before. Stayed late, and hung about on the landing. He's got her study
        now, north of the library. I had a page out of his waste basket, and it was her writing, but it tasted of him."
      Scree, butler, Hork: |
        "He sat down in the laundry the morning they found her, and he's not got up. I dust him."
      the hat, Smoulder, Drakin, dragon, observatory: |
        "Sir Smoulder's got it, up on the roof. You go through the attic, or up the ivy. He's all right if you call him a
        dragon. He'd swap his own mother for something shiny, if it was big."
      the coat, Kett, sergeant, soldier, strongroom, hoist: |
        "Down from the kitchen. The Sergeant never sleeps. But the silver used to go down from the pantry in the hoist, and
        so did I."
      the gloves, Haunch, Drudges, pups, yard: |
        "Mother Haunch has them, to get the scent. Those pups have had nothing but biscuit all week. There's a ham in the pantry
        I've been saving, because it's got such a lovely bag."
      moths, attic: |
        "Big as hens. They'll go for wool, or a light, and they can't stand mothballs. I like them, myself. Minty."
      Registrar, Zhivur, form: |
        "In the conservatory. I had a nibble, the first night, by mistake. It gave me a receipt."
      cocoons, urns, nursery, secret, cellar:
        - if: knows-young
          then: |
            "Two years I've been told that was where we kept the sherry."
      herself, yourself, Pica, family, mother, Capra: |
        "We're nomads. I'm just being one very slowly."
      the cart, sea, coast, chart: |
        "She goes down to the gate and looks at that cart every night. I said, you just get on it, Miss. She said there was more to it than that. There isn't."
      the crate, Remover, ballroom, machine: |
        "It packed the cat. The cat was all right; it got as far as the coast. He keeps the red tickets in the study, well away from it."
      the notice, what does the notice taste like: |
        "Paste, mostly. There's a nice bit of small print at the bottom, for afters."
      food, eating, chewing, taste: |
        "Poetry's best. It's the wide margins."
      anything else:
        - vary:
            - '"Never had one," says Pica. "Is it crunchy?"'
            - Pica thinks hard, swallows, and shakes her head.
            - '"Miss Ibid would know. She knows everything but what day it is."'
    actions:
      attack: {refuse: She is on your side. She also has horns at exactly the height of your stomach.}
      hug, touch: She allows it. Afterwards you are short of a button.
      give catalogue:
        - |
          She reads it, because she promised, and then eats it from the back. "Lot 212's wrong," she says thickly. "We
          haven't got any urns. And it's three weeks stale. Who prints a sale before anyone's dead?"
        - move: {catalogue: nowhere}
        - note: Pica says that the catalogue was printed before Miss Ibid died, and that there are no urns.
      give: {refuse: '"Better not," says Pica, with her hands behind her back. "You might want it again."'}

scenes:
  pica-joins:
    when: in gate
    start: |
      A small horned person is sitting on the gatepost, eating the notice of sale. "You the ghost-catcher? I'm Pica.
      I'm to show you round and see you don't steal anything." She drops to the ground. "I don't mind if you do. Mr
      Pounce is in the hall, north and north again. You can ask me about things. I've tasted most of them."
  pica-in-library:
    when: in library and pica is in library
    start: Pica puts her hands in her apron and walks down the exact middle of the room, like a reformed drunkard in a brewery.
  pica-in-bedroom:
    when: in bedroom and pica is in bedroom and not met
    start: '"I still do the grate," says Pica. "I know there''s no need." For a moment she is not chewing anything.'
  pica-on-roof:
    when: in roof and pica is in roof
    start: |
      Pica strolls up the slates and stands on a chimney pot. "That's the road my lot went," she says. "I can see it any
      time I like. That's nearly the same as going."
  pica-sees-all-three:
    when: has hat and has coat and has gloves and met and pica is following
    start: '"That''s the whole of her," Pica whispers. "Don''t crease it. Back to the linen room!"'
