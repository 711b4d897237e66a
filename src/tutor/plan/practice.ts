import { newProblem, type Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { generateProblem, similarProblem } from "../../subjects/practice.ts";
import { shownStatement } from "../lessons.ts";
import { isFairQuestion } from "../quiz/fair.ts";
import { idFor, isOpen, openHomework, type Scene, seedOf } from "../scene.ts";
import { fixed, type Plan, planOf } from "./plan.ts";
import { ownGo } from "./ways-on.ts";

const TRIES = 24;

function freshTask(scene: Scene, like: Problem | null, topic: string | null): Problem | null {
  const { child, tasks, now } = scene;
  // Seeded by the finished task, so that a second press offers the same one rather than opening another.
  const seed = seedOf(like?.id ?? scene.turnId);
  for (let offset = 0; offset < TRIES; offset++) {
    const solved = like
      ? similarProblem(like.statement, seed + offset)
      : generateProblem(topic ?? "", child.age, seed + offset);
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
export function planPractice(scene: Scene, like: Problem | null, topic: string | null): Plan {
  const { language } = scene;
  const task = freshTask(scene, like, topic);
  if (!task) return planOf(phrase("did-chat"), { offers: [fixed(say(language, "tutor-no-practice"), "think-chat")] });
  const go = ownGo(scene, task, "tutor-try-this");
  const offers = [{ ...go, text: `${go.text}\n${shownStatement(task, scene)}`, why: "think-practice" }];
  return planOf(phrase("did-practice"), { skill: "practice", task, offers });
}
