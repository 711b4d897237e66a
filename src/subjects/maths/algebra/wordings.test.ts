import { describe, expect, it } from "vitest";
import { sitting } from "../../../../test/support/sitting.ts";
import { LANGUAGES } from "../../../domain/language.ts";
import { findProblems } from "../../find.ts";
import { lessonFor } from "../../lesson.ts";
import { mark } from "../../mark.ts";
import { problemIn, solve } from "../../solve.ts";
import { drawDiagram } from "../diagram.ts";

const READ = [
  ["Take out the HCF of 18x+27", "9(2x + 3)"],
  ["Write 5(2a - 3) without brackets.", "10a - 15"],
  ["put 6x+15 in brackets", "3(2x + 5)"],
  ["Write (x+3)(x-5) in the form ax² + bx + c", "x² - 2x - 15"],
  ["What is the highest common factor of 12x² and 18x?", "6x"],
  ["Are 3(x + 2) and 3x + 6 equivalent?", "yes"],
  ["Write an inequality for: x is at least 7", "x ≥ 7"],
  ["differentiate y=3x^2+5x-2", "6x + 5"],
  ["y = 3x + 2. Find x when y = 20.", "6"],
  ["If 3x = 12, what is x + 1?", "5"],
  ["solve x+1/3 = 1/6 x-1/2", "x = -1"],
  ["substitution 5n+3 n=4", "23"],
  ["Find the positive solution of x² - 2x - 15 = 0", "x = 5"],
  ["what whole numbers work for 1<2x<9", "1, 2, 3, 4"],
  ["Find the largest integer that satisfies 3x + 1 < 17", "5"],
  ["Is 100 a term of 5, 8, 11, 14?", "no"],
  ["5, 8, 11, 14 which term is 62", "20"],
  ["Find the first negative term of the sequence 30, 26, 22, 18", "-2"],
  ["The 3rd term of an arithmetic sequence is 11 and the 7th term is 23. Find the nth term.", "3n + 2"],
  ["is (2,5) on y=3x-2", "no"],
  ["The point (k, 11) lies on the line y = 2x + 3. Find k.", "4"],
  ["Which of these points lies on y = 2x - 3: (1, 1), (2, 1), (3, 2)?", "(2, 1)"],
  ["are y=2x+1 and y=-2x+3 perpendicular", "no"],
  ["Are the lines 2y = x + 4 and y = -2x + 1 parallel, perpendicular or neither?", "perpendicular"],
  ["what gradient is perpendicular to 3", "-1/3"],
  ["what is m and c in y=-3x+2", "m = -3, c = 2"],
  ["Complete the table of values for y = 2x - 1 for x = 0, 1, 2, 3", "-1, 1, 3, 5"],
  ["The midpoint of AB is (3, 4). A is (1, 2). Find B.", "(5, 6)"],
  ["M is the midpoint of the line joining A(-2, 5) and B(6, 1). Find M.", "(2, 3)"],
  ["Find the axis of symmetry of f(x) = 2x² + 8x - 1", "x = -2"],
  ["What is the minimum value of x² - 4x + 7?", "3"],
  ["Use the discriminant to determine the number of real solutions of 2x² - 3x + 5 = 0", "0"],
  ["Find the x-intercepts of y = x² - x - 12", "x = -3 or x = 4"],
  ["Four times a number is the same as the number plus 18. Find the number.", "6"],
  ["two consecutive odd numbers add to 56 what are they", "27, 29"],
  ["The angles of a triangle are 3x, 2x + 10 and x + 20. Find the size of each angle.", "75, 60, 45"],
  ["A rectangle has sides x and x + 3. Its area is 40. Find x.", "5"],
  ["The length of a garden is twice its width. Its perimeter is 60 m. Find the length.", "20"],
  [
    "Company A charges $20 plus $5 per hour. Company B charges $8 plus $8 per hour. After how many hours is the cost the same?",
    "4",
  ],
  ["3 coffees and 2 teas cost £12. 1 coffee and 2 teas cost £6. Find the cost of a coffee.", "£3"],
  ["Pens cost p pence each. Write an expression for the cost of 6 pens.", "6p"],
  ["Tom has n sweets. He eats 4. Write an expression for the number he has left.", "n - 4"],
];

describe("algebra in any wording", () => {
  it.each(READ)("%s is solved, and reads back in every language", (question, answer) => {
    const [found, ...others] = findProblems(question);
    expect([found?.answer, others]).toEqual([answer, []]);
    expect(mark({ ...found, childAnswer: answer }).verdict).toBe("right");
    for (const language of LANGUAGES) {
      expect(solve(problemIn(found.problem, language))?.problem).toBe(found.problem);
      expect(JSON.stringify(lessonFor(found.problem, { age: 14, language, found: {} }))).not.toMatch(/NaN|undefined/);
    }
  });

  it.each([
    "Sketch the graph of y = sin x",
    "Find the area under y = 2x + 1 between x = 0 and x = 3",
    "Write down the equation of a line parallel to y = 2x + 3",
    "I think of a number, square it and add 3. I get 28. What is the number?",
    "The sum of three consecutive numbers is 70. Find the numbers.",
    "Which term of 5, 8, 11, 14 is 100?",
  ])("%s is left unread", (question) => expect(findProblems(question)).toEqual([]));
});

/** The last reply in a talk. */
function replyTo(talk: string) {
  const { say } = sitting({ age: 14 });
  return talk
    .split(" | ")
    .map((text) => say(text))
    .at(-1);
}

describe("a lesson goes on from the child's own last right line", () => {
  it.each([
    ["solve 2(x-3)=x/2+6 | 2x-6=x/2+6", "2x − 6 = x/2 + 6"],
    ["solve (2x+1)/3=(x+5)/2 | cross multiply | 2(2x+1)=3(x+5)", "brackets in 2(2x + 1) = 3(x + 5)"],
    ["solve 3(x-2)=12 | 3x-6=12", "get the x term by itself"],
    ["The sum of three consecutive numbers is 72. Find the numbers. | 3x+3=72 | 3x=69", "3x = 69. What is x?"],
    ["The sum of three consecutive numbers is 72. Find the numbers. | n-1+n+n+1=72 | 3n=72", "3n = 72. What is n?"],
    ["solve 2x+3y=13 and 3x+2y=12 | 6x+9y=39 | 6x+4y=24", "6x + 9y = 39 and 6x + 4y = 24"],
    ["where does y=2x-6 cross the x axis | 0=2x-6", "0 = 2x − 6"],
    ["expand (x+3)(x-5) | x^2-5x+3x-15", "−5x + 3x"],
    ["solve x^2-4x-12=0 | quadratic formula", "What is b?"],
  ])("%s", (talk, next) => expect(replyTo(talk).text).toContain(next));

  it.each(["factorise x^2-49 | 7 | (x-7)(x-7)", "factorise x^2-2x-15 | 5 and 3"])("%s is not praised", (talk) =>
    expect(["wrong", "step_missed"]).toContain(replyTo(talk).plan.mark),
  );
});

it.each(["gradient between (1,2) and (4,11)", "turning point of y=x^2-6x+5", "list the integers satisfying -2<x<=3"])(
  "%s comes with a picture",
  async (question) => {
    const { diagram } = lessonFor(solve(question).problem, { age: 14, language: "en", found: {} });
    expect((await drawDiagram(diagram, "en")).pngBase64).toMatch(/^iVBOR/);
  },
);
