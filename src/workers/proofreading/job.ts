import { inWorker } from "../pool.ts";
import type * as harper from "./harper.ts";

export const proofread = inWorker<typeof harper.proofread>({
  module: new URL("./harper.ts", import.meta.url),
  name: "proofread",
  seconds: 30,
  megabytes: 1000,
});
