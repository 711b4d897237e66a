import { replyInPrivate } from "../domain/messages.ts";
import { ageBand } from "../domain/people.ts";
import type { TopicLabel } from "../domain/refusals.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { say } from "../domain/words.ts";
import { graverWorry, type Worry } from "../domain/worries.ts";
import { checkIn } from "../features/alerts/check-in.ts";
import { raiseAlert, whoWasTold } from "../features/alerts/raise.ts";
import { transact } from "../features/context.ts";
import { comfortReply, type Told } from "../safety/crisis.ts";
import { noteReply } from "../store/turns.ts";
import { answerCry } from "./crisis.ts";
import { type ChildOccasion, commit, inPrivate } from "./record.ts";

/** The worry about one batch. It starts as intake left it, and can only rise. */
export class Alarm {
  worry: Worry;
  alertId: string | null;
  /** The child has been asked whether they are OK, because of this batch. */
  hasCheckedIn: boolean;
  readonly #occasion: ChildOccasion;

  constructor(occasion: ChildOccasion) {
    this.#occasion = occasion;
    this.worry = occasion.batch.worry;
    this.alertId = occasion.batch.alertId;
    this.hasCheckedIn = occasion.batch.worry.unsure === true;
  }

  get isUrgent(): boolean {
    return this.worry.level === "urgent";
  }

  /** Commits an alert at once, or a check-in, if `worry` says more than the one already raised. */
  async raise(worry: Worry): Promise<void> {
    const { ctx, family, person, batch } = this.#occasion;
    const graver = graverWorry(this.worry, worry);
    const saysMore = (["level", "aboutHome", "unsure"] as const).some((part) => graver[part] !== this.worry[part]);
    if (!saysMore) return;
    const saidAt = batch.first.sentAt;
    const raised = await raiseAlert(ctx, family, person, graver, { saidAt });
    this.worry = raised.worry;
    this.alertId = raised.alertId;
    if (!graver.unsure) return;
    const heavy = { worry: graver, text: batch.text, saidAt, to: replyInPrivate(batch.first) };
    if (await checkIn(ctx, { person, family }, heavy)) this.hasCheckedIn = true;
  }

  /** Waits a moment for the alert to leave ahead of the child's reply, and says who really has it. */
  async told(): Promise<Told> {
    const { ctx, family } = this.#occasion;
    return this.alertId ? whoWasTold(ctx, family, this.alertId, this.isUrgent) : "nobody";
  }
}

/** Fixed, kind words, always in private. */
export async function answerWorry(
  occasion: ChildOccasion,
  alarm: Alarm,
  detail: TurnDetail,
  { topics = [], asked }: { topics?: TopicLabel[]; asked?: string } = {},
): Promise<void> {
  const { ctx, person, language, batch } = occasion;
  const selfHarm = topics.find(({ category }) => category === "self_harm");
  const note = {
    skill: alarm.isUrgent ? "crisis" : "comfort",
    asked,
    detail: { ...detail, writtenBy: "fixed reply" as const },
    refusal: selfHarm && { type: "self_harm" as const, confidence: selfHarm.confidence },
  };
  if (!alarm.isUrgent && !(alarm.worry.unsure && alarm.hasCheckedIn)) {
    const text = comfortReply({ worry: alarm.worry, band: ageBand(person.age), language });
    await alarm.told();
    return commit(inPrivate(occasion), async () => ({ text }), note);
  }
  // A check-in has gone already, and so has the crisis reply if the screen found the worry. The turn records them.
  const cry = batch.cry ?? { ...batch.first, text: asked ?? batch.text, worry: alarm.worry, alertId: alarm.alertId };
  const reply = alarm.isUrgent ? await answerCry(ctx, cry) : say(language, "check-in-ask");
  await transact(ctx, async (tx) => {
    await commit({ ...occasion, ctx: tx }, async () => undefined, note, { urgent: true });
    await noteReply(tx.db, occasion.id, reply);
  });
}
