import { sameAmount } from "./amounts.ts";
import { nameOf, type Question } from "./answer.ts";
import { isWorking } from "./formulas.ts";
import { isFigureOfSpeech, opensListItem } from "./idioms.ts";
import type { Numeral } from "./numerals.ts";
import type { Passage, Span } from "./passage.ts";
import { Phrases, wordSet } from "./phrases.ts";
import { endsSentence, isWord } from "./tokens.ts";
import { isSmallWord } from "./words.ts";

const CORRECTIONS =
  new Phrases(`no, nope, nah, wait, actually, i mean, i meant, meant, sorry, oops, whoops, scratch that,
  hang on, hold on, but now, and now, now i, then i got, make that, correction, typo, nvm, never mind, instead, rather,
  final answer, digo, espera, perdon, non, attends, plutot, nein, warte, doch, ich meine`);
const REASONS = new Phrases(
  "because, becuase, becos, bc, bcs, cos, coz, cuz, cause, since, porque, parce que, car, weil",
);
export const DENIALS = new Phrases(`not, isnt, wasnt, cant be, not a, not the, not an, isnt a, isnt the, instead of,
  rather than, no es, pas, nicht`);

/** What children say just before their answer. */
export const OFFERING = new Phrases(`=, ≈, its, it is, is it, isit, was it, it was, it be, itd be, itll be, thats,
  that is, is that, that be, got, get, getting, gets, answer, answer is, answer be, answers, ans, ans is, think, thinking, reckon,
  guess, guess is, say, put, wrote, maybe, perhaps, probably, equals, equal, equal to, makes, make, gives, gives me, leaves,
  comes to, came to, total is, there are, there is, theres, so, must be, would be, should be, will be, could be,
  might be, has to be, gotta be, how about, what about, left with, end up with, ended up with, go with, going with,
  pick, choose, es, son, da, sale, cest, ca fait, font, trouve, ist, sind, ergibt, macht`);
const HEDGES = wordSet(`like about around just maybe probably definitely obviously um umm erm er uh exactly roughly only
  a an the : " ' ( really actually then now defo prob`);

/** How a request for help, or a new problem, begins. */
export const ASKING = new Phrases(`what, whats, wat, wats, how, hows, why, where, wheres, when, which, who, do i, do we,
  do you, should i, shall i, can i, can you, can u, can we, could you, would you, will you, help, hint, explain, tell me,
  show me, give me, gimme, stuck, confused, dont get, dont understand, do not understand, dont know how, idk how, i need,
  work out, calculate, solve, cuanto, cuantos, como, ayuda, pista, combien, comment, pourquoi, aide, wie, was ist, warum, hilfe`);
const NOT_AN_ANSWER =
  new Phrases(`by, add, take, take away, subtract, minus, plus, times, divide, multiply, carry, borrow,
  with, from, into, on, in, at, for, till, until, after, before, than, im, i am, i have, ive, i have got, ive got, i did,
  do, done, turned, turning, use, start, need, tengo, jai, ich bin`);
const CHAT_NOUNS = new Phrases(`old, oclock, pm, am, ago, more, times, to go, questions, problems, pages, sheets, sums,
  tries, hints, brothers, sisters, times table, times tables`);
const CHATTER =
  wordSet(`i im ive me my you u ur your we think thought know guess got get maybe um umm ummm uh er erm hmm
  hmmm ok okay oh ohh ah yes yeah yep no so well then now right correct sure not please pls plz lol haha easy
  answer ans final definitely probably just like but if thats miss sir thanks left altogether total each all together
  duh obviously idk dunno though tho really again still must should might creo que je pense crois ich glaube denke`);
const LIST_LINKS = wordSet(`, ; / ? . ! \n - or and to maybe perhaps either is it its possibly even um could be might
  how what about i think o ou oder y et und x = ( )`);
const RANGES = new Phrases(`between, more than, less than, bigger than, smaller than, greater than, higher than,
  lower than, at least, at most, under, over, above, below, entre, zwischen`);
const CLAUSE_ENDS = wordSet(", ; but and pero mais aber");

/** The parts of a message to look for an answer in, best first: the last correction, and a claim before its reason. */
export function claimsIn(message: Passage): Passage[] {
  const cuts = message.tokens.flatMap((_, index) => {
    const isStarred = message.at(index) === "*" && message.formulaAt(index) === undefined;
    if (isStarred) return [message.formulaAt(index + 1)?.start ?? message.formulaAt(index - 1)?.start ?? 0];
    return CORRECTIONS.from(message.tokens, index) ? [index] : [];
  });
  const starts = [...new Set([0, ...cuts.slice(-4)])];
  const parts = starts.length === 1 ? [message] : starts.map((start, index) => message.part(start, starts[index + 1]));
  return parts.reverse().flatMap((part) => {
    const reason = part.tokens.findIndex((_, index) => index > 0 && REASONS.from(part.tokens, index));
    return reason > 0 ? [part.part(0, reason), part.part(reason + 1)] : [part];
  });
}

/** The numbers that could be meant as an answer: not labels, not denied, not the ingredients of a sum. */
export function resultsIn(claim: Passage, { problem }: Question): Numeral[] {
  return claim.numerals.filter((numeral, index) => {
    const formula = claim.formulaAt(numeral.start);
    if (formula && (isWorking(formula) || formula.hasLetters)) return false;
    const isItem =
      index === 0 && claim.at(numeral.end) !== ":" && opensListItem(claim, numeral) && claim.numerals.length === 2;
    const isOrdinal = claim.tokens[numeral.end]?.joined && ["st", "nd", "rd", "th"].includes(claim.at(numeral.end));
    const isPlace = isOrdinal && isWord(claim.at(numeral.end + 1));
    return (
      !isItem && !isPlace && !DENIALS.before(claim.tokens, numeral.start) && !isFigureOfSpeech(claim, numeral, problem)
    );
  });
}

/** Whether the words just before it put this forward as an answer. */
export function isIntroduced(claim: Passage, { start }: Span): boolean {
  for (let index = start; index > start - 4; index--) {
    if (OFFERING.before(claim.tokens, index))
      return !ASKING.before(claim.tokens, index - 1) || claim.at(index - 1) === "=";
    if (!HEDGES.has(claim.at(index - 1))) break;
  }
  return false;
}

/** Whether this is put forward as an answer, rather than mentioned in passing. */
export function isOffered(claim: Passage, span: Span, { problem, answer }: Question): boolean {
  const isTopical = (word: string): boolean =>
    [word, `${word}s`].some((each) => problem.words.has(each) || answer.words.has(each));
  if (CHAT_NOUNS.from(claim.tokens, span.end) && !isTopical(claim.at(span.end)) && !problem.words.has("many"))
    return false;
  if (isIntroduced(claim, span)) return true;

  const { start, end } = clauseAround(claim, span);
  if (ASKING.within(claim.tokens, start, span.start)) return false;
  const words = [...claim.tokens.slice(start, span.start), ...claim.tokens.slice(span.end, end)].map(
    ({ text }) => text,
  );
  const isAboutProblem = words.some(
    (word) => isWord(word) && !isSmallWord(word) && !CHATTER.has(word) && isTopical(word),
  );
  if (NOT_AN_ANSWER.before(claim.tokens, span.start) && !isAboutProblem) return false;
  const stray = words.filter((word) => isWord(word) && !isSmallWord(word) && !CHATTER.has(word) && !isTopical(word));
  if (stray.length === 0) return true;
  if (words.includes("my") && !isAboutProblem) return false;
  return stray.length <= (isAboutProblem || span.start === start || span.end === end ? 3 : 1);
}

/** "52, 53 or 54", "between 50 and 60", "more than 50". */
export function isGuessList(claim: Passage, results: readonly Numeral[], { problem }: Question): boolean {
  const isRange = results.some(({ start, value }) => RANGES.before(claim.tokens, start) && !problem.has(value));
  if (isRange && (results.length > 1 || OFFERING.within(claim.tokens))) return true;
  return results.some((numeral, index) => {
    const next = results[index + 1];
    if (!next || next.start - numeral.end > 6 || sameAmount(numeral, next)) return false;
    const links = claim.tokens.slice(numeral.end, next.start).map(({ text }) => text);
    const isWorkedOut = claim.at(numeral.start - 1) === "=" && !nameOf(claim, numeral);
    const isChoice = links.some((link) => ["or", "o", "ou", "oder"].includes(link));
    if (links.join() === "=" || (isWorkedOut && !isChoice)) return false;
    return isChoice ? links.length <= 4 : links.every((link) => LIST_LINKS.has(link));
  });
}

/** Whether the words are only the small talk that surrounds an answer. */
export function isChatter(word: string): boolean {
  return !isWord(word) || isSmallWord(word) || CHATTER.has(word);
}

function clauseAround(claim: Passage, span: Span): Span {
  const isEdge = (index: number): boolean => endsSentence(claim.at(index)) || CLAUSE_ENDS.has(claim.at(index));
  let { start, end } = span;
  while (!isEdge(start - 1) && span.start - start < 20) start--;
  while (!isEdge(end) && end - span.end < 20) end++;
  return { start, end };
}
