import { type Wording, worded } from "../../../../domain/words.ts";
import type { Dice } from "../../../dice.ts";
import type { Exercise, Question, Step, Topic } from "../../../subject.ts";
import { valueOf as exactValue, operate, parseExpression } from "../../expression.ts";
import { asNumber, placesOf, SIGNS } from "../../notation.ts";
import { allOf, isWhole } from "../../numbers.ts";
import { mentions } from "../../replies.ts";
import { sumOfAmounts } from "../../sums/amounts.ts";
import { operationStep } from "../../sums/operations.ts";
import { sizedFor, tableFor } from "../../sums/whole-numbers.ts";
import { type Method, method, phrase, slip, step } from "../../teaching.ts";
import { practiceStory, sentencesIn, statementOf } from "../../told.ts";
import { amountIn, asAmount } from "../../units.ts";
import { readingsOf, type Story } from "./grammar.ts";
import { type Part, sumsFor } from "./plots.ts";

/** Each is the message `story-practice-ID`, with numbers that come out neatly. */
const PRACTICE: Record<string, (dice: Dice, age: number) => number[]> = {
  gain: (dice, age) => [sizedFor(age, dice), sizedFor(age, dice)],
  loss(dice, age) {
    const lost = sizedFor(age, dice);
    return [lost + sizedFor(age, dice), lost];
  },
  groups: (dice, age) => [dice.between(3, 9), tableFor(age, dice)],
  sharing(dice, age) {
    const children = tableFor(age, dice);
    return [children * dice.between(3, 9), children];
  },
  "two-step": (dice, age) => [dice.between(4, 9), Math.max(4, tableFor(age, dice)), dice.between(3, 11)],
};
const MOST_OPERATIONS = 3;

export const storyProblems: Topic = {
  id: "story-problems",
  subject: "maths",
  strand: "number",
  ages: [6, 10],
  needs: ["addition", "subtraction"],
  read: readStory,
  practice(dice, age) {
    const [id, numbers] = dice.pick(Object.entries(PRACTICE).slice(0, age <= 6 ? 2 : age <= 8 ? 4 : 5));
    return worded("en", practiceStory(id, numbers(dice, age)));
  },
};

function readStory({ text, opening, written }: Question): Exercise | null {
  const told = written && mentions(`${opening} ${text}`, "heard-story-opens-question") ? storyIn(written) : null;
  if (!told) return null;
  const statement = statementOf(told.story, Object.keys(PRACTICE));
  const { wording, setting } = typeof statement === "string" ? told : (storyIn(worded("en", statement)) ?? told);
  const endings = readingsOf(wording, setting).flatMap((story) =>
    sumsFor(story).map((sum) => ({ sum, answer: answerTo(sum, story) })),
  );
  const [first] = endings;
  // Where the words can be taken two ways, both must come to the same.
  if (!first?.answer || endings.some(({ answer }) => answer !== first.answer)) return null;
  const { sum, answer } = first;
  return operationsIn(sum).length > MOST_OPERATIONS ? null : { statement, answer, teach: () => acting(sum, answer) };
}

/** The story without the chat around it, and its sentences before the first number apart from the rest. */
function storyIn(written: string): { story: string; setting: string; wording: string } | null {
  const kept = sentencesIn(written);
  const firstFact = kept.findIndex(({ plain }) => /\d/.test(plain));
  if (firstFact < 0) return null;
  const plainly = (part: typeof kept): string => part.map(({ plain }) => plain).join(", ");
  return {
    story: kept.map(({ text }) => text).join(" "),
    setting: plainly(kept.slice(0, firstFact)),
    wording: plainly(kept.slice(firstFact)),
  };
}

function inSigns(part: Part): string {
  if (typeof part === "string") return part;
  const side = (each: Part): string => (typeof each === "string" ? each : `(${inSigns(each)})`);
  return `${side(part.left)} ${SIGNS[part.kind]} ${side(part.right)}`;
}

/** With its money sign, if it has one. Null if it is less than nothing. */
function worthOf(part: Part): string | null {
  const amount = typeof part === "string" ? amountIn(part) : null;
  if (typeof part === "string" && part.includes("/")) return part;
  if (amount) return asAmount(amount.value, amount.unit);
  const text = inSigns(part);
  const money = sumOfAmounts(text, null);
  const expression = /[a-z£$€]/.test(text) ? null : parseExpression(text);
  const value = money?.value ?? (expression && exactValue(expression));
  return value?.gte(0) ? (money?.answer ?? asNumber(value)) : null;
}

function operationsIn(part: Part): Exclude<Part, string>[] {
  return typeof part === "string" ? [] : [...operationsIn(part.left), ...operationsIn(part.right), part];
}

/** A division that does not come out is read only where the story says what to do with the rest. */
function answerTo(sum: Part, { question }: Story): string | null {
  const worths = allOf(operationsIn(sum).map(worthOf));
  const last = worths?.at(-1);
  const amount = last ? amountIn(last) : null;
  if (!last || !amount || typeof sum === "string") return null;
  const divides = /[÷/]/.test(inSigns(sum));
  if (!divides || amount.unit || isWhole(amount.value)) return placesOf(amount.value) === null ? null : last;
  if (sum.kind !== "divide") return null;
  if (question.kind === "needed") return asNumber(amount.value.ceil());
  return question.kind === "groups" ? asNumber(amount.value.floor()) : null;
}

function acting(sum: Part, answer: string): Method {
  const operations = operationsIn(sum).map((each) => {
    return { kind: each.kind, a: worthOf(each.left) ?? "", b: worthOf(each.right) ?? "", result: worthOf(each) ?? "" };
  });
  const picture = phrase("story-picture");
  const steps = operations.flatMap(({ kind, a, b, result }, index): Step<Wording>[] => {
    const choosing = operationStep(
      `operation-${index + 1}`,
      phrase(index ? "story-next-operation" : "story-operation", { a, b }),
      kind,
      phrase(`story-hint-${kind}`),
    );
    const doing = step(
      `result-${index + 1}`,
      phrase("story-do-it", { sum: `${a} ${SIGNS[kind]} ${b}` }),
      result,
      phrase("maths-hint-small-steps"),
    );
    return index === operations.length - 1 ? [choosing] : [choosing, doing];
  });
  const last = operations.at(-1);
  const [a, b] = [last?.a, last?.b].map((text) => amountIn(text ?? ""));
  const misread =
    a && b && a.unit === b.unit
      ? (["add", "subtract", "multiply"] as const).flatMap((kind) => operate(kind, a.value, b.value)?.abs() ?? [])
      : [];
  const isRounded = last?.result !== answer;
  return method({
    steps,
    finish: phrase(isRounded ? "story-finish-left-over" : "maths-now-do-it"),
    hints: [picture, phrase("story-what-is-asked"), phrase("story-bar")],
    rule: phrase("story-rule"),
    slips: misread.map((value) => slip("wrong-operation", value, picture)),
    working: [
      ...operations.map((each) => `${each.a} ${SIGNS[each.kind]} ${each.b} = ${each.result}`),
      ...(isRounded ? [phrase("story-only-whole")] : []),
    ],
  });
}
