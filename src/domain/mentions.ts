/** Its words alone, with no case, accents or apostrophes. */
export function plainWords(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function spaced(text: string): string {
  return ` ${plainWords(text).join(" ")} `;
}

/** The words that are left once these phrases are taken out, longest first. Empty if they are all that it says. */
export function apartFrom(text: string, phrases: string[]): string {
  let left = spaced(text);
  for (const one of phrases.map(spaced).sort((a, b) => b.length - a.length)) left = left.split(one).join("  ");
  return left.trim();
}

/** Whether the text holds one of the phrases as whole words, other than inside one of the exceptions. */
export function mentions(text: string, phrases: string[], exceptions: string[] = []): boolean {
  const words = ` ${apartFrom(text, exceptions)} `;
  return phrases.some((one) => words.includes(spaced(one)));
}
