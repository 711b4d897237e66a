import type { Problem } from "../../domain/problems.ts";
import { say } from "../../domain/words.ts";
import { resultsIn } from "../found.ts";
import { namesOperation, opensWith, says, tellingWords, wordsBesides, wordsOf } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { hasMissed } from "../read/method.ts";
import { isOnOwnRoute, stepsLeft } from "../route.ts";
import type { Scene } from "../scene.ts";
import { askingAgain } from "./about.ts";
import { planHelp } from "./helping.ts";
import type { Offer, Plan } from "./plan.ts";
import { hinting, ledBy, ownGo, smallerWays } from "./ways-on.ts";

// What follows words that code cannot judge. Asking again would ignore them, and "I see" would be untrue. So the child
// gets the rule to hold their idea against, or hears that it was not followed.

/** The lesson's rule or its reason, if they have not had it. It climbs no rung. */
export function unsaidRule(scene: Scene, task: Problem, onward: Offer, isWhyFirst = false): Offer[] {
  const lesson = task.item ? null : lessonOf(scene, task);
  const sayings = isWhyFirst ? [lesson?.reason, lesson?.rule] : [lesson?.rule];
  return sayings.flatMap((one) =>
    one && !task.hints.includes(one) && !onward.text.includes(one)
      ? [{ ...hinting(one, onward, "think-rule"), gives: undefined }]
      : [],
  );
}

/** A few words in reply to the hint after a miss. */
function afterMiss(scene: Scene, task: Problem, text: string): Offer[] {
  const isShort = !/\d/.test(text) && wordsOf(text).length < 3;
  if (scene.talk.mark === "wrong" && isShort) return [ownGo(scene, task, "tutor-hold-it-against")];
  if (scene.talk.mark === "wrong" && /^\D*\d\d?$/.test(text) && opensWith(text, "heard-realising"))
    return [ownGo(scene, task, "tutor-go-again")];
  // The calculator or a friend agrees with their slip, so its hint is the answer to that.
  const hint = task.tries.at(-1)?.slip && task.hints.at(-1);
  if (!hint || !hasMissed(scene) || !says(text, "heard-someone-else")) return [];
  return [ledBy(hint, { ...ownGo(scene, task, "tutor-try-again"), ...(hint.endsWith("?") && { text: "" }) })];
}

export function planUnjudged(scene: Scene, task: Problem, text: string, marking: string): Plan {
  const { language } = scene;
  const plan = planHelp(scene, task, { effort: "nothing", findings: [say(language, "found-reply")], marking });
  const lesson = lessonOf(scene, task);
  const led = (id: string, offers: Offer[]): Offer[] => offers.map((offer) => ledBy(say(language, id), offer));
  if (!lesson || task.item)
    return { ...plan, offers: led("tutor-noted", lesson ? plan.offers : smallerWays(scene, task)) };

  const hasNumber = resultsIn(text, task).length > 0;
  const isObjection = opensWith(text, "heard-objecting");
  const whatGet = ownGo(scene, task, "tutor-what-get");
  const [onward = whatGet] = stepsLeft(lesson, task).length > 0 ? askingAgain(scene, task) : [];
  const isIdea = tellingWords(wordsBesides(text, "heard-chat-word").join(" ")).length > 1 || namesOperation(text);
  const rule = (hasNumber || !isIdea) && !isObjection ? [] : unsaidRule(scene, task, onward, isObjection);
  const hints = isOnOwnRoute(lesson, task) ? plan.offers : smallerWays(scene, task);
  const inWords = isIdea ? "tutor-test-with-numbers" : "tutor-not-sure-meant";
  const offers = [
    ...afterMiss(scene, task, text),
    ...led(isObjection ? "tutor-noted" : "tutor-fits-rule", rule),
    ...led(hasNumber ? "tutor-as-a-sum" : inWords, hints),
  ];
  return { ...plan, offers };
}
