import type { Answer } from "../marking.ts";
import type { Verbal } from "../verbal.ts";

export function verbalAnswer(text: Verbal, letters: string[]): Answer {
  return {
    text,
    letters,
    inWords: text === "all numbers" ? [text, "infinitely many solutions"] : [text],
    // 0 = 5 is working. Only a value is an answer.
    judge({ statements }) {
      const { sides = [] } = statements.at(-1) ?? {};
      return sides.length === 1 || sides.some((side) => side.kind === "letter") ? "wrong" : "unsure";
    },
  };
}
