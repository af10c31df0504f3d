# The first floor: the ghost, and the means of faking one.
rooms:
  landing:
    name: The Landing
    tags: [indoors]
    text: |
      A chalk outline on the carpet shows where a hat, a coat and two gloves were left, neatly folded. The long gallery runs west,
      toward a bluish light. The bedroom is east and the bathroom north. Stairs go down to the hall, and a ladder up to the attic.
    lore: She folded them herself, as she did every midnight, and went down through the floor. When she came back they were gone.
    details:
      chalk outline, outline, chalk: It is square. The constable had never had to do a folded one.
      carpet, stairs: Worn in a track from the bedroom to the stairhead.
      ladder: Something up there is fluttering, with a noise like wet umbrellas.
      light, bluish light, glow: It has stopped pacing. It knows that you are here.
    exits:
      west: gallery
      east: bedroom
      north: bathroom
      down: hall
      up: attic

  gallery:
    name: The Long Gallery
    aka: [gallery]
    tags: [indoors, dim]
    text:
      - |
        Six portraits hang here, all of the same hat. At the west end is the door of the linen room, with blue light leaking
        round it. The landing is east.
      - if: not met
        then: On the wall, in letters of dripping red, someone has written GET OUT, and under that, PLEASE.
    lore: The haunting has been got up out of books, by someone who has never frightened anyone on purpose.
    details:
      portraits, portrait, pictures, paintings: One every ten years. The artists have each tried to catch the expression, and oddly enough they have.
      wall, letters, writing, red, ink, blood: Red ink. There is a footnote, giving the source.
      small book, book, footnote: '*Hauntings for Beginners*, open at the chapter on throwing things.'
      blue light, light, glow: It flickers like a candle near the end.
    exits:
      east: landing
      west, in: {to: linen-room, door: linen-door}
    enter:
      - if: not visited gallery and not met
        then: |
          "WOE," says a voice behind the door. "Woe to whoever comes any further. Whomever. No, whoever." A small book rises from the floor,
          wobbles toward you, and is put down again carefully so as not to hurt the spine.
    actions:
      listen: Someone is turning pages, and sniffing.
      knock: &knock
        - if: linen-door is not locked
          then: '"Come in," says Miss Ibid.'
          else:
            - |
              There is an astonished silence. "Nobody has knocked," says the voice. "Nine days, and you are the first. I have had nothing new to
              read since Tuesday, and I am faint with it. Tell me something that I don't know, and you may come in."
            - choose:
                Offer a learned fact:
                  - check: {skill: lore, difficulty: moderate}
                    pass: You tell her what an eel does in its last year. "*Does* it?" she breathes. "Oh, that's better." The key turns.
                    fail: |
                      You tell her that bats are blind. "They are NOT. Who told you that? Wait there, I have it somewhere," and she has unlocked
                      the door to show you before she remembers.
                Tell her about yourself, and your debts: |
                  You tell her how you came to owe forty crowns. You have never told anyone the part about the swan. "That is not in any book,"
                  she says, with deep satisfaction, and the key turns.
                Let Pica try:
                  - if: pica is in gallery
                    then: |
                      "Doorknobs taste of the last person," says Pica, "and this one tastes of Miss Ibid." There is a long pause. "Oh, you clever,
                      dreadful child," says the voice, and the key turns.
            - make: {linen-door: open}
      ability commune: |
        The dead are quite definite. They have been expecting Miss Ibid for nine days, with some apprehension, and she has not turned up.
      talk, shout, wail, say, ask, tell:
        - if: linen-door is locked and not met
          then: '"I am not at home," says the voice behind the door. "I am beyond the veil. In any case, in my day people knocked."'
          else: continue

  linen-room:
    name: The Linen Room
    tags: [indoors]
    text: |
      Slatted shelves, lavender bags, and a nest of pillowcases with a stack of ghost stories beside it. The mouth of the linen
      chute leads down. The gallery is east.
    lore: Nine days of someone being brave, with nobody to see it.
    details:
      shelves, shelf, lavender bags, lavender, bags, linen, towels: Sorted by thread count. She has had time on her hands, and no hands.
      nest, pillowcases, pillowcase: She has tried them all on. It was no good.
      ghost stories, stories, stack, books: Heavily annotated. "But WHY does he clank?"
      chute, linen chute, mouth: A quick way down to the laundry.
    exits:
      east, out: {to: gallery, door: linen-door}
      down: laundry
    enter:
      - make: {linen-door: not locked}
      - if: not met
        then:
          - |
            The sheet shrieks, and clutches itself to itself. "Don't look! I am not decent!"

            You say that you have come about the ghost. "There is no ghost. I am Miss Ibid, and I am not dead, I am *undressed*. I stepped
            out of my things for one hour, for a private reason, and when I came back they were on the line and a doctor was signing
            something. I could hardly come down and argue. I had nothing on. I had nothing to have it on."
          - if: pica is in linen-room
            then: Pica makes a noise like a hinge, runs at the sheet, and goes straight through it into the towels. "There, there," says Miss Ibid.
          - |
            "An Aeon runs out, you know, without her own clothes to keep her in. I think that I have until about breakfast. That man has given
            my hat to a Drakin on the roof, locked my coat in the cellar, and thrown my gloves to the Drudges in the yard." The sheet draws
            itself up. "I understand that you were engaged to do an exorcism. I wonder if you would consider a burglary."
          - set: {met: true}
          - note: Miss Ibid is alive. If I bring her hat, coat and gloves to the linen room, she can prove it to the Registrar.
    actions:
      use jar, put in jar, take ibid, catch ibid:
        - if: ibid is in linen-room and has jar
          then:
            - choose:
                Put the jar away: '"Thank you," says Miss Ibid. "I did notice."'
                Trap her in it, for Pounce's forty crowns:
                  - if: not dressed
                    then:
                      - |
                        You tell her that there is something written on the bottom, inside. She knows perfectly well that there
                        is not. She holds out for nearly four seconds. You put the lid on.
                      - if: pica is in linen-room
                        then: '"Open it," says Pica. "That''s not funny. Open it."'
                      - set: {jarred: true}
                      - move: {ibid: nowhere}
                      - note: Miss Ibid is in the jar. I can give it to Pounce, or open it.
          else: continue

  bedroom:
    name: The Bedroom
    tags: [indoors]
    text: |
      Aeons do not sleep, but she had read that one has a bed. It faces the window, and the window faces the lane. A chart is
      pinned over the grate, and a speaking tube sticks out of the wall. The landing is west.
    lore: She has planned the same journey from this window two hundred times.
    details:
      window, lane, wall: You can see the night cart from here. The sill is worn in two places, the size of gloved elbows.
      chart, map, pins: The coast, forty miles off. A route is inked in, with fifty years' dates beside it, each crossed out and marked "next spring".
      grate, fireplace: Blacked this morning. Someone has licked it, but only to get a shine.
    exits:
      west, out: landing
    actions:
      wail, shout, sing, ability mimic sound: &wail
        - if: not has form
          then: |
            You moan down the tube. Far below, a level voice says, "If that is a haunting, there is a form. Ask me about it in the conservatory."
        - if: has form and wailed
          then: '"One is sufficient," says the tube.'
        - if: has form and not wailed
          then:
            - check: {skill: deceive, difficulty: moderate, about: [voice]}
              pass: You give the tube all the grief of the ages, with a sob on the end. Below, a fern faints. "Wail," says the Registrar, and the form is ticked.
              fail:
                - You fill your lungs, and get sixty years of dust and a spider. The noise that you make then is beyond art. "Wail," says the Registrar, and the form is ticked.
                - harm: light
            - set: {wailed: true}

  bathroom:
    name: The Bathroom
    tags: [indoors, water]
    text: |
      The bath is full of poetry. Lead pipes come up through the floor, go twice round the room and set off for the rest of the
      house. There is a cabinet over the basin. The landing is south.
    details:
      bath, poetry, books, tub: The damper poets are at the tap end.
      basin, tap, taps, floor, mirror: The mirror is set at the height of a hat.
    exits:
      south, out: landing
    actions:
      shake chain, ring chain, wave chain, use chain, knock pipes, break pipes, ring pipes, shake pipes, use pipes, tie chain, put on chain: &clank
        - if: not has chain
          then: The pipes go "tonk", all over the house. For a real clank you would want a chain; there is one in the coal hole.
        - if: has chain and not has form
          then: The whole house clanks. "If that is a haunting," says a level voice from the plughole, "there is a form. Ask me in the conservatory."
        - if: has chain and has form
          then:
            - You draw the chain slowly along the pipes, and Margin House becomes a prison hulk. "Clank," says the plughole, in the Registrar's voice.
            - set: {clanked: true}

things:
  linen-door:
    name: linen room door
    aka: [door, linen door, keyhole, lock]
    is: [door, locked]
    tags: [wooden, lock]
    text: White deal, locked from the inside. It would not stand much forcing or picking. Nobody seems to have tried knocking.
    actions:
      persuade: *knock
      open, unlock:
        - if: linen-door is locked
          then: It is locked, with the key on the inside. You could force it, or pick it, or knock.
          else: continue
      ability telekinetic open:
        - if: linen-door is not locked
          then: continue
        - You reach through the door with your mind and turn the key. Another mind, on the same key, says "Well, really."
        - make: {linen-door: open}
      pick lock:
        - if: linen-door is not locked
          then: continue
        - check: {skill: sleight, difficulty: easy}
          pass: You turn the key from the wrong side, by its tip.
          fail: You scratch about until a voice says, "Oh, not like *that*, you lift the second lever," and does it for you.
        - make: {linen-door: open}
      break, push:
        - if: linen-door is not locked
          then: {refuse: It is not locked.}
        - check: {skill: might, difficulty: moderate}
          pass: The door comes away in your hands. You lean it against the wall.
          fail:
            - You take a run at it. Someone who cannot bear to see a door hurt opens it at the last moment, and you meet the frame.
            - harm: light
        - make: {linen-door: open}
      look through, look in: {refuse: 'Something has been hung over the keyhole. "Certainly not," says the voice.'}
  voice:
    aka: [ghost, Miss Ibid, Ibid]
    in: gallery
    is: [scenery]
    text: Behind the door, and keeping well back from the keyhole.
    actions:
      give, show, talk, ask, tell, dress, aid:
        - if: jarred or (showdown and dressed)
          then: {refuse: There is nobody behind the door now.}
        - refuse: '"Not in the corridor!" says the voice. "Come in properly. It is just to the west."'
  sheet:
    name: spare sheet
    aka: [eyeholes, costume]
    in: linen-room
    is: [wearable]
    tags: [costume]
    here: A spare sheet, with eyeholes, hangs behind the door.
    text: Her second best. Wear it, and you would pass for a ghost with anyone who was only ticking a box.
  tube:
    name: speaking tube
    aka: [tube, mouthpiece]
    in: bedroom
    is: [scenery]
    text: Brass, and labelled TO FERNS. A wail put in here would come out in the conservatory.
    actions:
      use, ring, talk: *wail
      listen: Dripping, and somebody with no face turning a page.
  bed:
    in: bedroom
    aka: [pillow, mattress]
    is: [scenery]
    text: Never slept in, and deep as a snowdrift. It would be dangerous to lie down.
    actions:
      lie down, enter, sit, use:
        - choose:
            Get up again: It takes character, but you do it.
            Doze for an hour:
              - You shut your eyes for a moment.
              - heal: grave
              - add: {night: 1}
            Sleep until the sale (this ends the story): {end: sold}
      look under, search: Books. What did you expect?
  pipes:
    name: lead pipes
    aka: [pipes, pipe, plumbing, plughole]
    in: bathroom
    is: [scenery, plural]
    tags: [metal]
    text: They run to every room, the conservatory included. Rattle a chain here, and the whole house would hear.
  cabinet: {name: cabinet, aka: [cupboard], in: bathroom, is: [container, closed, scenery], text: "An Aeon's medicine chest, with a clothes brush on the door."}
  mothballs:
    aka: [mothball, camphor, moth balls]
    in: cabinet
    is: [plural]
    text: Extra strong. To someone made of wool, these are what garlic is to other people. They would stun a keen nose, too.
    actions:
      eat: {refuse: Leave that sort of thing to Pica.}
      smell: You can see through time.
  cordial:
    name: bottle of cordial
    aka: [cordial, bottle, medicine]
    in: cabinet
    text: '"For Visitors, Should They Break." One dose.'
    actions:
      drink, use, eat:
        - It tastes of blackcurrants and being tucked in.
        - heal: grave
        - move: {cordial: nowhere}

people:
  ibid:
    name: Miss Ibid
    aka: [Ibid, ghost, aeon, spirit, lady, bedsheet]
    pronoun: she
    in: linen-room
    grade: minion
    attitude: friendly
    tags: [civilian, essential, magic, stationary]
    simple10: {race: Aeon}
    here:
      - if: dressed
        then: Miss Ibid stands very straight in her hat, coat and gloves, with a steady blue light where the face would go.
      - if: not dressed and garments > 0
        then: Miss Ibid hovers behind the towels, partly dressed.
      - if: garments == 0
        then: A bedsheet hangs in the air, with two eyeholes and a blue glow inside.
    text:
      - if: dressed
        then: A tall, stooping, eager old lady. You have to keep reminding yourself that there is nobody in there but her.
      - if: not dressed and night < 5
        then: About as much light as a gas ring, and it is leaking out at the hem. The eyeholes have been hemmed too.
      - if: not dressed and night >= 5
        then: You can see the shelves through her now. She is keeping her voice up, so that you will not notice.
    lore: Not dead in the least. She has been spending what is left of herself on keeping something warm.
    wants: Her hat. After that, though she has never told anyone, to see the sea.
    lies: She says that she has no wish to travel.
    greeting:
      - if: stopped
        then: '"That," says Miss Ibid, "was much better than reading about it."'
      - if: showdown and not stopped
        then: '"Do be careful! I have a monograph on these, and it is top-heavy!"'
      - if: dressed and not showdown
        then: '"Is my hat straight? Then I am ready for anything."'
      - if: not dressed and night >= 5
        then: '"Is that you? I was just resting my light. No hurry, dear. Well, some."'
      - if: not dressed and night < 5
        then: '"How is the burglary going? I want to hear all the technical terms."'
    topics:
      clothes, clothing, things, burglary, plan, job, help, what to do:
        - if: dressed
          then: '"I have everything that I need, thanks to you. Go down to the ballroom, and I shall make an entrance."'
          else: |
            "Hat, coat and gloves, and give them to me here. No others will do; it takes years to wear a thing in. Then I shall go down and be
            alive at the Registrar. If you cannot get them, ask it about hauntings. I believe that there is a form."
      the hat, Smoulder, Drakin, dragon: |
        "In my observatory, being sat on. Go by the attic or the ivy. He is a lonely boy, and nobody has ever told him that he is magnificent."
      the coat, Kett, sergeant, strongroom: |
        "Down from the kitchen, and east. There is a hoist from the pantry. I have not been able to look at that poor Sergeant. I am
        sworn not to tell her something, and I do wish that somebody would pull the sherry."
      the gloves, Haunch, Drudges: |
        "In the stable yard. The mother is no fool. You might simply tell her that I am alive; I could not, not like this."
      Scree, butler: |
        The light sinks. "He thinks that he mangled me. I went down to tell him, and got as far as the door, and he has never seen me
        without my hat. Would you tell him that I am alive? I have been such a coward."
      Pounce, auctioneer, note, jar: |
        "He offered to buy my books by weight. I laughed, and I am afraid that I went on for some time. Do look in the study. The key is
        in the dictionary."
      the private reason, midnight, secret, why, cocoons, urns, nursery, children, stove:
        - if: stove-lit
          then: '"You lit the stove. I felt it." She glows for a moment like a window at Midwinter. "Did you happen to notice where I had got to in the story?"'
        - if: knows-young and not stove-lit
          then: |
            "So you have found them. They do best with someone wrapped round them for an hour a night, and one cannot do that in a coat. I have
            kept it up, but there is less of me to wrap. Would you light the stove?"
        - if: not knows-young
          then: '"That is not my secret. It is eleven other people''s. It is certainly not behind the wine rack."'
      the sea, travel, coast, chart, cart, leaving, ticket, wish, want:
        - if: kett-told
          then:
            - |
              "With the Sergeant to look after them, I suppose that I am not strictly needed. And I am dead; I have no engagements." She
              pleats a corner of something. "If I were dressed, and you were to board that cart and whistle, I do not know what I might do."
            - note: Once she is dressed, Miss Ibid might rather take the cart to the sea than be alive again.
          else: |
            "I have read everything about it, so there is no need to go. I understand that it moves. In any case I have responsibilities, and
            nobody to leave them with."
      Pica, girl: '"She has got through more literature than any pupil I ever had."'
      being dead, death, ghost, haunting, moaning, herself, yourself, Aeon, alive: |
        "I moaned to keep the porters out, and then one gets interested. I will say for being dead that nobody calls."
      her name, Miss Ibid, Ibid, who are you: '"The same," she says. "It is what the name means."'
      books, library, reading: '"Thirty thousand and four. I had just got them in order."'
      Registrar, form, Zhivur, law: '"Perfectly fair, which is so inconvenient. It wants a head, a body and a hand."'
      anything else:
        - vary:
            - '"I have a book on that. Lot 160, I believe, about the fourth yard."'
            - '"I don''t know! How lovely. Do tell me when you find out."'
    actions:
      attack: {refuse: "You would be punching a sheet, with an old lady's feelings behind it."}
      hug, touch: It is like hugging the air before a thunderstorm. "Oh," she says. "Well. Thank you."
      look under, search, pull, pickpocket: {refuse: '"I BEG your pardon."'}
      give hat, put on hat, show hat, use hat: {run: return-hat}
      give coat, put on coat, show coat, use coat: {run: return-coat}
      give gloves, put on gloves, show gloves, use gloves: {run: return-gloves}
      give catalogue, give forged-note, show forged-note: '"''Less stains''," she reads. "''LESS''. He may have tried to kill me, but he need not have made me say that."'
      show day-book, give day-book: '"He has split an infinitive on the 9th. Show it to Scree, and to the Registrar. Show it to everyone."'
      dress, aid:
        - if: dressed
          then: {refuse: '"I am quite done up, thank you."'}
        - if: not has hat and not has coat and not has gloves
          then: {refuse: '"With what?" says Miss Ibid. "It must be my own hat, my own coat and my own gloves."'}
        - {if: has hat, then: {run: return-hat}}
        - {if: has coat, then: {run: return-coat}}
        - {if: has gloves, then: {run: return-gloves}}
      give: {refuse: '"How kind. But it is my own things that I need."'}

scenes:
  dressing:
    when: hat is in ibid and coat is in ibid and gloves is in ibid
    start:
      - |
        The sheet drops to the floor, and is folded. Miss Ibid does up her top button, and the light comes up in her until you can read the
        laundry marks across the room.

        "Now. Go down to the ballroom, and I shall come in behind you. He has something in a crate there, so do anything that you
        need to do first." She glances at the window. "It is odd. I have been dead for nine days, and it never once occurred to me to go to the sea."
      - set: {dressed: true}
      - '"If you are in a hurry, there is the chute. It comes out in the laundry, two doors from the hall, and I have always wanted to see somebody try it."'
      - make: {ibid: loyal}
      - heal: grave
      - reward: objective

scripts:
  return-hat:
    - if: not has hat
      then: {refuse: You have not got that to give.}
    - The hat rises from your hands, turns round once, and settles at an angle. "Oh, I can *think*," says Miss Ibid. "Is that a scorch?"
    - move: {hat: ibid}
    - add: {garments: 1}
  return-coat:
    - if: not has coat
      then: {refuse: You have not got that to give.}
    - |
      "Turn round, please." There is a long rustle, and a sigh like someone getting into a hot bath. When you look again the coat has
      shoulders, and is going through its pockets.
    - move: {coat: ibid}
    - add: {garments: 1}
  return-gloves:
    - if: not has gloves
      then: {refuse: You have not got that to give.}
    - The gloves fill, finger by finger. The first thing that they do is straighten your collar. "I have been longing to do that."
    - move: {gloves: ibid}
    - add: {garments: 1}
