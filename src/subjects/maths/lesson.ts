import type { Language } from "../../domain/language.ts";
import { type Diagram, DiagramSchema, describeDiagram } from "./diagram.ts";
import { expanding, simplifyingTerms, substituting } from "./lessons/algebra.ts";
import { calculating } from "./lessons/calculation.ts";
import { linearEquation } from "./lessons/equations.ts";
import { factorising } from "./lessons/factorising.ts";
import { conclusion, generalHelp, rightSoFar } from "./lessons/general.ts";
import { quadraticEquation, rearranging, simultaneousEquations } from "./lessons/harder-equations.ts";
import { listLesson } from "./lessons/lists.ts";
import type { Material, Say, Slip, Voice } from "./lessons/material.ts";
import { amounts, converting, duration } from "./lessons/measures.ts";
import { asPercent, percentChange } from "./lessons/percentages.ts";
import { surds } from "./lessons/powers.ts";
import { sharingInRatio, simplifyingRatio } from "./lessons/ratios.ts";
import { rounding } from "./lessons/rounding.ts";
import { Secret } from "./lessons/secret.ts";
import { shapes } from "./lessons/shapes.ts";
import type { Solved } from "./problem.ts";
import { readProblem } from "./solve.ts";
import { inEach, type Task } from "./task.ts";

export interface Learner {
  age: number;
  language: Language;
}

export interface Lesson {
  /** At least three, in teaching order. The last holds no numbers. */
  questions: string[];
  /** At least three, in teaching order. The last holds no numbers. */
  nudges: string[];
  /** Right replies to a question on the way, each with what to say next. */
  milestones: { value: string; next: string }[];
  /** The wrong answers that common slips give. */
  slips: Slip[];
  /** The working, ending in the answer. Everything else here keeps the answer back. */
  steps: string[];
  diagram: Diagram | null;
}

const FEWEST_HINTS = 3;
const OLDEST_YOUNG_CHILD = 8;

/** What the built-in tutor can say about a problem. One that code cannot read gets general help only. */
export function lessonFor(solved: Solved, { age, language }: Learner): Lesson {
  const say: Say = (...words) => inEach(...words)[language];
  const voice = { say, isYoung: age <= OLDEST_YOUNG_CHILD };
  const reading = readProblem(solved.problem);
  const general = generalHelp(voice);
  const ending = conclusion(reading?.answer ?? solved.answer, say);
  if (!reading) return { ...general, milestones: [], slips: [], steps: [ending], diagram: null };

  const material = materialFor(reading.task, voice);
  const { stages = [], questions, nudges, rule, working } = material;
  const secret = new Secret(reading);
  const shown = (text: string): string => withDecimalMark(text, language);
  const milestones = milestonesOf(material, secret, voice);
  const slips = (material.slips ?? [])
    .filter(({ value, hint }) => !secret.isSameAs(value) && !secret.isInHint(hint))
    .map((slip) => ({ ...slip, value: keyed(slip.value), hint: shown(slip.hint) }))
    .filter(({ value }) => !milestones.some((milestone) => milestone.value === value));
  const diagram = DiagramSchema.safeParse(material.diagram).data;
  return {
    questions: hintsFrom([...stages.slice(0, 1).map(({ ask }) => ask), ...questions], general.questions, secret).map(
      shown,
    ),
    nudges: hintsFrom([...nudges, rule], general.nudges, secret).map(shown),
    milestones: milestones.map(({ value, next }) => ({ value, next: shown(next) })),
    slips: slips.filter(({ value }, index) => slips.findIndex((other) => other.value === value) === index),
    steps: [...new Set([rule, ...working, ending])].map(shown),
    diagram: diagram && !secret.isIn(describeDiagram(diagram, language)) ? diagram : null,
  };
}

/** The method's own hints that are safe, made up with spare ones that have no numbers. */
function hintsFrom(own: string[], spare: string[], secret: Secret): string[] {
  const safe = [...new Set(own)].filter((hint) => !secret.isInHint(hint));
  const endsWithNumbers = /\d/.test(safe.at(-1) ?? "");
  return [...safe, ...spare.slice(0, Math.max(FEWEST_HINTS - safe.length, endsWithNumbers ? 1 : 0))];
}

function milestonesOf({ stages = [], finish }: Material, secret: Secret, voice: Voice): Lesson["milestones"] {
  const goOn = voice.say(
    "What could you do next?",
    "¿Qué podrías hacer ahora?",
    "Que peux-tu faire ensuite ?",
    "Was kannst du als Nächstes tun?",
  );
  // When two steps have the same result, the later replaces the earlier, so a child is never sent round in a circle.
  const nextAfter = new Map<string, string>();
  for (const [index, { value }] of stages.entries()) {
    const ask = stages[index + 1]?.ask ?? finish ?? goOn;
    // "8" is the same step as "2x = 8".
    const [, rightSide] = /^−?\d*[a-z] = (.+)$/.exec(value) ?? [];
    for (const reply of rightSide ? [value, rightSide] : [value]) {
      if (!secret.isSameAs(reply))
        nextAfter.set(keyed(reply), `${rightSoFar(voice)} ${secret.isInHint(ask) ? goOn : ask}`);
    }
  }
  return [...nextAfter].map(([value, next]) => ({ value, next }));
}

export function materialFor(task: Task, voice: Voice): Material {
  switch (task.kind) {
    case "calculate":
      return calculating(task.expression, task.value, task.form, voice);
    case "amounts":
      return amounts(task, voice);
    case "round":
      return rounding(task, voice);
    case "linear":
      return linearEquation(task, voice);
    case "quadratic":
      return quadraticEquation(task, voice);
    case "simultaneous":
      return simultaneousEquations(task, voice);
    case "rearrange":
      return rearranging(task, voice);
    case "substitute":
      return substituting(task, voice);
    case "simplify":
      return simplifyingTerms(task.expression, voice);
    case "expand":
      return expanding(task.expression, voice);
    case "factorise":
      return factorising(task.expression, voice);
    case "surd":
      return surds(task, voice);
    case "list":
      return listLesson(task, voice);
    case "simplifyRatio":
      return simplifyingRatio(task, voice);
    case "shareRatio":
      return sharingInRatio(task, voice);
    case "percentChange":
      return percentChange(task, voice);
    case "asPercent":
      return asPercent(task, voice);
    case "shape":
      return shapes(task, voice);
    case "convert":
      return converting(task, voice);
    case "duration":
      return duration(task, voice);
  }
}

/** Values are compared with what people type, so they use the keyboard's minus. */
function keyed(value: string): string {
  return value.replaceAll("−", "-");
}

/** 2,5 outside English, except where 2,125 could be taken for thousands. */
function withDecimalMark(text: string, language: Language): string {
  return language === "en" || /\d\.\d{3}(?!\d)/.test(text) ? text : text.replace(/(?<=\d)\.(?=\d)/g, ",");
}
