// People's own words, made fit to stand in a line that code writes.

/** One line, so that nobody's words can pass for a line that code wrote. */
export function oneLine(text: string, longest: number): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : characters.join("");
}

export const LONGEST_TITLE = 120;

export function tidyTitle(text: string): string {
  const line = oneLine(text, LONGEST_TITLE).replace(/^[ ,:;–-]+|[ ,:;.!?–-]+$/g, "");
  return line.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
}
