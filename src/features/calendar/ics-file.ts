import ICAL from "ical.js";
import { PlainError } from "../../domain/errors.ts";
import { wellKnownZone } from "./ics-zones.ts";

/** One entry is at fault, and the rest of the file can still be read. */
export class BadEntry extends Error {}

const LINE_END = /\r\n?|\n/;
const FOLD = /(?:\r\n?|\n)[ \t]/g;
const BOUNDARY = /^(?:BEGIN|END):[A-Z][\w-]*$/i;
const PROPERTY = /^(?!(?:BEGIN|END):)[\w-]+[:;]/i;
const BARE_DATES = /^(DTSTART|DTEND|RDATE|EXDATE|RECURRENCE-ID)(?:;[^:]*)?:(\d{8}(?:,\d{8})*)$/i;
/** Stands in for a line that would make ical.js give up on the whole file. */
const BROKEN = "x-hintling-broken";
const MOST_BROKEN = 5000;

class Calendar extends ICAL.Component {
  readonly #zones = new Map<string, ICAL.Timezone | null>();

  /** A zone's well-known name is trusted over the file's own description of it, which is often missing or stale. */
  override getTimeZoneByID(name: string): ICAL.Timezone {
    if (!this.#zones.has(name)) this.#zones.set(name, wellKnownZone(name) ?? super.getTimeZoneByID(name));
    const zone = this.#zones.get(name);
    if (!zone) throw new BadEntry("its time zone is unknown");
    return zone;
  }
}

export function hasBrokenLine(component: ICAL.Component): boolean {
  return component.hasProperty(BROKEN);
}

export function rulesOf(component: ICAL.Component): ICAL.Recur[] {
  const values = component.getAllProperties("rrule").map((property) => property.getFirstValue());
  return values.filter((value) => value instanceof ICAL.Recur);
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new PlainError(
      "That calendar isn't saved as UTF-8, so its words would be garbled. Export it again as UTF-8.",
    );
  }
}

function canParse(line: string): boolean {
  try {
    return BOUNDARY.test(line) || (PROPERTY.test(line) && Boolean(ICAL.parse.property(line)));
  } catch {
    return false;
  }
}

/** Folded lines are joined first, since a space before a fold is part of the text. */
function tidied(text: string): string {
  const lines = text.trim().replace(FOLD, "").split(LINE_END);
  let broken = 0;
  const standIn = (): string => {
    if (++broken > MOST_BROKEN) throw new Error("Too broken to be a calendar");
    return `${BROKEN}:`;
  };
  return lines
    .map((line) => line.trimEnd().replace(BARE_DATES, "$1;VALUE=DATE:$2"))
    .filter((line) => line !== "")
    .map((line) => (canParse(line) ? line : standIn()))
    .join("\r\n");
}

/** Clocks change once a year each way; a zone that says otherwise would take for ever to work out. */
function hasSoundZones(calendar: ICAL.Component): boolean {
  const changes = calendar.getAllSubcomponents("vtimezone").flatMap((zone) => zone.getAllSubcomponents());
  return !changes.some(hasBrokenLine) && changes.flatMap(rulesOf).every(({ freq }) => freq === "YEARLY");
}

export function calendarsIn(bytes: Uint8Array): ICAL.Component[] {
  const text = textOf(bytes);
  try {
    const parsed = ICAL.parse(tidied(text));
    const roots: unknown[][] = typeof parsed[0] === "string" ? [parsed] : parsed;
    const calendars = roots.map((root) => new Calendar(root)).filter(({ name }) => name === "vcalendar");
    if (calendars.length > 0 && calendars.every(hasSoundZones)) return calendars;
  } catch {
    // The parser's own message is no help to a parent.
  }
  throw new PlainError("I can't read that as a calendar: it is cut short, or isn't an .ics file. Download it again.");
}
