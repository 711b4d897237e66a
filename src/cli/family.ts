import { type Env, loadEnv, readConfig } from "../config.ts";
import { PlainError } from "../domain/errors.ts";
import { sameName } from "../domain/family.ts";
import { readTimeZone } from "../features/settings/read-zone.ts";
import { requireInstall, withDatabase } from "./database.ts";
import { describeInvitation } from "./invitation.ts";
import type { ListedFamily, ListedPerson } from "./tasks.ts";

const ROLE_NAMES = { parent: "parent", child: "child", adult: "trusted adult" };

/** A parent who joined without giving a name has none. */
export function nameOf({ name, role }: ListedPerson): string {
  return name || `Unnamed ${ROLE_NAMES[role]}`;
}

function describeFamily({ number, country, timeZone, people }: ListedFamily): string {
  const lines = people.map((person, place) => {
    const about = [ROLE_NAMES[person.role], person.age].filter(Boolean).join(", ");
    const channels = [...new Set(person.accounts.map(({ channel }) => channel))].sort().join(", ");
    return `  ${place + 1}. ${person.name || "No name yet"} (${about}): ${channels || "not paired"}`;
  });
  return [`Family ${number} (${country ?? "no country"}, ${timeZone})`, ...lines].join("\n");
}

export function describeFamilies(families: ListedFamily[]): string {
  return families.map(describeFamily).join("\n\n");
}

/** By its number in the list, or the name of someone in it. */
export function chooseFamily(families: ListedFamily[], asked: string): ListedFamily {
  const [family, another] = families.filter(
    ({ number, people }) => String(number) === asked.trim() || people.some(({ name }) => sameName(name, asked)),
  );
  if (family && !another) return family;
  const trouble = family ? `More than one family has a ${asked}.` : `There is no family "${asked}".`;
  throw new PlainError(`${trouble} Give --family its number:\n\n${describeFamilies(families)}`);
}

export async function listFamilies(): Promise<void> {
  const config = readConfig(loadEnv());
  requireInstall(config);
  const families = await withDatabase(config, (run) => run("families", null));
  console.log(describeFamilies(families) || "There is no family yet. Run hintling start to make the first.");
}

/** A flag is read as the setting that it stands in for, and is named as the flag if it is wrong. */
function withFlag(env: Env, flag: string, setting: string, value: string | undefined): Env {
  if (value === undefined) return env;
  try {
    readConfig({ [setting]: value });
  } catch (error) {
    throw error instanceof PlainError ? new PlainError(error.message.replace(setting, flag)) : error;
  }
  return { ...env, [setting]: value };
}

export async function addFamily(options: { country?: string; timeZone?: string; language?: string }): Promise<void> {
  let env = withFlag(loadEnv(), "--country", "HINTLING_COUNTRY", options.country);
  env = withFlag(env, "--time-zone", "HINTLING_TIME_ZONE", options.timeZone && readTimeZone(options.timeZone));
  const config = readConfig(withFlag(env, "--language", "HINTLING_LANGUAGE", options.language));
  const invitation = await withDatabase(config, (run) => run("addFamily", config.newFamily));
  const opening = "The family is added. Pass this link to its parent, to open while Hintling is running:";
  console.log(await describeInvitation(config, opening, invitation));
}
