import type { Language } from "../../domain/language.ts";
import { phrase, say, type Wording } from "../../domain/words.ts";
import { skillCalled } from "../../tutor/mastery/skills.ts";
import type { Level, Standing } from "../../tutor/mastery/standing.ts";
import type { Test } from "./tests.ts";
import { skillsNamedIn } from "./topics.ts";

export interface Readiness {
  /** Only as good as the weakest topic. */
  verdict: "ready" | "nearly" | "not-yet" | "unknown";
  topics: { name: Wording; level: Level | "untried" }[];
}

export function readinessFor(skills: string[], standings: Standing[]): Readiness {
  const topics = skills.map((id) => ({
    name: skillCalled(id).name,
    level: standings.find(({ skill }) => skill.id === id)?.level ?? ("untried" as const),
  }));
  const has = (wanted: Level | "untried"): boolean => topics.some(({ level }) => level === wanted);
  if (has("shaky")) return { verdict: "not-yet", topics };
  if (has("untried") || topics.length === 0) return { verdict: "unknown", topics };
  return { verdict: has("growing") ? "nearly" : "ready", topics };
}

/** "Nearly ready (fractions: firm, decimals: coming along)". */
export function describeReadiness({ verdict, topics }: Readiness, language: Language): string {
  const each = topics.map(({ name, level }) =>
    say(language, "progress-skill-example", { skill: name, example: phrase(`level-${level}`) }),
  );
  return `${say(language, `test-${verdict}`)} (${each.join(", ")})`;
}

/** Before there is a plan, the test's title may say what it is on. */
export function describeTest({ title, plan }: Test, age: number, standings: Standing[], language: Language): string {
  const skills = plan?.skills.length ? plan.skills : skillsNamedIn(title, age);
  if (skills.length === 0) return say(language, "page-skills-no-plan");
  return describeReadiness(readinessFor(skills, standings), language);
}
