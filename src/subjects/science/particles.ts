import type { Wording } from "../../domain/words.ts";
import { decline } from "../cues/gist.ts";
import type { Mark } from "../maths/answers/verdict.ts";
import { markedAs, mentions } from "../maths/replies.ts";
import { method, phrase, step } from "../maths/teaching.ts";
import { givenText, isSame, numberText, roundedTo } from "../quantities/amount.ts";
import { answerText, markAmount } from "../quantities/answer.ts";
import { Vocabulary } from "../quantities/sentence.ts";
import { UNIT_OF_NAME } from "../quantities/units.ts";
import type { Exercise, Step } from "../subject.ts";
import { mentionsIn } from "./substances.ts";

// Avogadro's constant: how many particles there are in some moles.

const AVOGADRO = 6.02e23;
/** Some schools use 6 × 10²³, and answers are rounded. */
const LEEWAY = 0.01;
const WORDS = new Vocabulary([]);
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function inStandardForm(value: number): string {
  const power = Math.floor(Math.log10(value));
  const front = Number(roundedTo(value / 10 ** power, { kind: "figures", count: 4 }));
  return `${front} × 10${String(power).replace(/\d/g, (digit) => RAISED.charAt(Number(digit)))}`;
}

/** Null unless the reply ends in one number in standard form. */
function markLarge(reply: string, value: number): Mark | null {
  const given = reply.split("=").at(-1)?.trim() ?? "";
  const [only, other] = WORDS.read(given.replace(/(?<=\d)e\+?(?=\d)/i, " × 10^")).flatMap(({ amount }) => amount ?? []);
  return only && !other && only.value > 1e9 ? markedAs(Math.abs(only.value / value - 1) < LEEWAY, given) : null;
}

/** The way back: how many moles some particles make. */
export function molesOfParticles(written: string): Exercise {
  const amounts = WORDS.read(mentionsIn(written, false).rest).flatMap(({ amount }) => amount ?? []);
  const [count = decline(), more] =
    amounts.length > 1 ? amounts.filter(({ value }) => !isSame(value, AVOGADRO)) : amounts;
  if (more || count.unit || !(count.value > 1e18 && count.value < 1e28)) decline();
  const [number, constant, value] = [inStandardForm(count.value), inStandardForm(AVOGADRO), count.value / AVOGADRO];
  const key = { value, unit: UNIT_OF_NAME.get("mol") ?? null, precision: null, others: [count.value / 6e23] };
  return {
    statement: phrase("avogadro-back-question", { number }),
    answer: answerText(key),
    mark: (reply) => markAmount(reply, key),
    another: ({ between }) => `How many moles are in ${inStandardForm(AVOGADRO * between(2, 9))} particles?`,
    teach: () =>
      method({
        steps: [constantStep()],
        finish: phrase("avogadro-back-finish", { number }),
        rule: phrase("avogadro-back-rule"),
        working: [`(${number}) ÷ (${constant}) ≈ ${numberText(value)}`],
      }),
  };
}

function constantStep(): Step<Wording> {
  const constant = inStandardForm(AVOGADRO);
  const accepts = (reply: string): string | null => (markLarge(reply, AVOGADRO)?.verdict === "right" ? constant : null);
  return { ...step("constant", phrase("avogadro-constant"), constant, phrase("avogadro-hint", { constant })), accepts };
}

export function countingParticles(written: string): Exercise {
  const {
    mentions: [substance, other],
    rest,
  } = mentionsIn(written, false);
  const amounts = WORDS.read(rest).flatMap(({ amount }) => amount ?? []);
  const [moles = decline(), more] = amounts.filter(({ value }) => Math.abs(value / AVOGADRO - 1) > LEEWAY);
  // A molecule has several atoms, and that is a longer question.
  const isOneEach =
    !mentions(written.toLowerCase(), "heard-chemistry-atoms") ||
    [...(substance?.compound.atoms.values() ?? [])].join() === "1";
  if (other || more || moles.unit?.measure !== "moles" || !isOneEach || !(moles.value > 1e-6 && moles.value < 1e6))
    decline();
  const [total, constant, amount] = [moles.value * AVOGADRO, inStandardForm(AVOGADRO), givenText(moles)];
  return {
    statement: phrase("avogadro-question", { amount }),
    answer: inStandardForm(total),
    hides: inStandardForm(total).split(" ").slice(0, 1),
    mark: (reply) => markLarge(reply, total),
    another: ({ between }) => `How many particles are in ${between(2, 9)} mol?`,
    teach: () =>
      method({
        steps: [constantStep()],
        finish: phrase("avogadro-finish", { amount }),
        rule: phrase("avogadro-rule"),
        working: [`${moles.value} × ${constant} ≈ ${inStandardForm(total)}`],
      }),
  };
}
