const COMMAND = /^\/ ?([a-z][a-z0-9_]*)(?:@\S+)?(?:\s+|$)/i;

/** `/AddChild  Mia 9` is the command `addchild` with the arguments `Mia 9`. */
export function readCommand(text: string): { name: string; args: string } | null {
  const trimmed = text.trim();
  const match = COMMAND.exec(trimmed);
  return match?.[1] ? { name: match[1].toLowerCase(), args: trimmed.slice(match[0].length) } : null;
}
