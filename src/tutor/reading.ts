import type { Problem } from "../domain/problems.ts";
import { type Phrase, phrase } from "../domain/words.ts";
import {
  contentWords,
  countShared,
  countWords,
  holdsWords,
  paragraphsIn,
  runsOf,
  sentencesIn,
  spellingsIn,
} from "../subjects/writing/prose.ts";
import { says } from "./hearing.ts";

/** A line this short is a title, or a word to the buddy, and no paragraph. */
const SHORTEST_PARAGRAPH = 8;
const FEWEST_SHARED = 2;
const PARTS = ["start", "middle", "end"];

/** The piece that holds the answer word for word, or else shares most words with the key and the question. */
function placeAmong(pieces: string[], { statement, answer, points }: Problem): number {
  const holding = pieces.flatMap((piece, place) => (holdsWords(piece, answer ?? "") ? [place] : []));
  if (holding.length === 1) return holding[0] ?? -1;
  const wanted = contentWords([statement, answer, ...points].join(" "));
  const shared = pieces.map((piece) => countShared(contentWords(piece), wanted));
  const most = Math.max(FEWEST_SHARED, ...shared);
  return shared.indexOf(most) === shared.lastIndexOf(most) ? shared.indexOf(most) : -1;
}

/** A hint that says where in its passage to look, and quotes none of it. Null unless one place stands out. */
export function whereToLook(task: Problem): Phrase | null {
  const isText = (piece: string): boolean => !holdsWords(piece, task.statement);
  const paragraphs = paragraphsIn(task.passage ?? "").filter(
    (one) => isText(one) && one.split(/\s+/).length >= SHORTEST_PARAGRAPH,
  );
  if (paragraphs.length > 1) {
    const place = placeAmong(paragraphs, task);
    return place < 0 ? null : phrase("reading-look-in-paragraph", { number: place + 1 });
  }
  const sentences = sentencesIn(task.passage ?? "")
    .map(({ text }) => text)
    .filter(isText);
  const place = sentences.length < PARTS.length ? -1 : placeAmong(sentences, task);
  const part = PARTS[Math.floor((PARTS.length * place) / sentences.length)];
  return part ? phrase("reading-look-in-part", { part }) : null;
}

/** One word was asked for, and the child has copied it with its neighbours. Choosing the word is the task. */
export function copiesTooMuch({ statement, answer, passage }: Problem, text: string): boolean {
  if (answer === null || countWords(answer) !== 1) return false;
  const asksForOne = says(statement, "heard-one-word") && !says(statement, "heard-word-or-more");
  const isCopied = (pair: string): boolean => holdsWords(pair, answer) && holdsWords(passage ?? statement, pair);
  return asksForOne && runsOf(spellingsIn(text), 2).some(isCopied);
}
