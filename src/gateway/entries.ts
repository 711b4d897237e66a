import { newId } from "../domain/ids.ts";
import { storableText } from "../domain/messages.ts";
import type { RefusalType } from "../domain/refusals.ts";
import { expiryFor } from "../domain/retention.ts";
import type { Entry } from "../store/ledger.ts";
import type { Caller } from "./skill.ts";

export interface TurnRecord {
  skill: string;
  reasoningSummary: string | null;
  refusalType: RefusalType | null;
  latencyMs: number;
  /** False when the built-in tutor or a fixed reply answered. */
  usedModel: boolean;
}

type Essentials = Pick<Entry, "skill" | "provider" | "model" | "outcome" | "idempotencyKey">;

/** A ledger row that cost nothing, unless `fields` says otherwise. */
export function newEntry(caller: Caller, now: Date, fields: Essentials & Partial<Entry>): Entry {
  return {
    id: newId(),
    familyId: caller.family.id,
    personId: caller.person.id,
    conversationId: caller.conversationId,
    messageId: caller.messageId,
    tokensIn: 0,
    tokensOut: 0,
    cacheReadTokens: 0,
    costMicros: 0,
    latencyMs: 0,
    zdrConfirmed: false,
    createdAt: now,
    expiresAt: expiryFor(caller.person.role, now),
    ...fields,
  };
}

const LONGEST_LATENCY_MS = 2 ** 31 - 1;

export function turnEntry(caller: Caller, turn: TurnRecord, now: Date): Entry {
  const { redactor, messageId } = caller;
  const summary = turn.reasoningSummary && redactor.redact(redactor.restore(turn.reasoningSummary)).text;
  return newEntry(caller, now, {
    id: messageId,
    skill: turn.skill,
    provider: "built-in",
    model: "built-in",
    outcome: turn.usedModel ? "model_turn" : "code_turn",
    idempotencyKey: messageId,
    reasoningSummary: summary ? storableText(summary) : null,
    refusalType: turn.refusalType,
    latencyMs: Math.min(Math.max(0, Math.round(turn.latencyMs)), LONGEST_LATENCY_MS),
  });
}
