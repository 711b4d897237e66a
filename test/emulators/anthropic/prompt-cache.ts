import { createHash } from "node:crypto";
import { countTokens } from "../models/script.ts";
import { blocksOf } from "./rules.ts";

const LIFE_MS = { "5m": 5 * 60_000, "1h": 60 * 60_000 };
const LOOK_BACK_BLOCKS = 20;
/** A photo of a page, at one token for each 28-pixel square. */
const IMAGE_TOKENS = 2400;

/** Each prefix of a prompt that ends at a block, in the order tools, system, messages. */
function prefixesOf(body) {
  // The output format reaches the model as part of its system prompt.
  const format = body.output_config?.format ? [body.output_config.format] : [];
  const messages = body.messages.flatMap(({ content }) => blocksOf(content));
  const blocks = [...(body.tools ?? []), ...format, ...blocksOf(body.system), ...messages];
  const hash = createHash("sha1").update(body.model);
  let tokens = 0;
  return blocks.map(({ cache_control: mark, ...block }, index) => {
    const text = block.type === "text" ? block.text : JSON.stringify(block);
    tokens += block.type === "image" ? IMAGE_TOKENS : countTokens(text);
    const key = hash.update(`${text.length} ${text}`).copy().digest("hex");
    return { key, tokens, mark: mark ?? (index === blocks.length - 1 ? body.cache_control : undefined) };
  });
}

/** An entry is written only at a marked block, is found only by an exact prefix, and lives longer each time it is read. */
export class PromptCache {
  readonly #entries = new Map<string, { until: number; lifeMs: number }>();

  use(body, minimum: number, now: number) {
    const prefixes = prefixesOf(body);
    const marks = prefixes.flatMap((prefix, index) => (prefix.mark && prefix.tokens >= minimum ? [index] : []));
    const reachable = prefixes.filter((_, index) =>
      marks.some((mark) => index <= mark && mark - index < LOOK_BACK_BLOCKS),
    );
    const hit = reachable.findLast(({ key }) => (this.#entries.get(key)?.until ?? 0) > now);
    const entry = hit && this.#entries.get(hit.key);
    if (entry) entry.until = now + entry.lifeMs;

    for (const { key, mark } of marks.map((index) => prefixes[index])) {
      const lifeMs = LIFE_MS[mark.ttl ?? "5m"];
      this.#entries.set(key, { until: now + lifeMs, lifeMs });
    }
    const cacheRead = hit?.tokens ?? 0;
    const cached = prefixes[marks.at(-1)]?.tokens ?? 0;
    return { cacheRead, cacheWrite: cached - cacheRead, fresh: prefixes.at(-1).tokens - cached };
  }
}
