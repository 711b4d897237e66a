import { describe, expect, it } from "vitest";
import { shakySkills } from "../../src/dashboard/glance.ts";
import { MINUTE } from "../../src/domain/clock.ts";
import { progressOf } from "../../src/features/progress/progress.ts";
import { followSetPractice } from "../../src/features/set-practice/reminders.ts";
import { followTests } from "../../src/features/test-plans/reminders.ts";
import { findProblem } from "../../src/store/problems.ts";
import { talkWith } from "../../src/store/talks.ts";
import { ask } from "../support/people.ts";
import { withholdEveryTurn } from "../support/withhold.ts";
import { useWorld } from "../support/world.ts";

// The tests share a clock, so each has later days than the one before. The 2nd is a Monday, and London is on UTC.
const world = useWorld({ now: "2026-02-02T16:00:00Z" });

async function goTo(time) {
  world.clock.advance(new Date(`2026-${time}:00Z`).getTime() - world.clock.now().getTime());
  await Promise.all([followSetPractice, followSetPractice, followTests].map((follow) => follow(world.ctx)));
  await world.settled();
}

/** Answers each question rightly, or skips those that `knows` turns down. Gives the questions. */
async function sit(child, knows = () => true) {
  const { person } = await world.membership(child);
  const asked = [];
  for (let card = await child.next("Question 1"); ; card = await child.next(/Question \d|out of/)) {
    const { quiz } = await talkWith(world.ctx.db, person.id);
    if (!quiz) return asked;
    const task = await findProblem(world.ctx.db, quiz.taskId);
    asked.push(task);
    world.clock.advance(MINUTE);
    await (knows(task, asked.length) ? child.say(task.answer) : child.press(card, "Skip"));
  }
}

const countOf = (user, words) => user.received.filter(({ text }) => text.includes(words)).length;

describe("progress", () => {
  it("goes by when the work was done, counts missed quiz questions, and drops what is withheld later", async () => {
    const { parent, child } = await world.newFamily();
    await ask(child, "what is 2/3 + 1/4");
    await goTo("02-12T16:00");
    await ask(child, "what is 7 x 8");
    await ask(child, "56");
    await ask(child, "what is 2/3 + 1/4");
    await ask(child, "3/7");
    await ask(child, "3/12");
    await child.say("/quiz rounding");
    await sit(child, () => false);

    const { text } = await ask(parent, "how is Mia doing?", "solved");
    expect(text).toContain("solved 1 of 7 problems (1 unaided)");
    expect(text).toMatch(/Stuck on: rounding.*; fractions: 2\/3 \+ 1\/4, answered 3\/\d+ \(.+\)/);
    expect(text).toContain("Try at the table: Ask Mia");

    const { person } = await world.membership(child);
    await withholdEveryTurn(world.ctx.db, person.id, new Date("2026-02-12"));
    expect(await progressOf(world.ctx, person, new Date(0))).toMatchObject({ solved: 0, stuckOn: [], standings: [] });
  });
});

describe("five minutes a day", () => {
  it("gives a new child a mix for their age, and then comes back to what they missed", async () => {
    const { child } = await world.newFamily();
    await child.say("/practice");
    const first = await sit(child, (_, number) => number !== 2);
    expect(new Set(first.map(({ topic }) => topic)).size).toBeGreaterThanOrEqual(4);
    await goTo("02-13T16:00");
    await child.say("umm what should i revise today?");
    const second = await sit(child);
    expect(second).toHaveLength(5);
    expect(second[0].topic).toBe(first[1].topic);
    expect(second[0].statement).not.toBe(first[1].statement);
  });
});

describe("practice set by a parent", () => {
  it("is previewed, reminds once on school days, comes back as a result, and can be undone", async () => {
    const { parent, child } = await world.newFamily({ name: "Poppy" });
    const preview = await ask(parent, "7 times table for Poppy, every school day at 5", "Monday to Friday at 17:00");
    await parent.press(preview, "Approve");
    await child.next("7 times table");
    for (const time of ["02-14T17:05", "02-16T16:55"]) await goTo(time);
    expect(countOf(child, "Whenever you're ready")).toBe(0);
    for (const time of ["02-16T17:01", "02-16T17:40"]) await goTo(time);
    expect(countOf(child, "Whenever you're ready")).toBe(1);

    await child.press(await child.next("Whenever you're ready"), "Start");
    const asked = await sit(child, (_, number) => number !== 3);
    expect(asked.filter(({ statement }) => /\b7\b/.test(statement))).toHaveLength(5);
    for (const time of ["02-16T18:00", "02-16T18:10"]) await goTo(time);
    expect((await parent.next("Poppy did some practice")).text).toContain("4 of 5 right");
    expect(countOf(parent, "Poppy did some practice")).toBe(1);

    await ask(parent, "/undo", /undo|undid/i);
    await goTo("02-17T17:01");
    expect(countOf(child, "Whenever you're ready")).toBe(1);
  });

  it("takes several things for several children in untidy words, and never leaves a parent at a dead end", async () => {
    const { parent, addChild } = await world.newFamily({ name: "Poppy" });
    await addChild("Sam", 8);
    await ask(parent, "get Poppy and Sam doing the six and seven times tables 3 times a week", "Check the preview");
    await world.settled();
    expect(countOf(parent, "times table, every Monday, Wednesday")).toBe(4);
    await ask(parent, "spellings for Sam every night until half term", "until you stop it");
    await parent.press(
      parent.received.findLast(({ text }) => text.includes("spellings, every day")),
      "Approve",
    );
    await world.settled();
    await ask(parent, "Poppy should revise the Tudors", "use the buttons");
    await parent.press(await ask(parent, "stop Sam's spellings", "1. Sam: spellings"), "Stop 1");
    await parent.next("Stopped.");
  });

  it("can be set and stopped by buttons, and never reminds in quiet hours", async () => {
    const { parent, child } = await world.newFamily();
    await parent.press(await ask(parent, "/practice", "use the buttons"), "Set for Mia");
    await parent.press(await parent.next("What should Mia"), "Fractions");
    await parent.press(await parent.next("When shall I"), "every day at 17:00");
    await parent.press(await parent.next("fractions, every day"), "Approve");
    await child.next("fractions");
    await goTo("02-17T21:00");
    const reminders = countOf(child, "Whenever you're ready");

    await ask(parent, "/settings Mia quiet 16:00-07:00", "Saved");
    await ask(parent, "decimals for Mia every day at 9pm", "21:00 is in Mia's quiet hours");
    await goTo("02-18T17:01");
    expect(countOf(child, "Whenever you're ready")).toBe(reminders);

    await parent.press(await ask(parent, "/practice", "Practice you've set"), "Stop 1");
    await parent.next("Stopped.");
    expect((await ask(parent, "/practice", "use the buttons")).text).not.toContain("Practice you've set");
  });
});

describe("a test in the calendar", () => {
  it("is offered a plan, with a check, spaced practice and a mock, and the parent hears how ready they are", async () => {
    const { parent, child } = await world.newFamily({ age: 10 });
    await child.say("I have a maths test on Friday 27 February");
    await parent.press(await parent.next("27 February"), "Approve");
    await child.next("It's a yes");
    for (const time of ["02-19T17:35", "02-19T18:00"]) await goTo(time);
    expect(countOf(child, "Would you like a plan")).toBe(1);
    await child.press(await child.next("Would you like a plan"), "Make a plan");
    await child.next("what will it be on");
    const plan = await ask(child, "i think its on rounding and times tables", "Your plan");
    expect(plan.text).toMatch(
      /19 February: a quick check.*20 February.*23 February.*25 February.*26 February: a practice test/s,
    );

    const knows = ({ topic }) => topic !== "rounding";
    await child.press(plan, "Start the check");
    expect(new Set((await sit(child, knows)).map(({ topic }) => topic))).toEqual(new Set(["rounding", "times-tables"]));
    for (const time of ["02-21T17:35", "02-23T17:35"]) await goTo(time);
    expect(countOf(child, "Five minutes for")).toBe(1);
    await ask(child, "help me revise for my maths test", "Your plan");

    await goTo("02-26T17:35");
    await child.press(await child.next("is tomorrow"), "Start the practice test");
    expect(await sit(child, knows)).toHaveLength(10);
    await goTo("02-26T18:00");
    const { text } = await parent.next("did a practice test");
    expect(text).toContain("5 of 10 right");
    expect(text).toContain("Not ready yet (rounding: shaky, times tables: firm)");
    await ask(parent, "is mia ready for her test", /^Mia, Maths test: Not ready yet/);
  });
});

describe("a family's own words", () => {
  it("save a list, start it, add a date and ask for practice", async () => {
    const { parent, child, addChild } = await world.newFamily({ age: 8 });
    await addChild("Sam", 10);
    await ask(child, "my spellings", "no word lists yet");
    await ask(parent, "spellings this week: knight, people, beautiful, wednesday", "4 words for every child");
    await ask(parent, "mias spellings: knife, write", "2 words for Mia");
    await ask(child, "can i do my spellings", "Question 1 of");
    await ask(child, "wat shud i revise", "Question 1 of 5");
    await ask(parent, "add maths test on 8 march for mia", /for Mia.*Maths test/s);
    await ask(parent, "7 times table for mia evry day at 10pm", /may be in bed at 22:00.*\/settings/);
  });

  it("find out whether practice was done, after which a one-off is no longer listed", async () => {
    const { parent, child } = await world.newFamily();
    await ask(parent, "did mia do her practice", "No practice is set for Mia");
    await ask(parent, "stop mias spelling practice", "No practice is set for Mia");
    await parent.press(await ask(parent, "can mia do fractions on monday at 4", "2 March at 16:00"), "Approve");
    await child.next("fractions");
    await ask(parent, "did mia do her practice", "hasn't done this yet");
    await ask(parent, "stop mias fractions practice", "1. Mia: fractions");
    await goTo("03-02T16:01");
    await child.press(await child.next("Whenever you're ready"), "Start");
    await sit(child);
    await ask(parent, "did mia do her practice", /Monday 2 March.*5 of 5 right/s);
    expect((await ask(parent, "/practice", "use the buttons")).text).not.toContain("Practice you've set");
  });

  it("show a repeated slip after two right answers", async () => {
    const { parent, child } = await world.newFamily({ age: 8 });
    const slipped = ["52 - 27", "35", "25", "63 - 28", "45", "35", "71 - 46", "35", "25", "82 - 39", "57", "43"];
    for (const line of [...slipped, "93 - 41", "52", "162 - 70", "92"]) {
      world.clock.advance(MINUTE);
      await ask(child, line);
    }
    await ask(parent, "how is mia doing", /more than once: taking away: 82 . 39, answered 57 \(/);
    const { person, family } = await world.membership(child);
    const { standings } = await progressOf(world.ctx, person, new Date(0));
    expect(String(shakySkills({ language: "en", family }, standings))).toMatch(/Slips to watch for.*answered 57/s);
  });
});
