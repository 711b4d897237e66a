import { button } from "../../domain/cards.ts";
import { realAttempts } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { skillCalled } from "../mastery/skills.ts";
import type { Scene } from "../scene.ts";
import type { Offer, Plan } from "./plan.ts";

/** Once a task, at its first miss. A quiz is not interrupted, so there it waits for the end. */
function isTimeToOffer({ task, mark, result, talk }: Plan): boolean {
  if (task?.origin === "quiz") return talk.quiz === null && result?.recall === "missed";
  return task !== null && mark === "wrong" && realAttempts(task) === 1;
}

/** When misses on a skill keep coming, offers one question on the skill beneath. The homework waits meanwhile. */
export function withGroundwork({ learner, language }: Scene, plan: Plan): Plan {
  const beneath = learner.groundwork.find(({ skill }) => skill === plan.task?.topic)?.beneath;
  // "Electricity" is also a topic of sums, but why plugs are plastic does not build on decimals.
  const isInWords = plan.task?.solvedBy === "unverified" && !/\d/.test(plan.task.answer ?? "");
  if (!beneath || isInWords || !isTimeToOffer(plan)) return plan;
  const skill = skillCalled(beneath).name;
  const check = button(say(language, "groundwork-button", { skill }), "trytopic", beneath);
  const offering = (offer: Offer): Offer => ({ ...offer, buttons: [...offer.buttons, [check]] });
  const note = { title: say(language, "groundwork-title"), text: say(language, "groundwork-offer", { skill }) };
  return {
    ...plan,
    offers: plan.offers.map(offering),
    coaching: plan.coaching && { ...plan.coaching, offer: offering(plan.coaching.offer) },
    below: [...plan.below, note],
  };
}
