import type { Wording } from "../../domain/words.ts";
import { choiceIn, numberOffered } from "../maths/replies.ts";
import { method, phrase, slip, step } from "../maths/teaching.ts";
import { type Amount, amountText, givenText, isShort, numberText, valueIn } from "../quantities/amount.ts";
import { markAmount } from "../quantities/answer.ts";
import { has, Vocabulary } from "../quantities/sentence.ts";
import { amountStep } from "../quantities/steps.ts";
import { SI, type Unit, unitAs, unitOf } from "../quantities/units.ts";
import type { Exercise, Step, Topic } from "../subject.ts";

const VOCABULARY = new Vocabulary(["converting-word", "converting-into"]);
/** Plain lengths, masses, times and money are primary school's. */
const MEASURES = [
  "area",
  "volume",
  "speed",
  "density",
  "pressure",
  "force",
  "energy",
  "power",
  "current",
  "voltage",
  "resistance",
  "frequency",
];

export const compoundUnits: Topic = {
  id: "compound-units",
  subject: "science",
  strand: "science",
  ages: [13, 99],
  needs: ["speed"],
  readsSentences: true,
  read({ written }) {
    const items = written && /\d/.test(written) ? VOCABULARY.read(written) : [];
    const [given, other] = items.filter(({ amount }) => amount);
    const from = given?.amount;
    if (!from?.unit || other || !(from.value > 0) || !MEASURES.includes(from.unit.measure)) return null;
    const start = items.findIndex((item) => item === given || has(item, "converting-word"));
    const rest = items
      .slice(start)
      .filter((item) => item !== given && item.tags.length === 0 && !/^[.?=]$/.test(item.text));
    const to = rest.length === 1 && rest[0]?.unit ? unitAs(rest[0].unit, from.unit.measure) : null;
    const isAsked = start === 0 || items[start] !== given;
    return to && isAsked && to.size !== from.unit.size ? converting(from, from.unit, to) : null;
  },
  practice({ between, pick }) {
    const count = between(3, 9);
    return pick([
      `Convert ${count * 18} km/h to m/s`,
      `Convert ${count * 5} m/s to km/h`,
      `Convert ${count} m² to cm²`,
    ]);
  },
};

function converting(amount: Amount, from: Unit, to: Unit): Exercise {
  const key = { value: valueIn(amount, to), unit: to, precision: null, others: [], isUnitFixed: true };
  const [larger = from, smaller = to] = [from, to].sort((a, b) => b.size - a.size);
  const factor = larger.size / smaller.size;
  const rule = phrase(from.measure === "speed" ? "converting-rule-speed" : "converting-rule");
  const same = phrase("formula-hint-same-amount", {
    unit: larger.symbol,
    same: amountText({ value: factor, unit: smaller }),
  });
  const equals = isShort(factor) && isShort(key.value) ? "=" : "≈";
  const ask = phrase("converting-how-many", { larger: larger.symbol, smaller: smaller.symbol });
  const byFactor = amountStep(
    "factor",
    ask,
    { value: factor, unit: null },
    ["area", "volume"].includes(from.measure) ? rule : same,
  );
  // "Divide by 3.6" is the short cut that many have learnt.
  const acceptsFactor = (reply: string): string | null => {
    const isRightWay = choiceIn(reply, ["multiply", "divide"]) !== (from === larger ? "divide" : "multiply");
    return isRightWay && numberOffered(reply, [amount.value])?.equals(numberText(factor)) ? byFactor.answer : null;
  };
  const inParts = partsOfSpeed(amount, from, to);
  return {
    statement: phrase("converting-question", { amount: givenText(amount), unit: to.symbol }),
    answer: amountText(key),
    mark: (reply) => markAmount(reply, key),
    teach: ({ found }) =>
      method({
        steps: inParts
          ? [{ ...byFactor, accepts: acceptsFactor, isUnasked: true }, ...(found.factor ? [] : inParts)]
          : [byFactor],
        finish: phrase(inParts ? "converting-finish-speed" : "converting-finish", { unit: to.symbol }),
        hints: [rule, same],
        rule,
        slips: [
          slip("converted-the-wrong-way", numberText(amount.value ** 2 / key.value), phrase("converting-hint-way")),
        ],
        working: [
          `${numberText(amount.value)} ${from === larger ? "×" : "÷"} ${numberText(factor)} ${equals} ${amountText(key)}`,
        ],
      }),
  };
}

/** For km/h and m/s: the distance first, and then the time. */
function partsOfSpeed({ value }: Amount, from: Unit, to: Unit): Step<Wording>[] | null {
  if (from.measure !== "speed" || ![from, to].every(({ symbol }) => symbol === "km/h" || symbol === "m/s")) return null;
  const hour = step("hour", phrase("converting-seconds"), 3600, phrase("worked-try-this", { sum: "60 × 60" }));
  const metres = from.symbol === "km/h" ? value * 1000 : value * 3600;
  const ask = phrase(from.symbol === "km/h" ? "converting-metres" : "converting-metres-in-hour", { value });
  const hint = phrase("worked-try-this", { sum: `${value} × ${from.symbol === "km/h" ? 1000 : 3600}` });
  const distance = amountStep("metres", ask, { value: metres, unit: unitOf("length", SI) }, hint);
  return from.symbol === "km/h" ? [distance, hour] : [hour, distance];
}
