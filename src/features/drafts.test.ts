import { expect, it } from "vitest";
import { movableClock } from "../../test/support/clock.ts";
import { sharedStore } from "../../test/support/gateway.ts";
import { DAY } from "../domain/clock.ts";
import { findMembership, insertFamily, insertPerson } from "../store/families.ts";
import { namesKnownTo, rememberingRedactor } from "./drafts.ts";

const store = sharedStore();

/** Each call of `send` is a new turn, and gives the text as a provider would get it. */
async function newFamily() {
  const { db } = store;
  const clock = movableClock();
  const familyId = await insertFamily(db, {}, clock.now());
  const { id } = await insertPerson(db, { familyId, role: "child", name: "Mia", age: 9 }, clock.now());
  const member = await findMembership(db, id);
  const send = async (text) => {
    const known = await namesKnownTo(db, member.person.id, clock.now());
    return (await rememberingRedactor({ db, clock }, member, known, text)).redact(text).text;
  };
  return { clock, send };
}

it("hides a friend in later turns, with the same token, and only in that family", async () => {
  const [ours, theirs] = [await newFamily(), await newFamily()];
  const [token] = (await ours.send("my friend Zoe said hi, my friend Zoe did")).match(/\[FRIEND_\w+\]/);
  expect(await ours.send("Zoe is mean")).toBe(`${token} is mean`);
  expect(await ours.send("Zoe's brother is called Dexter")).not.toContain("Dexter");
  expect(await ours.send("dexter is 4")).not.toContain("dexter");
  expect(await theirs.send("Zoe is mean")).toBe("Zoe is mean");
});

it("forgets a name in time, and sooner if it may not have been one", async () => {
  const { clock, send } = await newFamily();
  await send("my friend Zoe and my friend quillon are here");
  expect(await send("quillon")).not.toBe("quillon");
  clock.advance(3 * DAY);
  expect(await send("quillon and Zoe")).toMatch(/^quillon and \[FRIEND_/);
  clock.advance(90 * DAY);
  expect(await send("Zoe")).toBe("Zoe");
});
