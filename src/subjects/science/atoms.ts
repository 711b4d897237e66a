import type { Phrase } from "../../domain/words.ts";
import { decline, unlessDeclined } from "../cues/gist.ts";
import { added, answered, fact, measured, sum } from "../cues/worked.ts";
import type { Dice } from "../dice.ts";
import { markedAs } from "../maths/replies.ts";
import { phrase } from "../maths/teaching.ts";
import { isSame } from "../quantities/amount.ts";
import { toldOf } from "../quantities/lesson.ts";
import { has, type Item, Vocabulary } from "../quantities/sentence.ts";
import type { Exercise, Topic } from "../subject.ts";
import { ATOMIC_MASS, ATOMIC_NUMBER } from "./compounds.ts";
import { decaying } from "./half-life.ts";
import { mentionsIn, nameOf } from "./substances.ts";

const COUNTS = ["protons", "neutrons", "electrons", "atomic-number", "mass-number"] as const;
type Count = (typeof COUNTS)[number];

const VOCABULARY = new Vocabulary([
  ...[...COUNTS, "doubt", "half-life", "lost", "average", "shells", "charged"].map((word) => `atoms-${word}`),
  "formula-ask",
  "formula-link",
]);
const FULL_SHELLS = [2, 8, 8, 2];
const ISOTOPE = /(?<=\p{L}{4})-\d+/gu;

export const atoms: Topic = {
  id: "atoms",
  subject: "science",
  strand: "science",
  ages: [13, 99],
  needs: ["subtraction"],
  readsSentences: true,
  read({ written = "" }) {
    const items = VOCABULARY.read(written);
    if (items.some((item) => has(item, "atoms-shells")))
      return items.some((item) => has(item, "atoms-charged")) ? null : unlessDeclined(() => inShells(written, items));
    if (items.some((item) => has(item, "atoms-doubt"))) return null;
    if (items.some((item) => has(item, "atoms-half-life")))
      return unlessDeclined(() => decaying(VOCABULARY.read(written.replace(ISOTOPE, ""))));
    if (items.some((item) => has(item, "atoms-average"))) return unlessDeclined(() => averaging(items));
    return items.some(countIn) ? unlessDeclined(() => ({ ...inAtom(written), statesFacts: true })) : null;
  },
  practice(dice, age) {
    const { between, pick } = dice;
    const halfLife = between(3, 9);
    const decay = `A sample of ${between(5, 9) * 80} g has a half-life of ${halfLife} days. How much is left after ${halfLife * 3} days?`;
    return age < 14 ? anotherAtom(dice) : pick([anotherAtom(dice), decay]);
  },
};

function anotherAtom({ pick }: Dice): string {
  const element = pick(["Li", "Be", "F", "Na", "Al", "P", "K", "Ar", "Fe", "Zn"]);
  return `An atom has atomic number ${ATOMIC_NUMBER.get(element)} and mass number ${ATOMIC_MASS.get(element)}. Find the number of neutrons`;
}

function countIn(item: Item | undefined): Count | undefined {
  return COUNTS.find((count) => has(item, `atoms-${count}`));
}

/** Each number by its name, and the words that were used to name them. */
function countsGiven(
  items: Item[],
  namesElement: boolean,
): { given: Map<Count, number>; labels: Set<Item | undefined> } {
  const given = new Map<Count, number>();
  const labels = new Set<Item | undefined>();
  for (const [at, { amount }] of items.entries()) {
    if (!amount) continue;
    const before = items[at - 1];
    const isNamedFirst =
      countIn(before) &&
      !labels.has(before) &&
      (before?.text.includes(" ") || !countIn(items[at + 1]) || countIn(before)?.endsWith("number"));
    const label = isNamedFirst ? before : items[at + 1];
    // "Carbon-14" gives the mass number.
    const count = countIn(label) ?? (namesElement ? "mass-number" : decline());
    if (given.has(count) || !Number.isInteger(amount.value) || amount.value < 1) decline();
    labels.add(label);
    given.set(count, amount.value);
  }
  return { given, labels };
}

/** Protons, neutrons and electrons in an atom with no charge. */
function inAtom(written: string): Exercise {
  const { mentions, rest } = mentionsIn(written.replace(/(?<=\p{L})-(?=\d)/gu, " "), true);
  const [element, other] = new Set(mentions.map(({ compound }) => compound.formula));
  const items = VOCABULARY.read(rest).filter((item) => !has(item, "formula-link") && !/^[=:]$/.test(item.text));
  const { given, labels } = countsGiven(items, element !== undefined);
  const [wanted = decline(), ...also] = new Set(
    items.flatMap((item) => (labels.has(item) ? [] : (countIn(item) ?? []))),
  );
  if (other || given.has(wanted)) decline();

  const told = given.get("atomic-number") ?? given.get("protons") ?? given.get("electrons");
  const [heavy, neutrons] = [given.get("mass-number"), given.get("neutrons")];
  const protons = told ?? ATOMIC_NUMBER.get(element ?? "");
  const outline = (shown: Iterable<[Count, number]>) => {
    const givens = toldOf([...shown].map(([count, value]) => [phrase(`atoms-${count}`), value]));
    const values = { givens, what: phrase(`atoms-${wanted}`) };
    return { id: "atom", values, another: anotherAtom };
  };
  if (also.length > 0) {
    const mass = heavy ?? ATOMIC_MASS.get(element ?? "") ?? decline();
    const isEachParticle = [wanted, ...also].sort().join() === "electrons,neutrons,protons";
    return isEachParticle && protons && Number.isInteger(mass) && mass >= protons
      ? allParticles(protons, mass, [wanted, ...also])
      : decline();
  }
  if (wanted === "neutrons" || wanted === "mass-number") {
    const usual = wanted === "neutrons" ? (heavy ?? ATOMIC_MASS.get(element ?? "")) : neutrons;
    if (!protons || !usual || !Number.isInteger(usual) || (wanted === "neutrons" && usual < protons)) decline();
    const shown = new Map(given).set(wanted === "neutrons" ? "mass-number" : "neutrons", usual);
    if (!told) shown.set("atomic-number", protons);
    return measured(
      {
        ...outline(shown),
        steps: { protons: fact(protons) },
        slips: { "wrong-operation": wanted === "neutrons" ? usual + protons : usual - protons },
      },
      wanted === "neutrons" ? sum`${usual} − ${protons}` : sum`${usual} + ${protons}`,
      null,
    );
  }
  if (told) return { ...measured(outline(given), fact(told), null), hides: [] };
  if (heavy && neutrons && heavy > neutrons) return measured(outline(given), sum`${heavy} − ${neutrons}`, null);
  const values = { element: named(element ?? ""), what: phrase(`atoms-${wanted}`) };
  return measured({ id: "element", values, another: anotherAtom }, fact(protons ?? decline()), null);
}

function named(element: string): Phrase {
  return phrase("maths-as-it-is", { text: (language) => nameOf(element, language) });
}

/** The electrons in each shell, as school writes it for the first twenty elements: 2, 8, 7. */
function inShells(written: string, items: Item[]): Exercise {
  const [mention = decline(), other] = mentionsIn(written, true).mentions;
  const electrons = ATOMIC_NUMBER.get(mention.compound.formula) ?? decline();
  if (
    other ||
    electrons > FULL_SHELLS.reduce((all, room) => all + room) ||
    items.some(({ amount }) => amount && amount.value !== electrons)
  )
    decline();
  let left = electrons;
  const shells = FULL_SHELLS.flatMap((room) => {
    const held = Math.min(room, left);
    left -= held;
    return held > 0 ? held : [];
  });
  const mark: Exercise["mark"] = (reply) => {
    const counts = reply.match(/\d+/g) ?? [];
    if (/\d[sp]/.test(reply)) return { verdict: "unsure" };
    return counts.length < Math.min(2, shells.length) ? null : markedAs(counts.join() === shells.join(), reply.trim());
  };
  const outline = {
    id: "shells",
    values: { element: named(mention.compound.formula) },
    steps: { electrons: fact(electrons), first: fact(2), ...(shells.length > 2 && { second: fact(8) }) },
    another: ({ pick }: Dice) => `Find the electron configuration of ${pick(["carbon", "oxygen", "sodium", "sulfur"])}`,
  };
  return { ...answered(outline, shells.join(", ")), mark, hides: [] };
}

/** Marked by the names beside the numbers, or else in the order asked. */
function allParticles(protons: number, mass: number, order: Count[]): Exercise {
  const countOf = (particle?: Count): number => (particle === "neutrons" ? mass - protons : protons);
  const [first, second, third] = order.map((particle) => phrase(`atoms-${particle}`));
  const values = { protons, mass, first: first ?? "", second: second ?? "", third: third ?? "" };
  const outline = {
    id: "particles",
    rule: phrase("atom-rule"),
    values,
    another: (dice: Dice) => `${anotherAtom(dice)}, protons and electrons`,
  };
  const mark: Exercise["mark"] = (reply) => {
    const items = VOCABULARY.read(
      reply.replace(/(?<=\d),(?=\d)/g, ", ").replace(/\b(\d+) ?([pne])\b|\b([pne]) ?=/g, spellingOut),
    );
    const [numbers, named] = [
      items.flatMap(({ amount }) => amount?.value ?? []),
      items.flatMap((item) => countIn(item) ?? []),
    ];
    if (numbers.length === 0) return null;
    const isRight = numbers.every(
      (number, at) => number === countOf((named.length === numbers.length ? named : order)[at]),
    );
    if (numbers.length >= order.length)
      return { verdict: isRight && numbers.length === order.length ? "right" : "wrong", given: reply };
    return numbers.every((number) => order.some((one) => countOf(one) === number)) &&
      (isRight || named.length !== numbers.length)
      ? { verdict: "unsure", part: reply }
      : { verdict: "wrong", given: reply };
  };
  return { ...answered(outline, order.map(countOf).join(", "), [sum`${mass} − ${protons}`]), mark };
}

/** "3p 4n 3e". */
function spellingOut(_: string, count = "", after?: string, before?: string): string {
  return `${count} ${COUNTS.find((particle) => particle[0] === (after ?? before))} `;
}

/** A relative atomic mass, from each isotope's mass number and share. */
function averaging(items: Item[]): Exercise {
  const amounts = items.flatMap(({ amount }) => amount ?? []);
  const [shares, masses] = [
    amounts.filter(({ unit }) => unit?.measure === "percent"),
    amounts.filter(({ unit }) => !unit),
  ];
  const isWhole = isSame(added(shares.length > 1 ? shares : decline()).value, 100);
  if (!isWhole || shares.length !== masses.length || amounts.length !== 2 * shares.length) decline();
  const parts = shares.map((share, at) => ({
    ...sum`${share} × ${masses[at] ?? 0}`,
    values: { count: share.value, mass: masses[at]?.value ?? 0 },
  }));
  const steps = { ...Object.fromEntries(parts.map((part, at) => [`part-${at}`, part])), total: added(parts) };
  const list = parts.map(({ values: { count, mass } }) => `${mass} (${count}%)`).join(", ");
  const another = ({ between }: Dice): string => {
    const [share, mass] = [between(6, 9) * 10, between(20, 80)];
    return `Isotopes: ${mass} (${share}%), ${mass + 2} (${100 - share}%). Find the relative atomic mass`;
  };
  return measured({ id: "isotopes", values: { list }, steps, another }, sum`${steps.total} ÷ 100`, null);
}
