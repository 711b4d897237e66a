import { decline, unlessDeclined } from "../../cues/gist.ts";
import { measured, type Sum, sum } from "../../cues/worked.ts";
import { givenText, isShort, numberText, type Precision } from "../../quantities/amount.ts";
import { withoutDirections } from "../../quantities/asking.ts";
import { angleWith, ofAngle } from "../../quantities/formula.ts";
import { has, type Item, Vocabulary } from "../../quantities/sentence.ts";
import { DEGREES, raisedUnit, type Unit } from "../../quantities/units.ts";
import type { Exercise, Topic } from "../../subject.ts";
import { phrase } from "../teaching.ts";

// The sine rule, the cosine rule and ½ab sin C. A side goes by the corner that it faces.

interface Part {
  kind: "side" | "angle" | "area";
  corner: string;
  /** As the question writes it: "BC", "a" or "∠A". */
  name: string;
}

interface Triangle {
  corners: string[];
  givens: (Part & { value: number; unit: Unit | null })[];
  wanted: Part;
}

const VOCABULARY = new Vocabulary([
  ...["cue", "included", "largest", "smallest", "facing", "side", "doubt"].map((word) => `triangle-${word}`),
  ...["ask", "places", "figures", "nearest"].map((word) => `formula-${word}`),
  ...["whole", "tenth", "hundredth"].map((place) => `nearest-${place}`),
  "angles-angle",
  "quantity-area",
]);
const AREA: Part = { kind: "area", corner: "", name: "" };
const LABEL = String.raw`(?:(∠|[Aa]ngle) ?(?:at )?)?\b([A-Za-z]{1,3})\b`;
const GIVEN = new RegExp(
  String.raw`${LABEL} ?(?:=|is) ?(\d+(?:[.,]\d+)? ?(?:°|deg(?:rees)?\b|[mck]?m\b(?! ?=))?)`,
  "g",
);

export const anyTriangle: Topic = {
  id: "sine-and-cosine-rules",
  subject: "maths",
  strand: "shape",
  ages: [15, 99],
  needs: ["trigonometry"],
  readsSentences: true,
  read({ written = "" }) {
    if ((written.match(/\d+/g)?.length ?? 0) < 3) return null;
    const { items, precision } = withoutDirections(VOCABULARY.read(written));
    if (items.some((item) => has(item, "triangle-doubt")) || items.filter(({ amount }) => amount).length < 3)
      return null;
    return unlessDeclined(() => solved(lettered(written, items) ?? described(items), precision));
  },
  practice({ between, pick }) {
    const [a, b, angle] = [between(5, 9), between(10, 14), between(35, 80)];
    const given = pick([`b = ${b} cm, angle C = ${angle}°`, `angle A = ${angle}°, angle C = ${between(35, 80)}°`]);
    return `In triangle ABC, a = ${a} cm, ${given}. Find c, to 1 decimal place`;
  },
};

/** "AB = 7 cm, b = 9 cm and angle A = 60°". Null if nothing has a letter. */
function lettered(written: string, items: Item[]): Triangle | null {
  const told = [...written.matchAll(GIVEN)];
  if (told.length !== 3 || items.filter(({ amount }) => amount).length !== 3) return null;
  const asked = items.slice(items.findLastIndex((item) => has(item, "formula-ask")) + 1);
  const letters = told.flatMap(([, , name = ""]) => [...name.toUpperCase()]);
  const title = written.match(/\b[A-Z]{3}\b/)?.[0] ?? (letters.every((letter) => "ABC".includes(letter)) ? "ABC" : "");
  const corners = [...new Set([...title, ...letters])];
  if (corners.length !== 3) return null;
  const partOf = (name: string, isAngle: boolean): Part => {
    const capitals = name.toUpperCase();
    const middle = capitals.charAt(name.length === 3 ? 1 : 0);
    if (isAngle || name.length === 3) return { kind: "angle", corner: middle, name: `∠${middle}` };
    if (name.length === 1) return { kind: "side", corner: capitals, name: name.toLowerCase() };
    return { kind: "side", corner: corners.find((corner) => !capitals.includes(corner)) ?? "", name: capitals };
  };
  const givens = told.map(([, word, name = "", size = ""]) => {
    const { value, unit } = VOCABULARY.read(size)[0]?.amount ?? decline();
    const isAngle = unit ? unit.measure === "angle" : word !== undefined || /^[A-Z]$/.test(name);
    return { ...partOf(name, isAngle), value, unit: isAngle ? DEGREES : unit };
  });
  if (
    !givens.some(({ kind }) => kind === "angle") &&
    !items.some((item) => has(item, "triangle-cue") || has(item, "angles-angle"))
  )
    decline();
  if (asked.some((item) => has(item, "quantity-area") && item.text.length > 1))
    return { corners, givens, wanted: AREA };
  const isName = (text: string): boolean =>
    text.length < 4 && [...text.toUpperCase()].every((letter) => corners.includes(letter));
  const ask = asked.findIndex(({ text }) => isName(text));
  const name = asked[ask]?.text ?? decline();
  const isCapital =
    name.length === 1 &&
    written
      .replace(GIVEN, "")
      .match(new RegExp(`\\b${name}\\b`, "gi"))
      ?.at(-1) !== name;
  const isAngle = asked.slice(0, ask).some((item) => has(item, "angles-angle") || item.text === "∠");
  const isSide = asked.slice(0, ask).some((item) => has(item, "triangle-side"));
  return { corners, givens, wanted: partOf(name, isAngle || (isCapital && !isSide)) };
}

/** Two sides and the angle between them, or three sides. */
function described(items: Item[]): Triangle {
  const at = items.findLastIndex((item) => has(item, "formula-ask"));
  const among = (some: Item[], tag: string): boolean => some.some((item) => has(item, tag) && item.text.length > 1);
  const amounts = items.flatMap(({ amount }) => amount ?? []);
  const asked = items.slice(Math.max(0, at));
  const corners = ["A", "B", "C"];
  const side = (corner: string): Part => ({ kind: "side", corner, name: corner.toLowerCase() });
  const angle = (corner: string): Part => ({ kind: "angle", corner, name: `∠${corner}` });
  if (!among(items, "triangle-cue")) decline();
  if (among(items, "triangle-included") && amounts.length === 3) {
    const named = items
      .slice(items.findIndex((item) => has(item, "angles-angle")))
      .find(({ amount }) => amount)?.amount;
    const between = amounts.find(({ unit }) => unit?.measure === "angle") ?? (named && !named.unit ? named : decline());
    const sides = amounts
      .filter((one) => one !== between)
      .map((one, place) => ({ ...side(corners[place] ?? ""), ...one }));
    const wanted = among(items, "quantity-area") ? AREA : among(asked, "triangle-side") ? side("C") : decline();
    return { corners, givens: [...sides, { ...angle("C"), value: between.value, unit: DEGREES }], wanted };
  }
  const sizes = amounts.slice(0, 3).map(({ value }) => value);
  const faced = among(asked, "triangle-facing") ? amounts[3]?.value : undefined;
  const extreme = among(asked, "triangle-largest")
    ? Math.max(...sizes)
    : among(asked, "triangle-smallest")
      ? Math.min(...sizes)
      : undefined;
  const corner = corners[sizes.indexOf(faced ?? extreme ?? 0)] ?? decline();
  if (!among(asked, "angles-angle") || !among(items, "triangle-side") || amounts.length > (faced ? 4 : 3)) decline();
  const givens = amounts.slice(0, 3).map((one, place) => ({ ...side(corners[place] ?? ""), ...one }));
  return { corners, givens, wanted: angle(corner) };
}

function line(text: string, value: number): Sum {
  return Number.isFinite(value) ? { text, value, isExact: isShort(value) } : decline();
}

function ratioOf(ratio: "sin" | "cos", degrees: number): { text: string; value: number } {
  return { text: `${ratio}(${numberText(degrees)}°)`, value: ofAngle(ratio, degrees) };
}

function solved({ corners, givens, wanted }: Triangle, precision: Precision | null): Exercise {
  const find = (kind: Part["kind"], corner?: string): number =>
    givens.find((one) => one.kind === kind && one.corner === corner)?.value ?? 0;
  const [sides, angles] = [givens.filter(({ kind }) => kind === "side"), givens.filter(({ kind }) => kind === "angle")];
  const [unit = null, ...units] = sides.flatMap((side) => side.unit ?? []);
  const turned = angles.reduce((total, { value }) => total + value, 0);
  const isRepeated = new Set([...givens, wanted].map(({ kind, corner }) => kind + corner)).size < 4;
  if (
    isRepeated ||
    turned >= 180 ||
    (unit && unit.measure !== "length") ||
    units.some(({ symbol }) => symbol !== unit?.symbol)
  )
    decline();
  if (givens.some(({ value }) => value <= 0)) decline();
  const values = {
    triangle: corners.join(""),
    givens: givens.map((given) => `${given.name} = ${givenText(given)}`).join(", "),
    what: wanted.kind === "area" ? phrase("triangle-its-area") : wanted.name,
  };
  const outline = { question: "triangle-question", values };
  const corner = wanted.kind === "area" ? angles[0]?.corner : wanted.corner;
  const [b = 0, c = 0] = corners.filter((other) => other !== corner).map((other) => find("side", other));
  const [a, angle] = [find("side", corner), find("angle", corner)];

  if (b && c && angle) {
    const [sin, cos] = [ratioOf("sin", angle), ratioOf("cos", angle)];
    const area = line(`1/2 × ${b} × ${c} × ${sin.text}`, (b * c * sin.value) / 2);
    if (wanted.kind === "area")
      return measured(
        { ...outline, id: "sine-area", steps: { half: sum`${b} × ${c} ÷ 2` } },
        area,
        unit && raisedUnit(unit, 2),
        precision,
      );
    const [squares, taken] = [sum`${b}² + ${c}²`, line(`2 × ${b} × ${c} × ${cos.text}`, 2 * b * c * cos.value)];
    const square = sum`${squares} − ${taken}`;
    const steps = {
      squares: { ...squares, values: { sum: squares.text } },
      taken: { ...taken, values: { sum: taken.text } },
    };
    return measured(
      { ...outline, id: "cosine-side", steps, slips: { "forgot-the-root": square.value } },
      sum`√(${squares} − ${taken})`,
      unit,
      precision,
    );
  }
  if (a && b && c && wanted.kind === "angle") {
    const top = sum`${b}² + ${c}² − ${a}²`;
    const cosine = sum`${top} ÷ ${2 * b * c}`;
    if (Math.abs(cosine.value) >= 1) decline();
    const steps = {
      top: { ...top, values: { sum: top.text } },
      cosine: { ...cosine, values: { sum: `2 × ${b} × ${c}` } },
    };
    return measured(
      { ...outline, id: "cosine-angle", steps },
      line(`cos⁻¹(${numberText(cosine.value)})`, angleWith("cos", cosine.value)),
      DEGREES,
      precision,
    );
  }
  const third = angles.length === 2 ? sum`180 − ${angles[0] ?? 0} − ${angles[1] ?? 0}` : null;
  const facing = (one?: string): number => find("angle", one) || (third?.value ?? 0);
  const known = sides.find((side) => side.corner !== corner && facing(side.corner)) ?? decline();
  const sin = ratioOf("sin", facing(known.corner));
  const pair = { ...values, side: known.name, angle: `${numberText(facing(known.corner))}°` };
  if (wanted.kind === "side" && third) {
    const own = ratioOf("sin", facing(corner));
    const steps: Record<string, Sum> = angle && find("angle", known.corner) ? {} : { third };
    const last = line(`${known.value} × ${own.text} ÷ ${sin.text}`, (known.value * own.value) / sin.value);
    const slips = { "misarranged-formula": (known.value * sin.value) / own.value };
    const shared = line(`${known.value} ÷ ${sin.text}`, known.value / sin.value);
    return measured(
      { ...outline, id: "sine-side", values: pair, steps: { ...steps, shared }, slips },
      last,
      unit,
      precision,
    );
  }
  // Facing a longer side, the angle could be acute or obtuse.
  if (wanted.kind !== "angle" || !a || a >= known.value) decline();
  const sine = line(`${a} × ${sin.text} ÷ ${known.value}`, (a * sin.value) / known.value);
  const last = line(`sin⁻¹(${numberText(sine.value)})`, angleWith("sin", sine.value));
  return measured({ ...outline, id: "sine-angle", values: pair, steps: { sine } }, last, DEGREES, precision);
}
