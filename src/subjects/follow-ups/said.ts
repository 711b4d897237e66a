import { heard } from "../../domain/words.ts";
import { means } from "../cues/gist.ts";
import { folded } from "../maths/phrases.ts";
import { inUsualSpelling } from "../maths/spelling.ts";
import { inDigits } from "../maths/wording.ts";
import { isValue, type Part, partsOf } from "./parts.ts";

/** A child's message, as a follow-up. */
export interface Said {
  parts: Part[];
  /** Without the glue around them: "the median" of "ok so what about the median then". */
  words: Part[];
  /** The word that points back, as in "double it". */
  it: Part | undefined;
  /** "What if" changes a given, "what about" may change anything, and "then" goes on from the answer. */
  opening: "what-if" | "what-about" | "then" | "none";
}

/** A whole question made with the message's words. They come apart from it, so that it can be tried without each. */
export type Draft = (words: Part[]) => string;

/** "Which one" and "one side" count nothing. Capitals keep a word from being read as a number. */
const IDLE_ONE =
  /(?<!(?:ty|hundred and)[ -])\bone\b(?![ -](?:hundred|thousand|half|third|quarter|\w+th\b|dp|dec|sig|more|less))/g;
const FORMULA = /^[A-Z][a-z]?[A-Z\d]/;

const oneOf = (id: string): string => heard(id).map(folded).join("|");
/** "Part c", "b)" and "how do I write" bring a question in, and are no part of it. */
const LEAD_IN = new RegExp(
  String.raw`(?<=^\D*)(?:\b(?:${oneOf("heard-part-word")}) \(?[a-h]\b\)?:?|(?<![^ ])\(?[a-h]\)|\b(?:${oneOf("heard-lead-to-question")})\b)`,
  "g",
);

/** In lower case but for a chemical formula, and with its numbers in digits. */
function plainly(message: string): string {
  const isFormula = (word: string): boolean => FORMULA.test(word) && /[a-z\d]|^..$/.test(word);
  const plain = inUsualSpelling(message)
    .replace(/['’¿¡]|[?!.\s]+$/g, "")
    .replace(/[\p{L}\d]+/gu, (word) => (isFormula(word) ? word : folded(word)))
    .replace(LEAD_IN, "")
    .replace(/(?<=\d(?:st|nd|rd|th))(?: one)?$/, " term")
    .replace(/(?<!square |cube |cubed )\broot (?=\d)/g, "√")
    .replace(/\btake (\S*\d\S*) (?:away|off)$/, "take away $1")
    .replace(/(?<!\d\S* (?:\S+ )?)\ban? (?=hour|minute|day|week|year)/, "1 ")
    .replace(IDLE_ONE, "ONE");
  return inDigits(plain.trim()).replaceAll("ONE", "one");
}

/** The "it" of "what if it was 12" or of "do it with 12" stands for nothing. */
function pointsBack(part: Part, at: number, parts: Part[]): boolean {
  const [before, after] = [parts[at - 1], parts[at + 1]];
  const isIdle =
    means(before, "follow-if", "follow-what-about", "follow-then", "follow-redo") ||
    means(after, "follow-light-verb") ||
    (means(after, "link-is") && !means(before, "link-of"));
  return means(part, "follow-it", "follow-that") && !isIdle;
}

function wordsIn(parts: Part[], it: Part | undefined): Part[] {
  const isTelling = (part: Part): boolean => part === it || (part.kind !== "glue" && !/[,.]$/.test(part.text));
  // "Is it even?" needs its "is", and "what is half of it?" does not.
  const opens = (at: number): boolean =>
    means(parts[at], "follow-opens") && !(means(parts[at], "link-is") && means(parts[at - 1], "link-ask"));
  let start = parts.findIndex(isTelling);
  if (start < 0) return [];
  while (opens(start - 1)) start--;
  return parts.slice(start, parts.findLastIndex(isTelling) + 1);
}

function openingOf(parts: Part[], words: Part[]): Said["opening"] {
  const lead = parts.slice(0, words[0] ? parts.indexOf(words[0]) : undefined);
  if (lead.some((part) => means(part, "follow-if"))) return "what-if";
  if (parts.some((part) => means(part, "follow-what-about"))) return "what-about";
  const isFurther = means(parts.at(-1), "cue-more") || (means(parts.at(-2), "cue-another") && isValue(parts.at(-1)));
  return isFurther || lead.some((part) => means(part, "follow-then")) ? "then" : "none";
}

export function saidIn(message: string): Said {
  const parts = partsOf(plainly(message));
  const it = parts.find(pointsBack);
  const words = wordsIn(parts, it);
  return { parts, words, it, opening: openingOf(parts, words) };
}

export function says({ parts }: Said, ...senses: string[]): boolean {
  return parts.some((part) => means(part, ...senses));
}
