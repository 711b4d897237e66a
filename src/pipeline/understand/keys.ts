import { earlier, HOUR } from "../../domain/clock.ts";
import type { Problem } from "../../domain/problems.ts";
import { NEW_WRITING } from "../../domain/writing.ts";
import { markWords } from "../../skills/mark-words.ts";
import { solve } from "../../skills/solve.ts";
import { readableMaths } from "../../subjects/maths/readable.ts";
import { answersInWords, tasksIn } from "../../tutor/decide.ts";
import type { Opinions } from "../../tutor/marking.ts";
import type { Move } from "../../tutor/moves.ts";
import { inHand, isOpen, isSameSitting, type Scene } from "../../tutor/scene.ts";
import { unlessTooHeavy } from "../../workers/pool.ts";
import type { Tutoring } from "../../workers/tutoring/job.ts";
import type { Ask } from "../ask.ts";
import type { ChildOccasion } from "../record.ts";

// The two private skills. Nothing that either writes is shown as it stands.

/** Questions on one page that are solved or marked at once. Any others wait until they are picked. */
const MOST_AT_ONCE = 20;
const MOST_BEFORE = 3;

/** A sum, a sheet's item and a question on a passage stand alone, and so keep their cached keys. */
function questionsBefore(scene: Scene, task: Problem): string | null {
  // "The white houses" says nothing of what to do with it.
  const isItem = task.number !== null && task.subject !== "languages";
  const standsAlone = task.subject === "maths" || isItem || task.passage !== null;
  const last = isSameSitting(scene) && !standsAlone ? inHand(scene) : null;
  if (!last || last.id === task.id) return null;
  // The question before may lean on another: "who wrote the diary", and then "what year was it".
  const since = earlier(scene.now, HOUR);
  const run = scene.tasks.filter(
    ({ id, subject, openedAt }) => id !== task.id && id !== last.id && subject === last.subject && openedAt > since,
  );
  const statements = [...run, last].map(({ statement }) => statement);
  return statements.slice(-MOST_BEFORE).join("\n");
}

interface Solving {
  scene: Scene;
  move: Move;
  tutoring: Tutoring;
  ask: Ask;
}

/** With no model a task stays unsolved, and is tried again next turn. */
async function solved(occasion: ChildOccasion, solving: Solving, task: Problem): Promise<Problem[]> {
  const { scene, tutoring, ask } = solving;
  const { person, caller } = occasion;
  const input = {
    age: person.age,
    problem: task.statement,
    passage: task.passage,
    before: questionsBefore(scene, task),
  };
  const reply = await ask(solve, input);
  if (reply.outcome !== "answered") return [];
  const tidy = (text: string): string => caller.redactor.restoreAll(readableMaths(text)).trim();
  const { kind, answer, steps, points, topic } = reply.output;
  const key = { answer: tidy(answer), steps: steps.map(tidy), points: points.map(tidy), topic: tidy(topic) };
  const isWriting = kind === "open_ended" && key.answer === "";
  const keyed = await unlessTooHeavy(tutoring.withKey(task, key));
  return keyed ? [{ ...keyed, writing: isWriting ? NEW_WRITING : null }] : [];
}

/** The move's tasks that code could not solve, each with a model's key. */
export async function askForKeys(occasion: ChildOccasion, solving: Solving): Promise<Problem[]> {
  const unsolved = tasksIn(solving.move).filter((task) => task.solvedBy === "nobody" && isOpen(task));
  return (await Promise.all(unsolved.slice(0, MOST_AT_ONCE).map((task) => solved(occasion, solving, task)))).flat();
}

export async function askForOpinions(
  { ctx, person, caller }: ChildOccasion,
  { talk }: Scene,
  move: Move,
): Promise<Opinions> {
  const opinions: Opinions = new Map();
  const asked = move.kind === "reply" && talk.asked?.kind === "open" ? talk.asked.question : null;
  const asking = answersInWords(move).slice(0, MOST_AT_ONCE);
  await Promise.all(
    asking.map(async ({ task: { id, statement, answer, points, passage, tries }, text }) => {
      const soFar = tries.filter(({ partly }) => partly).map(({ given }) => given);
      const key = { question: statement, answer: answer ?? "", points, passage };
      const input = { age: person.age, ...key, soFar, asked, childAnswer: text };
      const reply = await ctx.models.call(markWords, input, caller);
      if (reply.outcome !== "answered") return;
      opinions.set(id, { verdict: reply.output.verdict, missing: reply.output.missing_point - 1 });
    }),
  );
  return opinions;
}
