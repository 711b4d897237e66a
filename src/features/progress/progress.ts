import { MINUTE } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import { type Problem, wasHard } from "../../domain/problems.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { problemsSince } from "../../store/problems.ts";
import { visibleTurns } from "../../store/turns.ts";
import { oneLine, tidyTitle } from "../actions/lists.ts";
import type { Context } from "../context.ts";

export interface Tally {
  problems: number;
  solved: number;
  /** Solved with at most a guiding question. */
  unaided: number;
  hard: number;
}

export interface Progress extends Tally {
  /** Most practised first. */
  topics: (Tally & { topic: string })[];
  /** Hard going and not solved, newest first. */
  stuckOn: Pick<Problem, "id" | "statement" | "topic">[];
  /** An estimate: the gaps between messages, leaving out long ones. */
  minutes: number;
  messages: number;
}

const LONGEST_GAP_MS = 10 * MINUTE;
const MOST_TOPICS = 8;
const MOST_STUCK = 3;
const LONGEST_STATEMENT = 100;

/** A homework problem or a quiz question. */
interface Piece {
  topic: string;
  solved: boolean;
  unaided: boolean;
  hard: boolean;
}

function fromProblem(problem: Problem): Piece {
  const { topic, subject, closedAs, rung } = problem;
  const solved = closedAs === "solved";
  const unaided = solved && (rung === null || rung === "question");
  return { topic: (topic ?? subject).replaceAll("_", " ").toLowerCase(), solved, unaided, hard: wasHard(problem) };
}

function fromQuiz({ quizResult }: TurnDetail): Piece[] {
  if (!quizResult) return [];
  const { topic, recall } = quizResult;
  return [
    { topic: `${topic} quiz`, solved: recall !== "missed", unaided: recall === "known", hard: recall === "missed" },
  ];
}

function tallyOf(pieces: Piece[]): Tally {
  const count = (quality: "solved" | "unaided" | "hard"): number => pieces.filter((piece) => piece[quality]).length;
  return { problems: pieces.length, solved: count("solved"), unaided: count("unaided"), hard: count("hard") };
}

/** The first message of each sitting counts as a minute. */
function minutesSpent(times: Date[]): number {
  const gaps = times.map((time, index) => time.getTime() - (times[index - 1]?.getTime() ?? 0));
  return Math.round(gaps.reduce((sum, gap) => sum + (gap > LONGEST_GAP_MS ? MINUTE : gap), 0) / MINUTE);
}

/** Counts only problems worked in a turn that parents may read, so nothing withheld and no try-out shows through. */
export async function progressOf(ctx: Context, child: Child, since: Date): Promise<Progress> {
  const turns = await visibleTurns(ctx.db)
    .select(["problemId", "createdAt", "detail"])
    .where((eb) => eb.and({ personId: child.id, tryOut: false }))
    .where("createdAt", ">", since)
    .orderBy("createdAt")
    .execute();
  const workedIds = new Set(turns.map(({ problemId }) => problemId));
  const problems = (await problemsSince(ctx.db, [child.id], since)).filter(({ id }) => workedIds.has(id));
  const pieces = [...problems.map(fromProblem), ...turns.flatMap(({ detail }) => fromQuiz(detail))];
  const topics = [...new Set(pieces.map(({ topic }) => topic))]
    .map((topic) => ({ topic, ...tallyOf(pieces.filter((piece) => piece.topic === topic)) }))
    .sort((a, b) => b.problems - a.problems);
  const stuck = problems.filter((problem) => wasHard(problem) && problem.closedAs !== "solved").reverse();
  return {
    ...tallyOf(pieces),
    topics,
    stuckOn: stuck.map(({ id, statement, topic }) => ({ id, statement, topic })),
    minutes: minutesSpent(turns.map(({ createdAt }) => createdAt)),
    messages: turns.length,
  };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** For a parent. `period` reads like "in the last 14 days". */
export function describeProgress(child: Child, progress: Progress, period: string): string {
  const { problems, solved, unaided, minutes, messages, topics, stuckOn } = progress;
  if (messages === 0) return `${child.name} hasn't worked with me ${period}.`;
  const time = `${child.name} spent about ${counted(minutes, "minute")} with me ${period}`;
  if (problems === 0) return `${time}, on no set problems.`;
  const byTopic = topics.slice(0, MOST_TOPICS).map((each) => {
    const hard = each.hard > 0 ? `, ${each.hard} hard going` : "";
    return `• ${tidyTitle(each.topic)}: ${each.solved} of ${each.problems} solved${hard}`;
  });
  const stuck = stuckOn.slice(0, MOST_STUCK).map(({ statement }) => oneLine(statement, LONGEST_STATEMENT));
  return [
    `${time}, and solved ${solved} of ${counted(problems, "problem")} (${unaided} unaided).`,
    ...byTopic,
    ...(stuck.length > 0 ? [`Stuck on: ${stuck.join("; ")}`] : []),
  ].join("\n");
}
