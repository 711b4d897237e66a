import { type Problem, wasHard } from "../../domain/problems.ts";
import { lastWorkedIn } from "../../store/problems.ts";
import type { ChildOccasion } from "../understand.ts";
import { namedIn, withFocus } from "./focus.ts";
import type { Homework, Message } from "./homework.ts";
import { recentlyWorked } from "./in-hand.ts";
import { withSolution } from "./solution.ts";

/** Word problems on one page that are solved at once. Any others are solved when they are picked. */
const MOST_SOLVES = 20;

async function withSolutions(occasion: ChildOccasion, noted: Homework, message: Message): Promise<Homework> {
  const inHand = namedIn(noted, message) ?? recentlyWorked(noted.all, occasion.ctx.clock.now());
  const unsolved = [...new Set([inHand, ...noted.changed])].filter((one): one is Problem => one?.solvedBy === "nobody");
  const solved = await Promise.all(unsolved.slice(0, MOST_SOLVES).map((one) => withSolution(occasion, one)));
  const latest = (problem: Problem): Problem => solved.find(({ id }) => id === problem.id) ?? problem;
  const changed = new Map([...noted.changed, ...solved].map((one) => [one.id, one]));
  const stated = noted.stated.map((one) => ({ ...one, problem: latest(one.problem) }));
  return { ...noted, all: noted.all.map(latest), stated, changed: [...changed.values()] };
}

/** Solves what code could not, finds the problem in hand and marks any attempt at it. */
export async function studyHomework(occasion: ChildOccasion, noted: Homework, message: Message): Promise<Homework> {
  const homework = withFocus(occasion, await withSolutions(occasion, noted, message), message);
  const { focus } = homework;
  if (!focus?.topic || focus.rung !== null) return homework;
  const before = await lastWorkedIn(occasion.ctx.db, focus.childId, focus.topic, 2);
  return { ...homework, hardTopic: before.some(wasHard) };
}
