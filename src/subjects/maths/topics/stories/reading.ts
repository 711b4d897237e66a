import { LANGUAGES } from "../../../../domain/language.ts";
import { remembering } from "../../../../domain/remembering.ts";
import { sumFor } from "./answer.ts";
import { ASKS, isOneOf, type Lexicon, lexiconOf } from "./lexicon.ts";
import { riddleIn } from "./riddles.ts";
import { storyOf } from "./story.ts";
import { isOperation, type Operation, worthOf } from "./terms.ts";
import { piecesOf, wordsOf } from "./words.ts";

const MOST_PIECES = 70;

/** The sum that answers a story. Null unless the reading is sure. */
export const sumIn = remembering(8, sumOf);

function sumOf(text: string): Operation | null {
  const pieces = piecesOf(text);
  if (pieces.length > MOST_PIECES) return null;
  const lexicon = likeliestLexicon(pieces);
  const steps = wordsOf(pieces, lexicon, true);
  const isRiddle = steps.some(({ role }) => role === "think");
  const story =
    isRiddle || !steps.some(({ role }) => isOneOf(ASKS, role)) ? null : storyOf(wordsOf(pieces, lexicon), lexicon);
  const sum = isRiddle ? riddleIn(steps) : story && sumFor(story);
  return sum && isOperation(sum) && worthOf(sum) ? sum : null;
}

function likeliestLexicon(pieces: string[]): Lexicon {
  const known = (lexicon: Lexicon): number => pieces.filter((piece) => lexicon.knows(piece)).length;
  return LANGUAGES.map(lexiconOf).reduce((best, lexicon) => (known(lexicon) > known(best) ? lexicon : best));
}
