import { IANAZone } from "luxon";
import { capitalised } from "../../domain/capitals.ts";
import { PlainError } from "../../domain/errors.ts";
import { OTHER_CITIES } from "../../domain/time-zones.ts";
import { phrase } from "../../domain/words.ts";
import { clipped } from "./setting.ts";

const REGIONS = ["Europe", "America", "Australia", "Asia", "Africa", "Pacific", "Atlantic", "Indian"];
const LONGEST = 60;

/** Reads "Europe/Paris", "europe / paris" or "new york". Short forms such as BST mean different things in different places. */
export function readTimeZone(text: string): string {
  const plain = text.slice(0, LONGEST).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const name = plain
    .split("/")
    .map((part) => part.trim().replace(/\s+/g, "_"))
    .join("/");
  if (name === "utc") return "UTC";
  const listed = Intl.supportedValuesOf("timeZone").find((zone) => `/${zone.toLowerCase()}`.endsWith(`/${name}`));
  // The list has one name for each zone, so Kolkata and Kyiv may be missing from it.
  const spelt = name.replace(/[a-z]+/g, capitalised);
  const candidates = spelt.includes("/") ? [spelt] : REGIONS.map((region) => `${region}/${spelt}`);
  const nearby = OTHER_CITIES.find(({ city }) => city === spelt.replaceAll("_", " "))?.zone;
  const zone = listed ?? nearby ?? candidates.find(IANAZone.isValidZone);
  if (zone) return zone;
  throw new PlainError(phrase("settings-unknown-zone", { text: clipped(text) }));
}
