import { z } from "zod";
import { messagesOf } from "./messages.ts";
import { type Failure, NO_USAGE, type Prompt, type Reply } from "./provider.ts";

// Providers share statuses between very different faults, so the rest is told by the words of the error.

const CONTENT_REFUSED = ["content_policy", "content_filter", "content policy", "content filter", "invalid_prompt"];
const SPEND_LIMIT = ["spend_limit", "usage limit", "credit balance", "insufficient_quota"];
/** This one request was wrong, or its reply was. The provider is well. */
const ONE_BAD_CALL = [
  "prompt is too long",
  "context_length_exceeded",
  "exceed_context_size",
  "could not process image",
  "invalid image",
  "image input is not supported",
  "invalid file format",
  "failed to parse",
  "error parsing tool call",
];

const REFUSED_FOR_GOOD = [400, 405, 415, 422];

const LONGEST_REASON = 300;
const WORD = /[\p{L}\p{N}]+/gu;
const TELLS_NOTHING = /^\p{L}{1,3}$/u;
const Explained = z.object({ message: z.string() }).transform(({ message }) => message);
const Explanation = z.union([z.string(), Explained, z.object({ error: Explained }).transform(({ error }) => error)]);

/** What was sent, which an error may quote back. */
export interface Sent {
  signal: AbortSignal;
  apiKey: string | null;
  prompt?: Prompt;
}

export interface SdkErrors {
  APIError: abstract new (...args: never[]) => Error & { status: number | undefined; error: unknown };
}

function troubleWith(status: number, mentions: (phrases: string[]) => boolean): Failure["trouble"] {
  if (status === 402 || mentions(SPEND_LIMIT)) return "spend_limit";
  if (status === 401 || status === 403) return "key";
  if (status === 404) return "model";
  return REFUSED_FOR_GOOD.includes(status) ? "request" : undefined;
}

function failureOf(status: number, body: unknown): Failure {
  const words = JSON.stringify(body ?? "").toLowerCase();
  const mentions = (phrases: string[]): boolean => phrases.some((phrase) => words.includes(phrase));
  const cause = `HTTP ${status}`;
  if (status < 500 && mentions(CONTENT_REFUSED)) return { outcome: "refused" };
  if (status === 413 || mentions(ONE_BAD_CALL)) return { outcome: "invalid", cause };
  return { outcome: "outage", cause, trouble: troubleWith(status, mentions) };
}

function reasonIn(body: unknown, { apiKey, prompt }: Sent): string | undefined {
  const parts = prompt ? messagesOf(prompt).flatMap((message) => message.parts) : [];
  const sent = new Set(parts.flatMap((part) => ("words" in part && part.words.text.toLowerCase().match(WORD)) || []));
  const explanation = Explanation.safeParse(body).data;
  // A quotation may be in JSON, where a line break would join its "n" to the next word.
  return (apiKey ? explanation?.replaceAll(apiKey, "…") : explanation)
    ?.replace(/(?:\\[nrt]|[\s\p{Cc}])+/gu, " ")
    .replace(WORD, (word) => (sent.has(word.toLowerCase()) && !TELLS_NOTHING.test(word) ? "…" : word))
    .slice(0, LONGEST_REASON)
    .toWellFormed();
}

/** What an error thrown by either SDK means. */
export function readError(sdk: SdkErrors, error: unknown, sent: Sent): Reply & Failure {
  if (sent.signal.aborted) return { outcome: "timed_out", cause: "no answer in time", usage: null };
  if (!(error instanceof sdk.APIError)) return { outcome: "outage", cause: "an unreadable answer", usage: null };
  if (error.status === undefined) return { outcome: "outage", cause: "no connection", usage: NO_USAGE };
  const body = error.error ?? error.message;
  return { ...failureOf(error.status, body), reason: reasonIn(body, sent), usage: NO_USAGE };
}
