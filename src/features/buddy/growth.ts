import type { Panel } from "../../domain/cards.ts";
import type { Language } from "../../domain/language.ts";
import { say, worded } from "../../domain/words.ts";
import { says, wordsBesides } from "../../tutor/hearing.ts";
import type { Level, Standing } from "../../tutor/mastery/standing.ts";

const STRONGEST_FIRST: Level[] = ["firm", "growing", "shaky"];
const MOST_AT_A_LEVEL = 6;

/** "What am I good at in maths so far?", but not "how am I doing?" of the problem in hand. */
export function asksAboutSkills(text: string): boolean {
  const rest = wordsBesides(text, "heard-my-skills", "heard-my-skills-around", "heard-revise-when", "heard-greeting");
  return rest.length === 0 && says(text, "heard-my-skills");
}

/** A child's skills as plants, with no scores and no word for weak. Empty until they have tried something. */
export function growthPanels(standings: Standing[], language: Language): Panel[] {
  const lines = STRONGEST_FIRST.flatMap((level) => {
    const names = standings.filter((one) => one.level === level).map(({ skill }) => worded(language, skill.name));
    const skills = names.slice(0, MOST_AT_A_LEVEL).join(", ");
    return skills === "" ? [] : [say(language, `buddy-skills-${level}`, { skills })];
  });
  return lines.length > 0 ? [{ title: say(language, "buddy-skills"), text: lines.join("\n") }] : [];
}
