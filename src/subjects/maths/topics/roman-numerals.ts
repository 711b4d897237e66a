import type { Exercise, Question, Topic } from "../../subject.ts";
import { placeParts } from "../numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareReply, markedAs } from "../replies.ts";
import { splitStep, sumOf } from "../sums/whole-numbers.ts";
import { method, phrase, slip, step, sureSlip } from "../teaching.ts";

const LARGEST = 3999;
const LETTERS = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
const WORTH = new Map(LETTERS);
/** Without the word "Roman", these and anything shorter are words, units or algebra. */
const LOOKALIKES = /^(?:.{1,2}|mix|div)$/;

export const romanNumerals: Topic = {
  id: "roman-numerals",
  subject: "maths",
  strand: "number",
  ages: [8, 11],
  needs: ["place-value"],
  read: (question) => readToRoman(question) ?? readFromRoman(question),
  practice({ between, pick }, age) {
    const number = between(11, age <= 9 ? 99 : 2100);
    return pick([`Write ${number} in Roman numerals`, `Write the Roman numeral ${inRoman(number)} in digits`]);
  },
};

const toRoman = heardPhrases("heard-to-roman");
const fromRoman = heardPhrases("heard-from-roman");

function inRoman(number: number): string {
  const [letters = "", worth = 0] = LETTERS.find(([, each]) => each <= number) ?? [];
  return number > 0 ? letters + inRoman(number - worth) : "";
}

function worthsIn(letters: string): number[] {
  return [...letters.toUpperCase()].map((letter) => WORTH.get(letter) ?? Number.NaN);
}

/** Null unless it is written as the Romans' rules say. */
function fromLetters(letters: string): number | null {
  const worths = worthsIn(letters);
  const number = worths.reduce((sum, worth, index) => sum + (worth < (worths[index + 1] ?? 0) ? -worth : worth), 0);
  return number > 0 && number <= LARGEST && inRoman(number) === letters.toUpperCase() ? number : null;
}

function workingFor(number: number): string[] {
  return placeParts(number).map((part) => `${part} → ${inRoman(part)}`);
}

function readToRoman({ text }: Question): Exercise | null {
  const [digits = ""] = toRoman(text) ?? [];
  const number = /^[1-9]\d*$/.test(digits) ? Number(digits) : 0;
  if (!number || number > LARGEST) return null;
  const answer = inRoman(number);
  const parts = placeParts(number);
  const order = phrase("roman-order");
  const fourRunning = sureSlip("too-many-letters", "IIII", phrase("roman-no-four"), (reply) =>
    /([ixc])\1{3}/i.test(reply),
  );
  const partSteps = parts.map((part, index) => ({
    ...step(
      `part-${index + 1}`,
      phrase("roman-write-part", { part }),
      inRoman(part),
      phrase("roman-clock"),
      fourRunning,
    ),
    accepts: (reply: string) => (fromLetters(reply) === part ? inRoman(part) : null),
  }));
  return {
    statement: phrase("roman-to", { number }),
    answer,
    mark(reply) {
      const bare = bareReply(reply).replace(`${number} is `, "").replace(`${number} = `, "");
      const letters = bare.replaceAll(" ", "").toUpperCase();
      return /^[MDCLXVI]+$/.test(letters) ? markedAs(letters === answer, letters) : null;
    },
    teach: () =>
      method({
        steps: parts.length > 1 ? [splitStep(number), ...partSteps] : [],
        slips: [fourRunning],
        finish: phrase("roman-write-rest"),
        hints: [phrase("roman-clock"), order],
        rule: phrase("roman-rule-to"),
        working: workingFor(number),
      }),
  };
}

function readFromRoman({ text, isAsked }: Question): Exercise | null {
  const named = fromRoman(text)?.[0];
  const letters = named ?? (isAsked ? text : "");
  const isDoubtful = LOOKALIKES.test(letters) && !/rom/.test(text) && !(named && /^[ivx]{2}$/.test(letters));
  const number = /^[mdclxvi]+$/.test(letters) && !isDoubtful ? fromLetters(letters) : null;
  if (!number) return null;
  const parts = placeParts(number);
  const order = phrase("roman-order");
  const asked = parts.length > 1 ? parts : [];
  return {
    statement: phrase("roman-from", { letters: inRoman(number) }),
    answer: String(number),
    another: ({ between }) =>
      `Roman numeral ${inRoman(between(Math.ceil(number / 2) + 1, Math.min(LARGEST, 2 * number + 9)))}`,
    teach: () =>
      method({
        steps: asked.map((part, index) =>
          step(`part-${index + 1}`, phrase("roman-part-worth", { letters: inRoman(part) }), part, order),
        ),
        finish: phrase("maths-add-parts"),
        hints: [phrase("roman-clock"), order],
        rule: phrase("roman-rule-from"),
        slips: [slip("added-every-letter", sumOf(worthsIn(letters)), order)],
        working: workingFor(number),
      }),
  };
}
