import { idsAfter } from "../../domain/words.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { termFits, termIn } from "../glossary.ts";
import { numbersIn, opensWith, tellingWords, wordsOf } from "../hearing.ts";
import type { Move } from "../moves.ts";
import { inHand, isInQuiz, isOpen, type Scene } from "../scene.ts";
import { bestFits, type Fit } from "../wordings.ts";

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

/** With a task open, a number, a plea for the answer or "that's easy, it's like money" is about the task. */
function mayBeWork(text: string, { id, words }: Fit): boolean {
  if (numbersIn(text).some((number) => !words.includes(number))) return true;
  return (id !== "cross" && pressesForAnswer(text)) || (id === "kind" && tellingWords(text).length > words.length);
}

export function readAside(scene: Scene, text: string): Move | null {
  if (wordsOf(text).length > LONGEST_ASIDE) return null;
  const current = inHand(scene);
  const [best] = bestFits(text, "heard-aside-", isInQuiz(scene) ? IN_A_QUIZ : ASIDES);
  if (!best || (current && isOpen(current) && mayBeWork(text, best))) return null;
  // "Do I have to go left?" is going nowhere.
  if (best.id === "leaving" && (opensWith(text, "heard-asking-word") || opensWith(text, "heard-yes-or-no")))
    return null;
  if (best.id === "leaving" && isInQuiz(scene)) return { kind: "stop" };
  if (best.id === "misses" && (current !== null || scene.talk.lastQuiz === null)) return null;
  const [term] = termIn(text, current) ? termFits(text, current) : [];
  return term && term.weight > best.weight ? null : { kind: "aside", id: best.id };
}
