import { countOf, decline, type Gist, means } from "../../cues/gist.ts";
import type { Kind } from "../../cues/kinds.ts";
import type { Exercise } from "../../subject.ts";
import { method, phrase, slip, step } from "../teaching.ts";

const MOST_DIGITS = 7;

function arrangementsOf(digits: number[], length: number): string[] {
  if (length === 0) return [""];
  return digits.flatMap((digit, at) => arrangementsOf(digits.toSpliced(at, 1), length - 1).map((rest) => digit + rest));
}

/** The 3 of "a 3-digit number". */
function lengthIn(gist: Gist): number | null {
  const count = gist.maybe("amount", (amount) => means(gist.neighbour(amount, 1), "digit"));
  gist.has("digit");
  return count && countOf(count, 1, MOST_DIGITS);
}

/** "Make the largest even number with the digits 3, 4 and 7". */
const arranging: Kind<Exercise> = {
  needs: [["biggest", "smallest"], "number", ["digits", "digit", "make"]],
  allows: ["each", "whole"],
  read(gist) {
    const [end, parity, length] = [gist.oneOf("biggest", "smallest"), gist.anyOneOf("odd", "even"), lengthIn(gist)];
    gist.spend(gist.pieces.filter(({ text }) => /^(?:once|cards?)$/.test(text)));
    const digits = gist.list().map((each) => countOf(each.unit ? null : each, 0, 9));
    // Books differ on whether the smallest number may start with a zero, unless they say how long it is.
    const isZeroInDoubt = end === "smallest" && digits.includes(0) && !length;
    if (digits.length > MOST_DIGITS || (length ?? 0) > digits.length || isZeroInDoubt) decline();
    const numbers = arrangementsOf(digits, length ?? digits.length)
      .filter((each) => each[0] !== "0" && (!parity || Number(each) % 2 === Number(parity === "odd")))
      .sort();
    const [answer = decline(), otherEnd = answer] =
      end === "biggest" ? [numbers.at(-1), numbers[0]] : [numbers[0], numbers.at(-1)];
    const worthMost = phrase("place-worth-most");
    const last = step(
      "last",
      phrase("digits-which-goes-last"),
      answer.at(-1) ?? "",
      phrase(`set-rule-${parity ?? "odd"}`),
    );
    return {
      statement: phrase(`digits-${end}`, {
        kind: phrase(`digits-${parity ?? "any"}`),
        length: answer.length,
        digits: digits.join(", "),
      }),
      answer,
      teach: () =>
        method({
          steps: [
            ...(parity ? [last] : []),
            step("first", phrase("place-which-goes-first"), answer[0] ?? "", worthMost),
          ],
          finish: phrase("place-fill-columns"),
          hints: [worthMost, phrase("place-chart")],
          rule: phrase("place-rule"),
          slips: [slip("wrong-end", otherEnd, phrase("comparing-read-again"))],
          working: [[...answer].join(", ")],
        }),
    };
  },
};

/** "What is the largest four-digit number?" */
const ofALength: Kind<Exercise> = {
  needs: [["biggest", "smallest"], "number", "digit"],
  allows: ["whole"],
  read(gist) {
    const [end, length] = [gist.oneOf("biggest", "smallest"), lengthIn(gist) ?? decline()];
    if (length < 2) decline();
    return {
      statement: phrase(`digits-${end}-of-all`, { length }),
      answer: String(end === "biggest" ? 10 ** length - 1 : 10 ** (length - 1)),
      teach: () =>
        method({ hints: [phrase("place-chart"), phrase("place-worth-most")], rule: phrase("place-rule"), working: [] }),
    };
  },
};

export const DIGIT_KINDS = [arranging, ofALength];
