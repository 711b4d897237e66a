import { heard } from "../../../domain/words.ts";
import { isProblemWord } from "../phrases.ts";
import { bare, FUNCTIONS, isNotation, isSign } from "./words.ts";

// Where a problem may start and end among the words of a message.

const LONGEST_IN_WORDS = 40;
/** "How many faces has a cube" has no digits to show that it is maths, so it must run to the end of its clause. */
const FEWEST_WORDS_WITHOUT_NOTATION = 3;
const ROMAN = /^[mdclxvi]+,?$/;
export const YES_OR_NO = new Set(heard("heard-yes-or-no-question"));

function mayBeInProblem(word: string): boolean {
  return !/^[a-z]{4,}$/.test(bare(word)) || ROMAN.test(word) || isProblemWord(bare(word));
}

/** Whether one sum carries on across the space before this word. A piece of a sum is not a problem. */
function isJoined(words: string[], index: number): boolean {
  const [further, before = "", after = "", beyond] = [
    words[index - 2],
    words[index - 1],
    words[index],
    words[index + 1],
  ];
  if (!before || !after || before.endsWith(",")) return false;
  // An x before a sign is a letter, not times.
  if (isSign(before) && !(before === "x" && isSign(after)))
    return isNotation(further) && !further?.endsWith(",") && isNotation(after);
  if (isSign(after)) return isNotation(before) && isNotation(beyond);
  return (
    FUNCTIONS.has(before) ||
    (/[-+×*÷/^(]$/.test(before) && isNotation(after)) ||
    (isNotation(before) && /^[+×*÷/^)]/.test(after))
  );
}

export function mayStart(words: string[], start: number): boolean {
  const word = bare(words[start]);
  const isDash = word === "-" && start > 0;
  // "The number that is 5 more than 3" asks nothing with its "is".
  const isMidSentence = YES_OR_NO.has(word) && /^(?:that|it|which|number|what|much|many)$/.test(words[start - 1] ?? "");
  return !isDash && !isMidSentence && !isJoined(words, start) && (isNotation(word) || mayBeInProblem(word));
}

const BARE_LIST_ITEM = /^(?:[\d.,]+|and|or)$/;

/** Letters that are also words, as children type. */
const CHAT_LETTERS = new Set("i u a y k r n o".split(" "));

/** The "i" of "7 x 6 i always forget it" is no unknown: no sign ties it to the sum, and the sum has no other. */
function endsInChat(sum: string[]): boolean {
  const letter = bare(sum.at(-1));
  if (!CHAT_LETTERS.has(letter) || !/[\d)²³]$/.test(sum.at(-2) ?? "")) return false;
  return !sum.slice(0, -1).some((word) => isNotation(word) && word.includes(letter));
}

export function endsFrom(words: string[], start: number): number[] {
  const ends: number[] = [];
  let hasNotation = false;
  let hasTask = false;
  for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_IN_WORDS); end++) {
    const word = words[end - 1] ?? "";
    if (!mayBeInProblem(word)) break;
    hasNotation ||= isNotation(word);
    const mayBeAllWords =
      end - start >= FEWEST_WORDS_WITHOUT_NOTATION && (word.endsWith(",") || end === words.length || ROMAN.test(word));
    hasTask ||= !BARE_LIST_ITEM.test(word);
    const leavesResult = word === "=" && isNotation(words[end]);
    const isCut = leavesResult || isJoined(words, end) || endsInChat(words.slice(start, end));
    if ((hasNotation || mayBeAllWords) && hasTask && !isCut) ends.push(end);
  }
  return ends;
}
