import type { Wording } from "../../../../domain/words.ts";
import type { Exercise, Pupil, Question, Step } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { strangerSlips } from "../../list-steps.ts";
import { raised } from "../../notation.ts";
import { counting, factorsOf, primeFactorsOf } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { bareList, bareReply, listOffered, listsJust, markedAs } from "../../replies.ts";
import { listed, type Method, method, phrase, slip, step, sureSlip } from "../../teaching.ts";
import { numbersFor } from "./common.ts";

const WIDEST_RANGE = 100;
const asProduct = heardPhrases("heard-prime-product");
const primeFactors = heardPhrases("heard-prime-factors");
const isItPrime = heardPhrases("heard-is-prime");
const inRange = heardPhrases("heard-primes-between");
const below = heardPhrases("heard-primes-below");
const nextAfter = heardPhrases("heard-next-prime");
const whichOf = heardPhrases("heard-which-prime");
const saysPrime = heardPhrases("heard-says-prime");
const saysNotPrime = heardPhrases("heard-says-not-prime");

export function readPrimes({ text }: Question): Exercise | null {
  return readProduct(text) ?? readIsPrime(text) ?? readPicking(text);
}

function isPrime(number: number): boolean {
  return primeFactorsOf(number).length === 1;
}

function asPowers(primes: number[]): string {
  const powers = [...new Set(primes)].map((prime) => {
    const count = primes.filter((each) => each === prime).length;
    return count > 1 ? prime + raised(count) : String(prime);
  });
  return powers.join(" × ");
}

function readProduct(text: string): Exercise | null {
  const isProduct = asProduct(text) !== null;
  const [number = 0, other] = numbersFor(isProduct ? asProduct : primeFactors, text);
  if (number < 2 || other) return null;
  const primes = primeFactorsOf(number);
  const exercise = { answer: asPowers(primes), hides: [], teach: (pupil: Pupil) => factorTree(number, pupil) };
  // "The prime factors of 60" may be given as a list too, with or without the repeats. A product may not.
  const mark = (reply: string): Mark | null => {
    const bare = bareReply(reply);
    const factors = /^\d+(?: ?[×x*] ?\d+)+$/.test(bare) ? bare.split(/[×x*]/).map(Number) : [];
    const product = factors.reduce((a, b) => a * b, 1);
    if (product === number && factors.some((factor) => factor > 1 && !isPrime(factor)))
      return { verdict: "wrong_form", given: bare, note: "primes-note-split-more" };
    if (/[×x*^²³⁴-⁹]/.test(bare)) return null;
    if (!isProduct)
      return listsJust(bare, primes) || listsJust(bare, [...new Set(primes)]) ? markedAs(true, bare) : null;
    return primes.length > 2 && listsJust(bare, primes)
      ? { verdict: "wrong_form", given: bare, note: "primes-note-product" }
      : null;
  };
  return { ...exercise, statement: phrase(isProduct ? "primes-product" : "primes-of", { number }), mark };
}

/** Any pair of factors starts the tree, and either of the pair says as much as both. */
export function pairStep(number: number, id = "pair", ask = phrase("factors-pair", { number })): Step<Wording> {
  const [smallest = number] = primeFactorsOf(number);
  const accepts = (reply: string): string | null => {
    const given = listOffered(reply).map((value) => value.valueOf());
    // Further down the tree, a lone number may belong to another branch.
    const [a = 0, b = id === "pair" ? number / a : 0, third] = given.filter((each) => each !== number);
    // They may go on to split the other branch too.
    const [whole = 0, x = 0, y = 0, more] = given.filter((each) => each !== number).slice(2);
    const isRestTrue = !third || (id !== "pair" && !more && x * y === whole);
    return isRestTrue && a > 1 && b > 1 && Number.isInteger(a) && Number.isInteger(b) && a * b === number
      ? `${a} × ${b}`
      : null;
  };
  const isOtherPair = (reply: string): boolean => {
    const [a, b, third] = bareList(reply);
    return Boolean(
      a &&
        b &&
        !third &&
        !a.mul(b).equals(number) &&
        !(a.gt(0) && b.gt(0) && [a, b].every((each) => number % each.valueOf() === 0)),
    );
  };
  const missed = sureSlip(
    "pair-does-not-multiply",
    `${smallest} and ${number + 1}`,
    phrase("factors-check-pair", { number }),
    isOtherPair,
  );
  return { ...step(id, ask, `${smallest} and ${number / smallest}`, phrase("factors-small-numbers"), missed), accepts };
}

/** Each split of the tree, following the child's own pairs as far as they have gone. */
function branchesOf(number: number, id: string, pupil: Pupil): { id: string; number: number; pair: number[] }[] {
  const [smallest = number] = primeFactorsOf(number);
  if (smallest === number) return [];
  const pair = pupil.found[id]?.split(" × ").map(Number) ?? [smallest, number / smallest];
  return [{ id, number, pair }, ...pair.flatMap((factor, side) => branchesOf(factor, `${id}-${side + 1}`, pupil))];
}

function factorTree(whole: number, pupil: Pupil): Method {
  // Branches may be split in any order, so those that are done go first.
  const isDone = ({ id }: { id: string }): number => Number(id in pupil.found);
  const branches = branchesOf(whole, "pair", pupil).toSorted((a, b) => isDone(b) - isDone(a));
  return method({
    steps: branches.map(({ id, number }) =>
      pairStep(number, id, phrase(id === "pair" ? "factors-pair" : "primes-split-again", { number })),
    ),
    finish: phrase("primes-ends-of-branches"),
    hints: [phrase("primes-tree"), phrase("factors-small-numbers")],
    rule: phrase("primes-rule-divide"),
    working: branches.map(({ number, pair }) => `${number} = ${pair.join(" × ")}`),
  });
}

function readIsPrime(text: string): Exercise | null {
  const [number, other] = numbersFor(isItPrime, text);
  if (!number || other) return null;
  const [smallest = 1] = primeFactorsOf(number);
  const mark = (reply: string): Mark | null => {
    const bare = bareReply(reply).replace(`${number} `, "");
    const [a = 0, b = 0] = listOffered(bare.replace(/[×x*]/, ", ")).map((value) => value.valueOf());
    // A pair of factors is the whole reason.
    const splitsIt = a > 1 && b > 1 && a * b === number && Number.isInteger(a) && Number.isInteger(b);
    const says = saysNotPrime(bare) || splitsIt ? false : saysPrime(bare) ? true : null;
    return says === null ? null : markedAs(says === isPrime(number), bare);
  };
  const remainder = step(
    "remainder",
    phrase("factors-remainder", { number, by: 3 }),
    number % 3,
    phrase("factors-nearest-multiple", { by: 3 }),
  );
  const byFactors =
    number > 3
      ? step("remainder", phrase("factors-remainder", { number, by: 2 }), 0, phrase("factors-in-pairs"))
      : step(
          "factors",
          phrase("primes-how-many-factors", { number }),
          factorsOf(number).length,
          phrase("set-rule-factors"),
        );
  // A factor of their own says more than the remainder does.
  const accepts = (reply: string): string | null => {
    const given = listOffered(reply.replace(/\b(?:nothing|none)\b/, "0")).map((value) => value.valueOf());
    const hasFactor = given.some((each) => each > 1 && each < number && Number.isInteger(each) && number % each === 0);
    return given.at(-1) === number % 3 || hasFactor ? remainder.answer : null;
  };
  return {
    statement: phrase("primes-is-it", { number }),
    answer: isPrime(number) ? "yes" : "no",
    mark,
    teach: () =>
      method({
        steps: [number > 3 && number % 2 === 1 ? { ...remainder, accepts } : byFactors],
        finish: phrase(number > 3 && number % 2 === 1 && number % 3 > 0 ? "primes-try-others" : "primes-count-factors"),
        hints: [phrase("factors-small-numbers"), phrase("primes-where-to-stop")],
        rule: phrase("primes-rule"),
        working: [
          isPrime(number) || number === 1
            ? `${number}: ${[...new Set([1, number])].join(", ")}`
            : `${smallest} × ${number / smallest} = ${number}`,
        ],
      }),
  };
}

function readPicking(text: string): Exercise | null {
  const [from, to] = numbersFor(inRange, text);
  // Books differ on whether "between" takes in its ends, so it is read only when that makes no difference.
  if (from && to && to - from <= WIDEST_RANGE && !isPrime(from) && !isPrime(to)) {
    return picking(phrase("primes-between", { from, to }), counting(from, to));
  }
  const [limit] = numbersFor(below, text);
  if (limit && limit <= WIDEST_RANGE) return picking(phrase("primes-below", { limit }), counting(2, limit - 1));
  const [start] = numbersFor(nextAfter, text);
  if (start) {
    let next = start + 1;
    while (!isPrime(next)) next++;
    return picking(phrase("primes-next", { start }), counting(start + 1, next));
  }
  const offered = numbersFor(whichOf, text);
  return offered.length > 1 ? picking(phrase("primes-which", { list: listed(offered, "or") }), offered) : null;
}

function picking(statement: Wording, candidates: number[]): Exercise | null {
  const primes = candidates.filter(isPrime);
  if (primes.length === 0) return null;
  const ruledOut = candidates.filter((each) => each > 1 && !isPrime(each) && (each % 2 === 1 || candidates.length < 8));
  const evens = step("evens", phrase("primes-evens"), 2, phrase("primes-evens-hint"));
  return {
    statement,
    answer: primes.join(", "),
    hides: primes.map(String),
    teach: () =>
      method({
        steps: [evens],
        finish: phrase("primes-test-the-rest"),
        hints: [phrase("primes-cross-out"), phrase("primes-where-to-stop")],
        rule: phrase("primes-rule"),
        slips: [
          ...ruledOut.map((each) =>
            slip(
              "extra-in-the-list",
              each,
              phrase("primes-in-a-table", { number: each, factor: primeFactorsOf(each)[0] ?? 1 }),
            ),
          ),
          ...strangerSlips(primes, phrase("primes-test-each")),
        ],
        working: ruledOut.slice(0, 8).map((each) => `${each} = ${asPowers(primeFactorsOf(each))}`),
      }),
  };
}
