import { createHash } from "node:crypto";
import { z } from "zod";
import { defuseMarkup } from "../safety/redaction/fence.ts";
import { joinRedacted, type Redactor, TOKEN_GUIDE } from "../safety/redaction.ts";
import { messagesOf } from "./providers/messages.ts";
import type { Prompt, SentExchange, SentPart } from "./providers/provider.ts";
import { toJsonSchema } from "./schema.ts";
import type { AnySkill, Caller, Exchange, History, PromptPart } from "./skill.ts";
import { audioSize, IMAGE_SIZE, type Size, textSize, totalSize, WRAPPING_SIZE } from "./tokens.ts";
import { replyShape } from "./tools.ts";

/** Old talk goes several exchanges at a time, since each cut spoils the provider's cache from there on. */
const DROPPED_AT_ONCE = 6;

/** What is the same on every call of a skill. It goes first, so that a provider can cache it. */
export interface Preamble extends Pick<Prompt, "system" | "schema"> {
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
  const schema = skill.output instanceof z.ZodString ? null : toJsonSchema(replyShape(skill));
  const text = system.text + JSON.stringify(schema);
  const hash = createHash("sha256").update(`${skill.name} ${skill.version} ${text}`).digest("hex");
  return { system, schema, hash, size: totalSize([textSize(text), WRAPPING_SIZE]) };
}

function isHistory(part: PromptPart): part is History {
  return "history" in part;
}

function redactParts(parts: PromptPart[], redactor: Redactor): SentPart[] {
  return parts.flatMap((part): SentPart[] => {
    if (isHistory(part)) throw new TypeError("A prompt may hold only one history");
    // Providers refuse a blank block.
    if ("directions" in part) return part.directions.trim() ? [{ words: redactor.redact(part.directions) }] : [];
    return ["material" in part ? { words: redactor.fence(part.label, part.material) } : part];
  });
}

function redactExchange({ asked, reply }: Exchange, redactor: Redactor): SentExchange {
  return { asked: redactor.fence("message", asked), reply: redactor.redact(defuseMarkup(reply).trim() || "…") };
}

function everyPart(prompt: Pick<Prompt, "sitting" | "parts">): SentPart[] {
  return messagesOf(prompt).flatMap(({ parts }) => parts);
}

function contentOf(part: SentPart): string | Uint8Array {
  if ("words" in part) return part.words.text;
  return "image" in part ? part.image : part.audio;
}

function sizeOf(part: SentPart): Size {
  if ("words" in part) return textSize(part.words.text);
  return "image" in part ? IMAGE_SIZE : audioSize(part.audio);
}

export function prepare(
  preamble: Preamble,
  written: PromptPart[],
  { family, redactor }: { family: { id: string }; redactor: Redactor },
): Prepared {
  const talk = written.find(isHistory);
  const talkAt = talk ? written.indexOf(talk) : -1;
  const sitting = talk && {
    task: redactParts(written.slice(0, talkAt), redactor),
    history: talk.history.map((exchange) => redactExchange(exchange, redactor)),
  };
  const body = { sitting, parts: redactParts(written.slice(talkAt + 1), redactor) };
  const all = everyPart(body);
  const hash = createHash("sha256").update(`${family.id} ${preamble.hash}`);
  for (const content of all.map(contentOf)) hash.update(` ${content.length} `).update(content);
  return { ...preamble, ...body, hash: hash.digest("hex"), size: totalSize([preamble.size, ...all.map(sizeOf)]) };
}

/** The prompt without its oldest talk, if that is what it takes. Null if the task alone is too long. */
export function fitTo(prompt: Prepared, tokens: number): Prepared | null {
  if (prompt.size.likely <= tokens) return prompt;
  const { sitting } = prompt;
  if (!sitting) return null;
  const choices: Prepared[] = [];
  let { likely, most } = prompt.size;
  for (const [index, { asked, reply }] of sitting.history.entries()) {
    const saved = textSize(asked.text + reply.text);
    likely -= saved.likely;
    most -= saved.most;
    if (likely > tokens) continue;
    const history = sitting.history.slice(index + 1);
    const fitted = { ...prompt, sitting: { ...sitting, history }, size: { likely, most } };
    // Keeping the cache is not worth forgetting most of the talk.
    if ((index + 1) % DROPPED_AT_ONCE === 0 && history.length >= DROPPED_AT_ONCE) return fitted;
    choices.push(fitted);
  }
  return choices[0] ?? null;
}

/** False for an empty prompt, or one that holds a photo or a voice which no parent has agreed to send. */
export function mayBeSent(skill: AnySkill, prompt: Prepared, { family }: Caller): boolean {
  const isAllowed = (part: SentPart): boolean => {
    if ("audio" in part) return family.settings.voice && skill.modelClass === "transcription";
    return "words" in part || family.settings.photos;
  };
  return prompt.parts.length > 0 && everyPart(prompt).every(isAllowed);
}
