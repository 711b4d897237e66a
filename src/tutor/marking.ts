import { SECOND } from "../domain/clock.ts";
import type { Problem, Try } from "../domain/problems.ts";
import { type Mark, mark, sameValue } from "../subjects/mark.ts";
import { holdsWords } from "../subjects/writing/prose.ts";
import { numbersIn, placesOf, stemsOf, wordsBesides } from "./hearing.ts";
import { withoutNames } from "./names.ts";
import { markItem } from "./quiz/marking.ts";
import { offered } from "./read/claims.ts";
import { isBuiltOn } from "./same-task.ts";
import { openHomework, type Scene } from "./scene.ts";

/** After this many guesses close together, no more are marked until the child has paused. */
const QUICK_GUESSES = 3;
const QUICK_MS = 90 * SECOND;
const PAUSE_MS = 45 * SECOND;
const LONGEST_TRY = 200;
const TRIES_KEPT = 50;

/** What the private marking skill makes of an answer in words. `missing` is a place in the key's points. */
export interface Opinion {
  verdict: "right" | "partly" | "not_yet" | "no_answer";
  missing: number | null;
}

/** By task id. */
export type Opinions = Map<string, Opinion>;

/** In a language lesson the endings, order or punctuation may be the answer, so near enough is for the marking skill. */
function isOnlyNear({ statement, answer, subject }: Problem, text: string): boolean {
  if (answer === null || /\d/.test(answer)) return false;
  if (subject === "languages") return !holdsWords(text, answer);
  // A key that has only the question's own letters differs from it in punctuation or capitals.
  const lettersOf = (words: string): string => words.toLowerCase().replace(/\P{L}/gu, "");
  const isPunctuated = lettersOf(statement).includes(lettersOf(answer)) && !statement.includes(answer);
  return subject === "english" && isPunctuated && !text.replaceAll("’", "'").includes(answer);
}

/** "He was sad" is in the key "sad, because his lip trembled", and makes only one of its points. */
function isOnlyPart({ answer, points }: Problem, text: string): boolean {
  const said = stemsOf(text);
  const wanted = stemsOf(wordsBesides(answer ?? "", "heard-reason").join(" "));
  return points.length > 1 && wanted.some((stem) => !said.includes(stem));
}

/** The numbers of a question that is typed before its answer are no guesses. */
function isQuestionFirst(statement: string, text: string): boolean {
  const { before = "" } = placesOf(text, "heard-offer").at(-1) ?? {};
  return numbersIn(before).toSorted().join() === numbersIn(statement).toSorted().join();
}

export function markOf(task: Problem, written: string): Mark {
  const text = withoutNames(task, written);
  const { statement, answer, item } = task;
  if (item && item.kind !== "maths") return markItem(item, text);
  const markLine = (childAnswer: string): Mark => mark({ problem: statement, answer: answer ?? "", childAnswer });
  const whole = markLine(text);
  const isAfterQuestion = whole.verdict === "guess_list" && isQuestionFirst(statement, text);
  const claim = whole.verdict === "no_answer" || whole.verdict === "unsure" || isAfterQuestion ? offered(text) : null;
  const marked = claim && "given" in markLine(claim) ? markLine(claim) : whole;
  if (marked.verdict === "right" && item === null && (isOnlyNear(task, text) || isOnlyPart(task, text)))
    return { verdict: "unsure" };
  // Quick messages arrive as lines of one batch, so "150", "151", "152" is a list like any other.
  const lines = text.split("\n");
  const isList = marked.verdict === "unsure" && lines.length > 1 && lines.every((line) => "given" in markLine(line));
  return isList && !text.includes("=") ? { verdict: "guess_list" } : marked;
}

/** Code could not verify this key, so it cannot call an answer wrong by itself. */
export function needsOpinion(task: Problem, text: string): boolean {
  return task.solvedBy === "unverified" && task.item === null && markOf(task, text).verdict !== "right";
}

/** Rewording a task buys no more guesses. */
export function isGuessing(scene: Scene, task: Problem): boolean {
  const kin = openHomework(scene).filter((one) => one.id !== task.id && (isBuiltOn(one, task) || isBuiltOn(task, one)));
  const guesses = [task, ...kin].flatMap(({ tries }) => tries).filter(({ step, slip }) => !step && !slip);
  const ages = new Map(guesses.map(({ given, at }) => [given, scene.now.getTime() - Date.parse(at)]));
  const quick = [...ages.values()].filter((age) => age < QUICK_MS + PAUSE_MS);
  return quick.length >= QUICK_GUESSES && Math.min(...quick) < PAUSE_MS;
}

function keptAs(given: string): string {
  return given.slice(0, LONGEST_TRY).toWellFormed();
}

/** Working is known by its numbers, so "so" for "then" does not make it a second attempt. */
function isSameTry(kept: string, given: string): boolean {
  const isSameWorking = given.includes("=") && numbersIn(kept).join() === numbersIn(keptAs(given)).join();
  return kept === keptAs(given) || sameValue(kept, given) || (isSameWorking && numbersIn(given).length > 3);
}

export function isNew({ tries }: Problem, given: string): boolean {
  return !tries.some((one) => one.real && isSameTry(one.given, given));
}

export function withTry(task: Problem, now: Date, tried: Pick<Try, "given"> & Partial<Try>): Problem {
  const kept = { real: false, step: false, ...tried, given: keptAs(tried.given), at: now.toISOString() };
  return { ...task, tries: [...task.tries, kept].slice(-TRIES_KEPT) };
}
