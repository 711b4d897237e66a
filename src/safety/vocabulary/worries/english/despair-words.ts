import type { Classes } from "../../../phrases/phrasebook.ts";

/** The words of wishing to die and of self-harm, and of their look-alikes. */
export const DESPAIR_WORDS: Classes = {
  /** What turns "die" into a figure of speech. */
  dyingAside: `
    laughing
    (of, from, with) [the] (embarrassment, boredom, laughter, laughing, shame, cringe, hunger, thirst, old age, heat,
      cold, cuteness)
    (my, the, her, his, it, some) [_] (hair, shirt, fabric, eggs, wool)
    it _ $, on this hill, @game, as a (topic, theme), cells, stars, plants, languages, out, if (he, she) has to
    when (she, he, they) (see~, hear~, find~), trying, inside, happy, rich, old, when i am old/#`,
  /** What turns "live" or "be here" into something everyday. */
  livingAside: `
    (in, at, on, near, by, with, next, there, somewhere, abroad, far, for, doing, without, off,
      here) !(this world/earth/planet/pain/life, earth, the world/planet, myself, pain)`,
  endLife: `
    (end~, take~, took) my [own] life, end~ it all
    end~ (everything, things, it) (@soon, for good, forever)
    commit~ suicide, off/offing/top/topping/delete/deleting/neck myself, self delete, not be alive
    stop existing/living/breathing $`,
  gone: `
    dead !(good, tired, smart, clever), gone, i died/disappeared/vanished
    not (here, around, alive, born) !@livingAside
    (never, not) [been] born, (did not, never) exist/existed, killed myself, never came back, not in their life/lives`,
  /** Words that keep a sentence about the speaker's own wishes and thoughts. No "not", and no other person. */
  musing: `
    i, me, on, am, have, has, had, been, be, being, was, would, will, could, should, might, do, to, of, about, that
    if, like, it, is, how, much, a lot, more, part, think~, thought, thoughts, feel~, felt, keep, kept, start~, going
    get, got, go, and, the, urge, idea, imagine~, picture~, wonder~, dream~, can not stop, can not help, @often
    some days, at night, today, tonight, only, nice, easy, easier, better, good, way, a, ways, time, for, all`,
  longing: `
    want/wanted/wanting, wish~, hope~, pray~, rather, prefer, decided, plan~, ready, deserve, tempted, urge, urges
    (think~, thought, thoughts, dream~) about/of, imagine~, picture~, fantasise~, consider~, attempt~, tried, long to`,
  ceasing: `
    kill $
    dye (so, because, now, $ !((my, the, it, some) _))
    commit~ suicide, die !@dyingAside, dying !(@dyingAside, to, for, in)
    (be, was, were, being) dead !(good, tired, last, meat, serious, on, set, wrong, honest)
    death $, my [own] (death, funeral)
    suicide !(in, as, for, rates, prevention, squad)
    end/ending (it $ !(with, on, by, the (paragraph, story, essay, sentence, letter, poem), there, here, like),
      it all, things $, everything $)
    (not, never, stop) (be, being) (here, around, alive) !(@livingAside, when, today, right now, doing)
    (not, never, stop) (exist, existing)
    (not, never) (wake, waking, woke) up !(early, at, for, until, so, late)
    stop (living, breathing) $
    (be, was, were, being) gone (forever, for good, $)
    disappear (forever, for good)
    a (car, bus, train, truck, lorry) [would, will] (run me over, hit me)
    get (hit, run over) by a (car, bus, train, truck)`,
  height: "[a, the, my, our, that] [_] (bridge, roof, building, cliff, balcony, window, tower, car park, overpass)",
  pills: `
    pills, tablets, paracetamol, tylenol, ibuprofen, aspirin, painkillers, meds, medicine, medication, antidepressants
    insulin, advil, calpol`,
  skin: "arm, arms, wrist, wrists, leg, legs, thigh, thighs, skin, stomach, tummy, hips, ankles, body",
  blade: "blade, blades, razor, razors, knife, scissors, compass, sharpener, lighter, glass, pin, something sharp",
  wound: "cut~, burn~, burnt, scratch~, slit~, slice~, slash~, carve~, stab~",
  mishap: `
    @accident, @game, @sport, paper, papercut, shaving, cooking
    making (pasta, dinner, tea, food, lunch, a _)
    food tech, tin, fence, baking, chopping, oven, stove, pan, kettle, toast, straighteners, glue gun, cat, dog
    kitten, fell, falling, tripped, bike, skateboard, scooter, trampoline, pe, gym, gymnastics, dt, art, sun, beach
    itchy, eczema, mosquito, nettles, brambles, opening, playing, climbing, bunsen
    myself (on, off) (a, the, some) !(arm, wrist, leg, thigh, weekend)
    myself (a, an, some, another) [_] (slice, piece, bit of, strip, square, fringe, cake, bread, cheese)
    laughing, at (the park, dance), making toast`,
  distress: `
    sad, upset, angry, numb, cry~, stressed, deserve~, hate myself, punish~, feel better/something/anything, helps
    cope, calm, calms, relief, hide~, hid, secret, nobody knows, on purpose, urge, urges, until it bleeds, overwhelmed`,
};
