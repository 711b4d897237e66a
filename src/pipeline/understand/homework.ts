import { earlier } from "../../domain/clock.ts";
import { digest } from "../../domain/ids.ts";
import { newProblem, PROBLEM_LIFE_MS, type Problem, wasHard } from "../../domain/problems.ts";
import { mark } from "../../maths/mark.ts";
import { pickedNumber } from "../../maths/worksheet.ts";
import { lastWorkedIn, problemsSince } from "../../store/problems.ts";
import { SESSION_IDLE_MS } from "../../store/sessions.ts";
import type { PastTurn } from "../../store/turns.ts";
import { lessonOf } from "../lessons.ts";
import type { ChildOccasion, Cue } from "../understand.ts";
import { type Attempt, guessList, markAttempt } from "./attempt.ts";
import type { Labels } from "./labels.ts";
import { withSolution } from "./solution.ts";
import { type Stated, statedIn, statedOnPages } from "./stated.ts";

/** Word problems on one page that are solved at once. Any others are solved when they are picked. */
const MOST_SOLVES = 20;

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

function latestWorked(problems: Problem[]): Problem | null {
  const worked = problems.filter(({ workedAt }) => workedAt !== null);
  return worked.toSorted((a, b) => Number(a.workedAt) - Number(b.workedAt)).at(-1) ?? null;
}

export function workedLately({ workedAt }: Problem, now: Date): boolean {
  return workedAt !== null && workedAt > earlier(now, SESSION_IDLE_MS);
}

/** What "it" means: the problem last worked. One just explained can still be asked about; one solved gives way. */
export function recentlyWorked(problems: Problem[], now: Date): Problem | null {
  const last = latestWorked(problems);
  if (!last || last.closedAs === null) return last;
  if (last.closedAs === "explained" && workedLately(last, now)) return last;
  return latestWorked(problems.filter((one) => one.closedAs === null && workedLately(one, now)));
}

function isRight({ statement, answer }: Problem, claimed: string | null): boolean {
  return (
    answer !== null &&
    claimed !== null &&
    mark({ problem: statement, answer, childAnswer: claimed }).verdict === "right"
  );
}

/** Opens what the message states. Asking again, in any words that code can read, finds the problem already open. */
export function noteHomework({ ctx, person, id }: ChildOccasion, known: Problem[], message: Message): Homework {
  const { text, pages, labels } = message;
  const open = new Map(known.filter(({ closedAt }) => closedAt === null).map((one) => [one.statement, one]));
  const changed = new Map<string, Problem>();

  function opened({ claimed = null, ...stated }: Stated): Homework["stated"][number] {
    const existing = open.get(stated.statement);
    const fresh = {
      ...stated,
      id: digest(id + stated.statement).slice(0, 16),
      childId: person.id,
      openedAt: ctx.clock.now(),
    };
    const problem = existing ? { ...existing, number: stated.number ?? existing.number } : newProblem(fresh);
    open.set(problem.statement, problem);
    if (!existing || existing.number !== problem.number) changed.set(problem.id, problem);
    return { problem, claimed };
  }

  const inText = statedIn(text, labels);
  // "Number 4 is 23 × 7" corrects a misreading: the number moves to what the child typed.
  const number = inText.length === 1 ? pickedNumber(text) : null;
  const stated = [...statedOnPages(pages, labels), ...inText.map((one) => (number ? { ...one, number } : one))].map(
    opened,
  );
  const all = [...known.filter((one) => !changed.has(one.id)), ...changed.values()];
  return {
    all,
    stated,
    changed: [...changed.values()],
    focus: null,
    named: false,
    attempt: null,
    alsoRight: [],
    hardTopic: false,
  };
}

function without(homework: Homework, drop: (problem: Problem) => boolean): Homework {
  const dropped = new Set(homework.changed.filter(drop).map(({ id }) => id));
  const kept = ({ id }: Problem): boolean => !dropped.has(id);
  const stated = homework.stated.filter(({ problem }) => kept(problem));
  return { ...homework, all: homework.all.filter(kept), changed: homework.changed.filter(kept), stated };
}

/** The problem that the message itself points to. A whole worksheet points to none until one is picked. */
function namedIn({ all, stated }: Homework, { text, cue }: Message): Problem | null {
  if (cue) return all.find(({ id }) => id === cue.problemId) ?? null;
  const numbered = stated.filter(({ problem }) => problem.number !== null);
  const number = pickedNumber(text);
  const picked = number && all.findLast((one) => one.number === number && one.closedAt === null);
  if (picked) return picked;
  const claims = stated.filter(({ claimed }) => claimed !== null);
  const missed = claims.find(({ problem, claimed }) => !isRight(problem, claimed));
  if (numbered.length > 1) return (missed ?? claims.at(-1))?.problem ?? null;
  return (missed ?? stated.at(-1))?.problem ?? null;
}

function attemptAt(
  occasion: ChildOccasion,
  homework: Homework,
  problem: Problem,
  text: string,
  message: Message,
): Attempt | null {
  if (problem.closedAt !== null || text.trim() === "") return null;
  return markAttempt(text, {
    problem,
    lesson: lessonOf(problem, occasion.person.age, message.labels.language ?? occasion.language),
    lastReply: message.history.findLast(({ problemId }) => problemId === problem.id)?.reply ?? null,
    twins: homework.all.filter(
      (one) => one.id !== problem.id && one.closedAt === null && one.answer === problem.answer,
    ),
    labelledAttempt: message.labels.wants === "attempt",
    now: occasion.ctx.clock.now(),
  });
}

/** What is left of a message once the problems that it sets are taken out: "what is 23 × 7" then "is it 161?". */
function answerPart({ stated }: Homework, focus: Problem, { text, labels }: Message): string {
  const own = stated.findLast(({ problem }) => problem.id === focus.id);
  if (!own) return text;
  if (own.claimed !== null) return own.claimed;
  const lines = text.split("\n");
  const lastSetting = lines.findLastIndex(
    (line) => focus.statement.includes(line) || statedIn(line, labels).length > 0,
  );
  return lastSetting < 0 ? "" : lines.slice(lastSetting + 1).join("\n");
}

function withFocus(occasion: ChildOccasion, homework: Homework, message: Message): Homework {
  const now = occasion.ctx.clock.now();
  const named = namedIn(homework, message);
  const repliedTo = homework.all.find(({ id, closedAt }) => id === message.repliedTo && closedAt === null);
  const current = message.cue ? null : (repliedTo ?? recentlyWorked(homework.all, now));

  // "20 × 7 = 140" or "2x = 8" is working on the problem in hand, not a new problem.
  const mayBeWorking =
    named && current && named.id !== current.id && named.number === null && workedLately(current, now);
  const shown = mayBeWorking && (homework.stated.at(-1)?.claimed != null || message.text.includes("="));
  const working = shown ? attemptAt(occasion, homework, current, message.text, message) : null;
  const sumsAreRight = homework.stated.every(({ problem, claimed }) => claimed === null || isRight(problem, claimed));
  if (current && sumsAreRight && (working?.verdict === "step" || working?.verdict === "right")) {
    const isWorking = (one: Problem): boolean =>
      homework.stated.some(
        ({ problem, claimed }) => problem.id === one.id && (claimed !== null || one.answer === current.answer),
      );
    return { ...without(homework, isWorking), focus: current, attempt: working };
  }

  const focus = named ?? (homework.stated.length > 0 ? null : current);
  if (!focus) return homework;
  const attempt = attemptAt(occasion, homework, focus, answerPart(homework, focus, message), message);
  const others = homework.stated.filter(({ problem }) => problem.id !== focus.id && problem.tries.length === 0);
  // Setting one sum many times over with different results is a list of guesses.
  const timesSet = (problem: Problem): number =>
    homework.stated.filter((one) => one.claimed !== null && one.problem.answer === problem.answer).length;
  const alsoRight = others
    .filter(({ problem, claimed }) => isRight(problem, claimed) && timesSet(problem) === 1)
    .map(({ problem }) => problem);
  return {
    ...homework,
    focus,
    named: named !== null,
    attempt: timesSet(focus) > 1 ? guessList(message.text) : attempt,
    alsoRight,
  };
}

/** Solves what code could not, finds the problem in hand and marks any attempt at it. */
export async function studyHomework(
  occasion: ChildOccasion,
  noted: Homework,
  message: Message,
  teach: boolean,
): Promise<Homework> {
  if (!teach) return without(noted, ({ solvedBy }) => solvedBy !== "code");
  const inHand = namedIn(noted, message) ?? recentlyWorked(noted.all, occasion.ctx.clock.now());
  const unsolved = [...new Set([inHand, ...noted.changed])].filter((one): one is Problem => one?.solvedBy === "nobody");
  const solved = await Promise.all(unsolved.slice(0, MOST_SOLVES).map((one) => withSolution(occasion, one)));
  const latest = (problem: Problem): Problem => solved.find(({ id }) => id === problem.id) ?? problem;
  const changed = new Map([...noted.changed, ...solved].map((one) => [one.id, one]));
  const stated = noted.stated.map((one) => ({ ...one, problem: latest(one.problem) }));
  const homework = withFocus(
    occasion,
    { ...noted, all: noted.all.map(latest), stated, changed: [...changed.values()] },
    message,
  );

  const { focus } = homework;
  if (!focus?.topic || focus.rung !== null) return homework;
  const before = await lastWorkedIn(occasion.ctx.db, focus.childId, focus.topic, 2);
  return { ...homework, hardTopic: before.some(wasHard) };
}
