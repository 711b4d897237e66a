import { earlier, HOUR } from "../../domain/clock.ts";
import type { Child } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { isTryOut } from "../../domain/messages.ts";
import type { Problem } from "../../domain/problems.ts";
import { countTooHardQuizCards } from "../../store/feedback.ts";
import type { Player } from "../../store/quizzes.ts";
import type { Request } from "../feature.ts";
import { guardedProblems } from "../tell.ts";
import { WORDS, type Words } from "./words.ts";

const TOO_HARD_LASTS_MS = HOUR;

export type Asking = Omit<Request, "commit">;

/** What shapes a quiz from outside. It is read afresh for each message, since homework may have been opened since. */
export interface Sitting {
  child: Child;
  player: Player;
  language: Language;
  words: Words;
  guarded: Problem[];
  /** How many times they have lately said that a quiz card was too hard. */
  ease: number;
}

export function playerOf({ person, address }: Asking): Player {
  return { childId: person.id, tryOut: isTryOut(address) };
}

export async function openSitting(request: Asking, language = request.language): Promise<Sitting> {
  const { ctx, person: child, family, address } = request;
  if (child.role !== "child") throw new Error("Only a child sits a quiz");
  const player = playerOf(request);
  const [guarded, ease] = await Promise.all([
    guardedProblems(ctx, family, child, address),
    countTooHardQuizCards(ctx.db, player, earlier(ctx.clock.now(), TOO_HARD_LASTS_MS)),
  ]);
  return { child, player, language, words: WORDS[language], guarded, ease };
}
