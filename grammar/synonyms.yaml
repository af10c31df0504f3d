# Rarer ways to say the verbs of verbs/. They are read only when no everyday pattern makes sense of
# a command, so an ability or an adventure's own verb always comes first.

go:
  - hurry|rush|dash|sprint|jog|march|stroll|wander|saunter|amble|trudge|hike|limp|venture|journey|advance|return back? to? DIR
  - sneak|creep|tiptoe|slip|scramble|clamber|jump|hop|leap|come|turn|face|follow|escape|retreat|set_off|carry_on back? to? DIR
  - go|walk|head|run|crawl|climb|continue|carry_on further|farther|on|due|off|towards|toward|straight DIR
  - take|use|try|follow the? DIR exit|path|road|way|passage|stairs
  - make my way back? to? DIR
  - back|further DIR
go back: [come|double|hurry back, "retrace my? steps", backtrack, "go|return back? to? where i was"]
go on:
  - go|walk|run|proceed|head|move to? the? straight? ahead|forward|forwards|onward|onwards|on
  - keep going|walking|moving
  - ahead|onwards|forwards|advance|proceed|wander|roam
go sideways:
  - go|walk|run|proceed|turn|head to the? left|right|around|somewhere
  - go|walk|get away
  - take the? left|right
go to:
  - hurry|rush|dash|sprint|march|stroll|wander|sneak|creep|crawl|proceed|get|come|step|journey|back|climb to|toward|towards|back_to|over_to|up_to|down_to X
  - walk|run|reach|revisit|head_for|make_for|take_me_to|go_near|stand_next_to|get_close_to|get_closer_to|go_see X
find: [track|track_down|hunt|fetch|look_around_for|seek_out X]
follow: [tail|trail|stalk|run_after|go_with X]
enter:
  - go|walk|run|get|climb|step|come in_to|inside_of X
  - sneak|creep|slip|duck|venture|wander|hop|leap|dive|clamber|come|exit|leave|escape|barge|burst in|into|inside|through|via|by|out X
  - traverse|ford X
  - take|follow|use|climb X to? DIR
exit: [disembark|depart|get_down_from|out_of, out of X, depart|vacate|abandon X, get|climb|go|jump out_of_here|out_of]
flee: [bolt|scram|scarper|leg_it|get_away, "run|flee|escape|get away? from X"]
sneak past: [walk|run|push|slide|crawl|rush|dash|duck past|around|round X, bypass|evade|avoid|pass X, "sneak|creep up? behind X", sneak|creep up on X]
climb: [up X, scramble|shimmy|swarm|crawl|get|hoist_myself|pull_myself up|over X, go|climb on_top_of|on_to|up_onto|onto|on X]
climb down: [down X, scramble|shimmy|crawl|get|abseil|rappel|lower_myself down X]
jump: [skip|bounce|spring|bound, jump off, jump for joy, step over X]
sit: [take|have a seat, perch|squat|crouch on|by|beside X]
stand: [rise|arise, get to my feet, balance on X]
wait:
  - linger|loiter|pause|idle|stay|stay_put|hold_on|hang_on|hang_around|stand_still|stand_by|bide_my_time|skip_turn|pass_time|kill_time
  - wait for|until|till|a|one|two|five|ten|1|2|3|5|10 TEXT
look:
  - what is|'s around|there
  - whats here
  - what do|can i see
  - where are we
  - survey|scan|observe|see|view|describe|lookaround|ls
  - take|have a look around?
  - glance|peer|gaze|stare around|about
  - search|check here|there
  - who is|'s here|there
  - is anyone|anybody here|there
  - get my bearings
look toward:
  - gaze|stare|glance|peek|see|check|search to|toward|towards? DIR
  - look toward|towards DIR
  - what is|'s|lies to? DIR
examine:
  - exam|ex|exa|lookat|scrutinise|scrutinize|survey|scan|regard|eye|admire|appraise|assess|evaluate|analyse|analyze|identify|consider|behold|notice|size_up|check_out|check_on|look_over|whats|whos XS
  - gaze|squint|gawk|gape|peek|glimpse at|upon|into X
  - take|have|get a? closer|close|good|better|quick? look|peek at X
  - look closer|more at X
  - tell me more? about X
  - what does|do X look like
  - what about X
  - is|are there X
  - do i see X
  - how hurt|wounded|injured|healthy|strong|tough? is|are X
where:
  - wheres X
  - where did i leave|put|drop|see X
  - where can i find X
  - where was|were X
  - where did X go
  - which way is|to X
read:
  - peruse|skim|browse|decipher|translate|learn|memorise|memorize X
  - leaf|flip|thumb|page|skim|read through X
  - what does|do X say
consult:
  - read|look|l about|up TEXT
  - look|l TEXT up
  - find|search_for|look_for|l_for|read TEXT in|on X
  - open X to|at TEXT
  - turn to TEXT in X
  - turn to page TEXT
  - consult about TEXT
look in: [see|check what is|'s in|inside X, check|see|glance in|inside|into X, whats in|inside X]
look under:
  - tip|tilt|upend|overturn|heft|hoist|lift_up|turn_over|flip_over|flip X
  - turn|flip|tip X over
  - lift X up
  - what is|'s under|beneath X
look behind: [what is|'s behind X]
search:
  - ransack|comb|scour|probe|plunder|pillage|scavenge|forage|sift|root|rifle|dig|poke|fish|go|pick|sort through|around_in|among X
  - ransack|comb|scour|probe|plunder|pillage|scavenge|pat_down|strip X
  - search|check|examine|inspect|scan|scour X for TEXT
  - explore|investigate|rummage|forage|scavenge|snoop|loot|poke_around|feel_around|grope_around|search_around|snoop_around
  - look|search|check|hunt around? for a|an|any|some? hidden|secret? clue|clues|anything|something|traps|trap|treasure|loot|secrets|doors|passages|items|things|tracks|footprints useful?
inventory:
  - check|show|open|list|view|see|search|empty|get|look_in|look_at|x my? inventory|inv|pockets|pocket|bag|backpack|pack|items|stuff|things|gear|equipment|belongings|possessions|money
  - what am i holding|wearing
  - what have i got
  - what items|things|stuff do|am i have|carrying
  - what is|'s in my inventory|pockets|bag|pack
  - how much money|gold do i have
  - i|inv|inventory tall|wide|hybrid|split
  - invent|gear|equipment|belongings|possessions|pockets|bag|backpack|money|gold|carry_inventory|hold_inventory
exits:
  - list|show|check|find|look_for the|an|a? exits|exit|directions|way_out
  - where do|should|could i go
  - which way can|do|should? i? go?
  - what are the exits
  - is|are there a|an|any|another exit|exits|way_out|way_on
  - directions|ways
listen:
  - hear|hark|eavesdrop
  - eavesdrop|listen_in on|at X
  - listen for TEXT
  - put|press my? ear to|against|on X
  - what do|can i hear
smell: ["inhale|whiff|snuffle X?", "take a sniff|whiff of? X", smell|sniff the air, what do|can i smell]
touch:
  - finger|handle|caress|fondle|nuzzle|palpate|brush_against X
  - run my? hand|hands|finger|fingers over|along|across|through X
  - put|place|lay|dip|stick my? hand|hands|finger|toe|foot on|in|into X
taste: [savour|savor|relish|sample X]
take:
  - acquire|obtain|seize|nab|pocket|retrieve|recover|claim|procure|swipe|nick|pinch|borrow|keep|bring|grasp|grip|clutch|pluck|harvest|scoop|scoop_up|pickup|unhook|extract|salvage|snag|take_out|get_out|pull_out|fish_out|reach_for|take_hold_of|help_myself_to|loot XS
  - acquire|gather|carry|hold|collect|retrieve|extract|lift|pluck|unhook|draw|fish|tear|rip|yank|loot XS from|off|off_of|out_of FROM
  - put|stuff|stow|slip XS in|into my|the? pocket|pockets|inventory|bag|pack|backpack
  - take|get|pull|fish XS out|back|along|down
drop:
  - put|lay|dump|ditch|abandon|relinquish|release|lose|set_aside|put_aside|put_back|leave_behind|get_rid_of|dispose_of|toss_away|throw_down|toss_down|throw_d|toss_d|throw_out XS
  - throw|toss|cast XS away|down|aside
  - put|set|leave XS back|aside|behind
  - let XS go|fall
put in:
  - discard|lay|tuck|shove|cram|jam|wedge|store|deposit|load|dip|dunk|lower|stick|slot|slide|return|install|plant|submerge|immerse|post XS in|into|inside|in_to|down|through Y
  - place|insert XS in Y
put on:
  - discard|stack|balance|perch|prop|drape|mount|stand|stick|leave|return|replace|install|hang_up XS on|onto|upon|over|in Y
open:
  - unseal|unlatch|unzip|unbar|unfold|unroll|uncork|unstopper|crack_open|try X
  - push|pull|swing|slide|throw|lift|get X open
  - push|pull|swing|slide|throw open X
  - lift|raise|open the? lid of|on X
close: [slam|seal|latch|zip|cork|cover_up|close_up|shut_up X, push|pull|slam|swing X shut|closed]
unlock: [uncover|unwrap X with Y, try|turn|insert|put|fit Y in|on|into X]
lock: [bar|secure|padlock|lock_up X]
pick lock:
  - pick|jimmy|crack X
  - pick the? lock with|using Y
  - pick the? lock on|of X with|using Y
  - picklock|lockpick
wear: [dress_in|slip_on|pull_on|try_on|strap_on|change_into|equip|shoulder X, slip|pull|try|strap X on]
take off: [shed|undress|disrobe|unequip|slip_off|pull_off|kick_off|peel_off X, slip|pull|kick|peel X off]
light: [strike X on|against Y, spark|rekindle|fire_up X]
extinguish: [quench|smother|dim|unlight|stamp_out|turn_out|turn_down X, stamp|turn X out]
switch on: [rotate|screw|twist|power on X, rotate|screw|twist|power X on, enable|boot|start_up|power_up X]
switch off: [rotate|screw|twist|power|close off X, rotate|screw|twist|power X off, disable|shut_down|power_down X]
eat: [ingest|gobble|scoff|wolf|feast_on|dine_on|snack_on X, take|have a bite of|from X]
drink: [imbibe|gulp|slurp|guzzle|chug|drain|lap X, take|have a drink|sip|swig of|from X]
throw:
  - lob|chuck|pitch|heave|sling|skim|skip X
  - lob|chuck|pitch|heave|sling|skim X at|to|in|into|over|across Y
  - throw|toss|hurl|fling|lob X to? DIR
  - throw|toss Y X
  - drop|discard X at|against Y
use:
  - utilise|utilize|employ|interact_with|interact|engage|trigger X
  - combine|mix|join|try X with|on|and Y
  - use X against|at|for Y
push:
  - depress|click|ram|butt|bump|barge|jostle|elbow|budge|clear|topple|knock_over|push_over X
  - knock|push X over|aside|away
  - give X a good|hard? push|shove|nudge
pull: ["tow|heave|jerk|wrench|tweak|draw on|at? X"]
move: [reposition|relocate|rearrange|displace|dislodge|roll|part X, move|push|pull X from|away_from Y]
turn: [swivel|revolve|screw|unscrew|tighten|wind_up X]
shake: ["give X a good|hard? swing|shake|rattle", wiggle|waggle|jostle|wobble|rock|jog|agitate|flap|flourish|brandish X]
ring: [gong|clang|peal|bong|strum|honk|toot|blow_into|blow_on X, make X ring|sound]
knock: [pound|hammer|thump|tap|drum on|at X]
break:
  - crack|ruin|demolish|crush|snap|splinter|dismantle|sink|scuttle|vandalise|vandalize|sabotage|damage|bust|batter|hammer|pound|breach|shoulder|wrench open|down|up|apart|through? X
  - break|smash|bust|hack|force_my_way through|into X
  - break|smash|bash|knock|punch|kick|make a? hole in|through X
  - knock|tear|batter|ram down X
  - knock|tear|batter|ram X down
cut:
  - prune|trim|snip|carve|hack|saw|shred|slit|shear|split|cleave|hew|fell|pierce|puncture off|up|down|through|open? X
burn:
  - torch|incinerate|scorch|singe|char|burn_down X
  - light X on_fire
  - set light to X
  - burn|ignite|set_fire_to X from Y
tie:
  - lash|knot|strap|buckle|secure|tether|moor|hitch|clip|chain|loop|wrap|hang X to|on|onto|around|round Y
  - buckle|knot|tether|moor|connect|bind|hang|reattach|install|replace X
untie:
  - unbind|unbuckle|disconnect|unknot|unchain|unshackle|ungag|liberate|rescue|undo|set_free|cut_loose|cut_free X
  - set|cut|let X free|loose
  - unbuckle|disconnect|free|release X from Y
fill: [top_up|refuel|replenish X]
pour: [decant|tip|splash|drip|dribble|dump X on|onto|in|into|over Y, pour X from FROM on|onto|in|into Y]
clean: [shine|sweep|mop|rinse|buff|scour|scrape|dry|sponge|soap|launder|tidy|groom|comb X]
fix: [patch|restore|rebuild|reassemble|darn|sew|stitch|glue|oil|grease|sharpen|straighten|right X]
dig: ["excavate|shovel|burrow|tunnel|unearth|exhume in|into|under|through? X", dig a hole]
attack:
  - murder|slap|thump|smack|whack|wallop|beat|beat_up|club|clobber|bludgeon|bonk|assault|maul|strangle|choke|throttle|tackle|wrestle|grapple|headbutt|knife|behead|decapitate|execute|assassinate|smite|hurt|harm|injure|wound|torture|defeat|subdue|knock_out|ambush|charge|rush|duel|battle|k|lunge_at|lash_out_at|hack_at|stab_at|strike_at|charge_at|pounce_on X
  - knock|take X out|unconscious
  - fire|thrust|shoot|aim Y at X
  - fight|hit|strike back
  - fight with|against X
  - start|pick a fight with X
talk:
  - converse|gossip|natter|communicate|parley|negotiate|interact with|to X
  - address|interview|interrogate|quiz|confront|hallo|howdy|meet|call_to|shout_to|introduce_myself_to X
  - hallo|howdy|greetings|good_morning|good_evening|good_day|hello_there|speak|chat|ask|introduce_myself|excuse_me
  - say hallo|hey
  - start a conversation with X
ask:
  - a|interrogate|quiz|query|consult|press|grill|confront X about|for|on|regarding TEXT
  - a|enquire|inquire|chat|speak about|for|after TEXT
  - ask|a what|who|where|when|why|how|if|whether|is|are|do|does|did|can|could|has|have|were|would|should TEXT
  - a X what|who|where|when|why|how|if|whether TEXT
  - discuss TEXT with X
  - discuss|request TEXT
  - request|demand TEXT from X
tell:
  - t|remind|notify|advise|alert X about|of|that TEXT
  - tell about TEXT
  - mention|explain|report|describe|confess TEXT to X
  - mention TEXT
say:
  - chant|recite|utter|speak|mutter|mumble|murmur|declare|announce|exclaim|state|respond TEXT
  - speak|recite|mutter|murmur TEXT to X
give:
  - proffer|donate|lend|loan|deliver|bring|gift|grant|toss|take|surrender XS to Y
  - proffer|lend|gift|pass|bring Y X
  - share X with Y
  - hand_over|proffer X
  - lure|tempt|distract|bait Y with X
show:
  - reveal|flash|read|hold_up|hold_out X to|at|for Y
  - display|present|read Y X
  - confront Y with X
  - display|present X
buy: [trade|barter|haggle, what is|'s for sale, what do you sell, what do you have for sale, what have you got for sale, what are you selling, pay for X, order|rent|hire X]
persuade:
  - coax|cajole|urge|implore|entreat|sway|bargain_with|haggle_with|appeal_to|sweet_talk|win_over X
  - talk X into|out_of TEXT
  - talk X down|round
bribe: ["offer|give|pay|slip X some|a? money|gold|coins|cash|credits|bribe", "offer some|a? money|gold|coins|cash|credits|bribe to X"]
deceive: [con|dupe|mislead|hoodwink|swindle|bamboozle X, con|dupe|mislead X about|that|into TEXT, tell X a lie]
threaten: [bully|browbeat|blackmail|coerce|terrify|cow|scare_off|scare_away|stare_down X, scare|frighten X off|away]
wake: [awake|waken|revive X, "wake|awake|awaken up?", pinch me]
hug: [cuddle|snuggle|smooch|love|cradle X, give X a hug|kiss]
shout: ["bellow|roar|howl|shriek|screech|cry_out|call_for|halloo|yodel TEXT?", "make a|some? noise"]
sing: ["croon|warble|serenade|carol TEXT?"]
dance: [jive|twirl|spin|waltz|jig|caper|pirouette|shake|boogie]
pray: [worship, worship|venerate X, say a prayer]

sheet:
  - check|show|view|see|open|look_at|x my? character? sheet|stats|status|health|score|level|hp|xp
  - hp|xp|level|char|diagnose|full|full_score|fullscore|hit_points|experience
  - what|who am|is i
  - how am i doing|feeling?
  - how much|many health|hp|hits|life|xp do i have left?
  - what is|are|'s my stats|health|status|score|level|class|name
  - am i hurt|injured|ok|okay
abilities:
  - check|show|view|see|list my? abilities|skills|spells|powers|actions|moves
  - what are my abilities|skills|spells|powers
journal:
  - check|show|view|see|open|read|look_at|x my? journal|notes|quests|quest|goals|objectives|quest_log
  - objectives|objective|quest|goal|tasks|todo|mission|quest_log
  - what is|'s the|my? goal|point|idea|purpose|quest|objective|mission TEXT?
  - whats the|my? goal|point|idea|purpose|quest|objective|mission TEXT?
  - what next|now
  - what do|should i do|try next|now?
  - what am i meant|supposed to do|be_doing next|now?
help:
  - assist|assistance|info|verbs|menu|tutorial|help_me|how_to_play|intro|introduction
  - show|view|list|need the|some? help|commands|instructions|verbs|intro|introduction
  - show|view? brief|sample intro|introduction|transcript?
  - how do i play
  - i'm|im|am lost|confused
map: ["check|show|view|see|open|draw|read|look_at|x me? the|my|a? map", where have i been]
recap:
  - summary|summarise|summarize|history|remind_me
  - what have i done so_far?
  - what happened so far
  - the story so far
battle: [who am i fighting, "show|check the? battle|fight|positions|enemies", enemies|foes]
about: [ver|banner|verify|author|licence|license]
transcript: [unscript|export, "export|write the? transcript TEXT?"]
settings: [options|preferences|config|notify, notify on|off]
brief: [short|superbrief|terse]
verbose: [long|wordy|superverbose|normal]
undo: [take that back, undo that|it|last|last_move|move|turn]
restart: [start|begin|play again, "restart|reset the? game", reset]
quit: ["quit|exit|end|leave|close|stop the? game", stop playing]
again: [do it|that again, repeat it|that, once more, one more time, same again, redo|retry]
