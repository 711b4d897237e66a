import type { Problem } from "../../domain/problems.ts";
import { resultsIn } from "../found.ts";
import { numbersIn, opensWith, says, wordsBesides } from "../hearing.ts";
import { isGuessing, markOf } from "../marking.ts";
import type { TaskMove } from "../moves.ts";
import type { Scene } from "../scene.ts";
import { rightReply } from "./steps.ts";

// "Oh, km/h", "I forgot 6" and "the bottom stays 7" mend the last try, and mean nothing without it.

const MOST_WORDS = 8;
const TERM = /[-+−]? ?(?:\d+(?:\.\d+)?[a-z]?|\b[a-z])(?![a-z])/gi;
const FRACTION = /[-+−]? ?\d+\/\d+/g;
const AMOUNT = /^(?:[a-z] ?= ?)?[-−£$€]?[\d./]*\d/i;
const TURNED: Record<string, string> = { "<": ">", ">": "<", "≤": "≥", "≥": "≤" };
const LEADING = ["heard-realising", "heard-own-slip", "heard-correction", "heard-meant-instead", "heard-mending"];

export function hasAnswerToMend({ talk }: Scene): boolean {
  return ["wrong", "part", "wrong_form"].includes(talk.mark ?? "");
}

/** What they typed, from the first word that is not "oh", "I forgot" or "it should be". */
function fragmentOf(text: string): string {
  const pieces = text.trim().split(/\s+/);
  const isLead = (count: number): boolean =>
    /^[\p{L}', ]+$/u.test(pieces.slice(0, count).join(" ")) &&
    wordsBesides(pieces.slice(0, count).join(" "), ...LEADING).length === 0;
  const lead = pieces.findLastIndex((_, place) => isLead(place + 1)) + 1;
  return pieces
    .slice(lead)
    .join(" ")
    .replace(/[.?!]+$/, "");
}

/** With a unit put on, or with what was left out of a list. These leave no doubt of the whole answer. */
function completions(last: string, fragment: string, isPart: boolean): string[] {
  if (fragment === "" || /^[\d.]+$/.test(fragment) !== isPart) return [];
  const [amount] = AMOUNT.exec(last) ?? [];
  if (isPart) return [`${last} ${fragment}`];
  return amount && !AMOUNT.test(fragment) ? [`${amount} ${fragment}`, `${last} ${fragment}`, fragment + amount] : [];
}

/** Their last try with the fragment in place of each of its terms in turn. */
function replacements(last: string, fragment: string): string[] {
  const signed = says(fragment, "heard-negative") ? fragment.replace(/^.*\p{L} (?=\d)/u, "-") : fragment;
  const look = signed.includes("/") ? FRACTION : TERM;
  const [term, ...others] = signed.split(" ").filter((piece) => piece.match(look)?.[0] === piece);
  if (!term || others.length > 0 || !signed.endsWith(term)) return [];
  return [...last.matchAll(look)].map(({ 0: old, index }) => {
    const keptSign = /^[-+−]/.test(term) ? "" : (/^[-+−]/.exec(old)?.[0] ?? "");
    return last.slice(0, index) + keptSign + term + last.slice(index + old.length);
  });
}

/** The same with the sign that they name, where they give no number. */
function resignings(last: string, text: string, isPart: boolean): string[] {
  if (/\d/.test(text) || says(text, "heard-not")) return [];
  const size = last.replace(/^(?:[a-z] ?= ?)?[-−]?/i, "");
  if (says(text, "heard-negative")) return [isPart ? `${size} and -${size}` : `-${size}`];
  if (says(text, "heard-positive")) return [size];
  return says(text, "heard-turn-sign") ? [last.replace(/[<>≤≥]/g, (sign) => TURNED[sign] ?? sign)] : [];
}

export function readAmending(scene: Scene, task: Problem, text: string): TaskMove | null {
  const { mark, inHand } = scene.talk;
  const last = task.tries.at(-1)?.given;
  const isAfterTry = inHand === task.id && hasAnswerToMend(scene) && task.solvedBy === "code";
  if (!last || !isAfterTry || text.split(" ").length > MOST_WORDS || opensWith(text, "heard-why")) return null;
  // A run of fragments would test answers faster than guesses may.
  if (isGuessing(scene, task)) return null;
  const isRight = (whole: string): boolean => markOf(task, whole).verdict === "right";
  if ([text, ...resultsIn(text, task)].some(isRight)) return null;

  const fragment = fragmentOf(text);
  const whole = completions(last, fragment, mark === "part").find(isRight);
  if (whole) return { kind: "answer", task, text: whole, isPlain: true };
  // A bare number is another try, or a reply to the question on the table.
  const isBare = numbersIn(text).length > 0 && fragment === text.trim() && !/\p{L}{2}/u.test(text);
  if (isBare || (scene.talk.asked?.kind === "step" && rightReply(scene, task, text))) return null;
  const mended = [...replacements(last, fragment), ...resignings(last, text, mark === "part")];
  return mended.some(isRight) ? { kind: "method", task, text, stance: "mended" } : null;
}
