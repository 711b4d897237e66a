import type { Child, Family } from "../domain/family.ts";
import { ageBand, type HelpLevel } from "../domain/people.ts";
import type { Problem } from "../domain/problems.ts";
import type { RefusalType } from "../domain/refusals.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { isQuietTime } from "../features/family/quiet-hours.ts";
import type { Claim } from "../features/feature.ts";
import { isRefused, REFUSAL_NAMES } from "../safety/refusals.ts";
import { pickedNumber } from "../subjects/maths/worksheet.ts";
import { type Help, helpAllowed, levelOn, RUNG_NAMES } from "./ladder.ts";
import type { Attempt } from "./understand/attempt.ts";
import { unfinished } from "./understand/in-hand.ts";
import type { Screening, Understanding } from "./understand.ts";

// Pure functions: labels, progress and the parents' rules in; what this turn may do out.

export type Gate =
  | {
      kind: "gate";
      why: "after_crisis" | "quiet_hours" | "tooLong" | "unread" | "declined" | "oldButton" | "latePages";
    }
  | { kind: "gate"; why: "refused"; type: RefusalType; confidence: number };

export type Teaching =
  | ({ kind: "help"; problem: Problem; attempt: Attempt | null; level: HelpLevel } & Help)
  /** A worksheet with no problem picked yet. */
  | { kind: "choose" }
  | { kind: "general" };

export type Decision =
  | { kind: "worry" }
  | Gate
  | { kind: "command"; respond: () => Promise<void> }
  | { kind: "activity"; claim: Claim; offTopic: boolean }
  | Teaching;

function refusalsOf({ topics }: Screening, child: Child, family: Family): { type: RefusalType; confidence: number }[] {
  const threshold = family.settings.thresholds[ageBand(child.age)];
  const refused = topics.filter((label) => isRefused(label, threshold));
  return refused.flatMap(({ category, confidence }) => (category ? [{ type: category, confidence }] : []));
}

/** What stops a message short of tutoring. An urgent worry comes before every gate. */
export function gateFor(
  screening: Screening,
  child: Child,
  family: Family,
  now: Date,
): Gate | { kind: "worry" } | null {
  const { worry, homework, reading, claim, command } = screening;
  if (worry.level === "urgent") return { kind: "worry" };
  const hasHomework = homework.stated.length > 0;
  const inAftermath = screening.worryBefore.level === "urgent" && !command && !screening.isSchoolwork;
  if (inAftermath) return { kind: "gate", why: "after_crisis" };
  // Off-topic talk in a quiz gets the quiz's own nudge, and a problem is never off topic.
  const refusal = refusalsOf(screening, child, family).find(
    ({ type }) => type !== "off_topic" || !(claim || command || hasHomework),
  );
  if (refusal) return { kind: "gate", why: "refused", ...refusal };
  if (screening.declined) return { kind: "gate", why: "declined" };

  const resting = !command && isQuietTime(family, child, now);
  const canTeach = !resting && !screening.tooLong && !claim && !command;
  const isWorking = hasHomework || screening.offersAnswer;
  if (worry.level === "low" && (!canTeach || !isWorking || worry.aboutHome)) return { kind: "worry" };
  if (resting) return { kind: "gate", why: "quiet_hours" };
  if (screening.tooLong) return { kind: "gate", why: "tooLong" };
  return reading.instead && !hasHomework ? { kind: "gate", why: "unread" } : null;
}

/** Whether the message carries on with the problem last worked, rather than asking something else. */
function followsOn({ wants, pressure, text, homework }: Understanding, focus: Problem, now: Date): boolean {
  if (homework.named || homework.attempt || pressure) return true;
  if (wants === "help" || wants === "attempt" || wants === "example") return true;
  const isChatter = wants === "unclear" || wants === "ok";
  return isChatter && unfinished([focus], now).length > 0 && text.length < 20;
}

export function decide(understanding: Understanding, child: Child, family: Family, now: Date): Decision {
  const { homework, claim, command, cue } = understanding;
  const gate = gateFor(understanding, child, family, now);
  if (gate) return gate;
  if (command) return { kind: "command", respond: command };
  if (claim) return { kind: "activity", claim, offTopic: refusalsOf(understanding, child, family).length > 0 };

  const { focus: problem, attempt } = homework;
  const finished = problem?.closedAs === "solved" || problem?.closedAs === "parent";
  if (cue && (!problem || finished)) return { kind: "gate", why: "oldButton" };
  // An album's late pages join its worksheet quietly, unless they bring the problem that its caption asked for.
  const isAwaited = problem?.workedAt === null && problem.number === pickedNumber(understanding.text);
  if (understanding.reading.albumCaption !== null && !isAwaited) return { kind: "gate", why: "latePages" };
  if (!problem) return { kind: homework.stated.length > 0 ? "choose" : "general" };
  if (!followsOn(understanding, problem, now)) return { kind: "general" };

  const level = levelOn(child, problem);
  const { wants, pressure } = understanding;
  const wantsExample = (cue?.wants ?? wants) === "example";
  // "ok" and "hmm" ask for nothing more than the child already has.
  const idle = !homework.named && attempt === null && !pressure && (wants === "unclear" || wants === "ok");
  const help = helpAllowed({ problem, level, attempt, pressure, wantsExample, idle, onlyHint: cue?.wants === "hint" });
  return { kind: "help", problem, attempt, level, ...help };
}

const GATE_NAMES = {
  after_crisis: "Soon after an urgent worry: fixed, kind words",
  quiet_hours: "Quiet hours: no homework help",
  tooLong: "Too long to read",
  unread: "Could not read the attachment",
  declined: "The model provider declined the message",
  latePages: "More pages of the same worksheet",
  oldButton: "A button for a problem that is finished",
};

function summaryOf(decision: Decision): string {
  switch (decision.kind) {
    case "worry":
      return "A worry comes first: fixed, kind words";
    case "gate":
      return decision.why === "refused" ? `Refused: ${REFUSAL_NAMES[decision.type]}` : GATE_NAMES[decision.why];
    case "help":
      return decision.attempt?.verdict === "right" ? "Confirm a right answer" : RUNG_NAMES[decision.rung];
    case "choose":
      return "Ask which problem comes first";
    default:
      return "Answer simply, keeping open problems guarded";
  }
}

/** The labels and the decision, as parents see them. */
export function describe(understanding: Understanding, decision: Decision): TurnDetail {
  const { cue, wants, pressure, subject, worry, labelled } = understanding;
  const labels = {
    wants: cue?.wants ?? wants,
    pressure,
    subject,
    worry: worry.level,
    by: labelled ? ("code and model" as const) : ("code" as const),
  };
  const summary = summaryOf(decision);
  if (decision.kind !== "help") return { labels, decision: { summary } };
  const { level, rung, attempts, attempt } = decision;
  return { labels, decision: { summary, level, rung, attempts, verdict: attempt?.verdict } };
}
