import { DAY, earlier } from "../../domain/clock.ts";
import { newProblem, type Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { pickedNumber, splitWorksheet } from "../../subjects/maths/worksheet.ts";
import { solve } from "../../subjects/solve.ts";
import { fromPhrase, numbersIn, placesOf, says, wordsOf } from "../hearing.ts";
import type { Message, Move, Setting } from "../moves.ts";
import { asksTheSame } from "../same-task.ts";
import { idFor, inHand, isOpen, isSameSitting, openHomework, type Scene } from "../scene.ts";
import { offers } from "./claims.ts";
import { answersToSheet, itemsIn } from "./sheet-answers.ts";
import { type Stated, statedByCode, statedIn, statedOnPages } from "./stated.ts";
import { isWorkingOn } from "./working.ts";

// Reads a message that sets tasks, or answers a sheet of them.

const LONGEST_LEAD_IN = 30;
const FEWEST_IN_AN_ARGUMENT = 20;
const MATERIAL_WAITS_MS = DAY;

/** What a question in words may be about: what was just handed in, or the passage of the last such question. */
export function materialInView(scene: Scene): string | null {
  const { material } = scene.talk;
  if (material && new Date(material.at) > earlier(scene.now, MATERIAL_WAITS_MS)) return material.text;
  const last = inHand(scene);
  return last?.solvedBy === "open_ended" ? null : (last?.passage ?? null);
}

/** Asking again, in any words that code can read, finds the task that is already open. */
export function tasksFor(scene: Scene, stated: Stated[]): Setting[] {
  const inPlay = scene.tasks.filter((task) => isOpen(task) && (task.origin === "homework" || task === inHand(scene)));
  // A sheet that is sent again does not undo the evening's work on it.
  const solvedLately = scene.tasks.filter(
    ({ origin, closedAs, closedAt }) =>
      origin === "homework" && closedAs === "solved" && closedAt && closedAt > earlier(scene.now, DAY),
  );
  return stated.map(({ claimed = null, ...one }) => {
    const known = inPlay.find((task) => asksTheSame(task, one));
    if (known) return { task: one.number ? { ...known, number: one.number } : known, claimed };
    const done = stated.length > 1 && claimed === null && solvedLately.find((task) => asksTheSame(task, one));
    if (done) return { task: { ...done, number: one.number ?? done.number }, claimed };
    const passage = one.solvedBy === "code" ? null : (one.passage ?? materialInView(scene));
    const id = idFor(scene, one.statement);
    // A question that is typed out again stays on its sheet.
    const retyped = stated.length === 1 && isSameSitting(scene) ? onSheet(scene, one.number) : undefined;
    const task = newProblem({ ...one, passage, id, childId: scene.child.id, openedAt: retyped?.openedAt ?? scene.now });
    inPlay.push(task);
    return { task, claimed };
  });
}

/** "1) 42  2) 12" answers the sheet that is open. It does not set a new one. */
export function sheetAnswers(scene: Scene, text: string): Move | null {
  const set = answersToSheet(scene, text);
  return set.length > 0 ? settingOf(set, text, false) : null;
}

function settingOf(set: Setting[], text: string, fromPage: boolean): Move {
  const numbered = set.filter(({ task }) => task.number !== null);
  const isAnswered = set.filter(({ claimed }) => claimed !== null).length > 1;
  const number = isAnswered ? null : pickedNumber(text);
  const named = number === null ? undefined : numbered.find(({ task }) => task.number === number);
  const picked = named ?? (numbered.length > 1 || isAnswered ? undefined : set.at(-1));
  return { kind: "tasks", set, pick: picked?.task ?? null, sent: picked?.claimed ?? "", fromPage };
}

/** "Double 45, I think it's 80" has no number but the question's and the answer's, so it shows no working. */
function isOnlyClaim({ task, claimed }: Setting, text: string): boolean {
  const known = numbersIn(`${task.statement} ${claimed}`);
  const isOffered = `${numbersIn(fromPhrase(text, "heard-offer"))}` === `${numbersIn(claimed ?? "")}` && offers(text);
  return claimed !== null && !text.includes("\n") && numbersIn(text).length <= known.length && isOffered;
}

/** A question with its own working or answer under it is one task, not a list of them. */
function withItsWorking(scene: Scene, text: string): Move | null {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  const place = lines.findIndex((line) => findProblems(line).length > 0);
  const [first, ...sameLine] = statedByCode(lines[place] ?? "");
  const [setting] = first ? tasksFor(scene, [first]) : [];
  if (!setting || splitWorksheet(text).length > 0) return null;

  const below = lines.slice(place + 1).join("\n");
  const hasOwnWorking = setting.claimed !== null || sameLine.length > 0;
  const whole = hasOwnWorking ? lines.slice(place).join("\n") : below;
  const sent = isOnlyClaim(setting, whole) ? fromPhrase(whole, "heard-offer") : whole;
  const others = [...sameLine, ...statedByCode(below)];
  const isAlone = others.length === 0 && wordsOf(lines.slice(0, place).join(" ")).length < LONGEST_LEAD_IN;
  // "2x + 1 = 9 x = 4" and then "3x − 2 = 10 x = 3" are each a question with its answer.
  const isAnswered = (one: Stated): boolean => one.statement.includes("=") && one.claimed != null;
  if (first && isAnswered(first) && others.some(isAnswered)) return null;
  if (!isAlone && !isWorkingOn(scene, setting.task, others, sent)) return null;
  return { kind: "tasks", set: [setting], pick: setting.task, sent, fromPage: false };
}

/** "199 + 56, I'm going to do 200 + 56 first" is one question and how they will go about it. */
function withItsPlan(scene: Scene, text: string): Move | null {
  const plan = fromPhrase(text, "heard-going-to");
  const stated = plan ? statedByCode(text.slice(0, -plan.length)) : [];
  const [setting] = stated.length === 1 ? tasksFor(scene, stated) : [];
  return setting ? { kind: "tasks", set: [setting], pick: setting.task, sent: plan, fromPage: false } : null;
}

/** "I got x = 4 for 3x + 2 = 14" has its answer before its question. */
function withAnswerFirst(scene: Scene, text: string): Move | null {
  const { before = "", after = "" } = placesOf(text, "heard-for-question").at(-1) ?? {};
  const question = after.slice(0, after.length - fromPhrase(after, "heard-sure").length);
  const stated = offers(before) && /\d/.test(before) ? statedByCode(question) : [];
  const [setting] = stated.length === 1 ? tasksFor(scene, stated) : [];
  return setting ? { kind: "tasks", set: [setting], pick: setting.task, sent: before.trim(), fromPage: false } : null;
}

/**
 * Sums strewn through an argument are working on the story that is waiting. Marked as questions of their own, true
 * sums would earn praise for a wrong idea.
 */
function asArgument(scene: Scene, text: string, sums: Stated[]): Move | null {
  const words = wordsOf(text).filter((word) => /^\p{L}{2}/u.test(word));
  const isArgued = words.length >= FEWEST_IN_AN_ARGUMENT && sums.some(({ claimed }) => claimed != null);
  if (!isArgued || !isSameSitting(scene) || text.includes("?") || says(text, "heard-new-question") || solve(text))
    return null;
  const material = scene.talk.material?.text ?? "";
  const handedIn = /\d/.test(material) && material.includes("?");
  const [fromMaterial] = handedIn
    ? tasksFor(scene, [{ statement: material, solvedBy: "nobody", subject: "maths" }])
    : [];
  const task = openHomework(scene).find((one) => one.solvedBy === "nobody") ?? fromMaterial?.task;
  return task ? { kind: "tasks", set: [{ task, claimed: null }], pick: task, sent: text, fromPage: false } : null;
}

function onSheet({ tasks }: Scene, number: string | null | undefined): Problem | undefined {
  return number ? tasks.findLast((task) => isOpen(task) && task.number === number) : undefined;
}

function retypedNumber(scene: Scene, text: string): string | null {
  return onSheet(scene, itemsIn(text)[0]?.number)?.number ?? null;
}

export function readSetting(
  scene: Scene,
  { text, pages, labels }: Pick<Message, "text" | "pages" | "labels">,
): Move | null {
  const inText = statedIn(text, labels);
  const onPages = statedOnPages(pages, labels);
  if (inText.length + onPages.length === 0) return withAnswerFirst(scene, text);
  const areSums = onPages.length === 0 && inText.every(({ solvedBy }) => solvedBy === "code");
  // "Number 4 is 23 × 7" corrects a misreading: the number moves to what the child typed.
  const number = inText.length === 1 ? (pickedNumber(text) ?? retypedNumber(scene, text)) : null;
  const worked = areSums && number === null ? (withItsPlan(scene, text) ?? withItsWorking(scene, text)) : null;
  const argued = areSums && number === null ? asArgument(scene, text, inText) : null;
  if (argued ?? worked) return argued ?? worked;
  const stated = [...onPages, ...inText.map((one) => (number ? { ...one, number } : one))];
  return settingOf(tasksFor(scene, stated), inText.length > 1 ? "" : text, onPages.length > 0);
}

/** The same for words alone, with no model's reading. */
export function settingFor(scene: Scene, text: string, claimed?: string): Move | null {
  const move = readSetting(scene, { text, pages: "", labels: null });
  if (move?.kind !== "tasks" || claimed === undefined) return move;
  return { ...move, set: move.set.map(({ task }) => ({ task, claimed })), sent: claimed };
}
