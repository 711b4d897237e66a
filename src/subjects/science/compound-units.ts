import { method, phrase, slip } from "../maths/teaching.ts";
import { type Amount, amountText, givenText, isShort, numberText, valueIn } from "../quantities/amount.ts";
import { markAmount } from "../quantities/answer.ts";
import { amountStep } from "../quantities/lesson.ts";
import { has, Vocabulary } from "../quantities/sentence.ts";
import type { Unit } from "../quantities/units.ts";
import type { Exercise, Topic } from "../subject.ts";

const VOCABULARY = new Vocabulary(["converting-word", "converting-into"]);
/** Plain lengths, masses, times and money are primary school's. */
const MEASURES = ["area", "volume", "speed", "density", "pressure", "force", "energy", "power", "current", "frequency"];

export const compoundUnits: Topic = {
  id: "compound-units",
  subject: "science",
  strand: "science",
  ages: [13, 99],
  needs: ["speed"],
  readsSentences: true,
  read({ written }) {
    const items = VOCABULARY.read(written ?? "");
    const at = items.findIndex(({ amount }) => amount);
    const [given, into, wanted, ...rest] = items.slice(at);
    const from = given?.amount;
    const isAsked = has(items[at - 1], "converting-word") || at === 0;
    if (!from?.unit || !isAsked || !has(into, "converting-into") || !rest.every(({ text }) => /^[.?]$/.test(text)))
      return null;
    const to = wanted?.unit;
    const isConversion =
      to?.measure === from.unit.measure && to.size !== from.unit.size && MEASURES.includes(to.measure);
    return isConversion && from.value > 0 ? converting(from, from.unit, to) : null;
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
  const key = { value: valueIn(amount, to), unit: to, precision: null, others: [] };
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
