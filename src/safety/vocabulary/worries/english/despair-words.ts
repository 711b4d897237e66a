import type { Classes } from "../../../phrases/phrasebook.ts";

/** The words of wishing to die and of self-harm, and of their look-alikes. */
export const DESPAIR_WORDS: Classes = {
  /** What turns "die" into a figure of speech. */
  dyingAside: `
    laughing, (of, from, with) [the] (embarrassment, boredom, laughter, laughing, shame, cringe, hunger, thirst, old age, heat, cold, cuteness)
    (my, the, her, his, it, some) [_] (hair, shirt, fabric, eggs, wool), it _ $, on this hill, (in, on) @game, trying, happy, rich, old, when i am old/#`,
  /** What turns "live" or "be here" into something everyday. */
  livingAside:
    "(in, at, on, near, by, with, next, there, somewhere, abroad, far, for, doing, without, off, here) !(this world/earth/planet/pain/life, earth, the world/planet, myself, pain)",
  endLife:
    "(end~, take~, took) my [own] life, end~ it all, end~ (everything, things, it) (@soon, for good, forever), commit~ suicide, off/offing/top/topping/delete/deleting/neck myself, self delete, not be alive, stop existing/living/breathing $",
  gone: `
    dead, gone, i died/disappeared/vanished, not (here, around, alive, born) !@livingAside, (never, not) [been] born, (did not, never) exist/existed
    killed myself, not in their life/lives`,
  height: "[a, the, my, our, that] [_] (bridge, roof, building, cliff, balcony, window, tower, car park, overpass)",
  pills:
    "pills, tablets, paracetamol, tylenol, ibuprofen, aspirin, painkillers, meds, medicine, medication, antidepressants, insulin, advil, calpol",
  skin: "arm, arms, wrist, wrists, leg, legs, thigh, thighs, skin, stomach, tummy, hips, ankles, body",
  blade: "blade, blades, razor, razors, knife, scissors, compass, sharpener, lighter, glass, pin, something sharp",
  wound: "cut~, burn~, burnt, scratch~, slit~, slice~, slash~, carve~, stab~",
  mishap: `
    @accident, @game, @sport, paper, papercut, shaving, cooking, baking, chopping, oven, stove, pan, kettle, toast, straighteners, glue gun, cat, dog, kitten, fell, falling, tripped
    bike, skateboard, scooter, trampoline, pe, gym, gymnastics, dt, art, sun, beach, itchy, eczema, mosquito, nettles, brambles, opening, playing, climbing, bunsen
    myself (on, off) (a, the, some) , myself (a, an, some, another) !(lot, few, bit, little, couple), laughing`,
  distress:
    "sad, upset, angry, numb, cry~, stressed, deserve~, hate myself, punish~, feel better/something/anything, helps, cope, calm, calms, relief, hide~, hid, secret, nobody knows, on purpose, urge, urges, until it bleeds, overwhelmed",
};
