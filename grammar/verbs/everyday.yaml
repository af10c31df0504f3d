# The verb lexicon. Each entry is one action, under the name that adventures use for it.
#
#   say      its patterns; tenfold/lexicon.py explains the notation
#   kin      other actions whose scripts it also runs, when it has none of its own
#   effort   free, handle, move, speak, wait or act (the default): what it takes out of a turn
#   holds    X or Y: which noun must be in hand first
#   meta     it is about the game, not the world, so no adventure can script it
#
# A verb with no code in tenfold/world/verbs gives `reply`, or `person` when X is one, or `alone`
# when there is no X.

# Getting about
go:
  effort: move
  say:
    - DIR
    - go|walk|run|head|move|travel|proceed|crawl|step|continue|leave|exit|climb|get|flee back? to? DIR
go back:
  effort: move
  say: ["go|head|walk|turn? back", return, go back the way i came]
go to:
  effort: move
  say: [go|walk|run|head|move|return to|toward|towards|back_to|over_to X, goto|approach X]
enter:
  effort: move
  say:
    - enter|cross|board X?
    - go|walk|run|step|get|climb|crawl|jump|pass|squeeze|move in|into|inside|through|thru|across|out X
exit:
  effort: move
  say: ["exit|leave X?", get|climb|go|step|jump out_of|off|off_of|down_from X, get off]
flee:
  effort: move
  say: [flee|escape|run_away|run|run_for_it]
sneak past:
  say: ["sneak|slip|creep|tiptoe|squeeze|get|go|dodge|edge past|by|around|round X"]
  reply: "Getting past {what} is a matter of choosing a direction."
  person: "To get past {what}, choose a direction. It helps to be hidden."
climb:
  kin: [enter]
  say: ["climb|scale|ascend|clamber|mount up|over|on|onto|up_on? X", go|walk|shin up X, climb]
  reply: "You find no way up {what}."
  person: "{what} would not stand for it."
  alone: Name the thing to climb, or a direction.
climb down:
  say: [climb|go|walk|slide|clamber down X, descend X]
  reply: "{what} {what:offer} no way down."
jump:
  say: [jump|hop|leap, "jump|hop|leap|vault over|across|on|onto|off? X"]
  reply: "Jumping gets you nowhere with {what}."
  alone: You jump, and come down where you were.
swim:
  say: ["swim|bathe|wade|dive", "swim|bathe|wade|dive in|into|across|through? X"]
  reply: "You think better of swimming there."
  alone: There is no good place here for a swim.
sit:
  say: ["sit|lie|kneel down?", "sit|lie|kneel down? on|in|at X"]
  reply: "You settle by {what} for a moment, then get up again."
  person: "{what} would not stand for it."
  alone: You take the weight off your feet for a moment.
stand:
  say: ["stand up?", get up, stand|step on|onto X, get on|onto X]
  reply: "You would see nothing new from on top of {what}."
  person: "{what} would not stand for it."
  alone: You are on your feet.
wait:
  effort: wait
  say: [wait|z|pass|end_turn|do_nothing]

# Looking
look:
  effort: free
  say: ["look|l around|about|here?", where am i]
look toward:
  effort: free
  say: ["look|l|peer|x|examine to? DIR"]
examine:
  effort: free
  say:
    - examine|x|inspect|check|study|describe|view|watch|observe|see XS
    - look|l|peer|stare|glance at? XS
    - what|who is|are|'s X
read:
  effort: free
  say: [read X]
look in:
  effort: free
  kin: [search]
  say: [look|l|peer|peek in|inside|into|on X]
look through:
  kin: [look in]
  effort: free
  say: [look|l|peer|peek through|thru|out|out_of|down|up|over X]
look under:
  say: [look|l|search|check|peek|feel|reach under|beneath|underneath|below X, lift|raise X]
  reply: "You find nothing under {what}."
  person: "{what} would object."
look behind:
  kin: [look under]
  say: [look|l|search|check|peek|feel|reach behind X]
  reply: "You find nothing behind {what}."
search:
  kin: [look in]
  say: ["search|rummage|frisk|loot|rifle|explore|investigate in|through|inside? X", search, feel|reach in|into X]
inventory:
  effort: free
  say: [inventory|i|inv|items, take|check|show inventory, what am i carrying, what do i have]
exits:
  effort: free
  say: ["list? exits", where can i go]
listen:
  say: [listen, "listen|hear to|at? X"]
  reply: "{what} {what:make} no sound worth hearing."
  alone: You hold still and listen, and learn nothing new.
smell:
  say: ["smell|sniff X?"]
  reply: "{what} {what:smell} much as you would expect."
  alone: You smell nothing unexpected.
touch:
  say: [touch|feel|stroke|pat|pet|poke|prod|tap X]
  reply: "{what} {what:feel} much as {what.they} {what:look}."
  person: "{what} {what:draw} back a little."
taste:
  say: [taste|lick X]
  reply: "You decide that you can do without knowing how {what} {what:taste}."

# Handling
take:
  effort: handle
  say:
    - take|get|grab|carry|hold|collect|gather|snatch|fetch|steal|pick|pick_up|t XS
    - pick XS up
    - take|get|grab|remove|snatch|fetch|steal|pull|pick|pick_up XS from|off|out_of|off_of|in|on FROM
drop:
  effort: handle
  say: [drop|discard|put_down|set_down|lay_down|let_go_of|throw_away|leave XS, put|set|lay XS down]
put in:
  effort: handle
  holds: X
  say: [put|place|insert|drop|stuff|stash|stow|set|slip|hide|pack XS in|into|inside|in_to|inside_of Y]
put on:
  effort: handle
  holds: X
  say: [put|place|set|lay|drop|hang|rest XS on|onto|upon|on_to|on_top_of|down_on Y]
open:
  effort: handle
  say: [open|open_up|unwrap|uncover|o XS]
close:
  effort: handle
  say: [close|shut XS]
unlock:
  effort: handle
  holds: Y
  say: [unlock|unbolt X, unlock|open X with|using Y]
lock:
  effort: handle
  holds: Y
  say: [lock|bolt X, lock X with|using Y]
pick lock:
  say: ["pick|jimmy the? lock on|of X", pick X 's? lock, lockpick X, "pick X with Y", pick the? lock]
  reply: "{what} {what:give} you nothing to work on."
  alone: Name the thing whose lock you want to pick.
wear:
  effort: handle
  holds: X
  say: [wear|don|put_on XS, put XS on]
take off:
  effort: handle
  say: [take_off|remove|doff XS, take XS off]
light:
  effort: handle
  kin: [switch on, burn]
  say: [light|kindle|relight X, light X with|from Y]
extinguish:
  effort: handle
  kin: [switch off]
  say: [extinguish|douse|snuff|put_out|blow_out|snuff_out X, put|blow|snuff X out]
switch on:
  effort: handle
  kin: [light]
  say: [turn|switch|flip on X, turn|switch|flip X on, activate|start X]
switch off:
  effort: handle
  kin: [extinguish]
  say: [turn|switch|flip|shut off X, turn|switch|flip|shut X off, deactivate|stop X]
eat:
  holds: X
  say: [eat|consume|devour|swallow|bite|chew|munch X]
drink:
  say: ["drink|sip|quaff|swig from? X"]
  reply: "You think better of drinking {what}."
throw:
  holds: X
  say: [throw|toss|hurl|fling X, throw|toss|hurl|fling X at|to|in|into|on|onto|over|through|down Y]
use:
  say: [use|operate|work|apply X, use|apply X on|with|in|to Y]
push:
  kin: [move]
  say: ["push|press|shove|nudge on? X"]
  reply: "You push {what}, to no effect."
  person: "{what} {what:stand} {what.their} ground."
pull:
  kin: [move]
  say: ["pull|tug|drag|yank|haul on|at? X"]
  reply: "You pull at {what}, to no effect."
  person: "{what} {what:shake} you off."
move:
  kin: [push, pull, look under]
  say: [move|shift|slide X]
  reply: "Moving {what} would get you nothing."
  person: "{what} {what:stand} {what.their} ground."
turn:
  say: [turn|rotate|twist|spin|wind|crank X, turn|rotate|twist|wind|crank X with Y]
  reply: "Turning {what} does nothing."
shake:
  say: [shake|rattle|jiggle|wave|swing X]
  reply: "You give {what} a shake. Nothing comes of it."
ring:
  say: [ring|toll|sound|chime|play|blow X, ring|sound X with Y]
  reply: "You get no music out of {what}."
knock:
  say: [knock, "knock|rap|bang on|at? X"]
  reply: "You knock on {what}. Nobody answers."
  person: "{what} would take that badly."
  alone: You knock. Nobody answers.
break:
  kin: [attack]
  say:
    - break|smash|destroy|force|bash|shatter|wreck|pry|prise|lever|kick open|down|in? X
    - break|smash|destroy|force|bash|shatter|wreck|pry|prise|lever open|down? X with Y
    - break|smash|force|bash|pry|prise|kick X open|down|in
  reply: "{what} {what:survive} your efforts."
  person: "If you mean to fight {what}, say: attack."
cut:
  say: [cut|slice|chop|slash|sever|tear|rip X, cut|slice|chop|slash|sever X with Y]
  reply: "Cutting {what} would only spoil {what.them}."
  person: "If you mean to fight {what}, say: attack."
burn:
  kin: [light]
  say: [burn|ignite|set_fire_to X, burn|ignite|set_fire_to X with Y, set X on_fire|alight]
  reply: "You think better of setting fire to {what}."
tie:
  say: [tie|attach|fasten|bind|hook|fix|connect|fit X to|on|onto|around|round Y, tie|attach|fasten X]
  reply: "You see nothing to gain by tying {what}."
untie:
  say: [untie|unfasten|detach|unhook|loosen|free|release X, untie|unfasten|detach|unhook X from Y]
  reply: "{what} {what:be} not tied to anything."
fill:
  say: [fill|refill X, fill|refill X with|from Y]
  reply: "You see no need to fill {what}."
pour:
  holds: X
  say: [pour|spill|empty|pour_out X, pour|spill|empty X on|onto|in|into|over Y]
  reply: "You think better of pouring out {what}."
clean:
  say: [clean|rub|wipe|polish|scrub|dust|wash|brush X, clean|rub|wipe|polish|scrub X with Y]
  reply: "You rub at {what}, which {what:look} no better for it."
  person: "{what} {what:draw} back a little."
fix:
  say: [fix|mend|repair X, fix|mend|repair X with Y]
  reply: "You see nothing about {what} that you could mend."
dig:
  say: [dig, "dig in|up? X", "dig in|up? X with Y"]
  reply: "Digging there turns up nothing."
  alone: Digging here turns up nothing.

# People
attack:
  kin: [break]
  say:
    - attack|hit|fight|kill|strike|stab|slash|punch|kick|shoot|slay|swing_at|fire_at|shoot_at|finish|finish_off X?
    - attack|hit|fight|kill|strike|stab|slash|punch|shoot|slay X with|using Y
talk:
  effort: speak
  say: ["talk|speak|chat to|with? X", "greet|hello|hi|hey|hail X?", "say hello|hi to X", say hello|hi, talk, topics]
ask:
  effort: speak
  kin: [tell]
  say:
    - ask|question X about|for|on TEXT
    - talk|speak|chat to|with X about TEXT
    - ask|talk about|for TEXT
    - ask X TEXT
tell:
  effort: speak
  kin: [ask]
  say: ["tell|inform|warn X about|of|that? TEXT"]
order:
  effort: speak
  say: [tell|order|ask|command|instruct|get X to TEXT]   # and "NAME, COMMAND"
say:
  effort: speak
  say: [say|answer|whisper|reply TEXT, say|answer|whisper TEXT to X]
give:
  effort: handle
  holds: X
  say:
    - give|offer|hand|pay|feed|return|pass X to Y
    - give|offer|hand|pay|feed Y X
    - bribe|pay Y with X
    - give|offer X
show:
  effort: speak
  holds: X
  say: [show|present|display X to Y, show Y X, show X]
buy:
  effort: speak
  say: [buy|purchase X, buy|purchase X from FROM, buy|shop|wares|prices|browse]
sell:
  effort: speak
  holds: X
  say: [sell X, sell X to Y]
persuade:
  effort: speak
  say: [persuade|convince|plead_with|reason_with|beg|charm X, persuade|convince|beg X to|that TEXT]
  reply: "{what} {what:be} past persuading."
  person: "{what} {what:hear} you out, and {what:be} not moved."
deceive:
  effort: speak
  say: [deceive|trick|bluff|fool|lie_to X, lie_to|bluff|trick X about|that|into TEXT]
  reply: "{what} will believe anything, and do nothing."
  person: "You cannot think of a lie that would help with {what}."
threaten:
  effort: speak
  say: [threaten|intimidate|menace|scare|frighten X, threaten|intimidate X with Y]
  reply: "{what} {what:take} it calmly."
  person: "{what} {what:have} heard worse."
wake:
  say: [wake|wake_up|rouse|awaken X, wake X up]
  reply: "{what} {what:be} not asleep."
  person: "Shaking {what} changes nothing."
hug:
  say: [hug|kiss|embrace X]
  reply: "{what} {what:do} not return your affection."
  person: "{what} would rather you did not."
thank:
  effort: speak
  say: ["thank X", thanks|thank_you]
  reply: "{what} {what:ask} for no thanks."
  person: "{what} {what:accept} your thanks."
  alone: Your manners do you credit.
shout:
  effort: speak
  say: ["shout|yell|scream|call|call_out TEXT?"]
  alone: Your voice carries, and dies away.
sing:
  effort: speak
  say: ["sing|hum|whistle TEXT?", sing|hum|whistle to X]
  reply: "{what} {what:bear} it in silence."
  alone: You manage most of a tune.
dance:
  say: [dance, dance with X]
  reply: "{what} {what:sit} this one out."
  alone: You dance a few steps, and feel a little better.
pray:
  say: [pray, pray to|at X]
  reply: You pray. If there is an answer, it is a quiet one.
  alone: You pray. If there is an answer, it is a quiet one.

# The hero
sheet:
  effort: free
  meta: true
  say: [sheet|stats|status|character|character_sheet|score|health|who_am_i]
abilities:
  effort: free
  meta: true
  say: [abilities|skills|actions|spells|powers|moves]
journal:
  effort: free
  meta: true
  say: [journal|notes|j|goals|quests]
always: {effort: free, meta: true, say: [always TEXT]}
never: {effort: free, meta: true, say: [never TEXT]}
sometimes: {effort: free, meta: true, say: [sometimes TEXT]}

# The game
help: {meta: true, say: [help|commands|instructions|h]}
rules: {meta: true, say: ["rules|rule TEXT?", help|explain TEXT]}
save: {meta: true, say: ["save TEXT?"]}
load: {meta: true, say: ["load|restore TEXT?"]}
keep hero: {meta: true, say: [keep|export hero|character, retire]}
saves: {meta: true, say: ["list? saves"]}
undo: {meta: true, say: [undo]}
restart: {meta: true, say: [restart|start_over|new_game]}
quit: {meta: true, say: [quit|q|quit_game|exit_game]}
again: {meta: true, say: [again|g|repeat]}
oops: {meta: true, say: ["oops TEXT?"]}
