import { createHash } from "node:crypto";
import { z } from "zod";
import { joinRedacted, type Redactor, TOKEN_GUIDE } from "../safety/redaction.ts";
import type { Prompt, SentPart } from "./providers/provider.ts";
import { toJsonSchema } from "./schema.ts";
import type { AnySkill, Caller, PromptPart } from "./skill.ts";
import { audioSize, IMAGE_SIZE, type Size, textSize, totalSize, WRAPPING_SIZE } from "./tokens.ts";

/** What is the same on every call of a skill. It goes first, so that a provider can cache it. */
export interface Preamble extends Omit<Prompt, "parts"> {
  size: Size;
  hash: string;
}

export interface Prepared extends Prompt {
  size: Size;
  /** Of everything that decides the answer but the model. It differs between families. */
  hash: string;
}

export function preambleOf(skill: AnySkill): Preamble {
  const system = joinRedacted([skill.instructions, TOKEN_GUIDE]);
  const tools = skill.envelope.tools.map(({ name, description, input }) => ({
    name,
    description,
    schema: toJsonSchema(input),
  }));
  const schema = skill.output instanceof z.ZodString ? null : toJsonSchema(skill.output);
  const text = system.text + JSON.stringify([tools, schema]);
  const hash = createHash("sha256").update(`${skill.name} ${skill.version} ${text}`).digest("hex");
  return { system, tools, schema, hash, size: totalSize([textSize(text), WRAPPING_SIZE]) };
}

function redactPart(part: PromptPart, redactor: Redactor): SentPart {
  if ("directions" in part) return { words: redactor.redact(part.directions) };
  if ("material" in part) return { words: redactor.fence(part.label, part.material) };
  return part;
}

function contentOf(part: SentPart): string | Uint8Array {
  if ("words" in part) return part.words.text;
  return "image" in part ? part.image : part.audio;
}

function sizeOf(part: SentPart): Size {
  if ("words" in part) return textSize(part.words.text);
  return "image" in part ? IMAGE_SIZE : audioSize(part.audio);
}

export function prepare(preamble: Preamble, written: PromptPart[], { family, redactor }: Caller): Prepared {
  // Providers refuse a blank block.
  const parts = written
    .filter((part) => !("directions" in part) || part.directions.trim())
    .map((part) => redactPart(part, redactor));
  const hash = createHash("sha256").update(`${family.id} ${preamble.hash}`);
  for (const content of parts.map(contentOf)) hash.update(` ${content.length} `).update(content);
  return { ...preamble, parts, hash: hash.digest("hex"), size: totalSize([preamble.size, ...parts.map(sizeOf)]) };
}

/** False for a prompt that is too long, or that holds a photo or a voice which no parent has agreed to send. */
export function fitsEnvelope(skill: AnySkill, { parts, size }: Prepared, { family }: Caller): boolean {
  const isAllowed = (part: SentPart): boolean => {
    if ("audio" in part) return family.settings.voice && skill.modelClass === "transcription";
    return "words" in part || family.settings.photos;
  };
  return parts.length > 0 && parts.every(isAllowed) && size.likely <= skill.envelope.maxInputTokens;
}
