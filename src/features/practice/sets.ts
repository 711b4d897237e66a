import type { QuizItem } from "../../domain/problems.ts";
import { openProblems } from "../../store/problems.ts";
import { dueQuestions } from "../../store/quizzes.ts";
import { triesOf } from "../../store/tries.ts";
import { topicCalled } from "../../subjects/topics.ts";
import { chooseSkills } from "../../tutor/mastery/choose.ts";
import { freshQuestions } from "../../tutor/mastery/questions.ts";
import { type Standing, standingsOf } from "../../tutor/mastery/standing.ts";
import type { Cue } from "../../tutor/moves.ts";
import { topicsToOffer } from "../../tutor/quiz/maths.ts";
import { seedOf } from "../../tutor/scene.ts";
import type { Context } from "../context.ts";
import type { Request } from "../feature.ts";
import { childIn } from "../feature.ts";
import { startTopic } from "../quizzes/start.ts";

// Chooses the questions of a short set. The tutor asks them as it does any quiz's.

const SET_LENGTH = 5;
const MOST_REVIEWS = 2;
const REVIEWS_READ = 50;
/** With fewer skills known than this, the set is made up with topics for the child's age. */
const FEWEST_TO_MIX = 2;

export async function standingsNow({ db, clock }: Context, childId: string): Promise<Standing[]> {
  return standingsOf(await triesOf(db, childId), clock.now());
}

export function setOf(id: string, waiting: QuizItem[]): Cue {
  return { kind: "quiz", plan: { id, again: null, maths: null, waiting, length: waiting.length, finished: [] } };
}

async function questionsByCode(request: Request, skills: string[], standings: Standing[]): Promise<QuizItem[]> {
  const { ctx, family, language, id } = request;
  const child = childIn(request);
  const homework = await openProblems(ctx.db, [child.id], ctx.clock.now());
  const { country } = family.settings;
  return freshQuestions(skills, { age: child.age, standings, homework, seed: seedOf(id), language, country });
}

/** A question for each of `skills`, repeats included. Null once the child has been told why there can be none. */
export async function questionsOn(
  request: Request,
  skills: string[],
  standings: Standing[],
): Promise<QuizItem[] | null> {
  const questions = await questionsByCode(request, skills, standings);
  for (const skill of new Set(skills.filter((id) => !topicCalled(id)))) {
    const quiz = await startTopic(request, skill.replaceAll("-", " "));
    if (quiz?.kind !== "quiz") return null;
    questions.push(...quiz.plan.waiting.slice(0, skills.filter((id) => id === skill).length));
  }
  return questions;
}

/** What is due and shaky: fresh numbers for what code can set, and the missed questions of lists and other subjects. */
export async function dailySet(request: Request, quizId: string): Promise<Cue> {
  const { ctx } = request;
  const child = childIn(request);
  const standings = (await standingsNow(ctx, child.id)).filter(({ skill }) => topicCalled(skill.id));
  const due = await dueQuestions(ctx.db, child.id, ctx.clock.now(), REVIEWS_READ);
  const reviews = due.filter(({ kind }) => kind !== "maths").slice(0, MOST_REVIEWS);
  const room = SET_LENGTH - reviews.length;
  const known = chooseSkills(standings, standings.length < FEWEST_TO_MIX ? Math.ceil(room / 2) : room);
  const others = topicsToOffer(child.age).filter((id) => !known.includes(id));
  const fresh = await questionsByCode(request, [...known, ...others].slice(0, room), standings);
  return setOf(quizId, [...fresh, ...reviews]);
}
