import { isCancel, log, password, select } from "@clack/prompts";
import type { Finding } from "../../adapters/diagnosis.ts";
import { type Config, type Env, readConfig } from "../../config.ts";
import { PlainError } from "../../domain/errors.ts";

export class Cancelled extends Error {}

export async function answer<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const given = await prompt;
  if (isCancel(given)) throw new Cancelled();
  return given as Exclude<T, symbol>;
}

/** Settings are often pasted with the spaces, quotes or `NAME=` that stood around them. */
export function tidy(pasted = ""): string {
  return pasted
    .trim()
    .replace(/^[A-Z_]+=/, "")
    .replace(/^["']|["']$/g, "");
}

export function required(typed: string | undefined): string | undefined {
  return tidy(typed) ? undefined : "Please fill this in, or press Ctrl+C to leave.";
}

export interface Trial {
  /** Said when nothing is wrong. */
  success: string;
  findings: Finding[];
}

async function attempt(env: Env, check: (config: Config) => Promise<Trial>): Promise<Trial & { isReadable: boolean }> {
  try {
    return { ...(await check(readConfig(env))), isReadable: true };
  } catch (error) {
    if (!(error instanceof PlainError)) throw error;
    return { success: "", findings: [{ level: "problem", text: error.message }], isReadable: false };
  }
}

/** Asks until the service accepts the answers. Gives null if the parent would rather do without it for now. */
export async function askUntilItWorks(
  env: Env,
  ask: (soFar: Env) => Promise<Env>,
  check: (config: Config) => Promise<Trial>,
): Promise<Env | null> {
  let changes = await ask(env);
  for (;;) {
    log.step("Checking…");
    const { success, findings, isReadable } = await attempt({ ...env, ...changes }, check);
    for (const { level, text } of findings) (level === "problem" ? log.error : log.warn)(text);
    if (!findings.some(({ level }) => level === "problem")) {
      log.success(success);
      return changes;
    }
    const whenReadable = [
      { value: "check", label: "Check again", hint: "once you have mended it" },
      { value: "keep", label: "Keep it anyway", hint: "hintling doctor checks it later" },
    ];
    const options = [
      { value: "ask", label: "Enter it again" },
      ...(isReadable ? whenReadable : []),
      { value: "skip", label: "Skip this for now" },
    ];
    const next = await answer(select({ message: "What next?", options }));
    if (next === "keep") return changes;
    if (next === "skip") return null;
    if (next === "ask") changes = await ask({ ...env, ...changes });
  }
}

/** Never shown as it is typed. Enter alone keeps the one that is already set. */
export async function askSecret(what: string, current: string | undefined): Promise<string | undefined> {
  const message = current ? `Paste ${what}, or press Enter to keep the one you gave` : `Paste ${what}`;
  return tidy(await answer(password({ message, validate: current ? undefined : required }))) || current;
}
