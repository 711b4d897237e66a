import { expect, test } from "vitest";
import { pause } from "../domain/bell.ts";
import { Admission } from "./admission.ts";

function crowd(admission, size, stored) {
  return Array.from({ length: size }, (_, index) =>
    admission.store(
      () => pause(2).then(() => void stored.push(index)),
      () => false,
    ),
  );
}

test("an urgent message is stored ahead of a crowd, which keeps its order", async () => {
  const [admission, stored] = [new Admission(), []];
  const others = crowd(admission, 30, stored);
  await admission.store(
    async () => void stored.push("urgent"),
    () => true,
  );
  await Promise.all(others);
  expect(stored).toEqual(["urgent", ...Array(30).keys()]);
});

test("a message that fails gives up its place", async () => {
  const admission = new Admission();
  const fail = () =>
    admission.store(
      () => Promise.reject(new Error("full")),
      () => false,
    );
  const results = await Promise.allSettled(Array.from({ length: 20 }, fail));
  expect(results.map(({ status }) => status)).toEqual(Array(20).fill("rejected"));
});

test("the first turn starts at once, the rest in order, and one that left never does", async () => {
  const [admission, started] = [new Admission(), []];
  const places = [0, 1, 2, 3].map((index) => admission.takePlace(() => started.push(index)));
  expect(places.map(({ isAdmitted }) => isAdmitted)).toEqual([true, false, false, false]);
  places[2].leave();
  await expect.poll(() => started, { timeout: 10_000 }).toEqual([1, 3]);
});
