import { z } from "zod";
import { MINUTE, SECOND } from "../domain/clock.ts";
import type { Gateway } from "../gateway/gateway.ts";
import type { Caller, Skill } from "../gateway/skill.ts";
import { clipToTokens, estimateTokens } from "../gateway/tokens.ts";
import { fixedPrompt } from "../safety/redaction.ts";

/** What the child has in view, such as a worksheet, a quiz or the calendar. */
export interface InView {
  activity: string;
  text: string;
}

const VERBATIM_TOKENS = 300;
const MOST_READ_TOKENS = 6000;

export const summarise: Skill<"summarise", InView & { conversationId: string }, string> = {
  name: "summarise",
  version: 1,
  description: "Shortens the worksheet, quiz or calendar in view for the tutor.",
  modelClass: "small",
  envelope: {
    tools: [],
    maxInputTokens: 10_000,
    maxOutputTokens: 400,
    costCapUsd: 0.02,
    deadlineMs: 15 * SECOND,
    rollback: "nothing_to_undo",
  },
  budget: { dailyUsd: 0.25, monthlyUsd: 2 },
  cacheMs: 5 * MINUTE,
  instructions: fixedPrompt`You shorten what a child has in front of them, for the tutor who is helping them.
In at most 120 words of plain prose, say what it is, what it covers, how it is numbered, and any instructions or dates.
Never solve or answer anything in it, and add nothing that is not there.`,
  prompt: ({ activity, text }) => [{ label: activity, material: text }],
  cacheScope: ({ conversationId }) => conversationId,
  output: z.string().min(1),
  fixture: {
    input: {
      conversationId: "chat",
      activity: "worksheet",
      text: "Times tables, due on Friday. Show your working.\n1. 23 x 7\n2. 14 x 6\n3. 31 x 9",
    },
    reply: "A times tables worksheet of three two-digit multiplications, due on Friday, with working to be shown.",
    accepts: (summary) => /friday/i.test(summary) && !/161|84|279/.test(summary),
  },
};

/** Context short enough for a prompt, in real names. It is material, so fence it. Pass the problem being worked apart. */
export async function summariseContext(
  models: Pick<Gateway<typeof summarise>, "call">,
  caller: Caller,
  { activity, text }: InView,
): Promise<string> {
  if (estimateTokens(text) <= VERBATIM_TOKENS) return text;
  const input = { conversationId: caller.conversationId, activity, text: clipToTokens(text, MOST_READ_TOKENS) };
  const answer = await models.call(summarise, input, caller);
  const shorter = answer.outcome === "answered" ? caller.redactor.restore(answer.output) : text;
  return clipToTokens(shorter, VERBATIM_TOKENS);
}
