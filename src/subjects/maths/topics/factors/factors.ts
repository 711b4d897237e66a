import type { Exercise, Question, Topic } from "../../../subject.ts";
import { strangerSlips } from "../../list-steps.ts";
import { counting, factorsOf, primeFactorsOf } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { bareReply, listOffered, markChoice, markedAs } from "../../replies.ts";
import { leftOverStep } from "../../sums/whole-numbers.ts";
import { method, phrase, slip, step, whatIs } from "../../teaching.ts";
import { numbersFor, readInCommon } from "./common.ts";
import { pairStep, readPrimes } from "./primes.ts";

const COPRIME_PAIRS = [
  [2, 3],
  [3, 4],
  [2, 5],
  [3, 5],
  [4, 5],
] as const;
const MOST_MULTIPLES = 20;

export const factors: Topic = {
  id: "factors",
  subject: "maths",
  strand: "number",
  ages: [9, 15],
  needs: ["times-tables", "division"],
  read: (question) =>
    readInCommon(question) ??
    readPrimes(question) ??
    readFactors(question) ??
    readMultiples(question) ??
    readGoesInto(question) ??
    readOddOrEven(question),
  practice({ between, pick }, age, wish = "") {
    const [[a, b], shared] = [pick(COPRIME_PAIRS), between(2, age <= 10 ? 4 : 9)];
    if (/prim/.test(wish)) {
      return age <= 11
        ? `What is the next prime after ${between(8, 60)}?`
        : `Write ${a * b * shared} as a product of prime factors`;
    }
    const pair = `of ${a * shared} and ${b * shared}`;
    return pick([`HCF ${pair}`, `LCM ${pair}`, ...(age <= 10 ? [`List the factors of ${a * b * 2}`] : [])]);
  },
};

const allFactors = heardPhrases("heard-factors-of");
const firstMultiples = heardPhrases("heard-first-multiples");
const isMultiple = heardPhrases("heard-is-multiple");
const isFactor = heardPhrases("heard-is-factor");
const oddOrEven = heardPhrases("heard-odd-or-even");

function readFactors({ text }: Question): Exercise | null {
  const [number = 0, other] = numbersFor(allFactors, text);
  if (number < 2 || other) return null;
  const all = factorsOf(number);
  return {
    statement: phrase("factors-list", { number }),
    answer: all.join(", "),
    hides: [],
    // In pairs, "1 x 12, 2 x 6, 3 x 4", it is the same list.
    mark(reply) {
      const given = listOffered(bareReply(reply).replace(/[×x*=]/g, ", ")).map((value) => value.valueOf());
      const isAll = new Set(given).size === all.length && all.every((factor) => given.includes(factor));
      if (isAll) return markedAs(true, all.join(", "));
      const isPairs = /\d ?[×x*] ?\d/.test(reply) && isInPairs(given, number);
      return isPairs
        ? { verdict: "unsure", part: given.filter((each) => each !== number || given.includes(1)).join(", ") }
        : null;
    },
    teach: () =>
      method({
        steps: primeFactorsOf(number).length > 1 ? [pairStep(number)] : [],
        finish: phrase("factors-other-pairs"),
        hints: [phrase("factors-partners"), phrase("factors-small-numbers")],
        rule: phrase("factors-rule-pairs"),
        slips: [
          ...strangerSlips(all, phrase("factors-test-each", { number })),
          slip(
            "multiple-for-factor",
            counting(1, 3)
              .map((times) => times * number)
              .join(", "),
            phrase("factors-or-multiples"),
          ),
        ],
        working: all
          .filter((factor) => factor * factor <= number)
          .map((factor) => `${number} = ${factor} × ${number / factor}`),
      }),
  };
}

function isInPairs(given: number[], number: number): boolean {
  return given.every((each) => Number.isInteger(number / each) && (each === number || given.includes(number / each)));
}

function readMultiples({ text }: Question): Exercise | null {
  const [count = 0, number] = numbersFor(firstMultiples, text);
  if (!number || count < 2 || count > MOST_MULTIPLES) return null;
  const hint = phrase("factors-keep-adding", { number });
  const multiples = counting(1, count).map((times) => times * number);
  return {
    statement: phrase("factors-first-multiples", { count, number }),
    answer: multiples.join(", "),
    hides: [],
    teach: () =>
      method({
        steps: [step("second", whatIs(`2 × ${number}`), 2 * number, hint)],
        finish: phrase("factors-whole-list", { number }),
        hints: [hint],
        rule: phrase("factors-rule-multiples"),
        slips: [
          slip("factor-for-multiple", factorsOf(number).join(", "), phrase("factors-or-multiples")),
          ...strangerSlips(multiples, phrase("factors-check-jumps", { number })),
        ],
        working: counting(1, count).map((times) => `${times} × ${number} = ${times * number}`),
      }),
  };
}

function readGoesInto({ text }: Question): Exercise | null {
  const asksMultiple = isMultiple(text) !== null;
  const [number, by, other] = numbersFor(asksMultiple ? isMultiple : isFactor, text);
  if (!number || !by || other) return null;
  const [times, left] = [Math.floor(number / by), number % by];
  return {
    statement: phrase(asksMultiple ? "factors-is-multiple" : "factors-is-factor", { number, by }),
    answer: left === 0 ? "yes" : "no",
    teach: () =>
      method({
        steps: [
          leftOverStep(
            "remainder",
            phrase("factors-remainder", { number, by }),
            left,
            phrase("factors-nearest-multiple", { by }),
          ),
        ],
        finish: phrase("factors-so-what"),
        hints: [phrase("factors-keep-adding", { number: by })],
        rule: phrase("factors-rule-goes-into"),
        working: [`${number} = ${times} × ${by}${left ? ` + ${left}` : ""}`],
      }),
  };
}

function readOddOrEven({ text }: Question): Exercise | null {
  const [number, other] = numbersFor(oddOrEven, text);
  if (!number || other) return null;
  const answer = number % 2 === 0 ? "even" : "odd";
  const pairs = phrase("factors-in-pairs");
  return {
    statement: phrase("factors-odd-or-even", { number }),
    answer,
    answerShown: phrase(`factors-${answer}`),
    mark: markChoice(answer, ["odd", "even"]),
    teach: () =>
      method({
        steps: [
          ...(number > 9
            ? [step("last-digit", phrase("factors-last-digit"), number % 10, phrase("factors-last-digit-hint"))]
            : []),
          leftOverStep(
            "socks",
            phrase("factors-socks", { count: number % 10 || 10 }),
            number % 2,
            phrase("factors-draw-pairs"),
          ),
        ],
        finish: phrase("factors-so-odd-or-even"),
        hints: [pairs],
        rule: phrase("factors-rule-pairs-up"),
        working: [`${number} = 2 × ${Math.floor(number / 2)}${number % 2 ? " + 1" : ""}`],
      }),
  };
}
