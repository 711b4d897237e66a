import type { ProposedAction } from "../domain/proposals.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { type Wording, worded } from "../domain/words.ts";
import { tutor } from "../skills/tutor.ts";
import { drawDiagram } from "../subjects/maths/diagram.ts";
import type { Coaching, Plan } from "../tutor/plan/plan.ts";
import { coachedReply, type Reply } from "../tutor/reply.ts";
import { inHand, isOpen } from "../tutor/scene.ts";
import { ownWords } from "../tutor/writing/state.ts";
import type { Alarm } from "./alert.ts";
import { check } from "./check.ts";
import type { ChildOccasion } from "./record.ts";
import { DECLINED_WORRY } from "./understand/labels.ts";
import type { Understanding } from "./understand.ts";
import { briefFor } from "./write/brief.ts";
import { showProgress } from "./write/progress.ts";
import { stage } from "./write/tools.ts";
import { voiceNoteFor } from "./write/voice.ts";

/** A first draft and one rewrite. */
const MOST_DRAFTS = 2;
const ADVICE: Partial<Record<Coaching["help"], string>> = {
  explain: "Explain only this problem, plainly.",
  writing: "Quote only their exact words, and ask a question in place of any sentence that they could use.",
};

type Detail = Required<Pick<TurnDetail, "writtenBy" | "toolCalls" | "blocked">>;

export interface Written {
  reply: Reply;
  pinned: string | null;
  proposal: ProposedAction | null;
  detail: Detail;
}

/** The reason never quotes an answer, and neither does the advice. */
function rewriteRequest(reason: Wording, { help }: Coaching): string {
  const advice =
    ADVICE[help] ??
    "Leave out any word, number or clue that would complete the answer, and ask about an earlier step instead.";
  return `${worded("en", reason).replace(/\.$/, "")}. ${advice}`;
}

/** The model's draft if it passes the check, or its one rewrite. Each block is noted in `detail`. */
async function byModel(
  occasion: ChildOccasion,
  understanding: Understanding,
  plan: Plan & { coaching: Coaching },
  alarm: Alarm,
  detail: Detail,
): Promise<Written | null> {
  const { family, caller, language } = occasion;
  const { scene, message } = understanding;
  const { coaching } = plan;
  if (family.settings.thinking !== "off") showProgress(occasion, coaching.offer.why);
  const { guard, steps } = await understanding.tutoring.boundsForModel(scene, plan, message.text);
  const brief = await briefFor(occasion, understanding, plan, steps);
  const inView = plan.task ?? inHand(scene);
  const own = inView?.writing && isOpen(inView) ? ownWords(inView) : null;

  for (let draft = 0; draft < MOST_DRAFTS; draft++) {
    const blocked = detail.blocked.at(-1);
    const rewrite = blocked ? rewriteRequest(blocked.reason, coaching) : null;
    const answer = await understanding.ask(tutor, { ...brief, rewrite });
    if (answer.outcome === "refused") await alarm.raise(DECLINED_WORRY);
    const strays = answer.outcome === "answered" ? (answer.strayTools ?? []) : [];
    const calls = [...(answer.toolCalls ?? []), ...strays.map((name) => ({ name, input: null }))];
    const staged = await stage(calls, brief, language);
    detail.toolCalls.push(...staged.calls);
    await alarm.raise(staged.worry);
    if (alarm.isUrgent || answer.outcome !== "answered") return null;

    const written = { raw: answer.output.reply, staged, brief, own };
    const { release, shown } = await check(occasion, written, coaching, guard);
    if (release.outcome === "pass") {
      const expects = caller.redactor.restoreAll(answer.output.expects);
      const reply = coachedReply(scene, plan, release.message, expects, guard);
      return { reply, pinned: staged.pinned, proposal: staged.proposal, detail };
    }
    detail.blocked.push({ draft: shown, reason: release.reason, fault: release.outcome === "unavailable" });
    if (release.outcome === "unavailable") return null;
  }
  return null;
}

/** A model writes the way on where the plan allows one. Otherwise, or if its drafts are blocked, the built-in tutor does. */
export async function write(
  occasion: ChildOccasion,
  understanding: Understanding,
  plan: Plan,
  alarm: Alarm,
): Promise<Written> {
  const { scene, message } = understanding;
  const { coaching } = plan;
  const detail: Detail = { writtenBy: "model", toolCalls: [], blocked: [] };
  const hasModel = occasion.ctx.models.hasModel;
  const coached =
    coaching && hasModel && (await byModel(occasion, understanding, { ...plan, coaching }, alarm, detail));
  if (coached) return coached;

  const reply = await understanding.tutoring.builtInReply(scene, plan, message.text);
  const picture = reply.offer.diagram ? await drawDiagram(reply.offer.diagram, scene.language) : undefined;
  const writtenBy = detail.blocked.length > 0 ? "fixed reply" : "built-in tutor";
  const drawn = { ...reply, card: { ...reply.card, picture, voiceNote: await voiceNoteFor(reply.card, occasion) } };
  return { reply: drawn, pinned: null, proposal: null, detail: { ...detail, writtenBy } };
}
