import { LIMITS } from "../domain/limits.ts";
import { ESTIMATING } from "./answers/estimates.ts";
import { tokenise } from "./answers/tokens.ts";
import { parseExpression } from "./expression.ts";
import { isPlainValue } from "./numbers.ts";
import { anyOf, isProblemWord } from "./phrases.ts";
import type { Solved } from "./problem.ts";
import { readWording, solvedFrom } from "./solve.ts";
import type { Reading } from "./task.ts";
import { signNamed } from "./tokens.ts";
import { unitNamed } from "./units.ts";
import { plainWording } from "./wording.ts";
import { splitWorksheet } from "./worksheet.ts";

export interface FoundProblem extends Solved {
  /** The child's own result, when they wrote one with the problem. */
  claimed: string | null;
}

interface Found {
  reading: Reading;
  start: number;
  end: number;
}

const LONGEST_IN_WORDS = 40;
/** After this many tries in one message, only the shortest few readings at each place are tried. */
const THOROUGH_TRIES = 1500;

/** Every problem that code can read anywhere in a message, in order and once each. */
export function findProblems(text: string): FoundProblem[] {
  const message = text.slice(0, LIMITS.messageCharacters * LIMITS.pages);
  const problems = new Map<string, FoundProblem>();
  const search = new Search();
  for (const passage of passagesOf(message)) {
    for (const found of search.problemsIn(plainWording(passage).split(" "))) {
      problems.set(found.problem, { ...found, claimed: found.claimed ?? problems.get(found.problem)?.claimed ?? null });
    }
  }
  return [...problems.values()];
}

const BULLET = /^[ \t]*[-*•] (?=.*\n[ \t]*[-*•] )|(?<=\n)[ \t]*[-*•] /gm;

/** A worksheet's items are read one by one, each under the instruction at the top: "Simplify:". */
function passagesOf(message: string): string[] {
  const items = splitWorksheet(message);
  if (items.length === 0) return [message.replace(BULLET, "")];
  const firstWord = items[0]?.text.split(" ")[0] ?? "";
  const [top = ""] = message.split(/(?:^|\s)\(?(?:\d{1,3}[a-z]?|[a-z])[.):]/i, 1);
  const heading = top.length < message.indexOf(firstWord, top.length) ? top.slice(-200).trim() : "";
  const instruction = /\d/.test(heading) ? "" : heading;
  return [top, ...items.map(({ text }) => `${instruction}\n${text}`)];
}

class Search {
  private tries = 0;

  problemsIn(words: string[]): FoundProblem[] {
    const found: Found[] = [];
    for (let start = 0; start < words.length; start++) {
      const next = this.longestFrom(words, start);
      if (!next) continue;
      start = next.end - 1;
      if (!isWorking(words, next, found.at(-1)) && !asksForEstimate(words, next)) found.push(next);
    }
    return found.map(({ reading, start, end }, index) => ({
      ...solvedFrom(reading),
      claimed:
        claimIn(words.slice(end, found[index + 1]?.start), words[end - 1]?.endsWith(",") ?? false) ??
        claimBefore(words, start),
    }));
  }

  private longestFrom(words: string[], start: number): Found | null {
    if (!mayStart(words, start)) return null;
    const ends = endsFrom(words, start);
    const tried = this.tries > THOROUGH_TRIES ? ends.slice(0, 2) : ends;
    // In "is 23 x 7 161?" the last number is the child's answer, not the end of 7 161.
    const isYesOrNo = YES_OR_NO.has(words[start - 1] ?? "") && (start === 1 || !isProblemWord(words[start - 2] ?? ""));
    const beforeAnswer = isYesOrNo ? tried.filter((end) => /^\d{3}\b/.test(words[end] ?? "")) : [];
    for (const end of [...beforeAnswer, ...tried.toReversed()]) {
      this.tries += 1;
      const reading = readWording(words.slice(start, end).join(" "));
      if (reading && !isEverydayNumber(words, start, end)) return { reading, start, end };
    }
    return null;
  }
}

const YES_OR_NO = new Set(["is", "does", "es", "ist", "sind"]);
const FUNCTIONS = new Set(["sin", "cos", "tan", "log", "ln", "pi", "π"]);

function bare(word = ""): string {
  return word.replace(/,$/, "");
}

function isNotation(word = ""): boolean {
  return /[\p{N}□π()]/u.test(word) || /^-?[b-hj-z]$/.test(bare(word)) || FUNCTIONS.has(word);
}

function mayBeInProblem(word: string): boolean {
  return !/^[a-z]{4,}$/.test(bare(word)) || isProblemWord(bare(word));
}

function isSign(word = ""): boolean {
  return /^[-+×x*·÷/:^]$/.test(word) || "+-×÷/^".includes(signNamed(word) ?? "no");
}

/** Whether one sum carries on across the space before this word. A piece of a sum is not a problem. */
function isJoined(words: string[], index: number): boolean {
  const [further, before = "", after = "", beyond] = [
    words[index - 2],
    words[index - 1],
    words[index],
    words[index + 1],
  ];
  if (!before || !after || before.endsWith(",")) return false;
  if (isSign(before)) return isNotation(further) && !further?.endsWith(",") && isNotation(after);
  if (isSign(after)) return isNotation(before) && isNotation(beyond);
  return (
    FUNCTIONS.has(before) ||
    (/[-+×*÷/^(]$/.test(before) && isNotation(after)) ||
    (isNotation(before) && /^[+×*÷/^)]/.test(after))
  );
}

function mayStart(words: string[], start: number): boolean {
  const word = bare(words[start]);
  const isDash = word === "-" && start > 0;
  return !isDash && !isJoined(words, start) && (isNotation(word) || isProblemWord(word) || /^[a-z]{1,3}$/.test(word));
}

const BARE_LIST_ITEM = /^(?:[\d.,]+|and|or)$/;

function endsFrom(words: string[], start: number): number[] {
  const ends: number[] = [];
  let hasNotation = false;
  let hasTask = false;
  for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_IN_WORDS); end++) {
    const word = words[end - 1] ?? "";
    if (!mayBeInProblem(word)) break;
    hasNotation ||= isNotation(word);
    hasTask ||= !BARE_LIST_ITEM.test(word);
    const leavesResult = word === "=" && isNotation(words[end]);
    if (hasNotation && hasTask && !leavesResult && !isJoined(words, end)) ends.push(end);
  }
  return ends;
}

const SCORING = new RegExp(
  anyOf("won,win,lost,lose,beat,drew,score,scored,nil,match,game,level,phone,call,ring,aged,ages,from".split(",")),
);
const PHONE_OR_DATE = /^\d{3,4}-\d{4}$|^\+?\d+(?:-\d{3,}){2,}$|^\d\d?([-/])\d\d?\1\d\d$/;

/** A score, a range or a date, which only "what is" or an equals sign would turn into a sum. */
function isEverydayNumber(words: string[], start: number, end: number): boolean {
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

/** The exact value of "estimate 49 × 21" would mark a good estimate wrong. */
function asksForEstimate(words: string[], { start, end }: Found): boolean {
  return ESTIMATING.within(tokenise(words.slice(Math.max(0, start - 6), end + 3).join(" ")));
}

/** "23 x 7 = 140 + 21" and "2x + 3 = 11 so 2x = 8" each hold one problem and some working. */
function isWorking(words: string[], next: Found, previous?: Found): boolean {
  if (!previous) return false;
  const link = words.slice(previous.end, next.start).join(" ");
  const isSameEquation = previous.reading.task.kind === "linear" && previous.reading.answer === next.reading.answer;
  return link === "=" || (isSameEquation && /^(?:so|then|and)\b/.test(link || (words[next.start] ?? "")));
}

const CLAIMING = new RegExp(
  `=|${anyOf("is,its,it,so,got,get,makes,gives,be,think,answer,es,son,da,sale,font,fait,donc,trouve,est,ist,sind,ergibt,also".split(","))}`,
);
const WITHIN_ANSWER = new Set("= r rem remainder or and % percent minus negative a".split(" "));

/** The result that follows a problem: "= 151", "so x = 4", "is it 161". */
function claimIn(following: string[], isAfterPause: boolean): string | null {
  const words = following.map((word, index) =>
    word === "is" && /^[b-hj-z]$/.test(following[index - 1] ?? "") ? "=" : word,
  );
  const first = words.findIndex((word) => isNotation(word) || word === "minus");
  const lead = words.slice(0, first);
  const namesLetter = words[first + 1] === "=";
  const isIntroduced = lead.length === 0 ? !isAfterPause || namesLetter : CLAIMING.test(lead.slice(-2).join(" "));
  if (first < 0 || first > 6 || !isIntroduced) return null;

  const isAnswerWord = (word: string): boolean =>
    isNotation(word) || isSign(word) || WITHIN_ANSWER.has(bare(word)) || unitNamed(bare(word)) !== null;
  const rest = words.slice(first);
  const length = rest.findIndex((word) => !isAnswerWord(word));
  const claim = rest.slice(0, length < 0 ? undefined : length);
  const later = length > 0 && /^(?:so|then)$/.test(rest[length] ?? "") ? claimIn(rest.slice(length), false) : null;
  while (claim.length > 0 && /^(?:or|and|a|=|-),?$/.test(claim.at(-1) ?? "")) claim.pop();
  return later ?? lastResult(bare(claim.join(" ")));
}

/** "I got 161 for 23 x 7". */
function claimBefore(words: string[], start: number): string | null {
  const before = words.slice(Math.max(0, start - 4), start).join(" ");
  const [, claim] = /(?:\b(?:got|get|put|is it|its) |^(?=[a-z] = ))((?:[a-z] = )?\S*\d\S*) for$/.exec(before) ?? [];
  return claim ?? null;
}

/** In "140 + 21 = 161" the result is what comes last, and working alone is no result. */
function lastResult(claim: string): string | null {
  const result = /^[a-z] = /.test(claim) ? claim : (claim.split(" = ").at(-1) ?? "");
  const expression = parseExpression(result);
  const isWorkingOnly = expression && !isPlainValue(expression) && !/[a-wyz√²³]|x(?! ?\d)/.test(result);
  return isWorkingOnly || /^\d+[a-z] = /.test(claim) || !result ? null : result;
}
