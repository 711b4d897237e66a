import type { Phrase } from "../../../domain/words.ts";
import { decline, unlessDeclined } from "../../cues/gist.ts";
import { fact, measured, sum } from "../../cues/worked.ts";
import { type Amount, givenText, valueIn } from "../../quantities/amount.ts";
import { has, type Item, Vocabulary } from "../../quantities/sentence.ts";
import type { Exercise, Topic } from "../../subject.ts";
import { phrase } from "../teaching.ts";

/** By the power of the scale factor that each grows with, less one. */
const MEASURES = ["length", "area", "volume"] as const;
const NAMES = ["height", "width", "base", "radius", "length", "perimeter", "area", "volume"];
const VOCABULARY = new Vocabulary([
  ...["cue", "factor", "smaller", "larger", "before", "after", "doubt", ...NAMES].map((word) => `alike-${word}`),
  "formula-ask",
]);

/** An amount, with what its clause says of it. */
interface Size extends Amount {
  name: string | undefined;
  /** "smaller", "larger", "before", "after", or a shape's letter. */
  owner: string | undefined;
}

export const similarShapes: Topic = {
  id: "similar-shapes",
  subject: "maths",
  strand: "shape",
  ages: [13, 99],
  needs: ["scaling"],
  readsSentences: true,
  read({ written = "" }) {
    const items = /\d/.test(written) ? VOCABULARY.read(written) : [];
    const isSimilar = items.some((item) => has(item, "alike-cue") || has(item, "alike-factor"));
    if (!isSimilar || items.some((item) => has(item, "alike-doubt"))) return null;
    return unlessDeclined(() => byLetters(written) ?? byWords(items, written));
  },
  practice({ between, pick }, age) {
    const [short, factor] = [between(3, 7), between(2, 4)];
    const [name, unit] =
      age < 15
        ? ["length", "cm"]
        : pick([
            ["length", "cm"],
            ["area", "cm²"],
            ["volume", "cm³"],
          ]);
    return `Similar shapes have heights ${short} cm and ${short * factor} cm. The smaller has ${name} ${between(11, 19)} ${unit}. Find the ${name} of the larger`;
  },
};

/** "ABC is similar to PQR. AB = 4 cm, PQ = 6 cm, BC = 5 cm. Find QR". */
function byLetters(written: string): Exercise | null {
  const [first, second, other] = new Set(written.match(/\b[A-Z]{3,4}\b/g));
  if (!first || !second || other) return null;
  const twinOf = (side: string): string | undefined => {
    const [from, to] = [...side].every((letter) => first.includes(letter)) ? [first, second] : [second, first];
    return [...side]
      .map((letter) => to[from.indexOf(letter)])
      .sort()
      .join("");
  };
  const sides = [...written.matchAll(/\b([A-Z]{2})\b(?: ?(?:=|is) ?(\d+(?:[.,]\d+)? ?(?:[mck]?m\b)?))?/g)].map(
    ([, name = "", size]) => ({
      name: [...name].sort().join(""),
      amount: size ? VOCABULARY.read(size)[0]?.amount : undefined,
    }),
  );
  const sizeOf = (name?: string): Amount | undefined => sides.find((side) => side.name === name && side.amount)?.amount;
  const wanted = sides.findLast(({ name }) => !sizeOf(name))?.name ?? decline();
  const shape = [...wanted].every((letter) => first.includes(letter)) ? first : second;
  const own = sides.find(
    ({ name }) => [...name].every((letter) => shape.includes(letter)) && sizeOf(name) && sizeOf(twinOf(name)),
  );
  const [to = decline(), from = decline()] = [sizeOf(own?.name), sizeOf(twinOf(own?.name ?? ""))];
  return scaled([from, to], sizeOf(twinOf(wanted)) ?? decline(), valueIn(to, from.unit) > from.value);
}

function byWords(items: Item[], written: string): Exercise {
  const letters: string[] = written.match(/(?<=\p{Ll} )[A-Z]\b/gu)?.map((letter) => letter.toLowerCase()) ?? [];
  const ownerOf = (item: Item, at: number): string | undefined => {
    const isLetter =
      letters.includes(item.text) &&
      (item.text !== "a" || !/^(?:has|have|with|is|and|by)$/.test(items[at - 1]?.text ?? "is"));
    return (
      ["smaller", "larger", "before", "after"].find((word) => has(item, `alike-${word}`)) ??
      (isLetter ? item.text : undefined)
    );
  };
  const ask = items.findLastIndex((item) => has(item, "formula-ask"));
  const sizes: Size[] = [];
  let [name, owner, factor]: [string?, string?, number?] = [];
  for (const [at, item] of items.entries()) {
    if (/^[.?]$/.test(item.text) || at === ask) [name, owner] = [undefined, undefined];
    name = NAMES.find((word) => has(item, `alike-${word}`)) ?? name;
    owner = ownerOf(item, at) ?? owner;
    const isFactor = items.slice(Math.max(0, at - 2), at).some((one) => has(one, "alike-factor"));
    if (item.amount && isFactor && !item.amount.unit) factor = item.amount.value;
    else if (item.amount && !has(items[at + 1], "alike-cue")) sizes.push({ ...item.amount, name, owner });
  }
  const asked = items.slice(ask);
  const wantedOwner = asked.map((item, at) => ownerOf(item, ask + at)).findLast(Boolean);
  const wantedName = NAMES.find((word) => asked.slice(0, 5).some((item) => has(item, `alike-${word}`)));
  const [first = decline(), second, third, fourth] = sizes;
  const checked = (size: Size): Size =>
    ask >= 0 && (!wantedName || powerOf(size) === powerOf({ name: wantedName, unit: null })) ? size : decline();

  if (factor) {
    if (second) decline();
    const isBack = ["larger", "after"].includes(first.owner ?? "") || ["smaller", "before"].includes(wantedOwner ?? "");
    if (factor < 1 && [first.owner, wantedOwner].some((one) => one === "smaller" || one === "larger")) decline();
    return byFactor(factor, checked(first), isBack);
  }
  if (!second || !third) decline();
  // "Sides 3 cm and 5 cm. The 3 cm side matches 9 cm" repeats the side that has a partner.
  const isAmong = (size: Size, others: Size[]): boolean => others.some(({ value }) => value === size.value);
  const later = sizes.length === 4 ? sizes.slice(2) : [];
  const [repeated, twice] = [first, second].filter((size) => isAmong(size, later));
  const partner = later.find((size) => !isAmong(size, [first, second])) ?? (twice && fourth);
  const matched = twice && third.value === twice.value ? twice : repeated;
  if (matched && partner)
    return scaled([matched, partner], checked(matched === first ? second : first), partner.value > matched.value);
  const pairs: [Size, Size, Size][] = [
    [first, second, third],
    [first, third, second],
    [second, third, first],
  ];
  const [[one, other, lone] = decline(), rival] = pairs.filter(([a, b, c]) => {
    const isOwnedApart = a.owner !== b.owner || !a.owner;
    return (
      a.name === b.name &&
      powerOf(a) === powerOf(b) &&
      isOwnedApart &&
      (a.name !== c.name || (!a.owner && !b.owner && c.owner))
    );
  });
  if (fourth || rival || (lone.owner && lone.owner === wantedOwner)) decline();
  const [small, large] = valueIn(one, other.unit) < other.value ? [one, other] : [other, one];
  const isSmall = (who?: string): boolean =>
    who !== undefined && (who === "smaller" || (who === small.owner && who !== "larger"));
  const isLarge = (who?: string): boolean =>
    who !== undefined && (who === "larger" || (who === large.owner && who !== "smaller"));
  const isGrowing = isSmall(lone.owner) || isLarge(wantedOwner);
  return isGrowing === (isLarge(lone.owner) || isSmall(wantedOwner))
    ? decline()
    : scaled([small, large], checked(lone), isGrowing);
}

function powerOf({ unit, name }: Pick<Amount, "unit"> & { name?: string }): number {
  const measure = unit?.measure ?? (name === "area" || name === "volume" ? name : "length");
  return (MEASURES as readonly string[]).indexOf(measure) + 1 || decline();
}

function nameOf(size: Amount): Phrase {
  return phrase(`quantity-${MEASURES[powerOf(size) - 1]}`);
}

function scaled(pair: Amount[], given: Amount, isGrowing: boolean): Exercise {
  const [small = decline(), large = decline()] = pair.toSorted((a, b) => valueIn(a, b.unit) - b.value);
  const [from, to] = [powerOf(small), powerOf(given)];
  const ratio = sum`${valueIn(large, small.unit)} ÷ ${small}`;
  if (!(ratio.value > 1)) decline();
  const root = from === 2 ? sum`√${ratio}` : sum`∛${ratio}`;
  const factor = from === 1 || from === to ? ratio : root;
  const raised = to === 1 || from === to ? factor : to === 2 ? sum`${factor}²` : sum`${factor}³`;
  const steps = { ratio, ...(factor !== ratio && { root }), ...(raised !== factor && { raised }) };
  const [known, wanted] = (isGrowing ? ["smaller", "larger"] : ["larger", "smaller"]).map((word) =>
    phrase(`alike-${word}`),
  );
  const values = {
    pair: nameOf(small),
    small: givenText(small),
    large: givenText(large),
    name: nameOf(given),
    given: givenText(given),
    known: known ?? "",
    wanted: wanted ?? "",
  };
  const gap = (valueIn(large, small.unit) - small.value) * (isGrowing ? 1 : -1);
  const slips: Record<string, number> =
    from === to
      ? { "added-the-difference": given.value + gap }
      : { "scaled-like-a-length": given.value * ratio.value ** (isGrowing ? 1 : -1) };
  return measured(
    { id: "alike", values, steps, slips },
    isGrowing ? sum`${given} × ${raised}` : sum`${given} ÷ ${raised}`,
    given.unit,
  );
}

function byFactor(factor: number, given: Size, isBack: boolean): Exercise {
  const power = powerOf(given);
  const raised = power === 1 ? fact(factor) : power === 2 ? sum`${factor}²` : sum`${factor}³`;
  const outline = {
    id: "enlarged",
    question: isBack ? "enlarged-back" : "enlarged-question",
    values: { factor, name: nameOf(given), given: givenText(given) },
    steps: power > 1 ? { raised } : undefined,
    slips: { "scaled-like-a-length": isBack ? given.value / factor : given.value * factor },
  };
  return measured(outline, isBack ? sum`${given} ÷ ${raised}` : sum`${given} × ${raised}`, given.unit);
}
