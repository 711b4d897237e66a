import Fraction from "fraction.js";
import { type Phrase, type Wording, worded } from "../../../domain/words.ts";
import type { Dice } from "../../dice.ts";
import type { Exercise, Pupil, Question, Step, Topic } from "../../subject.ts";
import { type Mark, UNSURE } from "../answers/verdict.ts";
import { BOX } from "../expression.ts";
import { itemsIn, listIn } from "../lists.ts";
import { asNumber, asOperand } from "../notation.ts";
import { allOf, counting, plainValueIn, total } from "../numbers.ts";
import { valueLike } from "../other-numbers.ts";
import { heardPhrases } from "../phrases.ts";
import { bareReply, choiceIn, listsJust, markedAs, mentions, numberOffered, numbersIn } from "../replies.ts";
import { OPERATIONS } from "../sums/operations.ts";
import { tableFor } from "../sums/whole-numbers.ts";
import { type Method, method, offered, phrase, slip, step, sureSlip, whatIs } from "../teaching.ts";

const MOST_WANTED = 6;

export const sequences: Topic = {
  id: "sequences",
  subject: "maths",
  strand: "number",
  ages: [6, 14],
  needs: ["addition", "subtraction"],
  followUps: { "follow-after-that": ({ maths, answer }) => `next number in ${maths}, ${answer}` },
  read: (question) => readSequence(question) ?? readRule(question),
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

const DOUBLE_OR_HALF: Record<string, string> = { double: "multiply", halve: "divide" };
const UP_OR_DOWN: Record<string, string> = { up: "add", down: "subtract" };

const nextOne = heardPhrases("heard-next-number");
const nextFew = heardPhrases("heard-next-numbers");
const ruleFor = heardPhrases("heard-sequence-rule");
const withGaps = heardPhrases("heard-fill-the-gaps");

function readSequence({ text }: Question): Exercise | null {
  const [count = "1", body] = nextFew(text) ?? ["1", nextOne(text)?.[0]];
  const wanted = Math.max(Number(count), /(?:,? ?□)+$/.exec(body ?? "")?.[0].match(/□/g)?.length ?? 0);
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
    teach: (pupil) => following(rule, known.indexOf(null), pupil),
    another: (dice) => worded("en", asking(termsLike(rule, dice))),
  };
}

function operationSaid(reply: string): string | undefined {
  const byTwo = DOUBLE_OR_HALF[choiceIn(reply, ["double", "halve"]) ?? ""];
  return byTwo ?? choiceIn(reply, OPERATIONS) ?? UP_OR_DOWN[choiceIn(reply, ["up", "down"]) ?? ""];
}

/** "Add 3", for a sequence that always does the same. */
function readRule({ text }: Question): Exercise | null {
  const list = listIn(ruleFor(text)?.[0]);
  const rule = list && ruleOf(list.values);
  if (!list || !rule || rule.by.equals(0) || !["add", "multiply"].includes(rule.kind)) return null;
  const shrinks = rule.kind === "add" ? rule.by.lt(0) : rule.by.gt(0) && rule.by.lt(1);
  const kind = rule.kind === "add" ? (shrinks ? "subtract" : "add") : shrinks ? "divide" : "multiply";
  const size = !shrinks ? rule.by : kind === "subtract" ? rule.by.neg() : rule.by.inverse();
  const mark = (reply: string): Mark | null => {
    const bare = bareReply(reply);
    const said = operationSaid(bare);
    const given = choiceIn(bare, ["double", "halve"]) ? new Fraction(2) : numberOffered(bare)?.abs();
    if (!given) return null;
    // "3n + 1" is a rule too, and "3" is half of one.
    if (!said || /\dn\b/.test(bare)) return UNSURE;
    if (said === kind && given.equals(size.abs())) return markedAs(true, bare);
    return given.d === 1n ? markedAs(false, bare) : UNSURE;
  };
  return {
    statement: phrase("sequences-what-rule", { list: list.shown.join(", ") }),
    answer: worded("en", phrase(`sequences-${kind}`, { size })),
    answerShown: phrase(`sequences-${kind}`, { size }),
    mark,
    another: (dice) => `rule for ${termsLike(rule, dice).map(asNumber).join(", ")}`,
    teach: (pupil) => ({
      ...following(rule, list.values.length, pupil),
      steps: [],
      slips: [],
      finish: phrase("sequences-each-time"),
    }),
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
  // 3, 6, 12 doubles, but 1, 2, 4 goes on to 7 in as many books as it does to 8.
  const isLongEnough = given.length >= 4 || !first.value.equals(1) || !second.value.equals(2);
  if (isLongEnough && second.index === first.index + 1 && !first.value.equals(0) && !second.value.equals(0)) {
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

function following(rule: Rule, firstGap: number, { found }: Pupil): Method {
  const { kind, by, terms } = rule;
  const lines = terms.slice(1).map((term, index) => {
    const before = terms[index] ?? term;
    const gap = term.sub(before);
    const move = kind === "multiply" ? `× ${asOperand(by)}` : `${gap.lt(0) ? "−" : "+"} ${asNumber(gap.abs())}`;
    return `${asNumber(before)} ${move} = ${asNumber(term)}`;
  });
  const gaps = phrase("sequences-write-gaps");
  const way = by.lt(0) ? "subtract" : "add";
  const areSquares = kind === "grow" && terms.every((term) => Number.isInteger(Math.sqrt(term.valueOf())));
  const [last, beforeLast] = [terms[firstGap - 1], terms[firstGap - 2]];
  return method({
    steps: [
      ...(kind === "add" ? [offered("way", way, (reply) => !/\d/.test(reply) && operationSaid(reply) === way)] : []),
      ...(kind === "grow" && firstGap > 2 ? [gapsStep(terms.slice(0, firstGap))] : []),
      found.way ? { ...ruleStep(rule, gaps), ask: phrase("sequences-by-how-much") } : ruleStep(rule, gaps),
      ...(areSquares ? [offered("squares", "squares", (reply) => mentions(reply, "heard-square-numbers"))] : []),
    ],
    finish: phrase(found.squares ? "sequences-next-square" : "sequences-carry-on"),
    hints: [phrase("sequences-same-gaps"), gaps],
    rule: phrase("sequences-rule"),
    slips:
      last && beforeLast && kind !== "add"
        ? [slip("repeated-the-last-gap", last.mul(2).sub(beforeLast), phrase("sequences-same-gaps"))]
        : [],
    working: lines.slice(Math.max(0, firstGap - 3)),
  });
}

function gapsStep(terms: Fraction[]): Step<Wording> {
  const gaps = terms.slice(1).map((term, index) => term.sub(terms[index] ?? term).abs());
  const answer = gaps.map(asNumber).join(", ");
  const accepts = (reply: string): string | null => (listsJust(reply.replace(/[-+]/g, " "), gaps) ? answer : null);
  return { ...step("gaps", phrase("sequences-what-gaps"), answer, phrase("sequences-take-neighbours")), accepts };
}

function ruleStep({ kind, by, terms }: Rule, hint: Wording): Step<Wording> {
  if (kind === "add-last-two") {
    const [a = by, b = by] = terms.slice(1);
    return step("rule", whatIs(`${asNumber(a)} + ${asOperand(b)}`), a.add(b), phrase("sequences-look-back"));
  }
  // Halving is as good as multiplying by a half, and "down 3" as good as −3.
  const shrinks = kind === "multiply" ? by.abs().lt(1) : by.lt(0);
  const isRight = (reply: string): boolean | null => {
    const isByTwo = choiceIn(reply, ["double", "halve"]) !== null;
    const size = isByTwo ? new Fraction(2) : numberOffered(reply, terms)?.abs();
    if (!size) return null;
    const said = operationSaid(reply);
    const fitting = kind === "multiply" ? ["multiply", "divide"] : [shrinks ? "subtract" : "add"];
    const isSize = size.equals(by.abs()) || (kind === "multiply" && size.equals(by.abs().inverse()));
    // A bare number that is not the gap may be a try at the next term.
    return said ? isSize && fitting.includes(said) : isSize || null;
  };
  const [first = by, second = by] = terms;
  const test = phrase(kind === "grow" ? "sequences-take-neighbours" : "sequences-test-rule", { first, second });
  const ask = phrase(kind === "grow" ? "sequences-gaps-change" : "sequences-each-time");
  // "9 + 4 = 13" tries a rule out, and is working.
  const isMiss = (reply: string): boolean => numbersIn(reply).length < 2 && isRight(reply) === false;
  const missed = sureSlip("wrong-rule", `add ${asNumber(by.abs().add(1))}`, test, isMiss);
  return { ...step("rule", ask, by.abs(), hint, missed), accepts: (reply) => (isRight(reply) ? asNumber(by) : null) };
}
