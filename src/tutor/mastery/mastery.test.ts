import { describe, expect, test } from "vitest";
import { mean } from "../../../bench/learning/chance.ts";
import { atRandom, byMastery, CURVES, examMark } from "../../../bench/learning/practising.ts";
import { scoreOn, shareRight, smoothedShare } from "../../../bench/learning/predicting.ts";
import { logsOf, PUPILS } from "../../../bench/learning/pupils.ts";
import { sitting } from "../../../test/support/sitting.ts";
import { DAY, later } from "../../domain/clock.ts";
import { inEveryLanguage } from "../../domain/words.ts";
import { TOPICS } from "../../subjects/topics.ts";
import { chanceAfter } from "./chance.ts";
import { chooseSkills } from "./choose.ts";
import { goesFrom } from "./goes.ts";
import { freshQuestions } from "./questions.ts";
import { skillCalled, skillOf } from "./skills.ts";
import { standingsOf } from "./standing.ts";

function after(...lines) {
  const mia = sitting({ learns: true });
  for (const line of lines) mia.say(line);
  return mia;
}

const THREE_RIGHT = ["what is 7 x 8", "56", "what is 6 x 9", "54", "what is 4 x 7", "28"];
const TWO_MISSED = ["what is 48 x 17", "806", "826", "what is 36 x 24", "854", "874"];

describe("the map of skills", () => {
  test("names every topic and its strand in every language, and no skill needs itself", () => {
    const beneath = (id, depth = 0) =>
      depth > TOPICS.length ? [id] : skillCalled(id).needs.flatMap((need) => [need, ...beneath(need, depth + 1)]);
    for (const { id } of TOPICS) {
      const { name, strand } = skillCalled(id);
      expect([...inEveryLanguage(name), ...inEveryLanguage(strand)]).not.toContain("");
      expect(beneath(id)).not.toContain(id);
    }
  });

  test.each([
    ["Adding fractions", "maths", "fractions"],
    ["The  Tudors", "history", "the-tudors"],
    ["great powers", "history", "great-powers"],
    [null, "english", "english"],
  ])("files a model's %s under one id", (topic, subject, id) => {
    expect(skillOf({ topic, subject })).toBe(id);
  });
});

describe("a try", () => {
  test("is kept with its skill, the help before it and its slip", () => {
    const marked = after("what is 2/3 + 1/4", "3/7", "11/12").tries.filter(({ outcome }) => outcome !== "helped");
    expect(marked).toMatchObject([
      { skill: "fractions", outcome: "wrong", given: "3/7", help: "question", slip: expect.any(String) },
      { skill: "fractions", outcome: "right" },
    ]);
  });

  test("counts for less the more help it had, and for nothing once explained", () => {
    const credit = (...lines) => goesFrom(after("what is 48 x 17", ...lines).tries)[0].credit;
    expect(credit()).toBeNull();
    expect(credit("816")).toBe(1);
    expect(credit("hint please", "816")).toBe(0.6);
    expect(credit("806", "816")).toBeLessThan(0.6);
    expect(credit("806", "826", "just tell me", "816")).toBe(0);
  });
});

describe("mastery", () => {
  test("weighs the latest tries most, and is never certain", () => {
    expect(chanceAfter([0, 0, 1, 1])).toBeGreaterThan(chanceAfter([1, 1, 0, 0]));
    expect(chanceAfter(Array(500).fill(1))).toBeLessThan(0.97);
    expect(chanceAfter(Array(500).fill(0))).toBeGreaterThan(0.05);
  });

  test("notices a change after years of steady work", () => {
    const years = Array.from({ length: 600 }, (_, place) => Number(place % 6 !== 0));
    expect(chanceAfter(years)).toBeGreaterThan(0.8);
    expect(chanceAfter([...years, 0, 0, 0, 0])).toBeLessThan(0.5);
  });

  test.each(Object.keys(PUPILS))("beats the share right for a pupil who %s", (kind) => {
    const logs = logsOf(PUPILS[kind], 1500, 7);
    const ours = scoreOn(logs, chanceAfter);
    const [plain, smoothed] = [scoreOn(logs, shareRight), scoreOn(logs, smoothedShare)];
    expect(ours.brier).toBeLessThan(Math.min(0.97 * plain.brier, smoothed.brier));
    expect(ours.auc).toBeGreaterThan(plain.auc - 0.003);
  });

  test("fades from firm with time, but only misses make it shaky", () => {
    const { tries, scene } = after(...THREE_RIGHT);
    const levelAfter = (days) => standingsOf(tries, later(scene.now, days * DAY))[0].level;
    expect([0, 10, 300].map(levelAfter)).toEqual(["firm", "firm", "growing"]);
  });
});

describe("the teaching", () => {
  test("leaves a firm skill to the child, and starts a shaky one gently", () => {
    const fresh = (problem) => after(problem).turns[0];
    expect(after(...THREE_RIGHT).say("what is 8 x 9").text).not.toBe(fresh("what is 8 x 9").text);
    expect(after(...THREE_RIGHT).say("what is 8 x 9").talk.asked).toEqual({ kind: "answer" });
    expect(after(...TWO_MISSED).say("what is 52 x 13").text).toMatch(/tricky|hard/);
    expect(fresh("what is 52 x 13").text).not.toMatch(/tricky|hard/);
  });

  test("names a slip the second time, not the first", () => {
    const mia = after("what is 2/3 + 1/4");
    expect(mia.say("3/7").text).not.toContain("come up before");
    mia.say("what is 1/2 + 2/5");
    expect(mia.say("3/7").text).toContain("come up before");
  });

  test("checks the skill beneath after repeated misses, once, then goes back to the homework", () => {
    const mia = after(...TWO_MISSED, "what is 52 x 13");
    expect(mia.turns.slice(0, 3).map(({ text }) => text)).not.toContainEqual(expect.stringContaining("build on"));
    expect(mia.say("666").text).toContain("These build on times tables");
    mia.press("Quick check");
    const check = mia.scene.tasks.at(-1);
    expect(check.topic).toBe("times-tables");
    expect(mia.say(check.answer).text).toContain("52 × 13");
    mia.say("what is 61 x 14");
    expect(mia.say("844").text).not.toContain("build on");
  });
});

describe("a practice set", () => {
  test("opens beneath the trouble, is mixed, and has fresh numbers", () => {
    const { tries, scene } = after(...TWO_MISSED, "what is 3/4 of 20", "15");
    const standings = standingsOf(tries, scene.now);
    const skills = chooseSkills(standings, 5);
    expect(skills.slice(0, 3)).toEqual(["times-tables", "multiplication", "fractions"]);
    const prompts = freshQuestions(skills, { age: 10, language: "en", standings, homework: [], seed: 1 }).map(
      ({ prompt }) => prompt,
    );
    expect(new Set([...prompts, ...tries.map(({ question }) => question)]).size).toBe(5 + 3);
  });

  test.each(Object.keys(CURVES))("beats random practice for a child who %s", (kind) => {
    const mark = (choose) => mean(Array.from({ length: 20 }, (_, seed) => examMark(choose, CURVES[kind], seed + 1)));
    expect(mark(byMastery)).toBeGreaterThan(mark(atRandom));
  });
});
