import { ANY_WORD, GAP, type List, NUMBER, type Part, type Step } from "./notation.ts";
import type { Word } from "./read.ts";

/** For each word, the lists that match from it, and where each such match ends. */
export type Chart = Map<Part, number[]>[];

/** A phrase of a list, less the part that it is filed under. */
interface Opening {
  list: List;
  rest: Step[];
}

const WIDEST_GAP = 5;
const MOST_FILLERS = 4;
const NONE: never[] = [];

/**
 * Finds every match of every list in one pass, from the last word to the first. A phrase is tried only where its
 * first part is, and what follows has been charted by then, so the time grows only with the length of the text.
 */
export class Matcher {
  readonly #openings = new Map<Part, Opening[]>();

  constructor(lists: Iterable<List>) {
    for (const list of lists) for (const steps of list.phrases) this.#file(list, steps);
  }

  #file(list: List, [first, ...rest]: Step[]): void {
    if (!first) return;
    const filed = this.#openings.get(first.part) ?? [];
    filed.push({ list, rest });
    this.#openings.set(first.part, filed);
    if (first.isOptional) this.#file(list, rest);
  }

  chart(words: Word[]): Chart {
    const chart: Chart = new Array(words.length);
    for (let at = words.length - 1; at >= 0; at--) {
      const here = new Map<Part, number[]>();
      chart[at] = here;
      const note = (part: Part, end: number): void => {
        const ends = here.get(part) ?? [];
        if (ends.includes(end)) return;
        here.set(part, [...ends, end]);
        for (const { list, rest } of this.#openings.get(part) ?? NONE) {
          follow(rest, 0, end, words, chart, (last) => note(list, last));
        }
      };
      const { text, isNumber, isBreak } = words[at] as Word;
      note(text, at + 1);
      if (isNumber) note(NUMBER, at + 1);
      if (!isBreak) note(ANY_WORD, at + 1);
    }
    return chart;
  }
}

/** Tells `reach` each place at which the steps from `index` on can end, if they start at `from`. */
function follow(steps: Step[], index: number, from: number, words: Word[], chart: Chart, reach: (end: number) => void) {
  const step = steps[index];
  if (!step) return reach(from);
  const isGap = step.part === GAP;
  if (step.isOptional) follow(steps, index + 1, from, words, chart, reach);
  for (let at = from; at <= from + (isGap ? WIDEST_GAP : MOST_FILLERS); at++) {
    const word = words[at];
    if (!word || (isGap && word.after === "stop")) return;
    if (isGap) follow(steps, index + 1, at, words, chart, reach);
    else for (const end of chart[at]?.get(step.part) ?? NONE) follow(steps, index + 1, end, words, chart, reach);
    if (!isGap && !word.isFiller) return;
  }
}
