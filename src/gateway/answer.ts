import { z } from "zod";
import { storableText } from "../domain/messages.ts";
import { withoutReasoning } from "../safety/output.ts";
import type { Words } from "./providers/provider.ts";
import type { Answer, AnySkill } from "./skill.ts";

const MOST_TOOL_CALLS = 8;
const CODE_FENCE = /^```(?:json)?|```$/g;

/** Undefined unless it is JSON. Its strings come back fit to store. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text, (key, value) => {
      if (key !== storableText(key)) return undefined;
      // A small model can write 1e999, which is for its skill's schema to judge like any other large number.
      if (typeof value === "number" && !Number.isFinite(value)) return Math.sign(value) * Number.MAX_VALUE;
      return typeof value === "string" ? storableText(value) : value;
    });
  } catch {
    return undefined;
  }
}

/** Null unless the reply is whole and valid, so no tool call of a broken reply is ever seen. */
export function readAnswer(skill: AnySkill, words: Words): Answer<unknown> | null {
  const text = withoutReasoning(words.text);
  const declared = words.toolCalls.filter(({ name }) => skill.envelope.tools.some((tool) => tool.name === name));
  const toolCalls = declared.slice(0, MOST_TOOL_CALLS);
  if (!text && toolCalls.length === 0) return null;

  const isProse = skill.output instanceof z.ZodString;
  const parsed = skill.output.safeParse(isProse ? text : readJson(text.replace(CODE_FENCE, "")));
  if (!parsed.success) return null;
  const strayTools = words.toolCalls.filter((call) => !toolCalls.includes(call)).map(({ name }) => name);
  return { outcome: "answered", output: parsed.data, toolCalls, ...(strayTools.length > 0 && { strayTools }) };
}

export function storableWords({ text, toolCalls }: Words): Words {
  return {
    text: storableText(text),
    toolCalls: toolCalls.map(({ name, input }) => ({
      name: storableText(name),
      input: readJson(JSON.stringify(input ?? null)),
    })),
  };
}
