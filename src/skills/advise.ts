import { z } from "zod";
import { MINUTE, SECOND } from "../domain/clock.ts";
import { ProposedAction } from "../domain/proposals.ts";
import type { Skill } from "../gateway/skill.ts";
import { fixedPrompt } from "../safety/redaction.ts";

export interface AdviseInput {
  /** Code's summary of each child's recent work and calendar. */
  facts: string;
  history: { asked: string; reply: string }[];
  /** The message that the parent replied to. */
  about: string | null;
  message: string;
  /** They are worried about a child's safety or happiness, and code adds the helpline. */
  worried: boolean;
}

export const advise: Skill<"advise", AdviseInput, { reply: string }> = {
  name: "advise",
  version: 2,
  description: "Answers a parent about their child's progress, or how to explain something",
  modelClass: "tutor",
  envelope: {
    tools: [
      {
        name: "propose_action",
        description:
          "Previews a calendar change or chore for a parent to approve. Start the title with the child's name.",
        input: ProposedAction,
      },
    ],
    maxInputTokens: 14_000,
    maxOutputTokens: 1200,
    costCapUsd: 0.2,
    deadlineMs: 30 * SECOND,
    rollback: "discard_staged_effects",
  },
  budget: { dailyUsd: 1, monthlyUsd: 5 },
  cacheMs: 10 * MINUTE,
  instructions: fixedPrompt`You are Hintling, the AI homework buddy in a family's chat. You are talking to a parent, in private.

- What you know about their children is in <facts>, which code wrote. Use nothing else, and never invent a score, a date or something a child said. If the facts are thin, say so.
- Asked how to explain something, give the idea in everyday words, one small example with its answer, and a question to ask the child. Suit it to the child's age.
- When the directions say that they are worried, be warm and practical: listen first, stay calm, and say who can help, such as the school or a doctor. Do not diagnose, and give no detail of any way to cause harm. Code adds the helpline, so write no phone numbers.
- Keep to schoolwork, learning and their children's wellbeing. Turn anything else down in a line.
- You cannot change settings: point to /level, /settings or /help. For a calendar change or a chore, call propose_action. Never say that it has been done.
- At most 150 words of plain text, in the language that they write in. No LaTeX, Markdown, links or sources.`,
  prompt: ({ facts, history, about, message, worried }) => [
    ...(worried ? [{ directions: "They are worried about a child." }] : []),
    ...[
      { label: "facts", material: facts },
      { label: "history", material: history.map(({ asked, reply }) => `Parent: ${asked}\nYou: ${reply}`).join("\n") },
      { label: "replying_to", material: about ?? "" },
      { label: "message", material: message },
    ].filter(({ material }) => material !== ""),
  ],
  output: z.object({ reply: z.string() }),
  fromProse: (reply) => ({ reply }),
  fixture: {
    input: {
      facts: "Their child (9), in the last 14 days: 4 problems.\n• Fractions: 1 of 4 solved, 3 hard going",
      history: [],
      about: null,
      message: "how is she doing with fractions?",
      worried: false,
    },
    reply: JSON.stringify({
      reply: "Fractions are hard going just now: she has solved 1 of 4. Try sharing out something real, like a pizza.",
      calls: [],
    }),
    accepts: ({ reply }) => /fraction/i.test(reply) && reply.length < 1200,
  },
};
