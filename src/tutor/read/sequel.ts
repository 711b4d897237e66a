import type { Problem } from "../../domain/problems.ts";
import { solve } from "../../subjects/solve.ts";
import { termIn } from "../glossary.ts";
import { lengthAt, opensWith, says, tellingWords, wordsOf } from "../hearing.ts";
import { markOf } from "../marking.ts";
import type { Move } from "../moves.ts";
import { inHand, isSameSitting, type Scene } from "../scene.ts";
import { offers } from "./claims.ts";
import { PLAIN_REWRITES, REWRITES } from "./rewrites.ts";
import { settingFor } from "./setting.ts";

// A question that leans on the talk for the rest of its words: "and the median?", "what about 12:18?".

const LEAD_INS = ["heard-what-about", "heard-asks-outright", "heard-new-question", "heard-filler"];
const MOST_WORDS_OF_TERM = 5;

/** The child's own pieces, without "ok what about" before them or "of it" after. */
function newPart(text: string): string[] {
  const pieces = text.replace(/[?!.\s]+$/, "").split(/\s+/);
  const words = pieces.map((piece) => wordsOf(piece).join(""));
  const leadAt = (place: number): number => Math.max(...LEAD_INS.map((id) => lengthAt(words, place, id)));
  let start = 0;
  while (leadAt(start) > 0) start += leadAt(start);
  const end = words.findIndex((_, place) => place > start && lengthAt(words, place, "heard-of-it") > 0);
  return pieces.slice(start, end < 0 ? undefined : end);
}

/** Whether it opens as a further question does, and has something new in it. */
export function isSequel(text: string): boolean {
  const part = newPart(text).join(" ");
  const isLedIn = opensWith(text, "heard-what-about") || says(text, "heard-new-question") || says(text, "heard-of-it");
  const asksHowMuch = opensWith(text, "heard-how-much") && /\d/.test(text);
  // "What if there are two in the middle, for the median?" asks what a word means.
  if (termIn(text) && wordsOf(part).length > MOST_WORDS_OF_TERM && !/\d/.test(part)) return false;
  return (isLedIn || asksHowMuch) && !says(text, "heard-why") && (/\d/.test(part) || tellingWords(part).length > 0);
}

function askedAgain(last: Problem | null, text: string): string | undefined {
  const part = newPart(text);
  if (last?.solvedBy !== "code" || part.length === 0 || says(text, "heard-contrast")) return undefined;
  if (markOf(last, text).verdict === "right") return undefined;
  const isAsked = isSequel(text) || opensWith(text, "heard-asks-outright");
  const ways = isAsked ? REWRITES : offers(text) ? [] : PLAIN_REWRITES;
  return ways.map((rewrite) => rewrite(last, part)).find((solved) => solved && solved.problem !== last.statement)
    ?.problem;
}

export function impliedSetting(scene: Scene, text: string): Move | null {
  if (!isSameSitting(scene)) return null;
  // "Radius is 4 cm" finishes "how do I find the area of a circle".
  const opening = /\d/.test(text) ? scene.talk.opening : null;
  const finished = opening === null ? [] : [`${opening} ${text}`, `${opening}, ${text}`];
  const whole = finished.find((one) => solve(one)) ?? askedAgain(inHand(scene), text);
  return whole ? settingFor(scene, whole) : null;
}
