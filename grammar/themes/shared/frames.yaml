# The machinery that every theme shares. docs/generate.md explains parts, lines and <slots>.
# `story` is always used. A theme's part asks for one of the others with `frame: NAME`.

story:
  lines:
    settled: villain-relented or villain is defeated or villain is friendly or villain is loyal
    way-back: [<Other> is back <way>., <Other> lies <way>., You can get back to <other> <way>.]
    way-across: [<Other> is <way>., <Other> lies <way>.]
    way-detail: It is <way>.
    dealer-rumour:
      - <Dealer> has it, <dealer.at>, and won't part with it for nothing.
      - Try <dealer>, <dealer.at>, but expect to be asked a favour.
    guard-rumour:
      - <Guard> has it, <guard.at>. You'll have to fight for it, or be clever.
      - <Guard> has got hold of it, worse luck, and is <guard.at>.
    secret-rumour:
      - It was put away behind a wall. You won't see a door, but take a good look at <secret-cover> <secret-cover.at>.
      - That will be in a room that isn't on any plan. I'd start with <secret-cover> <secret-cover.at>.
    dealer-aside: That came my way, as it happens.
    guard-aside: <Guard> has it, <guard.at>.
    secret-aside: Try behind <secret-cover>, <secret-cover.at>.
    dealer-nudge: <Dealer> has it, and will trade.
    guard-nudge: <Guard> has it. Ask <patron> about <guard>.
    secret-nudge: Something <secret-cover.at> is not as solid as it looks.
    dealer-answer: Search <want-nook> <want.at>. Take <want> to <dealer>, <dealer.at>, and hand it over.
    guard-answer: Search <sop-nook> <sop.at>, and give <sop> to <guard>, <guard.at>. Or attack.
    secret-answer: Search <secret-cover> <secret-cover.at>, and go through to <secret-room> with a light.
  adventure:
    format: 1
    title: <title> (No. <seed>)
    author: Tenfold
    start: <start>
    intro: <intro>
    flags: {bargain-struck: false, villain-relented: false, read-letter: false}
    rooms:
      lair: {}
      secret-room: {dark: true}
    things:
      lamp: {is: [light]}
      tonic:
        is: [edible]
        actions:
          drink, eat, use: [<tonic-taken>, {heal: heavy}, {move: {tonic: nowhere}}]
      gate: {is: [door, locked], key: gate-key}
      gate-key: {}
      lair-door: {is: [door, locked]}
      lair-key: {}
      want: {}
      sop: {}
      token: {}
      letter:
        after:
          examine:
            - if: not read-letter
              then: [{set: {read-letter: true}}, {note: <letter-note>}]
      secret-cover:
        is: [scenery]
        here:
          - if: secret-door is not hidden
            then: Behind <secret-cover>, <secret-door.side>, is <secret-door>.
        actions:
          search, move, push, pull, knock, look behind:
            - if: secret-door is hidden
              then: [<secret-found>, {reveal: secret-door}, {reward: discovery}]
              else: You have found all that there is to find.
      secret-door: {is: [door, closed, hidden]}
      treasure: {price: 60}
      snare:
        is: [scenery]
        trap: {"on": take treasure, spring: [<snare-sprung>, {harm: light}]}
      weapon: {}
      takings: {tags: [cash], price: 25}
      bribe:
        actions:
          take:
            - if: <settled> or villain is hostile
              then: continue
              else:
                - choose:
                    Accept the offer, and end the story: {end: bought}
                    Think better of it: You draw back your hand.
    people:
      patron:
        grade: minion
        attitude: friendly
        tags: [civilian, essential]
        topics:
          <villain.name>: <patron-on-villain>
          <prize.name>: <patron-on-prize>
          <gate.name>, <gate-key.name>: “<Gate> is <gate.at>, and you'll need <gate-key>. <gate-key.rumour>”
          <dealer.name>: “<dealer-gossip> You'll find <dealer> <dealer.at>. From here that's <dealer.way>.”
          <guard.name>: “<guard-gossip>”
          danger, <pest.name>: “<pest-gossip>”
          wounds, healing, help: [<patron-heals>, {heal: heavy}]
          anything else: <patron-shrugs>
        actions:
          attack: {refuse: <Patron> is the one person here who is glad to see you.}
      dealer:
        grade: minion
        attitude: neutral
        tags: [civilian, essential]
        topics:
          bargain, trade, price, favour, <want.name>, <dealer.holds-name>:
            - if: bargain-struck
              then: <dealer-content>
              else: <dealer-asks>
          <villain.name>: “<dealer-on-villain>”
          <lair-door.name>: “<Lair-door> is <lair-door.at>. <lair-door-gossip> <lair-key.aside>”
          <guard.name>: “<guard-gossip>”
          danger, <prowler.name>: “<prowler-gossip>”
          anything else: <dealer-shrugs>
        actions:
          give want:
            - <dealer-thanks>
            - move: {want: nowhere, <dealer.holds-id>: hero}
            - set: {bargain-struck: true}
            - make: {dealer: friendly}
          show want: <Dealer> cannot look at anything else. You have only to hand it over.
          attack: {refuse: "<Dealer> is no threat to you, and would much rather trade."}
      guard:
        attitude: wary
        temper: cautious
        tags: [stationary]
        actions:
          give sop, show sop, throw sop, use sop:
            - if: guard is defeated or not <guard.holds-id> is in guard
              then: {refuse: It is too late for that.}
            - <guard-yields>
            - move: {sop: nowhere, <guard.holds-id>: hero}
            - make: {guard: friendly}
            - reward: objective
      pest: {attitude: hostile, temper: reckless, tags: [stationary]}
      prowler: {attitude: hostile, temper: reckless, tags: [stationary]}
      villain:
        attitude: wary
        temper: reckless
        tags: [stationary, incorruptible]
        here:
          - if: villain-relented
            then: <villain-after>
            else: <villain-before>
        topics:
          reasons, why, <prize.name>:
            - if: not villain-relented
              then: <villain-motive>
          offer, <bribe.name>:
            - if: not villain-relented
              then: <villain-offer>
          anything else:
            - if: villain-relented
              then: <villain-after>
              else: <villain-rebuff>
        actions:
          show token, give token, use token:
            - if: villain-relented or villain is defeated
              then: {refuse: It has nothing more to tell anyone.}
            - <villain-relents>
            - move: {token: nowhere}
            - set: {villain-relented: true}
            - make: {villain: friendly}
          persuade, deceive, threaten:
            - if: <settled>
              then: {refuse: There is no need.}
            - <villain-rebuff>
        moves:
          - warn: <villain-warns>
            do:
              - check: {skill: athletics, difficulty: moderate}
                pass: <villain-misses>
                fail: [<villain-hits>, {harm: light}]
            every: 5
    scenes:
      haggling:
        when: in <dealer.room-id> and <dealer.holds-id> is in dealer and hero is not hidden
        start: <dealer-asks>
      guard-beaten:
        when: guard is defeated and <guard.holds-id> is in guard
        start:
          - You relieve <guard> of <guard.holds>.
          - move: {<guard.holds-id>: hero}
          - reward: objective
      parley:
        when: in lair and hero is not hidden and villain is wary
        start: [<villain-motive>, <villain-offer>]
    quests:
      errand: {text: <errand>, done: <errand-done>, reward: adventure}
      way-in: {text: Get past <gate>., when: visited <gate.room-id>, done: gate is not locked, reward: objective}
      bargain:
        text: Find <want> for <dealer>, who will give <dealer.holds> for it.
        when: visited <dealer.room-id>
        done: bargain-struck
        reward: objective
      another-way:
        text: Show <token> to <villain>.
        when: read-letter or has token
        done: villain-relented
        failed: villain is defeated
        reward: objective
    hints:
      - when: gate is locked and not has gate-key
        say:
          - Ask <patron> about <gate>.
          - You need <gate-key>. <gate-key.nudge>
          - <gate-key.answer>
      - when: gate is locked
        say: [You have <gate-key>., "Take it to <gate>, <gate.at>, and go through."]
      - when: lair-door is locked and not has lair-key
        say:
          - <Dealer> knows something about <lair-door>.
          - You need <lair-key>. <lair-key.nudge>
          - <lair-key.answer>
      - when: lair-door is locked
        say: [You have what you need in <lair-key>., <lair-door-answer>]
      - when: not (<settled>) and not has token
        say:
          - You can fight <villain>, but you need not. Read <letter>, which was left <letter.at>.
          - You need <token>. <token.nudge>
          - <token.answer>
      - when: not (<settled>)
        say: [<Token> will mean more to <villain> than it does to you., Show <token> to <villain>.]
      - say: [<errand>, <errand-answer>]
    endings:
      mercy:
        when: <errand-done> and villain-relented and villain is not defeated
        win: true
        text: [{say: <won>}, {say: <won-kindly>}]
      victory:
        when: <errand-done>
        win: true
        text: [{say: <won>}, {if: villain is defeated, then: <won-by-force>}]
      bought: {text: <sold>}

# Two kinds of lock for the villain's door.

by-key:
  lines:
    lair-door-gossip: Nothing opens it but <lair-key>.
    lair-door-answer: Take it to <lair-door>, <lair-door.at>, and go through.
  route: {lair-door: [unlock <lair-door.name>]}
  adventure:
    things:
      lair-door: {key: lair-key}

by-word:
  lines:
    lair-door-gossip: It opens to a word, and the word is on <lair-key>.
    lair-door-answer: Stand before <lair-door>, <lair-door.at>, and say <word>.
  route: {lair-door: [read <lair-key.name>, say <word>]}
  adventure:
    things:
      lair-door:
        hears:
          <word>:
            - if: lair-door is locked
              then: [<lair-door-opens>, {make: {lair-door: open}}]
              else: It heard you the first time.

# Three kinds of goal.

fetch:
  lines:
    errand-done: has prize and in <start>
    errand-answer: Take <prize> from <lair>, and carry it back to <patron>.
  route: {lair: [take <prize.name>], home: []}
  adventure:
    things:
      prize:
        actions:
          take:
            - if: <settled> or not prize is in lair
              then: continue
              else: {refuse: <villain-bars>}

rescue:
  lines:
    errand-done: prize-freed and in <start>
    errand-answer: Untie <prize>, in <lair>, and then go back to <patron>.
  route: {lair: [untie <prize.name>], home: []}
  adventure:
    flags: {prize-freed: false}
    people:
      prize:
        grade: minion
        attitude: friendly
        tags: [civilian, essential]
        here: <prize-held>
        topics:
          anything else: <prize-says>
        actions:
          untie, cut, take, pull, wake: <release>
          attack: {refuse: That is not what you were asked to do.}
    things:
      bonds:
        in: lair
        is: [scenery]
        actions:
          untie, cut, take, pull, break, open: <release>
  scripts:
    release:
      - if: not (<settled>)
        then: {refuse: <villain-bars>}
      - <prize-released>
      - set: {prize-freed: true}
      - A moment later there is only the sound of running feet, making for the way out. You had better follow.
      - move: {prize: <start>, bonds: nowhere}

stop:
  lines:
    errand-done: prize-stopped
    errand-answer: Go to <lair> and <deed> <prize>.
  route: {lair: [<deed> <prize.name>]}
  adventure:
    flags: {prize-stopped: false}
    things:
      prize:
        is: [scenery]
        actions:
          <deeds>:
            - if: <settled>
              then: {set: {prize-stopped: true}}
              else: {refuse: <villain-bars>}

# A race against time, from the moment that the gate opens.

deadline:
  adventure:
    clocks:
      time-left:
        name: <deadline>
        size: 4
        every: 40
        when: gate is not locked
        at: {1: <time-passes>, 3: <time-short>, 4: {end: too-late}}
    scenes:
      hurry: {when: gate is not locked, start: <time-starts>}
    endings:
      too-late: {text: <time-up>}

# Someone lost, who will come along and fight.

stray:
  adventure:
    flags: {stray-joined: false}
    people:
      stray:
        grade: minion
        attitude: friendly
        temper: protective
        here:
          - if: not stray-joined
            then: <stray-waits>
            else: <Stray> keeps close to you.
        topics:
          <villain.name>, <token.name>: “If anything would get through to <villain>, it's <token>. <token.rumour>”
          <lair-door.name>, <lair-key.name>: “<lair-door-gossip> <lair-key.rumour>”
          danger, <prowler.name>: “<prowler-gossip>”
          anything else: <stray-shrugs>
        actions:
          talk:
            - if: not stray-joined and stray is friendly
              then: [<stray-joins>, {set: {stray-joined: true}}, {make: {stray: following}}]
              else: continue
    quests:
      stray-home:
        text: Bring <stray> out to <patron>.
        when: stray-joined
        done: stray is in <start>
        failed: stray is dead
        reward: objective
    endings:
      mercy: {text: [{if: stray-joined and stray is not dead, then: <stray-saved>}]}
      victory: {text: [{if: stray-joined and stray is not dead, then: <stray-saved>}]}
