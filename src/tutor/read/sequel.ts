import { heard } from "../../domain/words.ts";
import { anyOf, isProblemWord } from "../../subjects/maths/phrases.ts";
import { withQuestion } from "../../subjects/maths/topics/stories/reading.ts";
import { type Solved, solve } from "../../subjects/solve.ts";
import { isRewriting } from "../../subjects/working.ts";
import { termFits, termIn } from "../glossary.ts";
import { lengthAt, numbersIn, opensWith, piecesOf, says, tellingWords, wordsBesides } from "../hearing.ts";
import { lessonOf } from "../lessons.ts";
import { markOf } from "../marking.ts";
import type { Move } from "../moves.ts";
import { exampleShown, inHand, isSameSitting, type Scene } from "../scene.ts";
import { offers } from "./claims.ts";
import { type Last, NEW_ASKS, PLAIN_REWRITES, REWRITES } from "./rewrites.ts";
import { settingFor, tasksFor } from "./setting.ts";

// A question that leans on the talk for the rest of its words: "and the median?", "what about 12:18?".

type Tasks = Extract<Move, { kind: "tasks" }>;

const LEAD_INS = ["heard-what-about", "heard-asks-outright", "heard-new-question", "heard-filler", "heard-doing"];
const PER_CENT = new RegExp(`(?<=\\d) ?${anyOf(heard("heard-term-percent"))}`, "giu");
const LONGEST_SWAP = 2;
const LONGEST_SEQUEL = 16;

/** The child's own pieces, without "ok what about" before them or "of it" after. */
function newPart(text: string, leadIns = LEAD_INS): string[] {
  const { pieces, words } = piecesOf(text.replace(/[?!.\s]+$/, "").replace(PER_CENT, "%"));
  // The "it" of "what if it equals 0" is a filler anywhere else.
  const leadAt = (place: number): number =>
    lengthAt(words, place, "heard-it") > 0 && lengthAt(words, place, "heard-doing") === 0
      ? 0
      : Math.max(...leadIns.map((id) => lengthAt(words, place, id)));
  let start = 0;
  while (leadAt(start) > 0) start += leadAt(start);
  // "Then add 7" is more of the question.
  const lastNumber = pieces.findLastIndex((piece) => /\d/.test(piece));
  const end = words.findIndex(
    (_, place) => place > Math.max(start, lastNumber) && lengthAt(words, place, "heard-of-it") > 0,
  );
  return pieces.slice(start, end < 0 ? undefined : end);
}

function isMathsWord(word: string): boolean {
  return isProblemWord(word) || termFits(word, null).length > 0;
}

function holdsMaths(text: string): boolean {
  const words = tellingWords(wordsBesides(text, "heard-chat-word", "heard-of-it").join(" "));
  return /\d/.test(text) || words.some(isMathsWord) || says(text, "heard-in-another-form");
}

function isLedIn(text: string): boolean {
  const asksHowMuch = opensWith(text, "heard-how-much");
  return (
    opensWith(text, "heard-what-about") ||
    opensWith(text, "heard-supposing") ||
    says(text, "heard-after-that") ||
    says(text, "heard-turn-back") ||
    says(text, "heard-new-question") ||
    asksHowMuch
  );
}

/** Whether it opens as a further question does, and has something new in it. */
export function isSequel(text: string): boolean {
  const isOfIt = says(text, "heard-of-it") && /\d/.test(text);
  return (isLedIn(text) || isOfIt) && !says(text, "heard-why") && holdsMaths(newPart(text).join(" "));
}

/** A number or a name that was left out shows that the child meant something else. */
function usesAll({ problem }: Solved, part: string[]): boolean {
  const text = part.join(" ");
  const [said, read] = [text, problem].map((one) => one.normalize("NFKC").toLowerCase());
  // The old half of "26 not 20" is meant to go.
  const numbers = numbersIn(text.replaceAll(",", " ")).slice(0, says(text, "heard-instead-of") ? 1 : undefined);
  const formulae = said?.match(/\b[a-z]+\d\w*/g) ?? [];
  return [...numbers, ...formulae].every((given) => read?.includes(given));
}

function rewritten(last: Last, part: string[], ways: typeof REWRITES): string | undefined {
  for (const rewrite of ways) {
    const solved = rewrite(last, part);
    if (solved && solved.problem !== last.statement && usesAll(solved, part)) return solved.problem;
  }
  return undefined;
}

/** "Is the perimeter 26?" and "the range is 8 too" ask something new, and answer it. */
function withItsAnswer(last: Last, text: string): { whole: string; claimed: string } | null {
  const pieces = newPart(text);
  const { words } = piecesOf(pieces.join(" "));
  const link = words.findLastIndex((_, place) => lengthAt(words, place, "heard-is") > 0 || pieces[place] === "=");
  const valueAt = link > 0 ? link + 1 : pieces.findLastIndex((piece) => /\d/.test(piece));
  const asked = pieces.slice(link === 0 ? 1 : 0, link > 0 ? link : valueAt);
  const isNamed = tellingWords(asked.join(" ")).some(isMathsWord);
  if (link < 0 || !(isNamed || says(text, "heard-after-that")) || !/\d/.test(pieces[valueAt] ?? "")) return null;
  const whole = rewritten(last, asked, NEW_ASKS);
  return whole ? { whole, claimed: pieces.slice(valueAt).join(" ") } : null;
}

function askedAgain(last: Last, text: string): string | undefined {
  const isAsked = isLedIn(text) || isSequel(text) || opensWith(text, "heard-asks-outright");
  if (!isAsked && (offers(text) || says(text, "heard-someone-else"))) return undefined;
  const part = newPart(text);
  // A number alone could be anything, unless the last question is in words and has an obvious place for it.
  const isBare = !isAsked && part.length === piecesOf(text).pieces.length && numbersIn(text).length === 1;
  if (part.length === 0 || (isBare && part.length === 1 && !/\p{L}{4}/u.test(last.statement))) return undefined;
  // "What if there's an odd number of them?" changes what is given, and asks for nothing new.
  const isSupposing = says(text, "heard-supposing") && !/\d/.test(text) && part.length > LONGEST_SWAP;
  return isSupposing ? undefined : rewritten(last, part, isAsked ? REWRITES : PLAIN_REWRITES);
}

/** "Radius is 4 cm" finishes "how do I find the area of a circle", and "is 9 one?" follows "what's a prime?". */
function afterOpening(opening: string, text: string): string | undefined {
  const subject = wordsBesides(opening, "heard-asking-word", "heard-meaning", "heard-about-a-word").join(" ");
  const { pieces, words } = piecesOf(text);
  const place = words.findLastIndex((_, at) => at > 0 && lengthAt(words, at, "heard-one-of-those") > 0);
  const named = place < 0 ? [] : [subject, `a ${subject}`].map((name) => pieces.with(place, name).join(" "));
  const part = newPart(text).join(" ");
  const wholes = [...named, `${opening} ${text}`, `${opening}, ${text}`, `${subject} of ${part}`];
  const bare = place < 0 ? [] : [`${subject} of ${numbersIn(text).join(" and ")}`];
  return [...wholes, ...bare].find((whole) => solve(whole));
}

/** The example just shown, or else the task just finished. */
function lastIn(scene: Scene): Last | null {
  const shown = solve(exampleShown(scene) ?? "");
  if (shown) return { statement: shown.problem, topic: shown.topic, answer: null };
  const task = inHand(scene);
  if (task?.solvedBy !== "code") return null;
  return { ...task, answer: task.closedAs === "solved" || task.closedAs === "explained" ? task.answer : null };
}

/** Algebra in words that the solver cannot read is still a task, since its working can be checked. */
function unsolved(scene: Scene, statement: string): Move {
  const set = tasksFor(scene, [{ statement, solvedBy: "nobody", subject: "maths" }]);
  return { kind: "tasks", set, pick: set[0]?.task ?? null, sent: "", fromPage: false };
}

/** "What's the power?" does not start by asking for the current that they have just found. */
function withWhatIsKnown(scene: Scene, move: Tasks, { statement, answer }: Last): Tasks {
  if (!move.pick || !answer) return move;
  const steps = lessonOf(scene, move.pick)?.steps ?? [];
  const known = steps.find((step) => /\d/.test(answer) && numbersIn(step.answer).join() === numbersIn(answer).join());
  const keepsGivens = numbersIn(statement).every((number) => move.pick?.statement.includes(number));
  if (!known || !keepsGivens) return move;
  const pick = { ...move.pick, found: { ...move.pick.found, [known.id]: known.answer } };
  return { ...move, pick, set: move.set.map(({ claimed }) => ({ task: pick, claimed })) };
}

/** A question that stands alone, once its manners are off or its missing question is put in. */
function looselyPut(scene: Scene, text: string): Move | null {
  const bare = newPart(text, ["heard-filler"]).join(" ");
  const isOnlyManners = bare !== text && wordsBesides(text, "heard-of-it").length === wordsBesides(bare).length;
  if (/^\p{L}{4}.*\d/u.test(bare) && isOnlyManners && solve(bare)) return settingFor(scene, bare);
  const story = withQuestion(isLedIn(text) ? newPart(text).join(" ") : text);
  if (story) return settingFor(scene, story);
  const last = inHand(scene);
  const isRemark = last !== null && markOf(last, text).verdict === "right";
  return !isRemark && isRewriting(text) ? unsolved(scene, text) : null;
}

/** For when no task is open in hand. */
export function impliedSetting(scene: Scene, text: string): Move | null {
  return looselyPut(scene, text) ?? leaningOnTalk(scene, text);
}

function leaningOnTalk(scene: Scene, text: string): Move | null {
  const current = inHand(scene);
  if (!isSameSitting(scene) || piecesOf(text).pieces.length > LONGEST_SEQUEL) return null;
  if (!holdsMaths(text) && !isLedIn(text) && !opensWith(text, "heard-asks-outright")) return null;
  const { opening } = scene.talk;
  const opened = opening !== null && /\d/.test(text) ? afterOpening(opening, text) : undefined;
  if (opened) return settingFor(scene, opened);

  const last = lastIn(scene);
  const isAboutWords = says(text, "heard-contrast") || says(text, "heard-why") || says(text, "heard-meaning");
  if (!last || (isAboutWords && (termIn(text, last) || says(text, "heard-why")))) return null;
  if (says(text, "heard-must-i") || opensWith(text, "heard-is-that")) return null;
  // After "type all of it", a number alone is the answer to a question that code has not seen.
  if (scene.talk.asked?.kind !== "another" && /^[-£$€]?[\d.]+$/.test(text)) return null;
  const answered = withItsAnswer(last, text);
  const isSameAnswer = current !== null && markOf(current, text).verdict === "right";
  const whole = answered?.whole ?? (isSameAnswer ? undefined : askedAgain(last, text));
  const setting = whole ? settingFor(scene, whole, answered?.claimed) : null;
  return setting?.kind === "tasks" ? { ...withWhatIsKnown(scene, setting, last), isGuess: true } : setting;
}
