import { type Card, visibleText } from "../domain/cards.ts";
import { digest } from "../domain/ids.ts";
import type { Problem } from "../domain/problems.ts";
import { say } from "../domain/words.ts";
import type { Checked, Guard } from "../safety/release.ts";
import { describeDiagram } from "../subjects/maths/diagram.ts";
import { askedByModel } from "./asking.ts";
import { guardFor, isSafe } from "./guard.ts";
import { higher } from "./ladder.ts";
import { type Coaching, closed, type Offer, type Plan, sentences } from "./plan/plan.ts";
import { inHand, isOpen, isSameSitting, type Scene, taskWith, withTasks } from "./scene.ts";
import type { Talk } from "./talk.ts";
import { withTutorsWords } from "./writing/state.ts";

// Turns a plan into words that give nothing away, and says how they leave the talk.

const HINTS_KEPT = 12;
const MOST_WAITING = 30;

export interface Reply {
  card: Card;
  thinking: string;
  /** Its picture, if it has one, is still to be drawn. */
  offer: Offer;
}

/** What to keep once a reply has been sent. */
export interface Changes {
  talk: Talk;
  tasks: Problem[];
}

export function guardOf(scene: Scene, plan: Plan, said: string, byModel: boolean): Guard {
  const task = plan.task ?? inHand(scene);
  return guardFor(withTasks(scene, plan.changed), { task, released: plan.released, said, byModel });
}

function firstSafe(guard: Guard, choices: string[]): string {
  return choices.slice(0, -1).find((text) => isSafe(guard, text)) ?? choices.at(-1) ?? "";
}

function fingerprint(card: Card): string {
  return digest(visibleText({ ...card, buttons: [] }).join("\n")).slice(0, 16);
}

/** Puts code's verdict and cards around a way on, whoever wrote it. */
function replyWith(scene: Scene, plan: Plan, offer: Offer, guard: Guard): Reply {
  const verdict = firstSafe(guard, plan.verdicts);
  const text = verdict.includes("\n") ? `${verdict}\n${offer.text}`.trim() : sentences(verdict, offer.text);
  const panels = [...plan.above, ...(offer.panels ?? []), ...plan.below];
  const thinking = sentences(firstSafe(guard, plan.findings), say(scene.language, offer.why));
  return { card: { text, panels, buttons: offer.buttons }, thinking, offer };
}

/** The reply around a model's words, which have passed the check. */
export function coachedReply(
  scene: Scene,
  plan: Plan & { coaching: Coaching },
  { card }: Checked,
  expects: string,
  guard: Guard,
): Reply {
  const { task, coaching } = plan;
  const leavesQuestion = task !== null && coaching.help !== "explain";
  const asked = leavesQuestion ? askedByModel(scene, task, card.text, expects) : coaching.offer.asked;
  const modelWrote = visibleText({ ...card, buttons: [] }).join("\n");
  const offer = { ...coaching.offer, text: card.text, panels: card.panels, asked, modelWrote };
  const reply = replyWith(scene, plan, offer, guard);
  return { ...reply, card: { ...reply.card, picture: card.picture }, thinking: card.folded?.text ?? reply.thinking };
}

function isOfferSafe(guard: Guard, { text, isFixed, panels = [] }: Offer): boolean {
  return (isFixed || isSafe(guard, text)) && panels.every((panel) => isSafe(guard, panel.text));
}

/** The built-in tutor's best reply that keeps every answer back and does not repeat the last. */
export function builtInReply(scene: Scene, plan: Plan, said: string): Reply {
  const guard = guardOf(scene, plan, said, false);
  let repeat: Reply | null = null;
  for (const offer of plan.offers) {
    // A step is not skipped merely to say something new.
    const skipsStep = repeat?.offer.asked?.kind === "step" && offer.isStandby;
    if (skipsStep || !isOfferSafe(guard, offer)) continue;
    const diagram =
      offer.diagram && isSafe(guard, describeDiagram(offer.diagram, scene.language)) ? offer.diagram : null;
    const reply = replyWith(scene, plan, { ...offer, diagram }, guard);
    if (fingerprint(reply.card) !== scene.talk.lastReply) return reply;
    repeat ??= reply;
  }
  const text = say(scene.language, "tutor-small-pieces");
  const reply = repeat ?? replyWith(scene, plan, { text, buttons: [], asked: null, why: "think-guarding" }, guard);
  if (fingerprint(reply.card) !== scene.talk.lastReply) return reply;
  return {
    ...reply,
    card: { ...reply.card, text: sentences(say(scene.language, "tutor-once-more"), reply.card.text) },
  };
}

/** Help counts only once it has been given: a draft that was blocked explained nothing. */
function afterHelp(task: Problem, { gives, hint, modelWrote = "" }: Offer, now: Date): Problem {
  const hints = [...task.hints, ...(hint ? [hint] : [])].slice(-HINTS_KEPT);
  const rung = isOpen(task) ? higher(task.rung, gives ?? null) : task.rung;
  const worked = { ...withTutorsWords(task, modelWrote), hints, rung, workedAt: now };
  return gives === "explain" ? closed(worked, "explained", now) : worked;
}

export function changesAfter(scene: Scene, plan: Plan, { card, offer }: Pick<Reply, "card" | "offer">): Changes {
  const { talk, now } = scene;
  const tasks = [...plan.changed, ...(plan.task ? [afterHelp(plan.task, offer, now)] : [])];
  const after = withTasks(scene, tasks);
  const nowInHand = "inHand" in plan.talk ? (plan.talk.inHand ?? null) : (plan.task?.id ?? talk.inHand);
  // Homework that a new task pushes aside is come back to, in the same sitting.
  const before = inHand(scene);
  const isRecent = isSameSitting(scene);
  const interrupted = before?.origin === "homework" && isRecent && plan.task ? [before.id] : [];
  const stillWaiting = [...new Set(plan.talk.waiting ?? [...interrupted, ...(isRecent ? talk.waiting : [])])].filter(
    (id) => id !== nowInHand && taskWith(after, id)?.closedAt === null,
  );
  return {
    tasks: [...new Map(tasks.map((task) => [task.id, task])).values()],
    talk: {
      ...talk,
      ...plan.talk,
      inHand: nowInHand,
      waiting: stillWaiting.slice(0, MOST_WAITING),
      asked: offer.asked,
      mark: plan.mark ?? (nowInHand === talk.inHand && offer.gives !== "example" ? talk.mark : null),
      opening: plan.talk.opening ?? null,
      lastReply: fingerprint(card),
      at: now.toISOString(),
    },
  };
}
