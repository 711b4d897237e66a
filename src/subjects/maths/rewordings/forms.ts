import { countOf, decline, isValue, means } from "../../cues/gist.ts";
import { givenText } from "../../quantities/amount.ts";
import { denominatorOf } from "../answers/number-words.ts";
import { asksYesOrNo } from "../cued/sets/picking.ts";
import { type Rewording, subjectOf } from "./rewording.ts";

// Questions that want the same number written another way.

const FORMS = {
  mixed: "as a mixed number",
  improper: "as an improper fraction",
  standard: "in standard form",
  ordinary: "as an ordinary number",
  decimal: "as a decimal",
  percent: "as a percentage",
  fraction: "as a fraction",
  words: "in words",
  digits: "in digits",
  roman: "in roman numerals",
};

/** The form that is named after "as" or "to", or else the last one: "the fraction 3/8 as a decimal". */
const changingForm: Rewording = {
  needs: [Object.keys(FORMS)],
  allows: ["simplify", "number", "equivalent", "change", "make", "score", "turn"],
  read(gist) {
    const named = gist.words(...Object.keys(FORMS));
    const wanted =
      named.findLast((word) => means(gist.neighbour(word, -1), "in", "to")) ??
      (named.length === 1 && gist.asks(...Object.keys(FORMS)) ? named[0] : undefined);
    const [, form] = Object.entries(FORMS).find(([sense]) => means(wanted, sense)) ?? decline();
    // "As a mixed number is it 1 7/8" offers an answer.
    if (/\bis it \d/.test(gist.pieces.map(({ text }) => text).join(" "))) decline();
    const first = subjectOf(gist);
    const part = /^\d+$/.test(first)
      ? gist.maybe("amount", (each) => /^\d+\/\d+$/.test(each.text) && means(gist.neighbour(each, -1), "and"))
      : null;
    const number = part ? `${first} ${part.text}` : first;
    // "A fraction equivalent to 3/5" wants another.
    if (form === FORMS.fraction && /^\d+\/\d+$/.test(number) && !gist.has("simplify")) decline();
    if (!gist.has("recurring")) return `write ${number} ${form}`;
    const [, whole, digits = ""] = /^(\d+)\.(\d+)$/.exec(number) ?? decline();
    return digits.length === 1 ? `write ${whole}.${digits.repeat(3)}... ${form}` : decline();
  },
};

const simplifying: Rewording = {
  needs: ["simplify"],
  allows: ["fraction", "ratio"],
  read: (gist) => `simplify ${gist.maybe("ratio")?.text ?? subjectOf(gist)}`,
};

const withDenominator: Rewording = {
  needs: [["denominator", "numerator"]],
  allows: ["equivalent", "fraction", "change"],
  read(gist) {
    const part = gist.oneOf("denominator", "numerator");
    const given = countOf(gist.after(part));
    const { text } = gist.amount("number");
    const isToBeRewritten = text.includes("/") || gist.has("fraction", "equivalent");
    return isToBeRewritten ? `${text} = ${part === "numerator" ? `${given}/□` : `□/${given}`}` : decline();
  },
};

/** "Write 3/4 in twelfths". */
const inParts: Rewording = {
  needs: [["in", "to"]],
  allows: ["change"],
  read(gist) {
    const { text } = gist.amount("number");
    const [name = decline()] = gist.spend(gist.left("word").slice(0, 1));
    const bottom = name.text.endsWith("s") ? denominatorOf(name.text) : undefined;
    return bottom && text.includes("/") && means(gist.neighbour(name, -1), "in", "to")
      ? `${text} = □/${bottom}`
      : decline();
  },
};

/** "Are 2/4 and 3/6 equal?" */
const areTheSame: Rewording = {
  needs: [["equivalent", "alike"]],
  allows: ["fraction", "ratio", "value", "worth"],
  read(gist) {
    const [first = decline(), second = decline(), third] = gist.spend(gist.pieces.filter(isValue));
    return !third && asksYesOrNo(gist) ? `is ${first.text} the same as ${second.text}` : decline();
  },
};

/** "The Sun is 150,000,000 km away. Write this in standard form". */
const factInStandardForm: Rewording = {
  needs: ["standard", "ask"],
  inStories: true,
  read(gist) {
    const amount = gist.take("amount");
    const isSameThing = gist.asking.every(({ kind }) => kind !== "unit") && gist.asksOfWhatItTold();
    return isSameThing && !/[x×*^]/.test(amount.text)
      ? `write ${givenText({ value: amount.value, unit: null })} in standard form`
      : decline();
  },
};

export const FORM_REWORDINGS = [factInStandardForm, withDenominator, inParts, areTheSame, changingForm, simplifying];
