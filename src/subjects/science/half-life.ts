import { decline } from "../cues/gist.ts";
import { fact, measured, type Sum, sum } from "../cues/worked.ts";
import { type Amount, givenText, isSame, valueIn } from "../quantities/amount.ts";
import { has, type Item } from "../quantities/sentence.ts";
import type { Exercise } from "../subject.ts";

const MOST_HALVINGS = 10;

/** "40, 20, 10" is working that ends in its answer, and no list of guesses. */
function lastOfHalves(reply: string): string {
  const numbers = (reply.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  const isHalving = numbers.length > 1 && numbers.slice(1).every((number, at) => number * 2 === numbers[at]);
  return isHalving ? String(numbers.at(-1)) : reply;
}

/** What is left after a time, how long that takes, or the half-life itself. */
export function decaying(items: Item[]): Exercise {
  const isTime = ({ amount }: Item): boolean => ["time", "years"].includes(amount?.unit?.measure ?? "");
  const named = items.findIndex((item) => has(item, "atoms-half-life"));
  const following = items
    .slice(named + 1)
    .find((item) => item.amount || /^[.?]$/.test(item.text) || has(item, "formula-ask"));
  const asksHalfLife =
    items.slice(Math.max(0, named - 3), named).some((item) => has(item, "formula-ask")) ||
    !following ||
    !isTime(following);
  const halfLife = asksHalfLife ? undefined : following?.amount;
  const [time, otherTime] = items
    .filter((item) => isTime(item) && item.amount !== halfLife)
    .map(({ amount }) => amount);
  const sizes = items.flatMap((item): Amount[] => (item.amount && !isTime(item) ? [item.amount] : []));
  const [start = decline(), end, third] = sizes.toSorted((a, b) => b.value - a.value);
  const isAlike = !end?.unit || !start.unit || end.unit.symbol === start.unit.symbol;
  if (otherTime || third || !isAlike || items.some((item) => has(item, "atoms-lost"))) decline();
  const whole = (halvings: Sum): Sum => {
    const isWhole = isSame(halvings.value, Math.round(halvings.value));
    return isWhole && halvings.value >= 1 && halvings.value <= MOST_HALVINGS ? halvings : decline();
  };
  const values = Object.fromEntries(
    Object.entries({ start, end, time, halfLife }).map(([name, one]) => [name, one ? givenText(one) : ""]),
  );
  if (halfLife && time && !end && time.unit?.measure === halfLife.unit?.measure) {
    const fits = whole(sum`${valueIn(time, halfLife.unit)} ÷ ${halfLife}`);
    const exercise = measured({ id: "decay", values, steps: { fits } }, sum`${start} ÷ ${2 ** fits.value}`, start.unit);
    return { ...exercise, mark: (reply) => exercise.mark?.(lastOfHalves(reply)) ?? null };
  }
  const halvings = whole(fact(Math.log2(start.value / (end ?? decline()).value)));
  const chain = Array.from({ length: halvings.value + 1 }, (_, at) => start.value / 2 ** at);
  const pieces = chain.length > 2 ? [chain, chain.slice(1)].map((sizes) => sizes.join(", ")) : [];
  if (halfLife && !time)
    return measured(
      { id: "decay-time", values, pieces, steps: { halvings } },
      sum`${halvings} × ${halfLife}`,
      halfLife.unit,
    );
  if (halfLife || !time) decline();
  return measured({ id: "half-life", values, pieces, steps: { halvings } }, sum`${time} ÷ ${halvings}`, time.unit);
}
