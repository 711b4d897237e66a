import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../domain/language.ts";
import { findLeak } from "../../safety/leaks.ts";
import { describeDiagram } from "./diagram.ts";
import { workedExample } from "./example.ts";
import { valueOf as exactValue, parseExpression } from "./expression.ts";
import { generateFromWords, generateProblem, similarProblem, topicFromWords, topicsForAge } from "./generate.ts";
import { lessonFor } from "./lesson.ts";
import { TOPICS } from "./problem.ts";
import { solve } from "./solve.ts";

const NINE = { age: 9, language: "en" };
const lesson = (text, learner = NINE) => lessonFor(solve(text), learner);
const anyCase = fc
  .record({
    topic: fc.constantFrom(...TOPICS),
    age: fc.integer({ min: 5, max: 17 }),
    language: fc.constantFrom(...LANGUAGES),
    seed: fc.nat(),
  })
  .map(({ topic, age, language, seed }) => ({
    solved: generateProblem(topic, age, seed),
    learner: { age, language },
    seed,
  }));

function leaks({ problem, answer }, draft, childSaid = []) {
  return findLeak({ problem, answer, childSaid, draft }).leaks;
}

describe("the built-in tutor's lesson", () => {
  it("walks through 23 × 7 one question at a time", () => {
    const { questions, milestones, steps } = lesson("23 x 7");
    expect(questions[0]).toContain("What is 20 × 7?");
    expect(milestones.map(({ value }) => value)).toEqual(["140", "21"]);
    expect(milestones[0].next).toContain("What is 3 × 7?");
    expect(steps).toContain("140 + 21 = 161");
    expect(leaks(solve("23 x 7"), steps.join("\n"))).toBe(true);
  });

  it.each([
    ["1/2 + 1/3", "2/5", "added the denominators"],
    ["38 + 56", "84", "forgot to carry"],
    ["52 - 17", "45", "took the smaller digit from the larger"],
    ["3 + 4 × 2", "14", "order of operations"],
    ["5 - 13", "8", "sign"],
    ["0.3 × 0.2", "0.6", "decimal point"],
    ["area of a 9 cm by 6 cm rectangle", "30", "perimeter for area"],
    ["2x + 3 = 11", "7", "did not use the opposite operation"],
    ["expand 3(x + 5)", "3x + 5", "multiplied only the first term"],
  ])("knows the slip behind %s → %s", (text, value, name) => {
    expect(lesson(text).slips).toContainEqual(expect.objectContaining({ value, name }));
  });

  it("uses the child's language, decimal mark and age", () => {
    expect(lesson("1.2 + 1.35", { age: 10, language: "de" }).steps.at(-1)).toBe("Das Ergebnis ist also 2,55");
    expect(lesson("38 + 56", { age: 7, language: "en" }).questions[0]).not.toContain("place value");
    expect(lesson("38 + 56").questions[0]).toContain("place value");
  });

  it("offers general help for a problem that code cannot read", () => {
    const { questions, steps } = lessonFor(
      { problem: "Who won at Hastings?", answer: "William", topic: "addition" },
      NINE,
    );
    expect(questions).toHaveLength(3);
    expect(steps.at(-1)).toContain("William");
  });

  it("always has three angles, and never gives the answer away in a hint, a next step or a diagram", () => {
    // Many hints hold no numbers and serve many problems, so each is checked once for each answer.
    const checked = new Set();
    const isNew = (text, { problem, answer }) => {
      const key = `${/\d/.test(text) ? problem : answer}|${text}`;
      return !checked.has(key) && checked.add(key);
    };
    const keepsItBack = fc.property(anyCase, ({ solved, learner }) => {
      const { questions, nudges, milestones, slips, diagram } = lessonFor(solved, learner);
      for (const hints of [questions, nudges]) {
        expect(new Set(hints).size).toBeGreaterThanOrEqual(3);
        expect(hints.at(-1)).not.toMatch(/\d/);
      }
      const pictured = diagram ? [describeDiagram(diagram, learner.language)] : [];
      const texts = new Set([...questions, ...nudges, ...slips.map(({ hint }) => hint), ...pictured]);
      expect([...texts].filter((text) => isNew(text, solved) && leaks(solved, text))).toEqual([]);
      expect(milestones.filter(({ value, next }) => leaks(solved, next, [value]))).toEqual([]);
      expect([...milestones, ...slips].map(({ value }) => value)).not.toContain(solved.answer);
    });
    fc.assert(keepsItBack, { seed: 5, numRuns: 2000 });
  });

  it("shows only true sums in its working, and ends in the answer", () => {
    let checked = 0;
    const isTrue = fc.property(anyCase, ({ solved, learner }) => {
      const { steps } = lessonFor(solved, { ...learner, language: "en" });
      expect(steps.at(-1).replaceAll("−", "-")).toContain(solved.answer);
      for (const step of steps.filter((each) => each.includes(" = "))) {
        const sides = step
          .replace(/^\d+%: /, "")
          .split(" = ")
          .map(parseExpression);
        const values = sides.map((side) => side && exactValue(side)?.toFraction());
        if (!values.every(Boolean)) continue;
        checked += 1;
        expect(new Set(values).size, step).toBe(1);
      }
    });
    fc.assert(isTrue, { seed: 6, numRuns: 1000 });
    expect(checked).toBeGreaterThan(1000);
  });
});

describe("practice", () => {
  it("works another problem in full without giving this one away", () => {
    const cases = fc.sample(anyCase, { seed: 7, numRuns: 400 });
    const unusable = cases.filter(({ solved, learner, seed }) => {
      const example = workedExample(solved, learner, seed);
      if (!example) return true;
      const text = [example.problem, ...example.steps].join("\n");
      expect(solve(example.problem).answer).not.toBe(solved.answer);
      expect(text.split(/[\s():]+/)).not.toContain(solved.answer.replace(/^x = /, ""));
      return leaks(solved, text);
    });
    // The guard also stops chance likenesses, such as numbers either side of the answer. Callers then try another seed.
    expect(unusable.length).toBeLessThan(cases.length / 100);
  });

  it.each([
    ["144 ÷ 6", /^\d+ ÷ \d$/, /^\d\d$/],
    ["2x + 3 = 11", /^Solve \dx \+ \d = \d+$/, /^x = \d+$/],
    ["2/7 + 3/7", /^\d\/(\d+) \+ \d\/\1$/, /^\d+\/\d+$/],
    ["Round 3.456 to 2 dp", /^Round \d\.\d{3} to 2 decimal places$/, /^\d+\.\d\d$/],
  ])("keeps the shape of %s in a similar problem", (text, shape, answerShape) => {
    for (let seed = 0; seed < 20; seed++) {
      const { problem, answer } = similarProblem(solve(text), seed);
      expect(problem).toMatch(shape);
      expect(answer).toMatch(answerShape);
      expect(answer).not.toBe(solve(text).answer);
    }
  });

  it.each([
    ["times tables", "times-tables"],
    ["adding fractions", "fractions"],
    ["Algebra", "algebra"],
    ["sumas", "addition"],
    ["les pourcentages", "percentages"],
    ["Brüche", "fractions"],
    ["the periodic table", null],
    ["the Romans", null],
  ])("knows the topic in %j", (words, topic) => expect(topicFromWords(words)).toBe(topic));

  it("sets what was asked for, at the child's age", () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(generateFromWords("seven times table", 8, seed).problem).toMatch(/ × 7$/);
      expect(generateFromWords("dividing fractions", 12, seed).problem).toContain("÷");
      expect(Number(generateProblem("addition", 6, seed).answer)).toBeLessThan(20);
    }
    expect(topicsForAge(6)).not.toContain("algebra");
    expect(topicsForAge(15)).toContain("algebra");
  });
});
