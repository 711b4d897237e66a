import type Fraction from "fraction.js";
import type { Dice } from "../../dice.ts";
import type { Exercise, Topic } from "../../subject.ts";
import { listIn } from "../lists.ts";
import { asNumber, asOperand } from "../notation.ts";
import { ascending, total } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { listOffered, numbersIn } from "../replies.ts";
import { listed, type Method, method, phrase, slip, step } from "../teaching.ts";

type Average = (values: Fraction[]) => Omit<Exercise, "statement"> | null;

const AVERAGES = Object.entries({ mean, median, mode, range } satisfies Record<string, Average>).map(
  ([name, solve]) => {
    return { name, solve, read: heardPhrases(`heard-${name}`) };
  },
);

export const averages: Topic = {
  id: "averages",
  subject: "maths",
  strand: "data",
  ages: [10, 99],
  needs: ["addition", "division", "comparing"],
  read({ text }) {
    for (const { name, solve, read } of AVERAGES) {
      const list = listIn(read(text)?.[0]);
      const solved = list && list.values.length > 1 ? solve(list.values) : null;
      if (list && solved) return { ...solved, statement: phrase(`averages-${name}`, { list: listed(list.shown) }) };
    }
    return readHalfway(text);
  },
  practice({ between, pick }, _age, wish = "") {
    const values = Array.from({ length: 4 }, () => between(2, 20));
    const fifth = 5 - (values.reduce((sum, value) => sum + value) % 5) + 5 * between(0, 3);
    const name = /median|range|mean/.exec(wish)?.[0] ?? pick(["mean", "mean", "median", "range"]);
    return `Find the ${name} of ${[...values, fifth].join(", ")}`;
  },
};

const halfway = heardPhrases("heard-halfway");

function readHalfway(text: string): Exercise | null {
  const list = listIn(halfway(text)?.join(", "));
  const [low, high, third] = ascending(list?.values ?? []);
  if (!list || !low || !high || third) return null;
  const [gap, middle] = [high.sub(low), meanOf([low, high])];
  const line = phrase("comparing-number-line");
  const teach = (): Method =>
    method({
      steps: [step("gap", phrase("averages-gap"), gap, line)],
      finish: phrase("averages-go-halfway", { low }),
      hints: [line],
      rule: phrase("averages-rule-halfway"),
      slips: [slip("half-the-gap-only", gap.div(2), line)],
      working: [
        `${asNumber(high)} − ${asOperand(low)} = ${asNumber(gap)}`,
        `${asNumber(low)} + ${asOperand(gap.div(2))} = ${asNumber(middle)}`,
      ],
    });
  return { statement: phrase("averages-halfway", { list: listed(list.shown) }), answer: asNumber(middle), teach };
}

function meanOf(values: Fraction[]): Fraction {
  return total(values).div(values.length);
}

function middleOf(values: Fraction[]): Fraction[] {
  return ascending(values).slice(Math.floor((values.length - 1) / 2), Math.floor(values.length / 2) + 1);
}

function mean(values: Fraction[]): ReturnType<Average> {
  const sum = total(values);
  const meaning = phrase("averages-shared-out");
  const tick = phrase("averages-tick-off");
  const teach = (): Method =>
    method({
      steps: [
        step("total", phrase("averages-total"), sum, tick),
        step("count", phrase("averages-count"), values.length, tick),
      ],
      finish: phrase("averages-share-total"),
      hints: [meaning, phrase("averages-towers")],
      rule: phrase("averages-rule-mean"),
      slips: [
        slip("median-for-mean", meanOf(middleOf(values)), meaning),
        slip("divided-by-the-wrong-count", sum.div(2), meaning),
      ],
      working: [
        `${values.map(asOperand).join(" + ")} = ${asNumber(sum)}`,
        `${asNumber(sum)} ÷ ${values.length} = ${asNumber(meanOf(values))}`,
      ],
    });
  return { answer: asNumber(meanOf(values)), teach };
}

function median(values: Fraction[]): ReturnType<Average> {
  const middle = middleOf(values);
  const answer = asNumber(meanOf(middle));
  const sorted = ascending(values).map(asNumber).join(", ");
  const inOrder = phrase("averages-in-order");
  const rule = phrase("averages-rule-median");
  const accepts = (reply: string): string | null => {
    const orders = [numbersIn(reply), listOffered(reply)].flatMap((given) => [given, given.toReversed()]);
    return orders.some((given) => given.map(asNumber).join(", ") === sorted) ? sorted : null;
  };
  const teach = (): Method =>
    method({
      steps: [{ ...step("order", inOrder, sorted, phrase("averages-tick-off")), accepts }],
      finish: middle.length > 1 ? phrase("averages-midway") : phrase("averages-cross-off"),
      hints: [phrase("averages-cross-off")],
      rule,
      slips: [
        slip("did-not-order-the-list", values[Math.floor(values.length / 2)] ?? answer, inOrder),
        slip("mean-for-another-average", meanOf(values), rule),
      ],
      working: [sorted, ...(middle.length > 1 ? [`(${middle.map(asOperand).join(" + ")}) ÷ 2 = ${answer}`] : [])],
    });
  return { answer, hides: [answer], teach };
}

function mode(values: Fraction[]): ReturnType<Average> {
  const counts = values.map((value) => values.filter((other) => other.equals(value)).length);
  const most = Math.max(...counts);
  const modes = [...new Set(ascending(values.filter((_, index) => counts[index] === most)).map(asNumber))];
  if (modes.length > 2 || counts.every((count) => count === most)) return null;
  const answer = modes.join(" and ");
  const rule = phrase("averages-rule-mode");
  const howOften = phrase("averages-how-often");
  const teach = (): Method =>
    method({
      steps: [step("count", phrase("averages-most-times"), most, howOften)],
      finish: phrase("averages-which-number"),
      hints: [howOften, phrase("averages-in-order")],
      rule,
      slips: [slip("mean-for-another-average", meanOf(values), rule)],
      working: [ascending(values).map(asNumber).join(", ")],
    });
  const another = ({ between }: Dice): string => {
    const shift = between(1, 9);
    return `mode of ${values.map((value) => asNumber(value.add(shift))).join(", ")}`;
  };
  return { answer, hides: modes, teach, another };
}

function range(values: Fraction[]): ReturnType<Average> {
  const sorted = ascending(values);
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (!least || !most || values.length < 3) return null;
  const rule = phrase("averages-rule-range");
  const inOrder = phrase("averages-in-order");
  const teach = (): Method =>
    method({
      steps: [
        step("biggest", phrase("averages-biggest"), most, inOrder),
        step("smallest", phrase("averages-smallest"), least, inOrder),
      ],
      finish: phrase("averages-how-far-apart"),
      hints: [inOrder],
      rule,
      slips: [slip("mean-for-another-average", meanOf(values), rule)],
      working: [`${asNumber(most)} − ${asOperand(least)} = ${asNumber(most.sub(least))}`],
    });
  return { answer: asNumber(most.sub(least)), teach };
}
