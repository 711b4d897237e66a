import { phrase } from "../../../../domain/words.ts";
import type { Precision } from "../../../quantities/amount.ts";
import { answerText, markAmount } from "../../../quantities/answer.ts";
import { amountStep } from "../../../quantities/steps.ts";
import type { Exercise, Question } from "../../../subject.ts";
import { heardPhrases } from "../../phrases.ts";
import { inSigns } from "../engine/tokens.ts";
import { isPlainNumber } from "../engine/tree.ts";
import { estimateOf } from "../engine/value.ts";
import { written, writtenEquation } from "../engine/write.ts";
import { solveStatement, unknownIn } from "../reading.ts";
import { lessonOf, type Steps, slip, unasked } from "../teaching.ts";

const inWords = heardPhrases("heard-algebra-log");
const IN_SYMBOLS = /^log(?:_?(\d+)(?=[ (]))? ?\(?(\d+)\)?$/;
const NATURAL_OR_COMMON = /\b(?:ln|log)/g;

/** log₂ 32, where the answer is a whole number. With no base, the base is 10. */
export function logarithm({ text, isAsked }: Question): Exercise | null {
  if (!isAsked && /^log \d+$/.test(text)) return null;
  const lowered = text.replace(/[₀-₉]+/, (base) => `${base.normalize("NFKC")} `).replace(/ +/g, " ");
  const [base = "10", number = ""] = inWords(text) ?? IN_SYMBOLS.exec(lowered)?.slice(1) ?? [];
  const index = Math.round(Math.log(Number(number)) / Math.log(Number(base)));
  if (!/^\d+$/.test(base + number) || Number(base) < 2 || Number(base) ** index !== Number(number) || !number)
    return null;
  const slips = slip("divided-for-log", () => String(Number(number) / Number(base)));
  return {
    statement: phrase("algebra-task-log", { base, number }),
    answer: String(index),
    teach: () =>
      lessonOf("log", {
        slips,
        finish: phrase("algebra-finish-log", { base, number }),
        working: [`${base}^${index} = ${number}`],
      }),
    another: ({ between }) => `log base ${base} of ${Number(base) ** between(2, 6)}`,
  };
}

/** 3^x = 20, which no list of powers will solve. */
export function byLogarithms(question: Question): Exercise | null {
  const unknown = unknownIn(question);
  if (!unknown) return null;
  const { equation, name, rounding } = unknown;
  const { left, right } = equation;
  if (left.kind !== "power" || left.exponent.kind !== "letter" || ![left.base, right].every(isPlainNumber)) return null;
  const value = Math.log(estimateOf(right)) / Math.log(estimateOf(left.base));
  if (!(value > 0 && Number.isFinite(value))) return null;
  const precision: Precision | null = rounding
    ? { kind: rounding.isSignificant ? "figures" : "places", count: rounding.digits }
    : null;
  const key = { value, unit: null, precision, others: [] };
  const values = { name, base: written(left.base), number: written(right) };
  const logs = [right, left.base].map((part, place) => {
    const size = estimateOf(part);
    const ask = phrase(place === 0 ? "algebra-ask-take-logs" : "algebra-ask-log", { ...values, part: written(part) });
    return amountStep(`log-${place}`, ask, { value: Math.log10(size), unit: null }, phrase("algebra-idea-logs"), [
      Math.log(size),
    ]);
  });
  const quotient = `log ${values.number} ÷ log ${values.base}`;
  const setUp = unasked({
    ...amountStep("quotient", quotient, key, quotient),
    answer: "□",
    accepts: (reply) => (reply === "□" || isQuotient(reply, values.number, values.base) ? "□" : null),
  });
  return {
    statement: solveStatement(writtenEquation(equation), unknown),
    answer: answerText(key),
    mark: (reply) => markAmount(reply, key),
    teach({ found }) {
      const isSetUp = setUp.id in found;
      const steps: Steps = isSetUp ? [setUp] : [setUp, ...logs];
      const finish = isSetUp ? phrase("formula-work-it-out") : phrase("algebra-finish-logs", values);
      return lessonOf("logs", {
        steps,
        finish,
        approaches: [{ names: "heard-approach-divide" }],
        working: [`${name} = ${quotient} ≈ ${answerText(key)}`],
      });
    },
  };
}

/** "x = log20/log3", with either kind of logarithm. */
function isQuotient(reply: string, top: string, bottom: string): boolean {
  const plain = inSigns(reply)
    .replace(NATURAL_OR_COMMON, "log")
    .replace(/^[a-z] ?=|[ ()]/g, "");
  return plain.replace("÷", "/") === `log${top}/log${bottom}`;
}
