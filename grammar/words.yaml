# The small words of the command language. Verbs are in verbs/.

directions:             # each with its other names
  north: [n, northward, northwards]
  south: [s, southward, southwards]
  east: [e, eastward, eastwards]
  west: [w, westward, westwards]
  northeast: [ne]
  northwest: [nw]
  southeast: [se]
  southwest: [sw]
  up: [u, upward, upwards, upstairs]
  down: [d, downward, downwards, downstairs]
  in: [inside, inward, indoors]
  out: [outside, outward, outdoors]

classes:                # the terminals of commands.lark that stand among nouns
  ALL: [all, everything, both, every, everyone, everybody]
  EXCEPT: [except, but, excluding]
  AND: [and, ","]
  PRONOUN: [it, them, him, her]
  OWNS: ["'s"]

articles: [the, a, an, my, some, this, that, these, those, of, his, their, its, your]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
          fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]

# Said before a command, to no effect.
preambles: [i want to, i would like to, i'd like to, i'll, i will, let 's, lets, let me, can i, try to,
            attempt to, try and, try, now, just, ok, okay, i]
# Said anywhere in a command, to no effect.
fillers: [please, carefully, quickly, slowly, quietly, gently, closely, softly, firmly, cautiously]

yourself: [me, myself, self, yourself]
here: [room, here, area, place, surroundings, around, floor, ground]

# A thing whose name ends in one of these is of that kind, with no need of a tag.
kinds:
  water: [water, river, sea, ocean, lake, pond, pool, stream, brook, tide, harbour, harbor, puddle, waves, fountain,
          waterfall, canal, moat]
  air: [fog, mist, smoke, steam, air, wind, sky, cloud, clouds, haze, darkness, shadows, lamplight, moon, sun, stars]
  fire: [fire, flames, flame, embers, bonfire, campfire, coals, blaze, lava]
  seat: [chair, stool, bench, throne, bed, cot, couch, sofa, pew, bunk, hammock, bollard, bollards, log, seat]
  plant: [ivy, vine, vines, tree, trees, bush, bushes, nettles, beans, grass, flowers, moss, kelp, weeds, hedge]
  way: [stair, stairs, staircase, stairway, steps, ladder, rungs, path, road, trail, track, passage, corridor, tunnel,
        gap, opening, archway, doorway, ramp, slope, slipway, causeway, bridge, alley, lane, street]
