import { describe, expect, test } from "vitest";
import { sitting } from "../../test/support/sitting.ts";
import { findProblems } from "./find.ts";
import { lessonFor } from "./lesson.ts";
import { ALGEBRA_TOPICS } from "./maths/algebra/topics.ts";
import { APPLIED_TOPICS } from "./maths/applied/topics.ts";
import { generateProblem, similarProblem } from "./practice.ts";
import { SCIENCE_TOPICS } from "./science/topics.ts";

const PROBLEMS_EACH = Number(process.env.PROBLEMS_EACH ?? 2);
const ON_A_PHONE = { "−": "-", "²": "^2", "³": "^3", "√": "root", "≤": "<=", "≥": ">=" };
const IN_WORDS = { "+": "add", "-": "take away", "×": "times" };

function typed(answer) {
  const plain = answer.replace(/./g, (sign) => ON_A_PHONE[sign] ?? sign).replace(/ ([-+=]) /g, "$1");
  return IN_WORDS[plain] ?? plain;
}

function lastTurnOf(script) {
  const child = sitting({ age: 15 });
  for (const line of script.split(" | ")) child.say(line);
  return child.turns.at(-1);
}

test.each([...ALGEBRA_TOPICS, ...APPLIED_TOPICS, ...SCIENCE_TOPICS].map(({ id, ages }) => [id, ages[0]]))(
  "in %s, the right reply to each step is credited and never asked for again",
  (id, youngest) => {
    for (let seed = 0; seed < PROBLEMS_EACH; seed++) {
      const age = Math.max(youngest, 16 - ((seed * 2) % 5));
      const { problem, answer } = generateProblem(id, age, seed);
      const child = sitting({ age });
      for (child.say(problem); child.scene.talk.asked?.kind === "step"; ) {
        const { steps } = lessonFor(problem, { age, language: "en", found: child.scene.tasks[0].found });
        const step = steps.find((each) => each.id === child.scene.talk.asked.stepId);
        const { plan, talk } = child.say(typed(step.answer));
        expect([plan.mark, talk.asked.stepId === step.id], `${problem}: ${step.answer}`).toEqual(["step", false]);
      }
      expect(child.say(typed(answer)).plan.mark, problem).toBe("right");
    }
  },
);

describe("another fair route is credited", () => {
  test.each([
    "gradient between (1,2) and (4,14) | rise over run",
    "make r the subject of A=pi r^2 | divide by pi",
    "f(x)=2x+3 g(x)=x^2 find fg(4) | g first",
    "make a the subject of v=u+at | minus u | v-u",
    "solve x^2-x-6<0 | (x-3)(x+2)",
    "kinetic energy of a 2kg ball going at 3m/s | do i square the 3 first",
    "volume of a cylinder radius 3cm height 10cm | 28.3",
    "circumference of a circle radius 5cm | 10",
    "£2000 at 3% compound interest for 2 years | 60 | 2060 | 61.80",
    "a taxi costs £3 plus £2 per mile. the fare is £17 how many miles | 14",
    "a car goes from 0 to 20m/s in 5 secs whats the acceleration | v-u/t",
  ])("%s", (script) => {
    expect(lastTurnOf(script).plan.mark).toBe("step");
  });
});

describe("what only sounds like the lesson's method is not", () => {
  test.each([
    "gradient between (1,2) and (4,14) | run over rise",
    "make r the subject of A=pi r^2 | divide by r",
    "f(x)=2x+3 g(x)=x^2 find fg(4) | f first",
    "kinetic energy of a 2kg ball going at 3m/s | square the mass",
    "solve 2x+1>7 | 2x>6 | flip the sign",
    "factorise 6x+15 | 5",
  ])("%s", (script) => {
    expect(lastTurnOf(script).plan.mark).not.toBe("step");
  });
});

test.each([
  ["expand (x+3)(x-5) | x^2", "x × (−5)"],
  ["balance Mg + O2 -> MgO", "on the left"],
  ["simplify root 72 | 9 | 8", "Which square goes into 8?"],
  ["rationalise 6/root3 | 6root3/3", "top and the bottom"],
  ["solve 2x+y=7 and x-y=2 | add | 3x=9 | x=3 | idk", "the other letter"],
  ["balance H2 + O2 -> H2O | 2 | 1 | so i make it H2O2", "a different substance"],
])("after %s, the reply goes on from there", (script, words) => {
  expect(lastTurnOf(script).text).toContain(words);
});

test.each([
  ["how many moles in 36g of carbon dioxide", /\b(?:C = (?!12)|O = (?!16))/],
  ["what mass of MgO is made from 12g of Mg 2Mg + O2 -> 2MgO", /\b(?:Mg = (?!24)|O = (?!16))/],
  ["find the weight of 70kg when g = 10", /strength is (?!10\b)/],
])("a problem like %s changes none of its facts", (question, invented) => {
  const [{ problem }] = findProblems(question);
  const similar = [1, 2, 3, 4, 5, 6].map((seed) => similarProblem(problem, seed).problem);
  expect(similar.filter((one) => invented.test(one))).toEqual([]);
});
