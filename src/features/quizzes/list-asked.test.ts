import { expect, test } from "vitest";
import { listWantedIn } from "./list-asked.ts";

test.each([
  ["my spellings", "spellings"],
  ["practise my spellings", "spellings"],
  ["test my spellings", "spellings"],
  ["can i do my spellings", "spellings"],
  ["hi i need to learn my spelling words pls", "spelling words"],
  ["help me with my french vocab", "french vocab"],
  ["ich will meine Vokabeln üben", "vokabeln"],
  ["check my spelling", null],
  ["i hate my spellings", null],
  ["my spelling test is on friday", null],
  ["help me with my french", null],
])("hears %j as asking for the list %j", (text, wanted) => {
  expect(listWantedIn(text)).toBe(wanted);
});
