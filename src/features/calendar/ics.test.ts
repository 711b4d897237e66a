import { describe, expect, it } from "vitest";
import { readIcs } from "./ics.ts";

const VIEW = { timeZone: "Europe/London", first: "2026-03-11", last: "2027-03-11" };
const entry = (title, ...lines) => ["BEGIN:VEVENT", `UID:${title}`, `SUMMARY:${title}`, ...lines, "END:VEVENT"];
const file = (...entries) => ["BEGIN:VCALENDAR", "VERSION:2.0", ...entries.flat(), "END:VCALENDAR", ""].join("\r\n");
const read = (text) => readIcs(Buffer.from(text), VIEW, "Untitled");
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
        entry("Restless", "DTSTART:20260601T090000", "RRULE:FREQ=SECONDLY"),
        entry("Fine", "DTSTART:20260601T090000"),
      ),
    );
    expect(kept.map(({ title }) => title)).toEqual(["Fine"]);
    expect(unread.map(({ title }) => title)).toEqual(["Zone", "Undated", "Unreal", "Restless"]);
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

  it.each(["DESCRIPTION:Bring\na coat", "DESCRIPTION:Start: 9am\nEnd: 3pm", "RRULE:"])(
    "loses nothing to %j",
    (line) => {
      expect(dates(file(entry("Fine", "DTSTART:20260602", line)))).toEqual(["Fine 2026-06-02"]);
    },
  );

  it("joins a line that was folded inside a letter", () => {
    const bytes = Buffer.from(file(entry("Fête", "DTSTART:20260602")));
    const inside = bytes.lastIndexOf("ê") + 1;
    const folded = Buffer.concat([bytes.subarray(0, inside), Buffer.from("\r\n "), bytes.subarray(inside)]);
    expect(dates(folded)).toEqual(["Fête 2026-06-02"]);
  });

  it.each([
    [";VALUE=DATE:20260506", ";TZID=W. Europe Standard Time:20260513T000000"],
    [";VALUE=DATE:20260506", ":20260512T220000Z"],
    [";TZID=Europe/Berlin:20260506T160000", ";TZID=America/New_York:20260513T100000"],
    [";TZID=Europe/Berlin:20260506T160000", ";TZID=Europe/Berlin:20260513T000000"],
    [";TZID=Europe/Berlin:20260506T160000", ";VALUE=DATE:20260513"],
  ])("finds the date of a repeat from %s that is named as %s", (start, named) => {
    const club = (...more) => entry("Club", `DTSTART${start}`, "RRULE:FREQ=WEEKLY;COUNT=3", ...more);
    const days = (text) => read(text).dates.map(({ day }) => day.slice(-2));
    expect(days(file(club(`EXDATE${named}`)))).toEqual(["06", "20"]);
    expect(days(file(club(), entry("Club", `RECURRENCE-ID${named}`, "DTSTART:20260515")))).toEqual(["06", "15", "20"]);
  });

  it("moves every later date with a change to this and future ones", () => {
    const text = file(
      entry("Club", "DTSTART:20260506T160000", "RRULE:FREQ=WEEKLY;COUNT=3"),
      entry("Club", "RECURRENCE-ID;RANGE=THISANDFUTURE:20260513T160000", "DTSTART:20260514T170000"),
    );
    expect(dates(text)).toEqual(["Club 2026-05-06 16:00", "Club 2026-05-14 17:00", "Club 2026-05-21 17:00"]);
  });

  it("takes only the newest version of an entry, and every entry where all share one id", () => {
    const text = file(
      entry("Trip", "SEQUENCE:2", "DTSTART:20260624"),
      entry("Trip", "SEQUENCE:1", "DTSTART:20260610"),
      entry("Fair", "DTSTART:20260613"),
      entry("Fair", "SEQUENCE:1", "STATUS:CANCELLED", "DTSTART:20260613"),
      entry("Swim", "DTSTART:20260701"),
      entry("Swim", "DTSTART:20260708"),
    );
    expect(dates(text)).toEqual(["Trip 2026-06-24", "Swim 2026-07-01", "Swim 2026-07-08"]);
  });

  it("trusts a file's own zone, reads Outlook's display names, and does not guess at a short name", () => {
    const summer = ["BEGIN:STANDARD", "DTSTART:19700101T000000", "TZOFFSETFROM:+0100", "TZOFFSETTO:+0100"];
    const at = (zone) => entry("At", `DTSTART;TZID="${zone}":20260601T090000`);
    const timeIn = (...parts) => read(file(...parts)).dates[0]?.time;
    expect(timeIn(["BEGIN:VTIMEZONE", "TZID:BST", ...summer, "END:STANDARD", "END:VTIMEZONE"], at("BST"))).toBe(
      "09:00",
    );
    expect(timeIn(at("BST"))).toBeUndefined();
    expect(timeIn(at("(UTC+01:00) Brussels, Copenhagen, Madrid, Paris"))).toBe("08:00");
    expect(timeIn(at("(GMT-05:00) Eastern Time (US & Canada)"))).toBe("14:00");
    expect(timeIn(at("(UTC) Dublin, Edinburgh, Lisbon, London"))).toBe("09:00");
    expect(timeIn(at("/mozilla.org/20050126_1/Europe/Berlin"))).toBe("08:00");
  });

  it.each([
    ["20240229", "FREQ=YEARLY", 0],
    ["20240101", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30;BYDAY=MO", 0],
    ["20240101", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", 0],
    ["20240101", "FREQ=WEEKLY;BYDAY=MO;BYMONTH=5,6", 9],
  ])("finds the real dates from %s by %s", (start, rule, count) => {
    const school = read(file(entry("Club", `DTSTART:${start}`, `RRULE:${rule}`)));
    expect([school.dates.length, school.unread]).toEqual([count, []]);
  });

  it("keeps when each date ends", () => {
    const text = file(entry("Disco", "DTSTART:20260601T160000", "DTEND:20260601T190000", "RRULE:FREQ=WEEKLY;COUNT=2"));
    expect(read(text).dates.map(({ endTime }) => endTime)).toEqual(["19:00", "19:00"]);
  });

  it.each(["EXDATE:20260608T090000,\n20260615T090000", "RRULE:FREQ=WEEKLY;BYDAY=MO, WE"])(
    "leaves out only the entry with %j",
    (line) => {
      const text = file(entry("Bad", "DTSTART:20260601T090000", line), entry("Fine", "DTSTART:20260602"));
      expect(dates(text)).toEqual(["Fine 2026-06-02"]);
      expect(read(text).unread).toMatchObject([{ title: "Bad", flaw: "line" }]);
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
    expect(() => read(file(...daily))).toThrow(/more than 1,000 dates/);
  });
});
