import type { Problem } from "../../domain/problems.ts";
import { followUp, type Last } from "../../subjects/follow-ups/follow-up.ts";
import { solve } from "../../subjects/solve.ts";
import type { Step } from "../../subjects/subject.ts";
import { withWay } from "../found.ts";
import { termIn } from "../glossary.ts";
import {
  lengthAt,
  numbersIn,
  opensWith,
  piecesOf,
  says,
  signsNamedIn,
  tellingWords,
  wordsBesides,
} from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { isGuessing, markOf } from "../marking.ts";
import type { Move } from "../moves.ts";
import { ROUTE } from "../route.ts";
import { exampleShown, inHand, isAnswerSeen, isOpen, isSameSitting, type Scene, sheetOf } from "../scene.ts";
import { offers } from "./claims.ts";
import type { Intent } from "./intent.ts";
import { settingFor } from "./setting.ts";

// Decides whether a message asks a further question of the last one: "and the median?". `subjects/follow-ups` says
// what that question is.

const LONGEST_ANSWER = 7;
const ENDS_IN_LIST = /\d(?:[, ]+-?[\d.]+){2,}\W*$/;
const LEAD_INS = ["heard-what-about", "heard-follow-if", "heard-how-much", "heard-follow-then", "heard-new-question"];

/** Whether it opens as a further question does. */
export function isLedIn(text: string): boolean {
  return LEAD_INS.some((id) => opensWith(text, id)) && !says(text, "heard-why");
}

/** Other readers would take "the one after is 96" for 96 + 1, and "add another 9" for a wish to practise. */
export function isSequelFirst(text: string, intent: Intent | null): boolean {
  return (
    says(text, "heard-follow-after-that") ||
    opensWith(text, "heard-follow-if") ||
    (opensWith(text, "heard-new-question") && ENDS_IN_LIST.test(text)) ||
    (intent === "another" && /\d/.test(text))
  );
}

/** The example just shown, or else the task just finished. */
function lastIn(scene: Scene): Last | null {
  const shown = solve(exampleShown(scene) ?? "");
  if (shown) return { ...shown, statement: shown.problem };
  const task = inHand(scene);
  if (task?.solvedBy !== "code" || !isSameSitting(scene)) return null;
  return { ...task, answer: isAnswerSeen(task) ? task.answer : null };
}

/** Some words that would fit a new question only look back at the old one. */
function looksBack(scene: Scene, last: Last, text: string): boolean {
  const isAboutWords = (says(text, "heard-contrast") || says(text, "heard-meaning")) && !says(text, "heard-follow-it");
  if (says(text, "heard-must-i") && !opensWith(text, "heard-how-much") && !opensWith(text, "heard-how")) return true;
  if (["heard-why", "heard-simpler", "heard-someone-else"].some((id) => says(text, id))) return true;
  if (opensWith(text, "heard-where-from") && /\d/.test(text)) return true;
  if ((isAboutWords && termIn(text, last)) || opensWith(text, "heard-is-that")) return true;
  // "Could I just divide by 5?" asks about a method.
  if (opensWith(text, "heard-could-i") && signsNamedIn(text).length > 0) return true;
  if (isLedIn(text) || opensWith(text, "heard-asks-outright") || says(text, "heard-follow-that")) return false;
  if (opensWith(text, "heard-follow-self") && /\d/.test(text)) return true;
  const isOfOldNumbers =
    numbersIn(text).some((one) => numbersIn(last.statement).includes(one)) && !says(text, "heard-cue-another");
  // "Divide by 5" and "y = 30" are late steps.
  const isStep = /^[a-z] ?=/i.test(text) || (signsNamedIn(text).length > 0 && isOfOldNumbers);
  // A number alone needs an obvious place, and after "type all of it" answers a question that code has not seen.
  const hasPlace = scene.talk.asked?.kind === "another" && /\p{L}{4}/u.test(last.statement);
  return (
    isStep || (/^[-£$€]?[\d./]+[?!.]*$/.test(text) && !hasPlace) || (offers(text) && !says(text, "heard-follow-it"))
  );
}

/** "Is the perimeter 26?" and "the range is 8 too" ask something new, and answer it. */
function withItsAnswer(last: Last, text: string): { whole: string; claimed: string } | null {
  const { pieces, words } = piecesOf(text.replace(/[?!.\s]+$/, ""));
  const link = words.findLastIndex((_, place) => lengthAt(words, place, "heard-is") > 0 || pieces[place] === "=");
  const valueAt = pieces.findIndex((piece) => /\d/.test(piece));
  const asked = pieces.slice(0, Math.max(0, valueAt)).filter((_, place) => place !== link);
  const isNamed =
    tellingWords(asked.join(" ")).length > 0 &&
    !says(text, "heard-follow-if") &&
    !says(text, "heard-cue-solve") &&
    !says(text, "heard-follow-what-about");
  const claimed = pieces.slice(valueAt).join(" ");
  if (link < 0 || link > valueAt || !isNamed || /\d.* \p{L}{2,} .*\d/u.test(claimed)) return null;
  const whole = followUp(last, asked.join(" "))?.problem;
  return whole ? { whole, claimed } : null;
}

/** The steps of the new task that the last one has settled: "what's the power?" does not ask again for the current. */
function settledBy(scene: Scene, done: Problem, task: Problem): Step[] {
  const isKept = (text: string): boolean => numbersIn(text).every((one) => numbersIn(task.statement).includes(one));
  const keepsAll = isKept(done.statement);
  const givens = done.statement.split(". ").slice(0, -1).join(". ");
  const keepsGivens = keepsAll || (/\d/.test(givens) && isKept(givens));
  const [before = [], steps = []] = [done, task].map((one) => lessonOf(scene, one)?.steps);
  const numbers = numbersIn(done.answer ?? "");
  const results = done.answer?.includes("remainder") ? numbers : [numbers.join()];
  const isOfSameNumbers = (ask: string): boolean =>
    /\d/.test(ask) && numbersIn(ask).every((number) => numbersIn(done.statement).includes(number));
  const isLastAnswer = ({ ask, answer }: Step): boolean =>
    numbers.length > 0 && results.includes(numbersIn(answer).join()) && (keepsAll || isOfSameNumbers(ask));
  // A child who went straight to an expression has found the numbers in it.
  const isExpression = (step: Step): boolean => isLastAnswer(step) && /[a-z] [-+]/.test(step.answer);
  const isDone = ({ id }: Step, place: number): boolean =>
    id in done.found || done.closedAs === "explained" || steps.slice(place + 1).some(isExpression);
  // "Left or right?" may have the same answer twice by chance, but a formula does not.
  const isSameStep = ({ ask, answer }: Step, place: number): boolean =>
    before.some((step) => step.ask === ask && step.answer === answer && isDone(step, place)) &&
    (keepsGivens || /\d/.test(ask) || answer.includes("="));
  // Another sum may share a step by chance, and is not begun in the middle for that.
  const firstNew = steps.findIndex((step, place) => !step.isUnasked && !isLastAnswer(step) && !isSameStep(step, place));
  const isReached = (place: number): boolean => keepsGivens || firstNew < 0 || place < firstNew;
  return steps.filter((step, place) => isLastAnswer(step) || (isSameStep(step, place) && isReached(place)));
}

/** A fresh task starts from what the child found in the one just finished. */
export function withWhatIsKnown(scene: Scene, move: Move, done = inHand(scene)): Move {
  if (move.kind !== "tasks" || move.set.length > 1 || !done || !isAnswerSeen(done) || done.item) return move;
  if (move.pick?.workedAt !== null || move.pick.statement === done.statement) return move;
  const settled = settledBy(scene, done, move.pick).map(({ id, answer }) => [id, answer]);
  const known = { ...move.pick, found: { ...move.pick.found, ...Object.fromEntries(settled) } };
  // A child who has asked for columns gets them for the next sum too.
  const way = known.found[ROUTE.way] ?? done.found[ROUTE.way];
  const pick = lessonOf(scene, known)?.ways?.includes(way ?? "") ? withWay(known, way) : known;
  return { ...move, pick, set: move.set.map(({ claimed }) => ({ task: pick, claimed })) };
}

function sequelTo(scene: Scene, last: Last, text: string): Move | null {
  if (looksBack(scene, last, text)) return null;
  const answered = withItsAnswer(last, text);
  const whole = answered?.whole ?? followUp(last, text)?.problem;
  const setting = whole ? settingFor(scene, whole, answered?.claimed) : null;
  return setting?.kind === "tasks" ? { ...setting, isGuess: solve(text)?.problem !== whole } : null;
}

/** For when no task is open in hand. */
export function readSequel(scene: Scene, text: string): Move | null {
  const [last, current] = [lastIn(scene), inHand(scene)];
  const isSameAnswer =
    current !== null &&
    !isLedIn(text) &&
    !opensWith(text, "heard-asks-outright") &&
    markOf(current, text).verdict === "right";
  const sequel = last && !isSameAnswer ? sequelTo(scene, last, text) : null;
  return sequel && withWhatIsKnown(scene, sequel);
}

/** "Now number 2". After "and", a number is a second guess. */
function pickedFromSheet(scene: Scene, task: Problem, text: string): Move | null {
  const [, number] = /^(?!and \d)(?:\p{L}+ ){1,3}[q#]?(\d+)\W*$/iu.exec(text) ?? [];
  const isOnlyPick = wordsBesides(text, ...LEAD_INS, "heard-doing", "heard-item-word").length === 1;
  const pick = sheetOf(scene, task).find((one) => isOnlyPick && one.number === number && isOpen(one));
  return pick ? { kind: "tasks", set: [{ task: pick, claimed: null }], pick, sent: "", fromPage: false } : null;
}

/** "8. What's the median?" finishes one task and sets the next. With a wrong answer, the first is not over. */
export function readAnswerAndNext(scene: Scene, task: Problem, text: string): Move | null {
  const { pieces, words } = piecesOf(text);
  const opensNext = (place: number): boolean =>
    [...LEAD_INS, "heard-asks-outright"].some((id) => lengthAt(words, place, id) > 0);
  const cuts = pieces.flatMap((_, place) => (place > 0 && place <= LONGEST_ANSWER && opensNext(place) ? [place] : []));
  if (task.solvedBy !== "code" || task.item || !isOpen(task) || isGuessing(scene, task)) return null;
  for (const cut of cuts) {
    const [given, rest] = [
      pieces
        .slice(0, cut)
        .join(" ")
        .replace(/[.,!]+$/, ""),
      pieces.slice(cut).join(" "),
    ];
    // "56 and 54" is two guesses, and "10 then 10 + 5" is working.
    const isAsking =
      /\p{L}{3}|[?%]|\d ?(?:dp|sf)/u.test(rest.replace(/^(?:and|then)\b/i, "")) &&
      !opensWith(rest, "heard-follow-then");
    const picked = pickedFromSheet(scene, task, rest);
    if (!(isAsking || picked) || markOf(task, given).verdict !== "right") continue;
    const next = picked ?? (solve(rest) ? settingFor(scene, rest) : sequelTo(scene, task, rest));
    if (next?.kind !== "tasks" || next.pick?.id === task.id) continue;
    return withWhatIsKnown(scene, { ...next, solves: { task, given } }, { ...task, closedAs: "solved" });
  }
  return null;
}
