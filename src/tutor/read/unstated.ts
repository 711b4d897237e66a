import { withQuestion } from "../../subjects/maths/topics/stories/reading.ts";
import { solve } from "../../subjects/solve.ts";
import { isRewriting } from "../../subjects/working.ts";
import { lengthAt, numbersIn, piecesOf, wordsBesides } from "../hearing.ts";
import { markOf } from "../marking.ts";
import type { Move } from "../moves.ts";
import { inHand, isSameSitting, type Scene } from "../scene.ts";
import { settingFor, tasksFor } from "./setting.ts";

// A question that is not stated whole, and leans on no earlier one.

const LEAD_INS = ["heard-what-about", "heard-asks-outright", "heard-new-question", "heard-filler", "heard-doing"];
const LONGEST_ENDING = 16;

/** The child's own pieces, without "ok what about" before them or "of it" after. */
function withoutChat(text: string, leadIns = LEAD_INS): string {
  const { pieces, words } = piecesOf(text.replace(/[?!.\s]+$/, ""));
  const leadAt = (place: number): number => Math.max(...leadIns.map((id) => lengthAt(words, place, id)));
  let start = 0;
  while (leadAt(start) > 0) start += leadAt(start);
  // "Then add 7" is more of the question.
  const lastNumber = pieces.findLastIndex((piece) => /\d/.test(piece));
  const end = words.findIndex(
    (_, place) => place > Math.max(start, lastNumber) && lengthAt(words, place, "heard-of-it") > 0,
  );
  return pieces.slice(start, end < 0 ? undefined : end).join(" ");
}

/** "Radius is 4 cm" finishes "how do I find the area of a circle", and "is 9 one?" follows "what's a prime?". */
export function readAfterOpening(scene: Scene, text: string): Move | null {
  const { opening } = scene.talk;
  const { pieces, words } = piecesOf(text);
  if (opening === null || !isSameSitting(scene) || !/\d/.test(text) || pieces.length > LONGEST_ENDING) return null;
  const subject = wordsBesides(opening, "heard-asking-word", "heard-meaning", "heard-about-a-word").join(" ");
  const place = words.findLastIndex((_, at) => at > 0 && lengthAt(words, at, "heard-one-of-those") > 0);
  const named = place < 0 ? [] : [subject, `a ${subject}`].map((name) => pieces.with(place, name).join(" "));
  const wholes = [...named, `${opening} ${text}`, `${opening}, ${text}`, `${subject} of ${withoutChat(text)}`];
  const bare = place < 0 ? [] : [`${subject} of ${numbersIn(text).join(" and ")}`];
  const whole = [...wholes, ...bare].find((one) => solve(one));
  return whole ? settingFor(scene, whole) : null;
}

/** Algebra in words that the solver cannot read is still a task, since its working can be checked. */
function unsolved(scene: Scene, statement: string): Move {
  const set = tasksFor(scene, [{ statement, solvedBy: "nobody", subject: "maths" }]);
  return { kind: "tasks", set, pick: set[0]?.task ?? null, sent: "", fromPage: false };
}

/** A question that stands alone, once its manners are off or its missing question is put in. */
export function readLooselyPut(scene: Scene, text: string): Move | null {
  const bare = withoutChat(text, ["heard-filler"]);
  const isOnlyManners = bare !== text && wordsBesides(text, "heard-of-it").length === wordsBesides(bare).length;
  if (/^\p{L}{4}.*\d/u.test(bare) && isOnlyManners && solve(bare)) return settingFor(scene, bare);
  const story =
    withQuestion(withoutChat(text, ["heard-what-about", "heard-filler", "heard-new-question"])) ?? withQuestion(text);
  if (story) return settingFor(scene, story);
  const last = inHand(scene);
  const isRemark = last !== null && markOf(last, text).verdict === "right";
  return !isRemark && isRewriting(text) ? unsolved(scene, text) : null;
}
