import { idsAfter } from "../../domain/words.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { termFits, termIn } from "../glossary.ts";
import { numbersIn, opensWith, tellingWords, wordsOf } from "../hearing.ts";
import type { Move } from "../moves.ts";
import { inHand, isInQuiz, isOpen, type Scene, solvedOnSheet } from "../scene.ts";
import { bestFits, type Fit } from "../wordings.ts";
import { offers } from "./claims.ts";

// Things that children say beside the work. `heard-aside-ID` is how they say one, and `aside-ID` is the reply.

const LONGEST_ASIDE = 16;
const ASIDES = idsAfter("heard-aside-");
/** Any other is drifting. */
const IN_A_QUIZ = [
  "down",
  "cross",
  "anxious",
  "watched",
  "grown-up",
  "calculator",
  "checking",
  "where",
  "away",
  "leaving",
];

/** The 5 of "brb 5 mins" answers nothing. */
const WITH_A_NUMBER = ["away", "age", "about-sheet"];
const ON_A_TASK = ["school-way", "said-already", "steps-left", "may-guess"];

/** With a task open, a number, a plea for the answer or "that's easy, it's like money" is about the task. */
function mayBeWork(text: string, { id, words }: Fit): boolean {
  if (numbersIn(text).some((number) => !words.includes(number))) return true;
  return (id !== "cross" && pressesForAnswer(text)) || (id === "kind" && tellingWords(text).length > words.length);
}

/** `isReply` says that it reads as a reply to the task as well. */
export function readAside(scene: Scene, text: string, isReply: boolean): Move | null {
  if (wordsOf(text).length > LONGEST_ASIDE) return null;
  const current = inHand(scene);
  const [best] = bestFits(text, "heard-aside-", isInQuiz(scene) ? IN_A_QUIZ : ASIDES);
  if (!best) return null;
  if (best.id === "the-others")
    return !isReply && solvedOnSheet(scene).length > 0 ? { kind: "aside", id: best.id } : null;
  const isOpenTask = current !== null && isOpen(current);
  const hasOwnNumber = WITH_A_NUMBER.includes(best.id) && numbersIn(text).length === 1 && !offers(text);
  const opensWithIt = hasOwnNumber && !/^\W*\d/.test(text);
  if (!opensWithIt && (isReply || (isOpenTask && mayBeWork(text, best)))) return null;
  if (!isOpenTask && ON_A_TASK.includes(best.id)) return null;
  // "Do I have to go left?" is going nowhere.
  if (best.id === "leaving" && (opensWith(text, "heard-asking-word") || opensWith(text, "heard-yes-or-no")))
    return null;
  if (best.id === "leaving" && isInQuiz(scene)) return { kind: "stop" };
  if (best.id === "misses" && (current !== null || scene.talk.lastQuiz === null)) return null;
  const [term] = termIn(text, current) ? termFits(text, current) : [];
  return term && term.weight > best.weight ? null : { kind: "aside", id: best.id };
}
