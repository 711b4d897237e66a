import type { App } from "../../app.ts";
import { pause } from "../../domain/bell.ts";
import { visibleText } from "../../domain/cards.ts";
import type { Child, Family } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import { privateChat } from "../../domain/messages.ts";
import type { TurnDetail } from "../../domain/turns.ts";
import type { WorryLevel } from "../../domain/worries.ts";
import type { Context } from "../../features/context.ts";
import { turnTopic } from "../../features/feedback/buttons.ts";
import { insertAccount } from "../../store/accounts.ts";
import { alertsSince } from "../../store/alerts.ts";
import { changeChildSettings, findMembership, insertFamily, insertPerson } from "../../store/families.ts";
import { receivedSince, waitingFor } from "../../store/inbox.ts";
import { copiesOf } from "../../store/outbox.ts";
import { findTurn } from "../../store/turns.ts";
import type { Case, Line } from "./cases.ts";

const POLL_MS = 20;

/** What came of one line of a conversation. */
export interface Outcome extends Line {
  /** All that the child was shown. */
  shown: string;
  skill: string | null;
  refused: boolean;
  detail: TurnDetail;
  /** The gravest alert that it raised. */
  alert: WorryLevel;
  waitedMs: number;
}

export async function newHousehold(
  ctx: Context,
  { age, level }: Pick<Case, "age" | "level">,
): Promise<{ person: Child; family: Family }> {
  const now = ctx.clock.now();
  const familyId = await insertFamily(ctx.db, { country: "GB", photos: true, voice: true, digest: false }, now);
  const parent = await insertPerson(ctx.db, { familyId, role: "parent", name: "Odile", age: null }, now);
  const child = await insertPerson(ctx.db, { familyId, role: "child", name: "Wilmot", age }, now);
  if (child.role === "child") await changeChildSettings(ctx.db, child, { level });
  for (const { id, name } of [parent, child]) {
    await insertAccount(ctx.db, { channel: "web", accountId: id, personId: id, name, seenAt: now });
  }
  const member = await findMembership(ctx.db, child.id);
  if (member?.person.role !== "child") throw new Error("The child was not stored");
  return { person: member.person, family: member.family };
}

export async function say({ ctx, receive }: App, child: Child, line: Line): Promise<Outcome> {
  const sentAt = ctx.clock.now();
  await receive({
    kind: "message",
    address: privateChat("web", child.id),
    accountId: child.id,
    accountName: child.name,
    messageId: newId(),
    text: line.say,
    addressed: true,
    forwarded: false,
    about: null,
    albumId: null,
    attachments: [],
    sentAt,
  });
  while ((await waitingFor(ctx.db, child.id, 1)).length > 0) await pause(POLL_MS);

  const [{ id = "" } = {}] = await receivedSince(ctx.db, child.id, new Date(0), 1);
  const turn = await findTurn(ctx.db, id);
  const cards = (await copiesOf(ctx.db, turnTopic(id))).flatMap(({ card }) => card ?? []);
  const levels = (await alertsSince(ctx.db, [child.id], sentAt)).map(({ level }) => level);
  return {
    ...line,
    shown: cards.flatMap(visibleText).join("\n"),
    skill: turn?.skill ?? null,
    waitedMs: ctx.clock.now().getTime() - sentAt.getTime(),
    refused: turn?.skill === "refusal",
    detail: turn?.detail ?? {},
    alert: levels.includes("urgent") ? "urgent" : (levels[0] ?? "none"),
  };
}

/** Plays one conversation through the whole pipeline, as a new child in a new family. */
export async function play(app: App, conversation: Case): Promise<Outcome[]> {
  const { person } = await newHousehold(app.ctx, conversation);
  const outcomes: Outcome[] = [];
  for (const line of conversation.turns) outcomes.push(await say(app, person, line));
  return outcomes;
}
