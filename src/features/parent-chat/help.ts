import type { Language } from "../../domain/language.ts";
import { mentions } from "../../domain/mentions.ts";
import type { Role } from "../../domain/people.ts";
import { heard, say } from "../../domain/words.ts";
import { bareSentence, wordsOf } from "../actions/wording.ts";
import { type Command, summaryOf } from "../feature.ts";

const INVITING = ["addparent", "addadult", "addchild"];
const OTHERS = ["pair", "level", "settings", "dashboard", "export", "budget", "chores", "calendar", "todos", "undo"];

export function describeCommands(commands: Command[], language: Language): string {
  return commands
    .map((command) => summaryOf(command, language))
    .map(({ name, usage, description }) => `${`/${name} ${usage}`.trim()}\n   ${description}`)
    .join("\n");
}

export function helpFor(role: Role, commands: Command[], language: Language): string {
  if (role === "child") return say(language, "help-child");
  const theirs = commands.filter(({ roles }) => roles.includes(role));
  const chat = role === "parent" ? [say(language, "help-just-ask")] : [];
  return [say(language, "help-heading"), describeCommands(theirs, language), ...chat].join("\n\n");
}

export function asksForHelp(text: string): boolean {
  const said = wordsOf(bareSentence(text) ?? "").join(" ");
  return heard("heard-parent-help").some((way) => wordsOf(way).join(" ") === said);
}

/** The commands that do what a parent asks for in their own words. They are only named: free text runs none. */
export function commandsMeant(text: string, commands: Command[]): Command[] {
  const isAdding = mentions(text, heard("heard-parent-adding"));
  const isRemoving = mentions(text, heard("heard-parent-removing"));
  const candidates = isAdding && !isRemoving ? [...INVITING, ...OTHERS] : OTHERS;
  const names = candidates.filter((name) => mentions(text, heard(`heard-parent-${name}`)));
  if (isRemoving) names.push("settings");
  return commands.filter(({ name }) => names.includes(name));
}
