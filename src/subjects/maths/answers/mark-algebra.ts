import {
  equivalent,
  isAsTidyAs,
  isProductOfPrimes,
  isRearrangement,
  looksAlike,
  type Statement,
  sameStatement,
} from "./algebra.ts";
import { chainFrom, type Question } from "./answer.ts";
import { EXPANDED, FACTORISED, SIMPLEST } from "./forms.ts";
import { type Formula, isWorking } from "./formulas.ts";
import { isDisowned, isOffered, resultsIn } from "./offers.ts";
import type { Passage } from "./passage.ts";
import { phrasesHeard } from "./phrases.ts";
import { inSigns } from "./rewrites.ts";
import { GUESS_LIST, type Mark, marked, NO_ANSWER } from "./verdict.ts";

const REMARKING = phrasesHeard("heard-marking-remark-on-algebra");
const AS_POWER = phrasesHeard("heard-marking-as-a-power");

/** Marks a claim against an expression, an equation or an inequality. */
export function markAlgebra(written: Passage, question: Question, answer: Statement): Mark {
  const { problem } = question;
  const claim = inSigns(
    written,
    answer.sides.some(({ text }) => text.includes("^")),
  );
  const results = resultsIn(claim, question);
  const formulas = claim.formulas.filter((formula) => {
    const isLoneLetter = formula.text.length === 1 && formula.hasLetters;
    if (isLoneLetter && answer.signs.length > 0) return chainFrom(claim, formula).signs.length > 0;
    if (isLoneLetter) return claim.tokens.length === 1 || formula.text === answer.sides[0]?.text;
    return formula.hasLetters || isWorking(formula) || results.some(({ start }) => start === formula.start);
  });
  const offered = formulas.filter((formula) => isOffered(claim, formula, question) && !isDisowned(claim, formula));
  const last = offered.findLast((formula) => !isInRemark(claim, formula)) ?? offered.at(-1);
  if (!last) return NO_ANSWER;
  const rival = offered.at(-2);
  if (rival && claim.at(last.start - 1) === "or" && equivalent(rival, last) !== true) return GUESS_LIST;

  const chain = formulas.map((formula) => chainFrom(claim, formula)).find(({ sides }) => sides.includes(last));
  const [model] = answer.sides;
  if (!chain || !model) return NO_ANSWER;
  const isOwn = (formula: Formula): boolean => problem.formulas.some((own) => own.text === formula.text);
  const whole = { start: chain.sides[0]?.start ?? last.start, end: chain.sides.at(-1)?.end ?? last.end };
  if (answer.signs.length > 0) {
    const same = sameStatement(chain, answer);
    if (same || isRearrangement(chain, answer))
      return marked(same || !chain.sides.every(isOwn) ? "right" : "wrong_form", claim, whole);
    if (chain.sides.every(isOwn)) return NO_ANSWER;
    return marked(same === null || claim.words.has("than") ? "unsure" : "wrong", claim, whole);
  }

  const same = equivalent(model, last);
  if (same)
    return marked(
      isInAskedForm(last, model, problem) && !(isOwn(last) && last.text !== model.text) ? "right" : "wrong_form",
      claim,
      last,
    );
  if (isOwn(last))
    return claim.tokens.length === last.end - last.start && same === null
      ? marked("wrong_form", claim, last)
      : NO_ANSWER;
  const isBuried = formulas.some((formula) => !isOwn(formula) && equivalent(model, formula));
  return marked(same === null || isBuried ? "unsure" : "wrong", claim, last);
}

/** The 3 of "3x + 12, I timesed both by 3". */
function isInRemark(claim: Passage, formula: Formula): boolean {
  return !formula.hasLetters && !isWorking(formula) && REMARKING.before(claim.tokens, formula.start) > 0;
}

function isInAskedForm(given: Formula, model: Formula, { tokens, words }: Passage): boolean {
  if (looksAlike(given, model)) return true;
  if (words.has("prime"))
    return isProductOfPrimes(given) && !(words.has("index") && model.text.includes("^") && !given.text.includes("^"));
  if (FACTORISED.within(tokens) || AS_POWER.within(tokens)) return false;
  return !(EXPANDED.within(tokens) || SIMPLEST.within(tokens)) || isAsTidyAs(given, model);
}
