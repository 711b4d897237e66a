import type { z } from "zod";
import type { Family, Person } from "../domain/family.ts";
import type { Redacted } from "../safety/redacted.ts";
import type { Redactor } from "../safety/redaction.ts";

/** A `transcription` skill's prompt is one `audio` part, and its output is `z.string()`. */
export type ModelClass = "small" | "tutor" | "transcription";

export interface Tool {
  name: string;
  description: string;
  input: z.ZodType;
  /** Written before anything else, and handed back even from a reply that is cut off or invalid. */
  vital?: boolean;
}

/** What a call may use, declared before it runs and enforced by the gateway. */
export interface Envelope {
  tools: Tool[];
  maxInputTokens: number;
  maxOutputTokens: number;
  /** Asks the model to think before it writes, in up to this many tokens more. */
  thinkingTokens?: number;
  costCapUsd: number;
  /** For each provider tried. */
  deadlineMs: number;
  /** `nothing_to_undo` is for a skill with no tools. Staged effects are returned only with a whole, valid answer. */
  rollback: "nothing_to_undo" | "discard_staged_effects";
}

/** Directions are code's words to the model. Material is anyone else's, and is fenced. Both are redacted. */
export type PromptPart = { directions: string } | { label: string; material: string } | History | ImagePart | AudioPart;

export interface Exchange {
  asked: string;
  reply: string;
}

/**
 * The talk so far, oldest first, sent as real turns. It ends the part of a prompt that the provider caches, so the task
 * goes before it and whatever changes each turn goes after. Only its oldest exchanges are dropped to make a prompt fit.
 */
export interface History {
  history: Exchange[];
}

/** Cannot be redacted, so it is refused unless the family has switched photos on. */
export interface ImagePart {
  image: Uint8Array;
  mediaType: "image/jpeg" | "image/png" | "image/gif" | "image/webp";
}

/** Cannot be redacted, so it is refused unless the family has switched voice on. */
export interface AudioPart {
  audio: Uint8Array;
  mediaType: string;
}

export interface Skill<Name extends string, Input, Output> {
  name: Name;
  /** Raise it when the meaning of an answer changes: it is part of the cache key. */
  version: number;
  description: string;
  modelClass: ModelClass;
  envelope: Envelope;
  /** For each family. */
  budget: { dailyUsd: number; monthlyUsd: number };
  /** How long the same prompt gets the same answer for nothing. At zero, only a retry of one message does. */
  cacheMs: number;
  /** Keeps cached answers apart by something that is not in the prompt, such as the chat. */
  cacheScope?(input: Input): string;
  /** The same on every call, so that the provider can cache it. */
  instructions: Redacted;
  prompt(input: Input): PromptPart[];
  /** `z.string()` asks for prose. An object asks for JSON with every one of its fields. */
  output: z.ZodType<Output>;
  /** What to make of plain words from a server that ignores the schema. Without it they are invalid. */
  fromProse?(text: string): Output;
  /** An input, a good model's raw reply to it, and what any good answer must satisfy. */
  fixture: {
    input: Input;
    reply: string;
    accepts(output: Output): boolean;
    /** Whether this answer would alert the parents. No fixture gives cause to. */
    worries?(output: Output): boolean;
  };
}

export type AnySkill = Skill<string, unknown, unknown>;

/** Whose call this is: who pays, whose names are hidden, and where it goes in the ledger. */
export interface Caller {
  family: Family;
  person: Person;
  conversationId: string;
  /** The id of the message being answered, which is also that of its turn. */
  messageId: string;
  sessionId: string;
  redactor: Redactor;
  /** Ends the wait. A call that has left is still charged. */
  signal?: AbortSignal;
}

export interface ToolCall {
  name: string;
  /** Not yet validated. */
  input: unknown;
}

export type Why = "no_model" | "outage" | "budget" | "invalid" | "aborted";

/** What could be read of replies that were cut off or invalid. Neither has been validated. */
export interface Salvage {
  /** Of vital tools only. */
  toolCalls?: ToolCall[];
  /** The fields that were written in full. */
  partial?: Record<string, unknown>;
}

/** Everything in it still holds redaction tokens. */
export type Answer<Output> =
  /** `strayTools` names calls that the envelope does not allow. They are left out of `toolCalls`. */
  | { outcome: "answered"; output: Output; toolCalls: ToolCall[]; strayTools?: string[] }
  /** The provider declined the content. That is no outage, and may be a sign of a worry. */
  | ({ outcome: "refused" } & Salvage)
  | ({ outcome: "unavailable"; why: Why } & Salvage);
