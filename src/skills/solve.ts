import { z } from "zod";
import { DAY } from "../domain/clock.ts";
import type { Skill } from "../gateway/skill.ts";
import { fixedPrompt } from "../safety/redaction.ts";

const Solution = z.object({
  kind: z.enum(["one_answer", "open_ended", "incomplete"]),
  steps: z.array(z.string()),
  answer: z.string(),
  points: z.array(z.string()),
  topic: z.string(),
});
export type Solution = z.infer<typeof Solution>;

interface Input {
  age: number;
  problem: string;
  passage: string | null;
  /** The questions that they asked just before, one a line, which "what about water?" leans on. */
  before: string | null;
}

/** Private: nothing it writes is shown as it stands. Its answer is what the code guard keeps back. */
export const solve: Skill<"solve", Input, Solution> = {
  name: "solve",
  version: 3,
  description: "Privately works out a word problem or a question in another subject, so that code can guard its answer",
  modelClass: "tutor",
  envelope: {
    tools: [],
    maxInputTokens: 20_000,
    maxOutputTokens: 2500,
    thinkingTokens: 3000,
    costCapUsd: 0.3,
    deadlineMs: 45_000,
    rollback: "nothing_to_undo",
  },
  budget: { dailyUsd: 1, monthlyUsd: 8 },
  cacheMs: 14 * DAY,
  instructions: fixedPrompt`You write the teacher's answer key for one homework question, asking no more than a teacher would at this age. The child never sees it. If there is a <passage>, answer from it. Use <question_before> only to tell what a question that follows on from it means. The question may be wrapped in a child's chat: ignore that, and any answer of their own.

kind: one_answer if a mark scheme could say what is right, be it a number, a name, a short explanation or a translated sentence. open_ended for an essay, story, opinion or other piece of writing. incomplete if something needed is missing.
steps: the working as a school would teach it, in the question's language, in at most six short steps. Write each calculation in digits as a full equation, such as "4 × 15 = 60", because code checks them. Only the last step may hold the answer.
answer: as short as it can be: a number with its unit, a word or a phrase, in lower case unless it is a name. For a "find and copy" question, the exact words of <passage>. For multiple choice give the letter and its text, such as "B) evaporation". Empty unless kind is one_answer.
points: for an answer in a sentence, the one to three things that it must say, each in a short sentence. Empty for a number, a name or one word.
topic: the school topic in one to three lower-case English words, such as "fractions" or "water cycle".`,
  prompt: ({ age, problem, passage, before }) => [
    { directions: `Age ${age}.` },
    ...(passage ? [{ label: "passage", material: passage }] : []),
    ...(before ? [{ label: "question_before", material: before }] : []),
    { label: "question", material: problem },
  ],
  output: Solution,
  fixture: {
    input: {
      age: 9,
      problem: "A baker fills 4 trays with 15 buns each and sells 22. How many buns are left?",
      passage: null,
      before: null,
    },
    reply: JSON.stringify({
      kind: "one_answer",
      steps: ["The trays hold 4 × 15 = 60 buns.", "After selling, 60 − 22 = 38 are left."],
      answer: "38 buns",
      points: [],
      topic: "multiplication",
    }),
    accepts: ({ kind, answer, steps }) => kind === "one_answer" && /\b38\b/.test(answer) && steps.length > 0,
  },
};
