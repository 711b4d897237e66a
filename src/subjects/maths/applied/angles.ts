import type { Wording } from "../../../domain/words.ts";
import { amountText, numberText } from "../../quantities/amount.ts";
import { markAmount } from "../../quantities/answer.ts";
import { amountStep } from "../../quantities/lesson.ts";
import { has, type Item, tagged, Vocabulary } from "../../quantities/sentence.ts";
import { SI, unitOf } from "../../quantities/units.ts";
import type { Exercise, Slip, Topic } from "../../subject.ts";
import { type Method, method, phrase, slip, step } from "../teaching.ts";

/** Where angles have a known total, and how many there are if that is fixed. */
const TOTALS: Record<string, { total: number; count?: number }> = {
  line: { total: 180 },
  point: { total: 360 },
  complementary: { total: 90, count: 2 },
  supplementary: { total: 180, count: 2 },
  "co-interior": { total: 180, count: 2 },
  triangle: { total: 180, count: 3 },
  quadrilateral: { total: 360, count: 4 },
  pentagon: { total: 540, count: 5 },
  hexagon: { total: 720, count: 6 },
};
const EQUAL_PAIRS = ["vertically-opposite", "alternate", "corresponding"];
const SIDES: Record<string, number> = {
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
const PLACES = [...new Set([...Object.keys(TOTALS), ...EQUAL_PAIRS, ...Object.keys(SIDES), "polygon"])];
const WORDS = [
  "angle",
  "right",
  "isosceles",
  "apex",
  "base",
  "regular",
  "interior",
  "exterior",
  "sum",
  "sides",
  "doubt",
];
const VOCABULARY = new Vocabulary([
  ...PLACES.map((place) => `angles-in-${place}`),
  ...WORDS.map((word) => `angles-${word}`),
  "formula-ask",
]);
const DEGREES = unitOf("angle", SI);

export const angles: Topic = {
  id: "angles",
  subject: "maths",
  strand: "shape",
  ages: [10, 99],
  needs: ["subtraction"],
  readsSentences: true,
  read: ({ written }) => (written ? readAngles(VOCABULARY.read(written)) : null),
  practice({ between, pick }, age) {
    const [first, second] = [between(31, 58), between(61, 79)];
    const questions = [
      `Two angles on a straight line are ${first}° and x. Find x`,
      `Two angles of a triangle are ${first}° and ${second}°. Find the third angle`,
      `Angles around a point are ${first + 60}°, ${second + 70}° and x. Find x`,
      `Find each interior angle of a regular polygon with ${pick([5, 8, 9, 10, 12, 15, 18, 20])} sides`,
    ];
    return pick(age < 12 ? questions.slice(0, 3) : questions);
  },
};

/** A question's words, and what they say. */
interface Said {
  says(word: string): boolean;
  /** The same, of the part from "find" onwards. */
  asks(word: string): boolean;
}

function readAngles(items: Item[]): Exercise | null {
  const ask = Math.max(
    0,
    items.findLastIndex((item) => has(item, "formula-ask")),
  );
  const among = (some: Item[]) => (word: string) => some.some((item) => has(item, `angles-${word}`));
  const said: Said = { says: among(items), asks: among(items.slice(ask)) };
  const { says, asks } = said;
  const [place, otherPlace] = new Set(items.flatMap((item) => tagged(item, "angles-in-")));
  if (!place || (otherPlace && otherPlace !== "polygon") || says("doubt") || hasAlgebra(items)) return null;

  const sideCount = items.find((item, at) => item.amount && has(items[at + 1], "angles-sides"));
  const amounts = items.flatMap((item) => (item.amount && item !== sideCount ? [item.amount] : []));
  const isAboutAngles = says("angle") || amounts.some(({ unit }) => unit) || TOTALS[place]?.count === 2;
  if (!isAboutAngles || amounts.some(({ unit, value }) => (unit && unit.measure !== "angle") || value <= 0))
    return null;
  const known = amounts.map(({ value }) => value);
  const [only, second] = known;

  if (only === undefined) return inPolygon(sideCount?.amount?.value ?? SIDES[place] ?? 0, says);
  if (place === "polygon") return says("regular") && asks("sides") && !second ? sidesFrom(only, says) : null;
  if (["exterior", "regular", "sides"].some(says) || asks("sum")) return null;
  if (says("isosceles")) return place === "triangle" && !says("right") && !second ? inIsosceles(only, said) : null;
  if (EQUAL_PAIRS.includes(place)) return second ? null : equalTo(place, only);
  const unknowns = items.slice(0, ask || undefined).filter(({ text }) => /^[b-df-hj-np-xz]$/.test(text));
  if (TOTALS[place]?.count === undefined && unknowns.length > 1) return null;
  return missingAngle(place, says("right") && !known.includes(90) ? [90, ...known] : known);
}

/** Angles such as 2x + 10 make an equation, which is another topic's. */
function hasAlgebra(items: Item[]): boolean {
  return items.some(
    ({ text, amount }, at) =>
      /^[-+×/^]/.test(text) || (amount && !amount.unit && /^[xyn]$/.test(items[at + 1]?.text ?? "")),
  );
}

function degrees(value: number): string {
  return amountText({ value, unit: DEGREES });
}

function exercise(
  statement: Wording,
  value: number,
  lesson: () => Method,
  unit: typeof DEGREES | null = DEGREES,
): Exercise | null {
  const mark: Exercise["mark"] = (reply) => markAmount(reply, { value, unit, precision: null, others: [] });
  return value > 0 && Number.isFinite(value)
    ? { statement, answer: amountText({ value, unit }), mark, teach: lesson }
    : null;
}

function slipTo(id: string, value: number): Slip<Wording>[] {
  return value > 0 ? [slip(id, degrees(value), phrase(`angles-hint-${id}`))] : [];
}

function missingAngle(place: string, known: number[]): Exercise | null {
  const { total, count = known.length + 1 } = TOTALS[place] ?? {};
  if (!total || known.length !== count - 1) return null;
  const sum = known.reduce((all, angle) => all + angle);
  const where = phrase(`angles-${place}`);
  const [sketch, rule] = [phrase("angles-sketch"), phrase("angles-rule-total")];
  const adding = amountStep("known", phrase("angles-add-known"), { value: sum, unit: DEGREES }, rule);
  return exercise(phrase("angles-find-missing", { where, known: known.map(degrees).join(", ") }), total - sum, () =>
    method({
      steps: [
        step("total", phrase("angles-what-total", { where }), total, phrase("angles-turns")),
        ...(known.length > 1 ? [adding] : []),
      ],
      finish: phrase("angles-what-is-left"),
      hints: [sketch, phrase("angles-turns"), phrase("angles-acute-or-obtuse")],
      rule,
      slips: [90, 180, 360]
        .filter((other) => other !== total)
        .flatMap((other) => slipTo("wrong-angle-total", other - sum)),
      working: [
        ...(known.length > 1 ? [`${known.map(numberText).join(" + ")} = ${numberText(sum)}`] : []),
        `${total} − ${numberText(sum)} = ${numberText(total - sum)}`,
      ],
    }),
  );
}

function equalTo(place: string, angle: number): Exercise | null {
  const statement = phrase("angles-find-missing", { where: phrase(`angles-${place}`), known: degrees(angle) });
  const found = exercise(statement, angle < 180 ? angle : 0, () =>
    method({
      hints: [phrase("angles-sketch"), phrase("angles-acute-or-obtuse"), phrase("angles-trace")],
      rule: phrase("angles-trace"),
      slips: slipTo("wrong-angle-fact", 180 - angle),
      working: [phrase("angles-are-equal", { where: phrase(`angles-${place}`) })],
    }),
  );
  return found && { ...found, hides: [] };
}

function inIsosceles(angle: number, { says, asks }: Said): Exercise | null {
  const isGiven = (part: string, other: string): boolean => says(part) && !asks(part) && (asks(other) || !says(other));
  // Only the apex can be a right angle or more.
  const isApex = angle >= 90 || isGiven("apex", "base");
  if (isApex ? asks("apex") : !isGiven("base", "apex")) return null;
  const [between, value] = isApex ? [180 - angle, (180 - angle) / 2] : [2 * angle, 180 - 2 * angle];
  const rule = phrase("angles-rule-isosceles");
  const [given, found] = [numberText(angle), numberText(between)];
  return exercise(phrase(isApex ? "angles-find-base" : "angles-find-apex", { known: degrees(angle) }), value, () =>
    method({
      steps: [amountStep("pair", phrase("angles-equal-pair"), { value: between, unit: DEGREES }, rule)],
      finish: phrase("angles-what-now"),
      hints: [phrase("angles-sketch"), rule, phrase("angles-acute-or-obtuse")],
      rule,
      slips: slipTo("wrong-angle-fact", isApex ? 180 - 2 * angle : (180 - angle) / 2),
      working: isApex
        ? [`180 − ${given} = ${found}`, `${found} ÷ 2 = ${numberText(value)}`]
        : [`2 × ${given} = ${found}`, `180 − ${found} = ${numberText(value)}`],
    }),
  );
}

function inPolygon(sides: number, says: (word: string) => boolean): Exercise | null {
  if (!Number.isInteger(sides) || sides < 3 || sides > 360 || (says("interior") && says("exterior"))) return null;
  const [exterior, sum] = [360 / sides, (sides - 2) * 180];
  const rule = phrase(says("sum") ? "angles-rule-sum" : "angles-rule-exterior");
  const hints = [phrase("angles-sketch"), rule];
  const equals = Number.isInteger(exterior * 100) ? "=" : "≈";
  const sharing = `360 ÷ ${sides} ${equals} ${numberText(exterior)}`;
  if (says("sum")) {
    const steps = [step("triangles", phrase("angles-how-many-triangles"), sides - 2, rule)];
    const lesson = {
      steps,
      finish: phrase("angles-what-now"),
      hints,
      rule,
      slips: slipTo("wrong-angle-total", sides * 180),
    };
    const working = [`(${sides} − 2) × 180 = ${sum}`];
    return says("exterior")
      ? null
      : exercise(phrase("angles-find-sum", { sides }), sum, () => method({ ...lesson, working }));
  }
  if (!says("regular")) return null;
  const value = says("exterior") ? exterior : 180 - exterior;
  const first = says("exterior")
    ? step("turn", phrase("angles-walk-round"), 360, phrase("angles-turns"))
    : amountStep("exterior", phrase("angles-each-exterior"), { value: exterior, unit: DEGREES }, rule);
  const working = says("exterior")
    ? [sharing]
    : [sharing, `180 − ${numberText(exterior)} ${equals} ${numberText(value)}`];
  const slips = slipTo("wrong-angle-fact", 180 - value);
  const statement = phrase(says("exterior") ? "angles-find-exterior" : "angles-find-interior", { sides });
  return exercise(statement, value, () =>
    method({ steps: [first], finish: phrase("angles-what-now"), hints, rule, slips, working }),
  );
}

function sidesFrom(angle: number, says: (word: string) => boolean): Exercise | null {
  if (says("interior") === says("exterior") || says("sum")) return null;
  const exterior = says("exterior") ? angle : 180 - angle;
  if (!Number.isInteger(360 / exterior) || exterior > 120) return null;
  const rule = phrase("angles-rule-exterior");
  const outside = amountStep("exterior", phrase("angles-each-exterior"), { value: exterior, unit: DEGREES }, rule);
  const lesson = method({
    steps: [
      ...(says("interior") ? [outside] : []),
      step("turn", phrase("angles-walk-round"), 360, phrase("angles-turns")),
    ],
    finish: phrase("angles-what-now"),
    hints: [phrase("angles-sketch"), rule],
    rule,
    working: [...(says("interior") ? [`180 − ${angle} = ${exterior}`] : []), `360 ÷ ${exterior} = ${360 / exterior}`],
  });
  const statement = phrase(says("interior") ? "angles-sides-from-interior" : "angles-sides-from-exterior", {
    known: degrees(angle),
  });
  return exercise(statement, 360 / exterior, () => lesson, null);
}
