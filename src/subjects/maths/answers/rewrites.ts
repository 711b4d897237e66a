import { Passage } from "./passage.ts";
import { Phrases, phrasesHeard } from "./phrases.ts";
import { isDigits, type Token } from "./tokens.ts";
import { unitAt } from "./units.ts";

// Second readings of a passage, for when the kind of answer says what to expect.

const PLUS_OR_MINUS = phrasesHeard("heard-marking-plus-or-minus", "±", "+ -", "+ / -");
const PI = new Phrases("π, pi");
const comparing = (words: string): Phrases =>
  new Phrases(
    ["", "is", "must be", "has to be"].flatMap((verb) => words.split(", ").map((word) => `${verb} ${word}`)).join(),
  );
const SPOKEN_SIGNS: [string, Phrases][] = [
  ["≥", comparing("greater than or equal to, more than or equal to, at least")],
  ["≤", comparing("less than or equal to, at most")],
  [">", comparing("greater than, more than, bigger than, larger than")],
  ["<", comparing("less than, smaller than")],
  ["=", new Phrases("equals, is equal to")],
  ["(", new Phrases("[")],
  [")", new Phrases("]")],
];

/** "±4" is two numbers, and so is "2,3". */
export function asList(passage: Passage): Passage {
  return rewritten(passage, (index) => {
    const length = PLUS_OR_MINUS.from(passage.tokens, index);
    if (length) return [length, [passage.at(index + length), ",", "negative"]];
    return /^\d+,\d+$/.test(passage.at(index)) ? [1, passage.at(index).split(/(,)/)] : null;
  });
}

/**
 * "x is greater than 4" is x > 4, and "9π cm²" is 9π. With `hasPowers`, "x2" is x², as children type it without a ^ key.
 */
export function inSigns(passage: Passage, hasPowers: boolean): Passage {
  return rewritten(passage, (index) => {
    const unit = PI.before(passage.tokens, index) ? unitAt(passage.tokens, index) : null;
    if (unit) return [unit.end - index, []];
    for (const [sign, phrases] of SPOKEN_SIGNS) {
      const length = phrases.from(passage.tokens, index);
      if (length) return [length, [sign]];
    }
    const isExponent = passage.tokens[index]?.joined && /^[a-z)]\d$/.test(passage.at(index - 1) + passage.at(index));
    const isProduct =
      passage.at(index - 1) === "x" && passage.formulaAt(index)?.hasLetters === false && passage.formulaAt(index - 2);
    return isExponent && !isProduct ? [1, [hasPowers ? "^" : "×", passage.at(index)]] : null;
  });
}

/** `replace` gives how many tokens to take out at an index, and what to put in. */
function rewritten(passage: Passage, replace: (index: number) => [number, string[]] | null): Passage {
  const tokens: Token[] = [];
  let isChanged = false;
  for (let index = 0; index < passage.tokens.length; ) {
    const [length, texts] = replace(index) ?? [1, null];
    tokens.push(
      ...(texts?.map((text) => ({
        text,
        written: text,
        joined: isDigits(text) && passage.tokens[index]?.joined === true,
      })) ?? passage.tokens.slice(index, index + 1)),
    );
    isChanged ||= texts !== null;
    index += length;
  }
  return isChanged ? new Passage(tokens) : passage;
}
