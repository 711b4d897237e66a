import { loadEnv, readConfig } from "../config.ts";
import { PlainError } from "../domain/errors.ts";
import { sameName } from "../domain/family.ts";
import { requireInstall, withDatabase } from "./database.ts";
import { chooseFamily, describeFamilies, nameOf } from "./family.ts";
import { describeInvitation } from "./invitation.ts";
import type { ListedFamily, ListedPerson } from "./tasks.ts";

/** By name, or number within the family. With neither, the only parent. */
function choosePerson(families: ListedFamily[], asked: string): ListedPerson {
  const fits = (person: ListedPerson, place: number): boolean =>
    asked ? sameName(person.name, asked) || String(place + 1) === asked : person.role === "parent";
  const [person, another] = families.flatMap(({ people }) => people.filter(fits));
  if (person && !another) return person;
  if (families.length === 0) throw new PlainError("There is no family yet. Run hintling start to make the first.");
  const trouble = person ? `There is more than one ${asked || "parent"}.` : `There is nobody called "${asked}".`;
  const example = families.length > 1 ? "hintling pair NAME --family NUMBER" : "hintling pair NAME";
  throw new PlainError(`${trouble} Say who, by name or number: ${example}\n\n${describeFamilies(families)}`);
}

export async function pair(name: string[], options: { family?: string }): Promise<void> {
  const config = readConfig(loadEnv());
  requireInstall(config);
  const text = await withDatabase(config, async (run) => {
    const all = await run("families", null);
    const person = choosePerson(options.family ? [chooseFamily(all, options.family)] : all, name.join(" ").trim());
    const opening = `This pairs a device for ${person.name || nameOf(person).toLowerCase()}. Open it while Hintling is running:`;
    return describeInvitation(config, opening, await run("invite", person.id));
  });
  console.log(text);
}
