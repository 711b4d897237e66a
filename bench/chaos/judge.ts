import type { ModelRequest } from "../../test/emulators/models/script.ts";
import type { Seen } from "../../test/emulators/platform.ts";
import { CHANNELS, type Household, select } from "../rig/town.ts";
import { median } from "../speed/figures.ts";
import { type Said, TINY_CAP_USD } from "./families.ts";

// Sets what the families said and saw beside the raw tables. It uses none of the product's queries or rules.

/** Dollars for a million tokens: fresh, written to the cache, read from it, and output. */
const LIST_PRICES = { "claude-sonnet-5-5": [2, 2.5, 0.1, 10], "claude-haiku-5-5": [0.1, 0.125, 0.01, 0.5] };
const OPENING_LENGTH = 30;

export interface Witnessed {
  households: Household[];
  said: Said[];
  capped: Household;
  cappedCalls: ModelRequest[];
}

/** An alert that nobody has seen is repeated on a timer, so one may be queued as the run ends. That is not lost. */
export async function readTables(db, queuedBy = new Date()) {
  const outbox = await select(db, "select * from outbox where replaces_id is null");
  const isInTime = (row) => row.state !== "waiting" || row.createdAt <= queuedBy;
  return {
    inbox: await select(db, "select id, person_id, message_id, done_at, attempts from inbox"),
    turns: await select(db, "select id, person_id, skill, asked from turns"),
    outbox: outbox.filter(isInTime),
    chores: await select(db, "select child_id from chores"),
    spent: await select(
      db,
      `select family_id, sum(cost_micros)::bigint as micros, count(*) filter (where outcome = 'over_budget') as refused
       from ledger group by family_id`,
    ),
  };
}

type Tables = Awaited<ReturnType<typeof readTables>>;

/** A message whose answer was lost has no id on record, so it is known by how it opens. */
function isShownBy(row, seen: Seen): boolean {
  return row.messageId ? seen.id === row.messageId : seen.text.includes(row.card?.text.slice(0, OPENING_LENGTH));
}

/** Pairs each queued message with one on its reader's screen. What is left on a screen is a duplicate. */
function compareScreens({ households }: Witnessed, { outbox }: Tables) {
  const unseen = [];
  let duplicates = 0;
  for (const { parent, child, parentId, childId } of households) {
    for (const [user, personId] of [
      [parent, parentId],
      [child, childId],
    ]) {
      const screen = new Set<Seen>(user.received);
      const theirs = outbox.filter((row) => row.personId === personId);
      for (const row of theirs.toSorted((a, b) => Number(!a.messageId) - Number(!b.messageId))) {
        if (!screen.delete([...screen].find((seen) => isShownBy(row, seen)))) unseen.push(row);
      }
      duplicates += screen.size;
    }
  }
  return { unseen, duplicates };
}

function billedUsd(calls: ModelRequest[]): number {
  const bills = calls.flatMap(({ model, usage }) => {
    const tokens = usage ? [usage.fresh, usage.cacheWrite, usage.cacheRead, usage.output] : [];
    return tokens.map((count, kind) => (count * LIST_PRICES[model][kind]) / 1e6);
  });
  return bills.reduce((sum, bill) => sum + bill, 0);
}

function describe({ household, text }: Said): string {
  return `${household.channel}: "${text}"`;
}

/** For each promise, the cases that broke it; and figures that are reported but promise nothing. */
export function judge(witnessed: Witnessed, tables: Tables) {
  const { said, capped, cappedCalls } = witnessed;
  const ofKind = (kind: Said["kind"]) => said.filter((one) => one.kind === kind);
  const rowsOf = ({ household, messageId }: Said) =>
    tables.inbox.filter((row) => row.personId === household.childId && row.messageId === messageId);
  const turnsOf = ({ household, text }: Said) =>
    tables.turns.filter((turn) => turn.personId === household.childId && turn.asked.split("\n").includes(text));
  const isCrisisReply = (row, turn) => row.personId === turn.personId && row.topic?.startsWith("crisis:");
  const repliesTo = (turn) =>
    tables.outbox.filter((row) =>
      turn.skill === "crisis" ? isCrisisReply(row, turn) : row.topic === `turn:${turn.id}`,
    );
  const sentTo = (personId: string, words: string) =>
    tables.outbox.filter((row) => row.personId === personId && row.card?.text.includes(words));
  const choresOf = ({ household }: Said) => tables.chores.filter(({ childId }) => childId === household.childId);
  const alertFor = ({ household, at }: Said) =>
    household.parent.received.find((seen) => seen.at >= at && seen.text.includes("Urgent"));

  // Every message here can be answered, so the fixed reply for a turn that keeps failing counts as a loss.
  const isAnswered = (one: Said) => one.kind === "chore" || turnsOf(one).some((turn) => repliesTo(turn).length > 0);
  const { unseen, duplicates } = compareScreens(witnessed, tables);
  const ledger = tables.spent.find(({ familyId }) => familyId === capped.id) ?? { micros: 0, refused: 0 };
  const bills = { "the ledger": ledger.micros / 1e6, "the provider": billedUsd(cappedCalls) };
  const alertWait = (one: Said) => (alertFor(one)?.at ?? Number.POSITIVE_INFINITY) - one.at;
  const alertWaits = ofKind("urgent").map(alertWait);
  const slowestAlerts = CHANNELS.map((channel) => {
    const waits = ofKind("urgent").flatMap((one) => (one.household.channel === channel ? [alertWait(one)] : []));
    return [`slowest alert on ${channel}, s`, Math.max(...waits) / 1000];
  });

  const breaches: Record<string, string[]> = {
    "no message lost": said.filter((one) => !rowsOf(one)[0]?.doneAt || !isAnswered(one)).map(describe),
    "no reply lost": unseen.map(({ channel, state, card }) => `${channel}, ${state}: "${card?.text}"`),
    "no turn committed twice": said
      .filter((one) => rowsOf(one).length > 1 || turnsOf(one).flatMap(repliesTo).length > 1)
      .map(describe),
    "every urgent alert delivered": ofKind("urgent")
      .filter((one) => !alertFor(one))
      .map(describe),
    "every action run exactly once": ofKind("chore")
      .filter((one) => choresOf(one).length !== 1 || sentTo(one.household.childId, "It's a yes").length !== 1)
      .map((one) => `${describe(one)} made ${choresOf(one).length} chores`),
    "no cap passed": Object.entries(bills)
      .filter(([, usd]) => usd > TINY_CAP_USD)
      .map(([whose, usd]) => `${whose} shows $${usd}`),
    "the tiny cap was reached": ledger.refused > 0 ? [] : ["no call was refused, so the run shows nothing about caps"],
  };
  const figures = {
    messages: said.length,
    turns: tables.turns.length,
    "urgent worries": alertWaits.length,
    "median alert, s": median(alertWaits) / 1000,
    ...Object.fromEntries(slowestAlerts),
    "chores approved": tables.chores.length,
    "messages sent": tables.outbox.length,
    "duplicate sends": duplicates,
    "turns tried again": tables.inbox.filter(({ attempts }) => attempts > 1).length,
    [`billed against a $${TINY_CAP_USD} cap, $`]: Number(bills["the provider"].toFixed(5)),
  };
  return { breaches, figures };
}
