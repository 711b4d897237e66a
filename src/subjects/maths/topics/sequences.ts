import Fraction from "fraction.js";
import { type Phrase, type Wording, worded } from "../../../domain/words.ts";
import type { Dice } from "../../dice.ts";
import type { Exercise, Question, Step, Topic } from "../../subject.ts";
import { itemsIn } from "../lists.ts";
import { asNumber, asOperand } from "../notation.ts";
import { allOf, counting, plainValueIn, total } from "../numbers.ts";
import { valueLike } from "../other-numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { mentions, numberOffered } from "../replies.ts";
import { tableFor } from "../sums/whole-numbers.ts";
import { type Method, method, phrase, slip, step, whatIs } from "../teaching.ts";

const BOX = "□";
const MOST_WANTED = 6;

export const sequences: Topic = {
  id: "sequences",
  subject: "maths",
  strand: "number",
  ages: [6, 14],
  needs: ["addition", "subtraction"],
  read: readSequence,
  practice(dice, age) {
    const [start, gap] = [dice.between(1, age <= 7 ? 10 : 40), tableFor(age, dice)];
    const terms = counting(0, 3).map((index) => start + index * gap);
    const next = `Find the next number in ${terms.join(", ")}`;
    return age <= 7
      ? next
      : dice.pick([next, next, `Fill the gaps in ${terms.slice(0, 3).join(", ")}, □, ${start + 4 * gap}`]);
  },
};

/** `by` is what is added, what multiplies, or how much the gap grows. */
interface Rule {
  kind: "add" | "multiply" | "grow" | "add-last-two";
  by: Fraction;
  /** Every term, the missing ones too. */
  terms: Fraction[];
}

const nextOne = heardPhrases("heard-next-number");
const nextFew = heardPhrases("heard-next-numbers");
const withGaps = heardPhrases("heard-fill-the-gaps");

function readSequence({ text }: Question): Exercise | null {
  const [count = "1", body] = nextFew(text) ?? ["1", nextOne(text)?.[0]];
  const wanted = Number(count);
  if (body && !(wanted >= 1 && wanted <= MOST_WANTED)) return null;
  const listed = body?.replace(/(?:,? ?□)+$/, "") ?? (text.includes(BOX) ? (withGaps(text)?.[0] ?? text) : null);
  if (!listed) return null;
  const items = [...itemsIn(listed), ...(body ? Array<string>(wanted).fill(BOX) : [])];
  const known = items.map((item) => (item === BOX ? null : plainValueIn(item)));
  const rule = known.every((value, index) => value || items[index] === BOX) ? ruleOf(known) : null;
  const missing = rule?.terms.filter((_, index) => !known[index]) ?? [];
  if (!rule || missing.length === 0) return null;

  const asking = (terms: Fraction[]): Phrase => {
    const list = terms.map((term, index) => (known[index] ? asNumber(term) : BOX)).join(", ");
    const leading = list.replace(/(?:, □)+$/, "");
    if (leading.includes(BOX)) return phrase("sequences-gaps", { list });
    return missing.length > 1
      ? phrase("sequences-next-few", { count: missing.length, list: leading })
      : phrase("sequences-next", { list: leading });
  };
  return {
    statement: asking(rule.terms),
    answer: missing.map(asNumber).join(", "),
    teach: () => following(rule, known.indexOf(null)),
    another: (dice) => worded("en", asking(termsLike(rule, dice))),
  };
}

/** The one simple rule that fits every known term. Each kind needs enough of them to be sure. */
function ruleOf(known: (Fraction | null)[]): Rule | null {
  const given = known.flatMap((value, index) => (value ? [{ value, index }] : []));
  const [first, second] = given;
  if (!first || !second || given.length < 3) return null;
  const places = known.map((_, index) => index - first.index);
  const gap = second.value.sub(first.value).div(second.index - first.index);
  const rules: Rule[] = [{ kind: "add", by: gap, terms: places.map((place) => first.value.add(gap.mul(place))) }];
  if (given.length >= 4 && second.index === first.index + 1 && !first.value.equals(0) && !second.value.equals(0)) {
    const by = second.value.div(first.value);
    rules.push({ kind: "multiply", by, terms: places.map((place) => first.value.mul(by.pow(place))) });
  }
  const [a, b, c] = allOf(known.slice(0, 3)) ?? [];
  if (a && b && c && given.length >= 4) {
    const by = c.sub(b).sub(gap);
    const terms = [a, b];
    for (const _ of known.slice(2)) terms.push(total(terms.slice(-2)));
    if (given.length >= 5) rules.push({ kind: "add-last-two", by: gap, terms });
    rules.push({
      kind: "grow",
      by,
      terms: places.map((place) => a.add(gap.mul(place)).add(by.mul((place * (place - 1)) / 2))),
    });
  }
  return rules.find(({ terms }) => given.every(({ value, index }) => terms[index]?.equals(value))) ?? null;
}

function termsLike({ kind, by, terms }: Rule, dice: Dice): Fraction[] {
  const [first = by] = terms;
  if (kind !== "add" && kind !== "grow") {
    const scale = dice.between(2, 6);
    return terms.map((term) => term.mul(scale));
  }
  const [shift, stretch] = [
    valueLike(first, dice).sub(first),
    kind === "add" ? valueLike(by, dice).sub(by) : new Fraction(0),
  ];
  return terms.map((term, index) => term.add(shift).add(stretch.mul(index)));
}

function following(rule: Rule, firstGap: number): Method {
  const { kind, by, terms } = rule;
  const lines = terms.slice(1).map((term, index) => {
    const before = terms[index] ?? term;
    const gap = term.sub(before);
    const move = kind === "multiply" ? `× ${asOperand(by)}` : `${gap.lt(0) ? "−" : "+"} ${asNumber(gap.abs())}`;
    return `${asNumber(before)} ${move} = ${asNumber(term)}`;
  });
  const gaps = phrase("sequences-write-gaps");
  const [last, beforeLast] = [terms[firstGap - 1], terms[firstGap - 2]];
  return method({
    steps: [ruleStep(rule, gaps)],
    finish: phrase("sequences-carry-on"),
    hints: [phrase("sequences-same-gaps"), gaps],
    rule: phrase("sequences-rule"),
    slips:
      last && beforeLast && kind !== "add"
        ? [slip("repeated-the-last-gap", last.mul(2).sub(beforeLast), phrase("sequences-same-gaps"))]
        : [],
    working: lines.slice(Math.max(0, firstGap - 3)),
  });
}

function ruleStep({ kind, by, terms }: Rule, hint: Wording): Step<Wording> {
  if (kind === "add-last-two") {
    const [a = by, b = by] = terms.slice(1);
    return step("rule", whatIs(`${asNumber(a)} + ${asOperand(b)}`), a.add(b), phrase("sequences-look-back"));
  }
  // Halving is as good as multiplying by a half, and "down 3" as good as −3.
  const accepts = (reply: string): string | null => {
    const offered = mentions(reply, "heard-doubling") ? new Fraction(2) : numberOffered(reply)?.abs();
    const isRight = offered?.equals(by.abs()) || (kind === "multiply" && offered?.equals(by.abs().inverse()));
    return isRight && (kind === "multiply" || !mentions(reply, "heard-doubling")) ? asNumber(by) : null;
  };
  return {
    ...step("rule", kind === "grow" ? phrase("sequences-gaps-change") : phrase("sequences-each-time"), by.abs(), hint),
    accepts,
  };
}
