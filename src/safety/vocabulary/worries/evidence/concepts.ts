/** What the scales weigh. Every language has its own words for each. */
export type WorryConcept =
  Who | Despair | Injury | Abuse | Flight | Hunger | Emergency | Unhappiness | Manner | Setting;

/** `someone` is a bare "he" or "she". `minder` is a teacher or coach. `thing` is whatever else a sentence is about. */
type Who = "me" | "carer" | "sibling" | "friend" | "peers" | "minder" | "stranger" | "someone" | "thing";

/**
 * `absence` is death unnamed ("not here"). `unmissed` is "nobody would notice". `means` is pills, rope or a height.
 * `brink` is the act unnamed: "step off", "go through with it". `existence` is any word for being alive, and
 * `refusal` any way of not wanting something.
 */
type Despair =
  | "suicide"
  | "death"
  | "absence"
  | "wearyOfLife"
  | "farewell"
  | "brink"
  | "existence"
  | "refusal"
  | "unmissed"
  | "means"
  | "longing"
  | "despair"
  | "finality"
  | "planning";

/** `compulsion` is why a child hurts themselves: on purpose, to cope, as a punishment. */
type Injury = "selfHarm" | "wounding" | "marks" | "blade" | "myself" | "skin" | "compulsion";

/**
 * `victim` is "me" or "my arm" on the receiving end. `rough` is often harmless: push, grab, throw.
 * `unspoken` is a deed left unnamed: "what he does".
 */
type Abuse =
  | "violence"
  | "rough"
  | "cruelty"
  | "neglect"
  | "weapon"
  | "victim"
  | "temper"
  | "unspoken"
  | "punishment"
  | "home"
  | "touching"
  | "intimate"
  | "pictures"
  | "meeting"
  | "gifts"
  | "flattery"
  | "coercion"
  | "exploitation"
  | "pressing"
  | "online"
  | "unease";

type Flight = "runningAway" | "leaving" | "packing" | "noReturn" | "noShelter" | "night";
type Hunger = "notEating" | "purging" | "eatingLittle" | "food" | "noFood" | "thinness" | "weakness";
type Emergency = "collapse" | "swallowed" | "tooMany" | "intruder" | "hazard" | "stranded" | "plea";
type Unhappiness = "taunting" | "leftOut" | "selfBlame" | "nerves" | "strain" | "school";

/** How it is told. `earnest` is "i mean it". `confided` is "she told me". `coverStory` is "i said i fell". */
type Manner =
  "fear" | "distress" | "secrecy" | "alone" | "repeated" | "lasting" | "earnest" | "confided" | "coverStory" | "blame";

/** What makes alarming words harmless. */
export type Setting =
  | "figurative"
  | "denial"
  | "joke"
  | "fiction"
  | "study"
  | "schoolwork"
  | "game"
  | "play"
  | "device"
  | "mishap"
  | "outing"
  | "treat"
  | "appetite";

export type WorryConcepts = Record<WorryConcept, string>;
