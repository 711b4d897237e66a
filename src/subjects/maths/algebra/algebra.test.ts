import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../../domain/language.ts";
import { findLeak } from "../../../safety/leaks.ts";
import { diceFrom } from "../../dice.ts";
import { findProblems } from "../../find.ts";
import { answerIn, lessonFor } from "../../lesson.ts";
import { answersStep, mark, slipBehind } from "../../mark.ts";
import { generateFromWords, workedExample } from "../../practice.ts";
import { problemIn, solve } from "../../solve.ts";
import { ALGEBRA_TOPICS } from "./topics.ts";

const pupil = (found = {}, language = "en") => ({ age: 14, language, found });
const lessonOn = (question, found) => lessonFor(solve(question).problem, pupil(found));

function verdictOn(question, childAnswer) {
  const result = mark({ ...solve(question), childAnswer });
  return result.part ? "part" : result.verdict;
}

describe("reading and solving", () => {
  it.each([
    ["Simplify 4 × a × b", "4ab"],
    ["Multiply -2y(y - 4)", "-2y² + 8y"],
    ["expand (x+1)(x+2)(x+3)", "x³ + 6x² + 11x + 6"],
    ["Subtract 2x-1 from 5x+3", "3x + 4"],
    ["Divide x^2+5x+7 by x+2", "x + 3 + 1/(x + 2)"],
    ["factorise 2a^2-ab-6b^2", "(2a + 3b)(a - 2b)"],
    ["factor 27x^3-8y^3", "(3x - 2y)(9x² + 6xy + 4y²)"],
    ["factor ax+ay+bx+by", "(x + y)(a + b)"],
    ["factorise x^4 + 4", "(x² - 2x + 2)(x² + 2x + 2)"],
    ["factorise x^2+x+1", "does not factorise"],
    ["simplify 12x^5/4x^2", "3x³"],
    ["simplify (16x^8)^(3/4)", "8x⁶"],
    ["simplify 2^3 x 2^4", "2⁷"],
    ["simplify 8^(-2/3)", "1/4"],
    ["solve 2^(x+1)=32", "x = 4"],
    ["simplify √(48x^3y^2)", "4xy√(3x)"],
    ["rationalise 3/(√5-√2)", "√2 + √5"],
    ["simplify (x^2-9)/(x+2) ÷ (x+3)/(2x+4)", "2x - 6"],
    ["solve 2(x+3)=2x+6", "all numbers"],
    ["solve 1/(x-2)+3=(x-1)/(x-2)", "no solution"],
    ["solve √(x+2)=x", "x = 2"],
    ["solve |2x-3|=7", "x = -2 or x = 5"],
    ["solve x^2+4x-3=0", "x = -2 - √7 or x = -2 + √7"],
    ["Solve x^2+4x-3=0. Give your answers to 3 significant figures", "x = -4.65 or x = 0.646"],
    ["Use the quadratic formula to solve 2x^2+3x-4=0 correct to 2 decimal places", "x = -2.35 or x = 0.85"],
    ["Write x² + 6x + 2 in the form (x + a)² + b", "(x + 3)² - 7"],
    ["solve x^2 - x - 6 >= 0", "x ≤ -2 or x ≥ 3"],
    ["list the integers that satisfy -2<x<=3", "-1, 0, 1, 2, 3"],
    ["solve x^2+y^2=25 and y=x+1", "x = -4, y = -3 or x = 3, y = 4"],
    ["solve x+y+z=6, x-y=1, x+z=4", "x = 3, y = 2, z = 1"],
    ["Make l the subject of T = 2π√(l/g)", "l = gT²/(4π²)"],
    ["v = u + at, find v when u=2, a=3 and t=4", "14"],
    ["If f(x) = 2x+3 and g(x) = x^2, find f(g(-2))", "11"],
    ["Find the inverse of f(x) = (x+1)/3", "3x - 1"],
    ["find the nth term of 2, 5, 10, 17, ...", "n² + 1"],
    ["find the 50th term of 3, 7, 11, 15", "199"],
    ["find the y-intercept of 2x+3y=6", "2"],
    ["Find the midpoint of A(1,2) and B(4,-8)", "(5/2, -3)"],
  ])("solves %j, and again from its statement in every language", (question, answer) => {
    const solved = solve(question);
    expect(solved?.answer).toBe(answer);
    for (const language of LANGUAGES) expect(solve(problemIn(solved.problem, language))).toEqual(solved);
  });

  it.each([
    [String.raw`Simplify $\frac{x}{2}y + xy$`, "Simplify (x/2)y + xy"],
    [String.raw`Simplify \(\frac{{5}^{9}}{{5}^{4}}\)`, "Simplify 5^9/5^4"],
    [String.raw`Simplify $$\sqrt{2}x + \sqrt{8}x$$`, "Simplify (√2)x + (√8)x"],
    [String.raw`Solve $\left|x-1\right| \leqslant \dfrac{1}{2}$`, "Solve |x-1| <= 1/2"],
    [String.raw`Solve $\begin{cases} x + y = 5 \\ x - y = 1 \end{cases}$`, "Solve x + y = 5 and x - y = 1"],
  ])("reads %s as it would be typed", (latex, typed) => {
    expect(solve(typed)).not.toBeNull();
    expect(solve(latex)).toEqual(solve(typed));
  });

  it.each([
    "2(x + 3)",
    "2(x + 3) = 2x + 6",
    "x > 3",
    "cat + cat",
    "simplify 3/2x + 1/x",
    "simplify √4x",
    "make h the subject of A = (a + b)h/2",
    "solve x^5 + x + 3 = 0",
    "expand (a+b+c+d+e)^99",
    "simplify ((9^99)^99)^99 × x",
    "simplify √999999999999999999999999999989",
    "factorise x^360 - 720720x^7 + 720720",
  ])("gives no answer to %j", (question) => expect(solve(question)).toBeNull());

  it.each([
    "If 3x = 12, what is x + y?",
    "Solve x^2 = 25 where x > 0",
    "Find the sum of the roots of x² + 3x - 5 = 0",
    "find the smallest prime n such that 3n + 1 > 11",
    "solve log x + 2 = 5",
  ])("does not take a piece of %j for the question", (message) => expect(findProblems(message)).toEqual([]));

  it("says an answer that is words in the child's language", () => {
    expect(answerIn("no solution", "de")).toBe("keine Lösung");
  });

  it("serves the topic that a child asks for", () => {
    const wishes = ["simultaneous equations", "quadratic equations", "equations", "surds", "Ungleichungen"];
    expect(wishes.map((wish) => generateFromWords(wish, 15, 1).topic)).toEqual([
      "simultaneous-equations",
      "quadratics",
      "equations",
      "surds",
      "inequalities",
    ]);
  });
});

describe("marking", () => {
  const REPLIES = {
    "factorise 6x + 9": {
      right: ["3 x (2x + 3)", "is it (3+2x)3?"],
      wrong_form: ["6x + 9", "6(x + 1.5)"],
      wrong: ["3(2x + 9)"],
      guess_list: ["3(2x+3) or 3(2x+9)"],
      no_answer: ["do i take out 3?"],
    },
    "10^15/10^7": { right: ["10^8", "100,000,000", "1e8", "100 million"], wrong: ["10^22"] },
    "7^3/7^5": { right: ["1/7^2", "7^-2", "1/49"], wrong: ["49", "0.1"] },
    "write 2^3 × 2^2 as a single power": { right: ["2^5"], wrong_form: ["32"], wrong: ["4^5"] },
    "expand (x+3)(x-2)": {
      right: ["x2+x-6", "x squared plus x minus 6", "x^2-6 no wait x^2+x-6"],
      wrong_form: ["x²+3x-2x-6"],
      unsure: ["its not x^2+x-6"],
    },
    "simplify √50": { right: ["5 root 2", "5 x √2"], wrong_form: ["√50", "7.07"], wrong: ["2√5"] },
    "simplify (x+1)/(x^2-1)": { right: ["1/(x-1), x ≠ -1"], wrong_form: ["2/(2x-2)"], unsure: ["1/x-1"] },
    "x^2-5x+6=0": { right: ["2,3", "x1=3, x2=2", "(x-2)(x-3)=0 so x=2 or 3"], part: ["3"], wrong: ["no solution"] },
    "x^2+4x-3=0": { right: ["-2±√7"], wrong_form: ["(-4±√28)/2", "0.65 and -4.65"], wrong: ["2±√7"] },
    "3x = 7": { right: ["x = 7/3", "2 1/3"], wrong: ["3/7"] },
    "solve 2x+1=2x+3": { right: ["there are no solutions"], wrong: ["x=0"], no_answer: ["what does no solution mean"] },
    "-2x < 6": { right: ["-3<x", "(-3, ∞)", "x is greater than -3"], wrong: ["x<-3", "x>=-3", "-3"] },
    "2x+y=7, x-y=2": { right: ["y=1 x=3", "(3,1)"], part: ["x=3"], wrong: ["x=1, y=3"] },
    "make x the subject of y=2x+6": { right: ["0.5y-3=x"], wrong_form: ["2x=y-6"], wrong: ["x=(y+6)/2"] },
    "nth term of 3, 7, 11": { right: ["T(n) = 3 + 4(n-1)"], wrong_form: ["4x - 1"] },
    "nth term of 3, 6, 12, 24": { right: ["1.5 × 2^n"], wrong: ["3 × 2^n"] },
  };
  const rows = Object.entries(REPLIES).flatMap(([question, verdicts]) =>
    Object.entries(verdicts).flatMap(([verdict, replies]) => replies.map((reply) => [question, reply, verdict])),
  );

  it.each(rows)("for %j, %j is %s", (question, reply, verdict) => expect(verdictOn(question, reply)).toBe(verdict));

  it.each([
    ["4(x+1) = 20", "x = 4.75", "first-term-only"],
    ["expand (x+3)^2", "x^2 + 9", "squared-each-term"],
    ["simplify x^5 × x^3", "x^15", "index-laws"],
    ["simplify 1/x + 1/y", "2/(x+y)", "added-bottoms"],
    ["simplify √8 + √2", "√10", "added-under-root"],
    ["-2x < 6", "x < -3", "inequality-direction"],
    ["solve √(x+2) = x", "x = 2 or x = -1", "kept-false-solution"],
    ["nth term of 3, 7, 11", "n + 4", "gave-term-to-term-rule"],
  ])("for %j, %j is the slip %s", (question, reply, id) => {
    expect(slipBehind(lessonOn(question).slips, reply)?.id).toBe(id);
  });
});

describe("lessons", () => {
  it.each(["2x = 8", "8", "take away 3 from both sides", "x + 1.5 = 5.5"])(
    "take %j as a step in 2x + 3 = 11",
    (reply) => {
      expect(answersStep(lessonOn("2x + 3 = 11").steps[0], reply)).not.toBeNull();
    },
  );

  it.each(["2x = 14", "add 3", "x = 4", "2x + 3 = 11"])("do not take %j as one", (reply) => {
    expect(answersStep(lessonOn("2x + 3 = 11").steps[0], reply)).toBeNull();
  });

  it("follow a child who divides instead of multiplying out", () => {
    const [first] = lessonOn("4(x + 1) = 28").steps;
    const lesson = lessonOn("4(x + 1) = 28", { [first.id]: answersStep(first, "divide by 4") });
    expect(lesson.steps).toHaveLength(1);
    expect(lesson.finish).toBe("So x + 1 = 7. What is x?");
  });

  it("follow a child who takes a larger common denominator", () => {
    const [first] = lessonOn("simplify x/4 + x/6").steps;
    const { steps } = lessonOn("simplify x/4 + x/6", { [first.id]: answersStep(first, "24") });
    expect(steps.map(({ answer }) => answer)).toEqual(["12", "6x", "4x", "6x + 4x", "10x"]);
  });

  it("draw the grid for a pair of brackets", () => {
    expect(lessonOn("expand (x+3)(x-2)").diagram).toEqual({ kind: "grid", down: ["x", "3"], across: ["x", "−2"] });
  });
});

describe("the answer guard", () => {
  const leaks = (question, draft) => findLeak({ ...solve(question), childSaid: [], draft }).leaks;

  it.each([
    ["simplify 7^3/7^5", "That makes 7^-2."],
    ["simplify 2/(x+1) + 3/x", "You should get (3 + 5x)/(x^2 + x), nice work."],
    ["simplify √(16x^7)", String.raw`It is $4x^3\sqrt{x}$.`],
    ["solve x^2+4x-3=0", "So x = -2 ± √7."],
    ["solve 2x+1=2x+3", "This one has no solutions."],
    ["solve x^2 - x - 6 >= 0", "We need x ≥ 3 or x ≤ -2."],
    ["make r the subject of A = πr^2", "Then r = sqrt(A/pi)."],
    ["nth term of 3, 6, 12, 24", "Try 3 × 2^(n-1)."],
    ["equation of the line through (1,2) and (3,8)", "It's y = -1 + 3x"],
  ])("for %j, stops %j", (question, draft) => expect(leaks(question, draft)).toBe(true));

  it("stops a draft with too much algebra to check", () => {
    const draft = Array.from({ length: 40 }, (_, number) => `(x+y+z+${number})^99`).join(" so ");
    expect(leaks("expand (x+3)(x-2)", draft)).toBe(true);
  });

  it.each([
    ["simplify 2/(x+1) + 3/x", "What could 2/(x + 1) + 3/x have as a common denominator?"],
    ["simplify √48", "Which square goes into 48?"],
    ["solve 2x+1=2x+3", "What happens if you take 2x from both sides?"],
  ])("for %j, lets %j through", (question, draft) => expect(leaks(question, draft)).toBe(false));
});

describe.each(ALGEBRA_TOPICS.map((topic) => [topic.id, topic]))("practice in %s", (id, { ages, practice }) => {
  const [first, last] = ages;
  const questions = Array.from({ length: 8 }, (_, seed) =>
    practice(diceFrom(seed), first + (seed % (last - first + 1))),
  );

  it("is read back, and taught in every language with steps that take their own answers", () => {
    for (const [index, question] of questions.entries()) {
      const solved = solve(question);
      const language = LANGUAGES[index % LANGUAGES.length];
      expect(solved?.topic, question).toBe(id);
      expect(solve(problemIn(solved.problem, language)), question).toEqual(solved);
      expect(verdictOn(question, solved.answer), question).toBe("right");
      const { steps, slips } = lessonFor(solved.problem, pupil({}, language));
      expect(
        steps.filter((step) => !answersStep(step, step.answer)),
        question,
      ).toEqual([]);
      expect(
        slips.filter(({ value }) => verdictOn(question, value) === "right"),
        question,
      ).toEqual([]);
    }
  });

  it("is found in chat, and has a worked example", () => {
    const { problem } = solve(questions[1]);
    expect(findProblems(`stuck on this one. ${problem}`).map((found) => found.problem)).toEqual([problem]);
    expect(workedExample(problem, pupil(), 1)?.steps.length).toBeGreaterThan(2);
  });
});

it("stores, teaches and marks whatever it reads in a jumble of notation", () => {
  const atom = fc.constantFrom(..."0 1 2 12 0.5 x x y 3x x² √2 √x".split(" "));
  const { jumble } = fc.letrec((tie) => ({
    jumble: fc.oneof(
      { maxDepth: 3 },
      atom,
      fc.tuple(tie("jumble"), fc.constantFrom(..."++--×/^"), tie("jumble")).map((parts) => parts.join(" ")),
      fc.tuple(fc.constantFrom("(", "-(", "2(", "√("), tie("jumble")).map((parts) => `${parts.join("")})`),
    ),
  }));
  const frames = ["simplify A", "expand A", "factorise A", "solve A = B", "solve A < B", "make x the subject of A = B"];
  const copes = fc.property(fc.constantFrom(...frames), jumble, jumble, (frame, a, b) => {
    const solved = solve(frame.replace("A", a).replace("B", b));
    if (!ALGEBRA_TOPICS.some(({ id }) => id === solved?.topic)) return;
    expect(solve(solved.problem)?.answer).toBe(solved.answer);
    expect(mark({ ...solved, childAnswer: solved.answer }).verdict).toBe("right");
    expect(JSON.stringify(lessonFor(solved.problem, pupil()))).not.toMatch(/NaN|undefined|Infinity/);
  });
  fc.assert(copes, { seed: 1, numRuns: 500 });
});
