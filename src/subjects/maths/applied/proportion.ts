import { type Wording, worded } from "../../../domain/words.ts";
import { type Amount, amountText, givenText, isShort, numberText, valueIn } from "../../quantities/amount.ts";
import { answerText, markAmount } from "../../quantities/answer.ts";
import { amountStep } from "../../quantities/lesson.ts";
import { has, type Item, Vocabulary } from "../../quantities/sentence.ts";
import type { Exercise, Topic } from "../../subject.ts";
import { method, phrase, slip } from "../teaching.ts";
import { practiceStory, sentencesIn, statementOf } from "../told.ts";

const WORDS = ["direct", "inverse", "squared", "cubed", "root", "workers", "scales", "gives", "doubt"];
const VOCABULARY = new Vocabulary([...WORDS.map((word) => `proportion-${word}`), "formula-ask"]);
const POWERS = { squared: 2, cubed: 3, root: 0.5 };

/** When the first is `from`, the second is `to`. What is the second when the first is `now`? */
interface Proportion {
  isInverse: boolean;
  from: Amount;
  to: Amount;
  now: Amount;
}

export const proportion: Topic = {
  id: "direct-and-inverse",
  subject: "maths",
  strand: "fractions",
  ages: [11, 99],
  needs: ["ratio"],
  readsSentences: true,
  read({ written }) {
    if (!written) return null;
    const items = VOCABULARY.read(written);
    if (items.filter(({ amount }) => amount).length !== 3 || items.some(({ amount }) => amount?.value === 0))
      return null;
    return readLetters(items) ?? readTold(written, items);
  },
  practice({ between, pick }, age) {
    const [first, second, each] = [between(3, 5), between(6, 9), between(11, 19)];
    const questions = [
      worded("en", practiceStory("tickets", [first, first * each, second])),
      worded("en", practiceStory("workers", [first, second * 4, second])),
      `y is directly proportional to x. When x = ${first}, y = ${first * each}. Find y when x = ${second}`,
      `y is inversely proportional to x. When x = ${first}, y = ${second * each}. Find y when x = ${second}`,
    ];
    return pick(age < 14 ? questions.slice(0, 2) : questions);
  },
};

function says(items: Item[], word: string): boolean {
  return items.some((item) => has(item, `proportion-${word}`));
}

function exercise(statement: Wording, answer: Amount, teach: Exercise["teach"]): Exercise {
  const key = { ...answer, precision: null, others: [] };
  return { statement, answer: answerText(key), mark: (reply) => markAmount(reply, key), teach };
}

function sum(left: string, value: number): string {
  return `${left} ${isShort(value) && !/\.\d\d/.test(left) ? "=" : "≈"} ${numberText(value)}`;
}

/** "y is inversely proportional to x². When x = 2, y = 9. Find y when x = 3". */
function readLetters(items: Item[]): Exercise | null {
  const at = items.findIndex((item) => has(item, "proportion-direct") || has(item, "proportion-inverse"));
  const given = items.flatMap(({ amount }, index) => {
    const letter = items[index - 2]?.text ?? "";
    return amount && /^[a-z]$/.test(letter) && /^(?:=|is)$/.test(items[index - 1]?.text ?? "")
      ? [{ letter, value: amount.value, index }]
      : [];
  });
  const letters = new Set(given.map(({ letter }) => letter));
  if (at < 0 || given.length !== 3 || letters.size !== 2 || items.some(({ text }) => /^[-+(]$/.test(text))) return null;
  const y = items.slice(0, at).findLast(({ text }) => letters.has(text))?.text;
  const x = [...letters].find((letter) => letter !== y);
  // The pair that belongs together stands closer than the value that is asked about.
  const [first, second, third] = given;
  if (!x || !y || !first || !second || !third) return null;
  const isPairFirst =
    first.letter !== second.letter &&
    (second.letter === third.letter || second.index - first.index <= third.index - second.index);
  const [pair, now] = isPairFirst ? [[first, second], third] : [[second, third], first];
  const [oldX = 0, oldY = 0] = [x, y].map((letter) => pair.find((one) => one.letter === letter)?.value);

  const [name, other] = Object.keys(POWERS).filter((word) => says(items, word)) as (keyof typeof POWERS)[];
  const power = name ? POWERS[name] : 1;
  const isInverse = says(items, "inverse");
  const exponent = isInverse ? -power : power;
  const constant = oldY / oldX ** exponent;
  const value = now.letter === x ? constant * now.value ** exponent : (now.value / constant) ** (1 / exponent);
  if (other || items.some(({ text }) => /^\^[^23]/.test(text)) || !(value > 1e-6 && value < 1e12)) return null;

  const raised = (base: string): string => (name === "root" ? `√${base}` : base + { 1: "", 2: "²", 3: "³" }[power]);
  const [operation, undoing] = isInverse ? ["÷", "×"] : ["×", "÷"];
  const formula = `${y} = k ${operation} ${raised(x)}`;
  const rule = phrase("proportion-rule-constant", { formula });
  const statement = phrase(isInverse ? "proportion-inverse-letters" : "proportion-direct-letters", {
    y,
    x: raised(x),
    pair: `${x} = ${oldX}, ${y} = ${oldY}`,
    wanted: now.letter === x ? y : x,
    now: `${now.letter} = ${now.value}`,
  });
  const [k, last] = [numberText(constant), numberText(now.value)];
  const backwards = isInverse ? `${k} ÷ ${last}` : `${last} ÷ ${k}`;
  const otherWay =
    now.letter === x ? oldY * (oldX / now.value) ** exponent : oldX * (oldY / now.value) ** (1 / exponent);
  return exercise(statement, { value, unit: null }, () =>
    method({
      steps: [
        amountStep("constant", phrase("proportion-find-constant", { formula }), { value: constant, unit: null }, rule),
      ],
      finish: phrase("proportion-use-constant"),
      hints: [phrase("proportion-more-or-less"), rule],
      rule,
      slips: [slip("direct-for-inverse", numberText(otherWay), phrase("proportion-hint-direct-for-inverse"))],
      working: [
        sum(`k = ${oldY} ${undoing} ${raised(String(oldX))}`, constant),
        now.letter === x
          ? sum(`${y} = ${k} ${operation} ${raised(last)}`, value)
          : sum(`${raised(x)} = ${backwards}`, value ** power),
      ],
    }),
  );
}

/** The child sees their own story again, not the bare proportion in it. */
function readTold(written: string, items: Item[]): Exercise | null {
  // The 5n of "C = 5n + 12" is no amount in newtons.
  if (items.some(({ text }) => text === "+")) return null;
  const story = sentencesIn(written).map(({ text }) => text);
  const statement = statementOf(story.join(" "), ["tickets", "workers"]);
  const found = readStory(VOCABULARY.read(worded("en", statement)));
  return found && !says(items, "gives") ? { ...found, statement } : found;
}

/** "5 pens cost £2. How much do 8 pens cost?": two amounts of one thing, and one of another. */
function readStory(items: Item[]): Exercise | null {
  const amounts = items.flatMap(({ amount }, at) => (amount ? [{ amount, at, kind: kindOf(items, at) }] : []));
  const [first, second, now] = amounts;
  if (
    !first ||
    !second ||
    !now ||
    says(items, "doubt") ||
    amounts.some(({ amount }) => amount.unit?.measure === "percent")
  )
    return null;
  if (says(items, "gives")) {
    const isInverse = says(items, "inverse");
    return isInverse || says(items, "direct")
      ? scaled({ isInverse, from: first.amount, to: second.amount, now: now.amount })
      : null;
  }
  // The 8 of "how much do 8 cost" counts whatever was counted before.
  const rest = items.slice(now.at + 1, now.at + 3).map(({ text }) => text);
  if (
    !now.amount.unit &&
    !first.amount.unit &&
    second.amount.unit &&
    /^(?:cost|weigh|of them|of these)\b/.test(rest.join(" "))
  )
    now.kind = first.kind;
  const ask = items.findLastIndex((item) => has(item, "formula-ask"));
  const [from, to] = first.kind === now.kind ? [first, second] : [second, first];
  const isPaired =
    from.kind === now.kind &&
    to.kind !== now.kind &&
    !items.slice(first.at, second.at).some(({ text }) => /^(?:[.?,]|and)$/.test(text));
  if (ask < second.at || !isPaired || !asksFor(to.kind, items.slice(ask), to.amount)) return null;

  const hasWorkers = has(items[from.at + 1], "proportion-workers");
  const isInverse = hasWorkers && to.amount.unit?.measure === "time";
  const isCrewAsked = has(items[to.at + 1], "proportion-workers") && from.amount.unit?.measure === "time";
  if (
    !isInverse &&
    !isCrewAsked &&
    (!says(items, "scales") || (!hasWorkers && to.kind === "time" && !says(items, "direct") && from.amount.unit))
  )
    return null;
  const found = scaled({ isInverse: isInverse || isCrewAsked, from: from.amount, to: to.amount, now: now.amount });
  return found && (to.amount.unit || !found.answer.includes(".")) ? found : null;
}

/** What an amount is of: its unit's measure, or else the word after it. */
function kindOf(items: Item[], at: number): string {
  return items[at]?.amount?.unit?.measure ?? items[at + 1]?.text.replace(/e?s$|e$/, "") ?? "";
}

function asksFor(kind: string, question: Item[], { unit }: Amount): boolean {
  const [, next] = question;
  if (!unit) return next?.text.replace(/e?s$|e$/, "") === kind;
  const named = question.find((item) => item.unit && item.text.length > 2)?.unit;
  return named ? named.symbol === unit.symbol : !/many/.test(question[0]?.text ?? "");
}

function scaled({ isInverse, from, to, now }: Proportion): Exercise | null {
  const count = valueIn(now, from.unit);
  const one = { value: isInverse ? to.value * from.value : to.value / from.value, unit: to.unit };
  const answer = { value: isInverse ? one.value / count : one.value * count, unit: to.unit };
  if (from.unit?.measure !== now.unit?.measure || answer.value > 1e12 || answer.value < 1e-3) return null;
  const amounts = { from: givenText(from), to: givenText(to), now: givenText(now) };
  const rule = phrase(isInverse ? "proportion-rule-inverse" : "proportion-rule-direct");
  const [toOne, fromOne] = isInverse ? ["×", "÷"] : ["÷", "×"];
  const slipTo = (id: string, value: number) =>
    value > 0 ? [slip(id, amountText({ ...answer, value }), phrase(`proportion-hint-${id}`))] : [];
  return exercise(phrase(isInverse ? "proportion-inverse-story" : "proportion-direct-story", amounts), answer, () =>
    method({
      steps: [amountStep("one", phrase("proportion-find-one", { one: givenText({ ...from, value: 1 }) }), one, rule)],
      finish: phrase("proportion-scale-up", { now: amounts.now }),
      hints: [phrase("proportion-more-or-less"), rule],
      rule,
      slips: [
        ...slipTo("direct-for-inverse", to.value ** 2 / answer.value),
        ...slipTo("added-the-difference", to.value + count - from.value),
      ],
      working: [
        sum(`${numberText(to.value)} ${toOne} ${numberText(from.value)}`, one.value),
        sum(`${numberText(one.value)} ${fromOne} ${numberText(count)}`, answer.value),
      ],
    }),
  );
}
