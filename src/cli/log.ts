import { pino } from "pino";
import type { Config } from "../config.ts";
import type { Log } from "../domain/log.ts";

/** JSON lines on standard error, which leaves standard output to what a person reads. */
export function createLog({ logLevel }: Config): Log {
  return pino({ level: logLevel, base: undefined }, pino.destination({ dest: process.stderr.fd, sync: true }));
}
