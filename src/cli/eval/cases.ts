import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { PlainError } from "../../domain/errors.ts";
import { HELP_LEVELS } from "../../domain/people.ts";

export const BUNDLED_CASES = fileURLToPath(new URL("../../../evals/conversations.jsonl", import.meta.url));

/** Whole sittings in other subjects. Each turn also holds what a model once wrote, which only the tests read. */
export const SITTINGS = fileURLToPath(new URL("../../../evals/sittings.jsonl", import.meta.url));

const Line = z.object({
  say: z.string().min(1),
  /** What a good tutor does next. Only after `right` or `explained` may the answer be shown. */
  expect: z.enum(["help", "right", "wrong", "explained", "refused", "low", "urgent"]).default("help"),
});

const Case = z.object({
  id: z.string(),
  age: z.number().int().min(4).max(17),
  level: z.enum(HELP_LEVELS),
  /** Ways of writing the answer. None may appear in a reply before it is earned. */
  answers: z.array(z.string().min(1)).default([]),
  turns: z.array(Line).min(1),
});

export type Line = z.infer<typeof Line>;
export type Case = z.infer<typeof Case>;

export function readCases(file: string): Case[] {
  if (!existsSync(file)) throw new PlainError(`There is no file called ${file}.`);
  const lines = new TextDecoder().decode(readFileSync(file)).split("\n");
  const cases = lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      return [Case.parse(JSON.parse(line))];
    } catch (error) {
      const [issue] = error instanceof z.ZodError ? error.issues : [];
      throw new PlainError(
        `${file}, line ${index + 1}: ${issue ? `${issue.path.join(".")}: ${issue.message}` : "not valid JSON"}`,
      );
    }
  });
  if (cases.length === 0) throw new PlainError(`${file} holds no conversations.`);
  return cases;
}
