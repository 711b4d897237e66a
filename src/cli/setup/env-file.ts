import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../config.ts";

const ASSIGNED_NAME = /^\s*(?:export\s+)?(\w+)\s*=/;
const NEEDS_NO_QUOTES = /^[\w.:/@+-]*$/;

function assignment(name: string, value: string): string {
  return NEEDS_NO_QUOTES.test(value) ? `${name}=${value}` : `${name}='${value}'`;
}

/** Each change takes the place of the line that it replaces. An undefined value removes that line. */
function changed(text: string, changes: Env): string {
  const waiting = new Map(Object.entries(changes));
  function take(name: string): string[] {
    const value = waiting.get(name);
    waiting.delete(name);
    return value === undefined ? [] : [assignment(name, value)];
  }
  const lines = (text.trim() ? text.trimEnd().split(/\r?\n/) : []).flatMap((line) => {
    const name = ASSIGNED_NAME.exec(line)?.[1]?.toUpperCase() ?? "";
    return name in changes ? take(name) : [line];
  });
  return [...lines, ...[...waiting.keys()].flatMap(take), ""].join(text.includes("\r\n") ? "\r\n" : "\n");
}

/** Keeps every other line, and leaves either the old file or the whole new one. Gives its path. */
export function saveSettings(home: string, changes: Env): string {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const path = join(home, ".env");
  const file = existsSync(path) ? realpathSync(path) : path;
  const before = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : "";
  const unfinished = `${file}.new`;
  rmSync(unfinished, { force: true });
  writeFileSync(unfinished, changed(before, changes), { mode: 0o600, flush: true });
  renameSync(unfinished, file);
  return path;
}
