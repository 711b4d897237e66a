import { earlier } from "../../domain/clock.ts";
import { digest } from "../../domain/ids.ts";
import { newProblem, PROBLEM_LIFE_MS, type Problem } from "../../domain/problems.ts";
import { problemsSince } from "../../store/problems.ts";
import type { PastTurn } from "../../store/turns.ts";
import { pickedNumber } from "../../subjects/maths/worksheet.ts";
import type { ChildOccasion, Cue } from "../understand.ts";
import type { Attempt } from "./attempt.ts";
import type { Labels } from "./labels.ts";
import { sheetAnswers } from "./sheet-answers.ts";
import { type Stated, statedIn, statedOnPages } from "./stated.ts";

/** The child's problems, as this message leaves them. */
export interface Homework {
  /** The last fortnight's, finished ones included. */
  all: Problem[];
  /** Those that this message states, each with the child's own result if they gave one. */
  stated: { problem: Problem; claimed: string | null }[];
  /** Those that are new or newly solved, and must be saved. */
  changed: Problem[];
  /** The one in hand. */
  focus: Problem | null;
  /** The message itself names the focus, rather than merely following on from it. */
  named: boolean;
  attempt: Attempt | null;
  /** Other problems that this message got right. */
  alsoRight: Problem[];
  /** And those that it got wrong, which come next. */
  alsoWrong: Homework["stated"];
  /** The focus's topic was hard the last times it came up. */
  hardTopic: boolean;
}

export interface Message {
  text: string;
  pages: string;
  cue: Cue | undefined;
  /** The problem whose hint this message is a reply to. */
  repliedTo: string | null;
  labels: Labels;
  history: PastTurn[];
}

export function loadProblems({ ctx, person }: ChildOccasion): Promise<Problem[]> {
  return problemsSince(ctx.db, [person.id], earlier(ctx.clock.now(), PROBLEM_LIFE_MS));
}

/** Opens what the message states. Asking again, in any words that code can read, finds the problem already open. */
export function noteHomework({ ctx, person, id }: ChildOccasion, known: Problem[], message: Message): Homework {
  const { text, pages, labels } = message;
  const open = new Map(known.filter(({ closedAt }) => closedAt === null).map((one) => [one.statement, one]));
  const changed = new Map<string, Problem>();
  // One moment for them all, which is what makes them one worksheet.
  const openedAt = ctx.clock.now();

  function opened({ claimed = null, ...stated }: Stated): Homework["stated"][number] {
    const existing = open.get(stated.statement);
    const fresh = {
      ...stated,
      id: digest(id + stated.statement).slice(0, 16),
      childId: person.id,
      openedAt,
    };
    const problem = existing ? { ...existing, number: stated.number ?? existing.number } : newProblem(fresh);
    open.set(problem.statement, problem);
    if (!existing || existing.number !== problem.number) changed.set(problem.id, problem);
    return { problem, claimed };
  }

  const answered = sheetAnswers(text, known);
  const inText = answered.length > 0 ? [] : statedIn(text, labels);
  // "Number 4 is 23 × 7" corrects a misreading: the number moves to what the child typed.
  const number = inText.length === 1 ? pickedNumber(text) : null;
  const set = [...statedOnPages(pages, labels), ...inText.map((one) => (number ? { ...one, number } : one))];
  const stated = [...set.map(opened), ...answered];
  const all = [...known.filter((one) => !changed.has(one.id)), ...changed.values()];
  return {
    all,
    stated,
    changed: [...changed.values()],
    focus: null,
    named: false,
    attempt: null,
    alsoRight: [],
    alsoWrong: [],
    hardTopic: false,
  };
}

/** As if the message had never opened these. */
export function without(homework: Homework, drop: (problem: Problem) => boolean): Homework {
  const dropped = new Set(homework.changed.filter(drop).map(({ id }) => id));
  const kept = ({ id }: Problem): boolean => !dropped.has(id);
  const stated = homework.stated.filter(({ problem }) => kept(problem));
  return { ...homework, all: homework.all.filter(kept), changed: homework.changed.filter(kept), stated };
}
