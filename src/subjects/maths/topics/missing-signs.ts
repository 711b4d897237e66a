import type { Exercise, Question } from "../../subject.ts";
import { type Mark, UNSURE } from "../answers/verdict.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { counting, plainValueIn } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareReply, choiceIn, markedAs } from "../replies.ts";
import { inTurn, method, phrase } from "../teaching.ts";

// Sums to be made true by a sign, a digit or brackets. Every way is tried.

const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷" };
const SIGN_GAP = /^([\d.]+) □ ([\d.]+) = ([\d.]+)$/;
const signWanted = heardPhrases("heard-missing-sign");
const digitWanted = heardPhrases("heard-missing-digit");
const bracketsWanted = heardPhrases("heard-missing-brackets");

function comesTo(sum: string, result: string): boolean {
  const [expression, wanted] = [parseExpression(sum), plainValueIn(result)];
  return Boolean(wanted && expression && exactValue(expression)?.equals(wanted));
}

export function readMissingSign({ text }: Question): Exercise | null {
  const [, first, second, result = ""] = SIGN_GAP.exec(signWanted(text)?.[0] ?? text) ?? [];
  const [fitting, other] = Object.entries(SIGNS).filter(
    ([, sign]) => first && comesTo(`${first} ${sign} ${second}`, result),
  );
  if (!fitting || other) return null;
  const [name, sign] = fitting;
  const rule = phrase("missing-rule-sign");
  const mark = (reply: string): Mark | null => {
    const said = choiceIn(
      /^\W{1,3}$/.test(reply) ? reply.trim().replace("−", "-") : bareReply(reply),
      Object.keys(SIGNS),
    );
    return said ? markedAs(said === name, reply) : null;
  };
  const answer = `${first} ${sign} ${second} = ${result}`;
  return {
    statement: phrase("missing-sign", { sum: `${first} □ ${second} = ${result}` }),
    answer,
    hides: [],
    mark,
    teach: () => method({ hints: [inTurn(rule, phrase("missing-which-sign"))], rule, working: [] }),
  };
}

/** 4□ + 25 = 72. */
export function readMissingDigit({ text }: Question): Exercise | null {
  const sum = /\d□|□\d/.test(text) ? (digitWanted(text)?.[0] ?? text) : "";
  const [left = "", right = "", third] = sum.split(" = ");
  if (sum.split("□").length !== 2 || third !== undefined || /[a-wyz]/.test(sum)) return null;
  const isRightWith = (digit: number): boolean =>
    comesTo(left.replace("□", String(digit)), right.replace("□", String(digit)));
  const [digit, other] = counting(0, 9).filter(isRightWith);
  if (digit === undefined || other !== undefined) return null;
  const rule = phrase("missing-rule-digit");
  const whole = /[\d□]*□[\d□]*/.exec(sum)?.[0].replace("□", String(digit));
  return {
    statement: `${partsOf(left).join(" ")} = ${right}`,
    answer: String(digit),
    mark: (reply) => (bareReply(reply) === whole ? markedAs(true, whole) : null),
    teach: () =>
      method({
        hints: [phrase("missing-backwards"), phrase("missing-try")],
        rule,
        working: [sum.replace("□", String(digit))],
      }),
  };
}

export function readMissingBrackets({ text }: Question): Exercise | null {
  const [sum = "", result = ""] = bracketsWanted(text) ?? [];
  const parts = partsOf(sum);
  if (!/^\d+(?: [+−×÷] \d+){2,4}$/.test(parts.join(" ")) || comesTo(sum, result)) return null;
  const places = counting(0, (parts.length - 1) / 2).map((place) => 2 * place);
  const bracketed = (from: number, to: number): string =>
    parts.map((part, at) => `${at === from ? "(" : ""}${part}${at === to ? ")" : ""}`).join(" ");
  const ways = places.flatMap((from) => places.filter((to) => to > from).map((to) => bracketed(from, to)));
  const answer = ways.find((way) => comesTo(way, result));
  if (!answer) return null;
  const rule = phrase("missing-rule-brackets");
  const mark = (reply: string): Mark | null => {
    const [given = ""] = bareReply(reply).split(" = ");
    const isThisSum = given.includes("(") && partsOf(given).join() === parts.join();
    return isThisSum ? markedAs(comesTo(given, result), given) : UNSURE;
  };
  return {
    statement: phrase("missing-brackets", { sum: `${parts.join(" ")} = ${result}` }),
    answer,
    hides: [],
    mark: (reply) => (/\d/.test(reply) ? mark(reply) : null),
    teach: () => method({ hints: [rule], rule, working: [`${answer} = ${result}`] }),
  };
}

/** Numbers and signs, without any brackets. */
function partsOf(sum: string): string[] {
  const plain = sum.replace(/[x*]/g, "×").replaceAll("-", "−").replaceAll("/", "÷");
  return plain.match(/[^\s()+−×÷]+|[+−×÷]/g) ?? [];
}
