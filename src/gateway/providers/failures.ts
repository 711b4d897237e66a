import { type AccountTrouble, type Failure, NO_USAGE, type Reply } from "./provider.ts";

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

export interface SdkErrors {
  APIError: abstract new (...args: never[]) => Error & { status: number | undefined; error: unknown };
}

function troubleWith(status: number, mentions: (phrases: string[]) => boolean): AccountTrouble | undefined {
  if (status === 402 || mentions(SPEND_LIMIT)) return "spend_limit";
  if (status === 401 || status === 403) return "key";
  return status === 404 ? "model" : undefined;
}

function failureOf(status: number, body: unknown): Failure {
  const words = JSON.stringify(body ?? "").toLowerCase();
  const mentions = (phrases: string[]): boolean => phrases.some((phrase) => words.includes(phrase));
  const cause = `HTTP ${status}`;
  if (status < 500 && mentions(CONTENT_REFUSED)) return { outcome: "refused" };
  if (status === 413 || mentions(ONE_BAD_CALL)) return { outcome: "invalid", cause };
  return { outcome: "outage", cause, trouble: troubleWith(status, mentions) };
}

/** What an error thrown by either SDK means. */
export function readError(sdk: SdkErrors, error: unknown, signal: AbortSignal): Reply & Failure {
  if (signal.aborted) return { outcome: "timed_out", cause: "no answer in time", usage: null };
  if (!(error instanceof sdk.APIError)) return { outcome: "outage", cause: "an unreadable answer", usage: null };
  if (error.status === undefined) return { outcome: "outage", cause: "no connection", usage: NO_USAGE };
  return { ...failureOf(error.status, error.error ?? error.message), usage: NO_USAGE };
}
