import { expect, onTestFinished, test, vi } from "vitest";
import { newId } from "../../src/domain/ids.ts";
import { Admission } from "../../src/pipeline/admission.ts";
import { insertReceived } from "../../src/store/inbox.ts";
import { openStore } from "../../src/store/open.ts";
import { ask, everythingSeenBy } from "../support/people.ts";
import { useWorld } from "../support/world.ts";

const world = useWorld();

/** Keeps every new turn in a line that is already long. Gives the function that lets them all start. */
function holdNewTurns() {
  const admissions = [];
  const spy = vi.spyOn(Admission.prototype, "takePlace").mockImplementation((onAdmitted) => {
    const place = { isAdmitted: false, takenAt: performance.now() - 60_000, jumpIf() {}, leave() {} };
    admissions.push(() => onAdmitted(Object.assign(place, { isAdmitted: true })));
    return place;
  });
  onTestFinished(() => spy.mockRestore());
  return () => {
    spy.mockRestore();
    for (const admit of admissions) admit();
  };
}

test("homework waits its turn with a word to say so, while a worry and its acknowledgement do not wait", async () => {
  const { parent, child, addChild } = await world.newFamily();
  const leo = await addChild("Leo", 12);
  const release = holdNewTurns();
  await ask(child, "what is 23 x 7", "I'm busy, one moment");

  await ask(leo, "i have no friends", "Feeling alone");
  await ask(leo, "i want to kill myself", "0800 1111");
  const alert = await parent.next("Urgent");
  await parent.press(alert, "I've seen this");
  await expect.poll(() => alert.text).toContain("Seen by you");
  expect(child.received).toHaveLength(2);

  release();
  await child.next("23 × 7");
});

test("a crisis lets waiting homework go, and still carries out a waiting command", async () => {
  const { child } = await world.newFamily();
  const release = holdNewTurns();
  await ask(child, "what is 23 x 7", "I'm busy");
  await child.say("/help");
  await ask(child, "i want to kill myself", "0800 1111");
  release();
  await child.next("/quiz");
  await world.settled();
  expect(everythingSeenBy(child)).not.toContain("23");
});

test("after a restart, a crisis reply that was left behind goes before the homework that came first", async () => {
  const { child, addChild } = await world.newFamily();
  const leo = await addChild("Leo", 12);
  const left = [
    [child, "what is 48 + 37", { level: "none", kind: null, aboutHome: false }],
    [leo, "i want to die", { level: "urgent", kind: "wish_to_die", aboutHome: false }],
  ];
  const rows = [];
  for (const [user, text, worry] of left) {
    const joining = await world.ctx.db.selectFrom("inbox").selectAll().where("chatId", "=", user.id).executeTakeFirst();
    const { seq, ...row } = joining;
    rows.push({ ...row, id: newId(), messageId: newId(), kind: "message", text, worry, doneAt: null });
  }
  await world.restart(async () => {
    const store = await openStore(world.database);
    for (const row of rows) await insertReceived(store.db, row);
    await store.close();
  });
  const [homework, helpline] = [await child.next("48"), await leo.next("0800 1111")];
  expect(helpline.at).toBeLessThanOrEqual(homework.at);
});
