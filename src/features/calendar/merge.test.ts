import { describe, expect, it } from "vitest";
import { importEvents } from "./actions.ts";
import { readIcs } from "./ics.ts";
import { mergeDates } from "./merge.ts";

const YEAR = { first: "2027-01-13", last: "2028-01-13" };
const TRIP = ["1", "Trip", "20270201"];
const FAIR = ["2", "Fair", "20270202"];
const PLAY = ["3", "Play", "20270203"];

function file(entries, ...header) {
  const parts = entries.map(([uid, title, day, ...more]) => [
    "BEGIN:VEVENT",
    `UID:${uid}`,
    `SUMMARY:${title}`,
    `DTSTART:${day}`,
    ...more,
    "END:VEVENT",
  ]);
  return Buffer.from(["BEGIN:VCALENDAR", ...header, ...parts.flat(), "END:VCALENDAR"].join("\r\n"));
}

/** Imports each file in turn, and gives the preview of the last. */
function lastPreview(...files) {
  let events = [];
  let swap = null;
  for (const bytes of files) {
    const school = readIcs(bytes, { ...YEAR, timeZone: "Europe/London" });
    swap = mergeDates(school, { ...YEAR, familyId: "family", childId: null, events, overruled: [] });
    events = [...events.filter(({ id }) => !swap.before.some((gone) => gone.id === id)), ...swap.after];
    expect(new Set(events.map(({ id }) => id)).size).toBe(events.length);
  }
  return importEvents.detail({ ...swap, leftOut: "" }, "en").text.replace(/\w+day | February 2027/g, "");
}

describe("a second calendar file", () => {
  const term = file([TRIP, FAIR, PLAY]);

  it("never overwrites another calendar's entry that has the same id", () => {
    expect(lastPreview(file([TRIP]), file([["1", "Match", "20270205"]]))).toBe("New · Match: 5");
    const [school, club] = ["X-WR-CALNAME:School", "X-WR-CALNAME:Club"];
    expect(lastPreview(file([TRIP], school), file([["1", "Trip", "20270205"]], club))).toBe("New · Trip: 5");
  });

  it("shows what a moved or renamed date was before", () => {
    expect(lastPreview(term, file([["1", "Trip", "20270205"]]))).toBe("Changed · Trip: 1 → Trip: 5");
    expect(lastPreview(term, file([TRIP, FAIR, ["3", "Show", "20270203"]]))).toBe("Changed · Play: 3 → Show: 3");
  });

  it("doubles nothing when only the ids are new", () => {
    expect(lastPreview(term, file([TRIP, FAIR, PLAY].map(([uid, ...rest]) => [`new ${uid}`, ...rest])))).toBe("");
  });

  it("removes what a newer copy has dropped, even when the ids have shifted", () => {
    expect(lastPreview(term, file([TRIP, FAIR]))).toBe("Removed · Play: 3");
    expect(lastPreview(term, file([FAIR, PLAY].map(([uid, ...rest]) => [uid - 1, ...rest])))).toBe("Removed · Trip: 1");
  });

  it("removes nothing for a calendar that only shares a date, however often it is sent", () => {
    const other = file([TRIP, ["2", "Match", "20270205"]]);
    expect(lastPreview(file([TRIP, FAIR]), other)).toBe("New · Match: 5");
    expect(lastPreview(file([TRIP, FAIR]), other, other)).toBe("");
  });

  it("keeps a date whose entry can no longer be read", () => {
    expect(lastPreview(term, file([TRIP, FAIR, [...PLAY, "stray words"]]))).toBe("");
  });

  it("removes only the entry that a cancellation names", () => {
    const cancellation = file([["1", "Canceled: Trip", "20270201"]], "METHOD:CANCEL");
    expect(lastPreview(file([TRIP, FAIR]), cancellation)).toBe("Removed · Trip: 1");
  });
});
