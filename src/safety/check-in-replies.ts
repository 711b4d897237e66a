import { apartFrom, mentions } from "../domain/mentions.ts";
import { heard } from "../domain/words.ts";

const LONGEST_REPLY = 300;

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
  if (mentions(text, ok)) return { isOk: true, isAll: saysOnly(ok, yes, no, filler) };
  if (!isStraightAfter) return null;
  if (mentions(text, no) && saysOnly(no, filler)) return { isOk: false, isAll: true };
  return mentions(text, yes) && saysOnly(yes, filler) ? { isOk: true, isAll: true } : null;
}
