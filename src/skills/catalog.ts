import type { Gateway } from "../gateway/gateway.ts";
import { check } from "./check.ts";
import { solve } from "./solve.ts";
import { summarise } from "./summarise.ts";
import { tutor } from "./tutor.ts";
import { understand } from "./understand.ts";

/** Every skill that may run. The gateway refuses any other, and a call to one does not compile. */
export const CATALOG = [understand, solve, tutor, check, summarise] as const;

export type Models = Gateway<(typeof CATALOG)[number]>;
