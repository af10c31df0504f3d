# The kitchen, the pantry with its hoist, and the laundry where Scree sits on the secret.
rooms:
  kitchen:
    name: The Kitchen
    tags: [indoors]
    text: |
      Miss Ibid did not eat and Pica does not need things cooked, so the range is full of periodicals. A dresser holds what there
      is. The hall is east, the pantry north, the laundry west and the yard south. Stone steps go down to the cellars.
    lore: Twice a year, very late, someone heats eleven small bowls of something here.
    details:
      range, oven, periodicals: Forty years of the *Quarterly Newt*, keeping dry.
      steps, stone steps: There is lamplight at the bottom, and the sound of someone standing to attention.
      plates, plate: Scalloped. They were not bought that way.
      mat: It says WELCOME, and in smaller letters gives the derivation.
    exits:
      east: hall
      north: pantry
      west: laundry
      south, out: yard
      down: wine-cellar

  pantry:
    name: The Butler's Pantry
    aka: [pantry]
    tags: [indoors, narrow]
    text: |
      Everything here is very clean and nine feet off the ground. A Hork-sized apron hangs from a hook. In the wall is the hatch
      of a hoist, marked PLATE TO STRONGROOM. The kitchen is south.
    details:
      apron, hook: You could camp in it. In the pocket is a list, headed "Things She Likes", that runs to both sides.
      list, pocket: '"Being asked things. Rain, from indoors. The word isthmus. Being told that it is late (pretends not to)."'
      wall, shelves, shelf: Polished, even underneath.
    exits:
      south, out: kitchen
    actions:
      go down: &hoist-down
        - check: {skill: athletics, difficulty: moderate, about: [climb]}
          pass: You fold yourself up like a napkin, and pay out the rope an inch at a time.
          fail:
            - You fold yourself up like a napkin, and then the rope gets away from you. You arrive with the sound of a dropped banquet.
            - harm: light
        - go: strongroom

  laundry:
    name: The Laundry
    tags: [indoors, water]
    text:
      - |
        A copper, a mangle, and a smell of old soap. The linen chute comes down through the ceiling. The kitchen is east, and the
        yard southeast.
      - if: scree-up
        then: Where the butler was sitting, there is a trapdoor.
    lore: He used the good soap, and sang while he did it. He thought that it would be a nice surprise.
    details:
      copper, soap, tub: Cold. The soap is lavender, and has been put where he does not have to see it.
      mangle: It has been turned to face the wall.
      ceiling, floor: The floor is oddly warm in the middle, though less than it was.
      moss, cobweb, tailcoat: Only on his north side.
    exits:
      east: kitchen
      southeast, out: yard
      down: {to: nursery, door: trapdoor}
    actions:
      go up: &chute
        - check: {skill: athletics, difficulty: hard, about: [climb]}
          pass:
            - You go up with your back on one side and your knees on the other, and come out in a heap of pillowcases.
            - go: linen-room
          fail:
            - It has been polished by sixty years of sheets. You get halfway, and are delivered. There are always the stairs.
            - harm: light

things:
  dresser: {name: dresser, in: kitchen, is: [supporter, scenery], tags: [wooden], text: Lot 57. The plates have been got at.}
  candle:
    name: candle lantern
    aka: [candle, lamp, light]
    in: dresser
    is: [light]
    tags: [fire]
    text: A tin lantern with a good inch of candle, and matches in the base.
  mould:
    name: jelly mould
    aka: [mould, mold, jelly mold, copper mould, castle]
    in: dresser
    is: [wearable]
    tags: [metal]
    text: Copper, two feet high, in the shape of a castle, and polished until it looks like the ransom of a king.
    lore: It is worth about ninepence. It looks like a great deal more to anyone who badly wants it to.
  ham:
    in: pantry
    aka: [bag, meat, food]
    is: [edible]
    tags: [food]
    here: A ham hangs in a muslin bag, left over from the funeral.
    text: A whole ham. The bag has been nibbled, and the ham has not.
    actions:
      eat, bite, taste, cut:
        - You have a slice. It is a noble ham, and there is enough left for a family of three.
        - heal: light
  hoist:
    aka: [hatch, dumbwaiter, dumb waiter, lift, rope]
    in: pantry
    is: [scenery]
    tags: [machine]
    text: A box on a rope, built to take a Hork's idea of a tea tray. You could get in it, and go down behind whoever is guarding the door.
    actions:
      enter, board, climb, climb down, use, pull, sit: *hoist-down
      open: It is open. It is a matter of getting in.
  linen-chute:
    name: linen chute
    aka: [chute]
    in: laundry
    is: [scenery]
    tags: [climb]
    text: A wooden shaft, going up to the linen room. There is a blue glimmer at the top. It would be a hard climb.
    actions:
      climb, enter: *chute
  trapdoor:
    aka: [trap door, hatch]
    is: [door, closed, hidden]
    tags: [wooden]
    text: Well oiled, with a strip of felt round the edge so that it will not wake anyone.
  forged-note:
    name: damp note
    aka: [note, letter]
    in: laundry
    tags: [writing, fake]
    here: A damp note lies on the floor, read almost to pieces.
    text: |
      "My dear Scree, You will find my things on the landing at midnight. Kindly wash the lot. There is less stains than you
      would think. Ibid."
    lore: A forgery, by a man with oil on his cuffs.

people:
  scree:
    name: Scree
    aka: [butler, hork, boulder, rock]
    pronoun: he
    in: laundry
    attitude: neutral
    tags: [civilian, essential, large, stationary]
    here:
      - if: scree-up
        then: Scree the butler is on his feet, ironing something out of sheer joy.
      - if: not scree-up
        then: A boulder in a tailcoat sits in the middle of the floor. This is Scree, the butler. Moss has started.
    text:
      - if: scree-up
        then: Ten feet of Hork, every inch of it in service.
        else: He has not moved for nine days. Two clean channels run down his face, and have begun to form stalactites.
    wants: To be told that it was not his fault, by someone with proof. Or, beyond hoping, that she is alive.
    lies: He says that he is sitting there for no reason. He is sitting on a trapdoor.
    greeting:
      - if: scree-up
        then: '"You rang?" says Scree, for the pleasure of saying it.'
        else: One eye grinds open, finds that nothing has changed, and closes.
      - if: not scree-up and met
        then: He has not heard the news. You could tell him that she is alive.
    topics:
      Miss Ibid, Ibid, mistress, death, laundry, washing, grief:
        - if: scree-up
          then: |
            "Madam has been alive for nine days without a hot-water bottle. I shall be some time forgiving myself, but I can do it standing up."
          else: |
            It comes up from a long way down. "I washed her. There was a note, and her things were on the landing, and I thought that she
            had stepped out of them. She must have been still inside." A tear lands like a dropped plate. "I used the mangle."
      the ghost, moaning: |
        "I have not been up. I should not know where to look."
      alive, Ibid is alive, Ibid is not dead, living, not dead, truth, news, undressed:
        - if: met and not scree-up
          then: {run: scree-rises}
      the note, letter, forgery, forged, fake, fault, fewer:
        - if: read-book and not scree-up
          then: {run: scree-rises}
          else: |
            "'Less stains,'" he says. "It should be 'fewer'. I ought to have known that she was not herself."
      Pounce, auctioneer: |
        "The gentleman has put a ticket on me. I did not feel that I could object."
      Pica, girl: '"A good girl. She leaves the buttons, so that I can match them."'
      the floor, trapdoor, children, cocoons, urns, nursery, secret:
        - if: scree-up
          then: |
            "Myrmids cannot keep their young warm on campaign. Madam has taken them in for fifty years, and nobody knows it but their
            queen. The stove will want lighting. The coal is in the coal hole."
          else: '"I am sitting here," says Scree, "for no reason."'
      anything else:
        - if: scree-up
          then: '"I could not say. Madam will have a book on it."'
          else: He does not seem to hear. It would take good news, or proof of something, to reach him.
    actions:
      attack: {refuse: He would only thank you.}
      push, pull, move, take: You have moved more promising hills.
      clean: You get the worst of the moss off. "Thank you," he says. "It will only come back."
      hug: You get your arms round about a fifth of him. After a time, one finger comes down and pats you, and your knees buckle.
      show day-book, give day-book: {run: scree-rises}
      persuade, aid, wake, comfort, console, reassure, cheer up, forgive:
        - if: met or read-book or scree-up
          then: {run: scree-rises}
          else: '"You are very kind," says Scree, "but you were not there." You would need to know what really happened.'

scripts:
  scree-rises:
    - if: scree-up
      then: {refuse: '"I am fully apprised, thank you. I intend to have a word with Mr Pounce''s machine."'}
    - |
      You tell him all of it. For a while nothing happens, as nothing happens at the top of an avalanche. "Then I did not," he
      says; and, "Then it was Mr Pounce." He stands up. It takes a slate off the roof.

      "When you have occasion to go to the ballroom, I shall be in attendance. In the meantime I have been neglecting the
      children. Perhaps you would look in." He has been sitting on a trapdoor.
    - set: {scree-up: true}
    - make: {scree: loyal}
    - reveal: trapdoor
    - reward: objective
    - note: Scree is on his feet, and will help in the ballroom. There is a trapdoor in the laundry.
