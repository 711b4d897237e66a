import { z } from "zod";
import { storableText } from "../domain/messages.ts";
import { withoutReasoning } from "../safety/output.ts";
import type { Answer, AnySkill, Salvage } from "./skill.ts";
import { callsIn, vitalCalls } from "./tools.ts";

const Fields = z.record(z.string(), z.unknown());
const CODE_FENCE = /^```(?:json)?|```$/g;

/** Undefined unless it is JSON. Its strings come back fit to store. */
function readJson(text: string): unknown {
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

function unfenced(text: string): string {
  return text.replace(CODE_FENCE, "").trim();
}

/** Null unless the reply is whole and valid. */
export function readAnswer(skill: AnySkill, written: string): Answer<unknown> | null {
  const text = withoutReasoning(written);
  if (!text) return null;
  const isJson = !(skill.output instanceof z.ZodString);
  if (isJson && skill.fromProse && !text.includes('{"') && !unfenced(text).startsWith("{")) {
    return { outcome: "answered", output: skill.fromProse(text), toolCalls: [] };
  }
  const value = isJson ? readJson(unfenced(text)) : text;
  const parsed = skill.output.safeParse(value);
  if (!parsed.success) return null;
  return { outcome: "answered", output: parsed.data, ...callsIn(skill.envelope.tools, Fields.catch({}).parse(value)) };
}

/** The fields of a JSON object that were finished before the text broke off. */
function wholeFields(text: string): Record<string, unknown> | undefined {
  const start = text.indexOf("{");
  // A field ends at a comma or a closing bracket, so the object is closed after each in turn, the last first.
  const ends = [...text.matchAll(/[,}]|(?<=[}\]"])/g)].map(({ index }) => index);
  for (const end of ends.toReversed()) {
    const { data } = Fields.safeParse(readJson(`${text.slice(start, end)}}`));
    if (data) return data;
  }
  return undefined;
}

/** What can be read of a reply that is of no use as a whole. */
export function salvage(skill: AnySkill, written: string): Salvage {
  const partial = wholeFields(withoutReasoning(written));
  return partial ? { partial, toolCalls: vitalCalls(skill.envelope.tools, partial) } : {};
}
