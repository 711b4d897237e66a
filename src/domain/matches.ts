/**
 * The same matches as `matchAll`, which works on a copy of the pattern. V8 throws a copy's compiled code away in any
 * quiet spell, and compiling the larger patterns again would add 50 ms to the next message.
 */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  if (!pattern.global) throw new TypeError("The pattern needs the g flag.");
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === "") pattern.lastIndex += widthAt(text, pattern);
  }
  return matches;
}

function widthAt(text: string, { unicode, lastIndex }: RegExp): number {
  return unicode && (text.codePointAt(lastIndex) ?? 0) > 0xffff ? 2 : 1;
}
