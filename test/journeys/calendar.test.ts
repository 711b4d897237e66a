import { describe, expect, it } from "vitest";
import { calendarFeed } from "../../src/features/calendar/feed.ts";
import { sendReminders } from "../../src/features/calendar/reminders.ts";
import { changeChildSettings } from "../../src/store/families.ts";
import { ask } from "../support/people.ts";
import { CHANNELS, useWorld } from "../support/world.ts";

const WEDNESDAY = "2026-03-11T12:00Z";

async function approve({ child, parent }, preview) {
  const card = await parent.next(preview);
  await parent.press(card, "Approve");
  await child.next(/It's a yes|News from your parents/);
  return card;
}

async function arrange(family, command, preview) {
  await family.child.say(`/calendar ${command}`);
  return approve(family, preview);
}

function schoolFile(sportsDay) {
  const entry = (title, day) =>
    `BEGIN:VEVENT\r\nUID:${title}\r\nSUMMARY:${title}\r\nDTSTART;VALUE=DATE:${day}\r\nEND:VEVENT\r\n`;
  const text = `BEGIN:VCALENDAR\r\nVERSION:2.0\r\n${entry("Sports day", sportsDay)}${entry("Book fair", "20260420")}END:VCALENDAR\r\n`;
  return { kind: "calendar", name: "school.ics", bytes: Buffer.from(text) };
}

describe.each(CHANNELS)("the calendar on %s", (channel) => {
  const world = useWorld({ channel, now: WEDNESDAY });

  it("asks which Friday, spells it out for the parent, and then knows what is due", async () => {
    const family = await world.newFamily();
    await family.child.press(await ask(family.child, "my science test is next Friday", "Which"), "Friday 13 March");
    await approve(family, "Science test: Friday 13 March 2026");
    await ask(family.child, "what's due this week?", /Coming up:\s+• Science test: Friday 13 March/);
  });

  it("imports a school's file as one proposal, and a newer copy changes dates without doubling them", async () => {
    const family = await world.newFamily();
    await family.parent.attach(schoolFile("20260612"));
    await approve(family, "New: 2");
    await family.parent.attach(schoolFile("20260619"));
    await approve(family, "Changed: 1");
    const { text } = await ask(family.child, "/calendar", "Coming up");
    expect(text.match(/Sports day.*/g)).toEqual(["Sports day: Friday 19 June 2026"]);
  });
});

describe("the calendar", () => {
  const world = useWorld({ now: WEDNESDAY });

  /** The reminders that a child gets when the computer is next awake at this time. */
  async function remindersAt(child, time) {
    const before = child.received.length;
    world.clock.advance(new Date(time) - world.clock.now());
    await sendReminders(world.ctx);
    await world.settled();
    return child.received.slice(before).flatMap(({ text }) => (text.includes("Reminder") ? [text] : []));
  }

  it("moves and removes by command, and will not undo past a later change", async () => {
    const family = await world.newFamily();
    const added = await arrange(family, "add Piano exam 20/3 at 4pm", "Friday 20 March 2026 at 16:00");
    await arrange(family, "move piano to Monday", "→ Monday 16 March 2026 at 16:00");
    await family.parent.press(added, "Undo");
    await family.parent.next("changed or removed since");
    await ask(await family.addChild("Leo", 14), "/calendar remove piano", "can't find that");
    await arrange(family, "remove piano", "Remove from the calendar");
    await ask(family.child, "/calendar", "Nothing is on");
    await ask(family.parent, "/undo", "Undone");
    await ask(family.child, "/calendar", /Coming up:\s+• Piano exam: Monday 16 March/);
  });

  it("takes one week off a repeat, lists the others until it ends, and can undo that", async () => {
    const family = await world.newFamily();
    const { child, parent } = family;
    await arrange(family, "add Swimming every Thursday until 26 March", "every week until Thursday 26 March");
    await child.press(await ask(child, "my swimming on 19 March is cancelled", "Which"), "Just once");
    const card = await approve(family, "Swimming: Thursday 19 March 2026 (this date only)");
    await ask(child, "what's on next week?", "Nothing is on");
    await ask(child, "what's on 26 March?", "• Swimming: Thursday 26 March");
    await ask(child, "what's on 2 April?", "Nothing is on");
    await parent.press(card, "Undo");
    await child.next(/undid|undone/);
    await ask(child, "what's on next week?", "• Swimming: Thursday 19 March");
  });

  it("serves a feed that is right across daylight saving, until its link is renewed", async () => {
    const family = await world.newFamily();
    const { parent } = family;
    await arrange(family, "add Swimming, lane; two every Tuesday at 4pm", "every week");
    const list = await ask(parent, "/calendar", "Coming up");
    await parent.press(list, "Subscribe");
    const [, token] = /calendar\/(\S+)\.ics/.exec((await parent.next("subscription")).text);
    const feed = await calendarFeed(world.ctx, token);
    expect(feed).toContain("SUMMARY:Swimming\\, lane\\; two (Mia)");
    expect(feed).toContain("DTSTART:20260324T160000Z");
    expect(feed).toContain("DTSTART:20260331T150000Z");
    await parent.press(list, "Subscribe");
    await parent.press(await parent.next("link already"), "Make a new link");
    await parent.next("subscription");
    expect(await calendarFeed(world.ctx, token)).toBeNull();
  });

  it("keeps the family's own move and cancellation when the school's file comes again", async () => {
    const family = await world.newFamily();
    const { parent, child } = family;
    await parent.attach(schoolFile("20260612"));
    await approve(family, "New: 2");
    await arrange(family, "move sports day to 15 June", "→ Monday 15 June");
    const cancelled = await arrange(family, "cancel book fair", "Remove from the calendar");
    await parent.attach(schoolFile("20260612"));
    await parent.next(/on the calendar already. Your own moves and cancellations stay/);
    await ask(child, "/calendar", /Coming up:\s+• Sports day: Monday 15 June[^•]*$/);
    await parent.press(cancelled, "Undo");
    await child.next(/undid|undone/);
    await ask(child, "/calendar April", "Book fair");
  });

  it("says whose a file's dates are, pages through them, keeps their ends and cancels them all", async () => {
    const family = await world.newFamily();
    const { parent, child } = family;
    await family.addChild("Leo", 14);
    const lines = [
      "UID:1",
      "SUMMARY:Swimming",
      "DTSTART:20260312T160000",
      "DURATION:PT3H",
      "RRULE:FREQ=WEEKLY;COUNT=30",
    ];
    const text = ["BEGIN:VCALENDAR", "BEGIN:VEVENT", ...lines, "END:VEVENT", "END:VCALENDAR"].join("\n");
    await parent.attach({ kind: "calendar", name: "club.ics", bytes: Buffer.from(text) });
    await parent.press(await parent.next("for the whole family"), "Approve");
    await world.settled();
    await child.press(await ask(child, "/calendar", "And 5 more"), "Show more");
    await child.next("Thursday 1 October 2026 at 16:00–19:00");
    await parent.press(await ask(parent, "/calendar", "Coming up"), "Subscribe");
    const [, token] = /calendar\/(\S+)\.ics/.exec((await parent.next("subscription")).text);
    expect(await calendarFeed(world.ctx, token)).toContain("DTSTART:20260312T160000Z\r\nDTEND:20260312T190000Z");
    await parent.press(await ask(parent, "cancel swimming", "Which"), "All of them");
    await parent.press(await parent.next("Swimming: all 30 dates"), "Approve");
    await world.settled();
    await ask(child, "/calendar", "Nothing is on");
  });

  it("gives a link that a calendar app can fetch", async () => {
    const { parent } = await world.newFamily();
    await parent.press(await ask(parent, "/calendar", "Nothing is on"), "Subscribe");
    const [url] = /http\S+\.ics/.exec((await parent.next("subscription")).text);
    expect(await (await fetch(url)).text()).toContain("BEGIN:VCALENDAR");
  });

  it("reminds once, after quiet hours, at the same local time in summer, and never in a burst", async () => {
    const family = await world.newFamily();
    const { child } = family;
    await arrange(family, "add Choir every Tuesday at 4pm", "Choir");
    await arrange(family, "add Spelling test on Friday", "Spelling test");
    await arrange(family, "add Trip on 15 April", "Trip");
    await arrange(family, "add Essay on 15 April", "Essay");
    const { person } = await world.membership(child);
    await changeChildSettings(world.ctx.db, person, { quietHours: { from: "20:00", to: "07:00" } });

    expect(await remindersAt(child, "2026-03-12T21:00Z")).toEqual([]);
    expect(await remindersAt(child, "2026-03-13T07:01Z")).toEqual([expect.stringContaining("Spelling test")]);
    expect(await remindersAt(child, "2026-03-13T08:00Z")).toEqual([]);
    expect(await remindersAt(child, "2026-03-31T13:50Z")).toEqual([]);
    expect(await remindersAt(child, "2026-03-31T14:01Z")).toEqual([expect.stringContaining("31 March 2026 at 16:00")]);
    const [onWaking, ...others] = await remindersAt(child, "2026-04-15T07:00Z");
    expect(others).toEqual([]);
    expect(onWaking.match(/Trip|Essay|Choir/g).sort()).toEqual(["Essay", "Trip"]);
  });
});
