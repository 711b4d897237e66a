import { decline } from "../cues/gist.ts";
import { answered, sum } from "../cues/worked.ts";
import type { Dice } from "../dice.ts";
import { markedAs } from "../maths/replies.ts";
import { phrase } from "../maths/teaching.ts";
import { givenText } from "../quantities/amount.ts";
import { Vocabulary } from "../quantities/sentence.ts";
import type { Exercise } from "../subject.ts";
import { ATOMIC_MASS, compoundIn, shownFormula } from "./compounds.ts";
import { mentionsIn, nameOf } from "./substances.ts";

const WORDS = new Vocabulary([]);
/** Masses come rounded, so a ratio is only this near to whole numbers. */
const LEEWAY = 0.06;
const MULTIPLES = [1, 2, 3];

/** The simplest formula, from each element's mass or percentage. */
export function empiricalFormula(written: string): Exercise {
  const { mentions, masses, rest } = mentionsIn(written, true);
  const amounts = WORDS.read(rest).flatMap(({ amount }) => amount ?? []);
  const elements = mentions.map(({ compound }) => (ATOMIC_MASS.has(compound.formula) ? compound.formula : decline()));
  const isOneUnit = amounts.every(
    ({ unit, value }) => value > 0 && unit?.symbol === amounts[0]?.unit?.symbol && /^[g%]$/.test(unit?.symbol ?? ""),
  );
  if (
    new Set(elements).size < 2 ||
    new Set(elements).size !== amounts.length ||
    elements.length !== amounts.length ||
    !isOneUnit
  )
    decline();
  const parts = elements.map((element, at) => {
    const amount = amounts[at] ?? decline();
    const values = { element, amount: givenText(amount), mass: masses.get(element) ?? 0 };
    return { ...sum`${amount} ÷ ${values.mass}`, values };
  });
  const least = Math.min(...parts.map(({ value }) => value));
  const counts =
    MULTIPLES.map((times) => parts.map(({ value }) => (value / least) * times)).find((all) =>
      all.every((count) => Math.abs(count - Math.round(count)) < LEEWAY),
    ) ?? decline();
  const compound =
    compoundIn(
      elements.map((element, at) => element + String(Math.round(counts[at] ?? 1)).replace(/^1$/, "")).join(""),
    ) ?? decline();
  const values = {
    parts: phrase("maths-as-it-is", {
      text: (language) =>
        parts.map(({ values: { amount, element } }) => `${amount} ${nameOf(element, language)}`).join(", "),
    }),
    masses: parts.map(({ values: { element, mass } }) => `${element} = ${mass}`).join(", "),
  };
  const steps = Object.fromEntries(parts.map((part, at) => [`moles-${at}`, part]));
  const another = ({ between }: Dice): string =>
    `Find the empirical formula of 6 g carbon and ${between(2, 4) / 2} g hydrogen`;
  const mark: Exercise["mark"] = (reply) => {
    const theirs = reply.split(/[\s?.!]+/).findLast((word) => compoundIn(word)?.atoms.size === elements.length) ?? "";
    const atoms = compoundIn(theirs)?.atoms;
    if (!atoms || !elements.every((element) => atoms.has(element))) return { verdict: "no_answer" };
    return markedAs(
      elements.every((element) => atoms.get(element) === compound.atoms.get(element)),
      theirs,
    );
  };
  return {
    ...answered(
      { id: "empirical", values, steps, another, pieces: [counts.map(Math.round).join(":")] },
      shownFormula(compound),
    ),
    mark,
    hides: [],
  };
}
