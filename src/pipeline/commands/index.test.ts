import { expect, test } from "vitest";
import { PRESSES } from "../../features/all.ts";
import { cueOf } from "../../tutor/plan/buttons.ts";
import { COMMANDS } from "./index.ts";

test("no command or button is shadowed by another of the same name", () => {
  const names = COMMANDS.map(({ name }) => name);
  const verbs = PRESSES.map(({ verb }) => verb);
  expect(names).toEqual([...new Set(names)]);
  expect(verbs).toEqual([...new Set(verbs)]);
  expect(verbs.filter((verb) => cueOf(verb, ["id"]))).toEqual([]);
});
