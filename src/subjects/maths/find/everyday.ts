import { anyOf } from "../phrases.ts";
import { unitNamed } from "../units.ts";
import { bare } from "./words.ts";

const SCORING = new RegExp(
  anyOf("won,win,lost,lose,beat,drew,score,scored,nil,match,game,level,phone,call,ring,aged,ages,from".split(",")),
);
const PHONE_OR_DATE = /^\d{3,4}-\d{4}$|^\+?\d+(?:-\d{3,}){2,}$|^\d\d?([-/])\d\d?\1\d\d$/;

/** A score, a range or a date, which only "what is" or an equals sign would turn into a sum. */
export function isEverydayNumber(words: string[], start: number, end: number): boolean {
  const text = bare(words.slice(start, end).join(" ")).replace(
    /^(?:(?:in|so|ok|this|now|hi|hey),? )+|,? (?:please|thanks)$/g,
    "",
  );
  if (words[end] === "=" || !/^[-+\d/ ]+$/.test(text)) return false;
  if (PHONE_OR_DATE.test(text)) return true;
  const [, from, to] = /^(\d+) ?- ?(\d+)(?:-\d+)*$/.exec(text) ?? [];
  if (!from || words.length === end - start) return false;
  const around = words.slice(Math.max(0, start - 4), end + 2).join(" ");
  const isAboutMaths = /\b(?:do|meant?|stuck|sum|help|is|about|got)\b/.test(
    words.slice(Math.max(0, start - 3), start + 1).join(" "),
  );
  const isRange =
    Number(from) < Number(to) && !text.includes(" ") && (!isAboutMaths || unitNamed(bare(words[end])) !== null);
  return isRange || SCORING.test(around);
}
