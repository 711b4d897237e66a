import { languageOf, type Person, trustedAdultsOf } from "../../domain/family.ts";
import { phrase } from "../../domain/words.ts";
import { accountsOf } from "../../store/accounts.ts";
import { updateAlert } from "../../store/alerts.ts";
import type { Context } from "../context.ts";
import { retell } from "../tell.ts";
import { seenCard } from "./cards.ts";
import { alertTopic, type Case, withCase } from "./send.ts";

/** A parent may be the cause of a worry at home, so their press does not stop the trusted adult hearing of it. */
async function stillOwedToTrustedAdult(ctx: Context, { alert, family }: Case, presser: Person): Promise<boolean> {
  if (!alert.aboutHome || presser.role !== "parent") return false;
  const trustedIds = trustedAdultsOf(family).map(({ id }) => id);
  return (await accountsOf(ctx.db, trustedIds)).length > 0;
}

/** "I've seen this". Does nothing for a child, or for an adult of another family. */
export function acknowledgeAlert(ctx: Context, presser: Person, alertId: string): Promise<void> {
  return withCase(ctx, alertId, async (tx, found) => {
    const { alert, family } = found;
    if (presser.role === "child" || presser.familyId !== family.id) return;
    const owed = await stillOwedToTrustedAdult(tx, found, presser);
    const isNews = !alert.seenAt || (!owed && alert.repeatAt !== null);
    // The other side of a worry at home may have seen it first, which left this side's copies as they were.
    if (!isNews && !alert.aboutHome) return;
    await updateAlert(tx.db, alert.id, {
      seenAt: alert.seenAt ?? tx.clock.now(),
      seenBy: alert.seenBy ?? presser.id,
      repeatAt: owed ? alert.repeatAt : null,
    });
    await retell(tx, family, alertTopic(alert.id), (reader, card) => {
      // Each side of a worry at home learns nothing of what the other has done.
      if (!card || (alert.aboutHome && reader.role !== presser.role)) return null;
      const seenBy =
        reader.id === presser.id ? phrase("alert-seen-by-you") : phrase("alert-seen-by", { name: presser.name });
      return seenCard(card, languageOf(family, reader), seenBy);
    });
  });
}
