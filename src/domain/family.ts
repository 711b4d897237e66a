import type { Language } from "./language.ts";
import type { HelpLevel, Role, Subject } from "./people.ts";
import type { AdultSettings, ChildSettings, FamilySettings } from "./settings.ts";

interface Member {
  id: string;
  familyId: string;
  /** Empty for an adult who has been invited and has not joined yet. */
  name: string;
  /** Their number in the family, never reused: it keeps their redaction token stable. */
  token: number;
}

export interface Child extends Member {
  role: "child";
  age: number;
  settings: ChildSettings;
}

export interface Adult extends Member {
  role: Exclude<Role, "child">;
  settings: AdultSettings;
}

export type Person = Child | Adult;

export interface Family {
  id: string;
  /** Keys the family's redaction tokens. Never shown. */
  secret: string;
  settings: FamilySettings;
  people: Person[];
}

export function childrenOf(family: Family): Child[] {
  return family.people.filter((person) => person.role === "child");
}

export function parentsOf(family: Family): Adult[] {
  return family.people.filter((person): person is Adult => person.role === "parent");
}

export function trustedAdultsOf(family: Family): Adult[] {
  return family.people.filter((person): person is Adult => person.role === "adult");
}

export function sameName(a: string, b: string): boolean {
  return a.trim().localeCompare(b.trim(), "en", { sensitivity: "base" }) === 0;
}

export function languageOf(family: Family, person: Person): Language {
  return person.settings.language ?? family.settings.language;
}

export function helpLevelFor(child: Child, subject: Subject): HelpLevel {
  return child.settings.subjectLevels[subject] ?? child.settings.level;
}
