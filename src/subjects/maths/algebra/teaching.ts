import { phrase, phraseOr, type Values, type Wording } from "../../../domain/words.ts";
import { type Kind, readKinds } from "../../cues/kinds.ts";
import type { Exercise, Lesson, Pupil, Question, Slip, Step, Topic } from "../../subject.ts";
import { type Mark, NO_ANSWER } from "../answers/verdict.ts";
import { bounded } from "./engine/effort.ts";
import { inSigns } from "./engine/tokens.ts";
import { type Answer, markAgainst } from "./marking.ts";

// Messages are found by name: a step has `algebra-ask-NAME` and `algebra-hint-NAME`, a slip `algebra-slip-NAME`, and a
// method `algebra-rule-NAME`, `algebra-finish-NAME` and `algebra-idea-NAME`.

export type Steps = Step<Wording>[];
export type Slips = Slip<Wording>[];

interface Material {
  steps?: Steps;
  slips?: Slips;
  /** The lines of a written solution. Without them, the steps are shown with their answers. */
  working?: Wording[];
  finish?: Wording;
  spareFinish?: Wording;
  diagram?: Lesson["diagram"];
  approaches?: Lesson["approaches"];
}

interface AlgebraTopic extends Omit<Topic, "subject" | "strand"> {
  /** Questions that it knows by their cues, where `read` finds none. */
  kinds?: Kind<Exercise | null>[];
}

/** A topic whose reading and teaching are each bounded. A lesson that is beyond the engine is left with its rule. */
export function algebraTopic({ kinds, ...topic }: AlgebraTopic): Topic {
  const read = (question: Question): Exercise | null => {
    const exercise = bounded(() => topic.read(question)) ?? (kinds && readKinds(kinds, question, (found) => found));
    if (!exercise) return null;
    const teach = (pupil: Pupil): Lesson<Wording> => {
      const lesson = bounded(() => exercise.teach(pupil)) ?? lessonOf("general", {});
      // With some numbers a slip does no harm.
      const slips = lesson.slips.filter(({ value }) => (exercise.mark?.(value)?.verdict ?? "wrong") === "wrong");
      return { ...lesson, slips };
    };
    return { ...exercise, teach };
  };
  return { ...topic, subject: "maths", strand: "algebra", read, ...(kinds && { readsSentences: true }) };
}

export function lessonOf(method: string, material: Material): Lesson<Wording> {
  const { steps = [], slips = [], working, diagram, finish = phrase(`algebra-finish-${method}`) } = material;
  const rule = phrase(`algebra-rule-${method}`);
  const asked = steps.filter(({ isUnasked }) => !isUnasked);
  const idea = phrase(`algebra-idea-${method}`);
  return {
    steps,
    finish,
    spareFinish: material.spareFinish ?? phrase("maths-in-turn", { first: rule, second: phrase("maths-finish") }),
    // The first hint opens a lesson that has no steps. A later step's hint would answer the step before it.
    hints: asked.length === 0 ? [finish, idea] : [idea, rule],
    rule,
    slips,
    working: working ?? asked.map(({ ask, answer }) => phrase("algebra-worked-step", { ask, answer })),
    diagram: diagram ?? null,
    approaches: material.approaches,
  };
}

/** `name` may end in a number, to tell apart steps that share their words: "product-2". */
export function step(name: string, values: Values, answer: Answer, slips: Slips = []): Step<Wording> {
  const message = name.replace(/-\d+$/, "");
  return {
    id: name,
    ask: phrase(`algebra-ask-${message}`, values),
    spareAsk: phraseOr(`algebra-spare-ask-${message}`, "") ? phrase(`algebra-spare-ask-${message}`, values) : undefined,
    answer: answer.text,
    hint: phrase(`algebra-hint-${message}`, values),
    slips,
    accepts(reply) {
      const mark = markAgainst(answer, reply);
      return mark.verdict === "right" ? mark.given : null;
    },
  };
}

/** A step of another fair route. It counts when the child offers it. */
export function unasked(offered: Step<Wording>): Step<Wording> {
  return { ...offered, isUnasked: true };
}

/** A step that asks which operation to use. "Add them", "plus" and "5 + 6" all name one. */
export function operationStep(name: string, values: Values, sign: "+" | "−" | "×" | "÷"): Step<Wording> {
  const accepts = (reply: string): string | null => {
    const named = new Set(
      inSigns(reply)
        .replace(/(?<=^|[(+×÷-] ?)-(?=\d)/g, "")
        .match(/[-+×÷]/g),
    );
    return named.size === 1 && named.has(sign.replace("−", "-")) ? sign : null;
  };
  return { ...step(name, values, { text: sign, letters: [], judge: () => "wrong" }), accepts };
}

/** The slip, if it can be made here: `wrongly` gives the reply that it leads to, or nothing. */
export function slip(name: string, wrongly: () => string | false | undefined): Slips {
  const value = bounded(wrongly);
  return value ? [{ id: name, value, hint: phrase(`algebra-slip-${name}`) }] : [];
}

/** For a question whose answer is a number or a word: 3n + 2 is a step towards it, and no wrong answer. */
export function passingOverAlgebra(reply: string): Mark | null {
  return /^[^=]*(?:\d[a-z]\b|\b[a-z] ?[-+^²])[^=]*$/i.test(reply) && !/[a-z]{2}/i.test(reply) ? NO_ANSWER : null;
}
