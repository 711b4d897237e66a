/** Remembers the latest `most` results, and up to as many again: a turn reads the same few texts many times. */
export function remembering<T>(most: number, read: (...texts: string[]) => T): (...texts: string[]) => T {
  // Two generations, since keeping one map in order of use costs more than many of the readings do.
  let [newer, older] = [new Map<string, T>(), new Map<string, T>()];
  return (...texts) => {
    const key = texts.length === 1 ? (texts[0] as string) : texts.join("\0");
    const known = newer.get(key);
    if (known !== undefined) return known;
    const result = older.has(key) ? (older.get(key) as T) : read(...texts);
    if (newer.size >= most) [newer, older] = [new Map(), newer];
    newer.set(key, result);
    return result;
  };
}
