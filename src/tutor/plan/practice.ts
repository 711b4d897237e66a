import { newProblem, type Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { lessonFor } from "../../subjects/lesson.ts";
import { generateProblem, similarProblem } from "../../subjects/practice.ts";
import type { Solved } from "../../subjects/solve.ts";
import { numbersIn, says } from "../hearing.ts";
import { shownStatement } from "../lessons.ts";
import type { Move } from "../moves.ts";
import { isFairQuestion } from "../quiz/fair.ts";
import { idFor, isOpen, openHomework, type Scene, seedOf } from "../scene.ts";
import { fixed, type Plan, planOf } from "./plan.ts";
import { ownGo } from "./ways-on.ts";

const TRIES = 24;
const YEARS_APART = 1;
const CLEAR_STEP = 1.5;
const LEAP = 8;

const OLDER_BY = [0, 1, 2, 3];
/** What "one with brackets" and the like must show, in its question and then its answer. */
const LOOKS = {
  brackets: /\(/,
  "both-sides": /\d?[a-z] .*= .*[a-z].* [a-z] =/,
  negatives: /(?:^|[(=,] ?| )[-−]\d/,
  decimals: /\d\.\d/,
  remainder: /\d (?:r|remainder) \d/,
};

type Wanted = Extract<Move, { kind: "practise" }>;

/** Among problems of one kind, more steps, more numbers and bigger ones make the harder. */
function sizeOf({ child }: Scene, { problem, answer }: Pick<Solved, "problem" | "answer">): number {
  const steps = lessonFor(problem, { age: child.age, found: {}, language: "en", country: null })?.steps ?? [];
  const bulk = numbersIn(`${problem} ${answer}`).reduce((size, number) => size + Math.log1p(Number(number) || 0), 0);
  return bulk + steps.length;
}

/** A harder area is still an area, and a harder quadratic still has its square. */
function asksAlike(one: string, other: string): boolean {
  const gistOf = (statement: string): string => statement.match(/\p{L}{4,}|²/gu)?.join() ?? "";
  return gistOf(one) === gistOf(other);
}

/** One like it, or for a harder or easier one, the topic as it is set for older or younger children. */
function candidate(scene: Scene, { like, topic, wish = "" }: Wanted, seed: number, mustFit: boolean): Solved | null {
  const { child } = scene;
  const { asked, opening } = scene.talk;
  const shown = asked?.kind === "another" && asked.topic === topic && mustFit ? asked.shown : undefined;
  // "The 7 times table" is not met by any sum like the one shown.
  if (!like && shown && /\d/.test(opening ?? "")) return generateProblem(topic ?? "", child.age, seed, opening ?? "");
  if (!like && shown) return similarProblem(shown, seed);
  const pitch = Number(says(wish, "heard-harder")) - Number(says(wish, "heard-easier"));
  if (!like) return generateProblem(topic ?? "", child.age + pitch * YEARS_APART, seed, wish);
  const look = Object.entries(LOOKS).find(([id]) => says(wish, `heard-with-${id}`))?.[1];
  if (look && mustFit) {
    const ofEachAge = OLDER_BY.map((years) => generateProblem(like.topic ?? "", child.age + years, seed));
    return ofEachAge.find((one) => one && look.test(`${one.problem} ${one.answer}`)) ?? null;
  }
  if (pitch === 0 || !mustFit) return similarProblem(like.statement, seed);
  const before = sizeOf(scene, { problem: like.statement, answer: like.answer ?? "" });
  const ways = [
    similarProblem(like.statement, seed),
    generateProblem(like.topic ?? "", child.age + pitch * YEARS_APART, seed),
  ];
  const isAStep = (change: number): boolean => change > CLEAR_STEP && change < LEAP;
  return (
    ways.find(
      (one) => one && asksAlike(one.problem, like.statement) && isAStep(pitch * (sizeOf(scene, one) - before)),
    ) ?? null
  );
}

function freshTask(scene: Scene, wanted: Wanted): Problem | null {
  const { child, tasks, now } = scene;
  const { like } = wanted;
  // Seeded by the finished task, so that a second press offers the same one rather than opening another.
  const seed = seedOf(like?.id ?? scene.turnId);
  for (let offset = 0; offset < TRIES; offset++) {
    const solved = candidate(scene, wanted, seed + offset, offset < TRIES / 2);
    if (!solved || !isFairQuestion({ prompt: solved.problem, answer: solved.answer }, openHomework(scene))) continue;
    const { problem: statement, ...key } = solved;
    const known = tasks.find((task) => task.statement === statement);
    if (known && isOpen(known) && known.origin === "practice") return known;
    if (known) continue;
    const id = idFor(scene, statement);
    return newProblem({
      ...key,
      id,
      childId: child.id,
      origin: "practice",
      statement,
      solvedBy: "code",
      openedAt: now,
    });
  }
  return null;
}

/** One fresh problem, to do unaided. */
export function planPractice(scene: Scene, wanted: Wanted): Plan {
  const { language } = scene;
  const task = freshTask(scene, wanted);
  if (!task) return planOf(phrase("did-chat"), { offers: [fixed(say(language, "tutor-no-practice"), "think-chat")] });
  const go = ownGo(scene, task, "tutor-try-this");
  const offers = [{ ...go, text: `${go.text}\n${shownStatement(task, scene)}`, why: "think-practice" }];
  return planOf(phrase("did-practice"), { skill: "practice", task, offers });
}
