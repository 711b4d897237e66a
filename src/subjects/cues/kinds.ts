import { bounded } from "../maths/algebra/engine/effort.ts";
import { oncePerQuestion } from "../maths/teaching.ts";
import type { Exercise, Question, Topic } from "../subject.ts";
import { Gist, isValue, means, unlessDeclined } from "./gist.ts";
import { type Piece, piecesIn } from "./pieces.ts";

/** A kind of question, known by the words and values in it and not by their order. */
export interface Kind<Result> {
  /** The senses that it must have. Of a list, any will do. */
  needs: (string | string[])[];
  /** Others that change nothing here. */
  allows?: string[];
  /** It may come in a story, among words that no topic knows. */
  inStories?: boolean;
  /** Takes what it needs from the gist, or declines. */
  read(gist: Gist): Result;
}

const FEWEST_WORDS_WITHOUT_DIGITS = 3;

const heardIn = oncePerQuestion(({ written }) => {
  if (!written || (!/\d/.test(written) && written.split(" ").length < FEWEST_WORDS_WITHOUT_DIGITS)) return null;
  const pieces = withoutChat(piecesIn(written));
  return { pieces, senses: new Set(pieces.flatMap(({ senses }) => senses)) };
});

/** What `use` makes of the first reading that accounts for the whole question. */
export function readKinds<Result, Used>(
  kinds: Kind<Result>[],
  question: Question,
  use: (result: Result) => Used | null,
): Used | null {
  const heard = heardIn(question);
  if (!heard) return null;
  for (const { needs, allows = [], inStories = false, read } of kinds) {
    if (!needs.every((need) => [need].flat().some((sense) => heard.senses.has(sense)))) continue;
    const gist = new Gist(heard.pieces);
    gist.has(...needs.flat(), ...allows);
    const result = bounded(() => unlessDeclined(() => read(gist)));
    const isSure = result !== null && gist.isAccountedFor(inStories) && !onlyTells(heard.pieces);
    const used = isSure ? use(result) : null;
    if (used) return used;
  }
  return null;
}

/** A topic that is a list of kinds. */
export function cuedTopic({ kinds, ...topic }: Omit<Topic, "read" | "subject"> & { kinds: Kind<Exercise>[] }): Topic {
  const read = (question: Question): Exercise | null => readKinds(kinds, question, (exercise) => exercise);
  return { ...topic, subject: "maths", readsSentences: true, read };
}

/** Drops the sentences before and after the question that say nothing about it. */
function withoutChat(pieces: Piece[]): Piece[] {
  // "Tom has n sweets" is no chat where an expression is wanted.
  const isAlgebra = pieces.some((piece) => means(piece, "expression"));
  const matters = (piece: Piece): boolean =>
    !["word", "link", "stop"].includes(piece.kind) || (isAlgebra && means(piece, "letter"));
  const isEnd = ({ text }: Piece): boolean => /^[.!?:]$/.test(text);
  const start = pieces.slice(0, Math.max(0, pieces.findIndex(matters))).findLastIndex(isEnd) + 1;
  const last = pieces.findLastIndex((piece) => matters(piece) || means(piece, "ask"));
  const end = pieces.findIndex((piece, at) => at > last && isEnd(piece));
  const rest = end < 0 ? [] : pieces.slice(end + 1);
  return pieces.slice(start, end < 0 || rest.some(({ text }) => text === "?") ? undefined : end + 1);
}

/** "Half is 12" is a child's working, and no question. */
function onlyTells(pieces: Piece[]): boolean {
  const isAsked = pieces.some((piece) => means(piece, "ask") || piece.text === "?") || means(pieces[0], "is");
  return !isAsked && isValue(pieces.at(-1)) && means(pieces.at(-2), "is");
}
