# What `tenfold check` knows of English, to find nouns in a description that cannot be examined.

# Things that a player will try to examine. Words that are mostly something else, or just the backdrop, are left out.
nouns: [
  alcove, altar, amulet, anchor, anvil, armchair, armour, axe, banner, barrel, basin, basket, bath, bathtub, bed, bell,
  bench, bin, blanket, boat, bone, book, bookcase, bookshelf, bottle, boulder, bowl, box, brazier, broom, bucket, bunk,
  bust, button, cabinet, cable, cage, cairn, candle, candlestick, cannon, carpet, carriage, cart, carving, cask, casket,
  cauldron, chain, chair, chalice, chandelier, chart, chest, chimney, cistern, cloak, clock, cobweb, coffin, column,
  computer, console, corpse, cot, couch, counter, cradle, crane, crate, crown, crystal, cup, cupboard, curtain, cushion,
  dagger, dais, desk, dial, diary, door, drawer, dresser, drum, easel, engine, fence, fireplace, flag, flask, font,
  forge, fountain, fresco, furnace, gargoyle, gate, generator, globe, goblet, gong, grate, grating, grave, grille,
  hammer, hammock, harp, hatch, headstone, hearth, hedge, helmet, hook, idol, inscription, jar, jug, keg, kettle, key,
  keypad, ladder, lamp, lantern, lectern, ledger, lever, locker, loom, machine, map, mask, mattress, mirror, monitor,
  mosaic, mural, nest, obelisk, organ, oven, painting, panel, pedestal, pew, photograph, piano, picture, pillar, pipe,
  plaque, plinth, pond, portcullis, portrait, poster, pot, puddle, pulpit, pump, rack, radio, robe, robot, rope, rug,
  sack, saddle, sarcophagus, scroll, sculpture, shelf, shield, shovel, shrine, sign, signpost, skeleton, skull, sofa,
  spear, statue, stool, stove, stump, sundial, sword, table, tank, tapestry, telescope, tent, terminal, throne, tomb,
  torch, trapdoor, tree, trough, trunk, tub, urn, valve, vase, vat, wagon, wardrobe, wheel, wheelbarrow, winch, window,
  workbench,
]

# In "a ... stands", the word before one of these is a thing, whether or not it is listed above.
postures: [stands, hangs, lies, sits, leans, rests, squats, dangles, looms, crouches]

# What can open a noun phrase.
determiners: [a, an, the, two, three, four, several, some]

# After one of these, the rest of the clause tells of what is not there.
absences: [like, as, than, "no", not, nor, never, without, once, was, were, had, would, could, might, if, size, shape,
           each, sound, smell, far, distant, beyond, somewhere]

# What cannot stand inside a noun phrase, or be a thing.
breaks: [of, in, "on", at, to, by, for, from, with, and, or, but, that, which, who, whose, where, is, are, has, have, it,
         you, its, into, onto, over, under, through, up, down, out, "off", behind, beside, between, across, against,
         along, above, below, still, now, here, there, also, only, silence, hush, smell, chill, mist, haze, fog, air,
         shadow, darkness, gloom, light, way, path, road, wall, floor, ground, rest, one, other, sky, sun, moon]
