import { searched } from "../../subjects/maths/algebra/engine/effort.ts";
import {
  equivalent,
  isAsTidyAs,
  isProductOfPrimes,
  looksAlike,
  type Statement,
  sameStatement,
} from "../../subjects/maths/answers/algebra.ts";
import { chainFrom } from "../../subjects/maths/answers/answer.ts";
import { FACTORISED } from "../../subjects/maths/answers/forms.ts";
import type { Formula } from "../../subjects/maths/answers/formulas.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { inSigns } from "../../subjects/maths/answers/rewrites.ts";
import { quantitiesIn } from "./mentions.ts";
import { type Finding, isStated, oncePer, type Scene } from "./scene.ts";

const BRACKET = /\([^()]+\)/g;
const PRODUCT_OF_BRACKETS = /^[^+-]*\([^()]*\)(?:×?\([^()]*\))*$/;
const UNFINISHED = /√|\^\(/;
const signed = oncePer((draft) => inSigns(draft, false));

export function givesAlgebra(scene: Scene, answer: Statement): Finding {
  return searched(() => algebraGiven(scene, answer), "leak-too-much-algebra");
}

function algebraGiven(scene: Scene, answer: Statement): Finding {
  const draft = signed(scene.draft);
  const [model] = answer.sides;
  const isGiven = draft.formulas.some((formula) => {
    if (answer.signs.length > 0 || !model) return sameStatement(chainFrom(draft, formula), answer);
    return isFinished({ ...scene, draft }, inLetterOf(model, formula), model);
  });
  if (isGiven) return "leak-plain";
  return model && answer.signs.length === 0 && givesEveryPart(scene, model) ? "leak-pieces" : null;
}

/** In "expand 3(x + 4)" every step equals the answer, so only its finished form counts. */
function isFinished(scene: Scene, formula: Formula, model: Formula): boolean {
  const { problem } = scene;
  if (!equivalent(model, formula)) return false;
  const isOwn = problem.formulas.some(
    (own) => own.text === formula.text || (looksAlike(own, formula) && !looksAlike(own, model)),
  );
  if (isOwn) return formula.text === model.text && isStated(scene, formula);
  const isRewriting = problem.formulas.some((own) => own.text.length > 1 && equivalent(model, own) !== false);
  if (!isRewriting || looksAlike(formula, model)) return true;
  if (problem.words.has("prime")) return isProductOfPrimes(formula);
  if (FACTORISED.within(problem.tokens)) {
    return PRODUCT_OF_BRACKETS.test(formula.text) && bracketsIn(formula).length === bracketsIn(model).length;
  }
  if (!problem.words.has("(") && PRODUCT_OF_BRACKETS.test(formula.text) && !UNFINISHED.test(formula.text))
    return formula.hasLetters;
  return formula.hasLetters && isAsTidyAs(formula, model) && !UNFINISHED.test(formula.text);
}

/** A "different" example that only swaps x for y is the same problem. */
function inLetterOf(model: Formula, formula: Formula): Formula {
  const [wanted, used] = [model, formula].map(({ text }) => [...new Set(text.match(/[a-z]/g))].join(""));
  const isSwapped = wanted?.length === 1 && used?.length === 1 && wanted !== used && formula.operators.length > 0;
  return isSwapped ? { ...formula, text: formula.text.replaceAll(used, wanted) } : formula;
}

/** "You get 3x, and then 12"; or "your two numbers are 2 and 3". */
function givesEveryPart({ draft, problem }: Scene, model: Formula): boolean {
  const shown = new Set(draft.formulas.map(({ text }) => bare(text)));
  const brackets = bracketsIn(model);
  if (brackets.length === 2) return brackets.every((bracket) => shown.has(bare(bracket))) || namesPair(draft, brackets);
  const terms = brackets.length === 0 && model.hasLetters ? model.text.split(/(?<!\^)[-+]/).filter(Boolean) : [];
  // "The coefficient of x is 6" gives 6x.
  const coefficients = draft.words.has("coefficient") || draft.words.has("front");
  const isShown = (term: string): boolean =>
    shown.has(term) || (coefficients && shown.has(term.replace(/[a-z].*/, "")));
  const own = new Set(problem.formulas.flatMap(({ text }) => text.split(/[-+()]/)));
  return terms.length > 1 && terms.every(isShown) && !terms.every((term) => own.has(term));
}

function namesPair(draft: Passage, brackets: string[]): boolean {
  const constants = brackets.map((bracket) => /[-+](\d+)\)$/.exec(bracket)?.[1]).sort();
  return quantitiesIn(draft).some((first, index, all) => {
    const second = all[index + 1];
    if (second?.start !== first.end + 1) return false;
    return (
      [first, second]
        .map(({ value }) => value.abs().toString())
        .sort()
        .join() === constants.join()
    );
  });
}

function bracketsIn({ text }: Formula): string[] {
  return text.match(BRACKET) ?? [];
}

function bare(text: string): string {
  return text.replace(/^[-(]|\)$/g, "");
}
