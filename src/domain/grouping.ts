export function groupedBy<T>(items: T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** The stretches between the dividers, empty ones too. */
export function splitAt<T>(items: T[], isDivider: (item: T) => boolean): T[][] {
  const groups: T[][] = [[]];
  for (const item of items) {
    if (isDivider(item)) groups.push([]);
    else groups.at(-1)?.push(item);
  }
  return groups;
}

/** The items before the first that passes, or all of them if none does. */
export function until<T>(items: T[], isEnd: (item: T, at: number) => boolean): T[] {
  const end = items.findIndex(isEnd);
  return end < 0 ? items : items.slice(0, end);
}
