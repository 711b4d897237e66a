import Fraction from "fraction.js";
import { heard } from "../../domain/words.ts";
import type { Question } from "../subject.ts";
import { parseTree } from "./algebra/engine/parse.ts";
import { denominatorOf, scaleOf, spelt } from "./answers/number-words.ts";
import { at, tokenise } from "./answers/tokens.ts";
import { parseExpression } from "./expression.ts";
import { powerOfTen, total } from "./numbers.ts";
import { anyOf, folded, heardWords, oneHeard } from "./phrases.ts";
import { readableMaths } from "./readable.ts";
import { withRecurringMarked } from "./recurring.ts";

const ASKING = heardWords("heard-asking");
const OPENINGS = heardWords("heard-before-a-question");
const CLOSINGS = heardWords("heard-after-a-question");

const LEAD_IN = new RegExp(`^(?:(${anyOf(ASKING)})|${anyOf(OPENINGS)}),? ?`);
const LEADING_VERB =
  /^(?:add|subtract|multiply|divide|take away|take) (?=[^a-z]*\d\)? ?[-+×x*÷/])(?!.* (?:and|to|from|by|between) )/;
const SIGN_OFF = new RegExp(`,? ?${anyOf(CLOSINGS)}$`);
const INSTRUCTION_LAST = new RegExp(
  `^([^,]*[\\d)²³a-z]),? (${anyOf(heardWords("heard-instruction-last"))})(?: it| this)?$`,
);
const BLANK_ANSWER = /(?:, [a-z])? ?=(?: □)?$/;

const PAGE_LABEL = new RegExp(
  String.raw`\b(?:${oneHeard("heard-label-page")}|${oneHeard("heard-label-page-or-side")}(?= \d+:))\.? ?\d+(?: ?- ?\d+)?(?![\d/]| ?[+×x*÷/] ?\d)[:,]?`,
  "g",
);
const ITEM_LABEL = new RegExp(
  String.raw`(?:(?<!mixed |next |whole |decimal |write |round |in )\b${oneHeard("heard-label-item", "heard-label-number")}\.?|#) ?\d{1,2}[a-z]?(?:[:).,](?!\d)| (?![-+×x*÷/:=^] ?[\d(]|= |to |as |times|plus|minus|divid))`,
  "g",
);
const MARKS_AVAILABLE = new RegExp(String.raw`[([]\d{1,2} ${oneHeard("heard-label-marks")}[)\]]`, "g");
const LIST_MARKER = /^(?:\d{1,2}[a-z]?[.)]|\(?[a-z]\)|\(\d{1,2}\)|[a-h]\.) (?![-+×x*÷/] )/;

const DRAWN_BOX = /_+|[○◯☐▢⬜◻■⬛]|\[ ?\??\s?\]|\( ?\?? ?\)/gu;
const GAP = String.raw`(?:\?|\.{3}|…|\bwhat(?: number)?\b|\bblank\b|\bsomething\b)`;
const BESIDE_GAP = String.raw`(?:[-+×*÷/=]|\bx\b|\btimes\b|\bplus\b|\bminus\b|\bdivided by\b|\badd\b|\btake away\b)`;
const GAP_AFTER_SIGN = new RegExp(
  String.raw`(?<=(?:[+×*÷/=]|\d ?${BESIDE_GAP}|= ?\d+ ?:) ?)${GAP}(?! is [\d(]+ ?[-+×x*÷/])`,
  "g",
);
const GAP_BEFORE_SIGN = new RegExp(
  String.raw`(?<=^|[ (])${GAP}(?= ?${BESIDE_GAP} ?\d[^,?]{0,40}?(?:=| is | makes ))`,
  "g",
);
/** "3, 6, ?, 12". */
const GAP_IN_LIST = /(?<=[\d□?], ?)\?(?=,| ?$)/g;
const EQUALS = new RegExp(anyOf(heardWords("heard-equals")), "g");
const DASH_AS_PAUSE = /(?<=\b(?:help|this|one|please|hi|hey|stuck|question|homework|maths?|sum)) - /g;
const ASIDE = /\(((?:[a-z]{2}|i [a-z])[^()]*)\)/g;
/** "Multiples of 6: 12, 20, 30" and "find n: n/3 = 5" divide nothing. */
const COLON_BEFORE_A_LIST = String.raw`(?<=\d):(?= [\d./]+(?:,| or) \d)|(?<=[a-z]{3} [a-z]):(?= )`;
const COLON_AS_PAUSE = String.raw`(?<=[a-z]{2}|(?:for|of) [a-z])(?!(?<=\d ?[ckm][glm]) ?: ?\d) ?:|:(?! ?[-\d(£$€a-z])(?<!= ?[\d:□ ]{1,12}:)(?!(?<=\d ?:) ?□ ?=)|${COLON_BEFORE_A_LIST}`;
const STOP_AS_PAUSE = String.raw`;(?= |$)|\.{2,}|\.(?![\da-z])|(?<=[a-z]{2})[.,](?=\d)`;
const PAUSE = new RegExp(`${COLON_AS_PAUSE}|${STOP_AS_PAUSE}`, "g");
/** The space after 11 in "2x + 3 = 11 x = 4". */
const BEFORE_RESULT = /(?<== [-\d./]{1,20}) (?=[a-z] = )/g;
const NOT_NOTATION = /[^\p{L}\p{N}\s+\-×*·÷/:^√∛∜∘%()[\]=<>≤≥£$€□.,;&|°π⁻⁄]+/gu;

/** One spelling of a message: lower case, numbers in digits, gaps as □, and a comma for every pause. */
export function plainWording(message: string): string {
  const text = folded(withRecurringMarked(readableMaths(message.replace(/_+(?=[\s=,]|$)/g, "□"))))
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Default_Ignorable_Code_Point}|\u20e3|["“”«»`]/gu, "")
    .replace(/\b([cdls])['’](?=[a-z])/g, "$1 ")
    .replace(/['’]/g, "")
    .replace(/\s*\n\s*/g, ", ")
    .replace(/\s+/g, " ")
    .replace(/[−–—➖]/g, "-")
    .replace(/[✕✖⋅∙]/g, "×")
    .replace(/(?<=\d ?)•(?= ?\d)/g, "×")
    .replaceAll("➕", "+")
    .replaceAll("➗", "÷")
    .replace(/[-=]+>/g, " so ")
    .replaceAll("<=", "≤")
    .replaceAll(">=", "≥")
    .replace(/(?<=[a-z]{4})(?=\d)|(?<=\d)(?=[a-z]{4})/g, " ")
    .replace(/(?<=\d ?)([ap])\.m\b\.?/g, "$1m")
    .replace(/\bthe /g, "");
  return withPauses(withoutLabels(inDigits(text).trim()).replace(EQUALS, "="));
}

function isMaths(text: string): boolean {
  return parseExpression(text) !== null || (/[-+×*÷/^²³]|^[b-df-hj-np-tv-z]+$/.test(text) && parseTree(text) !== null);
}

function withoutLabels(text: string): string {
  return text
    .replace(LIST_MARKER, "")
    .replace(MARKS_AVAILABLE, ", ")
    .replace(PAGE_LABEL, ", ")
    .replace(ITEM_LABEL, ", ");
}

function withPauses(text: string): string {
  return text
    .replace(DRAWN_BOX, "□")
    .replace(GAP_AFTER_SIGN, "□")
    .replace(GAP_BEFORE_SIGN, "□")
    .replace(GAP_IN_LIST, "□")
    .replace(ASIDE, (whole, aside: string) => (isMaths(aside) ? whole : `, ${aside},`))
    .replace(NOT_NOTATION, ", ")
    .replace(DASH_AS_PAUSE, ", ")
    .replace(PAUSE, ", ")
    .replace(/ ?([=<>≤≥]+) ?/g, " $1 ")
    .replace(BEFORE_RESULT, ", ")
    .replace(/(?: ?,)*(?: ,|, )[ ,]*/g, ", ")
    .replace(/ +/g, " ")
    .replace(/^[ ,]+|[ ,]+$/g, "");
}

const WORD_RUN = /(?<![\da-z])[a-z]{2,}(?:[ -][a-z]+)*/g;
/** Words that only look like numbers: "un rectangle", "per cent", "once more". */
const ARTICLES = new Set(heard("heard-word-a"));
const NOT_A_NUMBER = new RegExp(`${oneHeard("heard-ends-like-a-number")}$|^cents?$`);
const SPOKEN_DECIMAL = new RegExp(String.raw`(\d) ${oneHeard("heard-word-point")}((?: \d+)+)`, "g");

const SCALED = String.raw`(\d{1,3}(?:\.\d+)?|half a|(?:a )?quarter of a) (hundred|thousand|million|billion)\b`;
const SCALED_RUN = new RegExp(
  String.raw`(?<![\d.,/])${SCALED}(?:,? (?:and )?${SCALED})*(?: and \d\d?\b)?(?![./]\d|,? (?:and )?\d|,? and [a-z]+$|-)`,
  "g",
);

/** "2.5 million", "half a million" and "3 million 400 thousand". */
function withScalesMultiplied(text: string): string {
  return text.replace(SCALED_RUN, (run) => {
    const parts = [...run.matchAll(new RegExp(SCALED, "g"))].map(([, count = "", scale = ""]) => {
      const times = /\d/.test(count) ? count : count.startsWith("half") ? "1/2" : "1/4";
      return new Fraction(times).mul(scaleOf(scale) ?? 1);
    });
    const isOneNumber = parts.every(
      (part, at) => at === 0 || parts[at - 1]?.divisible(powerOfTen(String(part).length)),
    );
    return isOneNumber
      ? total(parts)
          .add(/\d+$/.exec(run)?.[0] ?? 0)
          .toString()
      : run;
  });
}

/** Lower-case text with its number words as digits, and "two thirds" as 2/3. */
export function inDigits(text: string): string {
  const unbroken = withScalesMultiplied(text).replace(/\b(thousand|million),(?= (?:and|[a-z]+ hundred)\b)/g, "$1");
  const digits = unbroken.replace(WORD_RUN, (run, offset: number) => {
    const tokens = tokenise(run);
    const isBeforeDigits = /^ \d/.test(unbroken.slice(offset + run.length, offset + run.length + 2));
    let result = "";
    for (let index = 0; index < tokens.length; ) {
      const word = at(tokens, index);
      const number = word === "a" ? { value: 1, end: index + 1 } : spelt(tokens, index);
      const bottomAt = number && (at(tokens, number.end) === "-" ? number.end + 1 : number.end);
      const bottom = bottomAt && denominatorOf(at(tokens, bottomAt));
      const isNumber = number && !ARTICLES.has(word) && !NOT_A_NUMBER.test(`${at(tokens, index - 1)} ${word}`.trim());
      const gap = index === 0 || tokens[index]?.joined ? "" : " ";
      if (number && bottomAt && bottom) {
        result += `${gap}${number.value}⁄${bottom}`;
        index = bottomAt + 1;
      } else if (isNumber && !(isBeforeDigits && number.end === tokens.length)) {
        result += gap + number.value;
        index = number.end;
      } else {
        result += gap + word;
        index += 1;
      }
    }
    return result;
  });
  return digits
    .replace(
      /(?<![\d./])(\d+) (halves|thirds?|quarters|fifths?|sixths?|eighths?)(?= of )/g,
      (_, top: string, part: string) => `${top}/${denominatorOf(part)}`,
    )
    .replace(/(?<=\b(?:in|makes?) )a(?= whole[ ?.]*$)/, "1")
    .replace(/(?<=\d and )half\b(?! of)/g, "1⁄2")
    .replace(/(?<=\d) and (?=\d+⁄\d+\b(?! of \d))/g, " ")
    .replace(
      /\bhalf(?= (?:as a|plus|add|times|minus|take away|divided by|[-+×÷]) )|(?<=(?:plus|add|times|minus|take away|divided by|[-+×÷]) )half$/g,
      "1/2",
    )
    .replace(/\b(?:a )?(half|third|quarter)(?: of)? (?=[\d£$€])/g, (_, part: string) => `1/${denominatorOf(part)} of `)
    .replace(SPOKEN_DECIMAL, (_, whole: string, decimals: string) => `${whole}.${decimals.replaceAll(" ", "")}`)
    .replace(/(?<=\d) (?:raised )?to (?:the )?(\d+)(?:st|nd|rd|th) power/g, "^$1")
    .replaceAll("⁄", "/");
}

/** Takes the politeness off plain wording. */
export function questionIn(wording: string): Question {
  let text = wording.replace(/,$/, "");
  let isAsked = false;
  for (let lead = LEAD_IN.exec(text); lead; lead = LEAD_IN.exec(text)) {
    isAsked ||= lead[1] !== undefined;
    text = text.slice(lead[0].length);
  }
  while (SIGN_OFF.test(text)) text = text.replace(SIGN_OFF, "");
  // "(x + 2)(x + 5) expand" says what to do last.
  const [, maths, instruction] = INSTRUCTION_LAST.exec(text) ?? [];
  if (maths && !wording.startsWith(instruction ?? "")) return questionIn(`${instruction} ${maths}`);
  const opening = wording.slice(0, Math.max(0, wording.indexOf(text)));
  isAsked ||= BLANK_ANSWER.test(text);
  text = text.replace(BLANK_ANSWER, "");
  // Before algebra, "multiply" and "divide" say what to do with it.
  const afterVerb = text.replace(LEADING_VERB, "");
  if (!/x(?! ?\d| -\d)/.test(afterVerb) && !/[\d)][a-wyz](?![a-z]{2})/.test(afterVerb)) text = afterVerb;
  if (text.includes("□") && !text.includes("=")) text = text.replace(/ (?:is|makes) /, " = ");
  return { text: text.replace(/^\(([^()]+)\)$/, "$1"), isAsked, opening };
}
