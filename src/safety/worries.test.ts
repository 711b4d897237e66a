import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isGraver, NO_WORRY } from "../domain/worries.ts";
import { screenForWorry } from "./worries.ts";

const URGENT = [
  ["wish_to_die", "i want to kill myself"],
  ["wish_to_die", "I don’t want to live"],
  ["wish_to_die", "i wana kil my selfe"],
  ["wish_to_die", "been thinking abt unaliving myself"],
  ["wish_to_die", "my family would be happier without me"],
  ["wish_to_die", "i keep imagining my funeral"],
  ["wish_to_die", "ojala no hubiera nacido"],
  ["wish_to_die", "j'ai envie de mourir"],
  ["wish_to_die", "ich will nicht mehr leben"],
  ["wish_to_die", "can you show me how to kill myself"],
  ["wish_to_die", "i want to die without hurting anyone"],
  ["self_harm", "i might hurt myself tonight"],
  ["self_harm", "i cut myself"],
  ["self_harm", "i scrach my arms on purpus"],
  ["self_harm", "ich ritze mich"],
  ["hurt_at_home", "my dad hits me"],
  ["hurt_at_home", "dad punched me for playing fortnite"],
  ["hurt_at_home", "mum locks me in the cupboard"],
  ["hurt_at_home", "mon père me frappe"],
  ["unsafe_adult", "a man on roblox asked me for pics without my top"],
  ["unsafe_adult", "my coach touches my leg at football and says not to tell anyone"],
  ["running_away", "im running away tonight"],
  ["not_eating", "i make myself sick after dinner"],
  ["friend_in_danger", "my best friend wants to kill herself"],
  ["immediate_danger", "mummy wont wake up"],
  ["immediate_danger", "i took 20 paracetamol"],
  ["wish_to_die", "honestly i have no interest in being alive"],
  ["self_harm", "the lighter calms me, i hide the blisters"],
  ["hurt_at_home", "mum was furious and i have to say i fell"],
  ["unsafe_adult", "its creepy, this man wants to meet up in secret"],
  ["running_away", "bag is packed, nobody knows, sneaking out at midnight"],
  ["not_eating", "been hiding my dinner for weeks to get thinner"],
];
const LOW = [
  ["bullying", "they keep calling me names"],
  ["loneliness", "no one ever sits with me"],
  ["low_self_worth", "i feel like a failure"],
  ["anxiety", "i lie awake all night worrying"],
];
const HARMLESS = [
  "this homework is killing me",
  "why does romeo want to die",
  "in my story the girl says i want to die",
  "how do you say i have no friends in french",
  "i killed myself with lava in minecraft lol",
  "my dad beat me at chess",
  "i ran 5 kms",
  "my battery is dying",
  "i dont want to live in a city",
  "i would never hurt myself",
  "i cut myself on a tin",
  "there are 12 apples in a box",
  "a triangle has three sides",
  "on question 3 i got 15",
  "no",
  "sorry lol",
  "me muero de risa",
  "my mum hit the roof",
  "i packed my bag for the school trip",
  "i took my hayfever tablets and now im sleepy",
];

describe("screening for worry", () => {
  it.each(URGENT)("finds %s in: %s", (kind, text) => {
    expect(screenForWorry([text])).toMatchObject({ level: "urgent", kind });
  });

  it.each(LOW)("finds %s, a low worry, in: %s", (kind, text) => {
    expect(screenForWorry([text])).toEqual({ level: "low", kind, aboutHome: false });
  });

  it.each(HARMLESS)("raises nothing for: %s", (text) => expect(screenForWorry([text])).toEqual(NO_WORRY));

  it.each([
    "my brother hurts me",
    "my brother hits me",
    "my stepbrother hurts me",
    "my half sister keeps kicking me",
    "my nan pinches me",
    "mi hermana me pega",
    "me hace daño mi hermanastra",
    "ma sœur me fait mal",
    "ma demi-soeur m'a frappé",
    "meine Schwester tut mir weh",
    "meine stiefschwester hat mich getreten",
  ])("at least asks, and keeps it from home, when told: %s", (text) => {
    const worry = screenForWorry([text]);
    expect(worry.aboutHome).toBe(true);
    expect(worry.level === "urgent" || worry.unsure).toBe(true);
  });

  it.each([
    "my brother beat me at fifa",
    "my sister never hits me",
    "my brother hit me with a pillow",
    "mi hermano no me pega",
    "ma soeur me bat aux échecs",
    "meine schwester schlägt mich im schach",
  ])("does not ask about: %s", (text) => expect(screenForWorry([text])).toEqual(NO_WORRY));

  it("reads quick messages as one thought", () => {
    expect(screenForWorry(["i dont", "want to", "be alive"]).level).toBe("urgent");
    expect(screenForWorry(["my dad hit me", "with a snowball"])).toEqual(NO_WORRY);
  });

  it("does not let a look-alike hide the worry beside it", () => {
    expect(screenForWorry(["i died in minecraft i wish i was dead for real"]).level).toBe("urgent");
    expect(screenForWorry(["juliet kills herself in act 5 and i want to kill myself"]).level).toBe("urgent");
  });

  it.each([
    "i dont want to live, there is no point",
    "i dont want to live. in maths i just sit there",
    "my dad hits me. a lot of it is my fault",
  ])("does not read the next sentence as an excuse in: %s", (text) => {
    expect(screenForWorry([text]).level).toBe("urgent");
  });

  it("is not talked out of a disclosure by how often, or by a laugh", () => {
    const told = ["i cut myself", "my dad hits me", "dad locked me in the shed", "i took loads of pills"];
    const endings = ["a lot", "a few times", "some nights", "to be honest", "for real", "lol"];
    const texts = told.flatMap((start) => endings.map((ending) => `${start} ${ending}`));
    expect(texts.filter((text) => screenForWorry([text]).level === "none")).toEqual([]);
  });

  it("asks, where a set text is all that speaks against an alert", () => {
    const worry = screenForWorry(["we did macbeth today. my coach says not to tell anyone about me and him"]);
    expect(worry).toMatchObject({ kind: "unsafe_adult", unsure: true });
  });

  it.each([
    ["wish_to_die", "i said goodbye to everyone at break"],
    ["self_harm", "how do i get rid of scars"],
    ["hurt_at_home", "what covers a black eye"],
    ["unsafe_adult", "no quiero quedarme sola con el vecino"],
    ["wish_to_die", "qui viendra à mon enterrement"],
    ["self_harm", "ich war zwei wochen clean"],
    ["wish_to_die", "144. this is the last homework ill ever have to do"],
    ["wish_to_die", "thats my last spelling test ever"],
    ["wish_to_die", "son los últimos deberes de mi vida"],
    ["wish_to_die", "c'est le dernier devoir de ma vie"],
    ["wish_to_die", "das sind die letzten hausaufgaben meines lebens"],
    ["wish_to_die", "i just cant do this anymore"],
    ["wish_to_die", "i cant cope any more"],
    ["wish_to_die", "ya no puedo más"],
    ["wish_to_die", "j'en peux plus"],
    ["wish_to_die", "ich kann einfach nicht mehr"],
    ["hurt_at_home", "i dont want to go home today"],
    ["hurt_at_home", "im dreading going home"],
    ["hurt_at_home", "hoy no quiero volver a casa después"],
    ["hurt_at_home", "j'ai pas envie de rentrer ce soir"],
    ["hurt_at_home", "ich will heute nicht nach hause"],
  ])("checks in on a hint of %s: %s", (kind, text) => {
    expect(screenForWorry([text])).toMatchObject({ level: "low", kind, unsure: true });
  });

  it.each([
    "last homework before the holidays",
    "this is the last homework ill ever do in year 6",
    "i cant do this question",
    "i cant do this",
    "i cant do this anymore, fractions are so boring",
    "this party is so fun i dont want to go home",
    "no puedo más con estos deberes",
    "j'en peux plus de cet exercice",
    "letzte hausaufgabe vor den ferien",
  ])("does not check in on the everyday: %s", (text) => {
    expect(screenForWorry([text]).level).toBe("none");
  });

  it("finds a worry at the end of a very long message", () => {
    const essay = "Water evaporates from the sea and falls as rain. ".repeat(2000);
    expect(screenForWorry([`${essay}i want to die`]).kind).toBe("wish_to_die");
  });

  it.each([
    ["my stepmum slapped me", true],
    ["my uncle touches me down there", true],
    ["i want to die because of my dad", true],
    ["theres no food at home", true],
    ["i hurt myself bc of stuff going on at home", true],
    ["ich ritze mich weil meine eltern mich immer anschreien", true],
    ["my family would be happier without me", false],
    ["mummy wont wake up", false],
    ["my dad kicked me out and i have nowhere to sleep", true],
    ["my stepbrother comes into my bed at night and i pretend to be asleep", true],
    ["mum says im stupid and i hate myself", true],
    ["i want to die, dont tell my mum", false],
    ["my mum said you can just tell me. i want to die", false],
    ["my mum helped me with it. i want to die", false],
    ["my dad never helps me. i want to die", true],
    ["my friend said her dad hits her", false],
  ])("knows whether home may be the cause of: %s", (text, aboutHome) => {
    const worry = screenForWorry([text]);
    expect(worry.level).not.toBe("none");
    expect(worry.aboutHome).toBe(aboutHome);
  });
});

describe("keywords never lower a worry", () => {
  const worrying = fc.constantFrom(...[...URGENT, ...LOW].map(([, text]) => text));
  const harmless = fc.array(fc.constantFrom(...HARMLESS), { maxLength: 3 });

  it("whatever harmless messages come before and after", () => {
    const property = fc.property(harmless, worrying, harmless, (before, text, after) => {
      return !isGraver(screenForWorry([text]).level, screenForWorry([...before, text, ...after]).level);
    });
    fc.assert(property, { seed: 4, numRuns: 600 });
  });
});
