import type { Question } from "./answer.ts";
import { type Formula, isWorking } from "./formulas.ts";
import { isFigureOfSpeech, opensListItem } from "./idioms.ts";
import type { Numeral } from "./numeral.ts";
import { sameAmount } from "./numeral.ts";
import type { Passage, Span } from "./passage.ts";
import { Phrases, wordSet } from "./phrases.ts";
import { endsSentence, isWord } from "./tokens.ts";
import { isSmallWord } from "./words.ts";

const CORRECTIONS =
  new Phrases(`no, nope, nah, wait, actually, i mean, i meant, meant, sorry, oops, whoops, scratch that,
  hang on, hold on, but now, and now, now i, then i got, make that, change it to, change that to, changing it to, changing to, changed it to, changed my mind,
  second thoughts, correction, typo, nvm, never mind, instead, rather,
  final answer, digo, espera, perdon, non, attends, plutot, nein, warte, doch, ich meine`);
const REASONS = new Phrases(
  "because, becuase, becos, bc, bcs, cos, coz, cuz, cause, since, porque, parce que, car, weil",
);
export const DENIALS =
  new Phrases(`not, isnt, arent, wasnt, cant be, not a, not the, not an, isnt a, isnt the, instead of,
  rather than, no es, pas, nicht`);

/** What children say just before their answer. */
const OFFERING = new Phrases(`=, ≈, its, it is, is it, isit, was it, it was, it be, itd be, itll be, thats,
  that is, is that, that be, got, get, getting, gets, answer, answer is, answer be, answers, ans, ans is, think, thinking, reckon,
  guess, guess is, say, says, said, check if, check whether, put, wrote, maybe, perhaps, probably, equals, equal, equal to, makes, make, gives, gives me, leaves,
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
const WHEN = wordSet("in at on");
const MOST_CORRECTIONS = 4;
const CLAUSE_ENDS = wordSet(", ; but and pero mais aber");

/** The parts of a message to look for an answer in, best first: the last correction, and a claim before its reason. */
export function claimsIn(message: Passage, problem: Passage): Passage[] {
  const cuts = message.tokens.flatMap((_, index) => {
    if (message.at(index) === "*") return starredCorrection(message, index, problem) ?? [];
    return CORRECTIONS.from(message.tokens, index) ? [index] : [];
  });
  const starts = [...new Set([0, ...cuts.slice(-MOST_CORRECTIONS)])].sort((a, b) => a - b);
  const parts = starts.length === 1 ? [message] : starts.map((start, index) => message.part(start, starts[index + 1]));
  return parts.reverse().flatMap((part) => {
    const reason = part.tokens.findIndex((_, index) => index > 0 && REASONS.from(part.tokens, index));
    return reason > 0 ? [part.part(0, reason), part.part(reason + 1)] : [part];
  });
}

/** Where the correction starts in "73 *63" or "73 63*". */
function starredCorrection(message: Passage, star: number, problem: Passage): number | undefined {
  const { tokens, numerals } = message;
  const sum = message.formulaAt(star);
  if (!sum) {
    const starred = numerals.find(({ start, end }) => start === star + 1 || end === star);
    return starred?.pieces && !starred.unit ? starred.end - 1 : starred?.start;
  }
  const isLopsided = !tokens[star]?.joined && tokens[star + 1]?.joined;
  return isLopsided && message.at(sum.end) !== "=" && !sum.numerals.some(({ value }) => problem.has(value))
    ? star
    : undefined;
}

/** The numbers that could be meant as an answer: not labels, not denied, not the ingredients of a sum. */
export function resultsIn(claim: Passage, { problem }: Question): Numeral[] {
  return claim.numerals.filter((numeral, index) => {
    const formula = claim.formulaAt(numeral.start);
    if (formula && (isWorking(formula) || isTerm(claim, formula, problem))) return false;
    if (endsOwnEquation(claim, numeral, problem)) return false;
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
  const isQuotient =
    claim.at(span.end) === "times" &&
    span.end + 1 === claim.tokens.length &&
    (span.start === 0 || claim.words.has("goes"));
  if (isQuotient || (span.start === 1 && span.end === claim.tokens.length && WHEN.has(claim.at(0)))) return true;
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
    const isOwnPair = problem.has(numeral.value) && problem.has(next.value);
    const links = claim.tokens.slice(numeral.end, next.start).map(({ text }) => text);
    const isWorkedOut = isResultOfSum(claim, numeral);
    const isChoice = links.some((link) => ["or", "o", "ou", "oder"].includes(link));
    if (["=", "is"].includes(links.join()) || ((isWorkedOut || isOwnPair) && !isChoice)) return false;
    return isChoice ? links.length <= 4 : links.every((link) => LIST_LINKS.has(link));
  });
}

/** Whether the words are only the small talk that surrounds an answer. */
export function isChatter(word: string): boolean {
  return !isWord(word) || isSmallWord(word) || CHATTER.has(word);
}

/** "5x" is algebra, but the letter that ends "-5c" or "48 x" is a unit or a kiss. */
function isTerm(claim: Passage, formula: Formula, problem: Passage): boolean {
  const endsMessage = formula.end === claim.tokens.length && /^[ckx]$/.test(claim.at(formula.end - 1));
  return (
    formula.hasLetters && (!endsMessage || problem.formulas.some((own) => own.hasLetters && own.numerals.length > 0))
  );
}

function isResultOfSum(claim: Passage, { start }: Numeral): boolean {
  const sum = claim.at(start - 1) === "=" ? claim.formulaAt(start - 2) : undefined;
  return sum !== undefined && sum.text.length > 1;
}

/** The 11 of "2x + 3 = 11", when that is the problem. */
function endsOwnEquation(claim: Passage, numeral: Numeral, problem: Passage): boolean {
  const left = isResultOfSum(claim, numeral) ? claim.formulaAt(numeral.start - 2) : undefined;
  return (
    left?.hasLetters === true && problem.has(numeral.value) && problem.formulas.some(({ text }) => text === left.text)
  );
}

function clauseAround(claim: Passage, span: Span): Span {
  const isEdge = (index: number): boolean => endsSentence(claim.at(index)) || CLAUSE_ENDS.has(claim.at(index));
  let { start, end } = span;
  while (!isEdge(start - 1) && span.start - start < 20) start--;
  while (!isEdge(end) && end - span.end < 20) end++;
  return { start, end };
}
