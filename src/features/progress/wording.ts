import { DAY } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { say, worded } from "../../domain/words.ts";
import type { Locale } from "../../subjects/locale.ts";
import { problemIn, solve } from "../../subjects/solve.ts";
import { shownAnswer, slipName } from "../../tutor/lessons.ts";
import type { Go } from "../../tutor/mastery/goes.ts";
import { freshProblem } from "../../tutor/mastery/questions.ts";
import { LIST_SKILLS, skillCalled } from "../../tutor/mastery/skills.ts";
import type { Standing } from "../../tutor/mastery/standing.ts";
import { seedOf } from "../../tutor/scene.ts";
import { oneLine } from "../titles.ts";

// How the page, the digest and the chat put a child's skills to a parent.

const LONGEST_QUESTION = 80;
const LONGEST_ANSWER = 30;
/** The mark in "3 + 4 = ?" is part of the sum. */
const END_MARK = /(?<=[\p{L}\p{N}]) ?[.?]$/u;
const LATELY_MS = 14 * DAY;

function shownQuestion(question: string, { language, country }: Locale): string {
  const isCodes = solve(question)?.problem === question;
  return isCodes ? problemIn(question, language, country ?? null) : question;
}

/** The child's own example: "2/3 + 1/4, answered 3/7 (added the bottoms)". Null where no question was kept. */
export function exampleFrom({ question: asked, miss }: Go, locale: Locale): string | null {
  if (asked === "") return null;
  const { language } = locale;
  const question = oneLine(shownQuestion(asked, locale), LONGEST_QUESTION);
  if (!miss?.given) return question;
  const given = oneLine(miss.given, LONGEST_ANSWER);
  const example = say(language, "progress-miss-answered", { question: question.replace(END_MARK, ""), given });
  return miss.slip ? say(language, "progress-miss-slip", { example, slip: slipName(miss.slip) }) : example;
}

export function skillWithExample(go: Go, locale: Locale): string {
  const skill = skillCalled(go.skill, go.subject).name;
  const example = exampleFrom(go, locale);
  return example ? say(locale.language, "progress-skill-example", { skill, example }) : worded(locale.language, skill);
}

export function namesOf(standings: Standing[], { language }: Locale): string[] {
  return standings.map(({ skill }) => worded(language, skill.name));
}

/** What is shaky in their latest work comes before what was shaky months ago. */
function worthTrying(standings: Standing[]): Standing | undefined {
  const lastWorked = ({ goes }: Standing): number => goes.at(-1)?.at.getTime() ?? 0;
  const lately = Math.max(...standings.map(lastWorked)) - LATELY_MS;
  return standings.find((one) => one.level === "shaky" && lastWorked(one) > lately) ?? standings[0];
}

/** Two minutes on a weak skill. It stays the same until the child has worked on that again. */
export function tableIdea({ name, age }: Child, standings: Standing[], locale: Locale): string {
  const { language, country = null } = locale;
  const weakest = worthTrying(standings);
  if (!weakest) return say(language, "idea-any", { name });
  const { skill, goes } = weakest;
  if (LIST_SKILLS.includes(skill.id)) return say(language, `idea-${skill.id}`, { name });
  const fresh = freshProblem(skill.id, weakest, age, seedOf(goes.at(-1)?.taskId ?? skill.id));
  if (!fresh) return say(language, "idea-tell-me", { name, skill: skill.name });
  const question = problemIn(fresh.problem, language, country);
  return say(language, "idea-teach-me", { name, question, answer: shownAnswer(fresh.answer, locale) });
}
