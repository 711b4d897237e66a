import { describe, expect, it } from "vitest";
import { DAY, DOUBLE_TAP_MS } from "../../src/domain/clock.ts";
import { newProblem } from "../../src/domain/problems.ts";
import { listChores } from "../../src/features/chores/feature.ts";
import { leaveTodo } from "../../src/features/todos/todos.ts";
import { findProblem, saveProblems } from "../../src/store/problems.ts";
import { buttonId } from "../emulators/platform.ts";
import { ask } from "../support/people.ts";
import { CHANNELS, useWorld } from "../support/world.ts";

const labelsOn = (card) => card.buttons.map(({ label }) => label);
const shows = (card, text) => expect.poll(() => card.text).toContain(text);

async function choresIn(world, parent) {
  const { family, person } = await world.membership(parent);
  return (await listChores(world.ctx, family, person)).map(({ title }) => title);
}

async function offerChore({ child, parent }) {
  await ask(child, "/chore wash the car for £3", "I've asked your parents");
  return parent.next("Wash the car (reward: £3)");
}

describe.each(CHANNELS)("approvals on %s", (channel) => {
  const world = useWorld({ channel });

  it("waits for a parent, acts once however often they press, and can be undone and asked again", async () => {
    const { child, parent } = await world.newFamily();
    const question = await ask(child, "can I wash the car for £3?", "I've asked your parents");
    const card = await parent.next("Wash the car (reward: £3)");
    const approve = buttonId(card, "Approve");
    expect(labelsOn(card)).toEqual(["Approve", "Decline"]);

    await child.pressId(question, approve);
    await child.next();
    expect(await choresIn(world, parent)).toEqual([]);
    expect(world.logs).toContainEqual(expect.objectContaining({ level: "warn", role: "child" }));

    await parent.pressId(card, approve);
    await child.next("It's a yes");
    await shows(card, "Approved by Ana");
    expect(card.buttons[0].id).toBe(approve);
    world.clock.advance(DOUBLE_TAP_MS);
    await parent.pressId(card, approve);
    await parent.next("already settled");
    expect(await choresIn(world, parent)).toEqual(["Wash the car"]);

    await parent.press(card, "Undo");
    await child.next("undone");
    await shows(card, "Undone by Ana");
    expect(await choresIn(world, parent)).toEqual([]);
    expect(labelsOn(await offerChore({ child, parent }))).toContain("Approve");
  });

  it("takes one decision when two parents race, and shows it on both cards", async () => {
    const family = await world.newFamily();
    const tom = await family.addParent();
    const [anas, toms] = await Promise.all([offerChore(family), tom.next("Wash the car")]);
    await Promise.all([family.parent.press(anas, "Approve"), tom.press(toms, "Decline")]);
    const wasApproved = (await family.child.next(/a yes|a no/)).text.includes("yes");
    await (wasApproved ? tom : family.parent).next("already settled");
    for (const card of [anas, toms]) await shows(card, wasApproved ? "Approved by Ana" : "Declined by Tom");
    expect(await choresIn(world, tom)).toHaveLength(wasApproved ? 1 : 0);
    expect(family.child.received.filter(({ text }) => /a yes|a no/.test(text))).toHaveLength(1);
  });
});

describe("actions", () => {
  const world = useWorld({ upkeep: true });

  it("asks the parents once for the same wish, and repeats their answer within the hour", async () => {
    const family = await world.newFamily();
    const card = await offerChore(family);
    await ask(family.child, "/CHORE  Wash the CAR for £3!", "already asked");
    await family.parent.press(card, "Decline");
    await family.child.next("a no");
    await ask(family.child, "/chore wash the car for £3", "a no");
    await world.settled();
    expect(family.parent.received.filter(({ text }) => /wash the car/i.test(text))).toHaveLength(1);
  });

  it("answers a double tap once", async () => {
    const { child, parent } = await world.newFamily();
    const reply = await ask(child, "what is 23 x 7");
    await world.atOnce(...Array(2).fill(() => child.press(reply, "Hint")));
    await child.next();
    await world.settled();
    expect(child.received.slice(child.received.indexOf(reply) + 1)).toHaveLength(1);

    const card = await offerChore({ child, parent });
    await world.atOnce(...Array(2).fill(() => parent.press(card, "Approve")));
    await child.next("It's a yes");
    await world.settled();
    expect(parent.received.at(-1)).toBe(card);
  });

  it("gives a parent who joins later the requests that are waiting, in their own language", async () => {
    const family = await world.newFamily();
    const anas = await offerChore(family);
    const tom = await family.addParent();
    const toms = await tom.next("Wash the car");
    await ask(tom, "/settings my language French", "Enregistré");
    await tom.press(toms, "Approve");
    await shows(anas, "Approved by Tom");
    await shows(toms, "Accepté par Tom");
  });

  it("lets no other family's parent decide", async () => {
    const [ours, theirs] = [await world.newFamily(), await world.newFamily()];
    const card = await offerChore(ours);
    await theirs.parent.pressId(theirs.parent.received.at(-1), buttonId(card, "Approve"));
    await theirs.parent.next("can't find that request");
    expect(await choresIn(world, ours.parent)).toEqual([]);
  });

  it("says when a later change is in the way of Undo, and /undo takes them back in order", async () => {
    const { child, parent } = await world.newFamily();
    const card = await offerChore({ child, parent });
    await parent.press(card, "Approve");
    await child.press(await child.next("It's a yes"), "I've done it");
    await parent.press(await parent.next("Mark as done"), "Approve");
    await ask(parent, "/chores", "Done lately");
    await parent.press(card, "Undo");
    await parent.next("marked done since");
    expect((await ask(parent, "/undo", "Undone")).text).toContain("Mark as done");
    expect((await ask(parent, "/undo", "Undone")).text).toContain("New chore");
    await ask(parent, "/undo", "nothing to undo");
  });

  it("unlocks only the child's own problem, and offers to show it", async () => {
    const family = await world.newFamily({ level: "strict" });
    const { child, parent } = family;
    const leo = await family.addChild("Leo", 14);
    const { person } = await world.membership(child);
    const known = { statement: "23 × 7", answer: "161", solvedBy: "code", openedAt: world.clock.now() };
    await saveProblems(world.ctx.db, [newProblem({ ...known, id: "hard", childId: person.id })]);
    await leo.pressId(leo.received.at(-1), "ask:hard");
    await leo.next("isn't open");
    await child.pressId(child.received.at(-1), "ask:hard");
    const card = await parent.next("23 × 7");
    expect((await findProblem(world.ctx.db, "hard")).unlocked).toBe(false);
    await parent.press(card, "Approve");
    await child.press(await child.next("It's a yes"), "Show me");
    await child.next("161");
  });

  it("shows a parent the work itself before it goes in the portfolio", async () => {
    const { child, parent } = await world.newFamily();
    await ask(child, "/portfolio The sea\nGrey waves fold and unfold", "I've asked");
    await ask(parent, "/portfolio", "Nothing is in");
    await parent.press(await parent.next("Grey waves fold and unfold"), "Approve");
    await ask(parent, "/portfolio", "The sea (Mia)");
  });

  it("keeps one todo for a key until a parent finishes it", async () => {
    const { child, parent } = await world.newFamily();
    const todo = { child: (await world.membership(child)).person, text: "Ask about dinosaurs", key: "quiz" };
    await leaveTodo(world.ctx, todo);
    await leaveTodo(world.ctx, todo);
    const list = await ask(parent, "/todos", "1. Mia: Ask about dinosaurs");
    expect(labelsOn(list)).toEqual(["Done 1"]);
    await parent.press(list, "Done 1");
    await parent.next("Nothing to follow up");
  });

  it("expires a proposal that nobody decided, while Undo outlives a restart and a year", async () => {
    const { child, parent } = await world.newFamily();
    const approved = await offerChore({ child, parent });
    await parent.press(approved, "Approve");
    await ask(child, "/chore feed the cat", "I've asked");
    const waiting = await parent.next("Feed the cat");
    const approve = buttonId(waiting, "Approve");
    await world.settled();
    await world.restart(async () => world.clock.advance(365 * DAY));
    await child.next("Nobody answered");
    await shows(waiting, "expired");
    await parent.pressId(waiting, approve);
    await parent.next("already settled");
    await parent.press(approved, "Undo");
    await child.next("undone");
    expect(await choresIn(world, parent)).toEqual([]);
  });
});
