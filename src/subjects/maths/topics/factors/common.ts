import Fraction from "fraction.js";
import { say, type Wording } from "../../../../domain/words.ts";
import type { Dice } from "../../../dice.ts";
import type { Exercise, Pupil, Question, Step } from "../../../subject.ts";
import { listSteps, strangerSlips } from "../../list-steps.ts";
import { listIn } from "../../lists.ts";
import { asNumber } from "../../notation.ts";
import {
  ascending,
  counting,
  factorsOf,
  highestCommonFactor,
  isCounting,
  lowestCommonMultiple,
} from "../../numbers.ts";
import { heardPhrases, type PhraseReader } from "../../phrases.ts";
import { bareList, listOffered, listsJust } from "../../replies.ts";
import { listed, type Method, method, phrase, slip, step, sureSlip } from "../../teaching.ts";

const LARGEST_TO_FACTOR = 1_000_000;
const LONGEST_TABLE = 10;

/** The counting numbers in the gaps of a phrase, if they are small enough to factorise. */
export function numbersFor(read: PhraseReader, text: string): number[] {
  const values = listIn(read(text)?.join(", "))?.values ?? [];
  return values.every((value) => isCounting(value) && value.lte(LARGEST_TO_FACTOR))
    ? values.map((value) => value.valueOf())
    : [];
}

const highest = heardPhrases("heard-highest-common-factor");
const lowest = heardPhrases("heard-lowest-common-multiple");
const inCommon = heardPhrases("heard-common-factors");

export function readInCommon({ text }: Question): Exercise | null {
  const reader = [highest, lowest, inCommon].find((read) => read(text));
  const numbers = reader ? numbersFor(reader, text) : [];
  if (numbers.length < 2) return null;
  const values = numbers.map((number) => new Fraction(number));
  const [factor, multiple] = [highestCommonFactor(values), lowestCommonMultiple(values)];
  const list = listed(numbers);
  const another = (message: string) => (dice: Dice) => say("en", message, { list: numbersLike(numbers, dice) });
  if (reader === lowest) {
    return {
      statement: phrase("factors-lcm", { list }),
      answer: asNumber(multiple),
      another: another("factors-lcm"),
      teach: () => meeting(values, multiple, factor),
    };
  }
  const shared = factorsOf(factor.valueOf());
  const teach = (pupil: Pupil): Method => sharing(numbers, shared, multiple, pupil);
  if (reader === highest)
    return {
      statement: phrase("factors-hcf", { list }),
      answer: asNumber(factor),
      another: another("factors-hcf"),
      teach,
    };
  return {
    statement: phrase("factors-in-common", { list }),
    answer: shared.join(", "),
    hides: [],
    teach: (pupil) => ({
      ...teach(pupil),
      finish: phrase("factors-in-every-list"),
      rule: phrase("factors-rule-in-common"),
      slips: strangerSlips(shared, phrase("factors-in-every-list")),
    }),
  };
}

/** The 1 and the number itself may be left out. */
function factorsSteps(number: number, index: number, pupil: Pupil): Step<Wording>[] {
  const [factors, ask] = [factorsOf(number), phrase("factors-go-into", { number })];
  const asked = step(`factors-${index + 1}`, ask, factors.join(", "), phrase("factors-partners"));
  return listSteps(asked, factors, [1, number], phrase("factors-test-each", { number }), pupil);
}

function sharing(numbers: number[], shared: number[], multiple: Fraction, pupil: Pupil): Method {
  const bigger = phrase("factors-any-bigger");
  return method({
    steps: numbers.flatMap((number, index) => factorsSteps(number, index, pupil)),
    finish: phrase("factors-biggest-shared"),
    hints: [phrase("factors-in-every-list"), phrase("factors-by-primes")],
    rule: phrase("factors-rule-hcf"),
    slips: [
      slip("multiple-for-factor", multiple, phrase("factors-or-multiples")),
      ...shared.slice(1, -1).map((each) => slip("not-the-highest", each, bigger)),
    ],
    working: numbers.map((number) => `${number}: ${factorsOf(number).join(", ")}`),
  });
}

function countingUp(id: string, ask: string, number: Fraction, firstFew: Fraction[]): Step<Wording> {
  const accepts = (reply: string): string | null => {
    const given = listOffered(reply);
    return given.length > 1 && given.every((each) => each.divisible(number)) ? given.join(", ") : null;
  };
  const hint = phrase("factors-keep-adding", { number });
  const startsIt = (reply: string): boolean => bareList(reply).length > 2 && number.equals(bareList(reply)[0] ?? 0);
  const miscounted = [...firstFew, number.mul(5).add(1)].join(", ");
  const slips = [
    sureSlip("extra-in-the-list", miscounted, phrase("factors-check-jumps", { number }), startsIt),
    sureSlip("factor-for-multiple", factorsOf(number.valueOf()).join(", "), phrase("factors-or-multiples"), (reply) =>
      listsJust(reply, factorsOf(number.valueOf())),
    ),
  ];
  return { ...step(id, phrase(ask, { number }), firstFew.join(", "), hint, ...slips), accepts };
}

/** Different numbers that share a factor, with none in another's times table. */
function numbersLike({ length }: number[], { between, pick }: Dice): Wording {
  const shared = between(2, 5);
  const parts =
    length > 2
      ? pick([
          [2, 3, 5],
          [3, 4, 5],
        ])
      : pick([
          [2, 3],
          [2, 5],
          [3, 4],
          [3, 5],
          [4, 5],
          [2, 7],
        ]);
  return listed(parts.map((part) => part * shared));
}

function meeting(values: Fraction[], multiple: Fraction, factor: Fraction): Method {
  const table = (value: Fraction): string => {
    const count = multiple.div(value).valueOf();
    const start = counting(1, Math.min(count, LONGEST_TABLE)).map((times) => asNumber(value.mul(times)));
    return `${value}: ${[...start, ...(count > LONGEST_TABLE ? ["…", asNumber(multiple)] : [])].join(", ")}`;
  };
  const [smallest = multiple, largest = multiple] = [ascending(values)[0], ascending(values).at(-1)];
  const firstFew = (value: Fraction): Fraction[] =>
    counting(1, 3)
      .map((times) => value.mul(times))
      .filter((each) => each.lt(multiple));
  // The largest number's table gets there soonest, unless it gets there before there is anything to list.
  const counted = [largest, smallest].find((value) => firstFew(value).length > 1);
  const other = counted === largest ? smallest : largest;
  const otherTable = countingUp("other-multiples", "factors-count-up-too", other, [other, other.mul(2)]);
  return method({
    steps: counted ? [countingUp("multiples", "factors-count-up", counted, firstFew(counted)), otherTable] : [],
    finish: phrase("factors-first-meeting"),
    hints: [phrase("factors-tables-meet"), phrase("factors-by-primes")],
    rule: phrase("factors-rule-lcm"),
    slips: [
      slip("factor-for-multiple", factor, phrase("factors-or-multiples")),
      slip(
        "not-the-lowest",
        values.reduce((a, b) => a.mul(b)),
        phrase("factors-any-sooner"),
      ),
    ],
    working: values.map(table),
  });
}
