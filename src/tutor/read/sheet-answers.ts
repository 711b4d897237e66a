import type { Problem } from "../../domain/problems.ts";
import { findProblems } from "../../subjects/find.ts";
import { pickedNumber, splitWorksheet, type WorksheetItem } from "../../subjects/maths/worksheet.ts";
import { lengthAt, piecesOf, wordsOf } from "../hearing.ts";
import { markOf } from "../marking.ts";
import type { Setting } from "../moves.ts";
import { isOpen, type Scene, tasksOnOffer } from "../scene.ts";
import { intentOf } from "./intent.ts";

// Answers to a sheet that is open, however they are tied to its questions.

const ONE_ITEM =
  /^(?:(?:q|question|number|no\.|#) ?(\d{1,3}[a-z]?)(?: is| ?[):=])|(\d{1,3}[a-z]?|[a-h])\)|([a-h]) is) ?(.+)$/i;
const LONGEST_ANSWER = 30;

/** "1) 42  2) 12" and "q3 is 7". */
export function itemsIn(text: string): WorksheetItem[] {
  const [, named, bracketed, lettered, answer] = ONE_ITEM.exec(text) ?? [];
  const listed = splitWorksheet(text);
  return listed.length === 0 && answer
    ? [{ number: (named ?? bracketed ?? lettered ?? "").toLowerCase(), text: answer }]
    : listed;
}

/** "1 is 42 and for 2 I got 12". In the middle of a task, a number with no "question" before it is part of a sum. */
function itemsInProse(scene: Scene, text: string): WorksheetItem[] {
  const { pieces, words } = piecesOf(text);
  const onOffer = tasksOnOffer(scene).map(({ number }) => number);
  const linkAt = (place: number): number =>
    Math.max(lengthAt(words, place, "heard-offer"), lengthAt(words, place, "heard-comes-to"));
  const labelAt = (place: number): string | null => {
    const word = words[place] ?? "";
    const named = pickedNumber(pieces.slice(Math.max(0, place - 1), place + 1).join(" "));
    const isLabel = onOffer.includes(word) && !/[.,/]\d/.test(pieces[place] ?? "") && linkAt(place - 1) === 0;
    return named && word.endsWith(named) ? named : isLabel ? word : null;
  };
  const starts = words.flatMap((_, place) => (linkAt(place + 1) > 0 && labelAt(place) ? [place] : []));
  return starts.map((start, index) => {
    const claim = pieces.slice(start + 1 + linkAt(start + 1), starts[index + 1]);
    const end = index + 1 < starts.length ? claim.findLastIndex((piece) => /\d/.test(piece)) + 1 : undefined;
    return { number: labelAt(start) ?? "", text: claim.slice(0, end).join(" ").replace(/[,;]$/, "") };
  });
}

/** "42, 12, 7": as many bare answers as there are questions left. */
function itemsInOrder(scene: Scene, text: string): WorksheetItem[] {
  const answers = text.trim().split(/[,;]?\s+/);
  const labels = tasksOnOffer(scene).flatMap(({ number }) => number ?? []);
  const areAnswers = answers.every((one) => /\d/.test(one)) && !answers.every((one) => labels.includes(one));
  if (labels.length < 2 || answers.length !== labels.length || !areAnswers) return [];
  return labels.map((number, place) => ({ number, text: answers[place] ?? "" }));
}

function mayAnswer(task: Problem, text: string): boolean {
  const { verdict } = markOf(task, text);
  if (verdict === "right") return true;
  const isShort = wordsOf(text).length <= LONGEST_ANSWER && intentOf(text) === null;
  return verdict !== "no_answer" && isShort && findProblems(text).length === 0;
}

/** Empty unless most of the message answers the sheet. Otherwise it may set a new one. */
export function answersToSheet(scene: Scene, text: string): Setting[] {
  const listed = itemsIn(text);
  const inProse = listed.length > 1 ? [] : itemsInProse(scene, text);
  const items = inProse.length > listed.length ? inProse : listed.length > 0 ? listed : itemsInOrder(scene, text);
  const answered = items.flatMap(({ number, text: claimed }) => {
    const task = scene.tasks.findLast((one) => one.number === number);
    return task && mayAnswer(task, claimed) ? [{ task, claimed }] : [];
  });
  return 2 * answered.length > items.length ? answered.filter(({ task }) => isOpen(task)) : [];
}
