import type { Gateway } from "../gateway/gateway.ts";
import { advise } from "./advise.ts";
import { check } from "./check.ts";
import { markWords } from "./mark-words.ts";
import { writeQuiz } from "./quiz.ts";
import { readPage } from "./read-page.ts";
import { solve } from "./solve.ts";
import { summarise } from "./summarise.ts";
import { transcribe } from "./transcribe.ts";
import { tutor } from "./tutor.ts";
import { understand } from "./understand.ts";
import { vet } from "./vet.ts";

/** Every skill that may run. The gateway refuses any other, and a call to one does not compile. */
export const CATALOG = [
  understand,
  solve,
  tutor,
  check,
  advise,
  markWords,
  vet,
  summarise,
  readPage,
  transcribe,
  writeQuiz,
] as const;

export type Models = Gateway<(typeof CATALOG)[number]>;
