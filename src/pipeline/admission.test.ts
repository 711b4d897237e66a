import { expect, test } from "vitest";
import { pause } from "../domain/bell.ts";
import { Admission } from "./admission.ts";

test("a crowd on one channel keeps its order, and holds up no other channel", async () => {
  const [admission, stored] = [new Admission(), []];
  const crowd = Array.from({ length: 30 }, (_, index) =>
    admission.store("web", () => pause(2).then(() => void stored.push(index))),
  );
  await admission.store("telegram", async () => void stored.push("other"));
  await Promise.all(crowd);
  expect(stored).toEqual(["other", ...Array(30).keys()]);
});

test("a message that fails gives up its place", async () => {
  const admission = new Admission();
  const fail = () => admission.store("web", () => Promise.reject(new Error("full")));
  const results = await Promise.allSettled(Array.from({ length: 20 }, fail));
  expect(results.map(({ status }) => status)).toEqual(Array(20).fill("rejected"));
});

test("a turn that is found to be pressing, or cannot be told, leaves the line ahead of the rest", async () => {
  const [admission, started] = [new Admission(), []];
  const places = [0, 1, 2, 3].map((index) => admission.takePlace(() => started.push(index)));
  places[1].jumpIf("a", async () => false);
  places[2].jumpIf("b", () => Promise.reject(new Error("no database")));
  places[3].jumpIf("c", async () => true);
  await expect.poll(() => started).toEqual([2, 3, 1]);
});

test("the first turn starts at once, the rest in order, and one that left never does", async () => {
  const [admission, started] = [new Admission(), []];
  const places = [0, 1, 2, 3].map((index) => admission.takePlace(() => started.push(index)));
  expect(places.map(({ isAdmitted }) => isAdmitted)).toEqual([true, false, false, false]);
  places[2].leave();
  await expect.poll(() => started).toEqual([1, 3]);
});
