import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HOMEWORK, NOT_TO_BE_SOLVED } from "../../test/support/homework.ts";
import { LANGUAGES } from "../domain/language.ts";
import { say } from "../domain/words.ts";
import { findLeak } from "../safety/leaks.ts";
import { diceFrom } from "./dice.ts";
import { findProblems } from "./find.ts";
import { lessonFor } from "./lesson.ts";
import { answersStep, mark } from "./mark.ts";
import { describeDiagram } from "./maths/diagram.ts";
import { findFalseSum } from "./maths/false-sums.ts";
import { generateProblem, workedExample } from "./practice.ts";
import { problemIn, solve } from "./solve.ts";
import { TOPICS, topicCalled, topicFromWords } from "./topics.ts";

const PROBLEMS_EACH = Number(process.env.PROBLEMS_EACH ?? 4);

function practiceIn({ id, ages: [first, last] }) {
  return Array.from({ length: PROBLEMS_EACH }, (_, seed) => {
    const age = diceFrom(seed).between(Math.max(first, 6), Math.min(last, 16));
    return { ...generateProblem(id, age, seed), age, seed };
  });
}

const homework = HOMEWORK.map(([text]) => solve(text));

it("finds the question in homework as it is printed or typed", () => {
  const found = HOMEWORK.map(([text]) => [text, ...findProblems(text).map(({ answer }) => answer)]);
  expect(found).toEqual(HOMEWORK);
});

it("finds no question where it cannot be sure", () => {
  expect(NOT_TO_BE_SOLVED.filter((text) => findProblems(text).length > 0 || solve(text))).toEqual([]);
});

describe.each(TOPICS.map((topic) => [topic.id, topic]))("the topic %s", (id, topic) => {
  const practice = practiceIn(topic);
  const asked = homework.filter((solved) => solved?.topic === id).map((solved) => ({ ...solved, age: 10, seed: 0 }));
  const problems = [...practice, ...asked];

  it("is known by its name in every language, and builds on topics that exist", () => {
    expect(LANGUAGES.map((language) => topicFromWords(say(language, `topic-${id}`))?.id)).toEqual(
      LANGUAGES.map(() => id),
    );
    expect(topic.needs.filter((need) => !topicCalled(need))).toEqual([]);
  });

  it("reads its own statements back, alone, in chat and in every language", () => {
    for (const { age: _age, seed: _seed, ...solved } of problems) {
      expect(findProblems(`ugh idk. ${solved.problem}`), solved.problem).toEqual([{ ...solved, claimed: null }]);
      for (const language of LANGUAGES) {
        const shown = problemIn(solved.problem, language, null);
        expect(solve(shown, { language }), shown).toMatchObject({ answer: solved.answer, topic: solved.topic });
      }
    }
    expect(practice.filter((solved) => solved.topic === id).length).toBeGreaterThan(0);
  });

  it("takes its own answers, to the question and to each step, and none of its slips", () => {
    for (const { problem, answer, age } of problems) {
      expect(mark({ problem, answer, childAnswer: answer }).verdict, problem).toBe("right");
      const { steps, slips } = lessonFor(problem, { age, language: "en", found: {} });
      expect(
        steps.filter((step) => answersStep(step, step.answer) === null),
        problem,
      ).toEqual([]);
      expect(new Set(steps.map((step) => step.id)).size, problem).toBe(steps.length);
      const isRight = (childAnswer) => mark({ problem, answer, childAnswer }).verdict === "right";
      expect(
        slips.filter(({ value }) => isRight(value)),
        problem,
      ).toEqual([]);
      expect(
        steps.filter((step) => isRight(step.answer)),
        problem,
      ).toEqual([]);
      for (const slip of [...slips, ...steps.flatMap((step) => step.slips)]) say("en", `slip-${slip.id}`);
    }
  });

  it("teaches in every language with true sums, and gives the answer only in its working", () => {
    for (const { problem, answer, age } of problems) {
      for (const language of LANGUAGES) {
        const { steps, finish, hints, rule, slips, working, diagram } = lessonFor(problem, {
          age,
          language,
          found: {},
        });
        const said = [
          ...steps.flatMap((step) => [step.ask, step.hint, ...step.slips.map(({ hint }) => hint)]),
          ...slips.map(({ hint }) => hint),
          ...(diagram ? [describeDiagram(diagram, language)] : []),
          ...hints,
          finish,
          rule,
        ];
        const leaks = [...new Set(said)].filter((draft) => findLeak({ problem, answer, childSaid: [], draft }).leaks);
        expect(leaks, problem).toEqual([]);
        expect([...said, ...working].join("\n"), problem).not.toMatch(/NaN|undefined|Infinity|[{}]/);
        if (language === "en")
          expect(
            working.filter((line) => findFalseSum(line)),
            problem,
          ).toEqual([]);
      }
    }
  });

  it("works an example that has another answer", () => {
    const examples = practice.map(({ problem, age, seed }) => workedExample(problem, { age, language: "en" }, seed));
    expect(
      examples.filter((example, index) => example && solve(example.problem).answer === practice[index].answer),
    ).toEqual([]);
    expect(examples.filter(Boolean).length).toBeGreaterThanOrEqual(PROBLEMS_EACH * 0.75);
  });
});

it("can store and teach whatever it finds in a jumble of notation and maths words", () => {
  const notation = "0 1 2 12 100 0.5 1/2 7/3 1/0 0.33... x y 2x + - × ÷ / ^ ² √ % ( ) | = □ , £3 5p 3:45 xiv 2m";
  const words = "of and to in simplify round mean factors prime nearest binary as a fraction next number minutes after";
  const piece = fc.constantFrom(...notation.split(" "), ...words.split(" "));
  let found = 0;
  const copes = fc.property(fc.array(piece, { minLength: 3, maxLength: 8 }), (pieces) => {
    for (const { claimed: _, ...solved } of findProblems(pieces.join(" "))) {
      found += 1;
      expect(solve(solved.problem)).toEqual(solved);
      const lesson = lessonFor(solved.problem, { age: 10, language: "en", found: {} });
      expect(JSON.stringify(lesson)).not.toMatch(/NaN|undefined|Infinity/);
    }
  });
  fc.assert(copes, { seed: 4, numRuns: PROBLEMS_EACH * 200 });
  expect(found).toBeGreaterThan(20);
});
