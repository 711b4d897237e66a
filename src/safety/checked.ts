// The one thing adapters may know of safety. Only the type is exported, so no other folder can build one.
export type { Checked } from "./release.ts";
