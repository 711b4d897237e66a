import type Fraction from "fraction.js";
import type { Exercise, Pupil, Question, Topic } from "../../subject.ts";
import { valueOf as exactValue, parseExpression } from "../expression.ts";
import { asNumber, asOperand, SIGNS, written } from "../notation.ts";
import { allOf } from "../numbers.ts";
import { heardPhrases, oneHeard } from "../phrases.ts";
import { numbersIn } from "../replies.ts";
import { exerciseOn, has, type OneStep, oneStepOf, sumIn } from "../sums/sum.ts";
import { choosing, type Method, method, phrase, signSlip, slip, step, whatIs } from "../teaching.ts";
import { stepByStep } from "./order-of-operations.ts";

export const negatives: Topic = {
  id: "negatives",
  subject: "maths",
  strand: "number",
  ages: [11, 15],
  needs: ["addition", "subtraction", "multiplication", "division"],
  read: (question) => readSum(question) ?? readTemperature(question) ?? readDistanceFromZero(question),
  practice({ between, pick }, age) {
    const [a, b] = [between(2, 12), between(2, 12)];
    const adding = [
      `${a} − ${a + b}`,
      `−${a} + ${b}`,
      `−${a} − ${b}`,
      `The temperature is −${a}°C and rises by ${b}°C. What is the new temperature?`,
    ];
    return pick(age <= 11 ? adding : [...adding, `${a} − (−${b})`, `−${a} × ${b}`, `−${a} × (−${b})`]);
  },
};

function readSum(question: Question): Exercise | null {
  const sum = sumIn(question);
  if (!sum || !(has(sum, "negative") || sum.value.lt(0))) return null;
  const one = oneStepOf(sum);
  return exerciseOn(sum, (pupil) => (one ? withSigns(one, sum.value, pupil) : stepByStep(sum.expression)));
}

export function withSigns(one: OneStep, value: Fraction, pupil: Pupil): Method {
  const { kind, a, b } = one;
  return kind === "add" || kind === "subtract" ? moving(kind, a, b, pupil) : signLast(one, value);
}

const warming = heardPhrases("heard-temperature-rises");
const cooling = heardPhrases("heard-temperature-falls");
const DEGREES = new RegExp(String.raw`(?<=\d) ?(?:° ?c?|${oneHeard("heard-word-degrees")})(?![a-z])`, "g");

function readTemperature({ text }: Question): Exercise | null {
  const bare = text.replace(DEGREES, "");
  const rise = bare === text ? null : warming(bare);
  const gaps = rise ?? (bare === text ? null : cooling(bare));
  const [start, change] =
    allOf((gaps ?? []).map((gap) => (/^(?:-|minus )?[\d.,]+$/.test(gap) ? numbersIn(gap)[0] : null))) ?? [];
  if (!start || !change?.gt(0)) return null;
  return {
    statement: phrase(rise ? "negatives-rises" : "negatives-falls", { start, change }),
    answer: `${asNumber(rise ? start.add(change) : start.sub(change))}°C`,
    teach: (pupil) => moving(rise ? "add" : "subtract", start, change, pupil),
  };
}

const BARS = /\|([^|]+)\|/g;
const absoluteValue = heardPhrases("heard-absolute-value");
const simplifying = heardPhrases("heard-form-simplest");

/** |−3|, alone or in a sum. */
function readDistanceFromZero({ text }: Question): Exercise | null {
  const [named] = absoluteValue(text) ?? [];
  const body = named ? `|${named}|` : (simplifying(text)?.[0] ?? text);
  const insides = body.includes("|")
    ? allOf([...body.matchAll(BARS)].map(([, inside = ""]) => parseExpression(inside)))
    : null;
  const values = insides?.length ? allOf(insides.map(exactValue)) : null;
  if (!insides || !values) return null;
  const sizes = values.map((value) => asNumber(value.abs()));
  const filled = (texts: string[]): string => body.replace(BARS, () => texts.shift() ?? "");
  const sum = parseExpression(filled(sizes.map((size) => `(${size})`)));
  const value = sum && exactValue(sum);
  if (!sum || !value) return null;
  const bars = insides.map((inside) => `|${written(inside)}|`);
  const rule = phrase("negatives-bars-rule");
  return {
    statement: filled([...bars]).replaceAll("-", "−"),
    answer: asNumber(value),
    teach: () =>
      method({
        steps: bars.map((bar, index) => step(`bars-${index + 1}`, whatIs(bar), sizes[index] ?? "", rule)),
        finish: phrase("order-finish"),
        hints: [phrase("negatives-bars-hint")],
        rule,
        slips: [signSlip(value)],
        working: bars.map((bar, index) => `${bar} = ${sizes[index]}`),
      }),
  };
}

function moving(kind: "add" | "subtract", a: Fraction, b: Fraction, { found }: Pupil): Method {
  const move = kind === "add" ? b : b.neg();
  const [result, start, distance] = [a.add(move), asNumber(a), asNumber(move.abs())];
  const [crossesZero, sign] = [a.mul(result).lt(0), move.lt(0) ? "−" : "+"];
  // Going up, the steps that are left are the answer itself. Given before zero is reached, they are a lost sign.
  const goesBelow = crossesZero && result.lt(0) && "to-zero" in found;
  const way = phrase("negatives-which-way", { start });
  const directions = b.lt(0) ? phrase("negatives-with-negative") : phrase("negatives-with-positive");
  const steps = [
    choosing(
      step("direction", way, move.lt(0) ? "left" : "right", directions),
      ["left", "right"],
      "moved-the-wrong-way",
    ),
    ...(crossesZero
      ? [step("to-zero", phrase("negatives-to-zero", { start }), a.abs(), phrase("negatives-count-to-zero"))]
      : []),
    ...(goesBelow
      ? [
          step(
            "rest",
            phrase("negatives-steps-left", { distance }),
            result.abs(),
            phrase("worked-try-this", { sum: `${distance} − ${start}` }),
          ),
        ]
      : []),
  ];
  const reach = Math.ceil((Math.max(a.abs().valueOf(), result.abs().valueOf()) + 1) / 5) * 5;
  const plain = `${start} ${sign} ${distance}`;
  return method({
    steps,
    finish: goesBelow
      ? phrase("negatives-past-zero")
      : crossesZero
        ? phrase("negatives-rest", { distance })
        : phrase("negatives-move", { distance }),
    hints: [phrase("negatives-thermometer"), directions, phrase("negatives-owing")],
    rule: phrase("negatives-rule"),
    slips: [
      signSlip(result),
      slip("moved-the-wrong-way", a.sub(move), directions),
      slip("moved-the-wrong-way", move.sub(a), directions),
    ],
    working: [
      ...(b.lt(0) ? [`${start} ${SIGNS[kind]} ${asOperand(b)} = ${plain}`] : []),
      ...(crossesZero
        ? [
            phrase("negatives-steps-to-zero", { start, steps: a.abs() }),
            `${distance} − ${asNumber(a.abs())} = ${asNumber(result.abs())}`,
          ]
        : []),
      `${plain} = ${asNumber(result)}`,
    ],
    diagram: {
      kind: "number-line",
      from: -reach,
      to: reach,
      ...(crossesZero ? { arrowFrom: a.valueOf(), arrowTo: 0 } : { marks: [0, a.valueOf()] }),
    },
  });
}

function signLast({ kind, a, b }: OneStep, result: Fraction): Method {
  const signs = phrase("negatives-signs");
  const ask = phrase("negatives-which-sign");
  return method({
    steps: [
      choosing(
        step("sign", ask, result.lt(0) ? "negative" : "positive", signs),
        ["negative", "positive"],
        "wrong-sign",
      ),
    ],
    finish: phrase("negatives-now-size"),
    hints: [phrase("negatives-same-signs"), phrase("negatives-no-signs"), signs],
    rule: phrase("negatives-rule-signs"),
    slips: [signSlip(result)],
    working: [
      `${asNumber(a.abs())} ${SIGNS[kind]} ${asNumber(b.abs())} = ${asNumber(result.abs())}`,
      `${asNumber(a)} ${SIGNS[kind]} ${asOperand(b)} = ${asNumber(result)}`,
    ],
  });
}
