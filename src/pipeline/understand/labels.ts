import type { TopicLabel } from "../../domain/refusals.ts";
import { NO_WORRY, type Worry } from "../../domain/worries.ts";
import type { Caller } from "../../gateway/skill.ts";
import { type ModelLabels, understand, WorryLabels } from "../../skills/understand.ts";
import type { Labels } from "../../tutor/moves.ts";
import { inHand, isInQuiz, isOpen } from "../../tutor/scene.ts";
import { clipped } from "../long-text.ts";
import type { ChildOccasion } from "../record.ts";
import type { Snapshot } from "../snapshot.ts";

/** A child in crisis does not wait on a slow model: the alert has gone, and the reply needs no label. */
const CRISIS_PATIENCE_MS = 2500;
const CONTEXT_LENGTH = 500;

/** A provider that declines a child's message may have seen something in it that code missed. */
export const DECLINED_WORRY: Worry = { level: "low", kind: "other", aboutHome: false };

export interface Labelled {
  declined: boolean;
  worry: Worry;
  topics: TopicLabel[];
  /** Null when no model gave any. */
  labels: Labels | null;
}

const UNLABELLED: Labelled = { declined: false, worry: NO_WORRY, topics: [], labels: null };

/** It is written first, so it can be read even from a reply that was cut off. */
function worryIn(written: unknown): Worry {
  const {
    worry = "none",
    worry_kind = "none",
    about_home = false,
  } = WorryLabels.partial().safeParse(written).data ?? {};
  const kind = worry_kind === "none" ? "other" : worry_kind;
  return worry === "none" ? NO_WORRY : { level: worry, kind, aboutHome: about_home || kind === "hurt_at_home" };
}

function fromModel(written: ModelLabels, { redactor }: Caller): Labelled {
  const { refusal, move, quote, pressure, subject, problems } = written;
  // Rounded, because a model can write a number too small for the database to hold.
  const confidence = Math.round(100 * Math.min(1, Math.max(0, written.confidence))) / 100;
  const stated = problems.map((one) => ({ statement: redactor.restoreAll(one.statement), openEnded: one.open_ended }));
  return {
    declined: false,
    worry: worryIn(written),
    topics: refusal === "none" ? [] : [{ category: refusal, confidence }],
    labels: { move, quote: redactor.restoreAll(quote), pressure, subject, problems: stated },
  };
}

export async function askForLabels(
  occasion: ChildOccasion,
  { scene, history }: Snapshot,
  text: string,
): Promise<Labelled> {
  const { ctx, person, batch, caller } = occasion;
  if (text === "") return UNLABELLED;
  const task = inHand(scene);
  const last = history.at(-1);
  const input = {
    age: person.age,
    message: clipped(text),
    problem: task && isOpen(task) ? clipped(task.statement, CONTEXT_LENGTH) : null,
    before: last ? clipped(last.asked, CONTEXT_LENGTH) : null,
    asked: last ? clipped(last.reply, CONTEXT_LENGTH) : null,
    inQuiz: isInQuiz(scene),
  };
  const signal = batch.worry.level === "urgent" ? AbortSignal.timeout(CRISIS_PATIENCE_MS) : caller.signal;
  const answer = await ctx.models.call(understand, input, { ...caller, signal });
  if (answer.outcome === "answered") return fromModel(answer.output, caller);
  return { ...UNLABELLED, declined: answer.outcome === "refused", worry: worryIn(answer.partial) };
}
