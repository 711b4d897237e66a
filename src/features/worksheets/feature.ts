import { button } from "../../domain/cards.ts";
import { DAY } from "../../domain/clock.ts";
import { PlainError } from "../../domain/errors.ts";
import type { Family, Person } from "../../domain/family.ts";
import { changeFamilySettings } from "../../store/families.ts";
import { isFirstIn } from "../../store/tallies.ts";
import type { Context } from "../context.ts";
import type { Feature } from "../feature.ts";
import { retell, tellParents } from "../tell.ts";

const ASK_AGAIN_MS = 7 * DAY;

const CONSENTS = {
  photos: {
    name: "photos",
    ask: "sent a photo. I can't hide names or faces in a photo, so the model provider would see it as it is, less its hidden location and camera details.",
  },
  voice: {
    name: "voice notes",
    ask: "sent a voice note. I can't hide anything in one, so the transcription server would hear their voice and all that they say.",
  },
};

export type Consent = keyof typeof CONSENTS;

function topicOf(family: Family, consent: Consent): string {
  return `consent:${family.id}:${consent}`;
}

export async function askConsent(tx: Context, family: Family, child: Person, consent: Consent): Promise<void> {
  const topic = topicOf(family, consent);
  if (!(await isFirstIn(tx.db, topic, ASK_AGAIN_MS, tx.clock.now()))) return;
  const { name, ask } = CONSENTS[consent];
  const buttons = [[button(`Allow ${name}`, "allow", consent, "yes"), button("Not now", "allow", consent, "no")]];
  await tellParents(tx, family, { text: `${child.name} ${ask} May I read ${name}?`, buttons }, topic);
}

export const worksheets: Feature = {
  presses: [
    {
      verb: "allow",
      roles: ["parent"],
      async run({ person, family, commit }, [consent, choice]) {
        if (consent !== "photos" && consent !== "voice") throw new PlainError("That button is too old now.");
        const allowed = choice === "yes";
        const text = `${person.name} ${allowed ? "switched on" : "said no to"} ${CONSENTS[consent].name}. /settings can change that.`;
        await commit(async (tx) => {
          await changeFamilySettings(tx.db, family, { [consent]: allowed });
          await retell(tx, family, topicOf(family, consent), () => ({ text }));
          return undefined;
        });
      },
    },
  ],
};
