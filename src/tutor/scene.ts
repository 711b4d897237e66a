import { earlier, MINUTE } from "../domain/clock.ts";
import type { Child } from "../domain/family.ts";
import { digest } from "../domain/ids.ts";
import type { Language } from "../domain/language.ts";
import type { Problem } from "../domain/problems.ts";
import type { Talk } from "./talk.ts";

const SITTING_MS = 30 * MINUTE;

/** How this child has been getting on, by topic id and slip id. */
export interface Learner {
  shaky: string[];
  firm: string[];
  /** Made lately, so that making one now is a repeat. */
  repeatedSlips: string[];
  /** Topics where misses keep coming, each with the one beneath it that is worth checking. */
  groundwork: { skill: string; beneath: string }[];
}

/** All that a turn knows before it reads the message. It is loaded once. */
export interface Scene {
  child: Child;
  language: Language;
  /** With the language, it says how the family writes numbers. */
  country: string | null;
  now: Date;
  /** The same each time this message is tried. New ids and fresh numbers come from it. */
  turnId: string;
  inGroup: boolean;
  talk: Talk;
  /** The child's own from the last fortnight, finished ones included, oldest first. */
  tasks: Problem[];
  /** In a group, the other children's open homework. */
  siblingsTasks: Problem[];
  learner: Learner;
  /** They told of a low worry in the last half hour. */
  wasUpset: boolean;
  /** They said that the last reply was too hard. */
  tooHard: boolean;
  /** How many quiz cards they have called too hard lately. */
  ease: number;
}

export function taskWith({ tasks }: Pick<Scene, "tasks">, id: string | null | undefined): Problem | null {
  return tasks.find((task) => task.id === id) ?? null;
}

export function isOpen({ closedAt }: Problem): boolean {
  return closedAt === null;
}

export function isAnswerSeen({ closedAs }: Problem): boolean {
  return closedAs === "solved" || closedAs === "explained";
}

export function openHomework({ tasks }: Pick<Scene, "tasks">): Problem[] {
  return tasks.filter((task) => isOpen(task) && task.origin === "homework");
}

export function isSameSitting({ talk, now }: Pick<Scene, "talk" | "now">): boolean {
  return talk.at !== null && new Date(talk.at) > earlier(now, SITTING_MS);
}

/** Homework waits in hand for days. A quiz, or a finished task, only lasts the sitting. */
export function inHand(scene: Scene): Problem | null {
  const task = taskWith(scene, scene.talk.inHand);
  const waits = task !== null && isOpen(task) && task.origin !== "quiz";
  return waits || isSameSitting(scene) ? task : null;
}

/** The buddy's own worked problem, if that is what the talk is about. */
export function exampleShown(scene: Scene): string | null {
  const { asked } = scene.talk;
  const task = inHand(scene);
  const isFree = isSameSitting(scene) && !(task && isOpen(task));
  return (isFree && asked?.kind === "another" && asked.shown) || null;
}

/** The open tasks that the buddy has just asked them to choose from. */
export function tasksOnOffer(scene: Scene): Problem[] {
  const { asked } = scene.talk;
  return (asked?.kind === "which" ? asked.taskIds : []).flatMap((id) => taskWith(scene, id) ?? []).filter(isOpen);
}

export function isInQuiz(scene: Scene): boolean {
  const task = inHand(scene);
  return task !== null && task.id === scene.talk.quiz?.taskId;
}

/** The tasks that were set together with this one, itself included. */
export function sheetOf({ tasks }: Pick<Scene, "tasks">, { openedAt, number }: Problem): Problem[] {
  if (number === null) return [];
  return tasks.filter((task) => task.number !== null && Number(task.openedAt) === Number(openedAt));
}

export function withTasks(scene: Scene, changed: Problem[]): Scene {
  const byId = new Map([...scene.tasks, ...changed].map((task) => [task.id, task]));
  return { ...scene, tasks: [...byId.values()] };
}

export function idFor({ turnId }: Pick<Scene, "turnId">, statement: string): string {
  return digest(turnId + statement).slice(0, 16);
}

export function seedOf(id: string): number {
  return Number.parseInt(digest(id).slice(0, 7), 16);
}

/** What has been answered rightly on the sheet of the task in hand. */
export function solvedOnSheet(scene: Scene): Problem[] {
  const task = inHand(scene);
  const sheet = task?.number ? [task, ...sheetOf(scene, task).filter(({ id }) => id !== task.id)] : [];
  return sheet.filter(({ closedAs }) => closedAs === "solved").sort((a, b) => Number(a.number) - Number(b.number));
}
