import { LANGUAGES } from "../../../../domain/language.ts";
import { remembering } from "../../../../domain/remembering.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import { mended } from "./spelling.ts";
import { piecesOf, type Word, wordsOf } from "./words.ts";

/** A story in its own language, as every reader of stories is given it. */
export interface Telling {
  pieces: string[];
  words: Word[];
  lexicon: Lexicon;
}

const MOST_PIECES = 80;
/** In a story with its capitals and stops, a word that sounds like a listed one is likelier to be another word. */
const PRINTED = /^\P{Ll}.*\. \P{Ll}.*[.?]\s*$/su;
const SLIPS_BY_CHANCE = 2;

/** The story as it is written, and then with its spelling mended if that differs. None if it is too long. */
export const tellingsOf = remembering(8, (text): Telling[] => {
  const written = piecesOf(text);
  if (written.length > MOST_PIECES) return [];
  const known = (lexicon: Lexicon): number => written.filter((piece) => lexicon.roleOf(piece)).length;
  const lexicon = LANGUAGES.map(lexiconOf).reduce((best, each) => (known(each) > known(best) ? each : best));
  const respelt = mended(written, lexicon);
  const slips = new Set(written.filter((piece) => !respelt.includes(piece))).size;
  const spellings = slips > (PRINTED.test(text) ? SLIPS_BY_CHANCE : 0) ? [written, respelt] : [written];
  return spellings.map((pieces) => ({ pieces, words: wordsOf(pieces, lexicon), lexicon }));
});

/** What a reader makes of the story, unless mending its spelling would change that. */
export function readTold<Reading>(
  text: string,
  read: (telling: Telling) => Reading | null,
  gistOf: (reading: Reading) => string = JSON.stringify,
): Reading | null {
  const [first = null, second] = tellingsOf(text)
    .map(read)
    .filter((reading) => reading !== null);
  return first && second && gistOf(first) !== gistOf(second) ? null : first;
}
