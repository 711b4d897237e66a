import { findSent } from "../../store/outbox.ts";
import { findTurn } from "../../store/turns.ts";
import type { Occasion } from "../record.ts";

/** What a reply points at: a problem that the buddy was helping with, or someone else's words. */
export interface Quoted {
  problemId: string | null;
  text: string;
}

export async function quotedBy({ ctx, about, batch, person }: Occasion): Promise<Quoted> {
  if (!about || batch.first.kind === "press") return { problemId: null, text: "" };
  const own = await findSent(ctx.db, person.id, batch.first.chatId, about.messageId);
  if (!own) return { problemId: null, text: about.text };
  const [kind, turnId] = own.topic?.split(":") ?? [];
  const turn = kind === "turn" && turnId ? await findTurn(ctx.db, turnId) : undefined;
  return { problemId: turn?.problemId ?? null, text: "" };
}
