import type { Card } from "../../domain/cards.ts";
import { ageBand } from "../../domain/people.ts";
import type { Problem } from "../../domain/problems.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import { phrase, say } from "../../domain/words.ts";
import { proposeFromTool } from "../../features/actions/propose.ts";
import { isTellingAboutHome } from "../../features/alerts/lately.ts";
import type { Context } from "../../features/context.ts";
import { feedbackButtons } from "../../features/feedback/buttons.ts";
import { scheduleReview } from "../../features/quizzes/reviews.ts";
import { tell } from "../../features/tell.ts";
import { leaveTodo } from "../../features/todos/todos.ts";
import { comfortReply } from "../../safety/crisis.ts";
import { type Checked, releaseNotice } from "../../safety/release.ts";
import { saveProblems } from "../../store/problems.ts";
import { saveTalk } from "../../store/talks.ts";
import { insertTries } from "../../store/tries.ts";
import { tasksIn } from "../../tutor/decide.ts";
import { shortened } from "../../tutor/lessons.ts";
import { triesIn } from "../../tutor/mastery/tries.ts";
import type { Plan } from "../../tutor/plan/plan.ts";
import { tasksFor } from "../../tutor/read/setting.ts";
import { statedByCode } from "../../tutor/read/stated.ts";
import { changesAfter } from "../../tutor/reply.ts";
import { withTasks } from "../../tutor/scene.ts";
import { type ChildOccasion, commit, inPrivate } from "../record.ts";
import type { Understanding } from "../understand.ts";
import type { Written } from "../write.ts";
import { isOnlySchoolwork } from "./only-schoolwork.ts";

/** A refusal's confidence: code knows that the message is no answer, and less well what it is. */
const DRIFT_CONFIDENCE = 0.7;
const LONGEST_HEARD = 300;

/** What was made of the message, as parents see it. */
export function labelsOf({ move, message, worry, scene }: Understanding): TurnDetail["labels"] {
  const [task] = tasksIn(move);
  return {
    wants: move.kind === "stuck" ? move.wants : move.kind,
    pressure: (move.kind === "stuck" && move.wants === "answer") || message.labels?.pressure === true,
    subject: task?.subject ?? message.labels?.subject ?? scene.tasks.at(-1)?.subject ?? "other",
    worry: worry.level,
    by: message.labels ? "code and model" : "code",
  };
}

function detailOf(understanding: Understanding, { summary, help, mark, task, result }: Plan): TurnDetail {
  const { level, rung, attempts } = help ?? {};
  const quizResult = result && task ? { topic: task.topic ?? task.subject, recall: result.recall } : undefined;
  const decision = { summary, level, rung, attempts, verdict: mark ?? undefined };
  const { move } = understanding;
  const listed = move.kind === "tasks" && move.set.length > 1 ? move.set.map((one) => one.task.id) : undefined;
  return { labels: labelsOf(understanding), decision, quizResult, listed };
}

/** Adds what goes on every reply: kind words after a low worry, any file that went unread, the thinking and 👍/👎. */
async function dressed(
  occasion: ChildOccasion,
  understanding: Understanding,
  plan: Plan,
  { reply }: Written,
): Promise<Checked> {
  const { person, family, language, address, id } = occasion;
  const { scene, move, worry, reading, message } = understanding;
  const comfort =
    worry.level === "low" && !address.isGroup && comfortReply({ worry, band: ageBand(person.age), language });
  const heard = reading.spoken
    ? [{ title: say(language, "tutor-label-heard"), text: shortened(reading.spoken, LONGEST_HEARD) }]
    : [];
  const spoken = [person.settings.buddyFace, reply.card.text].filter(Boolean).join(" ");
  const card: Card = {
    ...reply.card,
    panels: [...heard, ...(reply.card.panels ?? [])],
    text: [comfort, reading.instead?.text, spoken].filter(Boolean).join("\n\n"),
    folded:
      family.settings.thinking === "off" ? undefined : { title: say(language, "thinking-title"), text: reply.thinking },
    buttons: [...(reply.card.buttons ?? []), feedbackButtons(id)],
  };
  // Each piece that teaches has been checked. The rest is fixed words, or the child's own for the tasks in this message.
  const inView = new Set([...tasksIn(move), ...plan.changed].map(({ statement }) => statement));
  const { problems } = await understanding.tutoring.guardOf(scene, plan, message.text, false);
  const others = problems.filter(({ statement }) => !inView.has(statement) && statement !== plan.task?.statement);
  return releaseNotice(card, others, language);
}

function pinnedTasks({ scene }: Understanding, pinned: string | null): Problem[] {
  const set = tasksFor(scene, statedByCode(pinned ?? "").slice(0, 1));
  return set.map(({ task }) => task).filter(({ statement }) => !scene.tasks.some((one) => one.statement === statement));
}

/** One for each quiz, with none of the child's words, and none at all while they are telling of trouble at home. */
async function noteDrifting(tx: Context, { scene: { child, talk } }: Understanding): Promise<void> {
  if (await isTellingAboutHome(tx, child)) return;
  await leaveTodo(tx, { child, text: phrase("quiz-drift-todo", { name: child.name }), key: `quiz:${talk.quiz?.id}` });
}

/** Keeps the child's progress and the staged effects of the draft that passed, and sends the reply. */
export async function recordTeaching(
  chat: ChildOccasion,
  understanding: Understanding,
  plan: Plan,
  written: Written,
): Promise<void> {
  const { scene, move, opened } = understanding;
  const occasion = plan.skill?.startsWith("quiz") ? inPrivate(chat) : chat;
  const { person, family, address, caller } = occasion;
  const { talk, tasks } = changesAfter(scene, plan, written.reply);
  const kept = withTasks({ ...scene, tasks: [...opened, ...pinnedTasks(understanding, written.pinned)] }, tasks).tasks;
  const reply = await dressed(occasion, understanding, plan, written);

  async function keep(tx: Context): Promise<Checked> {
    await saveProblems(tx.db, kept);
    await insertTries(tx.db, person.id, occasion.id, triesIn(scene, plan, tasks));
    await saveTalk(tx.db, person.id, talk, scene.now);
    if (plan.result) await scheduleReview(tx, person.id, plan.result);
    if (move.kind === "drift") await noteDrifting(tx, understanding);
    return reply;
  }

  async function afterwards(tx: Context): Promise<void> {
    await understanding.reading.afterwards(tx);
    if (!written.proposal) return;
    const { title, when, reward } = written.proposal;
    const restore = (text: string): string => caller.redactor.restoreAll(text);
    const proposal = { ...written.proposal, title: restore(title), when: restore(when), reward: restore(reward) };
    const card = await proposeFromTool(tx, occasion, proposal, talk.inHand);
    await tell(tx, family, person, card, { to: address });
  }

  const note = {
    skill: plan.skill ?? (written.detail.writtenBy === "model" ? "tutor" : "built_in_tutor"),
    asked: understanding.asked,
    problemId: plan.task?.id,
    detail: { ...detailOf(understanding, plan), ...written.detail },
    plainSchoolwork: isOnlySchoolwork(understanding, plan),
    refusal: move.kind === "drift" ? { type: "off_topic" as const, confidence: DRIFT_CONFIDENCE } : undefined,
  };
  return commit(occasion, keep, note, { afterwards });
}
