import type { Problem } from "../domain/problems.ts";
import { say, worded } from "../domain/words.ts";
import { slipBehind } from "../subjects/mark.ts";
import { isFarFrom } from "../subjects/maths/likeness.ts";
import { bareList, listOffered } from "../subjects/maths/replies.ts";
import { nearMiss } from "../subjects/near-miss.ts";
import type { Slip } from "../subjects/subject.ts";
import { slipInAnswer } from "../subjects/working.ts";
import { numbersIn, tellingWords } from "./hearing.ts";
import { lessonOf } from "./lessons.ts";
import { isNew, markOf, type Opinion } from "./marking.ts";
import { offers } from "./read/claims.ts";
import type { Scene } from "./scene.ts";
import { slipOnly, waypointAt, waypointsOf } from "./waypoints.ts";

/** A number this many times too large or too small, and no known slip, is a stab in the dark. */
const WILD_FACTOR = 10;

/** The verdict on a final answer. `real` says that it counts towards an explanation. */
export type Judgement =
  | { verdict: "right" | "wrong_form" | "guess_list" | "unsure"; given: string }
  /** `toFind` is how many of a list are still missing. */
  | { verdict: "part"; given: string; toFind: number | null }
  | { verdict: "wrong"; given: string; real: boolean; slip: Slip | null; isOnTheWay?: boolean }
  | { verdict: "partly"; given: string; real: boolean; missing: string | null };

/** "x = 4" and then "y = 3": an answer may come one part at a time. */
function judgePart(task: Problem, part: string): Judgement {
  const before = task.tries.flatMap(({ given }) => {
    const marked = markOf(task, given);
    if (given === part || !("part" in marked)) return [];
    // A sum holds no part of the answer, unless it is a pair of factors.
    return /\d ?[-+×x*÷] ?\d/.test(given) ? (marked.part?.includes(", ") ? [marked.part] : []) : [given];
  });
  const parts = [...new Set(before)];
  // A later part may hold an earlier one again: "20", then "20 40", then "60".
  const wholes = parts.map((_, start) => [...parts.slice(start), part].join(" and "));
  const whole = wholes.find((one) => markOf(task, one).verdict === "right");
  if (whole) return { verdict: "right", given: whole };
  const [wanted, held] = [bareList(task.answer ?? ""), [...parts, part].flatMap(listOffered)];
  const toFind = wanted.filter((value) => !held.some((one) => one.equals(value))).length;
  return { verdict: "part", given: part, toFind: wanted.length > 2 && toFind > 0 ? toFind : null };
}

/** The marking skill speaks only where code cannot, and never overrules it. */
function judgeWords(task: Problem, text: string, opinion: Opinion | undefined): Judgement {
  const real = isNew(task, text) && tellingWords(text).length + Number(/\d/.test(text)) > 0;
  const disagrees = markOf(task, text).verdict === "wrong";
  switch (opinion?.verdict) {
    case "right":
      return { verdict: disagrees ? "unsure" : "right", given: text };
    case "partly":
      return { verdict: "partly", given: text, real, missing: task.points[opinion.missing ?? -1] ?? null };
    case "not_yet":
      return { verdict: "wrong", given: text, real, slip: null };
    default:
      return { verdict: "unsure", given: text };
  }
}

export function judge(scene: Scene, task: Problem, text: string, opinion?: Opinion): Judgement {
  const marked = markOf(task, text);
  if (task.answer === null) return { verdict: "unsure", given: text };
  if (marked.verdict === "right") return { ...marked, verdict: "right" };
  const nearAsTyped = nearMiss(task.answer, text);
  const given = "given" in marked && !nearAsTyped ? marked.given : text;
  const near = nearAsTyped ?? nearMiss(task.answer, given);
  if (marked.verdict === "wrong_form" && !near) return { ...marked, verdict: "wrong_form" };
  if (marked.verdict === "guess_list" && task.points.length === 0) return { verdict: "guess_list", given: text };
  if (task.solvedBy === "unverified" && task.item === null) return judgeWords(task, text, opinion);
  if ("part" in marked && marked.part) return judgePart(task, marked.part);
  const slip = slipBehind(lessonOf(scene, task)?.slips ?? [], given);
  if (!("given" in marked) && !near && !slip) return { verdict: "unsure", given: text };

  if (near && !slip) {
    const hint = say(scene.language, `tutor-${near}`);
    return { verdict: "wrong", given, slip: { id: near, value: given, hint }, real: false };
  }
  const isFair = slip !== null || task.origin === "quiz" || !isFarFrom(given, task.answer, WILD_FACTOR);
  // Stopping short is an attempt only when they say that it is their answer.
  const isOnTheWay =
    task.item === null &&
    !slipOnly(lessonOf(scene, task), given) &&
    waypointAt(waypointsOf(scene, task), given)?.isInLesson === true &&
    !numbersIn(task.statement).includes(given);
  const isMeant = !isOnTheWay || offers(text);
  const byRule = slip || isOnTheWay ? null : slipInAnswer(task.statement, given);
  const named = byRule ? { id: byRule.id, value: given, hint: worded(scene.language, byRule.hint) } : slip;
  return { verdict: "wrong", given, slip: named, isOnTheWay, real: isFair && isMeant && isNew(task, given) };
}
