import { remembering } from "../../../../domain/remembering.ts";
import { say } from "../../../../domain/words.ts";
import { sumFor } from "./answer.ts";
import { isAsk, isVerb } from "./clauses.ts";
import { isOneOf, LINKS, LOSSES } from "./lexicon.ts";
import { riddleIn } from "./riddles.ts";
import { storyOf } from "./story.ts";
import { readTold, type Telling, tellingsOf } from "./telling.ts";
import { isOperation, type Operation, worthOf } from "./terms.ts";
import { type Word, wordsOf } from "./words.ts";

/** The sum that answers a story. Null unless the reading is sure. */
export const sumIn = remembering(8, (text) => readTold(text, sumOf, (sum) => String(worthOf(sum))));

function sumOf({ pieces, words, lexicon }: Telling): Operation | null {
  const steps = wordsOf(pieces, lexicon, true);
  const isRiddle = steps.some(({ role }) => role === "think");
  const story = isRiddle || !words.some(isAsk) ? null : storyOf(words, lexicon);
  const sum = isRiddle ? riddleIn(steps) : story && sumFor(story);
  return sum && isOperation(sum) && worthOf(sum) ? sum : null;
}

/** A story that asks nothing, with the one question that it can be leading up to. */
export function withQuestion(text: string): string | null {
  const telling = tellingsOf(text).at(-1);
  const kind = telling && !telling.words.some(isAsk) && questionAfter(telling.words);
  if (!kind) return null;
  const whole = `${text.replace(/[\s.?!]+$/, "")}. ${say(telling.lexicon.language, `story-implied-${kind}`)}`;
  return sumIn(whole) ? whole : null;
}

function questionAfter(words: Word[]): "each" | "left" | "now" | "total" | null {
  const has = (...roles: Word["role"][]): boolean => words.some(({ role }) => roles.includes(role));
  if (has("now", "left", "total", "than", "not", "change")) return null;
  if (has("shares") && has("among")) return "each";
  const [first, ...later] = words.filter(isVerb).map(({ role }) => role);
  const changes = later.filter((role) => !isOneOf(["is", "has"], role));
  if (first && changes.length > 0 && !has("each")) {
    if (changes.every((role) => isOneOf(LOSSES, role))) return "left";
    return has("more") ? "now" : null;
  }
  const isGrouped = words.some(
    ({ role }, at) => isOneOf(LINKS, role) && words[at + 1]?.value && words[at - 1]?.isPlural,
  );
  return has("each") || (isGrouped && !first) ? "total" : null;
}
