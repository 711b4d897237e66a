import type { Language } from "../domain/language.ts";
import { remembering } from "../domain/remembering.ts";
import { phrase, phraseOr, say, type Wording, worded } from "../domain/words.ts";
import { inLocalNumbers, type Locale } from "./locale.ts";
import { VERBALS } from "./maths/algebra/verbal.ts";
import { DiagramSchema, describeDiagram } from "./maths/diagram.ts";
import { Secret } from "./secret.ts";
import { type Reading, readProblem, typed } from "./solve.ts";
import type { Approach, Exercise, Lesson, Pupil, Slip, Step } from "./subject.ts";

export type Learner = Pupil & Locale;

const ANSWER_WORDS = new RegExp(`\\b(?:${VERBALS.join("|")}|remainder|or|and|yes|no)\\b`, "g");
const FEWEST_HINTS = 3;
const SPARE_HINTS = [phrase("maths-hint-easier"), phrase("maths-hint-small-steps"), phrase("maths-hint-read-again")];

/** The lesson in the child's language. Only its `working` gives the answer. Null for a problem that code cannot read. */
export function lessonFor(statement: string, { age, found, way, language, country }: Learner): Lesson | null {
  return remembered(statement, JSON.stringify({ age, found, way, language, country }));
}

const remembered = remembering(64, (statement, learner) => {
  const reading = readProblem(statement);
  return reading && lessonOn(reading, JSON.parse(learner));
});

export function lessonOn(reading: Reading, { age, found, way, language, country }: Learner): Lesson {
  const lesson = reading.exercise.teach({ age, found, way });
  const secret = new Secret(reading);
  const shown = (wording: Wording): string => inLocalNumbers(worded(language, wording), { language, country });
  const isSafe = (wording: Wording): boolean => !secret.isInHint(worded(language, wording));
  const safeSlips = (slips: Slip<Wording>[], right: string[]): Slip[] =>
    slips
      .filter(({ value, hint }) => !secret.isSameAs(value) && !right.includes(value) && isSafe(hint))
      .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index)
      .map((slip) => ({ ...slip, value: typed(slip.value), hint: shown(slip.hint) }));

  const safeSteps = lesson.steps
    .map(({ spareAsk, ...step }) => (spareAsk && !isSafe(step.ask) ? { ...step, ask: spareAsk } : step))
    .filter(({ ask, answer }) => isSafe(ask) && !secret.isSameAs(answer));
  const steps = safeSteps.map(
    (step): Step => ({
      ...step,
      ask: shown(step.ask),
      answer: typed(step.answer),
      hint: shown(isSafe(step.hint) ? step.hint : lesson.rule),
      slips: safeSlips(step.slips, [step.answer]),
    }),
  );
  // A topic's last question follows on from its last step.
  const canFinish = isSafe(lesson.finish) && safeSteps.at(-1)?.id === lesson.steps.at(-1)?.id;
  const spare = lesson.spareFinish && isSafe(lesson.spareFinish) ? lesson.spareFinish : phrase("maths-finish");
  const hints = lesson.hints.filter(isSafe);
  // A fact to recall has no easier numbers to try.
  const spareHints = steps.length > 0 || hints.length === 0 || lesson.working.length > 1 ? SPARE_HINTS : [];
  const diagram = DiagramSchema.safeParse(lesson.diagram).data;
  return {
    steps,
    finish: shown(canFinish ? lesson.finish : spare),
    hints: [...new Set([...hints, ...spareHints.slice(0, Math.max(0, FEWEST_HINTS - hints.length))].map(shown))],
    rule: shown(lesson.rule),
    reason: shown(lesson.reason ?? (typeof lesson.rule === "string" ? "" : phraseOr(`${lesson.rule.id}-why`, ""))),
    ways: lesson.ways,
    approaches: approachesOf(lesson),
    slips: safeSlips(
      lesson.slips,
      safeSteps.map(({ answer }) => answer),
    ),
    working: [...new Set([lesson.rule, ...lesson.working, conclusion(reading.exercise, language)].map(shown))],
    diagram: diagram && !secret.isIn(describeDiagram(diagram, language)) ? diagram : null,
  };
}

function approachesOf({ rule, approaches = [] }: Lesson<Wording>): Approach[] {
  const names = typeof rule === "string" ? "" : `heard-${rule.id}`;
  return phraseOr(names, "") ? [{ names }, ...approaches] : approaches;
}

function conclusion({ answer, answerShown }: Exercise, language: Language): Wording {
  return phrase("maths-conclusion", { answer: answerShown ?? answerIn(answer, language) });
}

/** An answer as it is shown to a child. Its few words are stored in English. */
export function answerIn(answer: string, language: Language): string {
  return answer.replace(ANSWER_WORDS, (words) => say(language, `maths-word-${words.replaceAll(" ", "-")}`));
}
