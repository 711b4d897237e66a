import type { Wording } from "../../../../domain/words.ts";
import type { Exercise, Question, Step } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { raised } from "../../notation.ts";
import { counting, factorsOf, primeFactorsOf } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { bareReply, listOffered, markedAs } from "../../replies.ts";
import { listed, type Method, method, phrase, step } from "../../teaching.ts";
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
  const exercise = { answer: asPowers(primes), hides: [], teach: () => factorTree(number, primes) };
  if (isProduct) return { ...exercise, statement: phrase("primes-product", { number }) };
  // "The prime factors of 60" may be given as a list too, with or without the repeats.
  const mark = (reply: string): Mark | null => {
    const given = listOffered(reply).map((value) => value.valueOf());
    const inOrder = given.toSorted((a, b) => a - b).join();
    const isList = !/[×x*^²³⁴-⁹]/.test(bareReply(reply));
    return isList && [primes, [...new Set(primes)]].some((list) => list.join() === inOrder)
      ? markedAs(true, inOrder)
      : null;
  };
  return { ...exercise, statement: phrase("primes-of", { number }), mark };
}

/** Any pair of factors starts the tree, and either of the pair says as much as both. */
export function pairStep(number: number): Step<Wording> {
  const [smallest = number] = primeFactorsOf(number);
  const accepts = (reply: string): string | null => {
    const given = listOffered(reply).map((value) => value.valueOf());
    const [a = 0, b = number / a, third] = given.filter((each) => each !== number);
    return !third && a > 1 && b > 1 && Number.isInteger(a) && Number.isInteger(b) && a * b === number
      ? `${a} × ${b}`
      : null;
  };
  const ask = phrase("factors-pair", { number });
  return { ...step("pair", ask, `${smallest} and ${number / smallest}`, phrase("factors-small-numbers")), accepts };
}

function factorTree(number: number, primes: number[]): Method {
  const restAfter = (count: number): number => primes.slice(count).reduce((a, b) => a * b, 1);
  return method({
    steps: primes.length > 1 ? [pairStep(number)] : [],
    finish: phrase("primes-keep-splitting"),
    hints: [phrase("primes-tree"), phrase("factors-small-numbers")],
    rule: phrase("primes-rule-divide"),
    working: primes.slice(0, -1).map((prime, index) => `${restAfter(index)} ÷ ${prime} = ${restAfter(index + 1)}`),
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
        working: ruledOut.slice(0, 8).map((each) => `${each} = ${asPowers(primeFactorsOf(each))}`),
      }),
  };
}
