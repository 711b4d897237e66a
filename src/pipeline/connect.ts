import type { Channel, Health, Receive } from "../adapters/channel.ts";
import { pause } from "../domain/bell.ts";
import { SECOND } from "../domain/clock.ts";
import { newId } from "../domain/ids.ts";
import { describeError } from "../domain/log.ts";
import type { Context } from "../features/context.ts";
import { dropLease, holdLease, liveLeases } from "../store/leases.ts";
import { deliver } from "./deliver.ts";

const LEASE_MS = 6 * SECOND;
const RENEW_MS = 1.5 * SECOND;

/** Listens to a channel and drains its outbox. */
export async function connect(ctx: Context, channel: Channel, receive: Receive, stop: AbortSignal): Promise<void> {
  await Promise.all([channel.listen(receive, stop), deliver(ctx, channel, stop)]);
}

/** On a shared database: connects only while this process holds the channel's lease, and takes over when it is free. */
export async function connectInTurn(
  ctx: Context,
  channel: Channel,
  receive: Receive,
  stop: AbortSignal,
): Promise<void> {
  const holder = newId();
  let term: { end: AbortController; running: Promise<void> } | null = null;

  async function renew(): Promise<boolean | null> {
    const health = channel.health();
    const lease = { name: channel.name, holder, problem: health.ok ? null : health.problem };
    return holdLease(ctx.db, lease, LEASE_MS).catch((error) => {
      ctx.log.warn({ ...describeError(error), channel: channel.name }, "could not renew a lease");
      return null;
    });
  }

  while (!stop.aborted) {
    // With the database away nobody else can take the lease, and logging in again has a daily limit, so stay on.
    const held = await renew();
    if (held === true && !term) {
      const end = new AbortController();
      term = { end, running: connect(ctx, channel, receive, end.signal) };
      ctx.log.info({ channel: channel.name }, "holding the connection");
    } else if (held === false && term) {
      term.end.abort();
      await term.running;
      term = null;
    }
    await pause(RENEW_MS, stop);
  }
  term?.end.abort();
  await term?.running;
  await dropLease(ctx.db, channel.name, holder).catch(() => {});
}

/** A channel is well if it is well here, or in the process that holds it. Rejects if the database is away. */
export async function channelHealth(ctx: Context, channels: Channel[]): Promise<Record<string, Health>> {
  const leases = await liveLeases(ctx.db);
  const entries = channels.map((channel): [string, Health] => {
    const lease = leases.find(({ name }) => name === channel.name);
    const here = channel.health();
    if (here.ok || !lease) return [channel.name, here];
    return [channel.name, lease.problem === null ? { ok: true } : { ok: false, problem: lease.problem }];
  });
  return Object.fromEntries(entries);
}
