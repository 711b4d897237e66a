import { method, phrase, slip } from "../maths/teaching.ts";
import { type Amount, amountText, givenText, isShort, numberText, valueIn } from "../quantities/amount.ts";
import { markAmount } from "../quantities/answer.ts";
import { amountStep } from "../quantities/lesson.ts";
import { has, Vocabulary } from "../quantities/sentence.ts";
import { type Unit, unitAs } from "../quantities/units.ts";
import type { Exercise, Topic } from "../subject.ts";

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
  const [rule, hint] = [phrase("converting-rule"), phrase("formula-hint-did-not-convert")];
  const equals = isShort(factor) && isShort(key.value) ? "=" : "≈";
  const ask = phrase("converting-how-many", { larger: larger.symbol, smaller: smaller.symbol });
  return {
    statement: phrase("converting-question", { amount: givenText(amount), unit: to.symbol }),
    answer: amountText(key),
    mark: (reply) => markAmount(reply, key),
    teach: () =>
      method({
        steps: [amountStep("factor", ask, { value: factor, unit: null }, rule)],
        finish: phrase("converting-finish"),
        hints: [hint, rule],
        rule,
        slips: [slip("converted-the-wrong-way", numberText(amount.value ** 2 / key.value), hint)],
        working: [
          `${numberText(amount.value)} ${from === larger ? "×" : "÷"} ${numberText(factor)} ${equals} ${amountText(key)}`,
        ],
      }),
  };
}
