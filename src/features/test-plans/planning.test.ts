import { expect, test } from "vitest";
import { sessionsFor } from "./sessions.ts";
import { isSchoolTest } from "./tests.ts";
import { skillsNamedIn, topicsSaidIn } from "./topics.ts";

test.each([
  ["2026-03-05", ["check 05", "practice 06", "practice 09", "practice 11", "mock 12"]],
  ["2026-03-11", ["check 11", "mock 12"]],
  ["2026-03-12", ["check 12", "mock 12"]],
])("a plan made on %s ends with a mock the evening before", (madeOn, expected) => {
  expect(sessionsFor(madeOn, "2026-03-13").map(({ kind, day }) => `${kind} ${day.slice(-2)}`)).toEqual(expected);
});

test("only a school test is offered a plan", () => {
  const titles = ["Maths test", "Contrôle de maths", "Klassenarbeit", "Eye test", "Contest", "Swimming"];
  expect(titles.filter(isSchoolTest)).toEqual(titles.slice(0, 3));
});

test.each([
  ["Fractions and decimals test", ["fractions", "decimals"]],
  ["Spelling test", ["spelling"]],
  ["Maths test", []],
  ["Test on the great powers", []],
  ["Revise:\nrounding\n15% of 240", ["rounding", "percentages"]],
])("finds the topics in %s", (text, skills) => {
  expect(skillsNamedIn(text, 11)).toEqual(skills);
});

test.each([
  ["um i think its on fractions, and long division", false, ["fractions", "division"]],
  ["volcanoes and the water cycle", true, ["volcanoes", "water-cycle"]],
  ["volcanoes", false, []],
  ["i dont know", true, []],
  ["what is 3/4 of 20", true, []],
])("reads %s as a reply", (text, hasModel, skills) => {
  expect(topicsSaidIn(text, 11, hasModel)).toEqual(skills);
});
