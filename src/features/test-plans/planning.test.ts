import { expect, test } from "vitest";
import { sessionsFor } from "./sessions.ts";
import { isSchoolTest } from "./tests.ts";
import { likelyTopics, skillsNamedIn, topicsSaidIn } from "./topics.ts";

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
  expect(topicsSaidIn(text, 11, hasModel).skills).toEqual(skills);
});

test.each([
  ["fractons, pythagoras and percentages", ["fractions", "pythagoras", "percentages"], []],
  ["speed, density and photosynthesis", ["speed", "density"], ["photosynthesis"]],
  ["um, i think fractions", ["fractions"], []],
])("drops nothing from %s without saying so", (text, skills, leftOut) => {
  expect(topicsSaidIn(text, 14, false)).toEqual({ skills, leftOut });
});

test("offers a test only its own subject's topics", () => {
  expect(likelyTopics("Science test", 14, ["fractions"])).toContain("density");
  expect(likelyTopics("Science test", 14, ["fractions"])).not.toContain("fractions");
  expect(likelyTopics("History test", 14, ["fractions"])).toEqual([]);
  expect(likelyTopics("Maths test", 14, ["rounding"])[0]).toBe("rounding");
});
