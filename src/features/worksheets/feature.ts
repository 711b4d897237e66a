import { button } from "../../domain/cards.ts";
import { DAY } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import { type Family, languageOf, type Person } from "../../domain/family.ts";
import { phrase, say } from "../../domain/words.ts";
import { changeFamilySettings } from "../../store/families.ts";
import { isFirstIn, readTally, tally } from "../../store/tallies.ts";
import type { Context } from "../context.ts";
import type { Feature } from "../feature.ts";
import { retell, tellParents } from "../tell.ts";

// Photos and voice cannot be redacted, so they go to a provider only once a parent has said yes.

const ASK_AGAIN_MS = 7 * DAY;

export type Consent = "photos" | "voice";

function topicOf(family: Family, consent: Consent): string {
  return `consent:${family.id}:${consent}`;
}

function answeredKey(family: Family, consent: Consent): string {
  return `${topicOf(family, consent)}:answered`;
}

/** False for a week after a parent has answered. */
export async function mayAsk({ db, clock }: Context, family: Family, consent: Consent): Promise<boolean> {
  return (await readTally(db, answeredKey(family, consent), clock.now())) === 0;
}

export async function askConsent(tx: Context, family: Family, child: Person, consent: Consent): Promise<void> {
  const topic = topicOf(family, consent);
  if (!(await isFirstIn(tx.db, topic, ASK_AGAIN_MS, tx.clock.now()))) return;
  await tellParents(
    tx,
    family,
    (language) => {
      const yes = button(say(language, `consent-allow-${consent}`), "allow", consent, "yes");
      const no = button(say(language, "consent-not-now"), "allow", consent, "no");
      return { text: say(language, `consent-${consent}`, { name: child.name }), buttons: [[yes, no]] };
    },
    topic,
  );
}

export const worksheets: Feature = {
  presses: [
    {
      verb: "allow",
      roles: ["parent"],
      async run({ person, family, commit }, [consent, choice]) {
        if (consent !== "photos" && consent !== "voice") throw new PlainError(phrase("consent-too-old"));
        const allowed = choice === "yes";
        const outcome = `consent-${consent}-${allowed ? "yes" : "no"}`;
        await commit(async (tx) => {
          await changeFamilySettings(tx.db, family, { [consent]: allowed });
          await tally(tx.db, answeredKey(family, consent), ASK_AGAIN_MS, tx.clock.now());
          await retell(tx, family, topicOf(family, consent), (reader) => ({
            text: say(languageOf(family, reader), outcome, { name: person.name }),
          }));
          return undefined;
        });
      },
    },
  ],
};
