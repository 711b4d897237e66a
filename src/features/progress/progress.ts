import type { DateTime } from "luxon";
import { MINUTE } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { type Problem, wasHard } from "../../domain/problems.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { phrase, phraseOr, say, type Wording, worded } from "../../domain/words.ts";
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
  topics: (Tally & { topic: Wording })[];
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
  topic: Wording;
  solved: boolean;
  unaided: boolean;
  hard: boolean;
}

function topicName(topic: string): Wording {
  const spaced = topic.replaceAll("_", " ").toLowerCase();
  return phraseOr(`topic-${spaced.replaceAll(" ", "-")}`, spaced);
}

function fromProblem(problem: Problem): Piece {
  const { topic, subject, closedAs, rung } = problem;
  const solved = closedAs === "solved";
  const unaided = solved && (rung === null || rung === "question");
  return {
    topic: topic ? topicName(topic) : phrase(`subject-name-${subject}`),
    solved,
    unaided,
    hard: wasHard(problem),
  };
}

function fromQuiz({ quizResult }: TurnDetail): Piece[] {
  if (!quizResult) return [];
  const { topic, recall } = quizResult;
  return [
    {
      topic: phrase("progress-quiz", { topic: topicName(topic) }),
      solved: recall !== "missed",
      unaided: recall === "known",
      hard: recall === "missed",
    },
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

function ownTurnsSince(ctx: Context, child: Child, since: Date) {
  return visibleTurns(ctx.db)
    .where((eb) => eb.and({ personId: child.id, tryOut: false }))
    .where("createdAt", ">=", since)
    .orderBy("createdAt");
}

/** Each day is counted from its own messages alone, so a day that is over never changes. */
export async function minutesOnDays(ctx: Context, child: Child, days: DateTime[]): Promise<number[]> {
  const [first] = days;
  const turns = first ? await ownTurnsSince(ctx, child, first.toJSDate()).select("createdAt").execute() : [];
  const times = turns.map(({ createdAt }) => createdAt);
  return days.map((day) => {
    const [from, until] = [day.toJSDate(), day.plus({ days: 1 }).toJSDate()];
    return minutesSpent(times.filter((time) => time >= from && time < until));
  });
}

/** Counts only problems worked in a turn that parents may read, so nothing withheld and no try-out shows through. */
export async function progressOf(ctx: Context, child: Child, since: Date): Promise<Progress> {
  const turns = await ownTurnsSince(ctx, child, since).select(["problemId", "createdAt", "detail"]).execute();
  const workedIds = new Set(turns.map(({ problemId }) => problemId));
  const problems = (await problemsSince(ctx.db, [child.id], since)).filter(
    ({ id, origin }) => workedIds.has(id) && origin !== "quiz",
  );
  const pieces = [...problems.map(fromProblem), ...turns.flatMap(({ detail }) => fromQuiz(detail))];
  const keyOf = ({ topic }: Pick<Piece, "topic">): string => worded("en", topic);
  const topics = [...new Map(pieces.map((piece) => [keyOf(piece), piece.topic]))]
    .map(([key, topic]) => ({ topic, ...tallyOf(pieces.filter((piece) => keyOf(piece) === key)) }))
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

/** For a parent, of the last so many days. */
export function describeProgress({ name }: Child, progress: Progress, days: number, language: Language): string {
  const { problems, solved, unaided, minutes, messages, topics, stuckOn } = progress;
  if (messages === 0) return say(language, "progress-none", { name, days });
  const time = phrase("progress-time", { name, days, minutes: phrase("progress-minutes", { minutes }) });
  if (problems === 0) return say(language, "progress-no-problems", { time });
  const byTopic = topics.slice(0, MOST_TOPICS).map((each) => {
    const topic = phrase("progress-topic", { ...each, topic: tidyTitle(worded(language, each.topic)) });
    return `• ${worded(language, each.hard > 0 ? phrase("progress-topic-hard", { topic, hard: each.hard }) : topic)}`;
  });
  const stuck = stuckOn.slice(0, MOST_STUCK).map(({ statement }) => oneLine(statement, LONGEST_STATEMENT));
  return [
    say(language, "progress-solved", { time, solved, problems, unaided }),
    ...byTopic,
    ...(stuck.length > 0 ? [say(language, "progress-stuck", { problems: stuck.join("; ") })] : []),
  ].join("\n");
}
