import { means } from "../../cues/gist.ts";
import { type Piece, piecesIn } from "../../cues/pieces.ts";

// "15% of 60" is no answer to "find 15% of 60 and then add 7". A child who was marked against it would be told that
// they were wrong, so what is left of the message must not change what is asked.

const [MOST_BEFORE, MOST_AFTER] = [8, 24];
/** Each asks for something other than the plain value. */
const ANOTHER_TASK = ["another-task", "interval", "lower-bound", "upper-bound", "coefficient", "interquartile"];
/** Each says how to give the result, when it follows "as", "to" or "using". */
const FORMS = ["index-form", "nearest", "places", "figures", "standard", "roman"];
const MOVES = ["add", "subtract", "times", "divide", "double", "halve", "round"];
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
  return asked.some(({ kind }) => kind === "word") && !asked.some((piece) => means(piece, "each", "is"));
}

/** Whether the unread words on each side of a problem make it only a part of the question. */
export function isOnlyAPart(wordsBefore: string[], wordsAfter: string[], isFollowed: boolean): boolean {
  const near = [wordsBefore.slice(-MOST_BEFORE), wordsAfter.slice(0, MOST_AFTER)];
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
