import { once } from "node:events";
import { lstatSync } from "node:fs";
import { type IncomingMessage, request, type Server } from "node:http";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { PlainError } from "../domain/errors.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import { socketPath } from "../store/lock.ts";

// Only one process may open the embedded database, so commands hand their tasks to the bot over its lock.

const Call = z.object({ name: z.string(), input: z.unknown() });
const Answer = z.object({ output: z.unknown().optional(), error: z.string().optional() });
type Answer = z.infer<typeof Answer>;

/** Nobody took the task up, so it is safe to try again. */
export class NotTaken extends Error {}

async function answer(ctx: Context, incoming: IncomingMessage): Promise<Answer> {
  try {
    const { name, input } = Call.parse(await json(incoming));
    const { runTask } = await import("./tasks.ts");
    return { output: await runTask(ctx, name, input) };
  } catch (error) {
    if (error instanceof PlainError) return { error: error.message };
    ctx.log.error(describeError(error), "a command's task failed");
    return { error: "The running Hintling could not do that. Its log has more." };
  }
}

export function serveTasks(lock: Server, ctx: Context): void {
  // Whoever called while the database was opening has been heard by nobody. Hanging up makes them call again.
  lock.closeAllConnections();
  lock.on("request", async (incoming, response) => {
    response.flushHeaders();
    response.end(JSON.stringify(await answer(ctx, incoming)));
  });
}

/** In the shared temporary folder, someone else could have put a socket under our name. */
function ownSocket(home: string): string {
  const path = socketPath(home);
  const owner = process.getuid && lstatSync(path, { throwIfNoEntry: false })?.uid;
  if (owner !== undefined && owner !== process.getuid?.()) {
    throw new PlainError(`Hintling is running as another user. Run this command as the owner of ${path}.`);
  }
  return path;
}

/** Gives up at `patience` if the task has not been taken. Once it has, it may take as long as it needs. */
export async function callBot(home: string, call: z.infer<typeof Call>, patience: AbortSignal): Promise<unknown> {
  const outgoing = request({ socketPath: ownSocket(home), method: "POST", agent: false });
  outgoing.on("error", () => {}).end(JSON.stringify(call));
  const [response] = await once(outgoing, "response", { signal: patience }).catch(() => {
    outgoing.destroy();
    throw new NotTaken();
  });
  const body = await json(response).catch(() => ({ error: "Hintling stopped before it had finished. Try again." }));
  const { output, error } = Answer.parse(body);
  if (error !== undefined) throw new PlainError(error);
  return output;
}
