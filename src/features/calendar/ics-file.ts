import ICAL from "ical.js";
import { PlainError } from "../../domain/errors.ts";
import { phrase } from "../../domain/words.ts";
import { wellKnownZone } from "./ics-zones.ts";

export type Flaw = "zone" | "repeat" | "date" | "line";

/** One entry is at fault, and the rest of the file can still be read. */
export class BadEntry extends Error {
  readonly flaw: Flaw;

  constructor(flaw: Flaw) {
    super(flaw);
    this.flaw = flaw;
  }
}

const LINE_END = /\r\n?|\n/;
const FOLD = /(?:\r\n?|\n)[ \t]/g;
const BOUNDARY = /^(?:BEGIN|END):(?:V[A-Z]+|STANDARD|DAYLIGHT)$/i;
const PROPERTY_NAME = /^[\w-]+(?=[:;])/;
const BARE_DATES = /^(DTSTART|DTEND|RDATE|EXDATE|RECURRENCE-ID)(?:;[^:]*)?:(\d{8}(?:,\d{8})*)$/i;
const SAYS_WHEN = "DTSTART DTEND DURATION RRULE RDATE EXDATE RECURRENCE-ID TZID TZOFFSETFROM TZOFFSETTO".split(" ");
const SAYS_WHAT = [
  ..."UID SUMMARY STATUS SEQUENCE DTSTAMP LAST-MODIFIED X-MICROSOFT-CDO-ALLDAYEVENT".split(" "),
  ..."METHOD PRODID NAME X-WR-CALNAME".split(" "),
];
/** Stands in for a line that would make ical.js give up on the whole file. */
const BROKEN = "x-hintling-broken";

class Calendar extends ICAL.Component {
  readonly #zones = new Map<string, ICAL.Timezone | null>();

  override getTimeZoneByID(name: string): ICAL.Timezone {
    if (!this.#zones.has(name)) this.#zones.set(name, this.#described(name) ?? wellKnownZone(name));
    const zone = this.#zones.get(name);
    if (!zone) throw new BadEntry("zone");
    return zone;
  }

  /** Clocks change once a year each way. A description that says otherwise would take for ever to work out. */
  #described(name: string): ICAL.Timezone | null {
    const zone: ICAL.Timezone | null = super.getTimeZoneByID(name);
    const changes = zone?.component.getAllSubcomponents() ?? [];
    const isYearly = changes.flatMap(rulesOf).every(({ freq }) => freq === "YEARLY");
    return changes.length > 0 && isYearly && !changes.some(hasBrokenLine) ? zone : null;
  }
}

export function hasBrokenLine(component: ICAL.Component): boolean {
  return component.hasProperty(BROKEN);
}

export function rulesOf(component: ICAL.Component): ICAL.Recur[] {
  const values = component.getAllProperties("rrule").map((property) => property.getFirstValue());
  return values.filter((value) => value instanceof ICAL.Recur);
}

/** A line may be folded between the bytes of one letter, so the bytes are joined before they are read. */
function unfoldedText(bytes: Uint8Array): string {
  const joined = Buffer.from(Buffer.from(bytes).toString("latin1").replace(FOLD, ""), "latin1");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(joined);
  } catch {
    throw new PlainError(phrase("calendar-file-not-utf8"));
  }
}

function parsedOrBroken(line: string): string {
  try {
    ICAL.parse.property(line);
    return line;
  } catch {
    return `${BROKEN}:`;
  }
}

/** Only the lines that are used, so that a flaw in a description or an address costs nothing. */
function* linesUsed(text: string): Generator<string> {
  let lastName = "";
  for (const line of text.split(LINE_END).map((each) => each.trim())) {
    const name = PROPERTY_NAME.exec(line)?.[0].toUpperCase();
    const hasValue = line.indexOf(":") < line.length - 1;
    if (BOUNDARY.test(line)) yield line;
    else if (!name && line && SAYS_WHEN.includes(lastName)) yield `${BROKEN}:`;
    else if (name && hasValue && (SAYS_WHEN.includes(name) || SAYS_WHAT.includes(name))) {
      yield parsedOrBroken(line.replace(BARE_DATES, "$1;VALUE=DATE:$2"));
    }
    lastName = name ?? lastName;
  }
}

export function calendarsIn(bytes: Uint8Array): ICAL.Component[] {
  const lines = [...linesUsed(unfoldedText(bytes))];
  try {
    const parsed = ICAL.parse(lines.join("\r\n"));
    const roots: unknown[][] = typeof parsed[0] === "string" ? [parsed] : parsed;
    const calendars = roots.map((root) => new Calendar(root)).filter(({ name }) => name === "vcalendar");
    if (calendars.length > 0) return calendars;
  } catch {
    // The parser's own message is no help to a parent.
  }
  throw new PlainError(phrase("calendar-file-unreadable"));
}
