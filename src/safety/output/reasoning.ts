import { matchesIn } from "../../domain/matches.ts";
import { anyOf, pattern } from "../redaction/text.ts";

const NAME = anyOf("think, thinking, thought, thoughts, reasoning, reflection, analysis, scratchpad, inner_monologue");
const OPENING = String.raw`<\s{0,3}(?:\w{1,12}:)?${NAME}(?:\s[^<>]{0,80})?>|\[${NAME}\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis`;
const CLOSING = String.raw`<\s{0,3}/\s{0,3}(?:\w{1,12}:)?${NAME}\s{0,3}>|\[/${NAME}\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>`;
const MARKER = pattern("gi")`(?<opening>${OPENING})|${CLOSING}`;

/**
 * Drops a model's private reasoning. A block that never closes runs to the end. One that never opens began at the
 * start, since some chat templates put the opening tag in the prompt.
 */
export function withoutReasoning(text: string): string {
  let kept = "";
  let position = 0;
  let depth = 0;
  for (const marker of matchesIn(text, MARKER)) {
    if (marker.groups?.opening) {
      if (depth === 0) kept += text.slice(position, marker.index);
      depth += 1;
    } else if (depth === 0) kept = "";
    else depth -= 1;
    position = marker.index + marker[0].length;
  }
  return (depth === 0 ? kept + text.slice(position) : kept).trim();
}
