import type { Phrase, Wording } from "../../../../domain/words.ts";
import { fact, measured, sum } from "../../../cues/worked.ts";
import type { Dice } from "../../../dice.ts";
import { amountText, numberText } from "../../../quantities/amount.ts";
import { markAmount } from "../../../quantities/answer.ts";
import { has, type Item } from "../../../quantities/sentence.ts";
import { amountStep } from "../../../quantities/steps.ts";
import { DEGREES } from "../../../quantities/units.ts";
import type { Exercise, Slip } from "../../../subject.ts";
import { choosing, method, phrase, slip, step } from "../../teaching.ts";

export const SIDES: Record<string, number> = {
  triangle: 3,
  quadrilateral: 4,
  pentagon: 5,
  hexagon: 6,
  heptagon: 7,
  octagon: 8,
  nonagon: 9,
  decagon: 10,
  dodecagon: 12,
};
/** Where angles have a known total, and how many there are if that is fixed. */
export const TOTALS: Record<string, { total: number; count?: number }> = {
  line: { total: 180 },
  point: { total: 360 },
  complementary: { total: 90, count: 2 },
  supplementary: { total: 180, count: 2 },
  "co-interior": { total: 180, count: 2 },
  outside: { total: 360 },
  cyclic: { total: 180, count: 2 },
  neighbours: { total: 180, count: 2 },
  semicircle: { total: 180, count: 3 },
  tangent: { total: 180, count: 3 },
  ...Object.fromEntries(Object.entries(SIDES).map(([name, count]) => [name, { total: (count - 2) * 180, count }])),
};
export const EQUAL_PAIRS = [
  "vertically-opposite",
  "alternate",
  "corresponding",
  "same-segment",
  "alternate-segment",
  "parallelogram",
];
/** A triangle there has a right angle that the question does not mention. */
export const WITH_RIGHT_ANGLE = ["semicircle", "tangent"];
/** A question's words, and what they say. */
export interface Said {
  says(word: string): boolean;
  /** The same, of the part from "find" onwards. */
  asks(word: string): boolean;
}

/** The angle at a circle's centre is twice that at its edge. */
export function atCentre(angle: number, items: Item[], ask: number): Exercise | null {
  const wanted = items.slice(ask).find((item) => has(item, "angles-centre") || has(item, "angles-edge"));
  const isDoubled = has(wanted, "angles-centre");
  if (!wanted || angle >= (isDoubled ? 180 : 360) || items.some((item) => has(item, "angles-reflex"))) return null;
  const [twice, half] = [sum`${angle} × 2`, sum`${angle} ÷ 2`];
  const question = isDoubled ? "centre-question" : "centre-to-edge";
  const slips = { "wrong-angle-fact": (isDoubled ? half : twice).value };
  return measured(
    { id: "centre", question, values: { known: degrees(angle) }, slips },
    isDoubled ? twice : half,
    DEGREES,
  );
}

/** An exterior angle makes a straight line with its own corner. A triangle's is the sum of the other two. */
export function besideExterior(place: string, known: number[], { asks }: Said, items: Item[]): Exercise | null {
  const [first = 0, second, third] = known;
  if (second === undefined)
    return place === "polygon" && asks("interior") !== asks("exterior") ? missingAngle("line", known) : null;
  if (place !== "triangle" || third !== undefined) return null;
  if (
    asks("exterior") &&
    items.findIndex((item) => has(item, "angles-exterior")) > items.findLastIndex(({ amount }) => amount)
  ) {
    const steps = { inside: sum`180 − ${first} − ${second}` };
    if (steps.inside.value <= 0) return null;
    return measured(
      { id: "outside", values: { first: degrees(first), second: degrees(second) }, steps },
      sum`180 − ${steps.inside}`,
      DEGREES,
    );
  }
  const [outer, inner] = [Math.max(first, second), Math.min(first, second)];
  if (!items.some((item) => has(item, "angles-opposite")) || outer >= 180 || outer === inner) return null;
  const values = { first: degrees(outer), second: degrees(inner) };
  return measured({ id: "outside-back", rule: phrase("outside-rule"), values }, sum`${outer} − ${inner}`, DEGREES);
}

/** "What do angles on a straight line add up to?" */
export function recalled(place: string, says: Said["says"]): Exercise | null {
  const { total } = TOTALS[place] ?? {};
  if (WITH_RIGHT_ANGLE.includes(place) && !says("sum")) {
    const another = ({ between }: Dice): string =>
      `A triangle in a semicircle has an angle of ${between(21, 69)}°. Find the other`;
    return measured({ id: `square-${place}`, another }, fact(90), DEGREES);
  }
  if (!total || !says("sum") || WITH_RIGHT_ANGLE.includes(place)) return null;
  const another = ({ pick }: Dice): string =>
    `What do angles ${pick(["on a straight line", "around a point"])} add up to?`;
  const values = { where: phrase(`angles-${place}`) };
  return measured(
    { id: "angles-total", question: "angles-what-total", rule: hintForTotal(place), values, another },
    fact(total),
    DEGREES,
  );
}

export function degrees(value: number): string {
  return amountText({ value, unit: DEGREES });
}

export function exercise(
  statement: Wording,
  value: number,
  lesson: Exercise["teach"],
  unit: typeof DEGREES | null = DEGREES,
): Exercise | null {
  const mark: Exercise["mark"] = (reply) => markAmount(reply, { value, unit, precision: null, others: [] });
  return value > 0 && Number.isFinite(value)
    ? { statement, answer: amountText({ value, unit }), mark, teach: lesson }
    : null;
}

export function slipTo(id: string, value: number): Slip<Wording>[] {
  return value > 0 ? [slip(id, degrees(value), phrase(`angles-hint-${id}`))] : [];
}

function hintForTotal(place: string): Phrase {
  if (place === "triangle" || WITH_RIGHT_ANGLE.includes(place)) return phrase("angles-tear-corners");
  if (place in SIDES) return phrase("angles-rule-sum");
  if (["line", "point", "outside"].includes(place)) return phrase("angles-turns");
  return phrase(place === "complementary" ? "angles-make-corner" : "angles-make-line");
}

export function missingAngle(place: string, known: number[]): Exercise | null {
  const { total, count = known.length + 1 } = TOTALS[place] ?? {};
  if (!total || known.length !== count - 1) return null;
  const given = known.reduce((all, angle) => all + angle);
  const where = phrase(`angles-${place}`);
  const [sketch, rule] = [phrase("angles-sketch"), phrase("angles-rule-total")];
  const adding = amountStep("known", phrase("angles-add-known"), { value: given, unit: DEGREES }, rule);
  return exercise(phrase("angles-find-missing", { where, known: known.map(degrees).join(", ") }), total - given, () =>
    method({
      steps: [
        step("total", phrase("angles-what-total", { where }), total, hintForTotal(place)),
        ...(known.length > 1 ? [adding] : []),
      ],
      finish: phrase("angles-what-is-left"),
      reason: WITH_RIGHT_ANGLE.includes(place) ? phrase(`square-${place}-rule`) : undefined,
      hints: [sketch, phrase("angles-turns"), phrase("angles-acute-or-obtuse")],
      rule,
      slips: [90, 180, 360]
        .filter((other) => other !== total)
        .flatMap((other) => slipTo("wrong-angle-total", other - given)),
      working: [
        ...(known.length > 1 ? [`${known.map(numberText).join(" + ")} = ${numberText(given)}`] : []),
        `${total} − ${numberText(given)} = ${numberText(total - given)}`,
      ],
    }),
  );
}

export function equalTo(place: string, angle: number): Exercise | null {
  const where = phrase(`angles-${place}`);
  const statement = phrase("angles-find-missing", { where, known: degrees(angle) });
  const found = exercise(statement, angle < 180 ? angle : 0, () =>
    method({
      steps: [
        choosing(
          step("fact", phrase("angles-equal-or-not", { where }), "alike", phrase("angles-trace")),
          ["alike", "straight-line"],
          "wrong-angle-fact",
        ),
      ],
      finish: phrase("angles-so-how-big"),
      hints: [phrase("angles-trace"), phrase("angles-acute-or-obtuse"), phrase("angles-sketch")],
      rule: phrase("angles-trace"),
      slips: slipTo("wrong-angle-fact", 180 - angle),
      working: [phrase("angles-are-equal", { where })],
    }),
  );
  return found && { ...found, hides: [] };
}

export function inIsosceles(angle: number, { says, asks }: Said): Exercise | null {
  const isGiven = (part: string, other: string): boolean => says(part) && !asks(part) && (asks(other) || !says(other));
  // Only the apex can be a right angle or more.
  const isApex = angle >= 90 || isGiven("apex", "base");
  if (isApex ? asks("apex") : !isGiven("base", "apex")) return null;
  const [between, value] = isApex ? [180 - angle, (180 - angle) / 2] : [2 * angle, 180 - 2 * angle];
  const rule = phrase("angles-rule-isosceles");
  const [given, found] = [numberText(angle), numberText(between)];
  return exercise(phrase(isApex ? "angles-find-base" : "angles-find-apex", { known: degrees(angle) }), value, () =>
    method({
      steps: [
        step("total", phrase("angles-what-total", { where: phrase("angles-triangle") }), 180, hintForTotal("triangle")),
        amountStep("pair", phrase("angles-equal-pair"), { value: between, unit: DEGREES }, rule),
      ],
      finish: phrase(isApex ? "angles-share-equally" : "angles-what-is-left"),
      hints: [phrase("angles-sketch"), rule, phrase("angles-acute-or-obtuse")],
      rule,
      slips: slipTo("wrong-angle-fact", isApex ? 180 - 2 * angle : (180 - angle) / 2),
      working: isApex
        ? [`180 − ${given} = ${found}`, `${found} ÷ 2 = ${numberText(value)}`]
        : [`2 × ${given} = ${found}`, `180 − ${found} = ${numberText(value)}`],
    }),
  );
}
