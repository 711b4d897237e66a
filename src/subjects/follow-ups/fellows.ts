import { say } from "../../domain/words.ts";
import { means } from "../cues/gist.ts";
import type { Finished } from "./finished.ts";
import { ARITHMETIC, areAlike, isValue, type Part, SIGN_OF } from "./parts.ts";
import type { Edits } from "./placing.ts";

// Which of a question's words a new word takes the place of: "median" for "mean".

const cues = (names: string): string[] => names.split(" ").map((name) => `cue-${name}`);
/** Any of a row can take the place of another. An entry that ends in a dash stands for all that start that way. */
const FELLOWS = [
  ARITHMETIC,
  cues("squared cubed"),
  cues("square-root cube-root"),
  cues("mean median mode range interquartile lower-quartile upper-quartile"),
  cues("hcf lcm"),
  cues("prime square-numbers cube-numbers odd even"),
  cues("decimal percent fraction mixed improper standard ordinary"),
  ["follow-lower", "follow-upper", ...cues("lower-bound upper-bound")],
  cues("ascending descending"),
  cues("larger smaller"),
  cues("biggest smallest"),
  cues("after before"),
  cues("x-axis y-axis"),
  cues("clockwise anticlockwise"),
  cues("parallel perpendicular"),
  cues("sin cos tan"),
  ["setting-rise", "setting-fall", ...cues("rise fall up down")],
  ["setting-series", "setting-parallel"],
  ["follow-directly", "follow-inversely"],
  ["follow-simple", "setting-compound-interest"],
  ["follow-interior", "follow-exterior"],
  ["shape-", "setting-circle", "setting-semicircle", "setting-quarter-circle", "setting-hemisphere"],
];
/** These name a given, so they change only along with a value. Alone they are asked for. */
const FELLOW_NAMES = [cues("radius diameter")];
export const FACTORS: Record<string, number> = {
  "cue-double": 2,
  "clue-twice-as": 2,
  "clue-treble": 3,
  "cue-halve": 0.5,
};

function senseIn(row: string[], { senses }: Part): string | undefined {
  return row.flatMap((one) => senses.filter((sense) => (one.endsWith("-") ? sense.startsWith(one) : sense === one)))[0];
}

/** Where a word's fellow stands in the question, and what to put there. */
function swapFor({ parts }: Finished, word: Part, rows: string[][]): [number, string] | null {
  if (word.unit) {
    const place = parts.findLastIndex((part) => !isValue(part) && part.unit?.measure === word.unit?.measure);
    if (place >= 0) return [place, ` ${word.unit.symbol}`];
  }
  for (const row of rows) {
    const sense = senseIn(row, word);
    const fellows = sense ? parts.filter((part) => senseIn(row, part)) : [];
    const [fellow] = fellows.slice(-1);
    if (!sense || !fellow || (row === ARITHMETIC && fellows.length > 1)) continue;
    const [english] = say("en", `heard-${sense}`).split(",");
    const text = fellow.kind === "sign" ? SIGN_OF[sense] : english?.trim();
    return [parts.indexOf(fellow), ` ${text} `];
  }
  // A word that means nothing here may name a substance, which is for the solver to say.
  const [formula, other] = parts.filter(({ kind }) => kind === "formula");
  return formula && !other && word.senses.length === 0 ? [parts.indexOf(formula), ` ${word.text} `] : null;
}

/** The words' own changes. Null if a word is left that neither changes anything nor is in the question. */
export function swapsIn(finished: Finished, said: Part[]): Edits | null {
  const hasValues = said.some(isValue);
  const swaps: Edits = new Map();
  for (const word of said.filter((part) => part.kind === "word" || means(part, ...ARITHMETIC))) {
    const swap = swapFor(finished, word, hasValues ? [...FELLOWS, ...FELLOW_NAMES] : FELLOWS);
    const isKnown = finished.parts.some((part) => areAlike(part, word));
    const isHow = means(
      word,
      "follow-instead-of",
      "follow-becomes",
      "follow-light-verb",
      "cue-another",
      ...Object.keys(FACTORS),
    );
    // Of "take away, not add" only the first is meant.
    if (swap && !swaps.has(swap[0]) && !(hasValues && isKnown && !senseIn(FELLOWS.flat(), word))) swaps.set(...swap);
    else if (!swap && !isKnown && !isHow) return null;
  }
  return swaps;
}

export function hasFellow(finished: Finished, word: Part): boolean {
  return swapFor(finished, word, FELLOWS) !== null;
}
