import { earlier, HOUR } from "../../domain/clock.ts";
import type { Problem } from "../../domain/problems.ts";
import { mayTouchOnHome } from "../../safety/follow-ups.ts";
import { tasksIn } from "../../tutor/decide.ts";
import { says, wordsBesides, wordsOf } from "../../tutor/hearing.ts";
import type { Plan } from "../../tutor/plan/plan.ts";
import { isPlainSchoolwork } from "../../tutor/schoolwork.ts";
import type { Understanding } from "../understand.ts";

// Parents keep these turns around a worry about home, since a record that shrank would itself tell them of it.

/** What anyone says over homework. Nothing can be confided in these words alone. */
const STOCK_PHRASES = [
  ...["offer", "asks-outright", "sum-word", "number-word", "answer", "correction", "new-question", "picking"],
  ...["do-add", "do-subtract", "do-multiply", "do-divide", "work-word", "how", "why", "what-next"],
  ...["stuck", "example", "another", "easier", "harder", "next", "skip", "homework", "wants-practice"],
  ...["quiz-wanted", "quiz-about", "quiz-noun", "quiz-spellings", "in-my-head"],
  ...["greeting", "thanks", "bye", "yes", "no", "ok"],
].map((id) => `heard-${id}`);

/** A story can be solved with something personal in it: "my dad", or a sentence that gives no number. */
function hasAside(statement: string): boolean {
  const beforeQuestion = statement.split(/[.!?]\s+/).slice(0, -1);
  const isAside = (sentence: string): boolean => !/\d/.test(sentence) && mayTouchOnHome(sentence);
  return says(statement, "heard-someone-else") || beforeQuestion.some(isAside);
}

/** Code made sense of all of it, or it is a quiz's question. Any other statement may be the child's own story. */
function isSetWork({ solvedBy, item, statement }: Problem): boolean {
  if (item) return !item.isOwn || !mayTouchOnHome(statement);
  return solvedBy === "code" && !hasAside(statement);
}

function wordsOfTask({ statement, answer, item }: Problem): string[] {
  return wordsOf([statement, answer, ...(item?.choices ?? [])].join(" "));
}

/** Whether the turn holds nothing but schoolwork, in what was asked and in the tasks that its reply may quote. */
export function isOnlySchoolwork({ scene, move, message, worry, asked, cue }: Understanding, plan: Plan): boolean {
  // Chat soon after a worry may be met with comfort, which would tell of it.
  if (worry.level !== "none" || (scene.wasUpset && move.kind === "chat")) return false;
  const tasks = [...tasksIn(move), ...(plan.task ? [plan.task] : [])];
  const isRecent = ({ openedAt }: Problem): boolean => openedAt > earlier(scene.now, HOUR);
  const mayBeTold = (task: Problem): boolean => !isSetWork(task) && (isRecent(task) || mayTouchOnHome(task.statement));
  if (tasks.some(mayBeTold)) return false;

  const known = new Set(tasks.filter(isSetWork).flatMap(wordsOfTask));
  const isOwn = (word: string): boolean => word.length > 1 && !/\d/.test(word) && !known.has(word);
  const ownWordsIn = (text: string): string[] => wordsBesides(text, ...STOCK_PHRASES).filter(isOwn);
  // A sheet has headings and a quiz has a topic, so these need only keep clear of people and home.
  const isClearOfHome = (text: string): boolean => !mayTouchOnHome(wordsOf(text).filter(isOwn).join(" "));
  if (message.pages && !(tasks.some(isSetWork) && isClearOfHome(message.pages))) return false;
  if (cue) return isClearOfHome(asked);
  if (isPlainSchoolwork(move, message)) return true;
  return ownWordsIn(message.text).length === 0 && isClearOfHome(message.text);
}
