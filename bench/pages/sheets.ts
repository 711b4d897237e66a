// Seeded worksheets. Maths sits between $ signs, with {3|4} for a fraction, ^{2}, √{49} and __ for a gap.
import { seededRandom } from "../../test/emulators/chat/faults.ts";

const NAMES = ["Priya", "Tom", "Amara", "Jonas", "Wei", "Olivia"];
const PASSAGE =
  "The lighthouse keeper climbed the 112 steps every evening, whatever the weather. One night in 1894 the lamp " +
  "would not light, and far out at sea a fishing boat was turning for home. She fetched every candle in the house.";

function kindsOfQuestion(int, pick) {
  const fraction = () => `{${int(1, 5)}|${int(6, 12)}}`;
  const sums = [
    () => `$${int(12, 989)} ${pick(["+", "−"])} ${int(3, 99)}$`,
    () => `$${int(2, 99)} × ${int(2, 12)}$`,
    () => `$${int(12, 480)} ÷ ${int(2, 12)}$`,
    () => `$${int(1, 40)}.${int(1, 99)} ${pick(["+", "×", "−"])} ${int(0, 9)}.${int(1, 9)}$`,
    () => `$${int(2, 12)}^{${int(2, 5)}} ${pick(["+", "×", "−"])} ${int(2, 20)}$`,
    () => `$${fraction()} ${pick(["+", "−", "×", "÷"])} ${fraction()}$`,
    () => `$${int(1, 5)}${fraction()} + ${int(1, 4)}${fraction()}$`,
    () => `$${fraction()}$ of ${int(2, 30) * 12}`,
    () => `$(${int(2, 19)} + ${int(2, 9)}) × ${int(2, 9)}$`,
    () => `$−${int(2, 19)} + ${int(2, 30)}$`,
    () => `$√{${int(2, 15) ** 2}} + ${int(1, 9)}$`,
    () => `${int(1, 19) * 5}% of ${int(2, 40) * 10}`,
  ];
  const others = [
    () => `$${int(2, 40)} + __ = ${int(41, 100)}$`,
    () => `Solve $${int(2, 9)}x + ${int(1, 20)} = ${int(21, 80)}$`,
    () => `Expand $${int(2, 9)}(${int(2, 5)}y − ${int(1, 9)})$`,
    () => `Factorise $x^{2} + ${int(2, 9)}x + ${int(2, 20)}$`,
    () => `Solve \${${int(2, 5)}x + ${int(1, 9)}|${int(2, 9)}} = ${int(2, 12)}$`,
    () => `Simplify $a^{${int(2, 12)}} × a^{−${int(2, 5)}}$`,
  ];
  const stories = [
    () =>
      `${pick(NAMES)} buys ${int(2, 9)} notebooks at £${int(1, 4)}.${int(10, 95)} each and pays with a £50 note. ` +
      "How much change should the shopkeeper give back?",
    () => `A jug holds ${int(2, 9)} litres. ${pick(NAMES)} pours out $${fraction()}$ of it. How much water is left?`,
    () => `A rectangle has an area of ${int(20, 96)} cm$^{2}$ and is ${int(2, 9)} cm wide. How long is it?`,
  ];
  return { sums, others, stories };
}

export function makeSheet(seed) {
  const random = seededRandom(Math.imul(seed, 2654435761));
  const int = (low, high) => low + Math.floor(random() * (high - low + 1));
  const pick = (list) => list[int(0, list.length - 1)];
  const { sums, others, stories } = kindsOfQuestion(int, pick);
  const columns = pick([1, 1, 2, 2, 3]);
  const ending = pick(["", " =", " = ______", "answered"]);
  const label = pick(["N)", "N.", "(N)", "QN.", "N"]);
  const questions = Array.from({ length: columns === 1 ? 10 : 12 }, (_, index) => {
    const kinds = pick([sums, sums, sums, columns < 3 ? others : sums, columns < 3 ? stories : sums]);
    const text = pick(kinds)();
    const answer = kinds === sums && ending === "answered" ? ` = ${int(2, 200)}` : "";
    const blank = kinds === sums && ending !== "answered" ? ending : "";
    return {
      number: index + 1,
      label: label.replace("N", index + 1),
      printed: text + answer + blank,
      text: text + answer,
    };
  });
  return {
    title: pick(["Year 6 Maths Homework", "Mixed practice 4", "Week 12: Number and Algebra"]),
    fields: pick(["", "Name: ______________   Date: __________"]),
    passage: pick(["", "", "Show your working.", PASSAGE]),
    footer: pick(["1", "Page 1 of 1", "© 2026 Hillside School"]),
    flow: pick(["down", "across"]),
    ruled: random() < 0.3,
    font: pick(["Liberation Serif", "Liberation Sans", "Carlito", "Comic Neue", "DejaVu Sans"]),
    size: pick([11, 12, 14]),
    /** Chooses between a program's two ways of setting maths. */
    variant: random() < 0.5,
    columns,
    questions,
  };
}

export const FRACTION = /\{([^{}|]+)\|([^{}]+)\}/g;
export const POWER = /\^\{([^{}]+)\}/g;
export const ROOT = /√\{([^{}]+)\}/g;

/** Rewrites the maths in a question with one function, and its words with another. */
export function withMaths(text, maths, words = (part) => part) {
  const parts = text.split("$").map((part, index) => (index % 2 ? maths(part) : words(part)));
  return parts.join("");
}

/** The question as it should be read. */
export function plain(text) {
  const bracketed = (part) => (/[ +−]/.test(part) ? `(${part})` : part);
  return text
    .replaceAll("$", "")
    .replace(FRACTION, (_, top, bottom) => ` ${bracketed(top)}/${bracketed(bottom)}`)
    .replace(/([√^])\{([^{}]+)\}/g, (_, sign, inside) => sign + bracketed(inside));
}

export function rowsOf({ questions, columns, flow }) {
  const count = questions.length / columns;
  const at = (row, column) => questions[flow === "down" ? column * count + row : row * columns + column];
  return Array.from({ length: count }, (_, row) => Array.from({ length: columns }, (_, column) => at(row, column)));
}
