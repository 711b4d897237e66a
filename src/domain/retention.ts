import { DateTime } from "luxon";
import type { Role } from "./people.ts";

/** When a record made now must go: 18 months for a child's, 13 for an adult's. */
export function expiryFor(role: Role, now: Date): Date {
  const months = role === "child" ? 18 : 13;
  return DateTime.fromJSDate(now, { zone: "utc" }).plus({ months }).toJSDate();
}
