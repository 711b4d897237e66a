import { describe, expect, it } from "vitest";
import { asStretch, lastDaysOf, readWhen } from "./when.ts";

const WEDNESDAY = "2026-03-11T12:00Z";

function read(words, { now = WEDNESDAY, country = "GB", timeZone = "Europe/London", language = "en" } = {}) {
  const ctx = { clock: { now: () => new Date(now) } };
  return readWhen({ ctx, family: { settings: { country, timeZone } }, language }, words);
}

async function meaning(words, options) {
  const when = asStretch(await read(words, options));
  const { days, times, weekly, fault } = when;
  const lastDay = days
    .flatMap((day) => lastDaysOf(when, day))
    .filter(Boolean)
    .join("|");
  return (
    fault ?? [days.join("|"), lastDay && `to ${lastDay}`, times.join("|"), weekly && "weekly"].filter(Boolean).join(" ")
  );
}

describe("reading when something is", () => {
  it.each([
    ["on Friday", "2026-03-13"],
    ["FRIDAY", "2026-03-13"],
    ["on fri", "2026-03-13"],
    ["thurs", "2026-03-12"],
    ["tmrw", "2026-03-12"],
    ["Monday", "2026-03-16"],
    ["next Monday", "2026-03-16"],
    ["Friday next week", "2026-03-20"],
    ["a week on Friday", "2026-03-20"],
    ["in 2 weeks", "2026-03-25"],
    ["the day after tomorrow", "2026-03-13"],
    ["12th of April", "2026-04-12"],
    ["Jan 5", "2027-01-05"],
    ["the 15th", "2026-03-15"],
    ["Friday the 20th", "2026-03-20"],
    ["Friday 20 March", "2026-03-20"],
    ["2026-04-01", "2026-04-01"],
    ["4/5", "2026-05-04"],
    ["4.5.2026", "2026-05-04"],
    ["12 to 16 April", "2026-04-12 to 2026-04-16"],
    ["Friday to Sunday", "2026-03-13 to 2026-03-15"],
    ["Fri-Sun", "2026-03-13 to 2026-03-15"],
    ["Friday to Monday", "2026-03-13 to 2026-03-16"],
    ["Friday 6pm until Sunday 10am", "2026-03-13 to 2026-03-15 18:00"],
    ["20/3 to 22/3", "2026-03-20 to 2026-03-22"],
    ["20/3-22/3", "2026-03-20 to 2026-03-22"],
    ["April 12-16", "2026-04-12 to 2026-04-16"],
    ["from the 12th to the 15th of April", "2026-04-12 to 2026-04-15"],
    ["Monday 13 to Friday 17 April", "2026-04-13 to 2026-04-17"],
    ["20 December to 3 March", "2026-12-20 to 2027-03-03"],
    ["Friday for 2 nights", "2026-03-13 to 2026-03-15"],
    ["4pm to 5pm on Friday", "2026-03-13 16:00"],
    ["Friday 4-5pm", "2026-03-13 16:00"],
    ["Friday from 4pm to 5pm", "2026-03-13 16:00"],
    ["every Monday until 30 March at 4pm", "2026-03-16 to 2026-03-30 16:00 weekly"],
    ["every Monday at 4 until 30 March", "2026-03-16 to 2026-03-30 16:00 weekly"],
    ["every Monday from 4pm to 5pm until 30 March", "2026-03-16 to 2026-03-30 16:00 weekly"],
    ["every Monday from 1 April to 1 June", "2026-04-06 to 2026-06-01 weekly"],
    ["Mondays for three weeks", "2026-03-16 to 2026-03-30 weekly"],
    ["los lunes durante tres semanas", "2026-03-16 to 2026-03-30 weekly"],
    ["del 12 al 16 de abril", "2026-04-12 to 2026-04-16"],
    ["del viernes al domingo", "2026-03-13 to 2026-03-15"],
    ["du 12 au 16 avril", "2026-04-12 to 2026-04-16"],
    ["vom 12. bis 16. April", "2026-04-12 to 2026-04-16"],
    ["Friday - 3pm", "2026-03-13 15:00"],
    ["Friday at 4", "2026-03-13 16:00"],
    ["Friday at half past 4", "2026-03-13 16:30"],
    ["Friday morning at 8", "2026-03-13 08:00"],
    ["tomorrow at 07:30", "2026-03-12 07:30"],
    ["tonight at 7", "2026-03-11 19:00"],
    ["in 20 minutes", "2026-03-11 12:20"],
    ["every Tuesday at 4pm", "2026-03-17 16:00 weekly"],
    ["on Wednesdays", "2026-03-11 weekly"],
    ["pasado mañana", "2026-03-13"],
    ["mañana por la mañana", "2026-03-12"],
    ["todos los martes a las 5", "2026-03-17 17:00 weekly"],
    ["tous les mardis à 16h30", "2026-03-17 16:30 weekly"],
    ["le 12 avril", "2026-04-12"],
    ["dienstags um 17 Uhr", "2026-03-17 17:00 weekly"],
    ["am 12.4.", "2026-04-12"],
  ])("reads %s", async (words, expected) => {
    expect(await meaning(words)).toBe(expected);
  });

  it.each([
    ["next Friday", "2026-03-13|2026-03-20"],
    ["el viernes que viene", "2026-03-13|2026-03-20"],
    ["Wednesday", "2026-03-11|2026-03-18"],
    ["Friday 19 March", "2026-03-19|2026-03-13"],
    ["tomorrow at 7", "2026-03-12 07:00|19:00"],
    ["next week", "vague"],
    ["this weekend", "vague"],
    ["last Friday", "vague"],
    ["31 February", "vague"],
    ["31/2", "vague"],
    ["Monday or Tuesday", "vague"],
    ["every Monday until Easter", "end"],
    ["every Monday until June", "end"],
    ["until 30 March every Monday", "end"],
    ["every Monday to Friday", "repeat"],
    ["every other Monday", "repeat"],
    ["every Monday and Thursday", "repeat"],
  ])("does not guess at %s", async (words, expected) => {
    expect(await meaning(words)).toBe(expected);
  });

  it("orders a numeric date by the family's country, and offers both when it has none", async () => {
    expect(await meaning("4/5", { country: "US" })).toBe("2026-04-05");
    expect(await meaning("4/5", { country: null })).toBe("2026-05-04|2026-04-05");
    expect(await meaning("25/5", { country: null })).toBe("2026-05-25");
  });

  it("counts from the family's today", async () => {
    expect(await meaning("tomorrow", { timeZone: "Pacific/Auckland" })).toBe("2026-03-13");
    expect(await meaning("tomorrow", { timeZone: "America/Los_Angeles", now: "2026-03-11T02:00Z" })).toBe("2026-03-11");
  });
});
