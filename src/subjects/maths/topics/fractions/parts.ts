import Fraction from "fraction.js";
import type { Exercise, Question } from "../../../subject.ts";
import type { Mark } from "../../answers/verdict.ts";
import { isCounting } from "../../numbers.ts";
import { heardPhrases } from "../../phrases.ts";
import { bareReply, choiceIn, markChoice, markedAs, numberOffered } from "../../replies.ts";
import { choosing, method, phrase, slip, step } from "../../teaching.ts";

const FRACTION = /\b[1-9]\d{0,3}[/:][1-9]\d{0,3}\b/g;
const PARTS = ["numerator", "denominator"].map((name) => ({ name, read: heardPhrases(`heard-${name}-of`) }));
const anyEquivalent = heardPhrases("heard-any-equivalent");

function termsIn(text = ""): number[] {
  return /^[1-9]\d{0,3}\/[1-9]\d{0,3}$/.test(text) ? text.split("/").map(Number) : [];
}

/** "What is the numerator of 5/8?" */
export function readPart({ text }: Question): Exercise | null {
  const part = PARTS.find(({ read }) => read(text));
  const terms = termsIn(part?.read(text)?.[0]);
  const [wanted, other] = part === PARTS[0] ? terms : terms.toReversed();
  if (!part || !wanted || !other) return null;
  const rule = phrase("fractions-rule-parts");
  const where = step("where", phrase("fractions-top-or-bottom"), part === PARTS[0] ? "top" : "bottom", rule);
  return {
    statement: phrase(`fractions-${part.name}`, { fraction: terms.join("/") }),
    answer: String(wanted),
    teach: () =>
      method({
        steps: [choosing(where, ["top", "bottom"], "wrong-way-round")],
        finish: phrase("fractions-which-number"),
        hints: [rule],
        rule,
        slips: [slip("wrong-way-round", other, rule)],
        working: [],
      }),
  };
}

function multiplierIn(reply: string): string | null {
  if (choiceIn(reply, ["add", "subtract"])) return null;
  const by = choiceIn(reply, ["double"]) ? new Fraction(2) : numberOffered(reply);
  return by?.gt(1) && isCounting(by) && !/[/:]/.test(reply) ? String(by) : null;
}

/** "Write a fraction equivalent to 3/5" has many right answers, and so has the same of a ratio. */
export function readAnyEquivalent({ text }: Question): Exercise | null {
  const [given = ""] = anyEquivalent(text) ?? [];
  const bar = given.includes(":") ? ":" : "/";
  const [top, bottom] = termsIn(given.replace(/ ?: ?/, "/"));
  if (!top || !bottom) return null;
  const fraction = `${top}${bar}${bottom}`;
  const rule = phrase(bar === ":" ? "ratio-rule-equal" : "missing-rule-equal-fractions");
  const mark = (reply: string): Mark | null => {
    const offered = bareReply(reply).match(FRACTION) ?? [];
    const others = offered.filter((each) => each !== fraction);
    if (others.length === 0) return offered.length > 0 ? { verdict: "wrong_form", given: fraction } : null;
    const areEqual = others.every((each) => new Fraction(each.replace(":", "/")).equals(`${top}/${bottom}`));
    return markedAs(areEqual, others.join(", "));
  };
  return {
    statement: phrase(bar === ":" ? "ratio-any-equivalent" : "fractions-any-equivalent", { fraction }),
    answer: `${2 * top}${bar}${2 * bottom}`,
    hasOthers: true,
    hides: [],
    mark,
    teach: () =>
      method({
        steps: [
          {
            ...step("by", phrase("fractions-pick-multiplier"), 2, phrase("fractions-any-will-do")),
            accepts: multiplierIn,
          },
        ],
        finish: phrase("fractions-multiply-both"),
        hints: [rule],
        rule,
        slips: [1, 2, 3].map((by) =>
          slip("added-to-top-and-bottom", `${top + by}${bar}${bottom + by}`, phrase("fractions-adding-changes")),
        ),
        working: [`${top} × 2 = ${2 * top}`, `${bottom} × 2 = ${2 * bottom}`],
      }),
  };
}

const isSimplest = heardPhrases("heard-is-simplest");
const properOrNot = heardPhrases("heard-proper-or-improper");

/** "Is 5/12 in its simplest form?", "is 7/4 proper or improper?" */
export function readKindOfFraction({ text }: Question): Exercise | null {
  const asksSimplest = isSimplest(text);
  const [top, bottom] = termsIn((asksSimplest ?? properOrNot(text))?.[0]);
  if (!top || !bottom) return null;
  const id = asksSimplest ? "simplest" : "proper";
  const rule = phrase(`fractions-rule-is-${id}`);
  const [fraction, simplest] = [`${top}/${bottom}`, new Fraction(top, bottom).toFraction()];
  const asked = {
    statement: phrase(`fractions-is-${id}`, { fraction }),
    teach: () =>
      method({
        hints: [rule],
        rule,
        working: asksSimplest && simplest !== fraction ? [`${fraction} = ${simplest}`] : [],
      }),
  };
  if (asksSimplest) return { ...asked, answer: simplest === fraction ? "yes" : "no" };
  const answer = top < bottom ? "proper" : "improper";
  return {
    ...asked,
    answer,
    answerShown: phrase(`choice-${answer}`),
    mark: markChoice(answer, ["proper", "improper"]),
  };
}
