import { heard } from "../../../domain/words.ts";
import { anyOf, folded } from "../phrases.ts";

/** Things that a book asks together of the same givens. Each is a `heard-` message. */
const FAMILIES = [
  ["cue-mean", "cue-median", "cue-mode", "cue-range", "cue-interquartile"],
  ["cue-hcf", "cue-lcm"],
  ["cue-decimal", "cue-percent", "cue-fraction"],
  ["measure-area", "measure-perimeter", "measure-volume", "other-measures"],
  ["feature-faces", "feature-edges", "feature-vertices", "feature-sides"],
  ["nearest-places"],
].map((ids) => {
  const names = anyOf(ids.flatMap((id) => heard(`heard-${id}`)).filter((name) => name !== "%"));
  const joint = `[,.?;]?(?:[,.?;]| ${anyOf(heard("heard-link-and"))})(?: ${anyOf(heard("heard-asking-again"))})* `;
  return new RegExp(`(${joint})?(?<![\\d.])(${names})(?![.,]?\\d)`, "g");
});

const HAS = /\b(?:has|with|have)(?: an?)?(?: total| surface)* $/;
const IS_AMOUNT = /^(?: of (?:an?|the)(?: [a-z-]+){1,3})? (?:is|=) ?\d|^ \d[\d.]* ?[a-z]+[²³23]/;

/** "The perimeter is 40 cm" and "has an area of 9 m²" ask for nothing. */
function isGiven(text: string, { 0: whole, index }: RegExpExecArray): boolean {
  return HAS.test(text.slice(0, index)) || IS_AMOUNT.test(text.slice(index + whole.length));
}

/** "The range and mode of 3, 7, 7" as two questions. None unless it names several things to find. */
export function questionsAskedTogether(passage: string): string[] {
  const text = folded(passage);
  const [fraction = "", ...equals] = text.split("=");
  const isChain = equals.length > 1 && /\d\/\d+ ?$/.test(fraction) && equals.every((each) => /[□☐_?]/.test(each));
  if (isChain) return equals.map((each) => `${fraction} = ${each}`);
  for (const family of FAMILIES) {
    const named = [...text.matchAll(family)].filter((match) => !isGiven(text, match));
    const first = named.findIndex((_, at) => named[at + 1]?.[1]);
    const asked = first < 0 ? [] : named.slice(first);
    if (asked.length === 0 || !asked.slice(1).every(([, joint]) => joint)) continue;
    return asked.map(([, , name]) =>
      text.replace(family, (whole, joint = "", _, at: number) => {
        if (at === asked[0]?.index) return joint + name;
        return asked.some(({ index }) => index === at) ? "" : whole;
      }),
    );
  }
  return [];
}

const VALUE = String.raw`[£$€]?\d+(?:,\d{3})*(?:[./]\d+)?%?`;
const LIST = new RegExp(String.raw`(?<![\d.,/])${VALUE}(?:(?:, | and |, and |; )${VALUE})+(?![\d/])`);
const FOR_EACH = new RegExp(`^${anyOf(heard("heard-asked-of-each"))}`);
const EACH_OF_THEM = new RegExp(` ${anyOf(heard("heard-each-of-them"))}`);
const MOST_IN_A_LIST = 10;

/** "Round these to the nearest 100: 349, 851" as a question for each number. */
export function questionForEach(passage: string): string[] {
  const text = folded(passage);
  const [list] = FOR_EACH.test(text) ? (LIST.exec(text) ?? []) : [];
  const items = list?.split(/,? and |[,;] /) ?? [];
  // "3 and 6/8" may be one number, and "3 and 4 as a fraction" one fraction.
  const isInDoubt = items.some((item) => /^\d+$/.test(item)) && /fraction|\d\//.test(text);
  if (!list || items.length > MOST_IN_A_LIST || isInDoubt) return [];
  return items.map((item) => text.replace(list, () => item).replace(EACH_OF_THEM, ""));
}
