import { heard, type Wording } from "../../../domain/words.ts";
import { decline, unlessDeclined } from "../../cues/gist.ts";
import { added, fact, measured, sum } from "../../cues/worked.ts";
import type { Dice } from "../../dice.ts";
import { amountText, isShort, numberText } from "../../quantities/amount.ts";
import { markAmount } from "../../quantities/answer.ts";
import { amountStep } from "../../quantities/lesson.ts";
import { has, type Item, tagged, Vocabulary } from "../../quantities/sentence.ts";
import { DEGREES } from "../../quantities/units.ts";
import type { Exercise, Slip, Step, Topic } from "../../subject.ts";
import { bounded } from "../algebra/engine/effort.ts";
import { sum as inAll, whole } from "../algebra/engine/tree.ts";
import { treeFrom } from "../algebra/givens.ts";
import { bySettingUp, type SetUp } from "../algebra/methods/setting-up.ts";
import { terms as linearTerms } from "../algebra/setting.ts";
import { anyOf } from "../phrases.ts";
import { choosing, type Method, method, phrase, slip, step } from "../teaching.ts";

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
/** Where angles have a known total, and how many there are if that is fixed. */
const TOTALS: Record<string, { total: number; count?: number }> = {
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
const EQUAL_PAIRS = [
  "vertically-opposite",
  "alternate",
  "corresponding",
  "same-segment",
  "alternate-segment",
  "parallelogram",
];
/** A triangle there has a right angle that the question does not mention. */
const WITH_RIGHT_ANGLE = ["semicircle", "tangent"];
const LINEAR = /^(\d+(?:\.\d+)?)?([a-z])(?:([-+])(\d+(?:\.\d+)?))?$/;
/** The x of "find the value of x" is no further angle. */
const ASKED_LETTER = new RegExp(
  String.raw`(${anyOf(heard("heard-formula-ask"))}(?: \p{L}{2,}){0,4}) [xyn]\b(?! ?[-+°])`,
  "giu",
);
const ALGEBRA =
  /(?<![\p{L}\d.'’])(?:\d+(?:\.\d+)?)?(?:[xn]|y(?! [x\d]))(?![\p{L}'’])(?: ?[-+−] ?\d+(?:\.\d+)?(?![\p{L}\d]))?/gu;
const PLACES = [...new Set([...Object.keys(TOTALS), ...EQUAL_PAIRS, "polygon", "crossing"])];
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
  "equilateral",
  "centre",
  "edge",
  "opposite",
  "next",
  "reflex",
  "largest",
  "smallest",
  "each",
];
const VOCABULARY = new Vocabulary([
  ...PLACES.map((place) => `angles-in-${place}`),
  ...WORDS.map((word) => `angles-${word}`),
  "formula-ask",
]);

export const angles: Topic = {
  id: "angles",
  subject: "maths",
  strand: "shape",
  ages: [10, 99],
  needs: ["subtraction"],
  readsSentences: true,
  read: ({ written }) => (written ? bounded(() => unlessDeclined(() => readAngles(withCentreNamed(written)))) : null),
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

/** An angle as so many x and a number. */
interface Term {
  text: string;
  times: number;
  plus: number;
}

function readAngles(written: string): Exercise | null {
  const all = VOCABULARY.read(written);
  if (!all.some(({ tags }) => tags.some((tag) => tag.startsWith("angles-")))) return null;
  const { terms, rest } = termsIn(written);
  const items = terms.length > 0 ? VOCABULARY.read(rest) : all;
  const ask = Math.max(
    0,
    items.findLastIndex((item) => has(item, "formula-ask")),
  );
  const among = (some: Item[]) => (word: string) => some.some((item) => has(item, `angles-${word}`));
  const said: Said = { says: among(items), asks: among(items.slice(ask)) };
  const { says, asks } = said;
  const sideCount = items.find((item, at) => item.amount && has(items[at + 1], "angles-sides"));
  const amounts = items.flatMap((item, at) => {
    const isCount = !item.amount?.unit && (item.amount?.value ?? 0) < 9 && has(items[at + 1], "angles-angle");
    if (!item.amount || item === sideCount || isCount) return [];
    const isListed = /^(?:and|,)$/.test(items[at + 1]?.text ?? "") && items[at + 2]?.amount !== undefined;
    const isPair = items[at - 1]?.text === "two angles of" && !isListed && !says("isosceles");
    return isPair ? [item.amount, item.amount] : [item.amount];
  });
  const place = placeIn(items, said) ?? (sideCount ? "polygon" : null);
  const isAboutAngles =
    (terms.length > 1 && EQUAL_PAIRS.includes(place ?? "")) ||
    says("angle") ||
    (["line", "point"].includes(place ?? "") &&
      !items.some(({ text }) => /^[(=]|^(?:gradient|slope|points)$/.test(text)) &&
      amounts.length > 0) ||
    amounts.some(({ unit }) => unit) ||
    TOTALS[place ?? ""]?.count === 2;
  const hasSum = items.some(({ text }, at) => /^[-+×/^]/.test(text) && (text !== "-" || items[at + 1]?.amount));
  if (
    !isAboutAngles ||
    says("doubt") ||
    hasSum ||
    amounts.some(({ unit, value }) => (unit && unit.measure !== "angle") || value <= 0)
  )
    return null;
  const known = amounts.map(({ value }) => value);
  const [only, second] = known;
  if (says("centre") && says("edge")) return only && !second && terms.length === 0 ? atCentre(only, items, ask) : null;
  if (!place || says("centre")) return null;
  if (terms.length > 0)
    return ["isosceles", "exterior", "regular"].some(says) ? null : withAlgebra(place, terms, known, said);
  if (says("largest") || says("smallest")) return null;

  const sides = sideCount?.amount?.value ?? SIDES[place] ?? 0;
  if (only === undefined && says("exterior") && says("sum") && !says("interior")) return recalled("outside", says);
  if (only === undefined) return sides > 0 ? inPolygon(sides, says) : recalled(place, says);
  if (place === "polygon" && asks("sides"))
    return second ? null : says("sum") ? sidesFromSum(only, says) : sidesFrom(only, says);
  if (says("exterior")) return says("sum") || says("isosceles") ? null : besideExterior(place, known, said, items);
  if (["regular", "sides", "equilateral"].some(says) && !says("isosceles") && !WITH_RIGHT_ANGLE.includes(place))
    return null;
  if (asks("sum") && ask > 0) return null;
  if (says("isosceles")) return place === "triangle" && !says("right") && !second ? inIsosceles(only, said) : null;
  if (EQUAL_PAIRS.includes(place)) return second ? null : equalTo(place, only);
  const unknowns = items.slice(0, ask || undefined).filter(({ text }) => /^[b-df-hj-np-xz]$/.test(text));
  if (TOTALS[place]?.count === undefined && unknowns.length > 1) return null;
  const hasRightAngle = (says("right") && place !== "complementary") || WITH_RIGHT_ANGLE.includes(place);
  return missingAngle(place, hasRightAngle && !known.includes(90) ? [90, ...known] : known);
}

/** In a circle with centre O, "angle AOB" is at the centre and "angle ACB" at the circumference. */
function withCentreNamed(written: string): string {
  const [, centre] =
    /\bcent(?:re|er),? (?:at )?([A-Z])\b|\b([A-Z]) is the cent(?:re|er)/.exec(written)?.filter(Boolean) ?? [];
  const names: string[] = centre ? (written.match(/\b[A-Z]{3}\b/g) ?? []) : [];
  const [first = "", second = ""] = names;
  const endsOf = (name: string): string => [name[0], name[2]].sort().join("");
  if (names.length !== 2 || endsOf(first) !== endsOf(second) || /minor/.test(written)) return written;
  return written.replace(/\b[A-Z]{3}\b/g, (name) => (name[1] === centre ? "central angle" : "inscribed angle"));
}

/** The angles that have a letter in, if any is more than the letter alone, and the question without them. */
function termsIn(written: string): { terms: Term[]; rest: string } {
  const told = written.replace(ASKED_LETTER, "$1");
  const found = told.match(ALGEBRA) ?? [];
  const terms = found.map((term): Term => {
    const text = term.replaceAll(" ", "").replace("−", "-");
    const [, times = "1", , sign = "+", plus = "0"] = LINEAR.exec(text) ?? decline();
    return {
      text: text.replace(/[yn]/, "x").replace("+", " + ").replace("-", " − "),
      times: Number(times),
      plus: Number(sign + plus),
    };
  });
  const isAlgebra = terms.length > 1 || terms.some(({ text }) => text !== "x");
  if (isAlgebra && new Set(found.join("").match(/[xyn]/g)).size > 1) decline();
  return { terms: isAlgebra ? terms : [], rest: told.replace(ALGEBRA, " ") };
}

/** The fact that the question turns on. A circle's or a parallelogram's comes before its plainer shapes. */
function placeIn(items: Item[], { says, asks }: Said): string | null {
  const places = new Set(items.flatMap((item) => tagged(item, "angles-in-")));
  if (places.has("cyclic")) return says("opposite") || areOppositeCorners(items) ? "cyclic" : null;
  if (places.has("crossing") && places.size === 1)
    return says("next") === says("opposite") ? null : says("next") ? "line" : "vertically-opposite";
  places.delete("crossing");
  if (places.has("parallelogram") || places.has("neighbours"))
    return says("next") === says("opposite") ? null : says("next") ? "neighbours" : "parallelogram";
  const inCircle = ["alternate-segment", "same-segment", ...WITH_RIGHT_ANGLE].find((place) => places.has(place));
  if (inCircle) return inCircle;
  if (places.size > 1) places.delete("polygon");
  if (says("reflex")) return places.size === 0 || places.has("point") ? "point" : null;
  if (places.size > 0) return places.size === 1 ? ([...places][0] ?? null) : null;
  if (says("isosceles") || says("equilateral")) return "triangle";
  return says("exterior") || says("interior") !== asks("interior") ? "polygon" : null;
}

/** A and C, or B and D, in "ABCD". */
function areOppositeCorners(items: Item[]): boolean {
  const corners =
    items.find(({ text }) => /^[a-z]{4}$/.test(text) && "abcdefghijklmnopqrstuvwxyz".includes(text))?.text ?? "";
  const named = items.filter(({ text }, at) => has(items[at - 1], "angles-angle") && [1, 3].includes(text.length));
  const [first = -1, second = -1] = named.map(({ text }) => corners.indexOf(text.charAt(text.length === 3 ? 1 : 0)));
  return named.length === 2 && Math.min(first, second) >= 0 && Math.abs(first - second) === 2;
}

/** The angle at a circle's centre is twice that at its edge. */
function atCentre(angle: number, items: Item[], ask: number): Exercise | null {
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
function besideExterior(place: string, known: number[], { asks }: Said, items: Item[]): Exercise | null {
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
function recalled(place: string, says: Said["says"]): Exercise | null {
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
    { id: "angles-total", question: "angles-what-total", rule: phrase("angles-turns"), values, another },
    fact(total),
    DEGREES,
  );
}

/** "The angles of a triangle are x, 2x and x + 20". */
function withAlgebra(place: string, terms: Term[], known: number[], { says, asks }: Said): Exercise | null {
  const numbers = [...known, ...(says("right") && place === "triangle" && !known.includes(90) ? [90] : [])];
  const all = [...terms, ...numbers.map((plus) => ({ text: degrees(plus), times: 0, plus }))];
  const isEqual = EQUAL_PAIRS.includes(place);
  const { total = 0, count = all.length } = isEqual ? { count: 2 } : (TOTALS[place] ?? decline());
  const [more = decline(), fewer = decline()] = all.toSorted((a, b) => b.times - a.times);
  const letters = isEqual ? sum`${more.times} − ${fewer.times}` : added(terms.map(({ times }) => times));
  const plain = added([0, ...all.map(({ plus }) => plus).filter(Boolean)].slice(all.some(({ plus }) => plus) ? 1 : 0));
  const left = isEqual ? sum`${fewer.plus} − ${more.plus}` : sum`${total} − ${plain}`;
  const x = sum`${left} ÷ ${letters}`;
  const sizes = all.map(({ times, plus }) => times * x.value + plus);
  const extreme = ["largest", "smallest"].find(asks);
  if (all.length !== count || !isShort(x.value) || sizes.some((size) => size <= 0) || (!extreme && asks("each")))
    return null;
  const what = extreme ? phrase(`angles-the-${extreme}`) : "x";
  const values = {
    where: phrase(`angles-${place}`),
    list: all.map(({ text }) => text).join(", "),
    what,
  };
  const angles = all.map(({ times, plus }) => treeFrom(linearTerms([times, "x"], plus)));
  const [first = decline(), second = first] = angles;
  const setUp: SetUp = isEqual
    ? { method: "equal-angles", equation: { left: first, right: second } }
    : { method: "angle-sum", equation: { left: inAll(...angles), right: whole(total) }, first: [totalStep(total)] };
  const size = extreme ? Math[extreme === "largest" ? "max" : "min"](...sizes) : x.value;
  const wanted = extreme ? angles.filter((_, at) => at === sizes.indexOf(size)) : undefined;
  const { teach, equationFor, mark } = bySettingUp(setUp, wanted);
  const exercise = measured({ id: "angle-sum", values }, fact(size), DEGREES);
  return { ...exercise, teach, equationFor, mark: (reply) => mark?.(reply) ?? exercise.mark?.(reply) ?? null };
}

function totalStep(total: number): Step<Wording> {
  return step("total", phrase("algebra-ask-angle-total"), total, phrase("algebra-hint-angle-total"));
}

function sidesFromSum(total: number, says: Said["says"]): Exercise | null {
  const triangles = sum`${total} ÷ 180`;
  if (says("exterior") || !Number.isInteger(triangles.value)) return null;
  const another = ({ between }: Dice): string =>
    `The angles of a polygon add up to ${between(3, 18) * 180}°. How many sides has it?`;
  return measured(
    { id: "from-sum", values: { known: degrees(total) }, steps: { triangles }, another },
    sum`${triangles} + 2`,
    null,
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

function hintForTotal(place: string): Wording {
  if (place === "triangle" || WITH_RIGHT_ANGLE.includes(place)) return phrase("angles-tear-corners");
  if (place in SIDES) return phrase("angles-rule-sum");
  return phrase(
    ["line", "point", "outside"].includes(place)
      ? "angles-turns"
      : place === "complementary"
        ? "angles-make-corner"
        : "angles-make-line",
  );
}

function missingAngle(place: string, known: number[]): Exercise | null {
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

function equalTo(place: string, angle: number): Exercise | null {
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

function inPolygon(sides: number, says: (word: string) => boolean): Exercise | null {
  if (!Number.isInteger(sides) || sides < 3 || sides > 360 || (says("interior") && says("exterior"))) return null;
  const [exterior, inside] = [360 / sides, (sides - 2) * 180];
  const rule = phrase(says("sum") ? "angles-rule-sum" : "angles-rule-exterior");
  const hints = [phrase("angles-sketch"), rule];
  const equals = Number.isInteger(exterior * 100) ? "=" : "≈";
  const sharing = `360 ÷ ${sides} ${equals} ${numberText(exterior)}`;
  if (says("sum")) {
    const steps = [step("triangles", phrase("angles-how-many-triangles"), sides - 2, rule)];
    const lesson = {
      steps,
      finish: phrase("angles-each-triangle"),
      hints,
      rule,
      slips: slipTo("wrong-angle-total", sides * 180),
    };
    const working = [`(${sides} − 2) × 180 = ${inside}`];
    return exercise(phrase("angles-find-sum", { sides }), inside, () => method({ ...lesson, working }));
  }
  const isRegular = ["regular", "equilateral", "each"].some(says) || (sides > 4 && ["interior", "exterior"].some(says));
  if (!isRegular || says("right") || says("isosceles")) return null;
  const value = says("exterior") ? exterior : 180 - exterior;
  const first = says("exterior")
    ? step("turn", phrase("angles-walk-round"), 360, phrase("angles-turns"))
    : amountStep("exterior", phrase("angles-each-exterior"), { value: exterior, unit: DEGREES }, rule);
  const working = says("exterior")
    ? [sharing]
    : [sharing, `180 − ${numberText(exterior)} ${equals} ${numberText(value)}`];
  const bySum = { ...step("sum", rule, inside, rule), isUnasked: true };
  const slips = slipTo("wrong-angle-fact", 180 - value);
  const statement = phrase(says("exterior") ? "angles-find-exterior" : "angles-find-interior", { sides });
  return exercise(statement, value, () =>
    method({
      steps: [...(says("exterior") ? [] : [bySum]), first],
      finish: phrase(says("exterior") ? "angles-share-turn" : "angles-inside-from-outside"),
      hints,
      rule,
      slips,
      working,
    }),
  );
}

function sidesFrom(angle: number, says: (word: string) => boolean): Exercise | null {
  if (says("interior") && says("exterior")) return null;
  const exterior = says("exterior") ? angle : 180 - angle;
  if (!Number.isInteger(360 / exterior) || exterior > 120) return null;
  const rule = phrase("angles-rule-exterior");
  const outside = amountStep("exterior", phrase("angles-each-exterior"), { value: exterior, unit: DEGREES }, rule);
  const lesson = method({
    steps: [
      ...(!says("exterior") ? [outside] : []),
      step("turn", phrase("angles-walk-round"), 360, phrase("angles-turns")),
    ],
    finish: phrase("angles-how-many-turns"),
    hints: [phrase("angles-sketch"), rule],
    rule,
    working: [...(!says("exterior") ? [`180 − ${angle} = ${exterior}`] : []), `360 ÷ ${exterior} = ${360 / exterior}`],
  });
  const statement = phrase(says("exterior") ? "angles-sides-from-exterior" : "angles-sides-from-interior", {
    known: degrees(angle),
  });
  return exercise(statement, 360 / exterior, () => lesson, null);
}
