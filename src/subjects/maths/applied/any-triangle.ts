import { decline, unlessDeclined } from "../../cues/gist.ts";
import { withoutDirections } from "../../quantities/directions.ts";
import { has, type Item, Vocabulary } from "../../quantities/sentence.ts";
import { DEGREES } from "../../quantities/units.ts";
import type { Topic } from "../../subject.ts";
import { type Part, solved, type Triangle } from "./triangle-rules.ts";

// Reads a triangle that need have no right angle.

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
  const asWritten = written.replace(GIVEN, "").match(new RegExp(`\\b${name}\\b`, "gi"));
  const isCapital = name.length === 1 && asWritten?.at(-1) !== name;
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
  // The 2 of "2 sides of 5 cm" is no length.
  const isCount = ({ amount }: Item, place: number): boolean =>
    amount?.unit === null && has(items[place + 1], "triangle-side") && amount.value <= 3;
  if (!among(items, "triangle-cue") || items.some(isCount)) decline();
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
  const smallest = among(asked, "triangle-smallest") ? Math.min(...sizes) : undefined;
  const extreme = among(asked, "triangle-largest") ? Math.max(...sizes) : smallest;
  const corner = corners[sizes.indexOf(faced ?? extreme ?? 0)] ?? decline();
  if (!among(asked, "angles-angle") || !among(items, "triangle-side") || amounts.length > (faced ? 4 : 3)) decline();
  const givens = amounts.slice(0, 3).map((one, place) => ({ ...side(corners[place] ?? ""), ...one }));
  return { corners, givens, wanted: angle(corner) };
}
