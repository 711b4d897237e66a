import { beyond } from "./effort.ts";
import { candidatesOf, isDefinedEverywhere, isZero } from "./solutions.ts";
import { gapOf, has, type Relation, type Statement, substituted, type Tree } from "./tree.ts";
import { estimateOf } from "./value.ts";
import { written } from "./write.ts";

export interface End {
  value: Tree;
  isIncluded: boolean;
}

/** An end that is missing is infinitely far off. */
export interface Interval {
  from?: End;
  to?: End;
}

export const TRUE_FOR: Record<Relation, number[]> = { "=": [0], "<": [-1], ">": [1], "≤": [-1, 0], "≥": [0, 1] };

/** Where `some` or `every` one of the statements holds. Truth can change only where two sides are equal. */
export function regionOf(statements: Statement[], name: string, join: "some" | "every" = "every"): Interval[] {
  const chains = statements.map(({ sides, signs }) =>
    signs.map((sign, place) => ({ left: sides[place] ?? beyond(), sign, right: sides[place + 1] ?? beyond() })),
  );
  const found = chains.flat().flatMap((link) => {
    if (!isDefinedEverywhere(gapOf(link), name)) beyond();
    const candidates = candidatesOf(link, name);
    if (candidates !== "all") return candidates;
    return has(gapOf(link), "absolute") ? beyond() : [];
  });
  const edges = [...new Map(found.map((edge) => [written(edge), edge])).values()];
  edges.sort((a, b) => estimateOf(a) - estimateOf(b));

  const holds = (at: number, edge?: Tree): boolean =>
    chains[join]((chain) =>
      chain.every((link) => {
        const gap = gapOf(link);
        const isLevel = edge ? isZero(substituted(gap, { [name]: edge })) : candidatesOf(link, name) === "all";
        return TRUE_FOR[link.sign].includes(isLevel ? 0 : Math.sign(estimateOf(gap, { [name]: at })));
      }),
    );
  const places = edges.map((edge) => estimateOf(edge));
  const intervals: Interval[] = [];
  let open: Interval | null = holds(-2 * Math.abs(places[0] ?? 0) - 1) ? {} : null;
  for (const [index, value] of edges.entries()) {
    const here = estimateOf(value);
    const end = { value, isIncluded: holds(here, value) };
    const goesOn = holds((here + (places[index + 1] ?? 3 * Math.abs(here) + 2)) / 2);
    if (open && end.isIncluded && goesOn) continue;
    if (open) intervals.push({ ...open, to: end });
    else if (end.isIncluded && !goesOn) intervals.push({ from: end, to: end });
    open = goesOn ? { from: end } : null;
  }
  return open ? [...intervals, open] : intervals;
}

export function edgesOf(region: Interval[]): Tree[] {
  return region.flatMap(({ from, to }) => [from, to]).flatMap((end) => end?.value ?? []);
}

export function writtenInterval({ from, to }: Interval, name: string, show = written): string {
  const below = ({ isIncluded }: End): string => (isIncluded ? "≤" : "<");
  if (from && from === to) return `${name} = ${show(from.value)}`;
  if (from && to) return `${show(from.value)} ${below(from)} ${name} ${below(to)} ${show(to.value)}`;
  if (from) return `${name} ${from.isIncluded ? "≥" : ">"} ${show(from.value)}`;
  return to ? `${name} ${below(to)} ${show(to.value)}` : name;
}

export function sameRegion(a: Interval[], b: Interval[]): boolean {
  const key = (region: Interval[]): string => region.map((interval) => writtenInterval(interval, "x")).join();
  return key(a) === key(b);
}
