import type { Wording } from "../../domain/words.ts";
import type { Pupil, Slip, Step } from "../subject.ts";
import { bareList, listOffered } from "./replies.ts";
import { phrase, slip, step } from "./teaching.ts";

// Questions that are answered by a list of whole numbers.

function strangersIn(reply: string, items: number[]): number {
  const given = bareList(reply);
  const strangers = given.filter((value) => !items.includes(value.valueOf())).length;
  return given.length > 2 * strangers ? strangers : 0;
}

/** A list that is mostly right is told how many do not belong, and never which. `test` says how to find them. */
export function strangerSlips(items: number[], test: Wording): Slip<Wording>[] {
  const stranger = Math.max(...items) + 1;
  return [1, 2].map((count) => ({
    ...slip("extra-in-the-list", [...items, stranger + count].join(", "), phrase(`list-strangers-${count}`, { test })),
    isBehind: (reply) => Math.min(strangersIn(reply, items), 2) === count,
  }));
}

/** Asks for a list, in any order. Part of it is a right reply too, and the next step asks for the rest. */
export function listSteps(
  asked: Step<Wording>,
  items: number[],
  optional: number[],
  test: Wording,
  pupil: Pupil,
): Step<Wording>[] {
  const slips = strangerSlips(items, test).map((each) => ({ ...each, isSure: true }));
  const missingFrom = (held: number[]): number[] => items.filter((item) => ![...held, ...optional].includes(item));
  const onFrom = (current: Step<Wording>, held: number[]): Step<Wording>[] => {
    const accepts = (reply: string): string | null => {
      const given = listOffered(reply.replace(/[×x*=]/g, ", ")).map((value) => value.valueOf());
      const all = items.filter((item) => given.includes(item) || held.includes(item));
      // One number alone may be a try at the task, unless it was asked for.
      const isEnough = given.length > 1 || held.length > 0 || missingFrom(all).length === 0;
      if (!isEnough || all.length === held.length || given.some((each) => !items.includes(each))) return null;
      return (missingFrom(all).length === 0 ? items : all).join(", ");
    };
    const kept = pupil.found[current.id]?.split(", ").map(Number);
    const count = kept ? missingFrom(kept).length : 0;
    const rest = step(`${current.id}+`, { id: "list-to-find", values: { count } }, asked.answer, asked.hint);
    const later = kept && count > 0 ? onFrom({ ...rest, spareAsk: phrase("list-not-all") }, kept) : [];
    return [{ ...current, accepts, slips }, ...later];
  };
  return onFrom(asked, []);
}
