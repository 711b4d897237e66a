import { readFileSync } from "node:fs";
import { z } from "zod";
import { HOUR } from "../domain/clock.ts";
import type { AudioPart, Skill } from "../gateway/skill.ts";
import { fixedPrompt } from "../safety/redaction.ts";

export const transcribe: Skill<"transcribe", AudioPart, string> = {
  name: "transcribe",
  version: 1,
  description: "Turns a voice note into text, once a parent has switched voice on",
  modelClass: "transcription",
  envelope: {
    tools: [],
    maxInputTokens: 22_000,
    maxOutputTokens: 1000,
    costCapUsd: 0.75,
    deadlineMs: 45_000,
    rollback: "nothing_to_undo",
  },
  budget: { dailyUsd: 1, monthlyUsd: 5 },
  cacheMs: HOUR,
  instructions: fixedPrompt`A child asks about their homework.`,
  prompt: (note) => [note],
  output: z.string(),
  fixture: {
    get input() {
      return {
        audio: readFileSync(new URL("../../evals/fixtures/question.ogg", import.meta.url)),
        mediaType: "audio/ogg",
      };
    },
    reply: "What is 7 times 8?",
    accepts: (text) => /7|seven/i.test(text) && /8|eight/i.test(text),
  },
};
