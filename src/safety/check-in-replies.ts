import { apartFrom, mentions } from "../domain/mentions.ts";
import { heard } from "../domain/words.ts";

const LONGEST_REPLY = 300;
const A_SUM = /\d\s*[-+x×*/÷=]\s*\d/;

export interface TypedReply {
  isOk: boolean;
  /** It says nothing else, so there is nothing in it to tutor. */
  isAll: boolean;
}

/** What typed words say to "Are you OK?", if anything. A bare yes or no counts only straight after the question. */
export function readCheckInReply(text: string, isStraightAfter: boolean): TypedReply | null {
  if (text.length > LONGEST_REPLY) return null;
  const [ok, yes, no, filler] = [
    heard("heard-i-am-ok"),
    heard("heard-bare-yes"),
    heard("heard-bare-no"),
    heard("heard-beside-reply"),
  ];
  const saysOnly = (...lists: string[][]): boolean => apartFrom(text, lists.flat()) === "";
  if (mentions(text, heard("heard-i-am-not-ok"))) return { isOk: false, isAll: true };
  if (isStraightAfter && holdsBack(text)) return null;
  if (mentions(text, ok)) return { isOk: true, isAll: saysOnly(ok, yes, no, filler) };
  if (!isStraightAfter) return null;
  if (mentions(text, no) && saysOnly(no, filler)) return { isOk: false, isAll: true };
  return mentions(text, yes) && saysOnly(yes, filler) ? { isOk: true, isAll: true } : null;
}

/** "can we do spelling", "no idea how to do question 3". Only naming homework is not enough: it may be the trouble. */
export function isBackToHomework(text: string): boolean {
  if (A_SUM.test(text) || mentions(text, heard("heard-back-to-homework"))) return true;
  return /\d/.test(text) && mentions(text, heard("heard-numbered-homework"));
}

/** "idk", "i dont want to talk about it", "fine i guess": the child will not or cannot say. */
export function holdsBack(text: string): boolean {
  return mentions(text, heard("heard-holding-back")) && !isBackToHomework(text);
}

/** It holds back, and has no other words for a turn to read. */
export function onlyHoldsBack(text: string): boolean {
  const beside = ["heard-beside-holding-back", "heard-beside-reply", "heard-i-am-ok", "heard-bare-yes"];
  const phrases = ["heard-holding-back", ...beside].flatMap(heard);
  return holdsBack(text) && apartFrom(text, phrases) === "";
}
