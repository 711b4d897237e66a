import type Fraction from "fraction.js";
import type { Wording } from "../../../domain/words.ts";
import type { Dice } from "../../dice.ts";
import type { Exercise, Step, Topic } from "../../subject.ts";
import { type Mark, NO_ANSWER } from "../answers/verdict.ts";
import { listIn } from "../lists.ts";
import { asNumber, asOperand } from "../notation.ts";
import { ascending, total } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareList, bareReply, listOffered, listsJust, markedAs, mentions, numbersIn } from "../replies.ts";
import { inTurn, listed, type Method, method, offered, phrase, slip, step, sureSlip } from "../teaching.ts";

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
      steps: [
        step("gap", phrase("averages-gap"), gap, line),
        step(
          "half",
          phrase("averages-half-the-gap"),
          gap.div(2),
          phrase("worked-try-this", { sum: `${asNumber(gap)} ÷ 2` }),
        ),
      ],
      finish: phrase("averages-go-halfway", { low }),
      hints: [line],
      rule: phrase("averages-rule-halfway"),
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

/** Either end may come first. */
function orderStep(values: Fraction[]): Step<Wording> {
  const sorted = ascending(values).map(asNumber);
  const accepts = (reply: string): string | null => {
    const orders = [numbersIn(reply), listOffered(reply), bareList(reply)].flatMap((given) => [
      given,
      given.toReversed(),
    ]);
    return orders.some((given) => given.map(asNumber).join() === sorted.join()) ? sorted.join(", ") : null;
  };
  const tick = phrase("averages-tick-off");
  const slips = [
    sureSlip("did-not-order-the-list", values.map(asNumber).join(", "), phrase("averages-out-of-order"), (reply) =>
      listsJust(reply, values),
    ),
    sureSlip(
      "lost-a-number",
      sorted.slice(1).join(", "),
      inTurn(phrase("averages-not-the-same-list"), tick),
      (reply) => bareList(reply).length > Math.max(2, values.length - 3),
    ),
  ];
  return { ...step("order", phrase("averages-in-order"), sorted.join(", "), tick, ...slips), accepts };
}

function median(values: Fraction[]): ReturnType<Average> {
  const middle = middleOf(values);
  const answer = asNumber(meanOf(middle));
  const sorted = ascending(values).map(asNumber).join(", ");
  const inOrder = phrase("averages-in-order");
  const rule = phrase("averages-rule-median");
  const isMiddle = (reply: string): string | null => (listsJust(reply, middle) ? middle.join(", ") : null);
  const pair = {
    ...step("middle", phrase("averages-middle-pair"), middle.join(", "), phrase("averages-both-ends")),
    accepts: isMiddle,
  };
  const teach = (): Method =>
    method({
      steps: [orderStep(values), ...(middle.length > 1 ? [pair] : [])],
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
  if (most === 1 && values.length > 2) return noMode(values);
  if (modes.length > 2 || counts.every((count) => count === most)) return null;
  const answer = modes.join(" and ");
  const rule = phrase("averages-rule-mode");
  const teach = (): Method =>
    method({
      steps: isInOrder(values) ? [] : [orderStep(values)],
      finish: phrase("averages-which-number"),
      hints: [phrase("averages-which-number"), phrase("averages-tally")],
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

function isInOrder(values: Fraction[]): boolean {
  return ascending(values).join() === values.join();
}

/** Where no number repeats, saying so is the answer. */
function noMode(values: Fraction[]): ReturnType<Average> {
  const rule = phrase("averages-rule-mode");
  const mark = (reply: string): Mark | null => {
    const bare = bareReply(reply);
    if (mentions(bare, "heard-no-mode") || mentions(reply.toLowerCase(), "heard-no-mode")) return markedAs(true, bare);
    return bareList(bare).length === 1 ? markedAs(false, bare) : NO_ANSWER;
  };
  const once = (reply: string): string | null => (mentions(reply, "heard-just-once") ? "1" : null);
  const teach = (): Method =>
    method({
      steps: [{ ...step("count", phrase("averages-how-often"), 1, phrase("averages-tally")), accepts: once }],
      finish: phrase("averages-any-commonest"),
      hints: [phrase("averages-tally"), phrase("averages-any-commonest")],
      rule,
      working: [ascending(values).map(asNumber).join(", "), phrase("averages-none-repeats")],
    });
  const another = ({ pick }: Dice): string => `mode of ${[...values, pick(values)].map(asNumber).join(", ")}`;
  return { answer: "no mode", answerShown: phrase("averages-no-mode"), mark, teach, another };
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
        offered(
          "ends",
          `${asNumber(most)}, ${asNumber(least)}`,
          (reply) => !/\d ?- ?\d|minus|take/.test(reply) && listsJust(reply, [least, most]),
        ),
      ],
      finish: phrase("averages-how-far-apart"),
      hints: [inOrder],
      rule,
      slips: [slip("mean-for-another-average", meanOf(values), rule)],
      working: [`${asNumber(most)} − ${asOperand(least)} = ${asNumber(most.sub(least))}`],
    });
  return { answer: asNumber(most.sub(least)), teach };
}
