import type { Problem } from "../../domain/problems.ts";
import { pressesForAnswer } from "../../safety/pressure.ts";
import { findProblems } from "../../subjects/find.ts";
import { pickedNumber } from "../../subjects/maths/worksheet.ts";
import { topicFromWords } from "../../subjects/topics.ts";
import {
  fromPhrase,
  numbersIn,
  says,
  saysOnly,
  signsNamedIn,
  tellingWords,
  wordsBesides,
  wordsOf,
} from "../hearing.ts";
import { markOf } from "../marking.ts";
import type { Move } from "../moves.ts";
import { inHand, openHomework, type Scene, tasksOnOffer } from "../scene.ts";
import { isPlainSum } from "./claims.ts";
import type { Intent } from "./intent.ts";

// Which of several tasks a child means.

const PLACES = ["first", "second", "third"];

/** "Can we do c first" and "no I said c" name an item of a lettered list. "A" and "I" are only words. */
function byLetter(tasks: Problem[], text: string): Problem | undefined {
  const words = /\d/.test(text) || tellingWords(text).length > 2 ? [] : wordsOf(text);
  return tasks.findLast(({ number }) => number && /^[b-h]$/.test(number) && words.includes(number));
}

/** "2 please" and "I only need help with 3". Beside "I got", a number is an answer. */
function byNumber(tasks: Problem[], text: string): Problem | undefined {
  const [only, other] = numbersIn(text);
  const [bare, ...rest] = wordsBesides(text, "heard-picking");
  const isCounting = says(text, "heard-offer") || says(text, "heard-and-more") || findProblems(text).length > 0;
  const label = pickedNumber(text) ?? (rest.length === 0 ? bare : isCounting ? null : only);
  return other === undefined ? tasks.find(({ number }) => number !== null && number === label) : undefined;
}

function byPlace(tasks: Problem[], text: string): Problem | undefined {
  return says(text, "heard-last") ? tasks.at(-1) : tasks[PLACES.findIndex((place) => says(text, `heard-${place}`))];
}

/** "The sweets one", "the fractions one", "the dividing one". */
function byDescription(tasks: Problem[], text: string): Problem | undefined {
  const said = tellingWords(text);
  const hasWord = ({ statement, topic }: Problem): boolean =>
    tellingWords(`${statement} ${topic ?? ""}`).some((word) => said.some((one) => word.startsWith(one)));
  const hasSign = ({ statement }: Problem): boolean => signsNamedIn(text).some((sign) => statement.includes(sign));
  const topic = topicFromWords(text)?.id;
  return tasks.findLast(hasWord) ?? tasks.find((task) => task.topic === topic) ?? tasks.find(hasSign);
}

/** With one left, a bare answer can only be for that. */
function readBareAnswer(scene: Scene, [only, other]: Problem[], text: string): Move | null {
  const isBare = /\d/.test(text) && isPlainSum(text) && findProblems(text).length === 0;
  const last = inHand(scene);
  if (!isBare || !only || (last && markOf(last, text).verdict === "right")) return null;
  // On a sheet that is not begun, "q1" and "1) 74" are for the readers of sheets.
  if (other && !last) return null;
  return other ? { kind: "chat", about: "number" } : { kind: "answer", task: only, text, isPlain: true };
}

/** Asked which comes next, a child may just say "2", "the first one" or "any". */
export function readPick(scene: Scene, text: string, intent: Intent | null): Move | null {
  const offered = tasksOnOffer(scene);
  const [first] = offered;
  if (!first) return null;
  const placed = byPlace(offered, text);
  const claimed = fromPhrase(text, "heard-so");
  if (placed && numbersIn(claimed).length > 0 && findProblems(text).length === 0) {
    return { kind: "answer", task: placed, text: claimed, isPlain: true };
  }
  const isShort = !/\d/.test(text) && tellingWords(wordsBesides(text, "heard-picking").join(" ")).length < 3;
  const isAny = intent === "next" || intent === "yes" || saysOnly(text, "heard-any") || says(text, "heard-you-pick");
  const task = byNumber(offered, text) ?? byLetter(offered, text) ?? (isShort && placed) ?? null;
  if (task || isAny) return { kind: "take_up", task: task || first };
  if (!/\d/.test(text) && pressesForAnswer(text)) return { kind: "stuck", task: first, wants: "answer" };
  return readBareAnswer(scene, offered, text);
}

/** "Number 4", "back to the fractions one", or just "go back". */
export function readSwitch(scene: Scene, text: string, intent: Intent | null): Move | null {
  const open = openHomework(scene);
  const current = inHand(scene);
  const number = pickedNumber(text);
  const numbered =
    number === null ? byLetter(current?.item ? [] : open, text) : open.findLast((task) => task.number === number);
  if (numbered && numbered.id !== current?.id) return { kind: "take_up", task: numbered };
  const isChoosing = scene.talk.asked?.kind === "which" && (intent === null || (intent === "stuck" && !current));
  if (intent !== "back" && !isChoosing) return null;

  const others = open.filter(({ id }) => id !== current?.id);
  const worked = others.filter(({ workedAt }) => workedAt).sort((a, b) => Number(a.workedAt) - Number(b.workedAt));
  const task = byDescription(open, text) ?? (intent === "back" ? (worked.at(-1) ?? open.at(-1)) : undefined);
  return task ? { kind: "take_up", task } : null;
}
