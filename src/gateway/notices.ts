import { type Clock, DAY, HOUR } from "../domain/clock.ts";
import { describeError, type Log } from "../domain/log.ts";
import { type Db, inTransaction } from "../store/db.ts";
import { isFirstIn, tally } from "../store/tallies.ts";
import type { Cap, Meter } from "./meters.ts";
import { toUsd } from "./prices.ts";
import type { AccountTrouble } from "./providers/provider.ts";
import type { ProviderSettings } from "./settings.ts";
import type { Caller } from "./skill.ts";

type Misfit = "request" | "context";

/** Something about models that a family's parents should hear, once. */
export type Notice =
  | { kind: "cap_near" | "cap_reached"; cap: Cap; limitUsd: number }
  | { kind: "skill_budget"; skill: string; period: "day" | "month"; limitUsd: number }
  | { kind: "account"; provider: ProviderSettings["name"]; trouble: AccountTrouble }
  /** It refuses the form of a request, or has too small a context for a child's task. */
  | { kind: "misfit"; provider: ProviderSettings["name"]; trouble: Misfit }
  /** The small model keeps giving no usable verdict. */
  | { kind: "faults" };

/** Runs inside a transaction on `db`. */
export type OnNotice = (db: Db, caller: Caller, notice: Notice) => Promise<void>;

export interface Services {
  db: Db;
  clock: Clock;
  log: Log;
  onNotice: OnNotice;
}

const FAULTS_AN_HOUR = 3;

/** A notice that cannot be sent is tried again on a later call, and never costs a child their answer. */
async function noticeOnce(
  services: Services,
  caller: Caller,
  notice: Notice,
  windowMs: number,
  about = "",
): Promise<void> {
  const key = `notice:${caller.family.id}:${Object.values(notice).join(":")}:${about}`;
  try {
    await inTransaction(services.db, async (db) => {
      if (await isFirstIn(db, key, windowMs, services.clock.now())) await services.onNotice(db, caller, notice);
    });
  } catch (error) {
    services.log.error(describeError(error), "could not tell the parents about a model");
  }
}

/** Once for each limit in each of its periods. A changed cap is a new limit. */
export function noticeMeter(services: Services, caller: Caller, meter: Meter, isReached: boolean): Promise<void> {
  const limitUsd = toUsd(meter.limit);
  const notice: Notice =
    "cap" in meter.of
      ? { kind: isReached ? "cap_reached" : "cap_near", ...meter.of, limitUsd }
      : { kind: "skill_budget", ...meter.of, limitUsd };
  return noticeOnce(services, caller, notice, meter.until.getTime() - services.clock.now().getTime(), meter.name);
}

export function noticeTrouble(
  services: Services,
  caller: Caller,
  { name: provider }: ProviderSettings,
  trouble: AccountTrouble | Misfit,
): Promise<void> {
  const isMisfit = trouble === "request" || trouble === "context";
  const notice: Notice = isMisfit ? { kind: "misfit", provider, trouble } : { kind: "account", provider, trouble };
  return noticeOnce(services, caller, notice, DAY);
}

export async function noticeFault(services: Services, caller: Caller): Promise<void> {
  const faults = await tally(services.db, `faults:${caller.family.id}`, HOUR, services.clock.now());
  if (faults >= FAULTS_AN_HOUR) await noticeOnce(services, caller, { kind: "faults" }, DAY);
}
