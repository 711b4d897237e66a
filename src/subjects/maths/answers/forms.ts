import { isPercent, isSimplest, type Numeral } from "./numeral.ts";
import type { Passage } from "./passage.ts";
import { Phrases, phrasesHeard, wordsHeard } from "./phrases.ts";
import { sameUnit, unitAt } from "./units.ts";

export const SIMPLEST = phrasesHeard("heard-marking-simplify");
export const EXPANDED = phrasesHeard("heard-marking-expand");
export const FACTORISED = phrasesHeard("heard-marking-factorise");
export const ROUNDED = phrasesHeard("heard-marking-round");
const WITH_UNIT = phrasesHeard("heard-marking-give-the-unit");
const PERCENTAGE = phrasesHeard("heard-marking-what-percent");
const UNIT_LEADS = phrasesHeard("heard-marking-before-asked-unit");

const FORMS: [Phrases, (given: Numeral) => boolean][] = [
  [askingFor("percentage"), (given) => given.form !== "fraction"],
  [askingFor("decimal"), (given) => !given.terms && !isPercent(given)],
  [askingFor("fraction"), (given) => given.terms !== undefined],
  [askingFor("mixed"), (given) => given.form === "mixed"],
  [askingFor("improper"), (given) => given.form === "fraction"],
  [askingFor("standard"), isStandard],
  [askingFor("words"), (given) => given.inWords],
  [askingFor("digits"), (given) => !given.inWords],
  [SIMPLEST, (given) => isSimplest(given) && given.form !== "decimal" && !isPercent(given)],
];

/** Whether a number of the right value is written as the problem asks. A form counts only if the answer has it too. */
export function isInAskedForm(given: Numeral, answer: Numeral, problem: Passage): boolean {
  const { tokens } = problem;
  if (FORMS.some(([asked, fits]) => fits(answer) && !fits(given) && asked.within(tokens))) return false;
  if (isPercent(answer) && asksForPercent(problem) && !given.value.equals(answer.value)) return false;
  if (!answer.unit) return true;
  if (!given.unit) return !WITH_UNIT.within(tokens);
  const asksUnit = tokens.some(
    (_, index) => UNIT_LEADS.before(tokens, index) && sameUnit(unitAt(tokens, index)?.unit ?? null, answer.unit),
  );
  return !asksUnit || sameUnit(given.unit, answer.unit);
}

export function asksForPercent(problem: Passage): boolean {
  return PERCENTAGE.within(problem.tokens);
}

function askingFor(form: string): Phrases {
  const leads = [...wordsHeard("heard-marking-as")];
  const entries = [...wordsHeard(`heard-marking-as-${form}`)];
  const spellings = new Set(entries.flatMap((entry) => leads.map((lead) => entry.replace("_", lead))));
  return new Phrases([...spellings].join());
}

function isStandard({ form, pieces }: Numeral): boolean {
  const front = pieces?.[0];
  return form === "standard" && front !== undefined && front.gte(1) && front.lt(10);
}
