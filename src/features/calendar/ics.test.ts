import { describe, expect, it } from "vitest";
import { readIcs } from "./ics.ts";

const VIEW = { timeZone: "Europe/London", first: "2026-03-11", last: "2027-03-11" };
const entry = (title, ...lines) => ["BEGIN:VEVENT", `UID:${title}`, `SUMMARY:${title}`, ...lines, "END:VEVENT"];
const file = (...entries) => ["BEGIN:VCALENDAR", "VERSION:2.0", ...entries.flat(), "END:VCALENDAR", ""].join("\r\n");
const read = (text) => readIcs(Buffer.from(text), VIEW);
const dates = (text) =>
  read(text).dates.map(({ title, day, time, lastDay }) => [title, day, time, lastDay].filter(Boolean).join(" "));

describe("reading a school's calendar file", () => {
  it("puts every kind of time on the family's clock", () => {
    const outlookZone = [
      ...["BEGIN:VTIMEZONE", "TZID:India Standard Time", "BEGIN:STANDARD", "DTSTART:16010101T000000"],
      ...["TZOFFSETFROM:+0530", "TZOFFSETTO:+0530", "END:STANDARD", "END:VTIMEZONE"],
    ];
    const text = file(
      outlookZone,
      entry("UTC", "DTSTART:20260601T233000Z"),
      entry("Named", "DTSTART;TZID=America/New_York:20260320T090000"),
      entry("Described", "DTSTART;TZID=India Standard Time:20260320T143000"),
      entry("Floating", "DTSTART:20260601T090000"),
      entry("One day", "DTSTART;VALUE=DATE:20260401", "DTEND;VALUE=DATE:20260402"),
      entry("Holiday", "DTSTART;VALUE=DATE:20260309", "DTEND;VALUE=DATE:20260314"),
      entry("Over", "DTSTART;VALUE=DATE:20260301"),
    );
    expect(dates(text)).toEqual([
      "UTC 2026-06-02 00:30",
      "Named 2026-03-20 13:00",
      "Described 2026-03-20 09:00",
      "Floating 2026-06-01 09:00",
      "One day 2026-04-01",
      "Holiday 2026-03-09 2026-03-13",
    ]);
  });

  it("follows a repeat across daylight saving, with its skipped and moved weeks", () => {
    const at = (stamp) => `TZID=Europe/London:${stamp}`;
    const text = file(
      entry(
        "Choir",
        `DTSTART;${at("20260317T160000")}`,
        "RRULE:FREQ=WEEKLY;COUNT=4",
        `EXDATE;${at("20260324T160000")}`,
      ),
      entry("Choir", `RECURRENCE-ID;${at("20260407T160000")}`, `DTSTART;${at("20260408T170000")}`),
    );
    expect(dates(text)).toEqual(["Choir 2026-03-17 16:00", "Choir 2026-03-31 16:00", "Choir 2026-04-08 17:00"]);
  });

  it("reads a file the same with a byte order mark, stray spaces, bare line feeds or folded lines", () => {
    const clean = file(entry("Sports day\\, juniors", "DTSTART;VALUE=DATE:20260612"));
    const saved = [`\uFEFF${clean}`, clean.replaceAll("\r\n", " \n"), clean.replace("SUMMARY:Spo", "SUMMARY:Spo\r\n ")];
    for (const text of saved) expect(dates(text)).toEqual(["Sports day, juniors 2026-06-12"]);
  });

  it("names the entries that it cannot read, and keeps the rest", () => {
    const { dates: kept, unread } = read(
      file(
        entry("Zone", "DTSTART;TZID=Nowhere:20260601T090000"),
        entry("Undated"),
        entry("Unreal", "DTSTART;VALUE=DATE:20260431"),
        entry("Never", "DTSTART:20260601T090000", "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"),
        entry("Remote", "DTSTART:20260601T090000", "RRULE:FREQ=DAILY;INTERVAL=99999999"),
        entry("Fine", "DTSTART:20260601T090000"),
      ),
    );
    expect(kept.map(({ title }) => title)).toEqual(["Fine"]);
    expect(unread.map(({ title }) => title)).toEqual(["Zone", "Undated", "Unreal", "Never", "Remote"]);
  });

  it("counts the first date of an entry that lists more", () => {
    const text = file(entry("Inset", "DTSTART;VALUE=DATE:20260403", "RDATE;VALUE=DATE:20260503,20260603"));
    expect(dates(text)).toEqual(["Inset 2026-04-03", "Inset 2026-05-03", "Inset 2026-06-03"]);
  });

  it.each([
    [";TZID=Europe/London", "20260526T143000Z", ":20260512T143000Z"],
    [";TZID=GMT Standard Time", "20260526T153000", ":20260506T143000Z,20260507T143000Z,20260512T143000Z"],
    ["", "20260526", ":20260512"],
  ])("ends and skips a repeat in a zone that the file does not describe (%s)", (zone, until, skipped) => {
    const text = file(
      entry("Club", `DTSTART${zone}:20260505T153000`, `RRULE:FREQ=WEEKLY;UNTIL=${until}`, `EXDATE${skipped}`),
    );
    expect(dates(text)).toEqual(["Club 2026-05-05 15:30", "Club 2026-05-19 15:30", "Club 2026-05-26 15:30"]);
  });

  it("finds a moved week that is named in UTC", () => {
    const text = file(
      entry("Club", "DTSTART;TZID=Europe/London:20260505T153000", "RRULE:FREQ=WEEKLY;COUNT=2"),
      entry("Club", "RECURRENCE-ID:20260512T143000Z", "DTSTART:20260513T143000Z"),
    );
    expect(dates(text)).toEqual(["Club 2026-05-05 15:30", "Club 2026-05-13 15:30"]);
  });

  it("reads dates and zones as Outlook and school systems write them", () => {
    const allDay = "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE";
    const paris = "TZID=Romance Standard Time";
    const text = file(
      entry("Bare", "DTSTART:20260415", "DTEND:20260418"),
      entry("Windows", 'DTSTART;TZID="Eastern Standard Time":20260601T090000'),
      entry("Abroad", `DTSTART;${paris}:20260601T000000`, `DTEND;${paris}:20260602T000000`, allDay),
      entry("UTC", "DTSTART:20260531T230000Z", "DTEND:20260601T230000Z", allDay),
    );
    expect(dates(text)).toEqual([
      "Bare 2026-04-15 2026-04-17",
      "Windows 2026-06-01 14:00",
      "Abroad 2026-06-01",
      "UTC 2026-06-01",
    ]);
  });

  it.each(["DESCRIPTION:Bring\na coat", "DESCRIPTION:Start: 9am\nEnd: 3pm", "RRULE:FREQ=WEEKLY;BYDAY=MO, WE"])(
    "leaves out only the entry with %j",
    (line) => {
      const text = file(entry("Bad", "DTSTART:20260601T090000", line), entry("Fine", "DTSTART:20260602"));
      expect(dates(text)).toEqual(["Fine 2026-06-02"]);
      expect(read(text).unread).toMatchObject([{ title: "Bad", reason: "one of its lines is broken" }]);
    },
  );

  it.each(["latin1", "utf16le"])("refuses a file saved as %s, and says why", (encoding) => {
    const bytes = Buffer.from(file(entry("Fête", "DTSTART:20260602")), encoding);
    expect(() => readIcs(bytes, VIEW)).toThrow(/isn't saved as UTF-8/);
  });

  it("refuses what is no calendar, or is past a limit, and says why", () => {
    expect(() => read("<html>Sign in</html>")).toThrow(/isn't an .ics file/);
    expect(() => read(file(entry("Cut")).slice(0, 50))).toThrow(/cut short/);
    const daily = ["A", "B", "C"].map((title) => entry(title, "DTSTART:20260311T090000", "RRULE:FREQ=DAILY"));
    expect(() => read(file(...daily))).toThrow(/more than 1000 dates/);
  });
});
