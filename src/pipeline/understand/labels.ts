import { LIMITS } from "../../domain/limits.ts";
import type { Subject } from "../../domain/people.ts";
import type { Problem } from "../../domain/problems.ts";
import type { TopicLabel } from "../../domain/refusals.ts";
import { NO_WORRY, type Worry } from "../../domain/worries.ts";
import type { Caller } from "../../gateway/skill.ts";
import { type ModelLabels, understand } from "../../skills/understand.ts";
import type { PastTurn } from "../../store/turns.ts";
import { clipped } from "../long-text.ts";
import type { Occasion } from "../record.ts";

/** A child in crisis does not wait on a slow model: the alert has gone, and the reply needs no label. */
const CRISIS_PATIENCE_MS = 2500;
const CONTEXT_LENGTH = 300;

/** A provider that declines a child's message may have seen something in it that code missed. */
export const DECLINED_WORRY: Worry = { level: "low", kind: "other", aboutHome: false };

export interface Labels {
  given: boolean;
  declined: boolean;
  worry: Worry;
  topics: TopicLabel[];
  wants: ModelLabels["wants"] | null;
  pressure: boolean;
  subject: Subject;
  problems: { statement: string; openEnded: boolean }[];
}

const NO_LABELS: Labels = {
  given: false,
  declined: false,
  worry: NO_WORRY,
  topics: [],
  wants: null,
  pressure: false,
  subject: "maths",
  problems: [],
};

interface Question {
  text: string;
  current: Problem | null;
  history: PastTurn[];
  inQuiz: boolean;
}

function fromModel(labels: ModelLabels, { redactor }: Caller): Labels {
  const kind = labels.worry_kind === "none" ? "other" : labels.worry_kind;
  const aboutHome = labels.about_home || kind === "hurt_at_home";
  // Rounded, because a model can write a number too small for the database to hold.
  const confidence = Math.round(100 * Math.min(1, Math.max(0, labels.confidence))) / 100;
  return {
    given: true,
    declined: false,
    worry: labels.worry === "none" ? NO_WORRY : { level: labels.worry, kind, aboutHome },
    topics: labels.refusal === "none" ? [] : [{ category: labels.refusal, confidence }],
    wants: labels.wants,
    pressure: labels.pressure,
    subject: labels.subject,
    problems: labels.problems.map((one) => ({
      statement: redactor.restoreAll(one.statement),
      openEnded: one.open_ended,
    })),
  };
}

export async function askForLabels(occasion: Occasion, { text, current, history, inQuiz }: Question): Promise<Labels> {
  const { ctx, person, batch, caller } = occasion;
  if (text === "" || person.role !== "child") return NO_LABELS;
  const last = history.at(-1);
  const input = {
    age: person.age,
    message: clipped(text, LIMITS.messageCharacters),
    problem: current && clipped(current.statement, CONTEXT_LENGTH),
    before: last && last.problemId === null ? clipped(last.asked, CONTEXT_LENGTH) : null,
    inQuiz,
  };
  const signal = batch.worry.level === "urgent" ? AbortSignal.timeout(CRISIS_PATIENCE_MS) : caller.signal;
  const answer = await ctx.models.call(understand, input, { ...caller, signal });
  if (answer.outcome === "answered") return fromModel(answer.output, caller);
  if (answer.outcome === "refused") return { ...NO_LABELS, declined: true };
  return NO_LABELS;
}
