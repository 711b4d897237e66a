import type ICAL from "ical.js";
import { groupedBy } from "../../domain/grouping.ts";
import { digest } from "../../domain/ids.ts";

/** An entry, with the changes to single dates of it. */
export interface Series {
  uid: string;
  part: ICAL.Component;
  changes: ICAL.Component[];
}

/** A program stamps entries as it writes them, so stamps this close are from one export. */
const ONE_EXPORT_SECONDS = 60;

function textOf(part: ICAL.Component, name: string): string {
  return String(part.getFirstProperty(name)?.toJSON()[3] ?? "");
}

function highest(parts: ICAL.Component[], measure: (part: ICAL.Component) => number, slack = 0): ICAL.Component[] {
  const top = parts.reduce((most, part) => Math.max(most, measure(part)), -Infinity);
  return parts.filter((part) => measure(part) >= top - slack);
}

function sequenceOf(part: ICAL.Component): number {
  return Number(textOf(part, "sequence")) || 0;
}

function editedAt(part: ICAL.Component): number {
  return Date.parse(textOf(part, "last-modified") || textOf(part, "dtstamp")) / 1000 || 0;
}

/** Of parts that share an id, the newest version. Several stay where a school system gives every entry one id. */
function newest(parts: ICAL.Component[]): ICAL.Component[] {
  const byTitle = [...groupedBy(parts, (part) => textOf(part, "summary")).values()];
  const latest = byTitle.flatMap((alike) => highest(highest(alike, sequenceOf), editedAt, ONE_EXPORT_SECONDS));
  const isOneEntryRenamed = new Set(latest.map(sequenceOf)).size === latest.length;
  return isOneEntryRenamed ? highest(latest, sequenceOf) : latest;
}

function idOf(part: ICAL.Component): string {
  return digest(textOf(part, "uid") || part.toString().replace(/^DTSTAMP.*$/m, ""));
}

export function seriesIn(calendars: ICAL.Component[]): Series[] {
  const everyPart = calendars.flatMap((calendar) => calendar.getAllSubcomponents("vevent"));
  return [...groupedBy(everyPart, idOf)].flatMap(([uid, parts]) => {
    const byDate = groupedBy(parts, (part) => textOf(part, "recurrence-id"));
    const whole = newest(byDate.get("") ?? []);
    byDate.delete("");
    const changes = [...byDate.values()].flatMap((versions) => newest(versions).slice(-1));
    if (whole.length === 0) return changes.map((part) => ({ uid, part, changes: [] }));
    return whole.map((part, index) =>
      index > 0 ? { uid: `${uid} ${index}`, part, changes: [] } : { uid, part, changes },
    );
  });
}
