import { DAY, earlier } from "../../domain/clock.ts";
import { LIMITS } from "../../domain/limits.ts";
import { say } from "../../domain/words.ts";
import { screenForWorry } from "../../safety/worries.ts";
import { findProblem } from "../../store/problems.ts";
import { talkWith } from "../../store/talks.ts";
import { sittingSoFar } from "../../store/turns.ts";
import { type Ask, wishFor } from "../actions/action.ts";
import type { Asking } from "../feature.ts";
import { oneLine, tidyTitle } from "../titles.ts";
import { publishWork } from "./action.ts";

/** Anything shorter is a remark about the work, and not the work. */
const SHORTEST_WORK = 60;
const LONGEST_OPENING = 40;

/** What "this" means: the message that they replied to, the one that they sent, their draft, or the message before. */
async function workInView({ ctx, person, caller, about, text }: Asking): Promise<string | undefined> {
  const { conversationId, sessionId } = caller;
  const [previous] = await sittingSoFar(
    ctx.db,
    { personId: person.id, conversationId, sessionId },
    earlier(ctx.clock.now(), DAY),
    1,
  );
  const { inHand } = await talkWith(ctx.db, person.id);
  const draft = inHand ? (await findProblem(ctx.db, inHand))?.writing?.drafts.at(-1) : undefined;
  return about?.text || [text, draft, previous?.asked].find((words) => words && words.length >= SHORTEST_WORK);
}

/** The work is always what was sent in the chat, never a model's copy of it. */
export async function askToPublish(asking: Asking, titleWords: string, given: string | null): Promise<Ask> {
  const { person, language } = asking;
  const work = (given ?? (await workInView(asking)))?.trim();
  // Words about a worry at home must not reach the parents by this road either.
  if (!work || work.length > LIMITS.materialCharacters || person.role !== "child" || screenForWorry([work]).aboutHome) {
    return { say: say(language, "portfolio-send-it") };
  }
  const title = tidyTitle(titleWords) || oneLine(work, LONGEST_OPENING);
  return { wish: wishFor(publishWork, person.id, { childId: person.id, title, work }) };
}
