import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const COMMAND = new URL("../dist/cli/main.js", import.meta.url).pathname;

/** Runs `hintling start` as built, with these settings and no others, and resolves once it is ready. */
export async function startBuilt(settings: Record<string, string>, nodeArguments = [COMMAND, "start"]) {
  const child = spawn(process.execPath, nodeArguments, {
    env: { PORT: "0", HINTLING_MODEL_HUB: "off", LOG_LEVEL: "error", ...settings },
  });
  const errors: string[] = [];
  createInterface(child.stderr).on("line", (line) => errors.push(line));
  const kill = () => child.kill("SIGKILL");
  process.setMaxListeners(0).once("exit", kill);
  const exited = once(child, "exit").finally(() => process.off("exit", kill));
  const running = new Promise<string>((resolve) => {
    child.stdout.setEncoding("utf8").on("data", (text: string) => text.includes("is running") && resolve(text));
  });
  const greeting = await Promise.race([running, exited.then(() => null)]);
  if (!greeting) throw new Error(`Hintling did not start. Have you run npm run build?\n${errors.join("\n")}`);
  return {
    pid: child.pid,
    url: greeting.match(/http:\/\/[^/\s]+/)?.[0],
    /** Only until a family has a parent. */
    pairingCode: greeting.match(/Pairing code: (\S+)/)?.[1],
    errors,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}

export type Built = Awaited<ReturnType<typeof startBuilt>>;
