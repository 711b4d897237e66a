import { isTryOut } from "../domain/messages.ts";
import { ageBand } from "../domain/people.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { graverWorry, isGraver, type Worry } from "../domain/worries.ts";
import { raiseAlert, whoWasTold } from "../features/alerts/raise.ts";
import { comfortReply, crisisReply, type Told } from "../safety/crisis.ts";
import { commit, inPrivate } from "./record.ts";
import type { ChildOccasion, Understanding } from "./understand.ts";

/** The worry about one batch. It starts as the keyword screen left it, and can only rise. */
export class Alarm {
  worry: Worry;
  #alertId: string | null;
  readonly #occasion: ChildOccasion;

  constructor(occasion: ChildOccasion) {
    this.#occasion = occasion;
    this.worry = occasion.batch.worry;
    this.#alertId = occasion.batch.alertId;
  }

  get isUrgent(): boolean {
    return this.worry.level === "urgent";
  }

  /** Commits an alert at once, if `worry` says more than the one already raised. */
  async raise(worry: Worry): Promise<void> {
    const { ctx, family, person, batch } = this.#occasion;
    if (!isGraver(worry.level, this.worry.level) && !(worry.aboutHome && !this.worry.aboutHome)) return;
    this.worry = graverWorry(this.worry, worry);
    const said = { worry: this.worry, saidAt: batch.first.sentAt, tryOut: isTryOut(batch.first) };
    this.#alertId = await raiseAlert(ctx, family, person, said);
  }

  /** Waits a moment for the alert to leave ahead of the child's reply, and says who really has it. */
  async told(): Promise<Told> {
    const { ctx, family } = this.#occasion;
    return this.#alertId ? whoWasTold(ctx, family, this.#alertId, this.isUrgent) : "nobody";
  }
}

/** Fixed, kind words, always in private. */
export async function answerWorry(
  occasion: ChildOccasion,
  alarm: Alarm,
  detail: TurnDetail,
  { language = occasion.language, topics = [], asked }: Partial<Understanding> = {},
): Promise<void> {
  const { person, family } = occasion;
  const told = await alarm.told();
  const comfort = { worry: alarm.worry, band: ageBand(person.age), language };
  const text = alarm.isUrgent
    ? crisisReply({ ...comfort, country: family.settings.country, told })
    : comfortReply(comfort);
  const selfHarm = topics.find(({ category }) => category === "self_harm");
  const note = {
    skill: alarm.isUrgent ? "crisis" : "comfort",
    asked,
    detail: { ...detail, writtenBy: "fixed reply" as const },
    refusal: selfHarm && { type: "self_harm" as const, confidence: selfHarm.confidence },
  };
  await commit(inPrivate(occasion), async () => ({ text }), note, { urgent: alarm.isUrgent });
}
