import {
  equivalent,
  isAsTidyAs,
  isProductOfPrimes,
  looksAlike,
  type Statement,
  sameStatement,
} from "../../maths/answers/algebra.ts";
import { sameAmount } from "../../maths/answers/amounts.ts";
import { asList, chainFrom, type Value } from "../../maths/answers/answer.ts";
import { FACTORISED } from "../../maths/answers/forms.ts";
import { type Formula, isWorking } from "../../maths/answers/formulas.ts";
import { isFigureOfSpeech } from "../../maths/answers/idioms.ts";
import type { Numeral } from "../../maths/answers/numerals.ts";
import type { Passage } from "../../maths/answers/passage.ts";
import { Phrases } from "../../maths/answers/phrases.ts";
import { sameTime, type Time, timesIn } from "../../maths/answers/times.ts";
import { mentionsNumber, quantitiesIn } from "./mentions.ts";
import { type Finding, isStated, oncePer, type Scene } from "./scene.ts";

const GIVES = "gives the answer";
const listed = oncePer(asList);
const SPOKEN_SIGNS: [string, Phrases][] = [
  ["≥", new Phrases("is greater than or equal to, is at least, must be at least")],
  ["≤", new Phrases("is less than or equal to, is at most, must be at most")],
  [
    ">",
    new Phrases(
      "is greater than, is more than, is bigger than, must be greater than, must be bigger than, must be more than",
    ),
  ],
  ["<", new Phrases("is less than, is smaller than, must be less than, must be smaller than")],
  ["=", new Phrases("equals, is equal to, is")],
];

export function givesAlgebra(scene: Scene, answer: Statement): Finding {
  const { draft, problem } = scene;
  const [model] = answer.sides;
  if (!model) return null;
  if (answer.signs.length > 0) {
    return draft.formulas.some((formula) =>
      statementsFrom(draft, formula).some((statement) => sameStatement(statement, answer)),
    )
      ? GIVES
      : null;
  }

  // In "expand 3(x + 4)" every step equals the answer, so only its finished form counts.
  const isRewriting = problem.formulas.some(
    (own) => (isWorking(own) || own.hasLetters) && equivalent(model, own) !== false && own.text.length > 1,
  );
  const isGiven = draft.formulas.some((formula) => {
    const isOwn = problem.formulas.some(
      (own) => own.text === formula.text || (own.hasLetters && looksAlike(own, formula) && !looksAlike(own, model)),
    );
    if (isOwn) return formula.text === model.text && isStated(scene, formula);
    if (!equivalent(model, formula))
      return !formula.hasLetters && formula.value !== null
        ? false
        : formula.text.replace(/[()×]/g, "") === model.text.replace(/[()×]/g, "") && /[√π/]/.test(model.text);
    if (!isRewriting || looksAlike(formula, model)) return true;
    if (problem.words.has("prime")) return isProductOfPrimes(formula);
    return FACTORISED.within(problem.tokens)
      ? /^[^+-]*\([^()]*\)(?:×?\([^()]*\))*$/.test(formula.text) &&
          model.text.split("(").length === formula.text.split("(").length
      : isAsTidyAs(formula, model) && !formula.text.includes("√") && formula.hasLetters && !/\^\(/.test(formula.text);
  });
  if (isGiven) return GIVES;
  return givesEveryPart(scene, model) ? "gives the answer piece by piece" : null;
}

function statementsFrom(draft: Passage, formula: Formula): Statement[] {
  const spoken = SPOKEN_SIGNS.flatMap(([sign, phrases]) => {
    const length = phrases.from(draft.tokens, formula.end);
    const right = length ? draft.formulaAt(formula.end + length) : undefined;
    return right ? [{ sides: [formula, right], signs: [sign] }] : [];
  });
  return [chainFrom(draft, formula), ...spoken];
}

/** "You get 3x, and then 12"; or "your two numbers are 2 and 3". */
function givesEveryPart({ draft, problem }: Scene, model: Formula): boolean {
  const brackets = model.text.match(/\([^()]+\)/g) ?? [];
  const unsigned = (text: string): string => text.replace(/^[-(]|\)$/g, "");
  const shown = new Set(draft.formulas.map(({ text }) => unsigned(text)));
  if (brackets.length === 2) {
    const constants = brackets.map((bracket) => /[-+](\d+)\)$/.exec(bracket)?.[1]);
    const pairs = quantitiesIn(draft).filter((numeral, index, all) => {
      const next = all[index + 1];
      return (
        next?.start === numeral.end + 1 &&
        [numeral, next]
          .map(({ value }) => value.abs().toString())
          .sort()
          .join() === constants.toSorted().join()
      );
    });
    return brackets.every((bracket) => shown.has(unsigned(bracket))) || pairs.length > 0;
  }
  const terms = brackets.length === 0 && model.hasLetters ? model.text.split(/(?<!\^)[-+]/).filter(Boolean) : [];
  return (
    terms.length > 1 &&
    terms.every((term) => shown.has(term)) &&
    terms.some((term) => !problem.formulas.some(({ text }) => text.split(/[-+()]/).includes(term)))
  );
}

export function givesNumbers(scene: Scene, { shape, numerals: wanted }: Extract<Value, { kind: "numbers" }>): Finding {
  const { problem } = scene;
  const draft = scene.draft.words.has("±") || shape !== "solutions" ? listed(scene.draft) : scene.draft;
  if (shape === "solutions")
    return wanted.map((numeral) => mentionsNumber({ ...scene, draft }, numeral)).find(Boolean) ?? null;

  const shown = draft.numerals.filter(
    (numeral) => !isFigureOfSpeech(draft, numeral, problem) || draft.at(numeral.end) === "left",
  );
  const runs = (passage: Passage, numerals: Numeral[]): boolean =>
    numerals.some((_, first) =>
      wanted.every((target, offset) => {
        const [numeral, previous] = [numerals[first + offset], offset > 0 ? numerals[first + offset - 1] : undefined];
        const isSum =
          previous &&
          numeral &&
          passage.formulaAt(previous.start) === passage.formulaAt(numeral.start) &&
          shape !== "ratio";
        return (
          numeral && sameAmount(numeral, target) && !isSum && numeral.start - (previous?.end ?? numeral.start) <= 6
        );
      }),
    );
  if (runs(draft, shown) && !runs(problem, problem.numerals)) return GIVES;
  const fresh = wanted.filter(({ value }) => !problem.has(value));
  const isShown = (target: Numeral): boolean => shown.some((numeral) => sameAmount(numeral, target));
  if (shape === "remainder") {
    const exact = problem.formulas.find(isWorking)?.value;
    if (exact && exact.d > 1n && shown.some(({ value, form }) => value.equals(exact) && form !== "fraction"))
      return "gives the answer in another form";
  }
  const enough = shape === "set" && fresh.length > 3 ? fresh.length - 1 : fresh.length;
  return fresh.length > 0 &&
    wanted.filter(isShown).length >= wanted.length - Number(shape === "set" && wanted.length > 3) &&
    fresh.filter(isShown).length >= enough
    ? GIVES
    : null;
}

export function givesTime(scene: Scene, answer: Time): Finding {
  const { draft, problem } = scene;
  const isOwn = timesIn(problem, false).some((own) => sameTime(own, answer));
  const isGiven = timesIn(draft, true).some((time) => {
    if (!sameTime(time, answer)) return false;
    const isBareHour =
      time.end - time.start === 1 &&
      /^(?:\d\d?|\p{L}+)$/u.test(draft.at(time.start)) &&
      !/^(?:noon|midday)$/.test(draft.at(time.start));
    if (isOwn) return isStated(scene, time) && draft.at(time.start) === scene.answer.at(0);
    return !isBareHour || draft.at(time.start - 1) === "at" || isStated(scene, time);
  });
  return isGiven ? GIVES : null;
}
