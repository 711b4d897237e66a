import type { Value } from "../../subjects/maths/answers/answer.ts";
import { isWorking } from "../../subjects/maths/answers/formulas.ts";
import { isFigureOfSpeech, isLabel } from "../../subjects/maths/answers/idioms.ts";
import type { Numeral } from "../../subjects/maths/answers/numeral.ts";
import { sameAmount } from "../../subjects/maths/answers/numeral.ts";
import type { Passage } from "../../subjects/maths/answers/passage.ts";
import { Phrases } from "../../subjects/maths/answers/phrases.ts";
import { asList } from "../../subjects/maths/answers/rewrites.ts";
import { sameTime, type Time, timesIn } from "../../subjects/maths/answers/times.ts";
import { mentionsNumber } from "./mentions.ts";
import { type Finding, isStated, oncePer, type Scene } from "./scene.ts";

type Numbers = Extract<Value, { kind: "numbers" }>;

const FURTHEST_APART = 6;
const GIVES = "leak-plain";
const RATIO_SIGN = new Phrases(":, to, for every, /");
const listed = oncePer(asList);
export function givesNumbers(scene: Scene, answer: Numbers): Finding {
  const { problem } = scene;
  const { shape, numerals: wanted } = answer;
  const draft = listed(scene.draft);
  if (shape === "solutions")
    return wanted.map((numeral) => mentionsNumber({ ...scene, draft }, numeral)).find(Boolean) ?? null;

  const shown = draft.numerals.filter((numeral) => !isLabel(draft, numeral));
  if (holdsInOrder(draft, shown, answer) && !holdsInOrder(problem, problem.numerals, answer)) return GIVES;
  if (shape === "ratio") return null;
  const exact = shape === "remainder" ? problem.formulas.find(isWorking)?.value : null;
  if (exact && shown.some(({ value, form }) => value.equals(exact) && form !== "fraction")) return "leak-other-form";

  const fresh = wanted.filter(({ value }) => !problem.has(value));
  const meant = shown.filter((numeral) => !isFigureOfSpeech(draft, numeral, problem));
  const given = wanted.filter((target) => meant.some((numeral) => sameAmount(numeral, target)));
  // One short of a long list leaves nothing much to find.
  const spare = shape === "set" && wanted.length > 3 ? 1 : 0;
  return fresh.length > spare && given.length >= wanted.length - spare ? GIVES : null;
}

function holdsInOrder(passage: Passage, numerals: Numeral[], { shape, numerals: wanted }: Numbers): boolean {
  const follows = (previous: Numeral, next: Numeral): boolean => {
    if (next.start - previous.end > FURTHEST_APART) return false;
    if (shape === "ratio") return RATIO_SIGN.within(passage.tokens, previous.end, next.start);
    return passage.formulaAt(previous.start) !== passage.formulaAt(next.start);
  };
  return numerals.some((_, first) =>
    wanted.every((target, offset) => {
      const [previous, numeral] = [numerals[first + offset - 1], numerals[first + offset]];
      return numeral && sameAmount(numeral, target) && (offset === 0 || (previous && follows(previous, numeral)));
    }),
  );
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
