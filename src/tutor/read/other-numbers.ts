import { numbersIn, says, stemsOf, tellingWords } from "../hearing.ts";

// The last question's words with the child's new numbers in them. Each gives null unless it is clear where they go.

const NUMBER = /\d+(?:[.,]\d+)*/g;
/** With its sign and any bottom number, so that a fraction takes the place of a fraction. */
const VALUE = /(?:(?<![\w)] ?)[-−])?\d+(?:\.\d+)?(?:\/\d+)?/g;
const LIST = /[-−]?[\d./]+(?:, [-−]?[\d./]+){2,}/;
const SUM = /=|\d ?(?:[+×÷*^]|[-x] ?\d)/;
const LONE_LETTER = /(?:^| )[a-df-z](?: |$)/i;
const SHORTEST_LIST = 3;

/** What stands on each side of a statement's only sign. */
export function aroundOnlySign(statement: string): { left: string; right: string } | null {
  const [left = "", right, ...more] = statement.split(/ [+−×÷] /);
  return right && more.length === 0 ? { left, right } : null;
}

/** "What if it was 26 instead of 20?" and "sorry, it's 26 not 20". */
export function withNumberSwapped(statement: string, text: string): string | null {
  const [fresh, old, ...more] = numbersIn(text);
  const isOnce = numbersIn(statement).filter((number) => number === old).length === 1;
  if (!fresh || more.length > 0 || !isOnce || !says(text, "heard-instead-of")) return null;
  return statement.replace(NUMBER, (number) => (number === old ? fresh : number));
}

/** What a number is called by the words on either side of it: "radius" in "the radius is 5". */
function nameOf(text: string, { 0: number, index }: RegExpExecArray): string | undefined {
  const before = stemsOf(
    text
      .slice(0, index)
      .split(/[\d,.]/)
      .at(-1) ?? "",
  ).at(-1);
  const [next = ""] = text
    .slice(index + number.length)
    .trim()
    .split(" ");
  // A vowel is what children most often misspell.
  return (stemsOf(next)[0] ?? before)?.replace(/[aeiou]/g, "");
}

/** "What if the radius is 7?" and "and for 10 people" name the number that changes. */
export function withNamedNumbers(statement: string, text: string): string | null {
  // A number in a list has no name of its own.
  if (LIST.test(statement) || says(text, "heard-asking-word") || says(text, "heard-instruction")) return null;
  const old = [...statement.matchAll(NUMBER)];
  const changes = [...text.matchAll(NUMBER)].map((found) => {
    const name = nameOf(text, found);
    // Of "4 people" and "6 people", the one that is asked about changes, and that comes last.
    const place = old.findLast((one) => name !== undefined && nameOf(statement, one) === name);
    return place ? { index: place.index, number: found[0] } : null;
  });
  if (changes.length === 0 || changes.includes(null)) return null;
  return statement.replace(NUMBER, (was, index) => changes.find((one) => one?.index === index)?.number ?? was);
}

/** How unlike two values look. 345 is more like 347 than like 10, and 35% more like 15% than like 80. */
function distance(first: RegExpExecArray, second: RegExpExecArray): number {
  const marks = ({ 0: value, index, input }: RegExpExecArray): string =>
    `${value.includes("/")}${input[index + value.length] === "%"}`;
  const size = ({ 0: value }: RegExpExecArray): number => value.replace(/^\D|[./].*/g, "").length;
  return Math.abs(size(first) - size(second)) + (marks(first) === marks(second) ? 0 : SHORTEST_LIST);
}

/** "Now 3 5 7 9", "5 and 12", "£70 in 3:4": numbers alone, for as many of the old ones as they look like. */
export function withNewNumbers(statement: string, text: string): string | null {
  const words = text.replace(/\S*\d\S*/g, "");
  if (tellingWords(words).length > 0 || LONE_LETTER.test(words) || SUM.test(text)) return null;
  const fresh = [...text.matchAll(VALUE)];
  if (LIST.test(statement))
    return fresh.length < SHORTEST_LIST ? null : statement.replace(LIST, fresh.map(([value]) => value).join(", "));
  const old = [...statement.matchAll(VALUE)];
  const [best, next] = old
    .map((_, start) => old.slice(start, start + fresh.length))
    .filter((run) => run.length === fresh.length)
    .map((run) => ({ run, cost: run.reduce((sum, one, place) => sum + distance(one, fresh[place] ?? one), 0) }))
    .sort((a, b) => a.cost - b.cost);
  if (!best || best.cost === next?.cost || best.cost >= SHORTEST_LIST * fresh.length) return null;
  return statement.replace(VALUE, (was, index) => fresh[best.run.findIndex((one) => one.index === index)]?.[0] ?? was);
}
