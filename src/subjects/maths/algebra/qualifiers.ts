import { heard } from "../../../domain/words.ts";
import { anyOf } from "../phrases.ts";

const NEARBY = 12;
const ANOTHER_TASK = new RegExp(anyOf(heard("heard-algebra-another-task")));
/** A letter with a number or a sign beside it: 5x, x + 1, x > 0. */
const MORE_ALGEBRA = String.raw`(?:\d+[a-z](?![a-z])|[a-z](?:[²³^]| ?[-+×/<>≤≥]))`;
const ASKS_FOR_MORE = new RegExp(`${anyOf(heard("heard-algebra-asks-for-more"))} ${MORE_ALGEBRA}`);

/**
 * Whether the unread words around some algebra change what is asked. The answer to 3x = 12 is no answer to "if 3x = 12,
 * what is x + 1?", and a child who was marked against it would be told that they were wrong.
 */
export function isQualified(before: string[], after: string[]): boolean {
  const [leading, trailing] = [before.slice(-NEARBY).join(" "), after.slice(0, NEARBY).join(" ")];
  return [leading, trailing].some((words) => ANOTHER_TASK.test(words) || ASKS_FOR_MORE.test(words));
}
