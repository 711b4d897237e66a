import ICAL from "ical.js";
import { DateTime, IANAZone } from "luxon";
import { IANA_ALIAS_MAP, WINDOWS_TO_IANA_MAP } from "windows-iana";

// For a zone that a file names and does not describe.

/** Other short names have several meanings: BST is British Summer Time, and Bangladesh's. */
const CLEAR_SHORT_NAMES = ["UTC", "GMT", "CET", "EET", "WET"];
/** As Outlook shows a zone: "(UTC+01:00) Brussels, Copenhagen, Madrid, Paris". */
const DISPLAY_NAME = /^\((?:UTC|GMT) ?(?:([+-])(\d\d?)[:.](\d\d))?\)\s*(.*)$/i;

/** The moment at which a zone's clocks show this time. */
export function asShownIn({ year, month, day, hour, minute, second }: ICAL.Time, zone: string): DateTime {
  return DateTime.fromObject({ year, month, day, hour, minute, second }, { zone });
}

/** ical.js knows only the zones that a file describes, so luxon tells it about the rest. */
class WellKnownZone extends ICAL.Timezone {
  override utcOffset(time: ICAL.Time): number {
    return asShownIn(time, this.tzid).offset * 60;
  }
}

function byWindowsName(name: string): string[] {
  const wanted = name.toLowerCase();
  const rows = WINDOWS_TO_IANA_MAP.filter(({ windowsName }) => windowsName.toLowerCase() === wanted);
  return rows.flatMap(({ iana }) => iana).slice(0, 1);
}

function byCity(city: string): string[] {
  const ending = `/${city.replaceAll(" ", "_").toLowerCase()}`;
  return IANA_ALIAS_MAP.flatMap(({ alias }) => alias).filter((zone) => zone.toLowerCase().endsWith(ending));
}

function winterOffset(zone: string): number {
  return Math.min(...[1, 7].map((month) => DateTime.fromObject({ month }, { zone }).offset));
}

/** A place that it lists, whose clocks agree with the offset that it gives. */
function byDisplayName(name: string): string[] {
  const [, sign, hours, minutes, listed] = DISPLAY_NAME.exec(name) ?? [];
  if (listed === undefined) return [];
  const offset = sign ? (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : 0;
  const places = listed.split(/[,(/:;]/).map((place) => place.trim());
  const zones = places.flatMap((place) => {
    if (place === "Coordinated Universal Time") return ["UTC"];
    return [...byCity(place), ...byWindowsName(place.replace(/( Time)?$/, " Standard Time"))];
  });
  return zones.filter((zone) => winterOffset(zone) === offset);
}

/** Some programs put their own path in front: "/mozilla.org/20050126_1/Europe/Berlin". */
function byIanaName(name: string): string[] {
  const parts = name.split("/");
  if (parts.length === 1) return CLEAR_SHORT_NAMES.filter((clear) => clear === name.toUpperCase());
  return [3, 2].map((count) => parts.slice(-count).join("/")).filter((zone) => IANAZone.isValidZone(zone));
}

export function wellKnownZone(name: string): ICAL.Timezone | null {
  const [tzid] = [byIanaName, byWindowsName, byDisplayName].flatMap((find) => find(name.trim()));
  return tzid ? new WellKnownZone({ tzid }) : null;
}
