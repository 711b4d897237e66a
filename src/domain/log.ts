type Fields = Record<string, unknown>;

/** Structured logs. Fields hold ids and counts: never a token, a key or anyone's words. */
export interface Log {
  info(fields: Fields, message: string): void;
  warn(fields: Fields, message: string): void;
  error(fields: Fields, message: string): void;
}

/** An error's message can quote a URL with a token or a child's words, so logs get only its kind and place. */
export function describeError(error: unknown): Fields {
  if (!(error instanceof Error)) return { error: typeof error };
  const at = error.stack
    ?.slice(error.stack.indexOf(error.message) + error.message.length)
    .split("\n")
    .slice(1, 4)
    .map((line) => line.trim());
  return { error: error.name, code: "code" in error ? error.code : undefined, at };
}
