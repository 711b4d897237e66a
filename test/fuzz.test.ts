import fc from "fast-check";
import { expect, test } from "vitest";
import { PlainError } from "../src/domain/errors.ts";
import { findWhen } from "../src/features/calendar/when.ts";
import { readList } from "../src/features/quizzes/read-list.ts";
import { findProblems } from "../src/subjects/find.ts";
import { splitWorksheet } from "../src/subjects/maths/worksheet.ts";
import { checkWorking } from "../src/subjects/working.ts";
import { sitting } from "./support/sitting.ts";

// Jumbles for the project's own readers. Page layout has its own, in src/workers/pages/sheet.test.ts.
// For a longer or a different run: FUZZ_RUNS=5000 FUZZ_SEED=7 npx vitest run test/fuzz.test.ts

const SEEDED = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
const GARBLED = /NaN|undefined|Infinity|\[object/;

const MATHS =
  "0 1 2 7 12 140 0.5 1,5 3/4 1/0 99999999999999999999 x y 2x x² + - − × ÷ / ^ √ = < ( ) % : £ cm of so and";
const DATES =
  "on at to until next last every for in the week days monday fri tomorrow feb march 0 1 29 31st 2027 99999 12/3 31/2 25:61 4pm 9:30 - half past lundi mañana morgen";
const LISTS = "1. 2) a) - • , ; : = cat friend chien l'eau Mia week 3 \"";

/** Pieces that the reader knows, in any order, among any characters at all. */
function jumbleOf(pieces: string) {
  const piece = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...pieces.split(" ")) },
    { weight: 1, arbitrary: fc.string({ unit: "grapheme", maxLength: 3 }) },
  );
  const spaced = fc.tuple(piece, fc.constantFrom(" ", " ", " ", " ", "", "\n")).map((pair) => pair.join(""));
  return fc.array(spaced, { minLength: 1, maxLength: 12, size: "max" }).map((all) => all.join(""));
}

test("maths that is found in a jumble has a real answer", () => {
  const property = fc.property(jumbleOf(MATHS), (text) => {
    expect(JSON.stringify(findProblems(text))).not.toMatch(GARBLED);
  });
  fc.assert(property, SEEDED);
});

test("jumbled working is judged line by line, and is never both wrong and solved", () => {
  const problem = fc.constantFrom("20 × 7", "Solve 2x + 3 = 17", "3/4 + 1/2", "Expand 2(x + 7)", "12% of 140");
  const lines = fc.array(jumbleOf(MATHS), { minLength: 1, maxLength: 3 }).map((all) => all.join("\n").split("\n"));
  const property = fc.property(problem, lines, (statement, written) => {
    const working = checkWorking(statement, written);
    const wrongAt = working.lines.findIndex(({ verdict }) => verdict === "wrong");
    expect(working.firstWrong === null).toBe(wrongAt < 0);
    expect(working.solved && wrongAt >= 0).toBe(false);
    expect(JSON.stringify(working)).not.toMatch(GARBLED);
  });
  fc.assert(property, SEEDED);
});

test("the tutor has real words for any jumble, with or without a problem in hand", () => {
  const property = fc.property(
    fc.array(jumbleOf(MATHS), { minLength: 1, maxLength: 2 }),
    fc.boolean(),
    (said, isSet) => {
      const child = sitting();
      for (const text of [...(isSet ? ["what is 20 x 7"] : []), ...said]) {
        const reply = child.say(text).text;
        expect(reply.trim()).not.toBe("");
        expect(reply).not.toMatch(GARBLED);
      }
    },
  );
  fc.assert(property, SEEDED);
});

test("the items of a jumbled sheet hold nothing that was not written", () => {
  const property = fc.property(jumbleOf(`${LISTS} 3. b) 7 + x`), (text) => {
    const letters = splitWorksheet(text).flatMap((item) => item.text.match(/\p{L}/gu) ?? []);
    expect(letters.filter((letter) => !text.includes(letter))).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test("a jumbled word list gives words, or says why it cannot", () => {
  const property = fc.property(jumbleOf(LISTS), (text) => {
    try {
      const { entries } = readList(text, [{ id: "mia", name: "Mia" }]);
      expect(entries.length).toBeGreaterThan(0);
      for (const { word } of entries) expect(word).toMatch(/^\S(?:.*\S)?$/u);
    } catch (error) {
      if (!(error instanceof PlainError)) throw error;
    }
  });
  fc.assert(property, SEEDED);
});

test("jumbled words about a date give only real days and times", async () => {
  const ctx = { clock: { now: () => new Date("2027-03-10T12:00Z") } };
  const family = { settings: { country: "GB", timeZone: "Europe/London" } };
  const property = fc.asyncProperty(
    jumbleOf(DATES),
    fc.constantFrom("en", "es", "fr", "de"),
    async (text, language) => {
      const { when } = await findWhen({ ctx, family, language }, text);
      for (const { days, times, endTimes } of [when, when.to ?? when]) {
        for (const day of days) expect(new Date(day).toJSON()).toBe(`${day}T00:00:00.000Z`);
        for (const time of [...times, ...endTimes]) expect(time).toMatch(/^(?:[01]\d|2[0-3]):[0-5]\d$/);
      }
    },
  );
  await fc.assert(property, SEEDED);
});
