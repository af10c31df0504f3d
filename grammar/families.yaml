# The long tail of verbs, in families that share their patterns and replies. It is read only when no
# everyday verb makes sense of a command.
#
# Each of a family's `verbs` is an action of its own, which an adventure can script by name. In `say`,
# V stands for the verb and comes first. In a reply, {verb} stands for it. verbs/everyday.yaml explains the other fields.

# Handling
toy:
  verbs: fiddle, fidget, toy, play around, tinker, mess, meddle, tamper, fuss, experiment, fumble
  say: [V, "V with|around_with|about_with X", V around|about]
  kin: [touch, use]
  reply: "You {verb} with {what} for a while, and leave {what.them} as you found {what.them}."
  person: "{what} {what:be} not to be trifled with."
  alone: "You {verb} a little, which keeps your hands busy."
  cases: {lit: "You {verb} with {what} until the shadows jump.", door: "You {verb} with {what}, and get a rattle for it."}
flourish:
  verbs: juggle, twiddle, twirl, dangle, bounce, balance, swirl, swish, whirl, weigh, hold up, hold out, jingle, dribble
  say: [V X]
  kin: [shake]
  reply: "You would have to lift {what} to {verb} {what.them}, and you can't."
  person: "{what} would not hold still for that."
  cases: {portable: "You {verb} {what} for a moment. It passes the time.", lit: "You {verb} {what}, and the shadows lurch."}
squeeze:
  verbs: squeeze, squash, squish, knead, wring, compress, mash, flatten, scrunch, massage, tickle, scratch, itch
  say: [V X]
  kin: [touch]
  alone: "You {verb}, and feel a little better."
  reply: "You {verb} {what}, and {what.they} {what:take} no notice."
  person: "{what} {what:see} your hand coming, and {what:move} out of its way."
  cases:
    self: "You {verb} yourself, and are definitely awake."
    fallen: "{what} {what:do} not stir."
    beast: "{what} {what:allow} it, this once."
    water: "{what} {what:run} out between your fingers."
    air: "Your fingers close on nothing."
    edible: "You {verb} {what}, and will smell of {what.them} for a while."
reshape:
  verbs: bend, fold, unfurl, furl, crease, iron, pleat, twist up, roll out, widen, broaden, reduce, increase, soften, harden, stiffen, strengthen, weaken, align, level, convert, merge, narrow, lengthen, shorten, extend, expand, smooth out, crumple, stretch out, coil, uncoil, curl, braid, weave, mould, mold, shape, sculpt, whittle, file, sand,
    grind, chisel, drill, bore, inflate, deflate, peel, skin, gut, shave, untangle, unravel, unwind, disassemble, take apart
  say: [V X]
  reply: "You look for a way to {verb} {what}, and find none that would leave you better off."
  person: "{what} would have strong views about that."
  cases: {portable: "You could {verb} {what}, perhaps, but {what.they} {what:be} more use as {what.they} {what:be}."}
fasten:
  verbs: nail, pin, staple, tape, weld, solder, rivet, clamp, plug, plug in, unplug, wedge, jam, block, clog, dam, span, suspend, enclose, barricade, brace, prop,
    prop up, obstruct, reinforce
  say: [V X, "V X to|in|into|on|from|against Y"]
  reply: "You see no way to {verb} {what}, and no need."
  person: "{what} would not hold still for that."
  cases: {door: "If you {verb} {what}, you may be sorry when you want to go through."}
cover:
  verbs: cover, wrap, drape, shroud, coat, line, glaze, clothe, obscure, darken, surround, veil, bury, camouflage, conceal, mask, stash, stow, store
  say: [V X, V X with|in|under Y]
  reply: "There is too much of {what} to {verb}."
  person: "{what} would not keep still while you tried to {verb} {what.them}."
  cases: {portable: "You could {verb} {what}, but then you might not find {what.them} again.", self: You are covered enough.}
catch:
  verbs: catch, halt, trap, snare, net, capture, lasso, hook up, corner, cage, apprehend, kidnap, abduct, imprison, intercept, pin down
  say: [V X, V X in Y]
  reply: "There is no need to {verb} {what}, which {what:be} not going anywhere."
  person: "{what} would not come quietly. If you mean to fight, say: attack."
  cases: {air: "{what} {what:slip} through your fingers.", water: "{what} {what:slip} through your fingers."}
aim:
  verbs: point, aim, gesture, motion, signal, beckon, gesticulate
  say: ["V", "V at|to|toward|towards? X", V X at|toward Y, V DIR]
  effort: speak
  reply: "You {verb}, and nothing takes the hint."
  person: "{what} {what:look} to see what you mean, and then back at you."
  alone: "You {verb}, but nothing takes the hint."
shine:
  verbs: shine, flash
  say: [V X at|on|in|into|around|down|through|over Y, V X around]
  reply: "{what} {what:give} no light."
  cases: {lit: "You hold {what} out, but see no more than you did."}
measure:
  verbs: count, measure, compare, match, tally, test, tally up, gauge, estimate, sort, arrange, organise, organize, stack, pile
  say: [V X, V X to|against|with Y]
  reply: "You {verb} {what} with some care, and learn nothing that a look would not have told you."
  person: "{what} {what:wonder} what you are up to."
lean:
  verbs: lean, slump, lounge, recline, sprawl, hang on, hold on, cling, swing on, hang from, swing from
  say: [V, V back|around|about, "V on|in|by|against|to|onto|over|from|out|out_of? X"]
  reply: "You trust your weight to {what} for a moment, and take it back."
  person: "{what} {what:decline} to hold you up."
  alone: "You {verb} for a moment. Nothing gets done."
  cases:
    portable: "{what} would not bear your weight."
    air: "{what} would not bear your weight."
    water: "{what} would not bear your weight."
tread:
  verbs: stomp, trample, tread, walk on, trip, stumble
  say: [V, "V on|over? X"]
  reply: "You {verb} about on {what}, to no purpose."
  person: "{what} {what:keep} {what.their} feet out of your way."
  alone: "You {verb} about a little. The ground holds."
  cases: {portable: "You step round {what} instead, since {what.they} may yet be useful."}
ride:
  verbs: steer, paddle, launch, saddle, straddle, pedal
  say: ["V on|in? X", V]
  kin: [enter]
  reply: "{what} will take you nowhere."
  person: "{what} {what:have} no intention of carrying you."
  alone: "You would need something to {verb}."
crawl:
  verbs: crawl under, slide under, duck under, get under, go under, squeeze under
  say: [V X]
  kin: [look under]
  reply: "There is no room for you there, and nothing to find."
  person: "{what} {what:turn} to keep you in sight."
spoil:
  verbs: dirty, smudge, tarnish, scuff, pollute, desecrate, corrupt, tangle, jumble, blunt, waste, misplace, botch, fray
  say: [V X, V X in|on Y]
  reply: "It would be easy to {verb} {what}, and hard to say afterwards why you had."
  person: "{what} {what:have} troubles enough."
  cases: {self: The day is seeing to that already.}
better:
  verbs: beautify, customise, renovate, enhance, simplify, recycle, duplicate, preserve, insulate, waterproof, magnetise, electrify,
    ventilate, stabilise, dehydrate, thicken, furnish
  say: [V X]
  reply: "With a workshop and a free week you might {verb} {what}. You have neither."
  person: "{what} {what:do} not wish to be improved."
  cases: {self: You will have to do as you are.}

# About the house
cook:
  verbs: cook, fry, boil, roast, bake, grill, toast, stew, simmer, microwave, steam, poach, scramble, barbecue, marinate, defrost, refrigerate, sweeten, spice, pepper, heat, warm, reheat, season, salt, butter, brew, melt, thaw,
    freeze, cool, chill, pickle
  say: ["V up? X", V X on|in|over|by Y, V, "V a|some? meal|dinner|supper|breakfast|food"]
  reply: "It would do {what} no good to {verb} {what.them}."
  person: "{what} would not care for that."
  alone: This is no time for cookery.
  cases: {edible: "You could {verb} {what}, but it would hardly be an improvement.", self: "You chafe your hands, and feel a little better."}
stir:
  verbs: stir, mix, whisk, churn, blend, stoke, fan, blow on, breathe on, rake, flush, plunge, unblock, unclog, froth, sieve, filter, dilute, dissolve, pump, strain, siphon, bail
  say: [V X, V X in|into Y]
  reply: "There is nothing in {what} to {verb}."
  person: "{what} would not care for that."
  cases:
    water: "You {verb} {what}. The ripples spread, and settle."
    fire: "You {verb} {what}, and a few sparks go up."
    air: "You {verb} {what}, which {what:close} in again."
wet:
  verbs: water, wet, soak, drench, splash, sprinkle, moisten, dampen, flood, drown
  say: ["V in? X"]
  reply: "You see no good in getting {what} wet."
  person: "{what} would not thank you for a wetting."
  cases: {water: "{what} {what:be} as wet as can be.", plant: "{what} {what:be} doing well enough without you."}
spray:
  verbs: spray, squirt, spritz, hose
  say: [V X, V X at|on|over|into Y]
  kin: [use]
  reply: "Nothing comes out of {what}, and you have nothing to {verb} {what.them} with."
  person: "{what} would not thank you for a wetting."
respond:
  verbs: attend to
  say: [V X]
  kin: [use]
  reply: "{what} {what:have} asked nothing of you."
  person: "{what} {what:wait} for you to say something."
christen:
  verbs: name, rename, christen, dub, nickname
  say: [V X, V X TEXT]
  reply: "You try the name out on {what}. It does not stick."
  person: "{what} {what:have} a name already, and {what:mean} to keep it."
decorate:
  verbs: paint, colour, color, dye, stain, varnish, decorate, adorn, mark, label, sign, stamp, number, tag, frame, autograph, gild, highlight, underline, engrave, etch, inscribe, deface, chalk
  say: [V X, V X red|blue|green|black|white|yellow|gold]
  reply: "You could {verb} {what}, but you leave {what.them} as {what.they} {what:be}."
  person: "{what} {what:like} {what.themself} as {what.they} {what:be}."
write:
  verbs: write, scribble, scrawl, jot, doodle, sketch, type, key in
  say: [V, "V TEXT? on|in|into X", V TEXT]
  reply: "{what} {what:be} no place to {verb} anything."
  alone: "You have nothing to {verb} on. Your 'journal' keeps itself."
garden:
  verbs: plant, sow, weed, hoe, mow, plough, plow, uproot, tend, fertilise, fertilize
  say: [V X]
  reply: "You are no gardener, and {what} {what:be} no garden."
  cases: {plant: "{what} {what:have} managed so far without your help."}
husband:
  verbs: milk, herd, tame, train, lead, leash, shoo, muzzle, corral, shear, brand, harness
  say: ["V away? X"]
  reply: "You can't very well {verb} {what}."
  person: "{what} {what:give} you a look, and you let the idea go."
  cases: {beast: "You move to {verb} {what}. {what} {what:have} other ideas."}
make:
  verbs: make, build, craft, construct, assemble, forge, invent, knit, create, fashion, produce, form, design, compose, grow, manufacture, mint, improvise, erect, concoct, devise, rig up
  say: ["V a|an|some? TEXT"]
  alone: "You have neither the makings nor the time."
chores:
  verbs: tidy up, clean up, sweep up, wash up, do the dishes, make the bed, make bed, make tea, do laundry, fish, go fishing, go hunting
  say: [V, V in|at|with X]
  reply: There will be time for that when this is over.
  alone: There will be time for that when this is over.
nurse:
  defers: true
  verbs: bandage, nurse, treat, cure, heal, resuscitate, splint, dress, assist, protect, defend, shield, escort, support, doctor, medicate, look after, take care of, care for, tend to, patch up
  say: [V X]
  reply: "{what} {what:need} no looking after."
  person: "You do what you can for {what}, which is mostly to look concerned. See 'abilities' for what would do more."
  cases: {self: "You look yourself over. For more than that, 'rest', or see your 'abilities'."}

taint:
  verbs: poison, drug, dose, inject, infect, taint, contaminate, enchant, exorcise, exorcize, consecrate, electrocute, shrink, enlarge
  say: [V X]
  defers: true
  reply: "You have nothing that would {verb} {what}."
  person: "You have nothing to {verb} {what} with, and {what.they} would hardly hold still for it."
record:
  verbs: photograph, film, record, print, download, upload, email, mail, post, fax, phone, telephone, radio, transmit, broadcast, contact, log in, log on, hack into, recharge
  say: ["V to|into|on|for? X", V, V for TEXT]
  reply: "You find no way to {verb} {what}."
  person: "{what} {what:be} right here. You could simply talk."
  alone: "You find nothing here that would let you {verb}."
berth:
  verbs: land, dock, berth, drop anchor, weigh anchor, brake, accelerate, slow down, speed up, reverse, pull over
  say: [V, V X, V on|at|in X]
  reply: "That will happen by itself when you choose a way to go."
  alone: "That will happen by itself when you choose a way to go."

# Trades and professions
clerk:
  verbs: approve, certify, audit, catalogue, edit, publish, register, schedule, postpone, revoke, delegate, subscribe, patent, copyright
  say: [V, "V to|for|of|with? X"]
  reply: "You could {verb} {what}, but somebody would only want it in triplicate."
  person: "{what} {what:have} no wish to become paperwork."
  alone: The paperwork can wait. It is good at that.
computing:
  verbs: delete, encrypt, format, sync, digitise, automate, compile, google, ping, blog, spam, bookmark, screenshot, unfriend
  say: [V, V X, V X to|from|on Y]
  reply: "You find nothing on {what} that would let you {verb} {what.them}."
  person: "{what} {what:run} on an older system."
  alone: "You find nothing here that would let you {verb}."
finance:
  verbs: invest, insure, tax, invoice, auction, pawn, inherit, bequeath, advertise, economise, reimburse, smuggle, counterfeit, ransom, export
  say: [V, "V in|on? X", V X to|in|for|from Y]
  reply: "You work out what it would bring you to {verb} {what}. It does not cover the trouble."
  person: "{what} {what:want} no part in your finances."
  alone: Your fortune will have to be made some other way.
litigate:
  verbs: prosecute, convict, acquit, ban, legalise, arbitrate, testify, legislate, overrule
  say: [V, "V against|for? X", V X of|for|from|to TEXT]
  reply: "The case of {what} is adjourned, for want of a court."
  person: "{what} {what:do} not recognise the court."
  alone: No court is sitting.
govern:
  verbs: govern, conquer, appoint, elect, promote, demote, overthrow, supervise, rebel, resign, unite, vote, campaign, enslave
  say: [V, "V against|for|over|with? X", V X as|to TEXT]
  reply: "{what} {what:take} no interest in politics."
  person: "{what} would want to know on whose authority."
  alone: History waits a moment, and goes on without you.
physic:
  defers: true
  verbs: vaccinate, sedate, quarantine, cauterise, suture, embalm, autopsy, psychoanalyse, defibrillate, tattoo, manicure
  say: [V X]
  reply: "{what} {what:make} a quiet patient, but you lack the instruments."
  person: "{what} would like a second opinion."
  cases: {self: "You would not trust yourself to. To feel better, 'rest'.", fallen: "You lack the instruments, and the stomach."}
bewitch:
  defers: true
  verbs: bewitch, conjure, dispel, resurrect, petrify, purify, prophesy, transmute, animate, anoint
  say: [V, V X, V X into|to TEXT]
  reply: "You make a few passes over {what}, and raise a slight draught. See 'abilities' for what you can do."
  person: "{what} {what:follow} your hands with interest, and {what:feel} no different."
  alone: "You make a few passes, and raise a slight draught. See 'abilities' for what you can do."
  cases: {self: You feel no different., fallen: "{what} {what:do} not stir."}
sport:
  verbs: compete, spar, joust, coach, referee, outrun, putt, sledge, parachute, hitchhike
  say: [V, "V with|against|on|at|down? X"]
  reply: "{what} would give you a poor game."
  person: "{what} {what:be} not dressed for sport."
  alone: "This is poor ground on which to {verb}."
music:
  verbs: harmonise, conduct, orchestrate, transpose, busk, rhyme, beatbox, narrate
  say: [V, "V with|to|for|at? X"]
  effort: speak
  reply: "{what} {what:have} no ear for it."
  person: "{what} {what:bear} the performance bravely."
  alone: "You {verb} for a while. There is no call for an encore."

# Nature
ripen:
  verbs: ripen, rot, rust, wither, bloom, sprout, age, fade, erode, evaporate, hatch, ferment
  say: [V, V X]
  reply: "If {what} {what:be} going to {verb}, it will be in {what.their} own time."
  person: "{what} {what:have} no plans to {verb} today."
  alone: Give it time.
  cases: {self: Give it time.}
glow:
  verbs: glow, sparkle, flicker, vibrate, fizz, ooze, erupt, rain, snow, thunder, ripple, rustle, clatter
  say: [V, "V on|at? X"]
  reply: "You will {what} to {verb}. Nothing much comes of it."
  person: "{what} {what:wait} to see what you are straining at."
  alone: "You do your best to {verb}, but you have no gift for it."
  cases: {self: "You do your best to {verb}, but you have no gift for it."}
beastly:
  verbs: graze, roost, nest, preen, migrate, stampede, flutter, swoop, sting, pollinate, spawn
  say: [V, "V on|in|at|to? X"]
  reply: "You eye {what}, and think how simple life must be for things that {verb}."
  person: "{what} {what:look} at you as if unsure of the species."
  alone: "You were not brought up to {verb}, and it shows."

# The body
innards:
  verbs: digest, absorb, secrete, moult, regenerate, photosynthesise
  say: [V, V X]
  reply: "Your body declines to {verb} {what}."
  person: "{what} would not agree with you."
  alone: Your body sees to that sort of thing, or not, without consulting you.
noises:
  verbs: cough, sneeze, yawn, sigh, groan, moan, grunt, gasp, hiccup, burp, belch, snort, sniffle, snore, wheeze, pant,
    baa, oink, neigh, hoot, woof, chirp, cluck, coo, croak, buzz, click my tongue, snap my fingers, fart, growl, hiss, bark, meow, moo, bleat, quack, purr, squeak, whimper, tut, clear my throat
  say: [V, V at|on|to X]
  effort: speak
  reply: "You {verb} at {what}, which {what:bear} it well."
  person: "{what} politely {what:fail} to notice."
  alone: "You {verb}. It sounds louder than you meant it to."
  cases: {beast: "{what} {what:regard} you with new interest.", foe: "{what} {what:be} not put off."}
feelings:
  verbs: cry, weep, sob, wail, despair, panic, worry, fret, sulk, mope, brood, grieve, mourn, complain, grumble, whine, bawl, ache, bleed, suffer, starve, quiver, rage,
    tremble, shiver, shudder, cower, cringe, flinch, wince, blush, sweat, faint, give up, freak out
  say: [V, V about|over|for|at|in|with TEXT]
  alone: "You allow yourself a moment to {verb}. Then you pull yourself together."
cheer:
  verbs: laugh, giggle, chuckle, cackle, snicker, snigger, cheer, clap, applaud, celebrate, rejoice, whoop, gloat
  say: [V, "V at|for|with|on|over? X"]
  effort: speak
  reply: "You {verb}. {what} {what:keep} a straight face."
  person: "{what} {what:wait} to be told the reason."
  alone: "You {verb}, and feel the better for it."
  cases: {self: "You {verb}, and feel the better for it."}
exercise:
  verbs: stretch, flex, roll around, arch my back, exercise, limber up, warm up, cartwheel, somersault, tumble, pace, strut, pose, march on the spot, duck,
    crouch, squat, bend down, bend over, stoop, sway, fall, fall over, fall down, roll over, crawl around, do pushups, wriggle, squirm, writhe, struggle, twitch, frolic, gambol, prance, cavort, backflip, handstand, spin around, practise, practice, rehearse, bob, swoon, patrol
  say: [V, V my TEXT, "V on|in|at|by|near|around|over? X"]
  reply: "You {verb}, but {what} {what:be} none the better for it."
  person: "You {verb}. {what} {what:wait} for you to finish."
  alone: "You {verb}. Everything still works."
  cases: {self: "You {verb}. Everything still works."}
guard:
  defers: true
  verbs: dodge, parry, evade, sidestep, defend myself, stand guard, keep watch, take cover, get ready, prepare
  say: [V, "V the|his|her|its? attack|blow|swing"]
  effort: wait
  reply: "You stay light on your feet, and keep an eye on {what}."
  alone: You stay light on your feet, and watch for trouble.
breathe:
  verbs: breathe, exhale, blink, relax, calm down, take a breath, take a deep breath, catch my breath, hold my breath,
    close my eyes, open my eyes, close eyes, open eyes, shut my eyes, steady myself, brace myself, exist
  say: ["V in|out|deep?"]
  alone: You take a moment. The world is where you left it.
spit:
  verbs: spit, drool, barf, vomit, puke, retch, pee, urinate, piss, poop
  say: [V, V on|at|in|into|off X]
  reply: "You spare {what}."
  person: "That would be the end of any friendship with {what}."
  alone: You were brought up better than that.
undress:
  verbs: undress, strip off, get naked, get dressed, wrap up, wrap up warm, bundle up, get changed, change clothes, shower, take a bath, bath, wash my hands, wash my face, floss,
    gargle, brush my teeth, brush teeth, comb my hair, towel off, dry off, freshen up, shave myself, moisturise, sunbathe, use the toilet
  say: [V, "V in|with|at? X"]
  reply: This is neither the time nor the place.
  alone: This is neither the time nor the place.
  cases: {self: This is neither the time nor the place.}
doze:
  verbs: doze, snooze, drowse, slumber, dream, daydream, fall asleep, take a nap, take nap, go to bed
  say: [V, V about|of TEXT]
  alone: Your eyes close for a moment. For the real thing, type 'rest' or 'sleep'.
think:
  verbs: think, ponder, cogitate, reflect, contemplate, meditate, muse, wonder, concentrate, remember, recall, imagine, plan,
    deliberate, reminisce, guess, hope, wish, deduce, reconsider, speculate, mull, puzzle, decide, understand, forget, figure out, work out, prove, disprove, calculate, compute, predict, suspect, judge, assume, conclude, reckon, picture, visualise, visualize, enjoy, regret
  say: [V, V about|on|of|over|for TEXT, V X, V TEXT]
  effort: free
  reply: "You turn {what} over in your mind. A closer look might tell you more."
  alone: You turn things over in your mind. Your 'journal' and a 'recap' hold what you know.
marvel:
  defers: true
  verbs: fly, levitate, hover, float, teleport, vanish, disappear, shapeshift, transform, win, cheat
  say: [V, "V away|to? DIR", V away, V into TEXT]
  alone: "It takes more than wishing to {verb}. See 'abilities' for what you can do."
die:
  verbs: die, commit suicide, play dead, drop dead
  say: [V]
  alone: Not while there is still something to be done.

exclaim:
  verbs: ha, haha, hahaha, hehe, heh, lol, wow, whoa, woah, aw, aww, ah, aha, ahh, ooh, oh, oh no, oh dear, oh well, oh god, god, my god, jesus,
    christ, gah, grr, bah, meh, eek, yikes, ouch, ow, yay, hooray, hurrah, phew, huh, hmm, hm, hmmm, um, er, eh, yuck, ew, eww, uh oh, whoops,
    neat, great, awesome, excellent, seriously, really, interesting, weird, good grief, come on, whatever, sheesh, geez, omg, wtf, duh, doh, alas, maybe, perhaps, dunno, super, superb, done
  say: [V]
  effort: free
  alone: The world takes that as read, and waits to see what you will do.
trifle:
  verbs: play games, gamble, bet, wager, smoke, vape, play cards, play dice, play fetch, play catch, play tag, picnic, hibernate,
    sightsee, skate, ski, surf, golf
  say: [V, V with|on|in|at X]
  reply: There will be leisure for that when this is over.
  alone: There will be leisure for that when this is over.
withstand:
  verbs: resist, endure, withstand, persist, persevere, hold firm, cope, survive, overcome
  say: [V, "V with|against? X", "V the? urge|temptation TEXT?"]
  reply: "You set yourself against {what}, and hold your own."
  alone: You grit your teeth, and hold your own.
behave:
  verbs: be careful, be brave, be patient, be good, be nice, be strong, be happy, be calm, be myself, hurry up, look busy, go crazy, go mad, go wild,
    behave, misbehave, procrastinate, intervene, participate, toil, strive, succeed, fail, err, relent, overreact, specialise
  say: [V, V in|at|with|on|to TEXT]
  effort: free
  alone: "You make up your mind to {verb}. That leaves only the question of what to do."
lodge:
  verbs: camp, reside, recuperate
  say: [V, "V in|at|on|by|under|near X"]
  reply: "You can't settle down yet. To stop for a while, type 'rest'."
  alone: "You can't settle down yet. To stop for a while, type 'rest'."
opinion:
  verbs: dislike, hate, despise, doubt, envy, fear, distrust, crave, tolerate, adore, prefer, underestimate, overestimate, misjudge, misunderstand
  say: ["V for|on|after? X"]
  effort: free
  reply: "You {verb} {what} in private. It changes nothing."
  person: "You {verb} {what}, and keep it off your face."
  cases: {self: You have had practice.}

# Company
restrain:
  defers: true
  verbs: restrain, handcuff, gag, blindfold, paralyse, dazzle, deafen, muffle, unmask
  say: [V X, V X to Y]
  reply: "{what} {what:be} giving no trouble as {what.they} {what:be}."
  person: "{what} would not stand still while you tried to {verb} {what.them}. If you mean to fight, say: attack."
  cases: {self: You have difficulties enough., fallen: "{what} {what:be} giving no trouble as {what.they} {what:be}."}
gestures:
  verbs: smile, grin, nod, wink, bow, curtsy, curtsey, salute, beam, smirk, shrug, tip my hat, nod my head, shake my head,
    raise an eyebrow, genuflect, facepalm
  say: [V, "V at|to|before? X"]
  effort: speak
  reply: "You {verb}. It is wasted on {what}."
  person: "You {verb}. {what} {what:take} note of it."
  alone: "You {verb}, for what it is worth."
  cases: {beast: "You {verb}. {what} {what:stare} back.", foe: "You {verb}. {what} {what:be} past pleasantries."}
scowl:
  verbs: frown, scowl, glare, glower, sneer, grimace, pout, snarl, leer, roll my eyes, make a face, stick out my tongue
  say: [V, V at X]
  effort: speak
  reply: "You {verb} at {what}, which {what:outlast} you."
  person: "You {verb}. {what} {what:have} had worse looks."
  alone: "You {verb}. It relieves your feelings."
curse:
  verbs: curse, sod, hell, swear, cuss, damn, darn it, dammit, drat, bother, bugger, shit, fuck, crap, ugh, argh
  say: ["V it|this|you|off?", "V at? X"]
  effort: speak
  reply: "You tell {what} exactly what you think of {what.them}."
  person: "{what} {what:have} heard worse."
  alone: You say a few things that needed saying.
insult:
  verbs: insult, mock, taunt, tease, ridicule, jeer, heckle, scold, berate, rebuke, criticise, criticize, annoy, pester, provoke,
    accuse, blame, challenge, dare, defy, lecture, nag, boo, offend, make fun of, argue with, disagree with, shush, interrupt, hush, silence, goad, harass, abuse, aggravate, upset, disappoint, discourage, sue, shame, denounce, condemn, contradict, irritate, torment, reprimand, tell off, quarrel with
  say: ["V at? X", V X of|for|about|to TEXT]
  effort: speak
  alone: "You {verb}, at nobody in particular."
  reply: "You {verb} {what} at some length, and have the last word."
  person: "You {verb} {what}, who {what:file} it away for later."
  cases: {beast: "{what} {what:miss} the words, but not the tone.", fallen: "{what} {what:be} past caring.", self: You have heard it all before.}
kindness:
  verbs: compliment, praise, flatter, congratulate, comfort, console, reassure, encourage, soothe, calm, cheer up, befriend,
    forgive, pardon, bless, welcome, trust, pity, appease, placate, amuse, entertain, agree with, joke with, spare, honour, honor, respect, acknowledge, appreciate, believe, humour, toast to, sympathise with, sympathize with, impress, inspire, commend, cherish, indulge, satisfy, delight, amaze, crown, knight, baptise, baptize, educate
  say: ["V down? X", V X on|for|about TEXT]
  effort: speak
  reply: "You {verb} {what}. It can do no harm."
  person: "You do your best to {verb} {what}, who {what:seem} to take it as it was meant."
  cases: {foe: "{what} {what:be} in no mood for it.", fallen: "{what} {what:be} past noticing.", self: Somebody has to.}
court:
  verbs: flirt, seduce, woo, court, marry, propose, romance, date, hold hands, shake hands, high five
  say: [V, "V with|to? X"]
  effort: speak
  reply: "{what} {what:give} you no encouragement."
  person: "{what} {what:think} that this is not the moment."
  alone: "It takes two to {verb}."
ignore:
  verbs: ignore, disregard
  say: [V X]
  reply: "You {verb} {what}. It is no trouble at all."
  person: "You {verb} {what}, pointedly enough to be noticed."
distract:
  verbs: distract, divert, lure, entice, tempt, startle, surprise, invite, recruit, arrest, dismiss, summon, banish, expel, evict, hypnotise, hypnotize, mimic, imitate, copy, confuse, deter, send away, attract, enlist, disturb, frustrate, thwart, hinder, hamper, repel, betray, control, dominate, guide, direct, adopt, possess, haunt, reject, oppose, outdo
  say: [V X]
  effort: speak
  reply: "It is hard to {verb} {what}, which {what:pay} you no attention."
  person: "It would take more than that to {verb} {what}. You might talk, or offer something."
perform:
  verbs: joke, act, repent, tell a joke, tell a story, recite a poem, boast, brag, preach, rant, babble, mime, confess, protest, beg, chatter,
    make a speech, make a complaint, jest, bluster, grovel, stall for time, change the subject
  say: [V, V to|with|at|before X, V about TEXT]
  effort: speak
  reply: "You {verb}. It is wasted on {what}."
  person: "You {verb}. {what} {what:hear} you out."
  alone: "You {verb}, and wait. Nothing comes of it."
assent:
  verbs: agree, accept, promise, consent, volunteer, comply, obey, cooperate, disagree, refuse, decline, object, deny it
  say: [V, "V with|to? X", V to TEXT, "V the|his|her|their|its offer|deal|job|terms|proposal|bargain|challenge|request"]
  effort: speak
  reply: "{what} {what:have} asked nothing of you."
  person: "You {verb}. {what} {what:take} you at your word."
  alone: "You {verb}, for what it is worth."
