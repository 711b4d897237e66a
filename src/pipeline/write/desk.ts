import { type Button, button, type Card, type Panel } from "../../domain/cards.ts";

import { ageBand } from "../../domain/people.ts";
import type { Problem } from "../../domain/problems.ts";
import { feedbackButtons } from "../../features/feedback/buttons.ts";
import { guardedProblems } from "../../features/tell.ts";
import { comfortReply } from "../../safety/crisis.ts";
import { type Guard, releaseTeaching } from "../../safety/release.ts";
import { workedExample } from "../../subjects/maths/example.ts";
import type { Lesson } from "../../subjects/maths/lesson.ts";
import { problemIn } from "../../subjects/maths/solve.ts";
import type { Teaching } from "../decide.ts";
import { levelOn } from "../ladder.ts";
import { lessonOf, solvedOf } from "../lessons.ts";
import { triesIn } from "../understand/attempt.ts";
import { openOnSheet, recentlyWorked, unfinished, workedLately } from "../understand/in-hand.ts";
import type { ChildOccasion, Understanding } from "../understand.ts";
import { planSummary, THINKING } from "./thinking.ts";
import { TUTOR_WORDS, type TutorWords } from "./words.ts";

const EXAMPLE_TRIES = 12;
const MOST_PICKS = 15;
const PICK_ROWS_AFTER_A_SOLVE = 1;
const BUTTONS_A_ROW = 5;

/** What either tutor, the model or the built-in one, has to hand for one reply. */
export interface Desk {
  occasion: ChildOccasion;
  understanding: Understanding;
  teaching: Teaching;
  words: TutorWords;
  lesson: Lesson | null;
  guard: Guard;
  /** The problems that this reply finishes, if it goes as decided. */
  finishing: Problem[];
  /** What they were in the middle of, and go back to once this one is finished. */
  upNext: Problem | null;
  /** The child pressed "too hard" on the last reply. */
  tooHard: boolean;
}

/** The focus, and any rewording of it: a right answer or an explanation for one is the same for the other. */
function finishedBy(teaching: Teaching, { homework }: Understanding, now: Date): Problem[] {
  if (teaching.kind !== "help") return [];
  const { problem, attempt, rung } = teaching;
  if (attempt?.verdict !== "right" && rung !== "explain") return [];
  const isTwin = (other: Problem): boolean =>
    other.id !== problem.id && other.answer === problem.answer && other.subject === problem.subject;
  const twins = homework.all.filter((other) => other.closedAt === null && isTwin(other));
  return [problem, ...twins.filter((twin) => rung === "explain" || workedLately(twin, now))];
}

export async function layDesk(
  occasion: ChildOccasion,
  understanding: Understanding,
  teaching: Teaching,
): Promise<Desk> {
  const { ctx, person, family, address } = occasion;
  const { homework, language, history } = understanding;
  const now = ctx.clock.now();
  const finishing = finishedBy(teaching, understanding, now);
  const open = await guardedProblems(ctx, family, person, address);
  const released = [...finishing, ...homework.alsoRight].map(({ id }) => id);
  const isFree = (one: Problem): boolean => one.childId === person.id && levelOn(person, one) === "relaxed";
  const focus = teaching.kind === "help" ? teaching.problem : null;
  const others = open.filter((one) => !released.includes(one.id) && one.id !== focus?.id && !isFree(one));
  const latestTry = teaching.kind === "help" ? triesIn(teaching.attempt, now) : [];
  const inHand = focus && finishing.length === 0 ? [{ ...focus, tries: [...focus.tries, ...latestTry] }] : [];
  const waiting = homework.all.filter(({ id }) => !released.includes(id));
  const upNext =
    teaching.kind === "help" && teaching.attempt?.verdict === "right"
      ? recentlyWorked(unfinished(waiting, now), now)
      : null;
  const inView = [...homework.stated.map(({ problem }) => problem), focus, upNext].filter((one) => one !== null);
  return {
    occasion,
    understanding,
    teaching,
    words: TUTOR_WORDS[language],
    lesson: focus && lessonOf(focus, person.age, language),
    // The focus goes last, where the checking model reads problems in full.
    guard: { problems: [...others, ...inHand], inView: inView.map(({ statement }) => statement) },
    finishing,
    upNext,
    tooHard: history.at(-1)?.chip === "too_hard",
  };
}

export function isSafe({ guard }: Desk, text: string): boolean {
  return releaseTeaching({ text }, guard).outcome === "pass";
}

export function shownStatement({ understanding }: Desk, problem: Problem): string | null {
  return problem.solvedBy === "code" ? problemIn(problem.statement, understanding.language) : null;
}

/** A generated, verified example, or the problem's own working, whichever this rung calls for. */
export function codePanel(desk: Desk): Panel | null {
  const { teaching, lesson, words } = desk;
  if (teaching.kind !== "help" || !lesson) return null;
  if (teaching.rung !== "explain") return teaching.rung === "example" ? examplePanel(desk, teaching.problem) : null;
  const text = lesson.steps.join("\n");
  return isSafe(desk, text) ? { title: words.labels.working, text } : null;
}

export function examplePanel(desk: Desk, problem: Problem): Panel | null {
  const { words, occasion, understanding } = desk;
  const solved = solvedOf(problem);
  if (!solved) return null;
  const seed = Number.parseInt(occasion.id.slice(0, 6), 16);
  for (let offset = 0; offset < EXAMPLE_TRIES; offset++) {
    const example = workedExample(
      solved,
      { age: occasion.person.age, language: understanding.language },
      seed + offset,
    );
    const text = example && [problemIn(example.problem, understanding.language), ...example.steps].join("\n");
    if (text && isSafe(desk, text)) return { title: words.labels.example, text };
  }
  return null;
}

/** The problems still open on the worksheet that this reply is about. */
export function leftOnSheet({ understanding, teaching, finishing }: Desk): Problem[] {
  const { stated, all, alsoRight } = understanding.homework;
  if (teaching.kind !== "help") return stated.map(({ problem }) => problem).filter(({ number }) => number !== null);
  const done = [...finishing, ...alsoRight].map(({ id }) => id);
  return openOnSheet(all, teaching.problem).filter(({ id }) => !done.includes(id));
}

function pickButtons(desk: Desk): Button[][] {
  const picks = leftOnSheet(desk)
    .slice(0, MOST_PICKS)
    .map((problem) => button(`#${problem.number}`, "pick", problem.id));
  const rows = Math.ceil(picks.length / BUTTONS_A_ROW);
  return Array.from({ length: rows }, (_, row) => picks.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW));
}

function buttonsFor(desk: Desk): Button[][] {
  const { teaching, finishing, words, occasion } = desk;
  if (teaching.kind !== "help") return teaching.kind === "choose" ? pickButtons(desk) : [];
  const { id, solvedBy } = teaching.problem;
  const { labels } = words;
  const another = solvedBy === "code" ? [[button(labels.another, "practise", id)]] : [];
  if (finishing.length > 0) return [...pickButtons(desk).slice(0, PICK_ROWS_AFTER_A_SOLVE), ...another];
  const ask = teaching.mayAskParent && !occasion.address.isGroup ? [button(labels.askParent, "ask", id)] : [];
  return [[button(labels.hint, "hint", id), button(labels.showMe, "example", id), ...ask]];
}

/** Code's own first words on an answer that is not the answer. */
export function missWords({ teaching, words }: Desk): string | null {
  const attempt = teaching.kind === "help" ? teaching.attempt : null;
  if (attempt?.verdict !== "wrong") return null;
  return attempt.aside ? words.notFinal : words.notYet;
}

/** How the other answers in the message were marked. */
export function otherMarks(desk: Desk): Panel[] {
  const { alsoRight, alsoWrong } = desk.understanding.homework;
  const named = (problem: Problem): string => shownStatement(desk, problem) ?? `#${problem.number}`;
  const panels = [
    { title: desk.words.labels.alsoRight, text: alsoRight.map((problem) => `✓ ${named(problem)}`).join("\n") },
    { title: desk.words.labels.upNext, text: alsoWrong.map(({ problem }) => named(problem)).join("\n") },
  ];
  return panels.filter(({ text }) => text !== "" && isSafe(desk, text));
}

/** Adds what code puts on every reply: kind words after a low worry, the plan, and the buttons. */
export function dress(desk: Desk, body: Card, modelPlan: string | null = null): Card {
  const { occasion, understanding, teaching } = desk;
  const { person, family, address, id } = occasion;
  const { worry, language } = understanding;
  const comfort =
    worry.level === "low" && !address.isGroup ? [comfortReply({ worry, band: ageBand(person.age), language })] : [];
  const plan = { title: THINKING[language].title, text: modelPlan ?? planSummary(teaching, person.age, language) };
  return {
    ...body,
    text: [...comfort, body.text].join("\n\n"),
    folded: family.settings.thinking === "off" ? undefined : plan,
    buttons: [...buttonsFor(desk), feedbackButtons(id)],
  };
}
