import { button } from "../../domain/cards.ts";
import { say } from "../../domain/words.ts";
import { lessonFor } from "../../subjects/lesson.ts";
import { generateProblem, similarProblem } from "../../subjects/practice.ts";
import { problemIn, type Solved, solve } from "../../subjects/solve.ts";
import type { Lesson } from "../../subjects/subject.ts";
import { numbersIn, says } from "../hearing.ts";
import { type Scene, seedOf } from "../scene.ts";
import { fixed, type Offer, sentences } from "./plan.ts";

// Teaching on a problem of the buddy's own, which is nobody's homework.

const EXAMPLES_TRIED = 4;

function lessonOn({ child, language, country }: Scene, { problem }: Solved, way?: string): Lesson | null {
  return lessonFor(problem, { age: child.age, language, country, found: {}, way });
}

function offeringOne({ language }: Scene, words: string, topic: string, shown?: string): Offer {
  const offer = fixed(words, "think-example", {
    buttons: [[button(say(language, "tutor-label-try-one"), "trytopic", topic)]],
    asked: { kind: "another", topic, ...(shown && { shown }) },
  });
  return { ...offer, isFixed: shown === undefined };
}

/** The problem worked in full, and the offer of one like it. */
export function showing(scene: Scene, words: string, solved: Solved | null, way?: string): Offer[] {
  const { language, country } = scene;
  const lesson = solved && lessonOn(scene, solved, way);
  if (!lesson) return [];
  const text = [problemIn(solved.problem, language, country), ...lesson.working].join("\n");
  const panels = [{ title: say(language, "tutor-label-one-worked"), text }];
  return [{ ...offeringOne(scene, words, solved.topic, solved.problem), panels }];
}

function seeds({ turnId }: Scene): number[] {
  return Array.from({ length: EXAMPLES_TRIED }, (_, offset) => seedOf(turnId) + offset);
}

export function showingTopic(scene: Scene, topic: string, wish: string): Offer[] {
  const { child, language } = scene;
  const shown = seeds(scene).flatMap((seed) =>
    showing(scene, say(language, "tutor-topic-shown"), generateProblem(topic, child.age, seed, wish)),
  );
  return [...shown, offeringOne(scene, say(language, "tutor-send-one"), topic)];
}

/** A question about the example is answered from its lesson. A child who is lost sees the idea again, on another. */
export function aboutExample(scene: Scene, shown: string, question: string): Offer[] {
  const { language } = scene;
  const solved = solve(shown);
  const lesson = solved && lessonOn(scene, solved);
  if (!lesson) return [];
  const step = lesson.steps.find(({ answer }) => numbersIn(question).includes(answer));
  const source = step && say(language, "tutor-comes-from", { number: step.answer, ask: step.ask, hint: step.hint });
  const reason = says(question, "heard-why") && (lesson.reason ?? lesson.rule);
  const told = [source, reason].flatMap((words) =>
    words ? [offeringOne(scene, sentences(words, say(language, "tutor-like-a-go")), solved.topic, shown)] : [],
  );
  const again = sentences(lesson.reason ?? lesson.hints[0], say(language, "tutor-another-shown"));
  const others = seeds(scene).flatMap((seed) => showing(scene, again, similarProblem(shown, seed)));
  return [...told, ...others, offeringOne(scene, say(language, "tutor-send-one"), solved.topic)];
}
