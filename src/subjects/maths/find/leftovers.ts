import { heard } from "../../../domain/words.ts";
import { means } from "../../cues/gist.ts";
import { type Piece, piecesIn } from "../../cues/pieces.ts";
import { anyOf, folded } from "../phrases.ts";
import { questionIn } from "../wording.ts";

// "15% of 60" is no answer to "find 15% of 60 and then add 7". A child who was marked against it would be told that
// they were wrong, so what is left of the message must not change what is asked.

const [MOST_BEFORE, MOST_AFTER] = [8, 24];
/** Each asks for something other than the plain value. */
const ANOTHER_TASK = [
  "another-task",
  "interval",
  "lower-bound",
  "upper-bound",
  "both-bounds",
  "coefficient",
  "interquartile",
  "frequency",
];
/** Each says how to give the result, when it follows "as", "to" or "using". */
const FORMS = ["index-form", "nearest", "places", "figures", "standard", "roman"];
const MOVES = ["add", "subtract", "times", "divide", "double", "halve", "round", "rise", "fall"];
const COMPARING = ["more", "less", "difference"];

function carriesOn(after: Piece[]): boolean {
  const [first, second] = after.filter(({ kind }) => kind !== "link" && kind !== "stop");
  const isAboutMe = after.slice(0, first && after.indexOf(first)).some(({ text }) => /^(?:i|do|did|you|u)$/.test(text));
  return !isAboutMe && means(first, "then") && means(second, ...MOVES);
}

function asksForForm(after: Piece[]): boolean {
  const [as, article, name] = after;
  if (as?.text === "as" && means(article, "article") && means(name, ...MOVES)) return true;
  const at = after.findIndex((piece) => means(piece, ...FORMS));
  return at > 0 && at < MOST_BEFORE && after.slice(0, at).some((piece) => means(piece, "in", "to"));
}

/** "Share £45 in the ratio 2:3. How much does Ben get?" */
function asksAboutSomething(after: Piece[]): boolean {
  const at = after.findIndex(({ text }) => /^how (?:many|much)$/.test(text));
  const asked = at < 0 ? [] : after.slice(at);
  // After another amount, "how many miles?" is no request for the sum in other units.
  const goesOn = after.slice(0, Math.max(0, at)).some(({ kind }) => kind === "amount");
  if (asked.some((piece) => means(piece, "not"))) return true;
  return (goesOn || asked.some(({ kind }) => kind === "word")) && !asked.some((piece) => means(piece, "each", "is"));
}

/** A problem's words, and the unread words on each side. */
export interface Surroundings {
  before: string[];
  own: string[];
  after: string[];
}

const JOINS_BEFORE = /(?:^| )(\S*[^\s,]) (?:and|of|from|by|than)$/;
const JOINS_AFTER = /^(?:of|from|by|(?:more |less )?than|that|which|whose|times|plus|add|minus|take|divided)\b,?/;
/** These are never the end of anything, so what follows belongs to them. */
const UNFINISHED = /\b(?:between|past|neg|negative)$/;

/** "Subtract 38 from" and "by 4" each tie the sum of 3 and 5 to a number or a maths word that has not been read. */
function isTiedOn({ before, own, after }: Surroundings, isFollowed: boolean): boolean {
  const [lead, text, tail] = [before.join(" "), own.join(" "), after.join(" ")];
  if (UNFINISHED.test(lead) || (/%$|\/\d+$/.test(text) && after[0] === "of")) return true;
  if (!/[a-z]{3}/.test(text)) return false;
  const [, tiedBefore = ""] = questionIn(text).isAsked ? [] : (JOINS_BEFORE.exec(lead) ?? []);
  const isTiedBefore = piecesIn(tiedBefore).some(({ kind }) => kind === "amount" || kind === "cue");
  const endsAList = /^[\d.]+, /.test(text) && /\d, [\d.]+,(?: \S+)?$/.test(lead);
  const isInLongerList = endsAList || (/^is .*\d,$/.test(text) && /^\d/.test(tail));
  const [clause = ""] = !text.endsWith(",") && JOINS_AFTER.test(tail) ? tail.split(",") : [];
  const isTiedAfter = /\d/.test(clause) || (isFollowed && clause !== "" && !/., /.test(tail));
  return isTiedBefore || isInLongerList || isTiedAfter;
}

const ASKS_FOR_NUMBER = new RegExp(anyOf([...heard("heard-how-much"), ...heard("heard-find-value")].map(folded)));
const SHARE_OF_A_UNIT = /^(?:in )?\d+\/\d+ of an? [a-z]+,?$/;
const FEWEST_IN_A_STORY = 12;

/** A sum in the middle of a story's sentence, with the question and other numbers still to come: "£3 plus £2 a mile". */
export function isToldInStory({ before, own, after }: Surroundings): boolean {
  if (/^times (?!tables?\b)[a-z]/.test(after.join(" ")) && /\bthan\b/.test(own.join(" "))) return true;
  const [earlier, later] = [before.join(" "), after.join(" ")];
  // "90 km in 2/3 of an hour. Find its speed" does not ask for the time.
  const isGiven = SHARE_OF_A_UNIT.test(own.join(" ")) && /\d [a-z]/.test(`${earlier}, ${later}`);
  if (isGiven && piecesIn(later).some((piece) => means(piece, "ask"))) return true;
  const ask = later.search(ASKS_FOR_NUMBER);
  const isStory =
    ask > 0 && /\d/.test(earlier + later.slice(0, ask)) && before.length + after.length >= FEWEST_IN_A_STORY;
  const [next] = isStory ? piecesIn(after.slice(0, 2).join(" ")) : [];
  return (
    next !== undefined &&
    !ASKS_FOR_NUMBER.test(earlier) &&
    (next.kind === "word" || next.kind === "unit" || /^(?:per|each|an?)$/.test(next.text))
  );
}

/** Whether the unread words on each side of a problem make it only a part of the question. */
export function isOnlyAPart(around: Surroundings, isFollowed: boolean): boolean {
  if (isTiedOn(around, isFollowed)) return true;
  const near = [around.before.slice(-MOST_BEFORE), around.after.slice(0, MOST_AFTER)];
  const [before = [], after = []] = near.map((words) =>
    /[a-z]{4}/.test(words.join()) ? piecesIn(words.join(" ")) : [],
  );
  const isCompared =
    isFollowed && means(after.at(-1), "than") && [...before, ...after].some((piece) => means(piece, ...COMPARING));
  const isOneOfAList =
    before.some((piece) => means(piece, "equivalent")) && after.some(({ kind }) => kind === "amount");
  return (
    isCompared ||
    isOneOfAList ||
    carriesOn(after) ||
    asksAboutSomething(after) ||
    asksForForm(after) ||
    [...before, ...after].some((piece) => means(piece, ...ANOTHER_TASK))
  );
}
