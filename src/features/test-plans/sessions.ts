import { chooseSkills } from "../../tutor/mastery/choose.ts";
import type { Standing } from "../../tutor/mastery/standing.ts";
import { addDays } from "../calendar/days.ts";

export const SESSION_KINDS = ["check", "practice", "mock"] as const;
export type SessionKind = (typeof SESSION_KINDS)[number];

export interface Session {
  kind: SessionKind;
  day: string;
}

const PRACTICE_DAYS_BEFORE = [10, 7, 4, 2];
const QUESTIONS: Record<SessionKind, number> = { check: 4, practice: 5, mock: 10 };

/** A check on the day that the plan is made, spaced practice, and a mock the evening before. */
export function sessionsFor(madeOn: string, testDay: string): Session[] {
  const later: Session[] = [
    ...PRACTICE_DAYS_BEFORE.map((days) => ({ kind: "practice" as const, day: addDays(testDay, -days) })),
    { kind: "mock", day: addDays(testDay, -1) },
  ];
  const toCome = later.filter(({ kind, day }) => day > madeOn || (kind === "mock" && day === madeOn));
  return [{ kind: "check", day: madeOn }, ...toCome];
}

/** The skill for each question. A check and a mock go evenly round the topics; practice goes where it is needed. */
export function skillsFor(kind: SessionKind, topics: string[], standings: Standing[]): string[] {
  const count = Math.max(QUESTIONS[kind], kind === "practice" ? 0 : topics.length);
  if (kind !== "practice")
    return Array.from({ length: count }, () => topics)
      .flat()
      .slice(0, count);
  const tried = standings.filter(({ skill }) => topics.includes(skill.id));
  const untried = topics.filter((id) => !tried.some(({ skill }) => skill.id === id));
  const chosen = [...untried, ...chooseSkills(tried, count)];
  return [...chosen, ...skillsFor("mock", topics, [])].slice(0, count);
}
