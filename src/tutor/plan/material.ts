import { LIMITS } from "../../domain/limits.ts";
import type { Problem } from "../../domain/problems.ts";
import { phrase, say } from "../../domain/words.ts";
import { wordsOf } from "../hearing.ts";
import type { Scene } from "../scene.ts";
import { planHelp } from "./helping.ts";
import { coachingOf, fixed, type Plan, planOf } from "./plan.ts";
import { planUnkeyed } from "./unkeyed.ts";

export function planMaterial(scene: Scene, text: string, task: Problem | null): Plan {
  const { language, talk, now } = scene;
  if (wordsOf(text).length > LIMITS.materialWords) {
    const refusal = say(language, "tutor-material-too-long", { most: LIMITS.materialWords });
    return planOf(phrase("did-material-refused"), {
      offers: [fixed(refusal, "think-material", { asked: talk.asked })],
    });
  }
  const findings = [say(language, "found-material")];
  if (task?.solvedBy === "nobody") return planUnkeyed(scene, { kind: "take_up", task });
  if (task)
    return planHelp(scene, task, { effort: "nothing", findings, verdicts: [say(language, "tutor-material-kept")] });

  const offer = fixed(say(language, "tutor-material-what"), "think-material");
  const coaching = coachingOf("general", offer, { notes: ["material_only"], mayPropose: true });
  const material = { text, at: now.toISOString() };
  return planOf(phrase("did-material"), { offers: [offer], findings, coaching, talk: { material, inHand: null } });
}
