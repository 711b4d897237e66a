import { ageBand } from "../domain/people.ts";
import type { TurnDetail } from "../domain/turns.ts";
import { quietTimeCard } from "../features/family/more-time.ts";
import type { Reply } from "../features/feature.ts";
import { feedbackButtons } from "../features/feedback/buttons.ts";
import { fixedReply } from "../safety/fixed-replies.ts";
import { refusalReply } from "../safety/refusals.ts";
import { stillHereReply } from "../safety/release.ts";
import type { Gate } from "./decide.ts";
import { commit, inPrivate } from "./record.ts";
import type { ChildOccasion, Understanding } from "./understand.ts";

/** A message that stops short of tutoring gets fixed words, and gets them in private. */
export function answerGate(
  occasion: ChildOccasion,
  understanding: Understanding,
  gate: Gate,
  detail: TurnDetail,
): Promise<void> {
  const { language, reading } = understanding;

  function card(): Reply | undefined {
    switch (gate.why) {
      case "latePages":
        return undefined;
      case "after_crisis": {
        const { person, family } = occasion;
        const crisis = {
          worry: understanding.worryBefore,
          band: ageBand(person.age),
          country: family.settings.country,
        };
        return stillHereReply({ ...crisis, language });
      }
      case "quiet_hours":
        return quietTimeCard(language);
      case "refused": {
        const text = refusalReply(gate.type, ageBand(occasion.person.age), language);
        return { text, buttons: [feedbackButtons(occasion.id)] };
      }
      case "unread":
        return reading.instead ?? { text: fixedReply("unreadable", language) };
      default:
        return { text: fixedReply(gate.why, language) };
    }
  }

  const refusal = gate.why === "refused" ? { type: gate.type, confidence: gate.confidence } : undefined;
  const note = {
    skill: refusal ? "refusal" : "gate",
    asked: understanding.asked,
    refusal,
    detail: { ...detail, writtenBy: "fixed reply" as const },
  };
  return commit(inPrivate(occasion), async () => card(), note, { afterwards: reading.afterwards });
}
