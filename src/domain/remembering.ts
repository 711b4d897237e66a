/** Remembers the latest few results: a turn reads the same few texts many times. */
export function remembering<T>(most: number, read: (...texts: string[]) => T): (...texts: string[]) => T {
  const results = new Map<string, T>();
  return (...texts) => {
    const key = texts.join("\0");
    const result = results.has(key) ? (results.get(key) as T) : read(...texts);
    results.delete(key);
    results.set(key, result);
    if (results.size > most) results.delete(results.keys().next().value as string);
    return result;
  };
}
