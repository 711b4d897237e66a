import type { Family } from "../domain/family.ts";
import { ageBand } from "../domain/people.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { phrase } from "../domain/words.ts";
import { quietTimeCard } from "../features/family/more-time.ts";
import { isQuietTime } from "../features/family/quiet-hours.ts";
import type { Reply } from "../features/feature.ts";
import { feedbackButtons } from "../features/feedback/buttons.ts";
import { fixedReply } from "../safety/fixed-replies.ts";
import { refusalReply } from "../safety/refusals.ts";
import { stillHereReply } from "../safety/release.ts";
import { isInQuiz } from "../tutor/scene.ts";
import { isSchoolwork, isWork } from "../tutor/schoolwork.ts";
import { type ChildOccasion, commit, inPrivate } from "./record.ts";
import type { Refusal } from "./understand/concerns.ts";
import type { Understanding } from "./understand.ts";

const SUMMARIES = {
  worry: phrase("did-worry"),
  afterCrisis: phrase("did-after-crisis"),
  quietHours: phrase("did-quiet-hours"),
  tooLong: phrase("did-too-long"),
  unread: phrase("did-unread"),
  declined: phrase("did-declined"),
  latePages: phrase("did-late-pages"),
};

export type Gate = { why: keyof typeof SUMMARIES } | { why: "refused"; refusal: Refusal };

/** What stops a message short of tutoring. An urgent worry comes before every gate. */
export function gateFor(understanding: Understanding, family: Family): Gate | null {
  const { scene, worry, move, message, reading, handler, cue, tooLong } = understanding;
  if (worry.level === "urgent") return { why: "worry" };
  const inAftermath = understanding.worryBefore.level === "urgent" && !handler && !isSchoolwork(move, message);
  if (inAftermath) return { why: "afterCrisis" };
  // Off-topic talk in a quiz gets the quiz's own nudge, and work is never off topic.
  const mayWander = handler !== undefined || isInQuiz(scene) || isWork(move);
  const refusal = understanding.refusals.find(({ type }) => type !== "off_topic" || !mayWander);
  // A child who is being asked whether they are OK is not told off in the same breath.
  if (refusal) return worry.unsure ? { why: "worry" } : { why: "refused", refusal };
  if (understanding.declined) return { why: "declined" };

  const keepsQuietHours = handler ? handler.keepsQuietHours : cue?.kind !== "stop";
  const isResting = keepsQuietHours && isQuietTime(family, scene.child, scene.now);
  const willTeach = !isResting && !tooLong && !handler && isWork(move);
  if (worry.level === "low" && (!willTeach || worry.aboutHome)) return { why: "worry" };
  if (isResting) return { why: "quietHours" };
  if (tooLong) return { why: "tooLong" };
  if (handler) return null;
  if (reading.instead && !["tasks", "material", "writing"].includes(move.kind)) return { why: "unread" };
  // An album's late pages join its worksheet quietly, unless they bring the problem that its caption asked for.
  const isAwaited = move.kind === "tasks" && move.pick?.workedAt === null && move.set.length > 1;
  return reading.albumCaption !== null && !isAwaited ? { why: "latePages" } : null;
}

export function gateDetail(gate: Gate): Required<TurnDetail>["decision"] {
  if (gate.why !== "refused") return { summary: SUMMARIES[gate.why] };
  return { summary: phrase("did-refuse", { why: phrase(`refusal-name-${gate.refusal.type}`) }) };
}

function replyAt(gate: Gate, occasion: ChildOccasion, { reading, worryBefore }: Understanding): Reply | undefined {
  const { person, family, language, id } = occasion;
  const band = ageBand(person.age);
  switch (gate.why) {
    case "afterCrisis":
      return stillHereReply({ worry: worryBefore, band, country: family.settings.country, language });
    case "quietHours":
      return quietTimeCard(language);
    case "refused":
      return { text: refusalReply(gate.refusal.type, band, language), buttons: [feedbackButtons(id)] };
    case "unread":
      return reading.instead ?? undefined;
    case "tooLong":
    case "declined":
      return { text: fixedReply(gate.why, language) };
    default:
      return undefined;
  }
}

/** A message that stops short of tutoring gets fixed words, and gets them in private. */
export function answerGate(
  occasion: ChildOccasion,
  understanding: Understanding,
  gate: Gate,
  detail: TurnDetail,
): Promise<void> {
  const refusal = gate.why === "refused" ? gate.refusal : undefined;
  const note = {
    skill: refusal ? "refusal" : "gate",
    asked: understanding.asked,
    refusal,
    detail: { ...detail, writtenBy: "fixed reply" as const },
  };
  const { afterwards } = understanding.reading;
  return commit(inPrivate(occasion), async () => replyAt(gate, occasion, understanding), note, { afterwards });
}
