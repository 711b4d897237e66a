import type { Problem } from "../../domain/problems.ts";
import type { Lesson } from "../../subjects/maths/lesson.ts";
import { mark, sameValue } from "../../subjects/maths/mark.ts";
import { pickedNumber } from "../../subjects/maths/worksheet.ts";

import { lessonOf } from "../lessons.ts";
import type { ChildOccasion } from "../understand.ts";
import { type Attempt, guessList, markAttempt } from "./attempt.ts";
import { type Homework, type Message, without } from "./homework.ts";
import { pickedBare, recentlyWorked, unfinished } from "./in-hand.ts";
import { areKin } from "./kin.ts";
import { statedIn } from "./stated.ts";
import { numbersIn } from "./word-problems.ts";

// Which problem a message is about, and what code makes of any answer in it.

interface Scene {
  occasion: ChildOccasion;
  homework: Homework;
  message: Message;
  now: Date;
}

type Found = Pick<Homework, "focus" | "attempt">;

function verdictOn({ statement, answer }: Problem, claimed: string | null): string | null {
  return answer === null || claimed === null
    ? null
    : mark({ problem: statement, answer, childAnswer: claimed }).verdict;
}

function isRight(problem: Problem, claimed: string | null): boolean {
  return verdictOn(problem, claimed) === "right";
}

/** The problem that the message itself points to. A whole worksheet points to none until one is picked. */
export function namedIn(homework: Homework, message: Message): Problem | null {
  const { all, stated } = homework;
  if (message.cue) return all.find(({ id }) => id === message.cue?.problemId) ?? null;
  const claims = stated.filter(({ claimed }) => claimed !== null);
  const number = claims.length > 1 ? null : pickedNumber(message.text);
  const picked = number && all.findLast((one) => one.number === number && one.closedAt === null);
  if (picked) return picked;
  const missed = claims.find(({ problem, claimed }) => !isRight(problem, claimed));
  const isSheet = stated.filter(({ problem }) => problem.number !== null).length > 1;
  return (missed ?? (isSheet ? claims : stated).at(-1))?.problem ?? pickedBare(homework.all, message.text);
}

function lessonIn({ occasion }: Scene, problem: Problem): Lesson | null {
  return lessonOf(problem, occasion.person.age, occasion.language);
}

function attemptAt(scene: Scene, problem: Problem, text: string): Attempt | null {
  const { homework, message, now } = scene;
  if (text.trim() === "") return null;
  if (problem.closedAt !== null) {
    return problem.closedAs === "explained" && isRight(problem, text) ? { verdict: "right", given: text } : null;
  }
  return markAttempt(text, {
    problem,
    lesson: lessonIn(scene, problem),
    lastReply: message.history.findLast(({ problemId }) => problemId === problem.id)?.reply ?? null,
    kin: homework.all.filter((one) => one.id !== problem.id && one.closedAt === null && areKin(one, problem)),
    labelledAttempt: message.labels.wants === "attempt",
    now,
  });
}

/** What is left of a message once the problems that it sets are taken out: "what is 23 × 7" then "is it 161?". */
function answerPart({ homework, message }: Scene, focus: Problem): string {
  const own = homework.stated.findLast(({ problem }) => problem.id === focus.id);
  if (!own) return pickedBare(homework.all, message.text) ? "" : message.text;
  if (own.claimed !== null) return own.claimed;
  const lines = message.text.split("\n");
  const lastSetting = lines.findLastIndex(
    (line) => focus.statement.includes(line) || statedIn(line, message.labels).length > 0,
  );
  return lastSetting < 0 ? "" : lines.slice(lastSetting + 1).join("\n");
}

/** "140 + 21" joins up the steps of 23 × 7. */
function joinsSteps(scene: Scene, sum: Problem, current: Problem): boolean {
  const steps = lessonIn(scene, current)?.milestones ?? [];
  const isStep = (number: string): boolean => steps.some(({ value }) => sameValue(value, number));
  return sum.answer === current.answer && numbersIn(sum.statement).every(isStep);
}

/** "20 × 7 = 140" or "2x = 8" is working on the problem in hand, not a new problem. */
function asWorking(scene: Scene, named: Problem, current: Problem): Attempt | null {
  const { homework, message, now } = scene;
  if (named.id === current.id || named.number !== null || unfinished([current], now).length === 0) return null;
  if (!homework.stated.every(({ problem, claimed }) => claimed === null || isRight(problem, claimed))) return null;
  const hasResult = homework.stated.at(-1)?.claimed != null || message.text.includes("=");
  if (!hasResult)
    return joinsSteps(scene, named, current) ? { verdict: "step", given: named.statement, next: null } : null;
  const attempt = attemptAt(scene, current, message.text);
  return attempt?.verdict === "step" || attempt?.verdict === "right" ? attempt : null;
}

/** A child with two problems on the go may answer the other one. */
function followingOn(scene: Scene, current: Problem): Found {
  const { homework, message, now } = scene;
  const attempt = attemptAt(scene, current, message.text);
  const mayBeOther = attempt === null || attempt.verdict === "wrong";
  const other = mayBeOther && unfinished(homework.all, now).find((one) => isRight(one, message.text));
  const elsewhere = other && attemptAt(scene, other, message.text);
  return other && elsewhere && elsewhere.verdict === "right"
    ? { focus: other, attempt: elsewhere }
    : { focus: current, attempt };
}

/** Setting one sum many times over, reworded or not, with different results is a list of guesses. */
function isGuessList({ all, stated, changed }: Homework): boolean {
  const claims = stated.filter(({ claimed }) => claimed !== null);
  if (claims.every(({ problem, claimed }) => isRight(problem, claimed))) return false;
  const sums = claims.map(({ problem }) => problem);
  if (new Set(sums.map(({ id }) => id)).size < sums.length) return true;
  // Items of a sheet that is already open may share an answer by chance.
  const reworded = sums.filter((sum) => sum.number === null || changed.includes(sum));
  const openBefore = all.filter((one) => one.closedAt === null && !changed.includes(one));
  return openBefore.some((open) => reworded.filter((sum) => areKin(sum, open)).length > 1);
}

/** The other answers in a message that checks finished homework. One that was tried before is marked only on its own. */
function otherAnswers({ stated }: Homework, focus: Problem): Pick<Homework, "alsoRight" | "alsoWrong"> {
  const others = stated.filter(({ problem }) => problem.id !== focus.id && problem.tries.length === 0);
  const marked = (verdict: string): Homework["stated"] =>
    others.filter(({ problem, claimed }) => verdictOn(problem, claimed) === verdict);
  return {
    alsoRight: marked("right").map(({ problem }) => problem),
    alsoWrong: marked("wrong").filter(({ problem }) => problem.solvedBy !== "unverified"),
  };
}

export function withFocus(occasion: ChildOccasion, homework: Homework, message: Message): Homework {
  const scene = { occasion, homework, message, now: occasion.ctx.clock.now() };
  const named = namedIn(homework, message);
  const repliedTo = homework.all.find(({ id, closedAt }) => id === message.repliedTo && closedAt === null);
  const current = message.cue ? null : (repliedTo ?? recentlyWorked(homework.all, scene.now));
  if (!named)
    return current && homework.stated.length === 0 ? { ...homework, ...followingOn(scene, current) } : homework;

  const working = current && asWorking(scene, named, current);
  if (working) {
    const sums = homework.stated.filter(
      ({ problem, claimed }) => claimed !== null || problem.answer === current.answer,
    );
    const rest = without(homework, (one) => sums.some(({ problem }) => problem.id === one.id));
    return { ...rest, focus: current, attempt: working };
  }
  if (isGuessList(homework)) return { ...homework, focus: named, named: true, attempt: guessList(message.text) };
  const attempt = attemptAt(scene, named, answerPart(scene, named));
  const others = attempt?.verdict === "too_fast" ? {} : otherAnswers(homework, named);
  return { ...homework, focus: named, named: true, attempt, ...others };
}
