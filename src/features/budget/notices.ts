import type { Family } from "../../domain/family.ts";
import type { Cap } from "../../gateway/meters.ts";
import type { Notice } from "../../gateway/notices.ts";
import type { AccountTrouble } from "../../gateway/providers/provider.ts";
import type { Context } from "../context.ts";
import { tellParents } from "../tell.ts";
import { dollars } from "./money.ts";

const CAP_NAMES: Record<Cap, string> = {
  month: "this month's budget",
  hour: "the budget for one hour",
  session: "the budget for one session",
};

const PROVIDER_NAMES = {
  anthropic: "Anthropic",
  openai: "Your model server",
  transcription: "Your transcription server",
};

const TROUBLES: Record<AccountTrouble, string> = {
  key: "is not accepting the key",
  spend_limit: "says that the account has reached its own spending limit",
  model: "does not know the model that I was told to use",
};

const STILL_HELPING = "I can still help with sums and equations, and worry alerts still work.";
const DOCTOR = "Whoever runs Hintling can check with: hintling doctor";

function wording(notice: Notice): string {
  switch (notice.kind) {
    case "cap_near":
      return `Your family has used 80% of ${CAP_NAMES[notice.cap]} (${dollars(notice.limitUsd)}), so I'm using the cheapest model I have. See or change it with /budget.`;
    case "cap_reached":
      return `Your family has reached ${CAP_NAMES[notice.cap]} (${dollars(notice.limitUsd)}), so I've stopped using paid models. ${STILL_HELPING} Raise it with /budget.`;
    case "skill_budget":
      return `The ${notice.skill} skill has used its budget for the ${notice.period} (${dollars(notice.limitUsd)}), so it's using the cheapest model I have. Your caps still hold: see /budget.`;
    case "account":
      return `${PROVIDER_NAMES[notice.provider]} ${TROUBLES[notice.trouble]}. ${STILL_HELPING} ${DOCTOR}`;
    case "faults":
      return `The model that checks my replies keeps giving answers I can't use, so I'm holding back anything unchecked and my help is simpler than usual. Nobody did anything wrong. ${DOCTOR}`;
  }
}

export function budgetNotice(ctx: Context, family: Family, notice: Notice): Promise<void> {
  return tellParents(ctx, family, { text: wording(notice) });
}
