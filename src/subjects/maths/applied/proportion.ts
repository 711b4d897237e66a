import { type Wording, worded } from "../../../domain/words.ts";
import { type Amount, amountText, givenText, isShort, numberText, valueIn } from "../../quantities/amount.ts";
import { answerText, markAmount } from "../../quantities/answer.ts";
import { has, type Item, Vocabulary } from "../../quantities/sentence.ts";
import { amountStep } from "../../quantities/steps.ts";
import { UNIT_OF_NAME } from "../../quantities/units.ts";
import type { Exercise, Step, Topic } from "../../subject.ts";
import { inSigns } from "../algebra/engine/tokens.ts";
import { method, phrase, slip, step } from "../teaching.ts";
import { practiceStory, sentencesIn, statementOf } from "../told.ts";
import { offersIn } from "../topics/stories/offers.ts";
import { type Proportion, proportionIn } from "../topics/stories/proportions.ts";
import { readTold } from "../topics/stories/telling.ts";
import { bestBuy } from "./best-buys.ts";
import { openStep } from "./changing.ts";

const WORDS = ["direct", "inverse", "squared", "cubed", "root", "gives"];
const VOCABULARY = new Vocabulary(WORDS.map((word) => `proportion-${word}`));
const POWERS = { squared: 2, cubed: 3, root: 0.5 };

export const proportion: Topic = {
  id: "direct-and-inverse",
  subject: "maths",
  strand: "fractions",
  ages: [11, 99],
  needs: ["ratio"],
  readsSentences: true,
  read({ written }) {
    if (!written || !/\d/.test(written)) return null;
    const items = VOCABULARY.read(written);
    const amounts = items.flatMap(({ amount }) => amount ?? []);
    if (amounts.some(({ value }) => value === 0)) return null;
    const [from, to, now, other] = amounts;
    const isInverse = says(items, "inverse");
    if (!says(items, "direct") && !isInverse) return amounts.length > 1 ? readStory(written) : null;
    if (!from || !to || !now || other) return null;
    return says(items, "gives") ? scaled({ isInverse, from, to, now }) : (readLetters(items) ?? readStory(written));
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
  const writtenAs = (id: string, constantText: string): Step<Wording> => {
    const squashed = (text: string): string => inSigns(text).replace(/[ ×]/g, "").replace("÷", "/");
    const answer = formula.replace("k", constantText);
    const accepts = (reply: string): string | null => (squashed(reply) === squashed(answer) ? answer : null);
    return { ...step(id, rule, answer, rule), accepts, isUnasked: true };
  };
  return exercise(statement, { value, unit: null }, () =>
    method({
      steps: [
        writtenAs("formula", "k"),
        writtenAs("with-constant", k),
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
function readStory(written: string): Exercise | null {
  const story = sentencesIn(written)
    .map(({ text }) => text)
    .join(" ");
  const offers = readTold(story, offersIn, ({ length }) => String(length));
  if (offers) return bestBuy(story, offers);
  const told = readTold(story, proportionIn, (one) => [one.isInverse, one.from.value, one.to.value].join());
  if (!told) return null;
  const statement = statementOf(story, ["tickets", "workers"]);
  // A practice story is shown in the child's language, so its English nouns are of no use.
  const noun = typeof statement === "string" && !told.from.unit ? told.from.noun : undefined;
  const found = scaled(told, noun);
  return found && (told.to.unit || !found.answer.includes(".")) ? { ...found, statement } : null;
}

/** 150p is £1.50. */
function inUsualUnit(amount: Amount): Amount {
  const pounds = UNIT_OF_NAME.get("£") ?? null;
  const isPounds = amount.unit?.symbol === "p" && amount.value >= 100;
  return isPounds ? { value: valueIn(amount, pounds), unit: pounds } : amount;
}

function scaled({ isInverse, from, to, now }: Proportion<Amount>, noun?: string): Exercise | null {
  const count = valueIn(now, from.unit);
  const one = { value: isInverse ? to.value * from.value : to.value / from.value, unit: to.unit };
  const answer = { value: isInverse ? one.value / count : one.value * count, unit: to.unit };
  if (from.unit?.measure !== now.unit?.measure || answer.value > 1e12 || answer.value < 1e-3) return null;
  const amounts = { from: givenText(from), to: givenText(to), now: givenText(now) };
  const rule = phrase(isInverse ? "proportion-rule-inverse" : "proportion-rule-direct");
  const [toOne, fromOne] = isInverse ? ["×", "÷"] : ["÷", "×"];
  const named = (amount: string): string => (noun ? `${amount} ${noun}` : amount);
  const single = givenText({ ...from, value: 1 });
  const askForOne = phrase("proportion-find-one", { from: named(amounts.from), to: amounts.to, one: single });
  const slipTo = (id: string, value: number) =>
    value > 0 ? [slip(id, amountText({ ...answer, value }), phrase(`proportion-hint-${id}`))] : [];
  return exercise(
    phrase(isInverse ? "proportion-inverse-story" : "proportion-direct-story", amounts),
    inUsualUnit(answer),
    () =>
      method({
        steps: [openStep("one", askForOne, one, rule, [{ value: count / from.value, unit: null }])],
        approaches: [{ names: answer.value > to.value ? "heard-approach-more" : "heard-approach-less" }],
        finish: phrase("proportion-scale-up", { now: named(amounts.now) }),
        hints: [phrase(isInverse ? "proportion-hint-inverse" : "proportion-hint-direct"), rule],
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
