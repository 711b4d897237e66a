import type { Card } from "../../domain/cards.ts";
import { earlier, HOUR } from "../../domain/clock.ts";
import { talkWith } from "../../store/talks.ts";
import { saveTestPlan, type TestPlan } from "../../store/test-plans.ts";
import { todayFor } from "../calendar/days.ts";
import type { Context } from "../context.ts";
import type { Request } from "../feature.ts";
import { childIn } from "../feature.ts";
import { standingsNow } from "../practice/sets.ts";
import { planCard, topicsCard } from "./cards.ts";
import type { Test } from "./tests.ts";
import { likelyTopics, MOST_TOPICS, skillsNamedIn } from "./topics.ts";

const MOST_OFFERED = 8;
const NOTES_LAST_MS = HOUR;

function planFor(tx: Context, { family, person }: Request, { id, plan }: Test): TestPlan {
  return plan ?? { id, childId: person.id, skills: [], madeOn: todayFor(family, tx.clock.now()), askedAt: null };
}

/** What they worked on last is likeliest to be in the test. */
export async function askTopics(tx: Context, request: Request, test: Test): Promise<Card> {
  const child = childIn(request);
  const plan = { ...planFor(tx, request, test), askedAt: tx.clock.now() };
  await saveTestPlan(tx.db, plan, tx.clock.now());
  const goes = (await standingsNow(tx, child.id)).flatMap((standing) => standing.goes.slice(-1));
  const lately = goes.sort((a, b) => b.at.getTime() - a.at.getTime()).map(({ skill }) => skill);
  const likely = likelyTopics(test.title, child.age, lately);
  return topicsCard(test, likely.filter((id) => !plan.skills.includes(id)).slice(0, MOST_OFFERED), request.language);
}

/** From its title, or else from notes that the child has just handed in. */
async function topicsKnown(tx: Context, request: Request, { title }: Test): Promise<string[]> {
  const { id, age } = childIn(request);
  const inTitle = skillsNamedIn(title, age);
  if (inTitle.length > 0) return inTitle;
  const { material } = await talkWith(tx.db, id);
  const isFresh = material && new Date(material.at) > earlier(tx.clock.now(), NOTES_LAST_MS);
  return isFresh ? skillsNamedIn(material.text, age) : [];
}

/** Shows the plan with these topics added, or asks for some when it would have none. */
export async function planWith(tx: Context, request: Request, test: Test, added: string[]): Promise<Card> {
  const before = planFor(tx, request, test);
  const given = [...new Set([...before.skills, ...added])].slice(-MOST_TOPICS);
  const skills = given.length > 0 ? given : await topicsKnown(tx, request, test);
  if (skills.length === 0) return askTopics(tx, request, test);
  const plan = { ...before, skills, askedAt: null };
  await saveTestPlan(tx.db, plan, tx.clock.now());
  return planCard(test, plan, todayFor(request.family, tx.clock.now()), request.language);
}
