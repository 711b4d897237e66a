import { DAY, earlier } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Adult, type Family, languageOf, parentsOf } from "../../domain/family.ts";
import { phrase, type Wording, worded } from "../../domain/words.ts";
import { insertReader, readersOf } from "../../store/alert-readers.ts";
import { type Alert, alertsSince } from "../../store/alerts.ts";
import { copiesOf } from "../../store/outbox.ts";
import { childIdsOf, nameOf } from "../actions/lists.ts";
import { acknowledgeAlert } from "../alerts/acknowledge.ts";
import { adviceFor } from "../alerts/cards.ts";
import { alertTopic } from "../alerts/send.ts";
import { type Context, transact } from "../context.ts";

const LISTED_MS = 90 * DAY;

/** All that a parent may know of an alert. */
export interface ShownAlert extends Pick<Alert, "id" | "childId" | "level" | "tryOut" | "saidAt"> {
  about: string;
  next: string;
  /** Who has seen it, as far as a parent may be told. */
  seenBy: Wording | null;
}

function isParent(family: Family, personId: string | null): boolean {
  return parentsOf(family).some(({ id }) => id === personId);
}

/** A worry about home that went only to the trusted adult does not exist for the parents. */
async function isKnownToParents(ctx: Context, family: Family, alert: Alert): Promise<boolean> {
  if (!alert.aboutHome) return true;
  return (await copiesOf(ctx.db, alertTopic(alert.id))).some(({ personId }) => isParent(family, personId));
}

function seenBy(family: Family, alert: Alert, readers: Map<string, string | null>): Wording | null {
  const mayBeTold = alert.seenAt !== null && (!alert.aboutHome || isParent(family, alert.seenBy));
  const personId = mayBeTold ? alert.seenBy : readers.get(alert.id);
  return personId === undefined ? null : (nameOf(family, personId) ?? phrase("page-alert-an-adult"));
}

/** Newest first: the last three months, unless told otherwise. */
export async function alertsFor(
  ctx: Context,
  family: Family,
  parent: Adult,
  since = earlier(ctx.clock.now(), LISTED_MS),
): Promise<ShownAlert[]> {
  const alerts = await alertsSince(ctx.db, childIdsOf(family), since);
  const alertIds = alerts.map(({ id }) => id);
  const readers = await readersOf(ctx.db, alertIds);
  const shown: ShownAlert[] = [];
  for (const alert of alerts) {
    if (!(await isKnownToParents(ctx, family, alert))) continue;
    const { id, childId, level, tryOut, saidAt } = alert;
    const seen = seenBy(family, alert, readers);
    const advice = adviceFor(alert, parent);
    const language = languageOf(family, parent);
    const [about, next] = [worded(language, advice.about), worded(language, advice.next)];
    shown.push({ id, childId, level, tryOut, saidAt, about, next, seenBy: seen });
  }
  return shown;
}

export function markAlertSeen(ctx: Context, family: Family, parent: Adult, alertId: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const isListed = (await alertsFor(tx, family, parent)).some(({ id }) => id === alertId);
    if (!isListed) throw new PlainError(phrase("page-alert-not-found"));
    await acknowledgeAlert(tx, parent, alertId);
    await insertReader(tx.db, alertId, parent.id);
  });
}
