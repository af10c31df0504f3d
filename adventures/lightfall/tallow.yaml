# The town, at the start and at the end.

rooms:
  quay:
    name: Tallow Quay
    aka: [Tallow]
    tags: [outdoors, stony, dim, settlement, landmark]
    lore: Twelve years ago there were two dark months in every year, and people stood here to watch the cloud leave.
    text:
      - say: A timber stage, jutting from the cavern wall three hundred feet above the barley.
      - if: gate-open
        then: The Lightfall is thundering out of the Throat without a sound, and every roof in town has a shadow again.
        else: To the north gapes the Throat, dry and black. What remains of the cloud hangs overhead like a stain.
      - say: Wick Street is south, and a ladder goes up to the net gantry.
    details:
      stage, timber, planks, mooring, edge: Bleached white on top by a century of light, and just beginning to grow mould.
      barley, fields, crop:
        - if: dusk >= 6
          then: Flat and grey, all the way to the far wall.
          else: Six hundred acres, a fortnight short of ripe, all leaning toward the last of the light.
      cloud, light, stain, Lightfall:
        - if: gate-open
          then: Too bright to look at. It is already beginning to bunch up under the nets.
          else: It has drawn up into the top of the cavern, under the nets, as if it were trying to leave.
      Throat, hole, tunnel: Wide enough for six barges abreast. Its lip is polished like a spout.
      roof, roofs, wall, cavern, houses, shadow: Two thousand people live here, in houses with no lamps. They never needed any.
      coat, white coat, rail: The rail is filthy, and the coat has not a mark on it.
      ladder, gantry, nets: Four hundred rungs, up to where the nets are spread beneath the roof.
    exits:
      north: {to: chain, by: air-barge, minutes: 240, if: not gate-open, else: "Nothing could fly up the Throat against that."}
      south, in: wick-street
      up: gantry
      down: {else: "Three hundred feet, and then barley."}
    actions:
      jump: {refuse: "The barley has been through enough."}
      listen: Hens, going to bed for the nineteenth day running.
    after:
      go north: {run: watch}

  wick-street:
    name: Wick Street
    tags: [narrow, dim, settlement]
    lore: Every shop here was built with cloud-oil money, and none is more than twelve years old.
    text:
      - say: A ledge of new shops with their awnings still out, against a glare that
      - if: gate-open
        then: has come back all at once. People are dancing round the pump, and the queue for candles has become a conga.
        else: has gone. A queue for candles winds twice round the pump.
      - say: The Reeve's hall is east, Dr Quoin's lodging west, and the quay north.
    details:
      shops, awnings, ledge, shop: A milliner, a pastrycook, a man who sells only eyeshades. Tallow has done well out of oil.
      queue, people, crowd, conga, townsfolk: They are being very decent to each other, like people at a funeral who may yet be in the will.
      pump, plaque: "The plaque says: GIFT OF THE PELARGON LAMP COMPANY, ON THE RAISING OF THE NETS. NO MORE DARK MONTHS."
      stall, candles, counter: Tibbet's. The prices are in chalk, for ease of raising.
      hall, lodging: The hall is the one with pillars. The lodging is the one with a note about the rent.
    exits: {north: quay, east: hall, west: lodging}
    actions:
      drink: Cold, and tasting of the Company's iron.
      haggle: '"I can go up," says Tibbet.'

  hall:
    name: Reeve's Hall
    tags: [indoors, settlement]
    lore: A month ago Dr Quoin put a report on this desk. The Reeve read it twice, wept, and locked it up.
    text: |
      A room built for a smaller town and a shorter meeting. Behind the desk hangs a chart of the Throat, beside
      a board of harvest figures. The street is west.
    details:
      desk, papers, lists: Covered in lists. One is headed "Those who cannot walk", and she has been over it several times.
      chart, map: |
        North from Tallow, the Company's chain; then a fork. The high road, through the Needles, is one watch,
        and is marked with a skull. The low road, by the Mere, is two. Both lead to the Mort roost, and beyond
        that the mapmaker has drawn some nice waves.
      board, figures, harvest figures: The harvests double twelve years ago. Ever since, each has been a little less than the last.
    exits: {"west, out": wick-street}

  lodging:
    name: Quoin's Lodging
    tags: [indoors, dim, settlement]
    lore: She sat up with the jar for nine days, and on the tenth she said, "Oh, you poor things," and began to write.
    text: |
      One room, left in a hurry by somebody tidy. The bed is made and the microscope has its hood on. Drawings
      are pinned in a row along the wall, above a shelf. The street is east.
    details:
      bed, pillow: She has left a month's rent on the pillow, and it ran out yesterday.
      drawings, drawing, wall, row: |
        A dot. A dot with a tail. A thing like a thimble, with a fringe. The fourth sheet has only a question
        mark, and a very small human figure, for scale.
      shelf: It has been dusted round the jar.
      blotter: There is writing on it, backward. It would take a search to make it out.
      note, rent: The landlady regrets.
    exits: {"east, out": wick-street}
    actions:
      search: The blotter has taken a line of writing, backward. You make out "my report to the Reeve" and "must come down".
      search jar, look in jar: It rows up to the glass, looks at you with no eyes, and goes back to bumping against the north side.
      put under jar, put on jar, put in jar: {refuse: "It has outgrown the microscope. There is a slide there already, of what it used to be."}

  gantry:
    name: Net Gantry
    tags: [narrow, stony, settlement]
    zones: [ladder-head, catwalk, winch]
    lore: Every year at the same season the cloud presses up against these nets, and hums, and is skimmed off for oil.
    text: |
      A catwalk bolted to the roof of the world. Overhead opens the Chimney, a shaft as wide as a market square,
      and across its mouth are stretched eleven acres of silk net. Skimming pipes lead away to the Company's vats.
      The ladder goes down.
    details:
      catwalk, roof, bolts, ladder: You can see the whole town between your feet, and wish that you could not.
      Chimney, shaft, mouth: It goes up, and bends north. The cloud used to leave by it, two months in every year.
      boathook, wool: Both have seen twelve years of service.
      pipes, vats, skimming pipes: Cloud goes in at this end. At the other it is lamp oil, at nine Aurum the pint.
      cloud, light, motes: From this close it is not smooth. It is made of specks, and they are all facing the same way.
    exits:
      down: quay
      up: {else: "The nets are in the way. That is what they are for."}
    actions:
      use charge, light charge, blast charge, throw charge, put on charge, put under charge: &blast-winch
        - if: not has charge
          then: {refuse: "You would need the blasting charge for that."}
        - if: not gate-open
          then: {refuse: "What is under those nets is the last light that Tallow has."}
        - say: You shout a warning, and light the fuse. Hob looks at the tin, and at his orders, and takes the ladder.
        - end: night
      blast winch, blast nets: *blast-winch
      listen: The nets hum, on one low note. There is no wind.
      jump: {refuse: "You would have time to regret it in some detail."}

things:
  town:
    aka: [street]
    in: quay
    is: [scenery]
    text: It clings along the cavern wall to the south, with every shutter open.
    actions:
      enter, approach: {go: wick-street}
  microscope:
    in: lodging
    aka: [slide, lens, eyepiece]
    is: [scenery]
    text: There is still a slide under the lens, labelled "Cloud, common". You could look through it.
    actions:
      look through, look in, use: One speck of cloud, long dried. It has a fringe, a gut, and what you would swear was an expression.
  hood:
    in: lodging
    is: [scenery]
    text: Quilted, with a Q on it.
    actions:
      take, take off, move, pull, open: You lift it off the microscope. There is a slide under the lens, if you care to look through.
  jar:
    name: pickle jar
    aka: [glim, thimble, creature, specimen, label, lid]
    in: lodging
    tags: [glass, relic]
    here: On the shelf stands a pickle jar, with something glowing in it.
    lore: It is one speck of cloud, kept back from the vats and allowed to grow. It wants its mother.
    text: |
      Inside floats a thing like a thimble made of candlelight, with a fringe that rows. Whichever way you turn
      the jar, it bumps against the north side. The label says, "Cloud, one speck of. Fed for ninety days."
    actions:
      open, empty, break, untie, throw, use, pour:
        - if: in cradle
          then:
            - say: |
                You unscrew the lid. The thimble rows out over the gulf, very small, straight to the great dim flank,
                and bumps against it. It is the first to come home in twelve years.
            - move: {jar: nowhere}
            - set: {mother-woken: true}
          else: {refuse: "It would never get there alone. It seems to know where it is going, so you might take it."}
      eat, drink: {refuse: "It is not that kind of pickle."}
      shake, knock: It goes dim with alarm, and you feel a brute.
  strongbox:
    aka: [box, safe, lock]
    in: hall
    is: [container, locked, fixed]
    key: box-key
    owner: reeve
    tags: [metal]
    here: An iron strongbox sits under the desk, where the Reeve can keep a foot on it.
    text: It holds the town's money, so it cannot be for that that she is guarding it.
    actions:
      pick lock:
        - if: strongbox is not locked
          then: {refuse: "It is not locked."}
        - check: {skill: sleight, difficulty: moderate, retry: never}
          pass:
            - say: You drop a pencil, and are some time finding it. The Reeve does not look up from her lists.
            - make: {strongbox: not locked}
            - move: {report: hero}
            - say: You come up with the pencil, and with a report in Dr Quoin's hand.
          fail: '"It sticks," says the Reeve, without looking up, and moves her foot onto your hand. You might try asking about the report.'
  box-key: {name: small key, in: reeve, text: Worn bright by being checked on.}
  report:
    name: Quoin's report
    aka: [report]
    in: strongbox
    tags: [writing]
    text: |
      "The cloud is not a vapour but a shoal. It is hatched upstream, feeds here, and should go home by the
      Chimney to breed. None has done so for twelve years. We are burning the children of something, and it is
      running out. The nets must come down."

      Across the corner, in another hand: "Read. Not to be circulated. Forgive me. E. Maudry."
    actions:
      examine, read: [{set: {read-report: true}}, continue]
  candle:
    name: candle lantern
    aka: [lantern, candle]
    in: tibbet
    is: [light]
    price: 20
    text: Tin and horn. It burns honest mutton fat, and smells like it.
  draught:
    name: tonic
    aka: [bottle]
    in: tibbet
    price: 40
    skyless: {gear: tonic}
    text: '"For Fatigue, Gloom and Falls."'
  sausage:
    in: tibbet
    is: [edible]
    price: 5
    tags: [food]
    text: A yard long and very high. Anything with a nose would follow it anywhere.
  fee:
    name: bag of Aurum
    aka: [fee, bag, money, reward, pay, payment]
    text: A thousand Aurum, much of it in very small coins. To take it is to call the job finished.
    actions:
      take, sign:
        - choose:
            Take the fee, and leave the nets up: {end: noon}
            Not yet: You leave it where it is. The Reeve watches your hand all the way back.
  nets:
    name: nets
    aka: [net, silk, mesh]
    in: gantry
    is: [scenery, plural]
    text: Spider silk, too fine to pass a grain of flour. The cloud is packed against them like faces at a window.
    actions:
      cut, burn, break, pull, lower, open, untie, take: &lower-nets
        - if: not gate-open
          then: {refuse: "What is under those nets is the last light that Tallow has. Get the Lightfall running first."}
        - if: winch-free or hob is defeated or hero is hidden
          then: [{move: {nets: nowhere}}, {end: night}]
        - refuse: |
            Hob is between you and the winch. "Not without the Reeve's word," he says. You could get it; or persuade
            him, sneak past him, or fight.
  winch:
    aka: [pawl, handle, gears, drum]
    in: gantry
    is: [scenery]
    tags: [machine]
    text: Beautifully made. One pawl holds the whole weight of the nets, and "PIM FECIT" is scratched under it.
    actions:
      turn, use, pull, push, break, lower, untie, move, take, knock: *lower-nets
      ability hurl anything, ability telekinesis:
        - if: not gate-open
          then: {refuse: "What is under those nets is the last light that Tallow has. Get the Lightfall running first."}
        - say: Hob is guarding the winch against everything but the air. The pawl hops out, and rings on the catwalk.
        - end: night

people:
  strake-ashore:
    name: Captain Strake
    aka: [Strake, captain, man]
    pronoun: he
    in: quay
    attitude: friendly
    tags: [essential, incorruptible]
    here: Captain Strake of the Lamp Company leans on the rail, in a white coat, wishing you well.
    text: Fifty, pink and attentive. He has a harpooner's right arm, and has had the coat cut to hide it.
    greeting: '"Our deliverer!" says Strake. "Ask me anything. I have so little to do."'
    wants: To be shown the way to where the light comes from.
    lies: He says that his ship is laid up for repairs. She has steam up behind the vats.
    topics:
      lamp, gift, present, pinhole, trail, helpful: &trifle
        - if: lamp-seen
          then: '"A hole? I shall have somebody dismissed," says Strake, delighted with you. "Do take it anyway."'
          else: '"A trifle. Keep it by you always, and think of us."'
      Company, oil, nets: '"We skim a little of the surplus, and the town gets a pump. I have never known a happier arrangement."'
      cloud, light, Lightfall, source: '"Where does it come from? I have often wondered. Three of my boats have gone to look, and the Needles kept them."'
      ship, Dividend, help, coming: '"I would take you myself, but the Dividend is laid up. Her valves."'
      chain, toll: '"I would write you a pass, but it would set a precedent."'
      Mort: '"Oh, I am sure that it is the Mort. It so often is."'
      Quoin, surveyor: '"A gifted woman. She would keep counting things."'
      anything else: '"Ah," he says warmly, as though you had given him something.'
    actions:
      attack, threaten: {refuse: "So far he has only given you a lamp."}
      show lamp: *trifle
      give lamp: {refuse: '"No, no. I insist." He has put his hands behind his back.'}

  reeve:
    name: Reeve Maudry
    aka: [Reeve, Maudry, mayor, woman]
    pronoun: she
    in: hall
    attitude: neutral
    tags: [civilian, essential, incorruptible]
    here:
      - if: reeve-turned
        then: Reeve Maudry is drafting a speech. So far it says "Friends".
        else: Reeve Maudry sits at the desk, making lists.
    text: A broad grey woman who has not been to bed since it stopped. Her chain of office is holding down some papers.
    greeting: '"Quickly, then," says the Reeve, and keeps her finger on her place.'
    wants: Never again to bury a child in a dark month.
    lies: She blames the Mort. She has read Quoin's report, and knows better.
    topics:
      job, Lightfall, light, cloud, fee, payment, pay, reward, money, mission, gate:
        - if: gate-open
          then: '"You have done all that we asked. There is your fee. Please take it, and please don''t say anything else."'
          else: '"Something is blocking the Throat. Find it, and blow it up. A thousand Aurum, and a street named after you."'
      Mort:
        - if: visited perch
          then: '"No. I didn''t really think so. But people needed it to be somebody."'
          else: '"They roost up there and they hate the light. I don''t need it drawn for me." She is looking at the desk.'
      Quoin, surveyor, doctor: '"Went up a month ago, against advice. She had been overworking. She left some sort of report."'
      nets, dark months, Chimney, glims, Mother, truth:
        - if: gate-open and not reeve-turned
          then: '"I know what they are. I know what you want. You will have to persuade me, or shame me, and I warn you that I am tired."'
          else: '"Before the nets we had two dark months a year. I lost a boy in one. He went to fetch the goat, and missed the path."'
      report, strongbox:
        - if: not report is in strongbox
          then: '"So you have it. Then you know what I know, and you may see how you sleep."'
          else:
            - check: {skill: persuade, difficulty: moderate, retry: never}
              pass: &hands-over
                - say: She looks at you for a long time, and then bends and unlocks the box. "Somebody else ought to have read it."
                - move: {report: hero}
              fail: '"Technical matters," says the Reeve, and her foot finds the strongbox.'
      rumours, cloud is alive, alive, spawn: '"Keep your voice down," says the Reeve. She does not ask what you mean.'
      Strake, Company, captain: '"We owe them for the nets, the vats and the pump. He is always so nice about it."'
      leaving, evacuation, shut:
        - if: home and not gate-open
          then: &tell-her
            - say: '"Well?" she says. "Is it coming back?"'
            - choose:
                No. The gate stays shut, and Tallow must move: {end: exodus}
                I have not finished yet: '"Then why are you here?"'
      anything else: '"Is that going to ripen any barley?"'
    actions:
      attack: {refuse: "She would probably be grateful for the lie-down, but no."}
      talk:
        - if: home and not gate-open
          then: *tell-her
          else: continue
      show report, give report, show jar:
        - if: not gate-open
          then: {refuse: '"I know," she says. "Get me the light back, and then come and be right at me."'}
        - say: You put it on the desk, and mention how well a voice carries from the quay.
        - set: {reeve-turned: true}
      persuade, threaten:
        - if: not gate-open
          then: {refuse: '"Nothing changes here, nets or anything else, until I have the light back." She might yet be asked about the report.'}
        - if: reeve-turned
          then: {refuse: "She has given the order."}
        - check: {skill: persuade, difficulty: hard, retry: never}
          pass:
            - say: You tell her about another mother, who has been sending her children down the path for twelve years.
            - set: {reeve-turned: true}
          fail: '"Eleven more years of light," she says. "Somebody may think of something." It will take proof, or Hob.'
      ability silver tongue:
        - if: gate-open
          then:
            - say: You tell her about another mother, who has been sending her children down the path for twelve years.
            - set: {reeve-turned: true}
          else:
            - if: report is in strongbox
              then: *hands-over
              else: She is already as much on your side as she can bear to be.

  tibbet:
    name: Tibbet
    aka: [chandler, shopkeeper, cath, merchant]
    pronoun: he
    in: wick-street
    attitude: neutral
    tags: [merchant, civilian]
    here: Tibbet the chandler, a stout Cath, is at his stall. You could buy from him.
    text: He has sold four candles a year for twelve years, and is trying hard not to purr.
    greeting: '"Terrible times," says Tibbet, counting.'
    wants: A little darkness, regularly. Not this much.
    topics:
      wares, candles, trade:
        - if: gate-open
          then: '"Ruined again," he says. "Lovely to see it, of course."'
          else: '"Lantern, tonic, sausage. Take the sausage if you go by the Mere. There''s things there that would sooner eat it than you."'
      dark months, nets, dark: '"We had songs for it. And when the cloud had gone up, you''d see sparks in the roof, big slow ones. Can''t think what they were."'
      Quoin, surveyor: '"Bought a jar of pickles, and tipped out the pickles. Her door''s open, if you want to look."'
      Strake, Company, lamp: '"I know lamps. That one''s got a wet bottom."'
      Reeve, Maudry: '"Had a paper from the doctor, and has not looked anyone in the eye since."'
      Mort: '"Used to come down in the dark months, and trade. Very good payers."'
      anything else: '"Don''t stock it."'
    actions:
      attack: {refuse: "There is a queue."}

  hob:
    name: Hob
    aka: [netmaster, koira, guard]
    pronoun: he
    in: gantry
    grade: veteran
    attitude: neutral
    temper: protective
    wields: boathook
    zone: catwalk
    tags: [incorruptible]
    skyless: {species: Koira, soak: 29, dash: 15, damage: 12, armour: 0}
    here:
      - if: winch-free
        then: Hob the netmaster stands well away from the winch, with his ears flat.
        else: Hob the netmaster, a grizzled Koira, stands before the winch with a boathook.
    text: Twelve years at one post. He keeps wool in his ears, and a Koira does not do that lightly.
    greeting: '"Speak up," says Hob. "I''ve wool in."'
    wants: To be ordered to stop.
    lies: He says that the wool is for the draught.
    topics:
      nets, winch, orders, job: '"Nets stay up till the Reeve says otherwise. I don''t have opinions. I have a boathook."'
      wool, ears, hum, humming, noise: '"Draught," he says. And then, "It goes up at the end. Like asking."'
      cloud, light, glims, Mother, truth:
        - if: knows
          then: '"Don''t tell me. I''ve been twelve years not being told."'
          else: '"Pushes hardest this time of year. You''d think it had somewhere to be."'
      Reeve, Maudry: '"Pack leader," he says, as if that were the whole of it.'
      Quoin, surveyor: '"Asked if she could have one speck. I didn''t see her take it."'
      anything else: '"Not my department."'
    actions:
      show jar, show report, give report, ability silver tongue:
        - if: not gate-open
          then: {refuse: 'He looks away. "Not while it''s all the light we''ve got."'}
          else: &hob-yields
            - say: Hob takes the wool out of one ear, and listens to the nets. "I'm going to check the far end," he says. "May take a while."
            - set: {winch-free: true}
      persuade, deceive:
        - if: not gate-open
          then: {refuse: '"Nets stay up till the Reeve says otherwise. And they''re holding all the light we''ve got."'}
        - if: winch-free
          then: {refuse: "He is out of your way already."}
        - check: {skill: persuade, difficulty: hard, about: [loyalty], retry: never}
          pass: *hob-yields
          fail: '"Reeve''s word," says Hob wretchedly, "or nothing."'
      sneak past:
        - if: not gate-open or hob is hostile
          then: {refuse: "There would be no point just now."}
        - check: {skill: stealth, difficulty: moderate}
          pass:
            - say: You go along the underside of the catwalk. With the wool in his ears he never hears you, and the winch is yours to turn.
            - set: {winch-free: true}
          fail:
            - say: He cannot hear you, but there is nothing wrong with his nose.
            - make: {hob: hostile}
    moves:
      - warn: Hob drops the boathook low, behind your ankles.
        do:
          - check: {skill: athletics, difficulty: moderate}
            pass: You hop it.
            fail: [You land on the catwalk with a good deal of you over the edge., {harm: light}]
        every: 4
    defeat:
      - if: gate-open
        then:
          - say: |
              Hob stands over you, panting. The wool has come out of his ears in the scuffle, and you watch him hear
              it. "Oh, go on," he says. "I'll say you won."
          - set: {winch-free: true}
        else: Hob props you against the rail, and gives you some of his tea.
      - make: {hob: neutral}

scenes:
  send-off:
    when: in quay
    start:
      - say: |
          "With the Company's compliments," says the man in the white coat, and puts a brass lamp into your hands.

          "Ready when you are," says Pim. "Fly her north. Only, the barley's got six watches left in it,
          and every long haul costs one, and so does every rest. Looking round town's free. I would."
      - move: {lamp: hero}
      - note: A long flight or a rest costs one watch, and sleep costs two. The barley dies at six, and Tallow at nine.
  strake-sails:
    when: visited chain
    start: {move: {strake-ashore: nowhere}}
  report-read:
    when: read-report
    start: {run: learn-truth}
  homecoming:
    when: in quay and strake-gone
    start:
      - set: {home: true}
      - if: gate-open
        then:
          - say: |
              The whole town is on the quay, weeping and putting on hats. The Reeve, they tell you, has your fee in
              the hall. Over their heads the last brood in the world is pouring up toward the nets.
          - move: {fee: hall}
        else: There are people on the quay, with candles. They look behind you, at the Throat. The Reeve is waiting in her hall.
  reeve-relents:
    when: reeve-turned
    start:
      - say: |
          The Reeve takes her chain off the papers and puts it on. "We shall need a rail along the goat path," she
          says. Then she opens the window, and in a voice that reaches the roof, she tells Hob to stand away from the
          winch. "You do it," she says. "I can't."
      - set: {winch-free: true}
      - reward: objective
