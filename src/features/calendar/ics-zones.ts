import ICAL from "ical.js";
import { DateTime, IANAZone } from "luxon";

/** Outlook names a zone as Windows does, with "Standard Time" after it all year round. */
const WINDOWS_ZONES = new Map(
  Object.entries({
    GMT: "Europe/London",
    Greenwich: "Atlantic/Reykjavik",
    "W. Europe": "Europe/Berlin",
    Romance: "Europe/Paris",
    "Central Europe": "Europe/Budapest",
    "Central European": "Europe/Warsaw",
    "E. Europe": "Europe/Chisinau",
    FLE: "Europe/Helsinki",
    GTB: "Europe/Bucharest",
    Turkey: "Europe/Istanbul",
    Russian: "Europe/Moscow",
    Newfoundland: "America/St_Johns",
    Atlantic: "America/Halifax",
    Eastern: "America/New_York",
    "US Eastern": "America/Indiana/Indianapolis",
    Central: "America/Chicago",
    "Canada Central": "America/Regina",
    Mountain: "America/Denver",
    "US Mountain": "America/Phoenix",
    Pacific: "America/Los_Angeles",
    Alaskan: "America/Anchorage",
    Hawaiian: "Pacific/Honolulu",
    "Central (Mexico)": "America/Mexico_City",
    "Central America": "America/Guatemala",
    "SA Pacific": "America/Bogota",
    "SA Western": "America/La_Paz",
    "Pacific SA": "America/Santiago",
    Venezuela: "America/Caracas",
    Argentina: "America/Argentina/Buenos_Aires",
    "E. South America": "America/Sao_Paulo",
    Morocco: "Africa/Casablanca",
    "W. Central Africa": "Africa/Lagos",
    Egypt: "Africa/Cairo",
    "South Africa": "Africa/Johannesburg",
    "E. Africa": "Africa/Nairobi",
    Israel: "Asia/Jerusalem",
    Arab: "Asia/Riyadh",
    Arabian: "Asia/Dubai",
    Pakistan: "Asia/Karachi",
    India: "Asia/Kolkata",
    Bangladesh: "Asia/Dhaka",
    "SE Asia": "Asia/Bangkok",
    China: "Asia/Shanghai",
    Singapore: "Asia/Singapore",
    Taipei: "Asia/Taipei",
    Tokyo: "Asia/Tokyo",
    Korea: "Asia/Seoul",
    "W. Australia": "Australia/Perth",
    "AUS Central": "Australia/Darwin",
    "Cen. Australia": "Australia/Adelaide",
    "E. Australia": "Australia/Brisbane",
    "AUS Eastern": "Australia/Sydney",
    Tasmania: "Australia/Hobart",
    "New Zealand": "Pacific/Auckland",
  }),
);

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

export function wellKnownZone(name: string): ICAL.Timezone | null {
  const tzid = WINDOWS_ZONES.get(name.replace(" Standard Time", "")) ?? name;
  return IANAZone.isValidZone(tzid) ? new WellKnownZone({ tzid }) : null;
}
